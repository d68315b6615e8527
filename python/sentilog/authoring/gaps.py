"""`sentilog gaps`: the lines that would settle the most undecided aspects."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sentilog.analyzer import Analyzer
from sentilog.authoring import lines
from sentilog.authoring.judged import gold_labels, judgeable
from sentilog.authoring.lines import Missing
from sentilog.engine.inspection import Inspected, inspect
from sentilog.engine.problems import RuleError
from sentilog.engine.reasoner import Reasoned
from sentilog.evaluation.scoring import quoted
from sentilog.formats.given import Row
from sentilog.formats.stars import star_polarities
from sentilog.records import Verdict

AGREEMENT = 0.75  # of a word's cases, for a polarity to be suggested
TRIED = 4  # times as many lines are tried as are shown


@dataclass(frozen=True)
class Case:
    """One aspect, with the polarity that the labels, the stars or the SVM give it."""

    review: int
    verdict: Verdict
    inspected: Inspected
    polarity: str | None


def report(analyzer: Analyzer, rows: Sequence[Row], stars_column: str | None, limit: int) -> Iterator[str]:
    rows = judgeable(rows)
    reasoned = analyzer.reason([row.review for row in rows])
    source, cases = _cases(analyzer, rows, reasoned, stars_column)
    undecided = [case for case in cases if not case.verdict.polarity]
    axioms = dict(sorted(_axioms(undecided), key=lambda pair: (-len(pair[1]), pair[0]))[: TRIED * limit])
    aspects = dict(sorted(_aspects(cases), key=lambda pair: (-len(pair[1]), pair[0]))[:limit])
    proposed = axioms | aspects
    settled = _settled(
        analyzer,
        list(proposed),
        [reasoned[n] for n in sorted({c.review for cs in proposed.values() for c in cs})],
    )

    yield f"% The rules leave {len(undecided):,} of {len(cases):,} aspects undecided. Polarities are from {source}."
    ranked = sorted(proposed, key=lambda line: (-settled[line], -len(proposed[line]), line))
    shown = [line for line in ranked if settled[line]][:limit]
    unknown = [line for line in ranked if line in aspects and line not in shown][: (limit + 2) // 3]
    for heading, chosen in {
        "Lines that would settle some": shown,
        "Aspects that no pack knows": unknown,
    }.items():
        yield f"\n% {heading}" if chosen else f"\n% {heading}: none"
        for line in chosen:
            case = proposed[line][0]
            quote = quoted(rows[case.review].review.text, case.verdict, 90)
            count = f"settles {settled[line]}" if settled[line] else f"seen {len(proposed[line])} times"
            yield f"{line:<44} % {count}: {quote}"


def _cases(
    analyzer: Analyzer, rows: Sequence[Row], reasoned: Sequence[Reasoned], stars_column: str | None
) -> tuple[str, list[Case]]:
    labels = list(map(gold_labels, rows))
    stars = star_polarities([row.review.meta.get(stars_column or "") for row in rows])
    source = "the labels" if any(labels) else "the stars" if any(stars) else "the SVM"
    cases = []
    for number, (one, inspection) in enumerate(
        zip(reasoned, inspect(analyzer.knowledge, reasoned), strict=True)
    ):
        guessed = one if source == "the labels" else analyzer.settle(one)
        for index, inspected in enumerate(inspection.aspects):
            polarity: str | None = guessed.conclusions[index].verdict.polarity
            if source == "the labels":
                polarity = labels[number].get(index)
            elif (
                source == "the stars" and polarity != "neutral"
            ):  # a plain fact is no praise, even among five stars
                polarity = stars[number]
            cases.append(Case(number, one.conclusions[index].verdict, inspected, polarity))
    return source, cases


def _axioms(undecided: Sequence[Case]) -> Iterator[tuple[str, list[Case]]]:
    """One line for a word whose cases agree, and otherwise one for each concept on which they do."""
    groups: dict[Missing, list[Case]] = defaultdict(list)
    for case in undecided:
        for missing in dict.fromkeys(lines.missing_axioms(case.inspected)) if case.polarity else ():
            groups[missing].append(case)
    for missing, cases in groups.items():
        parts = {missing: cases}
        if not _agreed(cases):
            parts = defaultdict(list)
            for case in (case for case in cases if case.inspected.concept != "aspect"):
                parts[Missing(missing.word, case.inspected.concept)].append(case)
        for part, some in parts.items():
            if (polarity := _agreed(some)) in {"positive", "negative"}:
                yield part.line(str(polarity)), [case for case in some if case.polarity == polarity]


def _agreed(cases: Sequence[Case]) -> str | None:
    polarity, count = Counter(case.polarity for case in cases).most_common(1)[0]
    return polarity if count >= AGREEMENT * len(cases) else None


def _aspects(cases: Sequence[Case]) -> Iterator[tuple[str, list[Case]]]:
    groups = defaultdict(list)
    for case in cases:
        target = case.verdict.target or ""
        if (
            not case.verdict.concept
            and target.replace(" ", "").isalpha()
            and target.lower() != case.inspected.concept
        ):
            groups[target.lower()].append(case)
    for some in (some for some in groups.values() if len(some) > 1):
        parent = Counter(case.inspected.concept for case in some).most_common(1)[0][0]
        yield lines.subclass_line(some[0].verdict, parent), some


def _settled(analyzer: Analyzer, proposed: list[str], reasoned: Sequence[Reasoned]) -> Counter[str]:
    """Really adds the lines, and counts the newly decided aspects whose proofs cite each."""
    try:
        trial = lines.tried(analyzer.knowledge, proposed, reasoned)
    except RuleError as error:  # a suggested subclass can close a cycle
        refused = {proposed[problem.line - 1] for problem in error.problems if problem.file == lines.TRIAL}
        if not refused:
            raise
        return _settled(analyzer, [line for line in proposed if line not in refused], reasoned)
    counts: Counter[str] = Counter()
    for before, after in zip(reasoned, trial, strict=True):
        for _, was, now in lines.paired(before, after):
            if now and now.polarity and was and not was.polarity:
                steps = (step for evidence in now.evidence for step in evidence.proof)
                counts.update({proposed[step.line - 1] for step in steps if step.file == lines.TRIAL})
    return counts

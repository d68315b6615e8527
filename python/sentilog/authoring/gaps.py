"""`sentilog gaps`: the lines that would settle the most undecided aspects."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from sentilog.analyzer import Analyzer
from sentilog.authoring import lines
from sentilog.authoring.cases import Case, agreed_axioms, gather, plausible_axioms
from sentilog.authoring.judged import judgeable
from sentilog.engine.problems import RuleError
from sentilog.engine.reasoner import checked
from sentilog.formats.given import Row
from sentilog.formats.quoting import quoted
from sentilog.records import Document

AGREEMENT = 0.75  # of a word's cases, for a polarity to be suggested
TRIED = 4  # times as many lines are tried as are shown


def report(analyzer: Analyzer, rows: Sequence[Row], stars_column: str | None, limit: int) -> Iterator[str]:
    rows = judgeable(rows)
    documents = checked(analyzer.prove(analyzer.annotate([row.review for row in rows])))
    source, cases = gather(analyzer, rows, documents, stars_column)
    undecided = [case for case in cases if not case.verdict.polarity]
    plausible = plausible_axioms(documents)
    axioms = dict(
        sorted(
            (
                (missing.line(polarity), some)
                for missing, polarity, some in agreed_axioms(undecided, AGREEMENT)
                if plausible(missing, polarity, len(some))
            ),
            key=lambda pair: (-len(pair[1]), pair[0]),
        )[: TRIED * limit]
    )
    aspects = dict(sorted(_aspects(cases), key=lambda pair: (-len(pair[1]), pair[0]))[:limit])
    proposed = axioms | aspects
    open_reviews = {case.review for case in undecided}
    settled = _settled(analyzer, list(proposed), [documents[n] for n in sorted(open_reviews)])

    yield f"% The rules leave {len(undecided):,} of {len(cases):,} aspects open. Polarities: from {source}."
    # A common word settles many cases by chance, so a line counts for no more than the cases behind it.
    ranked = sorted(
        proposed, key=lambda line: (-min(settled[line], len(proposed[line])), -settled[line], line)
    )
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


def _settled(analyzer: Analyzer, proposed: list[str], documents: Sequence[Document]) -> Counter[str]:
    """Really adds the lines, and counts the newly decided aspects whose proofs cite each."""
    try:
        trial = lines.tried(analyzer.knowledge, proposed, documents)
    except RuleError as error:  # a suggested subclass can close a cycle
        refused = {proposed[problem.line - 1] for problem in error.problems if problem.file == lines.TRIAL}
        if not refused:
            raise
        return _settled(analyzer, [line for line in proposed if line not in refused], documents)
    counts: Counter[str] = Counter()
    for before, after in zip(documents, trial, strict=True):
        for _, was, now in lines.paired(before, after):
            if now and now.polarity and was and not was.polarity:
                steps = (step for evidence in now.evidence for step in evidence.proof)
                counts.update({proposed[step.line - 1] for step in steps if step.file == lines.TRIAL})
    return counts

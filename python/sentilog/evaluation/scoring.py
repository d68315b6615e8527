"""Scores an analyzer on labelled reviews, exactly as `classify` runs it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sentilog.analyzer import Analyzer
from sentilog.evaluation import metrics
from sentilog.formats.quoting import quoted, replay
from sentilog.records import POLARITIES, Analysis, Aspect, Label, Labelled, Review, Verdict
from sentilog.system.errors import SentilogError
from sentilog.system.terminal import percent, table

HEADER = ("aspects", "accuracy", "95% interval", "macro-F1", "rules decide", "and are right")


@dataclass(frozen=True)
class Scored:
    text: str
    label: Label
    verdict: Verdict
    aspect: Aspect

    @property
    def right(self) -> bool:
        return self.verdict.polarity == self.label.polarity


def analyses(analyzer: Analyzer, reviews: Sequence[Review]) -> Iterator[Analysis]:
    """A figure that leaves out a failed review would be wrong, so a failure stops the scoring."""
    for analysis in analyzer.analyze_many(reviews):
        if analysis.error:
            raise SentilogError(analysis.error)
        yield analysis


def score(analyzer: Analyzer, items: Sequence[Labelled]) -> list[Scored]:
    labelled = [item for item in items if item.labels]
    return [
        Scored(analysis.text, label, verdict, aspect)
        for item, analysis in zip(labelled, analyses(analyzer, [i.review for i in labelled]), strict=True)
        for (aspect, label), verdict in zip(item.pairs, analysis.aspects, strict=True)
    ]


def without_categories(item: Labelled) -> Labelled:
    aspects = tuple(replace(aspect, category=None) for aspect, _ in item.pairs)
    return replace(item, review=replace(item.review, aspects=aspects))


def figures(scored: Sequence[Scored]) -> list[str]:
    """A row under HEADER."""
    gold, answers = [s.label.polarity for s in scored], [s.verdict.polarity for s in scored]
    by_rules = [s.verdict.polarity if s.verdict.decided_by == "rules" else None for s in scored]
    return [
        str(len(scored)),
        percent(metrics.accuracy(gold, answers)),
        metrics.interval(gold, answers),
        percent(metrics.macro_f1(gold, answers)),
        *map(percent, metrics.decided(gold, by_rules)),
    ]


def calibration(scored: Sequence[Scored]) -> str:
    error = metrics.calibration_error([(c, s.right) for s in scored if (c := s.verdict.confidence)])
    return "-" if error is None else f"{error:.3f}"


def report(name: str, scored: Sequence[Scored]) -> str:
    pairs = Counter((s.label.polarity, s.verdict.polarity) for s in scored)
    columns = [*POLARITIES, *[None] * any(answer is None for _, answer in pairs)]
    categories: dict[str, list[Scored]] = defaultdict(list)
    for one in scored:
        categories[one.verdict.category or "(none)"].append(one)
    ranked = sorted(categories.items(), key=lambda pair: (-len(pair[1]), pair[0]))
    return "\n".join(
        [
            table(
                name,
                ["", *HEADER, "calibration error"],
                [["all", *figures(scored), calibration(scored)]],
            ),
            table(
                "Confusion: the label down, the verdict across",
                ["", *(column or "undecided" for column in columns)],
                [[gold, *(pairs[gold, column] for column in columns)] for gold in POLARITIES],
            ),
            table(
                "By category",
                ["", *HEADER],
                [[category, *figures(some)] for category, some in ranked],
            ),
        ]
    )


def mistakes(scored: Sequence[Scored], options: Sequence[str]) -> Iterator[str]:
    """The wrong verdicts, each with the axioms that led to it."""
    for one in scored:
        verdict = one.verdict
        if verdict.polarity and not one.right:
            yield f"labelled {one.label.polarity}, judged {verdict.polarity}: {quoted(one.text, verdict)}"
            steps = dict.fromkeys(step for e in verdict.evidence for step in e.proof if step.rule == "axiom")
            yield from (
                f"    {step.file}:{step.line}: {step.says}" for step in steps if not verdict.undecided
            )
            yield replay(one.text, one.aspect, options)

"""Scores what is found in raw text, and the opinion words of a proof."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sentilog.analyzer import Analyzer
from sentilog.evaluation import metrics, scoring
from sentilog.formats.quoting import quoted, replay
from sentilog.records import Aspect, Labelled, Span, Verdict
from sentilog.system.terminal import percent, table

TARGET, POLAR_TARGET, CATEGORY = "exact target", "exact target and polarity", "a sentence's categories"
OVERLAP, POLARITIES = "target by overlap, and polarity", "a sentence's polarities"


@dataclass(frozen=True)
class Mark:
    """An opinion, labelled or found. `sentence` is its number, or 0 where the file gives no sentences."""

    aspect: Aspect | Verdict
    polarity: str | None
    sentence: int

    @property
    def span(self) -> Span | None:
        return self.aspect.span


@dataclass(frozen=True)
class Compared:
    text: str
    gold: list[Mark]
    found: list[Mark]

    def unmatched(self) -> tuple[list[Mark], list[Mark]]:
        """The missed and the spurious targets. Each answers one label that it overlaps and agrees with."""
        missed, found = (
            {(m.span, m.polarity): m for m in marks if m.span} for marks in (self.gold, self.found)
        )
        for span, polarity in list(found):
            if match := next((key for key in missed if key[1] == polarity and _overlap(key[0], span)), None):
                del missed[match], found[span, polarity]
        return [*missed.values()], [*found.values()]


def _overlap(one: Span | None, other: Span | None) -> bool:
    return bool(one and other and one[0] < other[1] and other[0] < one[1])


def compare(analyzer: Analyzer, items: Sequence[Labelled]) -> list[Compared]:
    """Withholds the aspects. Sentences stay as given, and a bare mention is no opinion."""
    raw = [replace(item.review, aspects=None) for item in items]
    analyses = scoring.analyses(analyzer, raw)
    return [_compared(item, analysis.aspects) for item, analysis in zip(items, analyses, strict=True)]


def _compared(item: Labelled, verdicts: Sequence[Verdict]) -> Compared:
    def mark(aspect: Aspect | Verdict, polarity: str | None) -> Mark:
        start = (aspect.sentence or (0, 0))[0]
        return Mark(aspect, polarity, sum(first <= start for first, _ in item.review.sentences or ()))

    gold = [mark(aspect, label.polarity) for aspect, label in item.pairs if not label.bare]
    return Compared(item.review.text, gold, [mark(verdict, verdict.polarity) for verdict in verdicts])


def _keys(marks: Sequence[Mark]) -> dict[str, set[object]]:
    return {
        TARGET: {m.span for m in marks if m.span},
        POLAR_TARGET: {(m.span, m.polarity) for m in marks if m.span},
        CATEGORY: {(m.sentence, m.aspect.category.upper()) for m in marks if m.aspect.category},
        POLARITIES: {(m.sentence, m.polarity) for m in marks if m.polarity in {"positive", "negative"}},
    }


def measures(compared: Sequence[Compared]) -> dict[str, metrics.Matches]:
    """Repeats count once. A measure is left out if the labels have nothing for it."""
    totals = dict.fromkeys((OVERLAP, TARGET, POLAR_TARGET, CATEGORY, POLARITIES), metrics.Matches())
    for one in compared:
        gold, found = _keys(one.gold), _keys(one.found)
        for name in gold:
            totals[name] += metrics.Matches(len(gold[name] & found[name]), len(gold[name]), len(found[name]))
        labelled = len(gold[POLAR_TARGET])
        totals[OVERLAP] += metrics.Matches(
            labelled - len(one.unmatched()[0]), labelled, len(found[POLAR_TARGET])
        )
    return {name: matches for name, matches in totals.items() if matches.gold}


def report(name: str, compared: Sequence[Compared]) -> str:
    rows = (
        [measure, matches.gold, *map(percent, (matches.precision, matches.recall, matches.f1))]
        for measure, matches in measures(compared).items()
    )
    return table(f"{name}, as raw text", ["", "labelled", "precision", "recall", "F1"], rows)


def mistakes(compared: Sequence[Compared], options: Sequence[str]) -> Iterator[str]:
    for one in compared:
        missed, spurious = one.unmatched()
        lines = [
            f"{kind.format(mark.polarity)}: {quoted(one.text, mark.aspect)}"
            for kind, marks in (
                ("labelled {}, missed", [*missed, *_unanswered(one.gold, one.found)]),
                ("not labelled, found as {}", [*spurious, *_unanswered(one.found, one.gold)]),
            )
            for mark in marks
        ]
        yield from [*lines, replay(one.text, None, options)] if lines else ()


def _unanswered(marks: Sequence[Mark], others: Sequence[Mark]) -> list[Mark]:
    """The implicit ones whose sentence has no opinion of their polarity among the others."""
    said = {(mark.sentence, mark.polarity) for mark in others}
    return [mark for mark in marks if not mark.span and (mark.sentence, mark.polarity) not in said]


def opinion_f1(scored: Sequence[scoring.Scored]) -> float:
    """For each given target, a piece of evidence is right if it overlaps one of its opinion spans."""

    def touches(span: Span, others: Sequence[Span]) -> bool:
        return any(_overlap(span, other) for other in others)

    pairs = [(one.label.opinions, sorted({(e.start, e.end) for e in one.verdict.evidence})) for one in scored]
    precision = metrics.share(touches(span, gold) for gold, found in pairs for span in found) or 0
    recall = metrics.share(touches(span, found) for gold, found in pairs for span in gold) or 0
    return 2 * precision * recall / (precision + recall or 1)

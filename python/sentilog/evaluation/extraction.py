"""Scores what the rules point at: the aspects found in raw text, and the opinion words of a proof."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sentilog.analyzer import Analyzer
from sentilog.evaluation import metrics, scoring
from sentilog.records import Aspect, Labelled, Span, Verdict


def finding_f1(analyzer: Analyzer, items: Sequence[Labelled]) -> dict[str, float]:
    """As in SemEval 2016: sentences are given, targets must match exactly, and repeats count once."""
    gold: set[tuple[str, object]] = set()
    found: set[tuple[str, object]] = set()
    raw = [replace(item.review, aspects=None) for item in items]
    for number, (item, analysis) in enumerate(zip(items, scoring.analyses(analyzer, raw), strict=True)):
        sentences = item.review.sentences or ()
        gold.update(key for a, label in item.pairs for key in _keys(number, sentences, a, label.polarity))
        found.update(key for v in analysis.aspects for key in _keys(number, sentences, v, v.polarity))
    return {
        name: metrics.f1(*({key for key in keys if key[0] == name} for keys in (gold, found)))
        for name in ("target", "category", "target and polarity")
    }


def _keys(
    review: int, sentences: Sequence[Span], aspect: Aspect | Verdict, polarity: str | None
) -> Iterator[tuple[str, object]]:
    start = (aspect.sentence or (0, 0))[0]
    yield "category", (review, sum(first <= start for first, _ in sentences), aspect.category)
    if aspect.target:
        yield "target", (review, aspect.start, aspect.end)
        yield "target and polarity", (review, aspect.start, aspect.end, polarity)


def opinion_f1(scored: Sequence[scoring.Scored]) -> float:
    """For each given target, a piece of evidence is right if it overlaps one of its opinion spans."""

    def touches(span: Span, others: Sequence[Span]) -> bool:
        return any(span[0] < end and start < span[1] for start, end in others)

    pairs = [(one.label.opinions, sorted({(e.start, e.end) for e in one.verdict.evidence})) for one in scored]
    precision = metrics.share(touches(span, gold) for gold, found in pairs for span in found) or 0
    recall = metrics.share(touches(span, found) for gold, found in pairs for span in gold) or 0
    return 2 * precision * recall / (precision + recall or 1)

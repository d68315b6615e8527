"""A review's own polarity, from its aspects' verdicts."""

from collections.abc import Sequence
from typing import Literal

from sentilog.records import Analysis, Conclusion, Document, Polarity

VALUES = {"positive": 1.0, "negative": -1.0}
MIXED = 0.2


def summed_up(document: Document, domain: str) -> Analysis:
    review, kept = document.review, [c for c in document.conclusions if c.reported]
    polarity, score = _balance(kept) if document.total is None else _by_sign(document.total)
    verdicts = tuple(conclusion.verdict for conclusion in kept)
    outcome = polarity, score, review.meta, verdicts, document.proof or None
    rest = document.skipped, document.error, review.answers, review.roles
    return Analysis(review.id, review.text, domain, *outcome, *rest)


def _balance(
    conclusions: Sequence[Conclusion],
) -> tuple[Polarity | Literal["mixed"] | None, float | None]:
    """The polarity, and a score from -1 to 1: the weighted balance of praise and blame."""
    judged = [c for c in conclusions if c.verdict.polarity]
    votes = [
        VALUES[polarity] * c.weight * (c.verdict.confidence or 1)
        for c in judged
        if (polarity := str(c.verdict.polarity)) in VALUES
    ]
    if not any(votes):
        return ("neutral", 0.0) if judged else (None, None)
    score = round(sum(votes) / sum(map(abs, votes)), 3)
    return "mixed" if abs(score) <= MIXED else "positive" if score > 0 else "negative", score


def _by_sign(total: float) -> tuple[Polarity, float]:
    return "positive" if total > 0 else "negative" if total < 0 else "neutral", total

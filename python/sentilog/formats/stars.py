"""Ratings as people keep them: 4, "4,5", "4/5", "4.0 out of 5 stars", "Four stars", or drawn."""

import re
from collections.abc import Sequence
from typing import Any

from sentilog.records import Polarity

_NUMBER = r"\d+(?:[.,]\d+)?"
_SPELLED = ("one", "two", "three", "four", "five")


def _rating(value: Any) -> tuple[float, float | None] | None:
    """The points, and the top of the scale where the cell states it."""
    text = "" if value is None or isinstance(value, bool) else str(value).lower()
    if match := re.search(rf"({_NUMBER})(?:\D*?(?:/|\bof\b)\s*({_NUMBER}))?", text):
        points, top = (float(part.replace(",", ".")) if part else None for part in match.groups())
        return (points or 0, top)
    drawn = text.count("\u2605") + text.count("\u2b50")
    spelled = next((number for number, word in enumerate(_SPELLED, 1) if text.startswith(word)), 0)
    return (drawn or spelled, 5) if drawn or spelled else None


def star_polarities(values: Sequence[Any]) -> list[Polarity | None]:
    """Of five stars, up to two are negative and four or more positive; other scales in proportion."""
    ratings = list(map(_rating, values))
    highest = max((rating[0] for rating in ratings if rating), default=0)
    usual = next((top for top in (5, 10, 100) if highest <= top), highest)
    shares = (rating and rating[0] / (rating[1] or usual) for rating in ratings)
    return [
        None if not share else "positive" if share >= 0.8 else "negative" if share <= 0.4 else None
        for share in shares
    ]

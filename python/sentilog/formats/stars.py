"""Ratings as people keep them: 4, "4,5", "4/5", "4.0 out of 5 stars", "Four stars", or drawn."""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from sentilog.formats.headings import asks_to_recommend, names_nps
from sentilog.records import Polarity

_NUMBER = r"\d+(?:[.,]\d+)?"
_SPELLED = ("one", "two", "three", "four", "five")
_ONLY_STARS = re.compile(
    rf"(rated )?({_NUMBER})( ?(/|out of|of) ?\w+)?([ -]stars?( rating| out of \w+( stars)?)?)?\W*"
    rf"|(rated )?({'|'.join(_SPELLED)})( out of \w+)?[ -]stars?\W*|[\u2605\u2606\u2b50\ufe0f ]+",
    re.I,
)


def only_stars(text: str) -> bool:
    return bool(_ONLY_STARS.fullmatch(text.strip()))


def _rating(value: Any) -> tuple[float, float | None] | None:
    """The points, and the top of the scale where the cell states it."""
    text = "" if value is None or isinstance(value, bool) else str(value).lower()
    if match := re.search(rf"({_NUMBER})(?:\D*?(?:/|\bof\b)\s*({_NUMBER}))?", text):
        points, top = (float(part.replace(",", ".")) if part else None for part in match.groups())
        return (points or 0, top)
    drawn = text.count("\u2605") + text.count("\u2b50")
    spelled = next((number for number, word in enumerate(_SPELLED, 1) if text.startswith(word)), 0)
    return (drawn or spelled, 5) if drawn or spelled else None


class Scale(NamedTuple):
    top: float
    nps: bool = False


def ratings(values: Sequence[Any], column: str = "") -> tuple[Scale | None, list[float | None]]:
    """The scale is the smallest usual one that holds nearly all of them, so a row of totals does not move it.

    Where the column asks how likely people are to recommend, a scale to 10 is the Net Promoter Score's.
    """
    read = list(map(_rating, values))
    tops = sorted(rating[1] or rating[0] for rating in read if rating)
    highest = tops[-1 - (len(tops) > 5) - len(tops) // 100] if tops else math.inf
    top = next((top for top in (5, 10, 100) if highest <= top and (top > 5 or not names_nps(column))), None)
    # A thumb up or down, or a score around zero, is no scale from worst to best by its digits.
    if (
        not top
        or (highest <= 1 and len(set(tops)) > 1)
        or any(str(value).strip()[:1] == "-" and _rating(value) for value in values)
    ):
        return None, [None] * len(read)
    # On a scale of five, exports write a zero where no rating was given.
    lowest = 0 if top > 5 else 0.5
    points = (rating and rating[0] * top / (rating[1] or top) for rating in read)
    kept = [round(one, 2) if one is not None and lowest <= one <= top else None for one in points]
    return Scale(top, top == 10 and asks_to_recommend(column)), kept


def star_polarities(values: Sequence[Any]) -> list[Polarity | None]:
    """Of five stars, up to two are negative and four or more positive; other scales in proportion."""
    scale, points = ratings(values)
    shares = (None if one is None or not scale else one / scale.top for one in points)
    return [
        None if s is None else "positive" if s >= 0.8 else "negative" if s <= 0.4 else None for s in shares
    ]

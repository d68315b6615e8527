"""Makes a review of what a caller gives, with its aspects checked against the text."""

import re
from collections.abc import Iterable
from dataclasses import replace

from sentilog.records import Answer, Aspect, Review
from sentilog.system.errors import SentilogError


def review_of(
    text: object, aspects: Iterable[str | Aspect] | None = None, question: str | None = None
) -> Review:
    review = numbered(text, 1)
    if review.error:
        raise SentilogError(f"{type(text).__name__} is not text. For several reviews, call analyze_many.")
    if question:
        review = replace(review, answers=(Answer(0, len(review.text), None, question),))
    if aspects is None:
        return review
    given = [aspects] if isinstance(aspects, str) else aspects
    try:
        fitted = tuple(located(Aspect(a) if isinstance(a, str) else a, review.text) for a in given)
    except ValueError as error:
        raise SentilogError(str(error)) from error
    return replace(review, aspects=fitted)


def numbered(text: object, label: object) -> Review:
    if isinstance(text, Review):
        return text
    if isinstance(text, str):
        return Review(text, str(label))
    if text is None or str(text) in {"nan", "<NA>", "NaT"}:  # how pandas holds an empty cell
        return Review("", str(label))
    return Review(str(text), str(label), error=f"item {label}: {type(text).__name__} is not text")


def located(aspect: Aspect, text: str) -> Aspect:
    """The aspect with `text[start:end] == target`. Raises ValueError where that cannot be made so.

    Offsets that miss the target (counted in bytes or UTF-16, say) select its nearest occurrence.
    """
    first, last = aspect.sentence or (0, len(text))
    if not 0 <= first <= last <= len(text):
        raise ValueError(f"the sentence {[first, last]} lies outside the text")
    if not aspect.target:
        if aspect.span is None or aspect.start == aspect.end:
            return replace(aspect, target=None, start=None, end=None)
        start, end = aspect.span
        if not first <= start < end <= last:
            raise ValueError(f"the offsets {start} to {end} lie outside the text")
        return replace(aspect, target=text[start:end])
    given = aspect.start
    if given is not None and given >= first and text.startswith(aspect.target, given, last):
        return replace(aspect, end=given + len(aspect.target))
    literal = re.escape(aspect.target)
    for pattern in (rf"(?<!\w){literal}(?!\w)", literal):
        if matches := list(re.compile(pattern, re.IGNORECASE).finditer(text, first, last)):
            match = min(matches, key=lambda m: abs(m.start() - (given or 0)))
            return replace(aspect, target=match.group(), start=match.start(), end=match.end())
    raise ValueError(f"the target {aspect.target!r} is not in the text")

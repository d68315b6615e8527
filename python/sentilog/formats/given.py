"""Aspects and labels that the input supplies, checked against the text, whatever the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sentilog.errors import SentilogError
from sentilog.records import POLARITIES, Aspect, Label, Labelled, Polarity, Review

UNSCORED = "conflict"


@dataclass(frozen=True)
class Row:
    """A review, and beside each of its aspects the place in the file and the polarity given there."""

    review: Review
    polarities: tuple[tuple[str, object], ...] = ()

    def raw(self) -> "Row":
        return Row(replace(self.review, aspects=None))

    def gold(self) -> Iterator[Polarity | None]:
        """Each aspect's polarity. SemEval's `conflict` counts as none."""
        for place, given in self.polarities:
            name = "" if given is None else str(given).strip().lower()
            if name and name not in {*POLARITIES, UNSCORED}:
                raise SentilogError(f"{place}: the polarity {given!r} is not positive, negative or neutral")
            yield next((polarity for polarity in POLARITIES if polarity == name), None)

    def labelled(self) -> Labelled:
        """Keeps the aspects that have a polarity."""
        if self.review.error:
            raise SentilogError(self.review.error)
        pairs = [(a, gold) for a, gold in zip(self.review.aspects or (), self.gold(), strict=True) if gold]
        review = replace(self.review, aspects=tuple(aspect for aspect, _ in pairs))
        return Labelled(review, tuple(Label(gold) for _, gold in pairs))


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

"""Aspects and labels that the input supplies, checked against the text, whatever the format."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sentilog.records import POLARITIES, Label, Labelled, Polarity, Review
from sentilog.system.errors import SentilogError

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

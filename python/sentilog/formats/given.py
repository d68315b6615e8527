"""Aspects and labels that the input supplies, checked against the text, whatever the format."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from sentilog.records import POLARITIES, Aspect, Label, Labelled, Polarity, Review
from sentilog.system.errors import SentilogError

UNSCORED = "conflict"


@dataclass(frozen=True)
class Row:
    """A review, and beside each of its aspects the place in the file and the polarity given there.

    `lost` has the place and the cause for each labelled aspect that does not fit the text.
    """

    review: Review
    polarities: tuple[tuple[str, object], ...] = ()
    lost: tuple[str, ...] = ()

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


def with_aspects(
    review: Review, given: Iterable[tuple[str, Callable[[], Aspect], object]], *, labels: bool
) -> Row:
    """Each is its place, a call that fits it to the text, and its polarity."""
    aspects, polarities, lost = [], [], []
    for place, fitted, polarity in given:
        try:
            aspects.append(fitted())
            polarities.append((place, polarity))
        except ValueError as error:
            lost.append(f"{place}: {error}")
    if lost and not labels:
        return Row(replace(review, error=lost[0]))
    return Row(replace(review, aspects=tuple(aspects)), tuple(polarities), tuple(lost))


def labelled(name: str, rows: Iterable[Row], *, needed: bool) -> list[Labelled]:
    """Reviews with no label are kept: they show what is no opinion."""
    items = [row.labelled() for row in rows]
    if any(item.labels for item in items):
        return items
    if needed:
        raise SentilogError(
            f"{name}: no aspect here has a polarity. Give SemEval XML, JSON Lines with `aspects`, "
            "or a table with `text`, `target` and `polarity` columns, or with `text` and `topic`."
        )
    return []

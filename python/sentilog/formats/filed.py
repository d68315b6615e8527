"""Texts that a user has filed under topics: reviews, or the quotes in a corrected table from `classify`."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from sentilog.formats.cells import blank
from sentilog.formats.tables import unguarded
from sentilog.records import Filed, Review
from sentilog.system.errors import SentilogError


def filed(reviews: Iterable[Review]) -> list[Filed]:
    """Empty where no column is named `topic`. Neighbouring rows with the same text pool their topics."""
    rows = [one for one in map(_filed, reviews) if one and one.text.strip()]
    if not any(one.topics for one in rows):
        return []
    return [
        Filed(text, frozenset().union(*(one.topics for one in same)), quote)
        for (text, quote), same in groupby(rows, lambda one: (one.text, one.quote))
    ]


def _filed(review: Review) -> Filed | None:
    if review.error:
        raise SentilogError(review.error)
    cells = {name.strip().lower(): cell for name, cell in review.meta.items()}
    quote = cells.get("quote")
    if "quote" in cells and blank(quote):
        return None
    text = review.text if quote is None else str(quote)
    return Filed(unguarded(text), _names(cells.get("topic", cells.get("topics"))), quote is not None)


def _names(cell: Any) -> frozenset[str]:
    parts = cell if isinstance(cell, list) else [] if blank(cell) else unguarded(str(cell)).split(";")
    return frozenset(filter(None, (" ".join(str(part).split()) for part in parts)))

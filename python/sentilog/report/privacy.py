"""Tells the columns that identify a writer, which a report never shows, by their values and their names."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from sentilog.formats import headings
from sentilog.formats.cells import blank
from sentilog.formats.masking import masked, phone_numbers

LINK = re.compile(r"https?://|www\.|^/\w+/|\b\d{1,3}(\.\d{1,3}){3}\b|^[\da-f]{0,4}(:[\da-f]{0,4}){3,}$")
FEW_GROUPS = 8  # with no more values than this, a column tells nobody apart
FIRST_REVIEWS = date(1995, 1, 1)


def writers(meta: Mapping[str, Any]) -> list[str]:
    """What the other columns call the writer, nested ones included."""
    found: list[str] = []
    for name, value in meta.items():
        if headings.names_people(name):
            found += writers(value) if isinstance(value, dict) else [value] * isinstance(value, str)
    return [name for name in found if "@" not in name and not LINK.search(name)]


def shown_id(identifier: str) -> str:
    """A long number may well be an id, so it is left out only if it is written like a phone number."""
    dialled = identifier[:1] in {"+", "0", "("} or not identifier.isalnum()
    private = (
        "@" in identifier
        or LINK.search(identifier)
        or (dialled and (identifier[:1] == "+" or any(phone_numbers(identifier))))
    )
    return "" if private else identifier


def objection(column: str, cells: Sequence[Any], people: Sequence[Sequence[str]]) -> str | None:
    """Why the reviews may not be split by this column. `people` has each review's `writers`."""
    filled = [
        (str(cell).strip(), names) for cell, names in zip(cells, people, strict=True) if not blank(cell)
    ]
    distinct = {cell for cell, _ in filled}
    theirs = sum(any(cell in {name, *name.split()} for name in names) for cell, names in filled)
    if headings.names_people(column) or 2 * theirs > len(filled):
        return "names the writers"
    if headings.tells_birth(column):
        return "holds dates of birth"
    if 5 * sum(bool(LINK.search(cell)) or masked(cell) != cell for cell in distinct) > len(distinct):
        return "holds addresses, links or numbers that identify people"
    if len(distinct) > max(FEW_GROUPS, len(filled) / 2):
        return "has another value for nearly every review, which could identify the writers"
    return None


def births(days: Sequence[date | None]) -> bool:
    """Reviews are recent and close together, and their writers were born long ago and over decades."""
    known = sorted(filter(None, days))
    early, middle, late = (known[len(known) * tenth // 10] for tenth in (1, 5, 8))
    return middle < FIRST_REVIEWS or (len(known) > 10 and late.year - early.year > 25)

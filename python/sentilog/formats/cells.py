"""A row of any format, as named cells that JSON can hold."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any


@dataclass(frozen=True)
class Cells:
    place: str
    values: Mapping[str, Any] = field(default_factory=dict)
    error: str | None = None


def plain(value: Any) -> Any:
    match value:
        case float() | Decimal():
            return float(value) if math.isfinite(value) else None
        case None | str() | int():
            return value
        case datetime() if value.time() == time() and not value.tzinfo:
            return value.date().isoformat()
        case date() | time():
            return value.isoformat()
        case dict():
            return {str(key): plain(inner) for key, inner in value.items()}
        case list() | tuple():
            return [plain(inner) for inner in value]
        case bytes():
            return value.decode(errors="backslashreplace")
    return str(value)


def blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def column_names(header: Sequence[Any]) -> list[str]:
    """A blank or repeated heading gets its column's number, so that no column is lost."""
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = "" if blank(cell) else str(cell).strip()
        names[f"{name or 'column'} {number}" if not name or name in names else name] = None
    return list(names)


def flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def filled(row: Iterable[Any]) -> list[Any]:
    return [cell for cell in row if not blank(cell)]

"""A row of any format, as named cells that JSON can hold."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any


@dataclass(frozen=True)
class Cells:
    """`table` names its sheet or list, and `lent` has the values of whatever holds that list.

    `lists` names those of its values that are tables of their own.
    """

    place: str
    values: Mapping[str, Any] = field(default_factory=dict)
    error: str | None = None
    table: str = ""
    lent: Mapping[str, Any] = field(default_factory=dict)
    lists: tuple[str, ...] = ()


Rows = Callable[[], Iterator[Cells]]


def plain(value: Any) -> Any:
    match value:
        case float() | Decimal() if not math.isfinite(value):
            return None
        case Decimal() if value == int(value):
            return int(value)
        case float() | Decimal():  # as text where a float would lose digits
            return float(value) if Decimal(repr(float(value))) == Decimal(str(value)) else str(value)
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
    return plain(value.tolist()) if hasattr(value, "tolist") else str(value)


def as_text(value: Any) -> str | None:
    """A list of strings is one text, a line each. Any other list or object is none."""
    if isinstance(value, list):
        return "\n".join(value) if all(isinstance(part, str) for part in value) else None
    return None if isinstance(value, dict) else "" if value is None else str(value)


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
        if isinstance(value, dict) and value:
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def filled(row: Iterable[Any]) -> list[Any]:
    return [cell for cell in row if not blank(cell)]


def frame_rows(frame: Any) -> Iterator[dict[str, Any]]:
    """Of a pandas DataFrame."""
    names = column_names(frame.columns)
    for row in frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None):
        yield dict(zip(names, map(plain, row), strict=True))


def is_result(values: Mapping[str, Any]) -> bool:
    """It is a record that `classify` wrote."""
    return isinstance(values.get("format"), int) and isinstance(values.get("meta"), dict)

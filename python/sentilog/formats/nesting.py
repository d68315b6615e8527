"""Finds the lists of objects in a row or a JSON document, each as a table named by its path."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sentilog.formats import headings
from sentilog.formats.cells import Cells, column_names, flattened, is_result, plain


def records(
    value: Any, place: str, table: str = "", lent: Mapping[str, Any] | None = None
) -> Iterator[Cells]:
    """An object is one record, and a list has one for each item."""
    value = _as_list(value)
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from records(item, f"{place}, item {number}", table, lent)
    elif isinstance(value, dict | str):
        values = plain(value) if isinstance(value, dict) else {"text": value}
        yield from with_inner(Cells(place, values, None, table, lent or {}))
    else:
        yield Cells(place, {"value": plain(value)}, f"{place}: a review must be an object or a string", table)


def with_inner(row: Cells) -> Iterator[Cells]:
    """The row, and then the records of each list in it. They are lent its other values."""
    inner = dict(_lists(row.values))
    if not inner:
        yield row
        return
    answers = all("answers" in headings.words(name) for name in inner)  # then its rating is the writer's own
    lent = {**row.lent} | {
        f"parent {name}" if headings.role(name) in {"stars", "id", "title"} and not answers else name: value
        for name, value in flattened(row.values)
        if not isinstance(value, list) and not any(name == n or name.startswith(f"{n}.") for n in inner)
    }
    yield replace(row, lists=tuple(inner))
    for name, items in inner.items():
        yield from records(items, row.place, f"{row.table}.{name}" if row.table else name, lent)


def _lists(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[Any]]]:
    for name, value in values.items():
        if isinstance(value, str) and value[:40].replace(" ", "").replace("\n", "").startswith('[{"'):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
        if name == "aspects" or (is_result(values) and name in {"answers", "proof"}):
            continue
        items = _as_list(value)
        if isinstance(items, dict):
            yield from _lists(items, f"{prefix}{name}.")
        elif isinstance(items, list) and any(_is_record(item, name, len(values)) for item in items):
            yield prefix + name, items


def _is_record(item: Any, name: str, siblings: int) -> bool:
    """A list of strings is one text in parts, unless it is named as several."""
    holds = name.lower() in {"reviews", "data", "items", "results"} or (siblings == 1 and name != "text")
    return isinstance(item, dict) or (isinstance(item, str) and holds)


def _all_lists(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, list) for row in value)


def _shape(record: Any) -> set[str]:
    return {name for name, _ in flattened(record)}


def _as_list(value: Any) -> Any:
    """The other ways to save a table: as rows under a header, column by column, or each row under a key."""
    if _all_lists(value) and len(value) > 1:
        if headings.known_names(value[0]):
            return [dict(zip(column_names(value[0]), row, strict=False)) for row in value[1:]]
    elif isinstance(value, dict) and value:
        parts = list(value.values())
        if isinstance(value.get("columns"), list) and _all_lists(value.get("data")):
            return [dict(zip(column_names(value["columns"]), row, strict=False)) for row in value["data"]]
        if all(isinstance(part, list) for part in parts) and len(parts) > 1:
            if all(
                part and isinstance(part[0], dict) and _shape(part[0]) == _shape(parts[0][0])
                for part in parts
            ):
                return [{"group": key, "items": part} for key, part in value.items()]
            if len({len(part) for part in parts}) == 1 and headings.known_names(list(value)) > 1:
                return [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
        elif all(isinstance(part, dict) and part for part in parts):
            if all(part.keys() == parts[0].keys() for part in parts) and all(map(str.isdigit, parts[0])):
                return [{name: part[key] for name, part in value.items()} for key in parts[0]]
            shared = set(parts[0]).intersection(*parts)
            if (
                len(parts) > 1
                and headings.known_names(list(shared))
                and not headings.known_names(list(value))
            ):
                return [{"group": key} | part for key, part in value.items()]
    return value

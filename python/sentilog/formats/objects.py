"""JSON, JSON Lines, Parquet and plain text: formats whose rows need no header."""

import json
from collections.abc import Callable, Iterator
from typing import IO, Any

from sentilog.formats import columns
from sentilog.formats.cells import Cells, plain
from sentilog.system.errors import SentilogError

Rows = Callable[[], Iterator[Cells]]


def text_lines(text: IO[str], name: str) -> Rows:
    return lambda: (Cells(place, {"text": line}) for place, line in _lines(text, name))


def _lines(text: IO[str], name: str) -> Iterator[tuple[str, str]]:
    text.seek(0)
    for number, line in enumerate(text, 1):
        if line.strip():
            yield f"{name}:{number}", line.rstrip("\r\n")


def json_rows(text: IO[str], name: str) -> Rows:
    """One document or a document a line, whatever the file is called."""

    def by_line() -> Iterator[Cells]:
        for place, line in _lines(text, name):
            try:
                yield from _objects(json.loads(line), place)
            except (ValueError, RecursionError) as error:
                yield Cells(place, {"line": line}, f"{place}: not valid JSON: {_cause(error)}")

    top = [line for (_, line), _ in zip(_lines(text, name), range(3), strict=False)]
    if not top or (len(top) > 1 and not top[0].lstrip().startswith("[") and any(map(_whole, top[:2]))):
        return by_line
    try:
        text.seek(0)
        rows = list(_objects(json.load(text), name))
    except (ValueError, RecursionError) as error:
        raise SentilogError(
            f"{name}:{getattr(error, 'lineno', 1)}: not valid JSON: {_cause(error)}."
        ) from error
    return lambda: iter(rows)


def _whole(line: str) -> bool:
    return line[0] + line.rstrip()[-1] in {"{}", '""'}


def _cause(error: Exception) -> str:
    return (
        f"{error.msg} at column {error.colno}"
        if isinstance(error, json.JSONDecodeError)
        else "nested too deeply"
    )


def _objects(document: Any, place: str) -> Iterator[Cells]:
    """A wrapper such as {"place": ..., "reviews": [...]} lends its other values to each review."""
    if isinstance(document, list):
        for number, item in enumerate(document, 1):
            yield from _objects(item, f"{place}, item {number}")
    elif isinstance(document, str):
        yield Cells(place, {"text": document})
    elif not isinstance(document, dict):
        yield Cells(place, {"value": plain(document)}, f"{place}: a review must be an object or a string")
    elif key := _wrapped(document):
        shared = {
            name: plain(value) for name, value in document.items() if not isinstance(value, list | dict)
        }
        for cells in _objects(document[key], place):
            yield Cells(cells.place, shared | dict(cells.values), cells.error)
    else:
        yield Cells(place, plain(document))


def _wrapped(document: dict[str, Any]) -> str | None:
    if columns.names_text([name for name, value in document.items() if isinstance(value, str)]):
        return None
    for name, value in document.items():
        listed = isinstance(value, list) and name != "aspects"
        if listed and name.lower() in {
            "reviews",
            "data",
            "items",
            "results",
            "records",
            "rows",
            "comments",
        }:
            return name
        if isinstance(value, dict) and len(document) <= 3 and _wrapped(value):
            return name
    only = next(iter(document)) if len(document) == 1 else None
    return only if only and isinstance(document[only], list) else None


def parquet(stream: IO[bytes], name: str) -> Rows:
    import pyarrow
    import pyarrow.parquet

    def rows() -> Iterator[Cells]:
        try:
            batches = pyarrow.parquet.ParquetFile(stream).iter_batches(1000)
            for number, row in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
                yield Cells(f"{name}, row {number}", plain(row))
        except (pyarrow.ArrowException, OSError) as error:
            raise SentilogError(f"{name}: not a Parquet file that can be read ({error}).") from error

    return rows

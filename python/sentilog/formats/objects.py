"""JSON, JSON Lines, Parquet and plain text: formats whose rows need no header."""

import json
from collections.abc import Iterator
from typing import IO

from sentilog.formats.cells import Cells, Rows
from sentilog.formats.nesting import records
from sentilog.system.errors import SentilogError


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
                yield from records(json.loads(line), place)
            except (ValueError, RecursionError) as error:
                yield Cells(place, {"line": line}, f"{place}: not valid JSON: {_cause(error)}")

    top = [line for (_, line), _ in zip(_lines(text, name), range(3), strict=False)]
    if not top or (len(top) > 1 and not top[0].lstrip().startswith("[") and any(map(_whole, top[:2]))):
        return by_line
    try:
        text.seek(0)
        rows = list(records(json.load(text), name))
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


def parquet(stream: IO[bytes], name: str) -> Rows:
    import pyarrow
    import pyarrow.parquet

    def rows() -> Iterator[Cells]:
        try:
            batches = pyarrow.parquet.ParquetFile(stream).iter_batches(1000)
            for number, row in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
                yield from records(row, f"{name}, row {number}")
        except (pyarrow.ArrowException, OSError) as error:
            raise SentilogError(f"{name}: not a Parquet file that can be read ({error}).") from error

    return rows

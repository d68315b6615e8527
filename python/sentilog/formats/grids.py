"""CSV, TSV and Excel: rows of cells, with a header somewhere near the top."""

import csv
import re
import warnings
import zipfile
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import islice
from typing import IO, Any

from sentilog.formats import columns
from sentilog.formats.cells import Cells, blank, column_names, filled, plain
from sentilog.formats.opening import LARGEST_UNPACKED, decoded, refuse_if_huge
from sentilog.system.errors import SentilogError

Line = tuple[int, Sequence[Any]]
Rows = Callable[[], Iterator[Cells]]
TOP = 200  # rows that decide the separator and the header
NO_SEPARATOR = "\x1f"


def delimited(text: IO[str], name: str) -> Rows:
    csv.field_size_limit(LARGEST_UNPACKED)

    def fit(separator: str) -> tuple[bool, bool, int, float]:
        top = list(islice(_split(text, separator), TOP))
        header = _header(top)
        start = header or 0
        widths = [len(row) for _, row in top[start:]] or [0]
        even = widths.count(widths[0]) / len(widths)
        known = 0 if header is None else columns.known_names(top[start][1])
        wide = widths[0] > 1 and even >= 0.5
        return (
            known > 0 and (wide or widths[0] == 1),
            wide and (header is not None or even > 0.9),
            known,
            even,
        )

    separator = max(NO_SEPARATOR + ",;\t|", key=fit)
    return lambda: _named(lambda: _split(text, separator), name, strict=True)


def _split(text: IO[str], separator: str) -> Iterator[Line]:
    """A line whose quotes make no sense as CSV is taken as it stands, and swallows no later row."""
    text.seek(0)
    again: deque[str] = deque()
    taken: list[str] = []

    def lines() -> Iterator[str]:
        while line := (again.popleft() if again else text.readline()):
            taken.append(line)
            yield line

    number, reader = 1, csv.reader(lines(), delimiter=separator, strict=True)
    while True:
        try:
            row = next(reader, None)
            if row is None:
                return
            # After ", " a quoted cell looks unquoted; other leading spaces belong to the text.
            if any(cell.startswith(' "') for cell in row):
                row = next(csv.reader(taken, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            row = taken[0].rstrip("\r\n").split(separator)
            reader = csv.reader(lines(), delimiter=separator, strict=True)
        if filled(row):
            yield number, row
        number += len(taken)
        taken.clear()


def _sheets(stream: IO[bytes], name: str) -> dict[str, Callable[[], Iterator[Line]]]:
    import openpyxl
    from openpyxl.utils.escape import unescape

    try:
        refuse_if_huge(name, sum(part.file_size for part in zipfile.ZipFile(stream).infolist()))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
    except (zipfile.BadZipFile, KeyError, ValueError, OSError, SyntaxError) as error:
        raise SentilogError(f"{name}: not an Excel workbook that can be read ({error}).") from error

    def lines(title: str) -> Iterator[Line]:
        book[title].reset_dimensions()
        for number, row in enumerate(book[title].iter_rows(values_only=True), 1):
            if filled(row):
                yield (
                    number,
                    [unescape(cell) if isinstance(cell, str) else plain(cell) for cell in row],
                )

    return {page.title: partial(lines, page.title) for page in book.worksheets}


def workbook(stream: IO[bytes], name: str, sheet: str | None) -> Rows:
    sheets = _sheets(stream, name)
    tops = {title: list(islice(lines(), TOP)) for title, lines in sheets.items()}
    used = [title for title, top in tops.items() if top] or list(tops)[:1]
    headed = [t for t in used if any(columns.names_text(row) for _, row in tops[t][:-1][:20])]
    chosen = [t for t in tops if t.lower() == sheet.lower()] if sheet else headed or used
    if len(chosen) != 1:
        problem = f"there is no sheet {sheet!r}" if sheet else "cannot tell which sheet holds the reviews"
        raise SentilogError(f"{name}: {problem}: {columns.listed(chosen or used)}. Choose with --sheet.")
    return lambda: _named(sheets[chosen[0]], name, strict=False)


def headed(
    stream: IO[bytes], name: str, closing: ExitStack, heads: Callable[[Any], bool], *, excel: bool
) -> Iterator[Cells]:
    """The rows under the first one with a heading that `heads` knows; none if there is no such row."""
    if excel:
        readings = list(_sheets(stream, name).values())
    else:
        text = decoded(stream, name, closing)
        readings = [partial(_split, text, separator) for separator in NO_SEPARATOR + ",;\t|"]
    for lines in readings:
        top = enumerate(islice(lines(), TOP))
        if (header := next((i for i, (_, row) in top if any(map(heads, row))), None)) is not None:
            return _under(header, lines, name, strict=not excel)
    return iter(())


def _header(top: Sequence[Line]) -> int | None:
    """The first row that spans the table and holds only labels. A title above it is narrower."""
    if not top:
        return None
    counts = Counter(len(filled(row)) for _, row in top)
    usual = max(counts, key=lambda width: (counts[width], width))
    labels = [i for i, (_, row) in enumerate(top[:20]) if all(map(_is_label, filled(row)))]
    if known := [i for i in labels if columns.known_names(top[i][1])]:
        best = max(known, key=lambda i: (columns.known_names(top[i][1]), len(filled(top[i][1]))))
        if len(filled(top[best][1])) * 2 > usual or (usual == 2 and len(top[best][1]) == 2):
            return best
    first = next(i for i, (_, row) in enumerate(top) if len(filled(row)) >= usual - (usual > 2))
    return first if first in labels and usual > 1 else None


def _is_label(cell: Any) -> bool:
    return (
        isinstance(cell, str)
        and len(cell) < 120
        and not re.fullmatch(r"[\d\W]{2,}|\d|.* .*[.!]", cell.strip())
    )


def _named(lines: Callable[[], Iterator[Line]], name: str, *, strict: bool) -> Iterator[Cells]:
    return _under(_header(list(islice(lines(), TOP))), lines, name, strict=strict)


def _under(
    header: int | None, lines: Callable[[], Iterator[Line]], name: str, *, strict: bool
) -> Iterator[Cells]:
    top = list(islice(lines(), TOP))
    width = max((len(row) for _, row in top), default=0)
    heading = [None] * width if header is None else list(top[header][1])
    names = column_names(heading)
    for number, row in islice(lines(), 0 if header is None else header + 1, None):
        place = f"{name}:{number}"
        if list(row) == heading:
            continue
        spare = filled(row[len(heading) :])
        all_names = column_names(heading + [None] * (len(row) - len(heading))) if spare else names
        values = {
            column: cell
            for column, title, cell in zip(all_names, [*heading, *[None] * len(row)], row, strict=False)
            if not (blank(title) and blank(cell))
        }
        cause = f"{len(row)} cells under {len(heading)} headings; a cell with a separator in it needs quotes"
        yield Cells(place, values, f"{place}: {cause}" if spare and strict else None)

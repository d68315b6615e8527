"""Rows of cells, with a header somewhere near the top."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import Any

from sentilog.formats import headings
from sentilog.formats.cells import Cells, blank, column_names, filled
from sentilog.formats.profiles import CHOICE, reads_as_feedback

Line = tuple[int, Sequence[Any]]
_PROMPT = re.compile(
    r"\W*\d*\W*((how|what|which) [^.!]*\?|(please )?(tell us|describe|share|explain|let us know)\b"
    r"|what [^.!]*\b(said|say|think|thought|wrote|liked?|improve|better)\b[^.!]*$)",
    re.I,
)
TOP = 200  # rows that decide the separator and the header


def header_row(top: Sequence[Line]) -> int | None:
    """It is no later than the first row that spans the table, unless that is a title and it comes next."""
    if not top:
        return None
    rows = [row for _, row in top]
    counts = Counter(len(filled(row)) for row in rows)
    usual = max(counts, key=lambda width: (counts[width], width))
    usual = max([usual, *(width for width in counts if usual == 1 and counts[width] * 4 > len(rows))])
    first = next(i for i, row in enumerate(rows) if len(filled(row)) >= usual - (usual > 3))
    if _heads_values(rows[first], rows[first + 1 :]):
        return first
    labels = [i for i in range(min(first + 2, len(rows))) if all(map(_is_label, filled(rows[i])))]
    if known := [i for i in labels if headings.known_names(rows[i]) and not _speaks(rows[i])]:
        best = max(known, key=lambda i: (headings.known_names(rows[i]), len(filled(rows[i])), -i))
        spans = len(filled(rows[best])) * 2 > usual or len(rows[best]) == usual == 2
        if spans and (best <= first or not _speaks(rows[first])):
            return best
    if first not in labels or _speaks(rows[first]):
        return None
    return first if len(filled(rows[first])) > 1 or _heads_alone(filled(rows[first])[0]) else None


def _heads_values(row: Sequence[Any], below: Sequence[Sequence[Any]]) -> bool:
    """It is all words, and one of them stands over nothing but numbers, dates or fixed choices."""
    under = (
        filled(other[i] for other in below if i < len(other)) for i, cell in enumerate(row) if not blank(cell)
    )
    return not any(map(_is_value, filled(row))) and any(
        len(cells) > 1 and all(map(_is_value, cells)) for cells in under
    )


def _is_value(cell: Any) -> bool:
    """A number, a date or a fixed choice. "No" is also the heading of a row's number."""
    return not isinstance(cell, str) or bool(
        re.fullmatch(r"[\d\WTZ]*\d[\d\WTZ]*", cell[:40]) or (CHOICE.fullmatch(cell) and cell.lower() != "no")
    )


def _is_label(cell: Any) -> bool:
    if _is_value(cell):
        return False
    return _is_question(cell) or (len(cell) < 120 and not re.fullmatch(r".* .*(?<!\.)[.!]", cell.strip()))


def _is_question(cell: str) -> bool:
    """One that a survey asks, and not one that a review does."""
    addressed = headings.words(cell) & ({"you", "your", "we", "else"} | headings.TEXT | headings.ANSWER)
    return len(cell) < 400 and bool((addressed and "?" in cell) or _PROMPT.match(cell))


def _speaks(row: Sequence[Any]) -> bool:
    """Its words are someone's opinion. Among known headings, "Would not recommend" is one more."""
    said = any(reads_as_feedback(str(cell)) and not _is_question(str(cell)) for cell in filled(row))
    return said and headings.known_names(row) < 2 and not any(_is_question(str(c)) for c in filled(row))


def _heads_alone(cell: str) -> bool:
    return _is_question(cell) or (headings.role(cell) == "text" and " " not in cell.strip())


def heading(top: Sequence[Line], header: int) -> tuple[list[Any], int]:
    """The names, and the first row of data. Survey tools write up to two more rows under the header."""
    first, second, third = ([*top[i][1]] if i < len(top) else [] for i in range(header, header + 3))
    imported = any(str(cell).startswith('{"ImportId"') for cell in third)
    numbered = any(
        re.fullmatch(r"Q\d+\w*", str(cell)) and _is_question(str(below))
        for cell, below in zip(first, second, strict=False)
    )
    if imported or (numbered and all(map(_is_label, filled(second)))):
        return [
            cell if blank(below) else below for cell, below in zip_longest(first, second)
        ], header + 2 + imported
    if {"Response", "Open-Ended Response"} & set(map(str, second)) and all(map(_is_label, filled(second))):
        return [cell or below for cell, below in zip_longest(first, second)], header + 2
    return first, header + 1


def skipped(lines: Callable[[], Iterator[Line]]) -> list[Line]:
    """What stands above the header."""
    top = list(islice(lines(), TOP))
    return top[: header_row(top) or 0]


def under_header(
    lines: Callable[[], Iterator[Line]], name: str, table: str | None = None, header: int | None = None
) -> Iterator[Cells]:
    """A row that is wider than the header is an error, except in the `table` of a workbook."""
    top = list(islice(lines(), TOP))
    header = header_row(top) if header is None else header
    width = max((len(row) for _, row in top), default=0)
    titles, start = ([None] * width, 0) if header is None else heading(top, header)
    names = column_names(titles)
    for number, row in islice(lines(), start, None):
        place = f"{name}:{number}"
        if list(row) == titles:
            continue
        spare = filled(row[len(titles) :])
        all_names = column_names(titles + [None] * (len(row) - len(titles))) if spare else names
        values = {
            column: cell
            for column, title, cell in zip(all_names, [*titles, *[None] * len(row)], row, strict=False)
            if not (blank(title) and blank(cell))
        }
        cause = f"{len(row)} cells under {len(titles)} headings; a cell with a separator in it needs quotes"
        yield Cells(place, values, f"{place}: {cause}" if spare and table is None else None, table or "")

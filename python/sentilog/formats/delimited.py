"""CSV and its kin, as rows of cells."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import IO

from sentilog.formats import grids, headings
from sentilog.formats.cells import filled
from sentilog.formats.grids import Line
from sentilog.formats.opening import LARGEST_UNPACKED

SEPARATORS = "\x1f,;\t|"  # the first stands for none


def readings(text: IO[str]) -> list[Callable[[], Iterator[Line]]]:
    csv.field_size_limit(LARGEST_UNPACKED)
    return [partial(_split, text, separator) for separator in SEPARATORS]


def lines(text: IO[str]) -> Callable[[], Iterator[Line]]:
    """Split at the separator that gives the most even rows under the best known header."""

    def fit(reading: Callable[[], Iterator[Line]]) -> tuple[bool, bool, int, float]:
        top = list(islice(reading(), grids.TOP))
        header = grids.header_row(top)
        widths = [len(row) for _, row in top[header or 0 :]] or [0]
        even = widths.count(widths[0]) / len(widths)
        known = 0 if header is None else headings.known_names(top[header][1])
        wide = widths[0] > 1 and even >= 0.5
        return (
            known > 0 and (wide or widths[0] == 1),
            wide and (header is not None or even > 0.9),
            known,
            even,
        )

    return max(readings(text), key=fit)


def _split(text: IO[str], separator: str) -> Iterator[Line]:
    """A line whose quotes make no sense as CSV is taken as it stands, and swallows no later row."""
    text.seek(0)
    again: deque[str] = deque()
    taken: list[str] = []

    def unread() -> Iterator[str]:
        while line := (again.popleft() if again else text.readline()):
            taken.append(line)
            yield line

    number, reader = 1, csv.reader(unread(), delimiter=separator, strict=True)
    while True:
        try:
            row = next(reader, None)
            if row is None:
                return
            if _whole_rows(taken, separator, len(row)):
                raise csv.Error
            # After ", " a quoted cell looks unquoted; other leading spaces belong to the text.
            if any(cell.startswith(' "') for cell in row):
                row = next(csv.reader(taken, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            row = taken[0].rstrip("\r\n").split(separator)
            reader = csv.reader(unread(), delimiter=separator, strict=True)
        if filled(row):
            yield number, row
        number += len(taken)
        taken.clear()


def _whole_rows(taken: Sequence[str], separator: str, width: int) -> bool:
    """Two stray quotes make one cell of all between them, though each line has its numbers in place."""
    if len(taken) < 2:
        return False
    shapes = {
        tuple(bool(re.fullmatch(r"[\d\W]*\d[\d\W]*", cell)) for cell in line.split(separator))
        for line in taken
        if line.strip()
    }
    shape = shapes.pop()
    return not shapes and len(shape) == width and any(shape)

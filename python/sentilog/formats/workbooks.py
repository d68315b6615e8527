"""Excel and OpenDocument workbooks, as rows of cells. The only module that imports calamine."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any

from sentilog.formats.cells import filled, plain
from sentilog.formats.grids import Line
from sentilog.formats.opening import peek, refuse_if_huge
from sentilog.system.errors import SentilogError

MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MOST_CELLS = 50_000_000  # calamine holds every cell of a sheet's rectangle, filled or not


def sheets(stream: IO[bytes], name: str) -> dict[str, Callable[[], Iterator[Line]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if peek(stream, 2) == b"PK":
            _refuse_if_vast(zipfile.ZipFile(stream), name)
        stream.seek(0)
        book = CalamineWorkbook.from_filelike(stream)
        return {
            title: partial(_lines, book.get_sheet_by_name(title, load_merged_cells=False))
            for title in book.sheet_names
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise SentilogError(f"{name}: not a workbook that can be read ({error}).") from error


def _refuse_if_vast(archive: zipfile.ZipFile, name: str) -> None:
    refuse_if_huge(name, sum(part.file_size for part in archive.infolist()))
    for part in (one for one in archive.namelist() if "worksheets/" in one):
        width = height = 0
        with archive.open(part) as sheet:
            while chunk := sheet.read(1 << 20) + sheet.readline(1 << 16):
                for letters, row in re.findall(rb'c r="([A-Z]{1,3})(\d+)"[^/>]*>', chunk):
                    width = max(width, sum((c - 64) * 26**n for n, c in enumerate(letters[::-1])))
                    height = max(height, int(row))
        if width * height > MOST_CELLS:
            raise SentilogError(
                f"{name}: a sheet spans {height:,} rows and {width:,} columns, and the limit is "
                f"{MOST_CELLS:,} cells. Clear the stray cells, or save it as CSV."
            )


def _lines(sheet: Any) -> Iterator[Line]:
    for number, row in enumerate(sheet.iter_rows() if sheet.start else (), 1):
        if filled(row):
            yield number, [*map(_value, row)]


def _value(cell: Any) -> Any:
    """A workbook keeps every number as a float."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else None if cell == "" else plain(cell)

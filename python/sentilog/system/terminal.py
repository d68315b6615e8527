"""Plain tables and safe text for a terminal."""

import re
from collections.abc import Iterable, Sequence
from typing import Any


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would take for a command."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", text)


def harmless(text: str) -> str:
    """As `printable`, but its lines stay apart."""
    return "\n".join(map(printable, text.split("\n")))


def shortened(text: str, width: int) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= width else line[: width - 3] + "..."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"


def table(
    title: str, header: Sequence[str], rows: Iterable[Sequence[object]], *, figures: bool = True
) -> str:
    """With `figures`, every column but the first is set to the right."""
    from tabulate import tabulate

    cells = [[printable("" if cell is None else str(cell)) for cell in row] for row in rows]
    align = ["left", *["right" if figures else "left"] * (len(header) - 1)]
    body = tabulate(cells, header, disable_numparse=True, colalign=align if cells else None)
    return f"{title}\n\n{body}\n" if title else f"{body}\n"


def progress(unit: str, **options: Any) -> Any:
    """A bar on standard error, where that is a terminal and the work takes more than a moment."""
    from tqdm import tqdm

    return tqdm(unit=unit, delay=2, disable=None, leave=False, **options)

"""Makes reviews of what a Python caller gives: texts, a Series, a mapping or a DataFrame."""

import re
import shlex
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from sentilog.annotate.given import numbered
from sentilog.formats import grids
from sentilog.formats.cells import Cells, frame_rows
from sentilog.formats.columns import Choices
from sentilog.formats.headings import plain_text
from sentilog.formats.layout import layout, profiled
from sentilog.formats.rows import row_of
from sentilog.records import Answer, Review
from sentilog.system.errors import SentilogError

NAME = "the DataFrame"


def reviews(given: Any, text_column: str | Iterable[str]) -> Iterator[Review]:
    names = (text_column,) if isinstance(text_column, str) else tuple(text_column)
    if hasattr(given, "itertuples"):
        return _of_frame(given, Choices(names))
    if isinstance(given, str) or hasattr(given, "columns") or names:
        raise TypeError("analyze_many takes texts or a pandas DataFrame, which alone has a text_column")
    pairs = given.items() if hasattr(given, "items") else enumerate(given, 1)
    return (_answering(numbered(text, key), getattr(given, "name", None)) for key, text in pairs)


def _answering(review: Review, name: object) -> Review:
    """A Series' name is its question."""
    asked = isinstance(name, str) and not plain_text(name) and not review.answers
    return replace(review, answers=(Answer(0, len(review.text), None, str(name)),)) if asked else review


def _of_frame(frame: Any, choices: Choices) -> Iterator[Review]:
    top = [frame.columns, *(row.values() for row in frame_rows(frame.iloc[:2]))]
    names, start = grids.heading([(0, list(row)) for row in top], 0)
    frame = frame.iloc[start - 1 :].set_axis(names, axis="columns")

    def rows() -> Iterator[Cells]:
        return (Cells(f"row {label}", row) for label, row in zip(frame.index, frame_rows(frame), strict=True))

    try:
        columns = layout(profiled(rows()), NAME, choices).read[""]
    except SentilogError as error:
        raise SentilogError(_in_python(str(error))) from None
    for name, reason in () if choices.text_column else columns.left_out.items():
        warnings.warn(f'{NAME}: left out "{name}": {reason.partition(". ")[0]}.', stacklevel=4)
    return (row_of(row, columns, label).review for label, row in zip(frame.index, rows(), strict=True))


def _in_python(advice: str) -> str:
    return re.sub(
        r"--text-column ('.*?'|\S+)", lambda match: f"text_column={shlex.split(match[1])[0]!r}", advice
    )

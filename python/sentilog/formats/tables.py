"""Results as a table with a row for each aspect: CSV, TSV, xlsx, Parquet and pandas."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import IO, TYPE_CHECKING, Any

from sentilog.records import Analysis
from sentilog.system.errors import SentilogError

if TYPE_CHECKING:
    import pandas

Rows = Callable[[], Iterator[dict[str, Any]]]
COLUMNS: dict[str, type] = {
    **dict.fromkeys(
        ("id", "target", "concept", "category", "polarity", "opinion", "quote", "decided_by"), str
    ),
    "confidence": float,
    "start": int,
    "end": int,
    "review_polarity": str,
    "review_score": float,
    **dict.fromkeys(("skipped", "error", "text", "topic", "topic_by", "column"), str),
}
WIDTHS = {"quote": 60, "text": 60, "topic": 34, "description": 50, "examples": 120}
EXCEL_ROWS, EXCEL_COLUMNS, EXCEL_CHARACTERS = 1_048_576, 16_384, 32_767
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def rows(analyses: Iterable[Analysis]) -> Iterator[dict[str, Any]]:
    """A review with no aspects keeps one row. An input column named like one of ours gets `input_`."""
    for analysis in analyses:
        review = dict.fromkeys(COLUMNS) | {
            "id": analysis.id,
            "review_polarity": analysis.polarity,
            "review_score": analysis.score,
            "skipped": analysis.skipped,
            "error": analysis.error,
            "text": analysis.text,
        }
        for name, value in analysis.meta.items():
            column = name
            while column in COLUMNS or (column != name and column in analysis.meta):
                column = f"input_{column}"
            review[column] = value
        if not analysis.aspects:
            yield review
        for aspect in analysis.aspects:
            opinions = dict.fromkeys(one.wording for one in aspect.evidence if one.polarity)
            shared = {name: value for name, value in vars(aspect).items() if name in COLUMNS}
            quote = aspect.quoted(analysis.text)
            yield review | shared | {"opinion": ", ".join(opinions) or None, "quote": quote}


def to_frame(analyses: Analysis | Iterable[Analysis]) -> "pandas.DataFrame":
    """The results as a pandas DataFrame, with a row for each aspect."""
    import pandas

    found = list(rows([analyses] if isinstance(analyses, Analysis) else analyses))
    return pandas.DataFrame(found) if found else pandas.DataFrame(columns=list(COLUMNS))


def _types(table: Rows) -> dict[str, type]:
    """Every column, however late it first appears. One of mixed kinds is text."""
    seen: dict[str, set[type]] = defaultdict(set)
    for row in table():
        for name, value in row.items():
            seen[name].update(() if value is None else [type(_cell(value))])
    seen = {name: {COLUMNS[name]} if name in COLUMNS else seen[name] for name in seen or COLUMNS}
    return {
        name: float if kinds == {int, float} else next(iter(kinds)) if len(kinds) == 1 else str
        for name, kinds in seen.items()
    }


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    elif isinstance(value, int) and abs(value) >= 10**15:  # past what a spreadsheet keeps exact
        value = str(value)
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def unguarded(cell: str) -> str:
    """Without the apostrophe that write_delimited puts before a formula."""
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell, 1) else cell


def write_delimited(table: Rows, stream: IO[bytes], separator: str) -> None:
    """With the byte order mark that Excel needs, and an apostrophe before what it would calculate."""

    def inert(value: Any) -> Any:
        risky = isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value)
        return f"'{value}" if risky else value

    names = list(_types(table))
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(inert(_cell(name)) for name in names)
    writer.writerows([inert(_cell(row.get(name))) for name in names] for row in table())
    text.detach()


def write_xlsx(table: Rows, stream: IO[bytes], title: str = "aspects") -> None:
    with workbook(stream) as book:
        write_sheet(book, title, table)


def workbook(stream: IO[bytes]) -> Any:
    import xlsxwriter

    return xlsxwriter.Workbook(stream, {"constant_memory": True})


def write_sheet(book: Any, title: str, table: Rows) -> None:
    names = list(_types(table))
    if len(names) > EXCEL_COLUMNS:
        raise SentilogError(f"Excel holds {EXCEL_COLUMNS:,} columns, and there are {len(names):,}.")
    sheet = book.add_worksheet(title)
    sheet.freeze_panes(1, 0)
    for column, name in enumerate(names):
        write_text(sheet, 0, column, name, book.add_format({"bold": True}))
        sheet.set_column(column, column, WIDTHS.get(name, 16))
    for number, row in enumerate(table(), 1):
        if number >= EXCEL_ROWS:
            raise SentilogError(f"Excel holds {EXCEL_ROWS:,} rows, and there are more.")
        for column, value in enumerate(_cell(row.get(name)) for name in names):
            if not isinstance(value, str):
                sheet.write(number, column, value)
            elif len(value.encode("utf-16-le")) > 2 * EXCEL_CHARACTERS:
                raise SentilogError(
                    f'review {row.get("id")}: "{names[column]}" is longer than the '
                    f"{EXCEL_CHARACTERS:,} characters that a cell of Excel holds."
                )
            else:
                write_text(sheet, number, column, value)


def write_text(sheet: Any, row: int, column: int, text: str, style: Any = None) -> None:
    text = _cell(text)
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for XML
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, column, text, style)


def write_parquet(table: Rows, stream: IO[bytes]) -> None:
    import pyarrow
    import pyarrow.parquet

    types = _types(table)
    arrow = {
        str: pyarrow.string(),
        int: pyarrow.int64(),
        float: pyarrow.float64(),
        bool: pyarrow.bool_(),
    }
    schema = pyarrow.schema((_cell(name), arrow[kind]) for name, kind in types.items())
    remaining = table()
    with pyarrow.parquet.ParquetWriter(stream, schema) as writer:
        while batch := list(islice(remaining, 5000)):
            cells = [
                [None if row.get(name) is None else kind(_cell(row[name])) for row in batch]
                for name, kind in types.items()
            ]
            writer.write_table(pyarrow.table(cells, schema=schema))

"""Opens a file of reviews, in whichever format it is."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import IO, Any

from sentilog.annotate.screening import screened
from sentilog.formats import delimited, grids, objects, opening, results, semeval, workbooks
from sentilog.formats.cells import Cells, Rows, filled
from sentilog.formats.columns import Choices
from sentilog.formats.filed import filed
from sentilog.formats.given import Row, labelled
from sentilog.formats.headings import known_names
from sentilog.formats.layout import layout, profiled
from sentilog.formats.nesting import with_inner
from sentilog.formats.rows import table_rows
from sentilog.records import Analysis, Filed, Labelled, Review
from sentilog.system.errors import SentilogError
from sentilog.system.terminal import counted, shortened

NO_CHOICES = Choices()


@dataclass(frozen=True)
class Input:
    """`reading` says how the bytes of `stream` were taken; with their digest it identifies the rows."""

    name: str
    rows: Callable[[], Iterator[Row]]
    stream: IO[bytes]
    reading: str
    notes: tuple[str, ...] = ()  # for the user: which columns are read, and what is left out
    stars_column: str | None = None
    xml: semeval.Element | None = None
    filed: Callable[[], list[Filed]] = list
    stored: bool = False  # it holds the results of `classify`

    def reviews(self) -> Iterator[Review]:
        return (row.review for row in self.rows())

    def results(self) -> Iterator[Analysis]:
        self.stream.seek(0)
        yield from results.read(self.stream, self.name)

    def all_rows(self, tell: Callable[[str], object]) -> list[Row]:
        """Tells how they were read, and names the labels that do not fit their texts."""
        rows = list(self.rows())
        lost = [cause for row in rows for cause in row.lost]
        count = [f"{self.name}: left out {counted(len(lost), 'label')}:"] * bool(lost)
        for line in (*self.notes, *count, *lost[:20], *["and more."] * (len(lost) > 20)):
            tell(line)
        return rows

    def digest(self) -> str:
        self.stream.seek(0)
        digest = hashlib.sha256()
        while chunk := self.stream.read(1 << 20):
            digest.update(chunk)
        return digest.hexdigest()


@contextmanager
def open_input(
    path: str, choices: Choices = NO_CHOICES, *, labels: bool = False, stored: bool = False
) -> Iterator[Input]:
    """With `labels`, a table that has a polarity column is read as one aspect a row.

    With `stored`, a file of results is left for `results`, and has no rows.
    """
    name = "standard input" if path == "-" else path
    with ExitStack() as closing:
        stream = opening.seekable(path, closing)
        if stored and results.holds_results(stream):
            yield Input(name, lambda: iter(()), stream, "results", stored=True)
            return
        kind = choices.input_format or _format(path, stream)
        if kind == "xml":
            root = semeval.parse(stream, name)
            yield Input(name, lambda: semeval.read(root, name, labels=labels), stream, kind, xml=root)
            return
        cells, above = _cells(kind, stream, name, closing)
        plan = layout(profiled(cells()), name, choices)
        rows = partial(table_rows, cells, plan, choices, labels=labels)
        yield Input(
            name,
            rows,
            stream,
            f"{kind} {choices}",
            () if kind == "txt" else (*plan.notes, *above),
            next(iter(plan.read.values())).stars,
            filed=lambda: filed(row.review for row in rows(gathered=False)),
        )


def _format(path: str, stream: IO[bytes]) -> str:
    start = opening.peek(stream, 400)
    if start.startswith((*workbooks.MAGIC, b"PAR1")):
        return "parquet" if start.startswith(b"PAR1") else "xlsx"
    named = opening.format_of(path)
    if named and named not in opening.FORMATS:
        raise SentilogError(
            f"{path}: cannot read .{named} files. Save it as one of: {', '.join(opening.FORMATS)}."
        )
    first = re.sub(rb"[^\t\n\r -~]", b"", start).decode().strip().replace("\r", "\n").partition("\n")[0]
    cells = re.split("[,;\t|]", first.replace('"', ""))
    if named and named != "txt":
        return named
    if re.match(r"<(\?xml|Reviews|sentences)", first):
        return "xml"
    if re.match(r'\{\s*("|$)|\[\s*([{"]|$)', first):
        return "json"
    headed = grids.header_row([(1, cells)]) == 0 and (known_names(cells) or len(cells) == 1 or "\t" in first)
    return "csv" if headed else "txt"


def _cells(kind: str, stream: IO[bytes], name: str, closing: ExitStack) -> tuple[Rows, list[str]]:
    """With a note for each line above a header."""
    if kind == "parquet":
        return objects.parquet(stream, name), []
    tables: Mapping[Any, Callable[[], Iterator[grids.Line]]]
    if kind in {"xlsx", "xls", "ods"}:
        tables = workbooks.sheets(stream, name)
    elif kind in {"csv", "tsv"}:
        tables = {None: delimited.lines(opening.decoded(stream, name, closing))}
    else:
        reader = objects.text_lines if kind == "txt" else objects.json_rows
        return reader(opening.decoded(stream, name, closing), name), []

    def rows() -> Iterator[Cells]:
        for title, lines in tables.items():
            yield from chain.from_iterable(map(with_inner, grids.under_header(lines, name, title)))

    return rows, [
        f'{name}:{number}: left out "{shortened(" ".join(map(str, filled(row))), 50)}", above the header.'
        for lines in tables.values()
        for number, row in grids.skipped(lines)
    ]


def read_labels(
    path: str, choices: Choices, tell: Callable[[str], object]
) -> tuple[list[Labelled], list[Filed]]:
    """A file's labelled aspects, and its texts labelled with topics. It must have one kind at least."""
    with open_input(path, choices, labels=True) as source:
        under_topics = source.filed()
        rows = source.all_rows(tell)
        english = [row for row in rows if not (row.review.aspects and screened(row.review).skipped)]
        if len(english) < len(rows):
            tell(f"{source.name}: left out {counted(len(rows) - len(english), 'review')}: not English.")
        return labelled(source.name, english, needed=not under_topics), under_topics

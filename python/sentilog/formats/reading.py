"""Opens a file of reviews, in whichever format it is."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import groupby
from typing import IO

from sentilog.formats import columns, grids, objects, opening, results, semeval
from sentilog.formats.cells import Cells, flattened
from sentilog.formats.columns import Columns, Profile
from sentilog.formats.filed import filed
from sentilog.formats.given import Row
from sentilog.formats.rows import row_of
from sentilog.records import Analysis, Filed, Labelled, Review
from sentilog.system.errors import SentilogError

_ASPECT_COLUMNS = {"target", "term", "aspect", "category", "start", "end", "polarity"}


@dataclass(frozen=True)
class Choices:
    """What the user has said of the file. An empty `title_column` means that there is none."""

    text_column: str | None = None
    title_column: str | None = None
    sheet: str | None = None
    input_format: str | None = None


@dataclass(frozen=True)
class Input:
    """`reading` says how the bytes of `stream` were taken; with their digest it identifies the rows."""

    name: str
    rows: Callable[[], Iterator[Row]]
    stream: IO[bytes]
    reading: str
    columns: Columns | None = None
    xml: semeval.Element | None = None
    filed: Callable[[], list[Filed]] = list
    stored: bool = False  # it holds the results of `classify`

    def reviews(self) -> Iterator[Review]:
        return (row.review for row in self.rows())

    def results(self) -> Iterator[Analysis]:
        self.stream.seek(0)
        yield from results.read(self.stream, self.name)

    def labelled(self, *, needed: bool = True) -> list[Labelled]:
        """Reviews with no label are kept: they show what is no opinion."""
        items = [row.labelled() for row in self.rows()]
        if not any(item.labels for item in items):
            if not needed:
                return []
            raise SentilogError(
                f"{self.name}: no aspect here has a polarity. Give SemEval XML, JSON Lines with `aspects`, "
                "or a table with `text`, `target` and `polarity` columns, or with `text` and `topic`."
            )
        return items

    def digest(self) -> str:
        self.stream.seek(0)
        digest = hashlib.sha256()
        while chunk := self.stream.read(1 << 20):
            digest.update(chunk)
        return digest.hexdigest()

    @property
    def stars_column(self) -> str | None:
        return self.columns.stars if self.columns else None


@contextmanager
def open_input(
    path: str, choices: Choices = Choices(), *, labels: bool = False, stored: bool = False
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
            yield Input(name, lambda: semeval.read(root, name), stream, kind, xml=root)
            return
        cells = _cells(kind, stream, name, choices, closing)
        profiles = _profiles(cells())
        nested = (
            _profiles(map(_flat, cells()))
            if not columns.names_text([n for n, p in profiles.items() if p.texts])
            else {}
        )
        if columns.names_text(list(nested)) or choices.text_column in nested:
            profiles, cells = nested, _mapped(cells, _flat)
        found = (
            columns.find(profiles, name, choices.text_column, choices.title_column)
            if profiles
            else Columns("text")
        )
        ungathered = cells
        if labels and "polarity" in map(str.lower, profiles) and "aspects" not in profiles:
            cells = _gathered(cells, found)
        yield Input(
            name,
            lambda: (row_of(row, found, number) for number, row in enumerate(cells(), 1)),
            stream,
            f"{kind} {choices}",
            None if kind == "txt" else found,
            filed=lambda: filed(row_of(row, found, 0).review for row in ungathered()),
        )


def _format(path: str, stream: IO[bytes]) -> str:
    start = opening.peek(stream, 400)
    for magic, kind in {b"PK\x03\x04": "xlsx", b"PAR1": "parquet"}.items():
        if start.startswith(magic):
            return kind
    named = opening.format_of(path)
    if named in opening.FORMATS:
        return named
    if named:
        raise SentilogError(
            f"{path}: cannot read .{named} files. Save it as one of: {', '.join(opening.FORMATS)}."
        )
    first = re.sub(rb"[^\t\n -~]", b"", start).decode().lstrip().partition("\n")[0]
    if re.match(r"<(\?xml|Reviews|sentences)", first):
        return "xml"
    if re.match(r'\{|\[\s*([{"]|$)', first):
        return "json"
    headings = re.split("[,;\t|]", first.replace('"', ""))
    return (
        "csv"
        if columns.names_text([h for h in headings if " " not in h.strip() or len(headings) > 2])
        and first[-1] not in ".!"
        else "txt"
    )


def _cells(kind: str, stream: IO[bytes], name: str, choices: Choices, closing: ExitStack) -> objects.Rows:
    if kind == "xlsx":
        return grids.workbook(stream, name, choices.sheet)
    if kind == "parquet":
        return objects.parquet(stream, name)
    readers = {"txt": objects.text_lines, "json": objects.json_rows, "jsonl": objects.json_rows}
    return readers.get(kind, grids.delimited)(opening.decoded(stream, name, closing), name)


def _profiles(rows: Iterator[Cells]) -> dict[str, Profile]:
    profiles: dict[str, Profile] = defaultdict(Profile)
    for row in rows:
        for name, value in () if row.error and len(row.values) < 2 else row.values.items():
            profiles[name].add(value)
    return dict(profiles)


def _flat(cells: Cells) -> Cells:
    return replace(cells, values=dict(flattened(cells.values)))


def _mapped(rows: objects.Rows, change: Callable[[Cells], Cells]) -> objects.Rows:
    return lambda: map(change, rows())


def _gathered(rows: objects.Rows, found: Columns) -> objects.Rows:
    """Neighbouring rows with the same text become one review with several aspects."""

    def reviews() -> Iterator[Cells]:
        for _, same in groupby(rows(), lambda row: (row.values.get(found.text), row.error)):
            group = list(same)
            aspects = [{n: v for n, v in row.values.items() if n.lower() in _ASPECT_COLUMNS} for row in group]
            yield replace(group[0], values={**group[0].values, "aspects": aspects})

    return reviews


def read_labels(path: str, choices: Choices) -> tuple[list[Labelled], list[Filed]]:
    """A file's labelled aspects, and its texts labelled with topics. It must have one kind at least."""
    with open_input(path, choices, labels=True) as source:
        under_topics = source.filed()
        return source.labelled(needed=not under_topics), under_topics

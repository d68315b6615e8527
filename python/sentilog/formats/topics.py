"""The topics table: CSV, xlsx or a DataFrame, with a row for each topic."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from sentilog.formats import delimited, grids, opening, tables, workbooks, writing
from sentilog.formats.cells import Cells, blank, frame_rows
from sentilog.records import Topic
from sentilog.system.errors import SentilogError

if TYPE_CHECKING:
    import pandas

Table: TypeAlias = "str | os.PathLike[str] | pandas.DataFrame"
KINDS = ("csv", "tsv", "xlsx")
MOST_TOPICS = 2000
HEADINGS = {"topic", "parent", "description", "keyword", "example"}  # each also in the plural


def name_of(table: Table) -> str:
    return os.fspath(table) if isinstance(table, str | os.PathLike) else "topics"


def read(table: Table) -> dict[int, Topic]:
    """By the number of its row, in which the heading counts."""
    name, found = name_of(table), dict[int, Topic]()
    for row in _rows(table, name):
        if row.error:
            raise SentilogError(row.error)
        cells = {heading: _text(cell) for n, cell in row.values.items() if (heading := _heading(n))}
        if cells.get("topic"):
            found[int(row.place.rpartition(":")[2])] = _topic(cells)
        elif any(cells.values()):
            raise SentilogError(f"{row.place}: this row has no name under `topic`.")
        if len(found) > MOST_TOPICS:
            raise SentilogError(f"{row.place}: more than the limit of {MOST_TOPICS:,} topics.")
    if not found:
        raise SentilogError(
            f"{name}:1: there is no topic here. The table needs the heading `topic`, with a name a row."
        )
    return _checked(found, name)


def _heading(cell: Any) -> str | None:
    word = str(cell).strip().lower().removesuffix("s")
    return word if word in HEADINGS else None


def _rows(table: Table, name: str) -> Iterator[Cells]:
    if not isinstance(table, str | os.PathLike):
        yield from (Cells(f"{name}:{number}", row) for number, row in enumerate(frame_rows(table), 2))
        return
    with ExitStack() as closing:
        stream = opening.seekable(name, closing)
        kind = "xlsx" if opening.peek(stream, 4) in workbooks.MAGIC else opening.format_of(name)
        if kind not in {*KINDS, "txt", ""}:
            raise SentilogError(f"{name}: a table of topics is one of: .{', .'.join(KINDS)}.")
        excel = kind == "xlsx"
        for lines in (
            workbooks.sheets(stream, name).values()
            if excel
            else delimited.readings(opening.decoded(stream, name, closing))
        ):
            top = enumerate(islice(lines(), grids.TOP))
            if (
                header := next((i for i, (_, row) in top if "topic" in map(_heading, row)), None)
            ) is not None:
                yield from grids.under_header(lines, name, "" if excel else None, header)
                return


def _text(cell: Any) -> str:
    return "" if blank(cell) else tables.unguarded(str(cell).strip())


def _topic(cells: Mapping[str, str]) -> Topic:
    def parts(heading: str, separators: str) -> tuple[str, ...]:
        return tuple(
            filter(None, (" ".join(part.split()) for part in re.split(separators, cells.get(heading, ""))))
        )

    name, parent, description = (
        " ".join(cells.get(h, "").split()) for h in ("topic", "parent", "description")
    )
    return Topic(name, parent or None, description, parts("keyword", "[;,\n]"), parts("example", "[;\n]"))


def _checked(found: dict[int, Topic], name: str) -> dict[int, Topic]:
    """A parent has a row of its own, unless every row has a parent: then the parents are plain headings."""
    rows: dict[str, int] = {}
    for number, topic in found.items():
        if (first := rows.setdefault(topic.name.casefold(), number)) != number:
            raise SentilogError(f'{name}:{number}: "{topic.name}" is already the name in row {first}.')
    headings = len(found) > 1 and all(
        one.parent and one.parent.casefold() not in rows for one in found.values()
    )
    for number, topic in found.items():
        above, parent = {topic.name.casefold()}, topic.parent
        if parent and parent.casefold() not in rows and not headings:
            raise SentilogError(
                f'{name}:{number}: the parent "{parent}" has no row. Add one, or mend the name.'
            )
        while parent and parent.casefold() in rows:
            if parent.casefold() in above:
                raise SentilogError(f'{name}:{number}: the parents of "{topic.name}" go round in a circle.')
            above.add(parent.casefold())
            parent = found[rows[parent.casefold()]].parent
    return found


def check_kind(path: Path) -> str:
    if (kind := opening.format_of(path.name)) not in KINDS or path.suffix == ".gz":
        raise SentilogError(f"{path}: name the table with one of: .{', .'.join(KINDS)}.")
    return kind


def write(path: Path, topics: Iterable[tuple[Topic, Mapping[str, Any]]]) -> None:
    """With each topic come the cells that are only for the reader's eye."""
    rows = [
        {"topic": topic.name, "parent": topic.parent, **extra, "description": topic.description}
        | {"keywords": "; ".join(topic.keywords), "examples": "; ".join(topic.examples)}
        for topic, extra in topics
    ]
    kind = check_kind(path)
    with writing.replacing(path) as stream:
        if kind == "xlsx":
            tables.write_xlsx(lambda: iter(rows), stream, "topics")
        else:
            tables.write_delimited(lambda: iter(rows), stream, "\t" if kind == "tsv" else ",")

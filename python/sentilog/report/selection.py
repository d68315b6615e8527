"""Reads the results, and decides which reviews the report covers."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from sys import intern
from typing import IO, Any, NamedTuple

from sentilog.formats import columns, results
from sentilog.formats.cells import blank
from sentilog.records import ELLIPSIS, Analysis, Evidence, Verdict
from sentilog.report import dates
from sentilog.report.masking import as_masked, masked
from sentilog.system.errors import SentilogError

SHORT = 8  # words; different people honestly write the same short review
WHOLE = ("overall",)


@dataclass(frozen=True)
class Scope:
    by: str | None = None
    since: date | None = None
    until: date | None = None
    date_column: str | None = None
    date_order: str | None = None


class Mention(NamedTuple):
    """`number` is the aspect's place in its review. The lower `rank`, the better it reads as a quote."""

    path: tuple[str, ...]
    polarity: str
    words: tuple[str, ...]
    number: int
    rank: int


@dataclass
class Entry:
    """What counting needs of a review. Its text stays in the file, at `offset`."""

    offset: int
    polarity: str | None
    mentions: list[Mention]
    left_out: str | None
    cells: dict[str, Any]
    group: str = ""
    day: date | None = None


@dataclass
class Selection:
    total: int = 0
    covered: list[Entry] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    by: str | None = None


def select(stream: IO[bytes], name: str, scope: Scope) -> Selection:
    entries, names, seen = [], dict[str, None](), set()
    wanted = {str(column).strip().lower() for column in (scope.by, scope.date_column)}
    for offset, analysis in results.read(stream, name):
        names |= dict.fromkeys(analysis.meta)
        cells = {n: v for n, v in analysis.meta.items() if n.lower() in wanted or columns.tells_time(n)}
        key = _identity(analysis, [v for n, v in cells.items() if n.lower() == str(scope.by).lower()])
        entries.append(_entry(offset, analysis, cells, repeated=key in seen))
        seen.add(key)

    selection = Selection(len(entries), by=scope.by and columns.chosen(scope.by, names, name))
    if selection.by and columns.names_people(selection.by):
        raise SentilogError(f'{name}: "{selection.by}" names the writers, and a report never shows them.')
    _date(entries, list(names), name, scope)
    spellings: dict[str, str] = {}
    for entry in entries:
        if (scope.since or scope.until) and not (
            entry.day and (scope.since or date.min) <= entry.day <= (scope.until or date.max)
        ):
            entry.left_out = "outside the dates asked for" if entry.day else "with no date that could be read"
        if entry.left_out:
            selection.left_out[entry.left_out] += 1
        else:
            cell = entry.cells.get(selection.by or "")
            group = "(blank)" if blank(cell) else " ".join(str(cell).split())
            entry.group = spellings.setdefault(group.lower(), group)
            selection.covered.append(entry)
    return selection


def _identity(analysis: Analysis, group: list[Any]) -> bytes:
    """A short text is a repeat only with the same id, or the same writer and other cells."""
    words = analysis.text.lower().split()
    cells = {n: v for n, v in analysis.meta.items() if columns.describes_review(n)}
    signed = any(columns.names_people(n) and not blank(v) for n, v in cells.items())
    rest = group if len(words) >= SHORT else cells if signed else [analysis.id, cells]
    return hashlib.blake2b(json.dumps([words, rest]).encode(), digest_size=12).digest()


def _entry(offset: int, analysis: Analysis, cells: dict[str, Any], *, repeated: bool) -> Entry:
    text = masked(analysis.text)
    mentions = [
        Mention(
            _path(aspect, text),
            intern(aspect.polarity),
            tuple(
                intern(_opinion(e, analysis.text, text))
                for e in aspect.evidence
                if e.polarity == aspect.polarity
            ),
            number,
            2 * (aspect.decided_by != "rules")
            + 3 * (not aspect.target)
            + (not 25 < aspect.sentence[1] - aspect.sentence[0] < 180),
        )
        for number, aspect in enumerate(analysis.aspects)
        if aspect.polarity
    ]
    reason = "that failed" if analysis.error else analysis.skipped
    reason = reason or ("repeated" if repeated else None if mentions else "with no aspect")
    return Entry(offset, analysis.polarity, mentions, reason, cells)


def _path(aspect: Verdict, text: str) -> tuple[str, ...]:
    if aspect.path:
        return tuple(intern(concept.replace("_", " ")) for concept in aspect.path)
    return (" ".join(text[aspect.start : aspect.end].lower().split()),) if aspect.target else WHOLE


def _opinion(evidence: Evidence, original: str, shown: str) -> str:
    parts = (as_masked(part, original, shown) for part in evidence.wording.split(ELLIPSIS))
    return " ".join(ELLIPSIS.join(parts).lower().split())


def _date(entries: list[Entry], names: list[str], place: str, scope: Scope) -> None:
    column = (
        columns.with_role("date", names)
        if scope.date_column is None
        else scope.date_column and columns.chosen(scope.date_column, names, place)
    )
    if not column:
        if scope.since or scope.until:
            raise SentilogError(f"{place}: no column holds dates. Name one with --date-column.")
        return
    scraped = next((name for name in names if columns.words(name) & columns.SCRAPED), "")
    cells = [[entry.cells.get(name) for entry in entries] for name in (column, scraped)]
    for entry, day in zip(
        entries, dates.read_dates(cells[0], cells[1], column, scope.date_order), strict=True
    ):
        entry.day = day

"""Decides which reviews a report covers, and finds their dates, ratings and groups."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from sentilog.formats import headings, stars
from sentilog.formats.cells import blank
from sentilog.formats.masking import masked
from sentilog.records import Analysis, Review
from sentilog.report import dates, privacy
from sentilog.report.entries import Entry, entry
from sentilog.system.errors import SentilogError

SHORT = 8  # words; different people honestly write the same short review
OUTSIDE = "outside the dates asked for"
SOURCE = "file"  # the split by input


@dataclass(frozen=True)
class Scope:
    by: str | None = None
    since: date | None = None
    until: date | None = None
    date_column: str | None = None
    date_order: str | None = None
    stars_column: str | None = None

    def with_roles(self, roles: Mapping[str, str]) -> "Scope":
        """The columns that `classify` was told of hold, unless the report is told of others."""
        unset = {
            f"{role}_column": name for role, name in roles.items() if vars(self)[f"{role}_column"] is None
        }
        return replace(self, **unset) if unset else self  # type: ignore[arg-type]

    def wants(self, column: str) -> bool:
        named = (self.by, self.date_column, self.stars_column)
        asked = column.lower() in {name.strip().lower() for name in named if name}
        return asked or headings.tells_time(column) or bool(headings.with_role("stars", [column]))


@dataclass
class Selection:
    """`splits` names each of an entry's groups. `unread_dates` counts cells that gave no likely date."""

    total: int = 0
    covered: list[Entry] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    splits: list[str] = field(default_factory=list)
    unread_dates: int = 0
    scales: set[stars.Scale] = field(default_factory=set)


def check(inputs: Mapping[str, Iterable[Review]], scope: Scope) -> None:
    """Refuses a wrong column before the reviews are classified, and not minutes later."""
    select({name: map(_unjudged, reviews) for name, reviews in inputs.items()}, scope)


def _unjudged(review: Review) -> Analysis:
    return Analysis(review.id, "", "", meta=review.meta)


def select(inputs: Mapping[str, Iterable[Analysis]], scope: Scope) -> Selection:
    selection = Selection(splits=[SOURCE] * (len(inputs) > 1))
    for name, analyses in inputs.items():
        _add(selection, name, analyses, scope, [name] * (len(inputs) > 1))
    if len(selection.scales) > 1:
        raise SentilogError(
            'the inputs are rated on different scales. Leave the ratings out with --stars-column "".'
        )
    if selection.left_out[OUTSIDE] and not selection.covered:
        raise SentilogError("no review falls within --since and --until.")
    selection.covered.sort(key=lambda one: one.day or date.min, reverse=True)
    spellings: dict[str, str] = {}
    for one in selection.covered if scope.by else ():
        one.groups[-1] = spellings.setdefault(one.groups[-1].casefold(), one.groups[-1])
    return selection


def _add(
    selection: Selection, name: str, analyses: Iterable[Analysis], scope: Scope, source: list[str]
) -> None:
    entries, rows, people, names, seen = [], [], [], dict[str, None](), set()
    for analysis in analyses:
        selection.total += 1
        scope = scope.with_roles(analysis.roles)
        names |= dict.fromkeys(analysis.meta)
        cells = {column: cell for column, cell in analysis.meta.items() if scope.wants(column)}
        key = _identity(analysis, [v for n, v in cells.items() if n.lower() == str(scope.by).lower()])
        if reason := "that failed" if analysis.error else analysis.skipped or "repeated" * (key in seen):
            selection.left_out[reason] += 1
        else:
            seen.add(key)
            entries.append(entry(analysis))
            rows.append(cells)
            people.append(privacy.writers(analysis.meta) if scope.by else [])
    if not rows:
        return
    if {"decided_by", "polarity", "quote"} <= names.keys():
        raise SentilogError(
            f"{name} is a table from `classify`, with a row for each aspect. Give the reviews or the .jsonl "
            "results. To use your corrections, `train` on the table and add --model."
        )
    table = _Table(name, list(names), rows)
    groups = _groups(selection, table, scope.by, people) if scope.by else [[]] * len(rows)
    days, ratings = _days(selection, table, scope), _ratings(selection, table, scope.stars_column)
    for one, group, day, rating in zip(entries, groups, days, ratings, strict=True):
        one.groups, one.day, one.rating = source + group, day, rating
        if not (scope.since or scope.until) or (day and (scope.since or day) <= day <= (scope.until or day)):
            selection.covered.append(one)
        else:
            selection.left_out[OUTSIDE if day else "with no date that could be read"] += 1


def _identity(analysis: Analysis, group: list[Any]) -> bytes:
    """A short text is a repeat only with the same id, or the same writer and other cells."""
    words = analysis.text.lower().split()
    rest: object = group
    if len(words) < SHORT:
        cells = {n: v for n, v in analysis.meta.items() if headings.describes_review(n)}
        signed = any(headings.names_people(n) and not blank(v) for n, v in cells.items())
        rest = cells if signed else [analysis.id, cells]
    return hashlib.blake2b(json.dumps([words, rest]).encode(), digest_size=12).digest()


@dataclass(frozen=True)
class _Table:
    name: str
    names: list[str]
    rows: Sequence[Mapping[str, Any]]

    def chosen(self, column: str) -> str:
        return headings.chosen(column, self.names, self.name)

    def cells(self, column: str) -> list[Any]:
        return [row.get(column) for row in self.rows]


def _groups(selection: Selection, table: _Table, by: str, people: Sequence[Sequence[str]]) -> list[list[str]]:
    column = table.chosen(by)
    if objection := privacy.objection(column, table.cells(column), people):
        raise SentilogError(f'{table.name}: "{column}" {objection}, and a report never shows that.')
    if column.lower() not in map(str.lower, selection.splits[SOURCE in selection.splits :]):
        selection.splits.append(column)
    return [
        ["(blank)" if blank(cell) else masked(" ".join(str(cell).split()))] for cell in table.cells(column)
    ]


def _days(selection: Selection, table: _Table, scope: Scope) -> list[date | None]:
    """From the first column that is named like a date and does hold the dates of reviews."""
    scraped = table.cells(next((n for n in table.names if headings.words(n) & headings.SCRAPED), ""))
    asked = [table.chosen(scope.date_column)] if scope.date_column else []
    for column in asked if scope.date_column is not None else headings.all_with_role("date", table.names):
        cells = table.cells(column)
        days = (
            [] if headings.tells_birth(column) else dates.read_dates(cells, scraped, column, scope.date_order)
        )
        if any(days) and not privacy.births(days):
            latest = date.today() + timedelta(366)
            days = [day if day and privacy.FIRST_REVIEWS <= day <= latest else None for day in days]
            selection.unread_dates += sum(
                not (day or blank(cell)) for day, cell in zip(days, cells, strict=True)
            )
            return days
        if asked:
            kind = "dates of birth, and a report never shows those" if any(days) or not days else "no dates"
            raise SentilogError(f'{table.name}: "{column}" holds {kind}.')
    if scope.since or scope.until:
        raise SentilogError(f"{table.name}: no column holds dates. Name one with --date-column.")
    return [None] * len(table.rows)


def _ratings(selection: Selection, table: _Table, asked: str | None) -> list[float | None]:
    candidates = headings.all_with_role("stars", table.names) if asked is None else [asked] * bool(asked)
    for column in map(table.chosen, candidates):
        scale, ratings = stars.ratings(table.cells(column), column)
        if scale:
            selection.scales.add(scale)
            return ratings
        if asked:
            raise SentilogError(f'{table.name}: "{column}" holds no ratings.')
    return [None] * len(table.rows)

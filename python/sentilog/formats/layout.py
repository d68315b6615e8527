"""Tells which of a file's tables hold the reviews. A table is a sheet, or a list of objects."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from sentilog.formats import columns, headings
from sentilog.formats.cells import Cells, flattened
from sentilog.formats.columns import Candidates, Choices, Columns, Profiles
from sentilog.formats.headings import words
from sentilog.formats.profiles import Profile
from sentilog.system.errors import SentilogError

Tables = Mapping[str, Profiles]
_REPLIES = {"comments", "replies", "reply", "responses", "answers"}


@dataclass(frozen=True)
class Layout:
    """`read` has the columns of each table that is read, and `notes` tells the user what is and is not."""

    read: Mapping[str, Columns]
    notes: tuple[str, ...] = ()


def profiled(rows: Iterable[Cells]) -> Tables:
    tables: dict[str, dict[str, Profile]] = defaultdict(lambda: defaultdict(Profile))
    for row in rows:
        for name, value in () if row.error and (tables or len(row.values) < 2) else flattened(row.values):
            if not name.startswith(tuple(f"{inner}." for inner in row.lists)):
                tables[row.table][name].add(None if name in row.lists else value)
        for name in row.lists:
            tables[row.table][name].holds_table = True
    return {name: dict(profiles) for name, profiles in tables.items()}


def layout(tables: Tables, place: str, choices: Choices) -> Layout:
    if not tables:
        return Layout({"": Columns(("text",))})
    wanted = [_sheet(name, tables, place) for name in choices.sheet]
    open_to = {name: profiles for name, profiles in tables.items() if name in wanted or not wanted}
    texts = (
        _asked(open_to, place, choices.text_column)
        if choices.text_column
        else _found(open_to, place, all_wanted=bool(wanted))
    )

    def at(table: str) -> str:
        return f'{place}, "{table}"' if table and len(tables) > 1 else place

    read = {name: columns.completed(some, tables[name], at(name), choices) for name, some in texts.items()}
    notes = [line for name, found in read.items() for line in found.lines(at(name))]
    return Layout(read, (*notes, *_unread(tables, read, place)))


def _sheet(name: str, tables: Tables, place: str) -> str:
    for table in tables:
        if table.lower() == name.strip().lower():
            return table
    raise SentilogError(
        f'{place}: no sheet or list "{name}" holds anything. Choose from {headings.listed(tables)}.'
    )


def _within(inner: str, outer: str, tables: Tables) -> bool:
    paths = (f"{outer}.{name}" if outer else name for name, one in tables[outer].items() if one.holds_table)
    return any(f"{inner}.".startswith(f"{path}.") for path in paths)


def _asked(tables: Tables, place: str, names: Iterable[str]) -> dict[str, list[str]]:
    """A name may have its table's before it, as in `comments.message`. Otherwise the outermost has it."""
    texts: dict[str, list[str]] = defaultdict(list)
    for name in names:
        having = {
            table: column
            for table, profiles in tables.items()
            for column in sorted(profiles, key=lambda column: column == name)
            if name.strip().lower() in {column.lower(), f"{table}.{column}".lower()}
        }
        if not having:
            raise headings.missing(name, dict.fromkeys(c for one in tables.values() for c in one), place)
        for table, column in having.items():
            profile = tables[table][column]
            if profile.holds_table or profile.code * 2 > profile.cells:
                raise _holds_code(place, column)
            if column not in texts[table] and not any(_within(table, other, tables) for other in having):
                texts[table].append(column)
    return {table: some for table, some in texts.items() if some}


def _holds_code(place: str, column: str) -> SentilogError:
    return SentilogError(
        f'{place}: "{column}" holds records, not text. Name a field of them, or save them as JSON.'
    )


def _found(tables: Tables, place: str, *, all_wanted: bool) -> dict[str, list[str]]:
    found = {name: one for name, profiles in tables.items() if (one := columns.candidates(profiles)).all}
    if not all_wanted:
        found = _weightiest(found, tables)
    if not found or all_wanted:
        found |= _last_resorts({name: one for name, one in tables.items() if name not in found}, all_wanted)
    if not found or any(one.doubtful for one in found.values()) or not (all_wanted or _alike(found, tables)):
        raise _undecided(found, tables, place)
    for name, one in found.items():
        coded = [c for c, profile in tables[name].items() if profile.code and "reviews" in words(c)]
        if coded and not _named(one.sure, tables[name]):
            raise _holds_code(place, coded[0])
    return {name: one.sure for name, one in found.items()}


def _last_resorts(tables: Tables, all_wanted: bool) -> dict[str, Candidates]:
    resorts = {name: some for name, profiles in tables.items() if (some := columns.last_resort(profiles))}
    alone = all_wanted or len(resorts) == 1
    return {
        n: Candidates(some, []) if alone and len(some) == 1 else Candidates([], some)
        for n, some in resorts.items()
    }


def _alike(found: Mapping[str, Candidates], tables: Tables) -> bool:
    """Several tables are read together only if each names its reviews, and none lies in another."""
    nested = any(_within(one, other, tables) for one in found for other in found)
    return len(found) == 1 or (not nested and all(_named(one.sure, tables[n]) for n, one in found.items()))


def _undecided(found: Mapping[str, Candidates], tables: Tables, place: str) -> SentilogError:
    offered = {name: one.all for name, one in found.items()} or {n: list(one) for n, one in tables.items()}
    offers = [
        (columns.text_options([f"{name}.{c}" if name and len(offered) > 1 else c]), tables[name][c].sample)
        for name, some in offered.items()
        for c in some
    ]
    return columns.refusal(place, "cannot tell which column holds the reviews. Choose one or more:", offers)


def _named(texts: list[str], profiles: Profiles) -> bool:
    return any(columns.standing(name, profiles[name]) == columns.JUDGED for name in texts)


def _weightiest(found: dict[str, Candidates], tables: Tables) -> dict[str, Candidates]:
    """Without a review's replies, a place's description, or a sheet of notes beside one of reviews."""

    def strong(name: str) -> bool:
        texts = found[name].all
        return _named(texts, tables[name]) or any(tables[name][column].feedback for column in texts)

    def describes(name: str) -> bool:
        return all(words(c) & {"description", "descriptions", "about"} for c in found[name].all)

    def gives_way(name: str, other: str) -> bool:
        if _within(name, other, tables) and words(name) & _REPLIES and strong(other) and not describes(other):
            return True
        if _within(other, name, tables) and describes(name):
            return strong(other) or "reviews" in words(other)
        return strong(other) and not strong(name)

    return {
        name: pair for name, pair in found.items() if not any(gives_way(name, o) for o in found if o != name)
    }


def _unread(tables: Tables, read: Mapping[str, Columns], place: str) -> Iterator[str]:
    for name, profiles in tables.items():
        if name in read:
            continue
        prose = [column for column, one in profiles.items() if columns.standing(column, one)]
        if prose and name:
            cure = f"Read it with --sheet {shlex.quote(name)}"
            yield f'{place}: left out "{name}": the reviews are elsewhere. {cure}.'
        elif prose:
            yield f"{place}: left out {headings.listed(prose)}: the reviews are in a list beside it."
        elif name and not any(_within(name, o, tables) or _within(o, name, tables) for o in tables):
            yield f'{place}: left out "{name}": it holds no prose. Read it with --sheet {shlex.quote(name)}.'

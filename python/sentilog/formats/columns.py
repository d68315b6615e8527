"""Tells which column is which, from the headings and what stands under them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from sentilog.formats.cells import blank
from sentilog.system.errors import SentilogError


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


TEXT = _set("text texts body content comment comments review reviews caption feedback verbatim sentence")
ALSO_TEXT = _set("message description snippet opinion remarks notes answer")
TITLE = _set("title heading headline header summary subject head")
STARS = _set("stars star rating ratings score overall rate grade nps recommend")
DATE = _set("date time timestamp datetime created published posted submitted at day")
IDENTIFIER = _set("id nr no number uuid uid key")
PEOPLE = _set("user username author reviewer customer guest name profile email phone nickname")
PEOPLE |= _set("client respondent patient writer member passenger surname mobile telephone mail by names")
PEOPLE |= _set("consumer contact employee student fullname firstname lastname forename displayname")
OTHERS = _set("response reply replied developer owner product business place restaurant hotel app item job")
TECHNICAL = _set("url link count num n total length lang language version type source likes votes helpful")
SCRAPED = _set("retrieval retrieved scraped scrape crawled fetched collected downloaded exported")


@lru_cache(maxsize=4096)
def words(name: str) -> frozenset[str]:
    return frozenset(word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name))


@lru_cache(maxsize=4096)
def _role(name: str) -> str | None:
    found = words(name)
    if found & (TECHNICAL | SCRAPED | _set("response reply replied developer owner name username")):
        return None
    if found & IDENTIFIER:
        return "id" if found <= IDENTIFIER | _set("review feedback comment") else None
    if found & TITLE:
        return None if found & (OTHERS | PEOPLE) else "title"
    if found & STARS:
        return None if found & _set("average avg mean") else "stars"
    if found & DATE and not found & _set("text comment comments feedback"):
        return None if tells_birth(name) else "date"
    if found & TEXT or name.strip().lower() in {"reviewtext", "reviewbody"}:
        return "text"
    return "maybe text" if found & ALSO_TEXT and not found & OTHERS else None


def known_names(row: Sequence[Any]) -> int:
    """How many of the cells read as a heading that sentilog knows."""
    return len({_role(cell) for cell in row if isinstance(cell, str) and len(words(cell)) < 4} - {None})


def names_text(row: Sequence[Any]) -> bool:
    return any(isinstance(cell, str) and len(cell) < 40 and _role(cell) == "text" for cell in row)


def tells_time(name: str) -> bool:
    return bool(words(name) & (DATE | SCRAPED))


def tells_birth(name: str) -> bool:
    return bool(words(name) & _set("birth birthday birthdate born dob"))


def names_nps(name: str) -> bool:
    return bool(words(name) & _set("nps promoter"))


def asks_to_recommend(name: str) -> bool:
    return names_nps(name) or "recommend" in words(name)


def names_people(name: str) -> bool:
    """ "user" and "reviewer name" do; "branch name" and "customer type" do not."""
    found = words(name)
    return bool(found & PEOPLE) and found <= PEOPLE | IDENTIFIER | _set(
        "review first last full display url link of the your e posted written submitted address title"
    )


def describes_review(name: str) -> bool:
    """Not a row number or a scrape time, which differ between two copies of one review."""
    return not (words(name) & SCRAPED or words(name) <= _set("column unnamed index row"))


def listed(names: Iterable[str]) -> str:
    quoted = [f'"{name}"' for name in names]
    return " or ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


@dataclass
class Profile:
    """What a column holds."""

    cells: int = 0
    texts: int = 0
    words: int = 0
    distinct: set[int] = field(default_factory=set)

    def add(self, value: Any) -> None:
        if blank(value):
            return
        self.cells += 1
        if isinstance(value, str) and not value.startswith(("http", "{")):
            found = len(re.findall(r"[^\W\d_]{2,}(?:\W|$)|[^\x00-\u2fff]", value[:300]))
            self.texts += found > 0
            self.words += found
            if len(self.distinct) < 1000:
                self.distinct.add(hash(value))

    @property
    def textual(self) -> bool:
        return self.texts * 2 >= self.cells

    @property
    def varied(self) -> bool:
        """A few values over and over are the names of things, not what someone wrote."""
        return self.cells < 10 or len(self.distinct) * 5 > min(self.cells, 1000)

    @property
    def prose(self) -> bool:
        return self.cells > 0 and self.words >= 3 * self.cells


@dataclass(frozen=True)
class Columns:
    text: str
    title: str | None = None
    id: str | None = None
    stars: str | None = None
    date: str | None = None

    def __str__(self) -> str:
        return ", ".join(f'{role} "{name}"' for role, name in vars(self).items() if name)


def chosen(name: str, names: Iterable[str], place: str) -> str:
    """The column that the user named, in any letter case."""
    known = list(names)
    for column in sorted(known, key=lambda column: column != name):
        if column.lower() == name.strip().lower():
            return column
    raise SentilogError(f'{place}: there is no column "{name}". Choose from {listed(known)}.')


def with_role(role: str, names: Iterable[str]) -> str | None:
    return next(iter(all_with_role(role, names)), None)


def all_with_role(role: str, names: Iterable[str]) -> list[str]:
    """The plainest names first: "rating" before "food rating", and "date" before "time"."""

    def extras(name: str) -> tuple[int, bool, bool]:
        spare = words(name) - STARS - DATE - TITLE - IDENTIFIER - {"review"}
        return len(spare), "unix" in name.lower(), words(name) == {"time"}

    return sorted((name for name in names if _role(name) == role), key=extras)


def find(profiles: dict[str, Profile], place: str, text: str | None, title: str | None) -> Columns:
    text = chosen(text, profiles, place) if text else _text_column(profiles, place)
    others = [name for name in profiles if name != text]
    if title is None:
        title = with_role("title", (n for n in others if profiles[n].textual and profiles[n].varied))
    elif title:
        title = chosen(title, others, place)
    return Columns(text, title or None, *(with_role(role, others) for role in ("id", "stars", "date")))


def _text_column(profiles: dict[str, Profile], place: str) -> str:
    textual = [name for name, profile in profiles.items() if profile.textual]
    named = [name for name in textual if _role(name) == "text"]
    prose = [
        name
        for name in textual
        if profiles[name].prose
        and profiles[name].varied
        and (
            _role(name) == "maybe text"
            or not (_role(name) or words(name) & (OTHERS | PEOPLE) - {"response", "customer", "guest"})
        )
    ]
    for candidates in (
        [name for name in named if profiles[name].prose],
        [name for name in named if profiles[name].cells],
        named,
        prose,
        [name for name in textual if _role(name) in {"title", "maybe text"}],
        textual if len(textual) == 1 else [],
    ):
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            break
    raise SentilogError(
        f"{place}: cannot tell which column holds the reviews: {listed(candidates or profiles)}. "
        "Choose with --text-column."
    )

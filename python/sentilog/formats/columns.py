"""Tells which columns hold the reviews, from their headings and from what stands under them.

Each column of prose is judged, or is left out for a reason that the user is told, or stops the run.
"""

import shlex
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sentilog.formats import headings
from sentilog.formats.headings import chosen, role, with_role, words
from sentilog.formats.profiles import Profile
from sentilog.system.errors import SentilogError
from sentilog.system.terminal import shortened

Profiles = Mapping[str, Profile]
JUDGED, LIKELY, DOUBTFUL = "judged", "likely", "doubtful"
_BESIDE_REVIEWS = {"description", "response"}  # the product's, and the business's
FEW = "few of its cells are prose"
FIXED = "it holds a few fixed choices"


@dataclass(frozen=True)
class Choices:
    """What the user has said of the file. An empty name of a column means that there is none."""

    text_column: tuple[str, ...] = ()
    title_column: str | None = None
    stars_column: str | None = None
    date_column: str | None = None
    sheet: tuple[str, ...] = ()
    input_format: str | None = None


@dataclass(frozen=True)
class Columns:
    """`question` has each row's question, in a survey that is saved with a row for each answer."""

    texts: tuple[str, ...]
    title: str | None = None
    id: str | None = None
    stars: str | None = None
    date: str | None = None
    question: str | None = None
    left_out: Mapping[str, str] = field(default_factory=dict)

    @property
    def roles(self) -> list[tuple[str, str]]:
        others = [(role, name) for role, name in vars(self).items() if isinstance(name, str)]
        return [*(("text", name) for name in self.texts), *others]

    def lines(self, place: str) -> Iterator[str]:
        yield f"{place}: " + ", ".join(f'{role} "{name}"' for role, name in self.roles)
        yield from (f'{place}: left out "{name}": {reason}.' for name, reason in self.left_out.items())


def standing(name: str, profile: Profile) -> str | None:
    """JUDGED, LIKELY, DOUBTFUL, the reason to leave it out, or None where it is no prose."""
    named, asked, found = role(name), headings.asks(name), words(name)
    invites = bool(found & (headings.TEXT - {"review"} | headings.ANSWER)) and (asked or named == "text")
    worded = invites or asked or (named in {"text", "maybe text"} and headings.plain_text(name))
    if profile.asking:
        return "it holds the questions"
    if not (profile.prose or (profile.texts and profile.textual and worded)):
        return FEW if profile.said and named in {None, "text", "maybe text"} else None
    if headings.speaks_for_business(name) or profile.from_business:
        return "the business wrote it"
    if named in {"title", "label", "id"} or (named == "date" and not profile.feedback):
        return None
    if profile.fixed and not found & headings.OPEN:
        return FIXED
    if asked and headings.asks_for_fact(name) and ("about" in found or not profile.feedback):
        return "it asks for a fact"
    if named == "text" or asked or (named == "stars" and found & (headings.TEXT | headings.ANSWER)):
        return LIKELY if headings.names_version(name) else JUDGED
    if named == "maybe text":
        return LIKELY
    if found & headings.THINGS and found & (headings.ALSO_TEXT | headings.TITLE | {"name", "about"}):
        return "it describes the thing reviewed"
    return DOUBTFUL


class Candidates(NamedTuple):
    """The columns that plainly hold reviews, and those that may hold some too."""

    sure: list[str]
    doubtful: list[str]

    @property
    def all(self) -> list[str]:
        return self.sure + self.doubtful


def candidates(profiles: Profiles) -> Candidates:
    standings = {name: standing(name, profile) for name, profile in profiles.items()}
    judged, likely, doubtful = (
        [name for name in profiles if standings[name] == wanted] for wanted in (JUDGED, LIKELY, DOUBTFUL)
    )
    if {"text", "polarity", "quote"} <= profiles.keys():  # a table from `classify`
        return Candidates(["text"], [])
    voiced = [name for name in likely + doubtful if profiles[name].feedback]
    if judged:
        reviews = any(words(name) & {"review", "reviews"} for name in judged)
        rivals = (name for name in voiced if not (_copy(name) or (reviews and words(name) & _BESIDE_REVIEWS)))
        return Candidates(judged, [name for name in rivals if not profiles[name].repeats(5)])
    options = voiced or [name for name in likely if profiles[name].prose] or likely + doubtful
    return Candidates(options, []) if len(options) == 1 else Candidates([], options)


def _copy(name: str) -> bool:
    return headings.names_version(name) or "snippet" in words(name)


def last_resort(profiles: Profiles) -> list[str]:
    """Where none is prose: one that is named as text, the titles, or any whose words are no labels."""
    free = {
        name: one
        for name, one in profiles.items()
        if one.textual and standing(name, one) in {None, FIXED, FEW}
    }
    worded = [name for name, one in free.items() if one.texts and role(name) not in {"date", "id"}]
    for options in (
        [name for name in worded if role(name) == "text" or headings.asks(name)],
        [name for name in free if role(name) == "text"],
        [name for name in free if role(name) in {"title", "maybe text"}],
        [name for name in worded if len(profiles) == 1 or free[name].said or not free[name].repeats(2)],
    ):
        if options:
            return options
    return []


def refusal(place: str, problem: str, offers: Iterable[tuple[str, str]]) -> SentilogError:
    """Each offer is the options to paste, and a sample of what they would read."""
    lines = [f'  {options}    "{shortened(sample, 70)}"' for options, sample in offers]
    return SentilogError("\n".join([f"{place}: {problem}", *lines[:30]]))


def text_options(names: Iterable[str]) -> str:
    return " ".join(f"--text-column {shlex.quote(name)}" for name in names)


def completed(texts: list[str], profiles: Profiles, place: str, choices: Choices) -> Columns:
    """With the columns that go with those texts, and the reason for each column of prose that is not read."""
    others = {name: one for name, one in profiles.items() if name not in texts}
    titles = headings.all_with_role("title", (name for name, one in others.items() if one.texts))

    def named(choice: str | None, found: str | None) -> str | None:
        return found if choice is None else chosen(choice, others, place) if choice else None

    # A title that stands over many different texts is the name of a product or a place.
    variety = max(len(profiles[name].distinct) for name in texts)
    own = (
        name for name in titles if not (others[name].repeats(2) and len(others[name].distinct) * 2 <= variety)
    )
    title = named(choices.title_column, next(own, None))
    stars = named(
        choices.stars_column,
        with_role("stars", (n for n, one in others.items() if one.cells and not one.prose)),
    )
    date = named(choices.date_column, with_role("date", (n for n, one in others.items() if one.cells)))
    question = next((n for n, one in others.items() if headings.names_question(n) or one.asking), None)
    unread = "it was not chosen" if choices.text_column else "it does not seem to be feedback"
    reasons = dict.fromkeys(titles, "it names the thing reviewed, or repeats another column") | {
        name: f"{unread}. Add it with {text_options([*texts, name])}"
        if why in {JUDGED, LIKELY, DOUBTFUL}
        else why
        for name, one in others.items()
        if (why := standing(name, one))
    }
    taken = {title, stars, date, question, *(titles if choices.title_column is not None else ())}
    left_out = {name: reason for name, reason in reasons.items() if name not in taken}
    return Columns(tuple(texts), title, with_role("id", others), stars, date, question, left_out)

"""Finds the words that say who somebody is, and gives the stand-in that the networks are shown."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sentilog.system import paths

FIRST_NAME, SURNAME, IDENTITY = "Alex", "Smith", "Canadian"
PERSON = "<person>"  # the lemma of a person's name
LEMMAS = {FIRST_NAME: PERSON, SURNAME: PERSON, IDENTITY: "<identity>", f"{IDENTITY}s": "<identity>"}

_WORD = re.compile(r"[^\W\d_]+|[.!?\n,:]")
_TITLES = {"Dr", "dr", "Mr", "mr", "Mrs", "mrs", "Ms", "Miss", "Prof", "prof", "Professor", "Doctor", "Nurse"}
_LINKS = {"is", "was", "are", "were", "am", "m", "s", "re", "being"}
_BETWEEN = {"a", "an", "all", "mostly", "also", "not", "openly", "both", "here", "there"}
_PRONOUNS = {"he", "she", "i", "it", "this", "that", "there", "here", "everyone", "each", "mine", "one"}
_SUBJECTS = {"he", "she", "i", "we"}
_AFTER_NAME = re.compile(
    r"was|is|has|had|did|took|gave|made|went|came|brought|said|at|from|and|who|for|in|on|s|\w+ed"
)


class Lists(NamedTuple):
    identities: frozenset[str]
    of_people: frozenset[str]
    people: frozenset[str]
    first_names: frozenset[str]
    also_words: frozenset[str]
    gendered: dict[str, str]


@cache
def _lists() -> Lists:
    stored = tomllib.loads((paths.MODELS / "people.toml").read_text(encoding="utf-8"))
    return Lists(**{name: frozenset(v.split()) if isinstance(v, str) else v for name, v in stored.items()})  # type: ignore[arg-type]


@cache
def gendered() -> frozenset[str]:
    return frozenset(_lists().gendered.values())


def stand_ins(text: str) -> Iterator[tuple[int, int, str]]:
    """The start and end of each such word, in order, with what stands in for it."""
    found = list(_WORD.finditer(text))
    words = [".", ".", ".", *(match[0] for match in found), ".", "."]
    lower = [word.lower() for word in words]
    done, named = 0, -1
    for number, match in enumerate(found):
        at = number + 3
        if number < done:
            continue
        start, end = match.span()
        if _is_name(words, lower, at, follows=named == at - 1):
            yield (
                start,
                end,
                SURNAME if named == at - 1 or words[at - 1] in _TITLES else FIRST_NAME,
            )
            named = at if named != at - 1 else -1
        elif length := _identity(lower, at):
            plural = lower[at].endswith("s") and lower[at][:-1] in _lists().identities
            if lower[at - 1] == "an":
                yield *found[number - 1].span(), words[at - 1][0]
            yield start, found[number + length - 1].end(), IDENTITY + "s" * plural
            done = number + length
        elif same := _lists().gendered.get(lower[at]):
            yield start, end, same.title() if words[at].istitle() else same


def _is_name(words: list[str], lower: list[str], at: int, *, follows: bool) -> bool:
    lists, word = _lists(), lower[at]
    if word in lists.first_names:
        return True
    if not words[at][0].isupper() or len(word) < 2:
        return False
    shouting = words[at + 1][0].isupper() and lower[at + 1] != "i"  # Every Word May Have A Capital
    if follows or words[at - 1] in _TITLES or lower[at - 1] == "named":
        ends = not follows or lower[at + 1] in ".!?,:\n" or _AFTER_NAME.fullmatch(lower[at + 1])
        return bool(ends) and not shouting and word not in _LINKS and words[at] not in _TITLES
    if _introduced(words, lower, at) and not (shouting or _identity_word(word) or _is_person(word)):
        return True
    if word not in lists.also_words or shouting or lower[at - 1] in {"the", "a", "an", "in", "on", "of"}:
        return False
    if word in lists.identities and (_is_person(lower[at + 1]) or lower[at - 1] in _LINKS | _BETWEEN):
        return False
    if lower[at - 1] in ".!?\n":
        return word not in {"bill", "may", "art"} and bool(_AFTER_NAME.fullmatch(lower[at + 1]))
    return not words[at - 1][0].isupper() or lower[at - 2] in ".!?\n"


def _introduced(words: list[str], lower: list[str], at: int) -> bool:
    """ "Our guide, AOIFE, ..." and "AOIFE is a strict tutor", for the names that no list can hold."""
    if lower[at - 1] in ".!?\n":
        described = lower[at + 1] in _LINKS and lower[at + 2] in {"a", "an", "our", "my"}
        return described and lower[at] not in _PRONOUNS and any(map(_is_person, lower[at + 3 : at + 6]))
    role = at - 2 if lower[at - 1] == "," else at - 1
    ends = lower[at + 1] in ".!?,\n" or bool(_AFTER_NAME.fullmatch(lower[at + 1]))
    return ends and _is_person(lower[role]) and lower[role - 1] in {"our", "my"} and words[role].islower()


def _is_person(word: str) -> bool:
    return (
        word in _lists().people
        or word.removesuffix("s") in _lists().people
        or word.removesuffix("es") == "waitress"
    )


def _identity(lower: list[str], at: int) -> int:
    """How many words from here say who somebody is."""
    lists = _lists()
    for length, word in ((2, f"{lower[at]}-{lower[at + 1]}"), (1, lower[at])):
        if word in lists.identities or (word.endswith("s") and word[:-1] in lists.identities):
            return length
        if word in lists.of_people and _of_person(lower, at, at + length):
            return length
    return 0


def _of_person(lower: list[str], start: int, end: int) -> bool:
    if any(map(_is_person, lower[end : end + 1 + (_identity_word(lower[end]))])):
        return True
    before = [word for word in lower[max(0, start - 4) : start] if word not in _BETWEEN][-2:]
    subject = len(before) == 2 and (_is_person(before[0]) or before[0] in _SUBJECTS | _lists().first_names)
    return subject and before[1] in _LINKS and lower[end] in {*".!?,\n", "and", "but", "so", "too"}


def _identity_word(word: str) -> bool:
    return word in _lists().of_people or word in _lists().identities

"""What a column's heading says of it. columns.py weighs that against what the column holds."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from sentilog.system.errors import SentilogError


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


TEXT = _set("text texts body content comment comments review reviews caption feedback verbatim sentence")
ANSWER = _set("pros cons pro con liked disliked dislikes positives negatives advice reason reasons why")
ANSWER |= _set("suggestion suggestions improve improvement improvements complaint complaints praise")
ANSWER |= _set("strengths weaknesses advantages disadvantages positive negative like dislike likes")
ANSWER |= _set("enjoy enjoyed better went")
OPEN = _set(
    "comment comments text pros cons liked disliked like dislike improve suggestions"
)  # never a choice
ALSO_TEXT = _set("message description descriptions snippet opinion remarks note notes answer response")
TITLE = _set("title heading headline header summary subject head")
STARS = _set("stars star rating ratings score overall rate grade nps recommend ltr csat")
DATE = _set("date time timestamp datetime created published posted submitted at day")
IDENTIFIER = _set("id nr no number uuid uid key")
PEOPLE = _set("user username author reviewer customer guest name profile email phone nickname")
PEOPLE |= _set("client respondent patient writer member passenger surname mobile telephone mail by names")
PEOPLE |= _set("consumer contact employee student fullname firstname lastname forename displayname")
BUSINESS = _set("owner manager management developer admin agent staff seller merchant host our office")
BUSINESS |= _set("moderator business company support team vendor store brand reviewee csr rep")
THINGS = _set("product business place restaurant hotel app item job book movie listing company parent")
TECHNICAL = _set(
    "url link count counts num n total length lang language version type source vote votes helpful"
)
SCRAPED = _set("retrieval retrieved scraped scrape crawled fetched collected downloaded exported")
_VERSION = _set("translated translation original clean cleaned processed preprocessed lemmatized tokens html")
_LABELS = _set("target term aspect aspects category polarity topic topics quote sentiment question")
_ASKING = _set("what how why which is was were do did does would could can any anything please tell if")
_ASKING |= _set("describe share q")


@lru_cache(maxsize=4096)
def _spelled(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name))


def words(name: str) -> frozenset[str]:
    return frozenset(_spelled(name))


def asks(name: str) -> bool:
    """It is a survey's question, or only its number."""
    spelled = _spelled(name)
    opens = bool(spelled) and spelled[0] in _ASKING and (len(spelled) > 2 or spelled[0] == "q")
    return opens or name.rstrip().endswith("?") or len(spelled) > 6 or "specify" in spelled


def asks_for_fact(name: str) -> bool:
    fact = r"\b(hear|find out|learn) about\b|^\W*\d*\W*(where|when|who|how (old|long|many|often)|which)\b"
    fact += r"|\byour (\w+ )?(name|age|e-?mail|address|role|title|postcode|number|gender|department)\b"
    return bool(re.search(fact, name, re.I)) and not words(name) & (ANSWER | {"why", "most", "least"})


def names_question(name: str) -> bool:
    """As a column does in a survey that is saved with a row for each answer."""
    return words(name) - _set("text title label") in ({"question"}, {"field", "ref"})


def speaks_for_business(name: str) -> bool:
    """ "Manager comments" does; "Comments for the manager" does not."""
    found = words(name)
    if "internal" in found or {"office", "use"} <= found:
        return True
    if asks(name) or found & _set("to for about on regarding"):
        return "reply" in found and not asks(name)
    answers = found & _set("response responses answer")
    return bool(
        found & _set("reply replies replied")
        or (found & BUSINESS and found & (_set("comment comments") | ALSO_TEXT - {"description"}))
        or (answers and found & (THINGS | {"review"}))
    )


def names_version(name: str) -> bool:
    return bool(words(name) & _VERSION) and not asks(name)


def plain_text(name: str) -> bool:
    """It asks nothing, as "Review text" does not."""
    return words(name) <= TEXT | ALSO_TEXT | PEOPLE | _set("column label value published properties")


@lru_cache(maxsize=4096)
def role(name: str) -> str | None:
    """A question has none here, but for a rating's: only what stands under it can tell."""
    found = words(name)
    if asks(name):
        return "stars" if found & (STARS | _set("likely satisfied")) else None
    if found & (TECHNICAL | SCRAPED | _set("name username")) or speaks_for_business(name):
        return None
    if (found and found <= _LABELS) or names_question(name):
        return "label"
    if re.search(r"\b[01] ?(-|to) ?(5|10)\b", name) and not found & TEXT:
        return "stars"
    if found & IDENTIFIER:
        return "id" if found <= IDENTIFIER | _set("review feedback comment response label") else None
    if found & TITLE:
        return None if found & (THINGS | PEOPLE) else "title"
    if found & STARS:
        return None if found & _set("average avg mean parent") else "stars"
    if found & DATE and not found & _set("text comment comments feedback"):
        return None if tells_birth(name) else "date"
    if found & {"response"} and found & {"body", "text"}:  # a writer's, or the reply to one
        return "maybe text"
    if found & (TEXT | ANSWER) or found & _set("reviewtext reviewbody"):
        return "text"
    return "maybe text" if found & ALSO_TEXT and not found & THINGS else None


def known_names(row: Sequence[Any]) -> int:
    """How many kinds of heading the cells are. "Review text" is one, and "Great time" is none."""
    known = TEXT | ANSWER | ALSO_TEXT | TITLE | STARS | DATE | IDENTIFIER | PEOPLE | _LABELS
    names = [cell for cell in row if isinstance(cell, str) and len(cell) < 40]
    return len({role(n) for n in names if len(words(n) - known) * 2 < len(words(n))} - {None})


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


def chosen(name: str, names: Iterable[str], place: str) -> str:
    """The column that the user named, in any letter case."""
    known = list(names)
    for column in sorted(known, key=lambda column: column != name):
        if column.lower() == name.strip().lower():
            return column
    raise missing(name, known, place)


def missing(name: str, names: Iterable[str], place: str) -> SentilogError:
    return SentilogError(f'{place}: there is no column "{name}". Choose from {listed(names)}.')


def with_role(wanted: str, names: Iterable[str]) -> str | None:
    return next(iter(all_with_role(wanted, names)), None)


def all_with_role(wanted: str, names: Iterable[str]) -> list[str]:
    """The plainest first: "rating" before "food rating", but after "review rating"."""

    def extras(name: str) -> tuple[int, bool, bool, bool, bool]:
        spare = words(name) - STARS - DATE - TITLE - IDENTIFIER - {"review"}
        later = "review" not in words(name), "unix" in name.lower(), words(name) == {"time"}
        return len(spare), *later, words(name) == {"title"}  # beside a summary, that is the product's

    return sorted((name for name in names if role(name) == wanted), key=extras)

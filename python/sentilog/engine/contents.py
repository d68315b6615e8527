"""What a knowledge base holds: its examples, its named rules, its words, and what looks wrong in it."""

from dataclasses import dataclass
from typing import NamedTuple

from sentilog.engine.bridge import request
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.sources import RuleFile

# What a proof calls the steps that cite a fact and not a clause.
FACT_STEPS = {"axiom", "lex", "subclass", "about", "negated", "antonym", "invites", "ignore", "keyword"}


class Place(NamedTuple):
    file: RuleFile
    line: int


@dataclass(frozen=True)
class Example:
    place: Place
    text: str
    expected: str
    conditions: tuple[tuple[str, ...], ...]

    def values(self, condition: str) -> list[str]:
        return [value for name, *values in self.conditions if name == condition for value in values]


@dataclass(frozen=True)
class Lint:
    """`message` ends where the `other` place is to be named."""

    kind: str
    place: Place
    message: str
    other: Place


def examples(knowledge: Knowledge) -> list[Example]:
    return [
        Example(Place(knowledge.files[file], line), text, expected, tuple(map(tuple, conditions)))
        for file, line, text, expected, conditions in request(f"examples({knowledge.number})")
    ]


def lints(knowledge: Knowledge) -> list[Lint]:
    return [
        Lint(kind, Place(knowledge.files[file], line), message, Place(knowledge.files[other], other_line))
        for kind, file, line, message, other, other_line in request(f"lints({knowledge.number})")
    ]


def named_rules(knowledge: Knowledge) -> list[tuple[str, Place]]:
    replies = request(f"rules({knowledge.number})")
    return [(name, Place(knowledge.files[file], line)) for name, file, line in replies]


def words(knowledge: Knowledge) -> dict[str, str]:
    """Each word's aspect concept, "none" for a plain verb, or "" for any other word."""
    return {word.replace("_", " "): concept for word, concept in request(f"words({knowledge.number})")}


def has_topic_rules(knowledge: Knowledge) -> bool:
    """Whether a keyword or a clause of the user's could decide a topic."""
    own = (file for layer in knowledge.stack.layers[1:] for file in layer)
    return any("topic_keyword" in file.text or "aspect_topic" in file.text for file in own)

"""Asks the engine what did not happen: the words that it lacked, and the axioms that lost."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sentilog.engine.conclusions import step
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.reasoner import ask_each
from sentilog.records import Document, Step, Word


@dataclass(frozen=True)
class Gap:
    """A word said of the aspect that gave no polarity. `known`: it is an opinion of other things."""

    word: Word
    known: bool
    negated: bool


@dataclass(frozen=True)
class Inspected:
    """Of one aspect. `concept` is what the rules took it for; each of `beaten` is a loser and its winner."""

    concept: str = "aspect"
    gaps: tuple[Gap, ...] = ()
    beaten: tuple[tuple[Step, Step], ...] = ()


@dataclass(frozen=True)
class Inspection:
    unknown: tuple[Word, ...]
    aspects: tuple[Inspected, ...]


def inspect(knowledge: Knowledge, documents: Sequence[Document]) -> list[Inspection]:
    replies = ask_each(f"inspect({knowledge.number}, ", documents)
    return [_inspection(knowledge, *parts) for parts in zip(documents, replies, strict=True)]


def _inspection(knowledge: Knowledge, document: Document, reply: Any) -> Inspection:
    if isinstance(reply, dict):
        return Inspection((), (Inspected(),) * len(document.conclusions))
    words, known = document.parse.words, set(reply[0])
    answers = (
        Inspected(
            concept,
            tuple(Gap(words[position - 1], kind > 0, negated > 0) for position, kind, negated in gaps),
            tuple((step(knowledge, document, lost), step(knowledge, document, won)) for lost, won in beaten),
        )
        for concept, gaps, beaten in reply[1]
    )
    return Inspection(
        tuple(word for position, word in enumerate(words, 1) if position not in known),
        tuple(
            next(answers) if document.parse.positions(c.verdict.sentence) else Inspected()
            for c in document.conclusions
        ),
    )

"""A parse, in types that need no stanza."""

from dataclasses import dataclass
from typing import NamedTuple

from sentilog.records import Span


class Word(NamedTuple):
    """`head` counts from 1 within the tree, and is 0 for its root. `form` is in lower case."""

    start: int
    end: int
    form: str
    lemma: str
    upos: str
    xpos: str
    head: int
    relation: str


Tree = tuple[Word, ...]


@dataclass(frozen=True)
class Parse:
    """A review's words, with offsets into its text and heads that count from 1 over all of them.

    A sentence that the input gives may hold several trees.
    """

    words: tuple[Word, ...]
    sentences: tuple[Span, ...]

"""Gathers the opinions that topics are discovered from."""

import hashlib
import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from sentilog.records import Analysis

MOST = 9000  # opinions; grouping takes memory by the square of this, and more would find only rarer topics
T = TypeVar("T")


@dataclass(frozen=True)
class Opinion:
    """`concept` is the top one of the ontology, for a target that a pack knows."""

    review: int
    quote: str
    blames: bool
    concept: str | None
    target: str


@dataclass(frozen=True)
class Sample:
    """The opinions of that many `reviews`, out of the file's `total` of distinct ones."""

    opinions: list[Opinion]
    reviews: int
    total: int


def gather(texts: Iterable[tuple[str, T]], analysed: Callable[[list[T]], Iterator[Analysis]]) -> Sample:
    """Takes reviews in the order of their hashes until there are enough, whatever the file's order.

    Each text comes with what `analysed` needs of it, and only those that are taken are analysed.
    """
    seen: set[bytes] = set()

    def distinct() -> Iterator[tuple[bytes, T]]:
        for text, item in texts:
            if (
                text.strip()
                and (lot := hashlib.blake2b(ascii(text).encode(), digest_size=12).digest()) not in seen
            ):
                seen.add(lot)
                yield lot, item

    opinions: list[Opinion] = []
    reviews = 0
    for reviews, analysis in enumerate(analysed([item for _, item in heapq.nsmallest(MOST, distinct())]), 1):
        opinions += _opinions(analysis, reviews)
        if len(opinions) >= MOST:
            break
    return Sample(opinions[:MOST], reviews, len(seen))


def _opinions(analysis: Analysis, review: int) -> list[Opinion]:
    found: dict[tuple[str, bool], Opinion] = {}
    for aspect in (one for one in analysis.aspects if one.polarity in {"positive", "negative"}):
        said = " ".join(aspect.quoted(analysis.text).split()), aspect.polarity == "negative"
        concept = aspect.path[0] if aspect.target and aspect.path else None
        found.setdefault(said, Opinion(review, *said, concept, (aspect.target or "").lower()))
    return list(found.values())

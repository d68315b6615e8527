"""Turns labelled reviews into the reader's calls, each with what it should answer."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sentilog.annotate import outputs as out
from sentilog.annotate.pieces import CALL, Cutter, Stretch, calls
from sentilog.records import POLARITIES, SIDES, Aspect, Label, Labelled, Span

UNKNOWN = -100  # where a corpus does not say
ALONE = 0.15  # the share of reviews read a sentence at a time, as `explain` is often given them


@dataclass(frozen=True)
class Source:
    """A corpus, and how often an epoch shows a review of it: one with only praise, and any other.

    The public corpora mark adjectives and miss complaints told as events, so what is an opinion in
    them is taught to a head of its own. `finds` is false for one that marks every mention.
    """

    name: str
    rates: tuple[float, float]
    public: bool = True
    finds: bool = True
    files: tuple[str, ...] = ("",)  # of our own sentences, only these


@dataclass(frozen=True)
class Link:
    """An opinion in a call. `anchor` is its target's pieces, or for an implicit one its side."""

    sentence: slice
    anchor: list[int] | int
    quote: list[int]
    opinions: list[int]


class Example:
    def __init__(self, source: Source, item: Labelled, call: Sequence[Stretch], cutter: Cutter) -> None:
        self.source = source
        self.ids, places = cutter.joined(call)
        self.tag, self.polarity, self.judged, self.opinion, self.tone = np.full((5, len(self.ids)), UNKNOWN)
        self.sentences: list[tuple[slice, NDArray[np.float32]]] = []
        self.links: list[Link] = []
        for stretch, place in zip(call, places, strict=True):
            pairs = [pair for pair in item.pairs if pair[0].sentence == stretch.sentence]
            self._teach(stretch, place, pairs, marks_words=any(label.opinions for label in item.labels))

    def _teach(
        self, stretch: Stretch, place: slice, pairs: list[tuple[Aspect, Label]], *, marks_words: bool
    ) -> None:
        def covered(*spans: Span | None) -> list[int]:
            numbered = enumerate(stretch.pieces, place.start)
            return [i for i, p in numbered if any(s and p.start < s[1] and s[0] < p.end for s in spans)]

        if self.source.finds:
            self.tag[place] = out.OUTSIDE
        if marks_words:
            self.opinion[place] = 0
        holds = np.zeros(4, np.float32)
        for aspect, label in sorted(pairs, key=lambda pair: not pair[1].bare):
            target, polarity = covered(aspect.span), POLARITIES.index(label.polarity)
            bare = label.bare or (label.polarity == "neutral" and not self.source.finds)
            if not self.source.public or not self.source.finds:
                self.judged[target] = not bare
            if bare or (aspect.span and not target):
                continue
            if self.source.finds and target:
                self.tag[target], self.tag[target[0]] = out.INSIDE, out.BEGIN
            words, quote = covered(*label.opinions), covered(label.quote)
            self.opinion[words] = 1
            self.tone[quote + words] = polarity
            two_ways = any(
                a.span == aspect.span and o.polarity != label.polarity and not o.bare for a, o in pairs
            )
            self.polarity[target] = UNKNOWN if two_ways else polarity
            if target:
                self.links.append(Link(place, target, quote, words))
            if label.polarity in SIDES:
                side = SIDES.index(label.polarity)
                holds[side] = 1
                if not target:
                    holds[2 + side] = 1
                    self.links.append(Link(place, side, quote, words))
        if self.source.finds:
            self.sentences.append((place, holds))


def drawn(
    source: Source, items: Sequence[Labelled], share: float, cutter: Cutter, rng: random.Random
) -> Iterator[Example]:
    for item in (one for one in items if one.review.id.startswith(source.files)):
        rate = source.rates[any(label.polarity != "positive" for label in item.labels)]
        for _ in range(int(rate * share + rng.random())):
            size = 0 if rng.random() < ALONE else rng.randint(CALL * 2 // 3, CALL)
            for call in calls(cutter.stretches(item.review.text, item.review.sentences or ()), size):
                yield Example(source, item, call, cutter)

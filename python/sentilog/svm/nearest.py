"""Finds the topic that lies nearest in meaning to a quote."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sentilog.annotate import meaning, reader
from sentilog.annotate.proposals import held
from sentilog.records import Array, Topic

# The least nearness at which a quote belongs to a topic. Quotes are worded more like each other than like
# a name or a description, so a topic with examples asks for more.
EXAMPLES, NEAR = (1, 5, 8), (0.3, 0.5, 0.58)
SIGNS: dict[str | None, int] = {"positive": 1, "negative": -1}
SIDED_EXAMPLES, LEANING = 5, 0.5
OPPOSED = 0.3  # what praise loses in nearness to a topic whose examples are all complaints, and the reverse


class Nearest:
    def __init__(self, topics: Sequence[Topic]) -> None:
        """A parent that says nothing of itself is only a heading."""
        parents = {topic.parent for topic in topics}
        chosen = [t for t in topics if t.name not in parents or t.description or t.examples]
        self.names = [topic.name for topic in chosen]
        each = [meaning.vectors(texts(topic)) for topic in chosen]
        self._centres = np.array([meaning.unit(some.mean(0)) for some in each]).reshape(-1, meaning.WIDTH)
        self._all = np.concatenate([self._centres[:0], *each])
        self._sides = np.array([*map(_side, chosen)])
        counts = [len(topic.examples) for topic in chosen]
        # Where all have examples, one with a few less must not draw in what the others refuse.
        self._least = np.interp(np.median(counts) if counts and all(counts) else counts, EXAMPLES, NEAR)
        self._starts = np.cumsum([0, *map(len, each)])[:-1]

    def nearness(self, vector: Array, polarity: str | None = None) -> Array:
        """To each topic: to all that describes it, and to the one part that fits best."""
        best = np.maximum.reduceat(self._all @ vector, self._starts)
        opposed = self._sides * SIGNS.get(polarity, 0) < 0
        return np.asarray((self._centres @ vector + best) / 2 - OPPOSED * opposed)

    def ranked(self, text: str, polarity: str | None) -> list[tuple[str, float]]:
        nearness = self.nearness(meaning.vector(text), polarity).tolist() if self.names else []
        return sorted(zip(self.names, nearness, strict=True), key=lambda pair: -pair[1])

    def topic(self, vector: Array, polarity: str | None = None) -> str | None:
        if not self.names:
            return None
        margins = self.nearness(vector, polarity) - self._least
        return self.names[margins.argmax()] if margins.max() >= 0 else None


def _side(topic: Topic) -> int:
    """1 where three of its examples praise and none blames; -1 for the reverse."""
    leans = Counter(map(lean, topic.examples[:SIDED_EXAMPLES]))
    return (leans[1] >= 3 and not leans[-1]) - (leans[-1] >= 3 and not leans[1])


@lru_cache(maxsize=4096)
def lean(quote: str) -> int:
    """Whether the reader takes it for praise or for blame when it stands alone; 0 for neither."""
    chances = [*map(held, reader.read(quote, [[(0, len(quote))]], states=False).passages[:1])]
    balance = sum(one["positive"] - one["negative"] for one in chances)
    return int(balance > LEANING) - int(balance < -LEANING)


def texts(topic: Topic) -> list[str]:
    described = dict.fromkeys([topic.description, *re.split("[;:,]", topic.description)])
    return [
        text for text in (topic.name, *described, ", ".join(topic.keywords), *topic.examples) if text.strip()
    ]

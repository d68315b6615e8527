"""The stock of names that a model gave to other feedback, which says what kind of thing a quote is about."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from sentilog.annotate import meaning
from sentilog.annotate.proposals import softmax
from sentilog.records import Array

OVERALL = "Overall"
SHARPNESS = 25
CHUNK = 1000
PLAIN = 22  # themes


@dataclass(frozen=True)
class Stock:
    """Each name has its polarity, its broad theme, and how often it was given."""

    names: Array
    blames: Array
    themes: Array
    counts: Array
    vectors: Array

    @cached_property
    def plain_stems(self) -> set[str]:
        """Of the words that names of any theme use, such as "poor" and "slow"."""
        pairs = {
            (stem, theme) for name, theme in zip(self.names, self.themes, strict=True) for stem in stems(name)
        }
        return {stem for stem, themes in Counter(stem for stem, _ in pairs).items() if themes >= PLAIN}

    def gist(self, vectors: Array) -> tuple[Array, Array]:
        """For each quote, a blend of its likely names, and the chance that it only judges the whole.

        The blend leaves out what is particular to a quote, such as which item was missing.
        """
        blends, whole = [vectors[:0]], [np.zeros(0)]
        for start in range(0, len(vectors), CHUNK):
            chances = softmax(
                SHARPNESS * vectors[start : start + CHUNK] @ self.vectors.T + np.log(self.counts)
            )
            blends.append(chances @ self.vectors)
            whole.append(chances @ (self.themes == OVERALL))
        return meaning.unit(np.concatenate(blends)), np.concatenate(whole)


def stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d_]{3,}", text.lower())}


@cache
def stock() -> Stock:
    with np.load(meaning.BUNDLED.with_name("names.npz")) as stored:
        names, polarities, themes, counts = map(
            np.array, zip(*json.loads(stored["names"].tobytes()), strict=True)
        )
        vectors = meaning.unit(stored["vectors"].astype(np.float32))
    return Stock(names, polarities == "negative", themes, counts.astype(np.float32), vectors)

"""The stock of names that a model gave to other feedback, which says what kind of thing a quote is about."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from sentilog.annotate import meaning
from sentilog.annotate.proposals import softmax
from sentilog.records import Array

OVERALL = "Overall"
SHARPNESS = 25
CHUNK = 1000
PLAIN = 22  # a word that the names of this many themes use, such as "poor", names no thing
DESCRIBING = re.compile(r"\b\w{3,}(?:ed|ly|ful|ive|able|ous)\b")
FOREIGN = 5  # what a foreign name loses in log odds


@dataclass(frozen=True)
class Stock:
    """Each name has its polarity, its broad theme, how often it was given, and the things it names."""

    names: Array
    blames: Array
    themes: Array
    counts: Array
    vectors: Array
    things: list[set[str]]
    foreign: Array

    def suited(self, quotes: Sequence[str]) -> "Stock":
        """Marks the names of things that a file does not speak of: "Flight delayed" is none for a parcel."""
        used = Counter(stem for quote in quotes for stem in stems(quote))
        known = {stem for stem, count in used.items() if count > len(quotes) / 1000}
        return replace(self, foreign=np.array([bool(things - known) for things in self.things]))

    def whole(self, vectors: Array) -> Array:
        """For each quote, the chance that it only judges the whole."""
        return self._expected(vectors, None, self.themes == OVERALL)

    def gist(self, vectors: Array, *, blames: bool) -> Array:
        """A blend of each quote's likely names, without particulars such as which item was missing."""
        return meaning.unit(self._expected(vectors, blames, self.vectors))

    def votes(self, vectors: Array, *, blames: bool) -> Array:
        """For each name, the share of these quotes that would be given it."""
        return np.asarray(sum(some.sum(0) for some in self._chances(vectors, blames)) / len(vectors))

    def _expected(self, vectors: Array, blames: bool | None, values: Array) -> Array:
        return np.concatenate([values[:0], *(some @ values for some in self._chances(vectors, blames))])

    def _chances(self, vectors: Array, blames: bool | None) -> Iterator[Array]:
        """Of each name for each quote, in chunks. Given `blames`, only a reason on that side can be one."""
        prior = np.log(self.counts) - FOREIGN * self.foreign
        if blames is not None:
            prior = np.where((self.blames == blames) & (self.themes != OVERALL), prior, -np.inf)
        for start in range(0, len(vectors), CHUNK):
            yield softmax(SHARPNESS * vectors[start : start + CHUNK] @ self.vectors.T + prior)


def stems(text: str) -> set[str]:
    return {
        re.sub(r"(?<=...)(?:ing|ed|e?s|e)$|s$", "", word)[:5]
        for word in re.findall(r"[^\W\d_]{2,}", text.lower())
    }


@cache
def stock() -> Stock:
    with np.load(meaning.BUNDLED.with_name("names.npz")) as stored:
        names, polarities, themes, counts = map(
            np.array, zip(*json.loads(stored["names"].tobytes()), strict=True)
        )
        vectors = meaning.unit(stored["vectors"].astype(np.float32))
    each = [stems(DESCRIBING.sub("", name)) for name in names]
    pairs = {(stem, theme) for some, theme in zip(each, themes, strict=True) for stem in some}
    plain = {stem for stem, count in Counter(stem for stem, _ in pairs).items() if count >= PLAIN}
    blames, things = polarities == "negative", [some - plain for some in each]
    return Stock(
        names, blames, themes, counts.astype(np.float32), vectors, things, np.zeros(len(names), bool)
    )

"""Files each opinion that the rules did not: under the topic that `train` taught, or the nearest one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from sentilog.annotate import meaning, reader
from sentilog.annotate.proposals import held, sigmoid
from sentilog.records import Array, Aspect, Conclusion, Document, Span, Topic, Verdict
from sentilog.svm.finder import Head, Row

# The least nearness at which a quote belongs to a topic. Quotes are worded more like each other than like
# a name or a description, so a topic with examples asks for more.
NEAR, NEAR_EXAMPLES = 0.3, 0.52
VECTORS = 8.0  # how far a vector is trusted beforehand, against a word
LIKELY, POSSIBLE = 0.5, 0.25
MOST_PARTS = 24
SIDES: dict[str | None, int] = {"positive": 1, "negative": -1}
SIDED_EXAMPLES = 5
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
        self._least = np.array([np.interp(len(t.examples), (1, 5), (NEAR, NEAR_EXAMPLES)) for t in chosen])
        self._starts = np.cumsum([0, *map(len, each)])[:-1]

    def nearness(self, vector: Array, polarity: str | None = None) -> Array:
        """To each topic: to all that describes it, and to the one part that fits best."""
        best = np.maximum.reduceat(self._all @ vector, self._starts)
        opposed = self._sides * SIDES.get(polarity, 0) < 0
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
    """Whether its examples all praise or all blame, as the reader sees them; 0 where they do not tell."""
    readings = (reader.read(text, [(0, len(text))], states=False) for text in topic.examples[:SIDED_EXAMPLES])
    chances = [held(passage) for reading in readings for passage in reading.passages[:1]]
    lean = sum(one["positive"] - one["negative"] for one in chances) / max(len(chances), 3)
    return int(np.sign(lean)) if abs(lean) > 0.6 else 0


def texts(topic: Topic) -> list[str]:
    described = dict.fromkeys([topic.description, *re.split("[;:,]", topic.description)])
    return [
        text for text in (topic.name, *described, ", ".join(topic.keywords), *topic.examples) if text.strip()
    ]


def row(text: str) -> Row:
    """The text as a whole, the most of each meaning in any of its clauses, and its words."""
    parts = [part for part in re.split(r"(?<=[.!?,;\n])\s", text) if part.strip()][:MOST_PARTS] or [text]
    dense = np.concatenate([meaning.vector(text), meaning.vectors(parts).max(0)])
    words = re.findall(r"\w+", text.lower())
    return Row(VECTORS * dense, [*words, *map(" ".join, pairwise(words))])


@dataclass(frozen=True)
class Filer:
    """`by_quote` or `by_review` is what `train` learnt, from labelled quotes or from labelled reviews."""

    topics: Sequence[Topic]
    by_quote: Head | None = None
    by_review: Head | None = None

    @cached_property
    def _learnt(self) -> dict[int, str]:
        """The head's columns by their topics' names. Where there is a table, only those that it has."""
        head, listed = self.by_quote or self.by_review, {one.name.casefold(): one.name for one in self.topics}
        names = (listed.get(name.casefold()) if listed else name for name in (head.classes if head else ()))
        return {column: name for column, name in enumerate(names) if name}

    @cached_property
    def nearest(self) -> Nearest:
        return Nearest([topic for topic in self.topics if topic.name not in self._learnt.values()])

    def _chances(self, text: str) -> dict[str, float]:
        head = self.by_quote or self.by_review
        chances = sigmoid(head.logits(row(text))) if head else np.empty(0)
        return {name: float(chances[column]) for column, name in self._learnt.items()}

    def settle(self, document: Document) -> Document:
        if not document.judgeable:
            return document
        text = document.review.text
        in_review = self._chances(text) if self.by_review else {}
        likely = [
            name for name, chance in in_review.items() if chance >= min(LIKELY, max(in_review.values()))
        ]
        likely = [name for name in likely if in_review[name] >= POSSIBLE]

        def filed(conclusion: Conclusion) -> Conclusion:
            if not conclusion.reported or conclusion.verdict.topic:
                return conclusion
            quote = conclusion.verdict.quoted(text)
            chances = self._chances(quote)
            fitting = likely if self.by_review else [name for name in chances if chances[name] >= POSSIBLE]
            taught = max(fitting, key=chances.__getitem__, default=None)
            near = self.nearest.names and self.nearest.topic(
                meaning.vector(quote), conclusion.verdict.polarity
            )
            return _under(conclusion, near if near and chances.get(taught or "", 0) < LIKELY else taught)

        document = replace(document, conclusions=tuple(map(filed, document.conclusions)))
        if document.review.aspects is not None:
            return document
        unclaimed = [name for name in likely if name not in {verdict.topic for verdict in document.verdicts}]
        return replace(
            document, conclusions=(*document.conclusions, *(self._also(document, n) for n in unclaimed))
        )

    def _also(self, document: Document, name: str) -> Conclusion:
        """Labelled reviews may put one opinion under two topics, or file a review that has no opinion."""
        text, found = document.review.text, [one for one in document.conclusions if one.reported]
        choices = found or [*map(_mention, document.parse.sentences or [(0, len(text))])]
        best = max(choices[:MOST_PARTS], key=lambda one: self._chances(one.verdict.quoted(text))[name])
        return replace(_under(best, name), weight=0)


def _mention(sentence: Span) -> Conclusion:
    verdict = Verdict(None, None, None, sentence, None, (), None, "neutral", "svm", undecided="no_evidence")
    return Conclusion(Aspect(sentence=sentence), replace(verdict, quote=sentence, found_by="reader"))


def _under(conclusion: Conclusion, topic: str | None) -> Conclusion:
    verdict = replace(conclusion.verdict, topic=topic, topic_by="model" if topic else None, topic_proof=())
    return replace(conclusion, verdict=verdict)

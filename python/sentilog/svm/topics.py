"""Files each opinion that the rules did not: under the topic that `train` taught, or the nearest one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from sentilog.annotate import meaning
from sentilog.annotate.proposals import sigmoid
from sentilog.records import Aspect, Conclusion, Document, Span, Topic, Verdict
from sentilog.svm.finder import Head, Row
from sentilog.svm.nearest import Nearest

VECTORS = 8.0  # how far a vector is trusted beforehand, against a word
LIKELY, POSSIBLE = 0.5, 0.25
MOST_PARTS = 24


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

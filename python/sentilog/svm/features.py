"""What the SVM sees of an aspect. Renaming a feature needs a new model format (see model.py)."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator

from sentilog.annotate.encoder import Scores
from sentilog.annotate.questions import Question
from sentilog.records import POLARITIES, Conclusion, Document

Features = dict[str, float]
NEAR = 4  # words on either side of the target
FAR = 40

# An SVM shrinks all its weights alike, so these say how far each family is trusted beforehand.
ENCODER, CUES, CONTEXT, CATEGORY, WORDS = 1.0, 0.5, 0.5, 0.5, 0.6


def question(document: Document, conclusion: Conclusion) -> Question:
    aspect = conclusion.aspect
    return Question.about(document.review.text, conclusion.verdict.sentence, aspect.span, aspect.category)


class Describer:
    """Describes the aspects of one review."""

    def __init__(self, document: Document, answer: Callable[[Question], Scores]) -> None:
        self._document, self._answer = document, answer
        self._starts = [start for start, _ in document.parse.sentences]
        self._tone = Counter(polarity for tone in document.tones for polarity in tone)

    def features(self, conclusion: Conclusion) -> Features:
        found = dict(self._encoder(conclusion)) | dict(self._context(conclusion))
        found |= {f"cue {cue}": CUES * math.log2(1 + n) for cue, n in Counter(conclusion.cues).items()}
        aspect = conclusion.aspect
        found[f"target {aspect.span is not None}, category {aspect.category is not None}"] = CATEGORY
        if aspect.category:
            found[f"category {aspect.category.upper()}"] = CATEGORY
        for words in self._words(conclusion):
            found |= dict.fromkeys(words, WORDS / math.sqrt(len(words) or 1))
        return found

    def _encoder(self, conclusion: Conclusion) -> Iterator[tuple[str, float]]:
        chances = self._answer(question(self._document, conclusion))
        for polarity, chance in zip(POLARITIES, chances.tolist(), strict=True):
            yield f"encoder {polarity}", ENCODER * chance
            yield f"encoder log {polarity}", ENCODER * math.log(chance + 1e-3) / 3

    def _context(self, conclusion: Conclusion) -> Iterator[tuple[str, float]]:
        """The opinions of the neighbouring sentences, and of the rest of the review."""
        tones = dict(enumerate(self._document.tones))
        here = bisect_right(self._starts, conclusion.verdict.sentence[0]) - 1
        for name, index in {"previous": here - 1, "next": here + 1}.items():
            for polarity, count in Counter(tones.get(index, ())).items():
                yield f"{name} {polarity}", CONTEXT * math.log2(1 + count)
        rest = self._tone - Counter(tones.get(here, ()))
        for polarity, count in rest.items():
            yield f"review {polarity}", 2 * CONTEXT * count / (rest.total() + 1)

    def _words(self, conclusion: Conclusion) -> Iterator[list[str]]:
        first, last = self._document.parse.positions(conclusion.verdict.sentence) or (1, 0)
        span = conclusion.aspect.span
        target = self._document.parse.positions(span) if span else None

        def lemmas(start: int, end: int) -> list[str]:
            words = self._document.parse.words[max(first, start) - 1 : min(last, end)]
            return list(dict.fromkeys(word.lemma for word in words))

        if target:
            yield [f"near {lemma}" for lemma in lemmas(target[0] - NEAR, target[1] + NEAR)]
        left, right = target or (first + FAR, first + FAR)
        yield [f"word {lemma}" for lemma in lemmas(left - FAR, right + FAR)]

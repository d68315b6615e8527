"""What the SVM sees of an aspect. Stored models know the features by name, so none may be renamed."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

import numpy as np

from sentilog.annotate import outputs as out
from sentilog.annotate.proposals import held, sigmoid, softmax
from sentilog.records import POLARITIES, SIDES, Array, Aspect, Conclusion, Document, Reading, Span

Features = dict[str, float]
Named = Iterator[tuple[str, float]]
NEAR = 4  # words on either side of the target
FAR = 40
NEUTRAL = np.array([0.0, 1.0, 0.0])

# An SVM shrinks all its weights alike, so these say how far each family is trusted beforehand.
READER, CUES, CONTEXT, CATEGORY, WORDS = 1.0, 0.5, 0.5, 0.5, 0.6


def _kind(aspect: Aspect) -> str:
    """Corpora that give a category give it to opinions only, and others give bare mentions too."""
    return "with a category" if aspect.category else "alone" if aspect.span else "implicit"


def _logit(chance: float) -> float:
    return math.log((chance + 0.01) / (1.01 - chance)) / 4


class Describer:
    """Describes the aspects of one review."""

    def __init__(self, document: Document) -> None:
        self._document, self._reading = document, document.reading or Reading(())
        self._starts = [start for start, _ in document.parse.sentences]
        self._tone = Counter(polarity for tone in document.tones for polarity in tone)
        self._holds = {
            span: self._held(span) for span in document.parse.sentences if self._reading.within(span)
        }
        self._all_held = sum(self._holds.values(), np.zeros(2))

    def features(self, conclusion: Conclusion) -> Features:
        found = dict(self._reader(conclusion)) | dict(self._context(conclusion))
        found |= {f"cue {cue}": CUES * math.log2(1 + n) for cue, n in Counter(conclusion.cues).items()}
        aspect = conclusion.aspect
        found[f"target {aspect.span is not None}, category {aspect.category is not None}"] = CATEGORY
        if aspect.category:
            found[f"category {aspect.category.upper()}"] = CATEGORY
        for words in self._words(conclusion):
            found |= dict.fromkeys(words, WORDS / math.sqrt(len(words) or 1))
        return found

    def chances(self, conclusion: Conclusion) -> Array:
        """The reader's own answer, in which a bare mention is neutral."""
        which, judged = self._opinion(conclusion)
        return np.asarray(judged * which + (1 - judged) * NEUTRAL)

    def _held(self, span: Span) -> Array:
        """The chances that those sentences hold blame, and that they hold praise."""
        each = [[*held(one).values()] for one in self._reading.within(span)]
        return np.asarray(np.mean(each, 0)) if each else np.zeros(2)

    def _opinion(self, conclusion: Conclusion) -> tuple[Array, float]:
        """Which way an opinion of the aspect goes, and the chance that there is one."""
        proposal, sentence = conclusion.proposal, conclusion.verdict.sentence
        target = conclusion.aspect.span or (proposal and proposal.target)
        if target and len(scores := self._reading.scores(target)):
            judged = (
                float(sigmoid(scores[:, out.JUDGED].mean())) if conclusion.verdict.found_by == "given" else 1
            )
            return softmax(scores[:, out.POLARITY].mean(0)), judged
        spans = proposal.opinions if proposal else conclusion.focus or (sentence,)
        rows = [scores[:, out.POLARITY] for span in spans if len(scores := self._reading.scores(span))]
        there = softmax(np.concatenate(rows)).mean(0) if rows else NEUTRAL
        if proposal:
            return (there + 9 * np.eye(3)[POLARITIES.index(proposal.polarity)]) / 10, 1
        blame, praise = self._held(sentence)
        which = np.array([blame + 0.05, 0.2, praise + 0.05]) * (there + 0.05)
        return which / which.sum(), float(1 - (1 - blame) * (1 - praise))

    def _reader(self, conclusion: Conclusion) -> Named:
        (which, judged), chances = self._opinion(conclusion), self.chances(conclusion)
        for polarity, chance, given_one in zip(POLARITIES, chances.tolist(), which.tolist(), strict=True):
            yield f"encoder {polarity}", READER * chance
            yield f"encoder log {polarity}", READER * math.log(chance + 1e-3) / 3
            yield f"if judged {polarity}", READER * given_one
            yield f"if judged log {polarity}", READER * math.log(given_one + 1e-3) / 3
        yield f"bare, {_kind(conclusion.aspect)}", READER * (1 - judged)
        yield f"bare log, {_kind(conclusion.aspect)}", READER * _logit(1 - judged)
        yield from self._proposed(conclusion)

    def _proposed(self, conclusion: Conclusion) -> Named:
        """Whether the reader would itself have taken the given words for the target of an opinion."""
        aspect = conclusion.aspect
        if aspect.span and len(scores := self._reading.scores(aspect.span)):
            outside = float(softmax(scores[:, out.TAG])[:, out.OUTSIDE].min())
            chance = 1 - outside if conclusion.verdict.found_by == "given" else 1
            yield f"proposed, {_kind(aspect)}", READER * chance
            yield f"proposed log, {_kind(aspect)}", READER * _logit(chance)

    def _context(self, conclusion: Conclusion) -> Named:
        """The opinions of this sentence, of its neighbours, and of the rest of the review."""
        sentences, tones = (
            dict(enumerate(self._document.parse.sentences)),
            dict(enumerate(self._document.tones)),
        )
        here = bisect_right(self._starts, conclusion.verdict.sentence[0]) - 1
        for name, index in {"previous": here - 1, "next": here + 1}.items():
            for polarity, count in Counter(tones.get(index, ())).items():
                yield f"{name} {polarity}", CONTEXT * math.log2(1 + count)
        rest = self._tone - Counter(tones.get(here, ()))
        for polarity, count in rest.items():
            yield f"review {polarity}", 2 * CONTEXT * count / (rest.total() + 1)
        near = {"previous": here - 1, "this": here, "next": here + 1}
        around = {
            name: self._holds.get(sentences.get(index, (0, 0)), np.zeros(2)) for name, index in near.items()
        }
        others = self._all_held - around["this"]
        for name, chances in (around | {"review": 2 * others / (others.sum() + 1)}).items():
            yield from zip((f"{name} holds {side}" for side in SIDES), CONTEXT * chances, strict=True)

    def _words(self, conclusion: Conclusion) -> Iterator[list[str]]:
        parse = self._document.parse
        first, last = parse.positions(conclusion.verdict.sentence) or (1, 0)
        span = conclusion.aspect.span
        target = parse.positions(span) if span else None

        def lemmas(start: int, end: int) -> list[str]:
            return list(
                dict.fromkeys(word.lemma for word in parse.words[max(first, start) - 1 : min(last, end)])
            )

        if target:
            yield [f"near {lemma}" for lemma in lemmas(target[0] - NEAR, target[1] + NEAR)]
        left, right = target or (first + FAR, first + FAR)
        yield [f"word {lemma}" for lemma in lemmas(left - FAR, right + FAR)]

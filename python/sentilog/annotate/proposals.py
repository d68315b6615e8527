"""Turns the reader's scores into the opinions that it proposes. The rules say which stand."""

from collections.abc import Iterator

import numpy as np

from sentilog.annotate import outputs as out
from sentilog.records import POLARITIES, SIDES, Array, Passage, Polarity, Proposal, Reading, Span

FAINTEST = 0.15  # a chance below which a proposal is not worth the rules' time
JOINING = 0.1  # two targets seldom stand side by side, so a word continues one on little evidence
LONGEST_TARGET = 8  # words


def softmax(logits: Array) -> Array:
    raised = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(raised / raised.sum(-1, keepdims=True))


def sigmoid(logits: Array) -> Array:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def proposals(reading: Reading) -> tuple[Proposal, ...]:
    return tuple(p for one in reading.passages for p in (*explicit(one, tags(one)), *implicit(one)))


def tags(passage: Passage) -> Array:
    """For each word, the chances that it is outside a target, begins one, or is further inside."""
    return softmax(passage.scores[passage.words, out.TAG])


def targets(chances: Array) -> Iterator[tuple[int, int, float]]:
    """The first and last word of each, and its chance. A target grows outwards from its likeliest word."""
    inside = (1 - chances[:, out.OUTSIDE]).tolist()
    continues = (chances[:, out.INSIDE] > JOINING * chances[:, out.BEGIN]).tolist()
    free = {word for word, chance in enumerate(inside) if chance >= FAINTEST / 2}
    for peak in sorted(free, key=lambda word: (-inside[word], word)):
        if peak in free and inside[peak] >= FAINTEST:
            near = {word for word in free if inside[word] > inside[peak] / 2}
            first = last = peak
            while first - 1 in near and continues[first] and last - first + 1 < LONGEST_TARGET:
                first -= 1
            while last + 1 in near and continues[last + 1] and last - first + 1 < LONGEST_TARGET:
                last += 1
            # A neighbour is only a longer form of this target, and none of its own.
            free -= set(range(first - 1, last + 2))
            yield first, last, inside[peak]


def explicit(passage: Passage, chances: Array) -> Iterator[Proposal]:
    for first, last, chance in sorted(targets(chances)):
        span = int(passage.starts[passage.words[first]]), int(passage.ends[passage.words[last]])
        yield of_target(passage, span, chance)


def of_target(passage: Passage, target: Span, chance: float) -> Proposal:
    pieces = passage.covering(target)
    polarity = POLARITIES[passage.scores[pieces, out.POLARITY].sum(0).argmax()]
    pointed = passage.links[pieces].mean(0, dtype=np.float32)
    linked = _linked(passage, pointed, pieces)
    return Proposal(passage.sentence, target, polarity, chance, held(passage).get(polarity, 0), *linked)


def implicit(passage: Passage) -> Iterator[Proposal]:
    """One for each side that the sentence may hold, since its target may be too faint to propose."""
    return (one for one in _implicit(passage) if max(one.chance, one.held / 2) >= FAINTEST)


def likeliest_implicit(passage: Passage) -> Proposal:
    return max(_implicit(passage), key=lambda one: one.chance + one.held)


def held(passage: Passage) -> dict[Polarity, float]:
    return dict(zip(SIDES, sigmoid(passage.scores[:, out.HOLDS].mean(0)).tolist(), strict=True))


def _implicit(passage: Passage) -> Iterator[Proposal]:
    chances = sigmoid(passage.scores[:, out.IMPLICIT].mean(0)).tolist()
    for side, chance, columns in zip(SIDES, chances, out.IMPLICIT_LINKS, strict=True):
        pointed = passage.scores[:, columns]
        peak = int(pointed[:, out.OPINION_WORD].argmax())
        linked = _linked(passage, pointed, slice(peak, peak + 1))
        yield Proposal(passage.sentence, None, side, chance, held(passage)[side], *linked)


def _linked(passage: Passage, pointed: Array, pieces: slice) -> tuple[Span, tuple[Span, ...]]:
    """The quote, which holds those pieces and the likeliest opinion word, and the opinion words in it."""
    likely = pointed[:, out.OPINION_WORD]
    peak = int(likely.argmax())
    left, right = min(pieces.start, peak), max(pieces.stop - 1, peak)
    first = int(pointed[: left + 1, out.QUOTE_START].argmax())
    last = right + int(pointed[right:, out.QUOTE_END].argmax())
    words: list[Span] = []
    for piece in (i for i in range(first, last + 1) if likely[i] >= min(0, likely[peak] - 0.5)):
        start, end = int(passage.starts[piece]), int(passage.ends[piece])
        adjoins = words and piece and passage.ends[piece - 1] == words[-1][1]
        words.append((words.pop()[0] if adjoins else start, end))
    return (int(passage.starts[first]), int(passage.ends[last])), tuple(words)


def judged(reading: Reading, span: Span) -> float:
    """The chance that the words, if they name a thing, are judged and not only mentioned."""
    scores = reading.scores(span)
    return float(sigmoid(scores[:, out.JUDGED].mean())) if len(scores) else 0


def blamed(reading: Reading, span: Span) -> float:
    """The chance that an opinion of the words, if there is one, is blame."""
    scores = reading.scores(span)
    return float(softmax(scores[:, out.POLARITY].mean(0))[POLARITIES.index("negative")]) if len(scores) else 0


def opinion_word(reading: Reading, span: Span) -> float:
    """The chance that the word carries an opinion."""
    scores = reading.scores(span)
    return float(sigmoid(scores[:, out.OPINION].max())) if len(scores) else 0

"""What `train` learnt of finding: linear heads on the reader's states, which redo its proposals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sentilog.annotate import meaning, proposals
from sentilog.annotate import outputs as out
from sentilog.annotate.proposals import FAINTEST, sigmoid, softmax
from sentilog.records import Array, Document, Passage, Proposal, Span

# As in features.py, these say how far each family is trusted beforehand.
STATES, SCORES, WORDS, MEANING = 0.12, 1.0, 1.0, 5.0


@dataclass(frozen=True)
class Row:
    """What a head sees of one thing: numbers, and the names of the words that are present."""

    dense: Array
    names: Sequence[str]


@dataclass(frozen=True)
class Head:
    """`weights` has a row for each number, then one for each of `names`, and a column for each class."""

    names: tuple[str, ...]
    classes: tuple[str, ...]
    weights: Array
    bias: Array

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names, len(self.weights) - len(self.names))}

    def logits(self, row: Row) -> Array:
        known = sorted({self._rows[name] for name in row.names if name in self._rows})
        dense = np.einsum("i,ij->j", row.dense, self.weights[: len(row.dense)])
        return np.asarray(dense + WORDS * self.weights[known].sum(0) + self.bias)


def _states(passage: Passage) -> Array:
    if passage.states is None:
        raise ValueError("the review was read without keeping the reader's states")
    return passage.states


def _forms(text: str, passage: Passage) -> list[str]:
    return [text[passage.starts[row] : passage.ends[row]].lower() for row in passage.words]


def word_rows(text: str, passage: Passage) -> list[Row]:
    scores = passage.scores[passage.words]
    said = np.column_stack([np.log(proposals.tags(passage) + 1e-3), scores[:, [out.JUDGED, out.OPINION]] / 3])
    around = np.pad(proposals.tags(passage)[:, out.BEGIN :], ((1, 1), (0, 0)))
    dense = np.hstack([STATES * _states(passage)[passage.words], SCORES * said, around[:-2], around[2:]])
    forms = ["", *_forms(text, passage), ""]
    return [
        Row(numbers, [form, f"{before} >", f"< {after}"])
        for numbers, before, form, after in zip(dense, forms, forms[1:], forms[2:], strict=False)
    ]


def sentence_row(text: str, passage: Passage) -> Row:
    """The reader's states have kept little of what a sentence is about, so its meaning is added."""
    states = _states(passage)
    salience = (
        sigmoid(passage.scores[:, out.OPINION]) + 1 - softmax(passage.scores[:, out.TAG])[:, out.OUTSIDE]
    )
    pooled = states.mean(0), np.average(states, 0, salience + 0.01)
    held = sigmoid(passage.scores[:, out.HOLDS.start : out.IMPLICIT.stop].mean(0))
    said = meaning.vector(text[passage.starts[0] : passage.ends[-1]])
    return Row(
        np.concatenate([2 * STATES * np.concatenate(pooled), 2 * held, MEANING * said]), _forms(text, passage)
    )


def target_row(text: str, passage: Passage, target: Span) -> Row:
    pieces, states = passage.covering(target), _states(passage)
    linked = softmax(passage.links[pieces, :, out.OPINION_WORD].mean(0, dtype=np.float32))
    dense = STATES * np.concatenate([states[pieces].mean(0), np.average(states, 0, linked)])
    words, quote = (text[slice(*span)] for span in (target, proposals.of_target(passage, target, 1).quote))
    said = MEANING / 2 * np.concatenate([meaning.vector(words), meaning.vector(quote)])
    return Row(np.concatenate([dense, said]), words.lower().split())


@dataclass(frozen=True)
class Finder:
    """Each head is there only if the labelled file had enough of what it learns from.

    `tagger` finds targets. `sentences` says which categories a sentence judges, and `targets` which
    category a target has.
    """

    tagger: Head | None = None
    sentences: Head | None = None
    targets: Head | None = None

    @property
    def heads(self) -> dict[str, Head]:
        return {name: head for name, head in vars(self).items() if head}

    def propose(self, document: Document) -> Document:
        if not (self.heads and document.reading) or document.review.aspects is not None:
            return document
        text = document.review.text
        found = (one for passage in document.reading.passages for one in self._proposals(text, passage))
        return replace(document, proposals=tuple(found))

    def _proposals(self, text: str, passage: Passage) -> Iterator[Proposal]:
        tags = proposals.tags(passage)
        if self.tagger:
            tags = softmax(np.array([*map(self.tagger.logits, word_rows(text, passage))]))
        explicit = list(proposals.explicit(passage, tags))
        if not self.sentences:
            yield from (*explicit, *proposals.implicit(passage))
            return
        logits = self.sentences.logits(sentence_row(text, passage))
        chances = dict(zip(self.sentences.classes, sigmoid(logits).tolist(), strict=True))
        explicit = [replace(one, category=self._category(text, passage, one, chances)) for one in explicit]
        yield from explicit
        named = {one.category for one in explicit if one.chance >= 0.5}
        for category, chance in chances.items():
            if chance >= FAINTEST and category not in named:
                yield replace(proposals.likeliest_implicit(passage), chance=chance, category=category)

    def _category(
        self, text: str, passage: Passage, proposal: Proposal, in_sentence: dict[str, float]
    ) -> str:
        own = dict.fromkeys(in_sentence, 1.0)
        if self.targets and proposal.target:
            chances = softmax(self.targets.logits(target_row(text, passage, proposal.target)))
            own = dict(zip(self.targets.classes, chances.tolist(), strict=True))
        return max(own, key=lambda category: own[category] * (in_sentence.get(category, 0) + 0.02))

"""Feeds lists of words to stanza's tagger and parser networks.

stanza's own data loaders go through `Document` objects and cost more than the compact networks do.
Training and parsing both come through here, so that the networks see the same input in each.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from stanza.models.common.vocab import PAD_ID, ROOT_ID
from torch import Tensor

_MARKS = re.compile(r"^([?!])[?!]+$")


class Tagged(NamedTuple):
    """A word as the parser network reads it."""

    form: str
    upos: str
    xpos: str
    feats: str
    lemma: str


class ChosenArcs(torch.nn.Module):
    """Stands in for the scorer of relations, which would score every pair of words.

    It gives back something indexed as those scores are, by sentence, word and head, and only then
    runs the scorer, on the arcs that were asked for.
    """

    def __init__(self, scorer: torch.nn.Module) -> None:
        super().__init__()
        self.scorer = scorer

    def forward(self, words: Tensor, heads: Tensor) -> "_Arcs":
        return _Arcs(self.scorer, words, heads)


@dataclass(frozen=True)
class _Arcs:
    scorer: torch.nn.Module
    words: Tensor
    heads: Tensor

    def __getitem__(self, arcs: tuple[Tensor, Tensor, Tensor]) -> Tensor:
        row, word, head = arcs
        scores: Tensor = self.scorer(self.words[row, word, None], self.heads[row, head, None])
        return scores[:, 0, 0]


def network_form(word: str) -> str:
    """Shouting says nothing about syntax: "GREAT" is read as "great", and "!!!" as "!"."""
    return word.lower() if len(word) > 1 and word.isupper() else _MARKS.sub(r"\1", word)[:30]


def padded(rows: Sequence[Sequence[Any]]) -> Tensor:
    width = max(map(len, rows))
    first = rows[0][0]
    pad = [PAD_ID] * len(first) if isinstance(first, list) else PAD_ID
    return torch.from_numpy(np.array([[*row, *[pad] * (width - len(row))] for row in rows], np.int64))


def _words(model: Any, vectors: Any, forms: Sequence[list[str]], root: list[int]) -> dict[str, Any]:
    """What both networks take. The sentences must come longest first."""
    word = padded([root + model.vocab["word"].map(sentence) for sentence in forms])
    spell = cache(model.vocab["char"].map) if model.args["char"] else lambda _: [ROOT_ID]
    spellings = [letters for sentence in forms for letters in [root] * len(root) + [*map(spell, sentence)]]
    order = sorted(range(len(spellings)), key=lambda i: -len(spellings[i]))
    letters = padded([spellings[i] for i in order])
    return {
        "word": word,
        "word_mask": word.eq(PAD_ID),
        "wordchars": letters,
        "wordchars_mask": letters.eq(PAD_ID),
        "pretrained": padded([root + vectors.map([w.lower() for w in s]) for s in forms]),
        "word_orig_idx": order,
        "sentlens": [len(root) + len(sentence) for sentence in forms],
        "wordlens": [len(spellings[i]) for i in order],
        "text": forms,
    }


def tagger_input(model: Any, vectors: Any, forms: Sequence[list[str]]) -> dict[str, Any]:
    return _words(model, vectors, forms, root=[]) | {"tags": None}


def parser_input(model: Any, vectors: Any, batch: Sequence[Sequence[Tagged]]) -> dict[str, Any]:
    def column(name: str) -> Tensor:
        rows = [model.vocab[name].map([getattr(w, name) for w in sentence]) for sentence in batch]
        root = [ROOT_ID] * len(rows[0][0]) if isinstance(rows[0][0], list) else ROOT_ID
        return padded([[root, *row] for row in rows])

    unknown = padded([[PAD_ID] * len(sentence) for sentence in batch])
    return _words(model, vectors, [[w.form for w in s] for s in batch], root=[ROOT_ID]) | {
        "upos": column("upos"),
        "xpos": column("xpos"),
        "ufeats": column("feats") if model.args.get("use_ufeats", True) else None,
        "lemma": column("lemma"),
        "head": unknown,
        "deprel": unknown,
    }


def tag(model: Any, vectors: Any, lemmatizer: Any, forms: Sequence[list[str]]) -> list[list[Tagged]]:
    """Tags and lemmatises a batch of sentences, longest first."""
    _, predicted = model(**tagger_input(model, vectors, forms))
    ids = {name: tags.tolist() for name, tags in zip(model.tag_names, predicted, strict=True)}
    sentences = []
    for i, words in enumerate(forms):
        upos, xpos, feats = (
            model.vocab[name].unmap(ids[name][i][: len(words)]) for name in ("upos", "xpos", "feats")
        )
        lemmas = lemmatizer.predict_dict(zip(map(str.lower, words), upos, strict=True))
        sentences.append(list(map(Tagged, words, upos, xpos, feats, lemmas)))
    return sentences

"""Gives stanza's tokenizer its input. Its own dataset works out each character's features anew."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from stanza.models.tokenization.data import PER_CHAR_FEAT_FUNCS, TokenizationDataset

from sentilog.annotate.cleaning import PARAGRAPH

EDGES = {"end_of_para": -1, "start_of_para": 0}  # in the order that stanza appends them


def dataset(tokenizer: Any, text: str) -> Any:
    config = tokenizer.config
    if set(config["feat_funcs"]) <= {*PER_CHAR_FEAT_FUNCS, *EDGES} and not config["use_dictionary"]:
        return _Characters(tokenizer, text)
    known = {"vocab": tokenizer.vocab, "dictionary": tokenizer.trainer.dictionary}
    return TokenizationDataset(config, input_text=text, evaluation=True, **known)


class _Characters:
    def __init__(self, tokenizer: Any, text: str) -> None:
        self.vocab, self._features = tokenizer.vocab, tokenizer.config["feat_funcs"]
        self.data = [" ".join(paragraph.split()) for paragraph in text.split(PARAGRAPH)]
        self._row = cache(self._described)

    def _described(self, character: str) -> list[int]:
        own = (PER_CHAR_FEAT_FUNCS[name](character) for name in self._features if name not in EDGES)
        return [self.vocab.unit2id(character), *own, *(0 for name in EDGES if name in self._features)]

    def para_to_sentences(self, paragraph: str) -> Sequence[tuple[Any, ...]]:
        letters, places = np.unique(
            np.frombuffer(paragraph.encode("utf-32-le"), np.uint32), return_inverse=True
        )
        rows = np.array([self._row(chr(code)) for code in letters.tolist()])[places]
        edges = [place for name, place in EDGES.items() if name in self._features]
        rows[edges, range(-len(edges), 0)] = 1
        return [(rows[:, 0], np.zeros(len(rows), np.int32), rows[:, 1:], list(paragraph))]

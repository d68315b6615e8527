"""Lemmas from a stanza model's dictionary, and from its network, if it has one, for the words beyond."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from stanza import Document


class Lemmatizer:
    """It answers as stanza's trainer does, so that training can give `tag` that instead."""

    def __init__(self, processor: Any) -> None:
        self._processor = processor
        self._guessed = lru_cache(maxsize=50_000)(self._guess)

    def predict_dict(self, words: Iterable[tuple[str, str]]) -> list[str]:
        tagged, trainer = list(words), self._processor.trainer
        lemmas: list[str] = trainer.predict_dict(tagged)
        if trainer.model is None:
            return lemmas
        known = trainer.skip_seq2seq(tagged)
        return [
            one if seen else self._guessed(*word)
            for word, one, seen in zip(tagged, lemmas, known, strict=True)
        ]

    def _guess(self, form: str, upos: str) -> str:
        document = self._processor.process(Document([[{"id": 1, "text": form, "upos": upos}]]))
        return str(document.sentences[0].words[0].lemma or form)

"""Parses reviews. stanza takes seconds to import, so it is loaded only when a text needs it."""

import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from sentilog.annotate import cleaning, people
from sentilog.annotate.syntax.cache import ParseCache
from sentilog.records import Parse, Review, Span, Tree, Word
from sentilog.system import paths
from sentilog.system.errors import SentilogError

if TYPE_CHECKING:
    from sentilog.annotate.syntax.pipeline import Pipeline

BUNDLED = paths.MODELS / "parser"


@cache
def pipeline(folder: Path | None) -> "Pipeline":
    from sentilog.annotate.syntax.pipeline import Pipeline

    return Pipeline(folder)


def model_folder(model: str) -> Path | None:
    """None stands for stanza's own download."""
    if model == "official":
        return None
    folder = BUNDLED if model == "bundled" else Path(model).resolve()
    if not (folder / "resources.json").is_file():
        raise SentilogError(
            f"{model}: not a parser. Give `bundled`, `official`, or a stanza folder "
            "(one that holds resources.json and en/)."
        )
    return folder


class Parser:
    def __init__(self, model: str = "bundled", *, cached: bool = False) -> None:
        self._folder = model_folder(model)
        self._model = model if self._folder in {None, BUNDLED} else str(self._folder)
        self._cache = ParseCache(self.version()) if cached else None

    def __reduce__(self) -> tuple[type["Parser"], tuple[str]]:
        """A worker on another machine finds the bundled model in its own installation."""
        return Parser, (self._model,)

    def version(self) -> str:
        """Changes with the model, with stanza, and with the code that prepares its input."""
        digest = hashlib.sha256(version("stanza").encode())
        for source in (
            Path(cleaning.__file__),
            Path(people.__file__),
            paths.MODELS / "people.toml",
            *sorted(Path(__file__).parent.glob("*.py")),
        ):
            digest.update(source.read_bytes())
        for model in sorted(self._folder.glob("en/*/*.pt")) if self._folder else ():
            digest.update(f"{model.name} {model.stat().st_size} {model.stat().st_mtime_ns}".encode())
        return digest.hexdigest()

    def parse(self, reviews: Sequence[Review]) -> list[Parse]:
        texts = list(dict.fromkeys(r.text[slice(*span)] for r in reviews for span in _segments(r)))
        trees = self._cache.get(texts) if self._cache else {}
        if missing := [text for text in texts if text not in trees and text.strip()]:
            fresh = dict(zip(missing, pipeline(self._folder).parse(missing), strict=True))
            trees |= fresh
            if self._cache:
                self._cache.put(fresh)
        return [_assembled(review, trees) for review in reviews]


def _segments(review: Review) -> Sequence[Span]:
    return review.parts if review.sentences is None else review.sentences


def _assembled(review: Review, trees: dict[str, list[Tree]]) -> Parse:
    words: list[Word] = []
    sentences = []
    for start, end in _segments(review):
        found = trees.get(review.text[start:end], [])
        for tree in found:
            earlier = len(words)
            words += (
                Word(
                    first + start,
                    last + start,
                    form,
                    lemma,
                    upos,
                    xpos,
                    head and head + earlier,
                    relation,
                )
                for first, last, form, lemma, upos, xpos, head, relation in tree
            )
            if review.sentences is None:
                sentences.append((words[earlier].start, words[-1].end))
        if found and review.sentences is not None:
            sentences.append((start, end))
    return Parse(tuple(words), tuple(sentences))

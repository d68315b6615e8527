"""Runs a stanza model: the bundled one, the official one, or one in a folder."""

import gc
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import stanza
import torch
from stanza.models.common import utils
from stanza.models.common.chuliu_edmonds import chuliu_edmonds_one_root
from stanza.models.common.vocab import VOCAB_PREFIX_SIZE

from sentilog.errors import SentilogError
from sentilog.syntax.cleaning import PARAGRAPH, clean, paragraphs
from sentilog.syntax.tensors import Tagged, network_form, parser_input, tag
from sentilog.syntax.trees import Tree, Word

LONGEST_TREE = 80  # words; time and memory grow with the square of a sentence's length
BATCH_WORDS = 1500

_DRAWN_OUT = re.compile(r"([A-Za-z])\1{2,}")
_RUN = re.compile(r"\S+")

Token = tuple[int, int, str]
Analysed = tuple[Tagged, int, str]


class Pipeline:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, takes stanza's official English model, downloading it if need be."""
        where: dict[str, Any] = {"dir": str(folder), "download_method": None} if folder else {}
        try:
            with _without_optimizers():
                pipeline = stanza.Pipeline(
                    "en",
                    processors="tokenize,pos,lemma,depparse",
                    device="cpu",
                    logging_level="ERROR",
                    tokenize_batch_size=64,
                    **{"download_method": "reuse_resources"} | where,
                )
        except Exception as error:
            place = folder or "stanza's official English model"
            raise SentilogError(f"{place}: cannot load it as a stanza model: {error}") from error
        self._processors = pipeline.processors
        self._tagger, self._parser = (self._processors[n].trainer.model.eval() for n in ("pos", "depparse"))
        self._lemmatizer = self._processors["lemma"].trainer
        self._vectors = {n: self._processors[n].pretrain.vocab for n in ("pos", "depparse")}

    def parse(self, texts: Sequence[str]) -> list[list[Tree]]:
        with _one_quiet_core():
            tokenised = self.tokenise(texts)
            sentences = [sentence for text in tokenised for sentence in text]
            forms = [[self._known(form) for _, _, form in sentence] for sentence in sentences]
            analyses = iter(self.analyse(forms))
            return [[_tree(sentence, next(analyses)) for sentence in text] for text in tokenised]

    def tokenise(self, texts: Sequence[str]) -> list[list[list[Token]]]:
        cleaned = [clean(text) for text in texts]
        parts = [(i, *part) for i, one in enumerate(cleaned) for part in paragraphs(one.text)]
        found: list[list[list[Token]]] = [[] for _ in texts]
        if not parts:
            return found
        joined = PARAGRAPH.join(text for _, _, text in parts)
        offsets = [0, *accumulate(len(text) + len(PARAGRAPH) for _, _, text in parts)]
        document = self._processors["tokenize"].process(joined)
        if "mwt" in self._processors:
            document = self._processors["mwt"].process(document)
        for sentence in document.sentences:
            part = bisect_right(offsets, sentence.tokens[0].start_char) - 1
            owner, shift = parts[part][0], parts[part][1] - offsets[part]
            origin = cleaned[owner]
            tokens = [
                (origin.starts[start + shift], origin.ends[end + shift - 1], form)
                for start, end, form in _tokens(sentence, joined)
            ]
            found[owner] += _in_pieces(tokens)
        return found

    def analyse(self, sentences: Sequence[list[str]]) -> list[list[Analysed]]:
        """Each word's tags and lemma, head and relation."""
        done: dict[int, list[Analysed]] = {}
        todo = sorted(range(len(sentences)), key=lambda i: -len(sentences[i]))
        while len(done) < len(todo):
            size = max(1, BATCH_WORDS // len(sentences[todo[len(done)]]))
            batch = todo[len(done) : len(done) + size]
            with torch.inference_mode():
                forms = [list(map(network_form, sentences[i])) for i in batch]
                tagged = tag(self._tagger, self._vectors["pos"], self._lemmatizer, forms)
                given = parser_input(self._parser, self._vectors["depparse"], tagged)
                arcs, labels, *_ = self._parser.forward_scores(**given)
            arcs, labels = arcs.numpy(), labels.numpy()
            for row, (i, words) in enumerate(zip(batch, tagged, strict=True)):
                size = len(words) + 1
                heads = _heads(arcs[row, :size, :size])
                ids = labels[row, range(1, size), heads].argmax(1) + VOCAB_PREFIX_SIZE
                relations = self._parser.vocab["deprel"].unmap(ids.tolist())
                done[i] = list(zip(words, heads, relations, strict=True))
        return [done[i] for i in range(len(sentences))]

    def _known(self, form: str) -> str:
        """Reads "sooo" as "so" and "goood" as "good"."""
        if not _DRAWN_OUT.search(form):
            return form
        double, single = _DRAWN_OUT.sub(r"\1\1", form), _DRAWN_OUT.sub(r"\1", form)
        vectors = self._vectors["pos"]
        return (
            single
            if single.lower() in vectors and (len(single) < 3 or double.lower() not in vectors)
            else double
        )


def _without_optimizers() -> AbstractContextManager[object]:
    """stanza makes an optimizer for each model that it loads, and has no way to ask it not to.

    The first one has torch import its compiler, which takes a third of the whole start-up.
    """
    return patch.multiple(utils, get_optimizer=lambda *_, **__: None, get_split_optimizer=lambda *_, **__: {})


@contextmanager
def _one_quiet_core() -> Iterator[None]:
    """Threads gain little on networks this small, and the collector would rescan a batch many times."""
    threads, collecting = torch.get_num_threads(), gc.isenabled()
    torch.set_num_threads(1)
    gc.disable()
    try:
        yield
    finally:
        torch.set_num_threads(threads)
        if collecting:
            gc.enable()


def _tokens(sentence: Any, text: str) -> Iterator[Token]:
    for token in sentence.tokens:
        if len(token.words) > 1:
            for word in token.words:
                placed = word if word.start_char is not None else token
                yield placed.start_char, placed.end_char, word.text
        else:
            for run in _RUN.finditer(text, token.start_char, token.end_char):
                yield run.start(), run.end(), run.group()


def _in_pieces(tokens: list[Token]) -> Iterator[list[Token]]:
    """Cuts an overlong sentence, after punctuation where there is any."""
    start = 0
    while len(tokens) - start > LONGEST_TREE:
        ends = range(start + LONGEST_TREE // 2, start + LONGEST_TREE)
        end = max(ends, key=lambda i: (tokens[i - 1][2] in {",", ";", "..."}, i))
        yield tokens[start:end]
        start = end
    yield tokens[start:]


def _heads(scores: Any) -> list[int]:
    """The best head of each word where those form a tree, as most do; otherwise the best tree."""
    heads: list[int] = scores[1:].argmax(1).tolist()
    reached = [0, *heads]
    for _ in range(len(heads).bit_length()):
        reached = [reached[head] for head in reached]
    if heads.count(0) != 1 or any(reached):
        shifted = scores.astype(np.float64) - scores.max(1, keepdims=True)
        heads = chuliu_edmonds_one_root(shifted)[1:].tolist()
    return heads


def _tree(tokens: list[Token], analysis: list[Analysed]) -> Tree:
    return tuple(
        Word(start, end, word.form.lower(), word.lemma.lower(), word.upos, word.xpos, head, relation)
        for (start, end, _), (word, head, relation) in zip(tokens, analysis, strict=True)
    )

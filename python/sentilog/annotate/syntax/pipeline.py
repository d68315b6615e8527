"""Runs a stanza model: the bundled one, the official one, or one in a folder."""

import gc
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import stanza
import torch
from stanza.models.common import utils
from stanza.models.common.chuliu_edmonds import chuliu_edmonds_one_root
from stanza.models.common.vocab import VOCAB_PREFIX_SIZE

from sentilog.annotate.people import LEMMAS, gendered
from sentilog.annotate.syntax.lemmas import Lemmatizer
from sentilog.annotate.syntax.tensors import ChosenArcs, Tagged, network_form, parser_input, tag
from sentilog.annotate.syntax.tokens import Token, tokenise
from sentilog.records import Tree, Word
from sentilog.system.errors import SentilogError, machine_fault

BATCH_WORDS = 800

_DRAWN_OUT = re.compile(r"([A-Za-z])\1{2,}")

Analysed = tuple[Tagged, int, str]


class Pipeline:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, takes stanza's official English model, downloading it if need be."""
        place = folder or "stanza's official English model"
        where: dict[str, Any] = {"dir": str(folder), "download_method": None} if folder else {}
        try:
            with _without_optimizers():
                pipeline = stanza.Pipeline(
                    "en",
                    processors="tokenize,pos,lemma,depparse",
                    device="cpu",
                    logging_level="ERROR",
                    tokenize_batch_size=24,
                    **{"download_method": "reuse_resources"} | where,
                )
        except Exception as error:
            if machine_fault(error) and not isinstance(error, OSError):
                raise
            raise SentilogError(f"{place}: cannot load it as a stanza model: {error}") from error
        self._processors = pipeline.processors
        self._tagger, self._parser = (self._processors[n].trainer.model.eval() for n in ("pos", "depparse"))
        if not hasattr(self._parser, "forward_scores"):
            raise SentilogError(
                f"{place}: its parser is a {type(self._parser).__name__}, and sentilog can run only "
                "stanza's graph parser. Choose a model with that, or leave out --parser."
            )
        if hasattr(self._parser, "deprel"):  # a model with arc embeddings has no such scorer
            self._parser.deprel = ChosenArcs(self._parser.deprel)
        self._lemmatizer = Lemmatizer(self._processors["lemma"])
        self._vectors = {n: self._processors[n].pretrain.vocab for n in ("pos", "depparse")}

    def parse(self, texts: Sequence[str]) -> list[list[Tree]]:
        with _one_quiet_core():
            tokenised = tokenise(self._processors, texts)
            sentences = [sentence for text in tokenised for sentence in text]
            forms = [[self._known(form) for _, _, form in sentence] for sentence in sentences]
            analyses = iter(self.analyse(forms))
            return [
                [_tree(text, sentence, next(analyses)) for sentence in cut]
                for text, cut in zip(texts, tokenised, strict=True)
            ]

    def analyse(self, sentences: Sequence[list[str]]) -> list[list[Analysed]]:
        """Each word's tags and lemma, head and relation."""
        done: dict[int, list[Analysed]] = {}
        todo = sorted(range(len(sentences)), key=lambda i: -len(sentences[i]))
        while len(done) < len(todo):
            size = max(1, BATCH_WORDS // len(sentences[todo[len(done)]]))
            batch = todo[len(done) : len(done) + size]
            with torch.inference_mode():
                analysed = self._analyse_batch([list(map(network_form, sentences[i])) for i in batch])
            done.update(zip(batch, analysed, strict=True))
        return [done[i] for i in range(len(sentences))]

    def _analyse_batch(self, forms: Sequence[list[str]]) -> list[list[Analysed]]:
        tagged = tag(self._tagger, self._vectors["pos"], self._lemmatizer, forms)
        given = parser_input(self._parser, self._vectors["depparse"], tagged)
        scores, labels, *_ = self._parser.forward_scores(**given)
        trees = [_heads(one[:n, :n]) for one, n in zip(scores.numpy(), given["sentlens"], strict=True)]
        arcs = [(row, word, head) for row, tree in enumerate(trees) for word, head in enumerate(tree, 1)]
        ids = labels[torch.tensor(arcs).unbind(1)].argmax(1) + VOCAB_PREFIX_SIZE
        relations = iter(self._parser.vocab["deprel"].unmap(ids.tolist()))
        return [list(zip(*pair, relations, strict=False)) for pair in zip(tagged, trees, strict=True)]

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


@contextmanager
def _without_optimizers() -> Iterator[None]:
    """stanza makes an optimizer for each model that it loads, and has no way to ask it not to.

    The first one has torch import its compiler, which takes a third of the whole start-up.
    """
    factories = utils.get_optimizer, utils.get_split_optimizer
    utils.get_optimizer, utils.get_split_optimizer = lambda *_, **__: None, lambda *_, **__: {}
    try:
        yield
    finally:
        utils.get_optimizer, utils.get_split_optimizer = factories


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


def _tree(text: str, tokens: list[Token], analysis: list[Analysed]) -> Tree:
    """A word that had a stand-in gets its own form back, and a lemma that says only what kind it is."""
    return tuple(
        Word(
            start,
            end,
            (text[start:end] if form in LEMMAS or form.lower() in gendered() else word.form).lower(),
            LEMMAS.get(form) or word.lemma.lower(),
            word.upos,
            word.xpos,
            head,
            relation,
        )
        for (start, end, form), (word, head, relation) in zip(tokens, analysis, strict=True)
    )

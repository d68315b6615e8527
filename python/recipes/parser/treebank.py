"""UD English EWT, and copies of it that are written as carelessly as reviews are."""

import random
from dataclasses import dataclass, replace

from stanza.models.common.doc import Document
from stanza.utils.conll import CoNLL

from sentilog.annotate.syntax.tensors import network_form
from sentilog.corpora.manifest import fetch


@dataclass(frozen=True)
class Word:
    form: str
    lemma: str
    upos: str
    xpos: str
    head: int
    deprel: str
    space_after: bool


@dataclass(frozen=True)
class Tree:
    genre: str
    words: tuple[Word, ...]

    @property
    def forms(self) -> list[str]:
        return [network_form(word.form) for word in self.words]


def read(split: str) -> list[Tree]:
    trees = []
    for sentence in CoNLL.conll2doc(fetch(f"treebank/en_ewt-ud-{split}.conllu")).sentences:
        words = (
            Word(
                word.text,
                word.lemma or word.text,
                word.upos,
                word.xpos,
                word.head,
                word.deprel,
                space_after=word is token.words[-1] and bool(token.spaces_after),
            )
            for token in sentence.tokens
            for word in token.words
        )
        trees.append(Tree(sentence.sent_id.split("-")[0], tuple(words)))
    return trees


def document(trees: list[Tree]) -> Document:
    """The trees as stanza builds vocabularies from them. No rule reads morphological features."""
    return Document(
        [
            [
                {"id": (i,), "text": network_form(w.form), "lemma": w.lemma, "upos": w.upos}
                | {"xpos": w.xpos, "head": w.head, "deprel": w.deprel}
                for i, w in enumerate(tree.words, 1)
            ]
            for tree in trees
        ]
    )


def lower_case(tree: Tree) -> Tree:
    return replace(tree, words=tuple(replace(w, form=w.form.lower()) for w in tree.words))


def without_full_stop(tree: Tree) -> Tree:
    *rest, last = tree.words
    removable = rest and last.upos == "PUNCT" and last.head
    if removable and all(word.head != len(tree.words) for word in rest):
        return replace(tree, words=tuple(rest))
    return tree


def run_on(first: Tree, second: Tree, *, comma: bool) -> Tree:
    """Two sentences typed as one."""
    words = without_full_stop(first).words
    first_root = 1 + [word.head for word in words].index(0)
    shift = len(words) + comma
    second_root = shift + 1 + [word.head for word in second.words].index(0)
    joint = [Word(",", ",", "PUNCT", ",", second_root, "punct", space_after=True)] * comma
    moved = (
        replace(w, head=w.head + shift) if w.head else replace(w, head=first_root, deprel="parataxis")
        for w in lower_case(second).words
    )
    return replace(first, words=(*words, *joint, *moved))


def careless_epoch(trees: list[Tree], rng: random.Random) -> list[Tree]:
    """Every tree once and the reviews twice, some without capitals or a full stop, some run on."""
    reviews = [tree for tree in trees if tree.genre == "reviews"]
    short = [tree for tree in reviews if 2 < len(tree.words) < 12]
    joined = [run_on(*rng.sample(short, 2), comma=rng.random() < 0.7) for _ in range(300)]
    epoch = [lower_case(t) if rng.random() < 0.12 else t for t in trees + reviews + joined]
    return [without_full_stop(t) if rng.random() < 0.12 else t for t in epoch]

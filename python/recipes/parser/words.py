"""What the model knows of single words: their vectors and their lemmas."""

import csv
import gzip
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from sklearn.decomposition import PCA
from stanza.models import lemmatizer
from stanza.models.common.pretrain import PretrainedWordVocab
from stanza.models.common.vocab import VOCAB_PREFIX
from stanza.models.lemma.trainer import Trainer
from stanza.models.lemma.vocab import MultiVocab

from recipes.parser.treebank import Tree

BERT = "google-bert/bert-base-uncased"
DIMENSIONS = 96
PARADIGMS = {
    "noun": ("NN", "NNS"),
    "verb": ("VB", "VBD", "VBN", "VBG", "VBZ"),
    "adj": ("JJ", "JJR", "JJS"),
    "adv": ("RB", "RBR", "RBS"),
}
TAGS = [tag for paradigm in PARADIGMS.values() for tag in paradigm]


def inflections() -> Iterator[tuple[str, str, str, str]]:
    """Form, universal tag, Penn tag and lemma of each word in LemmInflect's tables."""
    table = distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")
    with gzip.open(str(table), "rt", encoding="utf-8") as file:
        for lemma, kind, *forms in csv.reader(file):
            if not lemma.islower() or kind not in PARADIGMS:
                continue
            if kind == "verb":
                forms[1] = forms[1] or forms[0]
            for tag, spellings in zip(PARADIGMS[kind], [lemma, *forms], strict=False):
                for form in filter(None, spellings.split("/")):
                    yield form, kind.upper(), tag, lemma


def build_vectors(path: Path) -> None:
    """BERT's whole-word embeddings, each followed by the tags that the dictionary allows the word.

    A dictionary word that BERT splits ("dumplings") gets the mean of the words with the same tags.
    """
    pieces = Path(hf_hub_download(BERT, "vocab.txt")).read_text(encoding="utf-8").splitlines()
    with safe_open(hf_hub_download(BERT, "model.safetensors"), "np") as weights:
        table = weights.get_tensor("bert.embeddings.word_embeddings.weight")
    kept = [i for i, p in enumerate(pieces) if p.isascii() and not (p[0] in "#[" and len(p) > 1)]
    words = [pieces[i] for i in kept]
    dense = PCA(DIMENSIONS, whiten=True, random_state=0).fit_transform(table[kept]) * 0.5

    allowed: dict[str, set[str]] = defaultdict(set)
    for form, _, tag, _ in inflections():
        allowed[form].add(tag)
    flags = {word: tuple(tag in allowed[word] for tag in TAGS) for word in [*words, *allowed]}
    rows = np.hstack([dense, np.array([flags[word] for word in words]) * 1.5])
    classes = defaultdict(list)
    for row, word in zip(rows, words, strict=True):
        classes[flags[word]].append(row)

    vocab = PretrainedWordVocab(words + [f"<class {i}>" for i in range(len(classes))], lower=True)
    class_ids = {key: len(VOCAB_PREFIX) + len(words) + i for i, key in enumerate(classes)}
    for word, key in flags.items():
        if key in class_ids:
            vocab._unit2id.setdefault(word, class_ids[key])
    means = [np.mean(members, axis=0) for members in classes.values()]
    matrix = np.vstack([np.zeros((len(VOCAB_PREFIX), rows.shape[1])), rows, means])
    torch.save({"vocab": vocab.state_dict(), "emb": torch.tensor(matrix, dtype=torch.float32)}, path)


def build_lemmatizer(trees: list[Tree], path: Path) -> None:
    args = vars(lemmatizer.build_argparse().parse_args(["--dict_only", "--caseless"]))
    trainer = Trainer(args={k: v for k, v in args.items() if "dir" not in k}, vocab=MultiVocab())
    seen = [(w.form.lower(), w.upos, w.lemma.lower()) for tree in trees for w in tree.words]
    listed = [(form, upos, lemma) for form, upos, _, lemma in inflections()]
    inflected = {form for form, _, lemma in listed if form != lemma}
    # The treebank outvotes the tables; a base form is stored only where it is also an inflection.
    trainer.train_dict(seen * 3 + [entry for entry in dict.fromkeys(listed) if entry[0] in inflected])
    trainer.save(str(path))

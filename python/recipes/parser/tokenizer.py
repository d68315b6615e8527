"""Trains stanza's tokenizer to cut text into sentences and words, with no multi-word tokens."""

import random
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from stanza.models import tokenizer

from recipes.parser import treebank
from recipes.parser.treebank import Tree

SETTINGS = """--lang en --shorthand en_ewt --device cpu --no_use_mwt --hidden_dim 32 --emb_dim 16
    --steps 2400 --eval_steps 600 --report_steps 200 --max_seqlen 300 --lr0 0.005 --anneal_after 600
    --anneal 0.998 --dropout 0.1 --unit_dropout 0.05 --feat_unit_dropout 0.05
    --txt_file train.txt --label_file train.labels --dev_txt_file dev.txt --dev_label_file dev.labels
    --mwt_json_file mwt.json --save_dir . --save_name tokenize.pt --conll_file predicted.conllu"""


def write(trees: list[Tree], name: str, rng: random.Random) -> None:
    """Paragraphs, and a label for each character: 1 ends a word and 2 a sentence."""
    texts, labels = [], []
    for start in range(0, len(trees), 4):
        text = label = ""
        lower = rng.random() < 0.2
        for tree in trees[start : start + 4]:
            *inner, last = (treebank.lower_case(tree) if lower else tree).words
            for word in inner:
                text += word.form + " " * word.space_after
                label += "1".rjust(len(word.form), "0") + "0" * word.space_after
            # A sentence that ends unmarked ended at a line break, which the model never sees.
            marked = last.upos in {"PUNCT", "SYM"}
            text += last.form + (" " if marked else "\n\n")
            label += "2".rjust(len(last.form), "0") + ("0" if marked else "\n\n")
        texts.append(text.rstrip())
        labels.append(label[: len(texts[-1])])
    Path(f"{name}.txt").write_text("\n\n".join(texts), encoding="utf-8")
    Path(f"{name}.labels").write_text("\n\n".join(labels), encoding="utf-8")


def train_tokenizer(trees: list[Tree], dev: list[Tree], path: Path) -> None:
    rng, target = random.Random(0), path.resolve()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        write(trees + [tree for tree in trees if tree.genre == "reviews"], "train", rng)
        write(dev, "dev", rng)
        Path("mwt.json").write_text("[]")
        tokenizer.main(SETTINGS.split())
        shutil.copyfile("tokenize.pt", target)

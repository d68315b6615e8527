"""python -m recipes.parser FOLDER [PART]...: runs the named steps, or all of them."""

from pathlib import Path

import click
import torch

from recipes.parser import layout, networks, score, tokenizer, treebank, words

PARTS = ("words", "tokenizer", "tagger", "parser", "score")


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(folder: Path, parts: tuple[str, ...]) -> None:
    parts = parts or PARTS
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    layout.prepare(folder)
    trees = treebank.read("train")
    if "words" in parts:
        words.build_vectors(layout.part(folder, "pretrain"))
        words.build_lemmatizer(trees, layout.part(folder, "lemma"))
    if "tokenizer" in parts:
        tokenizer.train_tokenizer(trees, treebank.read("dev"), layout.part(folder, "tokenize"))
    if "tagger" in parts:
        networks.train_tagger(trees, folder)
    if "parser" in parts:
        networks.train_parser(trees, folder)
    if "score" in parts:
        score.report(folder, "test")


main()

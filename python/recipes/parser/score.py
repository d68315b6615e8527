"""Scores a parser on EWT, with gold tokens and predicted tags, and times it on the reviews."""

import time
from pathlib import Path

from recipes.parser import treebank
from sentilog.annotate.syntax.pipeline import Pipeline


def report(folder: Path, split: str) -> None:
    pipeline, trees = Pipeline(folder), treebank.read(split)
    analyses = pipeline.analyse([[word.form for word in tree.words] for tree in trees])
    for name, genre in {"all": "", "reviews": "reviews"}.items():
        pairs = [
            pair
            for tree, analysis in zip(trees, analyses, strict=True)
            if tree.genre.startswith(genre)
            for pair in zip(tree.words, analysis, strict=True)
        ]
        # As in the CoNLL 2018 task, a relation's subtype does not count.
        figures = {
            "UPOS": [gold.upos == word.upos for gold, (word, _, _) in pairs],
            "lemmas": [gold.lemma.lower() == word.lemma for gold, (word, _, _) in pairs],
            "UAS": [gold.head == head for gold, (_, head, _) in pairs],
            "LAS": [
                gold.head == head and gold.deprel.split(":")[0] == relation.split(":")[0]
                for gold, (_, head, relation) in pairs
            ],
        }
        shown = (f"{measure} {100 * sum(right) / len(right):.1f}" for measure, right in figures.items())
        print(f"EWT {split}, {name}:", ", ".join(shown))

    texts = [
        "".join(word.form + " " * word.space_after for word in tree.words)
        for tree in trees
        if tree.genre == "reviews"
    ]
    started = time.process_time()
    pipeline.parse(texts)
    print(
        f"{len(texts) / (time.process_time() - started):.0f} review sentences per CPU second, from raw text"
    )

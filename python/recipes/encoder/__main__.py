"""python -m recipes.encoder FOLDER: trains the encoder, and writes it with its cross-fitted answers.

The first stage learns from everything but SemEval 2015 and 2016. The second trains one copy on each
half of those, with some of the rest mixed in. The mean of the copies' weights is the encoder, and each
copy's answers on the half that it never saw are what an SVM is fitted on.
"""

import copy
import random
from collections import defaultdict
from pathlib import Path

import click
import numpy as np
import torch

from recipes.encoder.examples import Data
from recipes.encoder.network import Network, answer, export, fit, tokenizer
from sentilog.annotate.questions import WINDOW, Question, pieces

BASE_EPOCHS, BASE_RATE = 3, 1.5e-4
FOLD_EPOCHS, FOLD_RATE, REPLAYED = 2, 7e-5, 0.12


def answers(network: Network, questions: set[Question]) -> dict[int, list[float]]:
    words, together = tokenizer(), defaultdict(list)
    for question in sorted(questions, key=lambda question: question.key):
        fits = len(words.encode(question.sentence).ids) < WINDOW
        together[question.sentence if fits else question].append(question)
    found: dict[int, list[float]] = {}
    with torch.inference_mode():
        for asked in together.values():
            logits = answer(network, [pieces(words, asked)]).tolist()
            found |= {question.key: row for question, row in zip(asked, logits, strict=True)}
    return found


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--base", type=Path, help="Keep the first stage in this file, or take it from there.")
def main(folder: Path, base: Path | None) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    data, network, rng = Data(), Network(), random.Random(0)
    if base and base.exists():
        network.load_state_dict(torch.load(base, weights_only=True))
    else:
        fit(network, [data.epoch(data.base, rng) for _ in range(BASE_EPOCHS)], BASE_RATE, rng)
        if base:
            torch.save(network.state_dict(), base)

    states: list[dict[str, torch.Tensor]] = []
    cross_fitted: dict[int, list[float]] = {}
    for fold, unseen in zip(data.folds, reversed(data.asked), strict=True):
        tuned, rng = copy.deepcopy(network), random.Random(len(states))
        epochs = [data.epoch(fold, rng) + data.epoch(data.base, rng, REPLAYED) for _ in range(FOLD_EPOCHS)]
        fit(tuned, epochs, FOLD_RATE, rng)
        states.append(tuned.state_dict())
        cross_fitted |= answers(tuned, unseen)
    network.load_state_dict({name: sum(s[name] for s in states) / len(states) for name in states[0]})

    folder.mkdir(parents=True, exist_ok=True)
    export(network, folder / "encoder.onnx")
    tokenizer().save(str(folder / "tokenizer.json"), pretty=False)
    np.savez_compressed(
        folder / "cross_fitted.npz",
        keys=np.array(list(cross_fitted), dtype=np.int64),
        logits=np.array(list(cross_fitted.values()), dtype=np.float16),
    )


if __name__ == "__main__":
    main()

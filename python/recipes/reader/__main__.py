"""python -m recipes.reader FOLDER: trains the reader in stages, and writes it as int8 ONNX.

Each stage keeps a checkpoint, so the same command carries on after an interruption.
"""

import random
from pathlib import Path

import click
import torch

from recipes.onnx_export import tokenizer
from recipes.reader.examples import Source, drawn
from recipes.reader.network import BASE, Network, export
from recipes.reader.training import batched, fit
from sentilog.annotate import outputs as out
from sentilog.annotate.pieces import Cutter
from sentilog.corpora.development import for_bundling, held_back

PUBLIC = [
    Source("mams", (1, 1), finds=False),
    Source("hotels", (0.25, 0.8)),
    Source("electronics", (1, 1)),
    Source("memd-restaurants", (0.7, 1)),
    Source("memd-laptops", (0.7, 1)),
    Source("memd-hotels", (0.3, 1)),
    Source("memd-books", (0.4, 0.6)),
    Source("flights", (1, 1)),
    Source("tsa-md", (1, 1)),
]
TARGETS, OPINIONS, WRITTEN = (
    Source(name, (1, 1), public=False) for name in ("our-targets", "our-opinions", "our-sentences")
)
# What the public corpora and real reviews teach least: the writer's own life, and things one cannot do.
STRESSED = Source("our-sentences", (1, 1), public=False, files=("own-life", "functions"))
# Against that, "my seat" and "our guide" are the business's. The sentences are filled-in patterns.
PROVIDED = Source("our-sentences", (1, 1), public=False, files=("provided",))
# Sarcasm, second thoughts, idioms, similes, and words whose meaning depends on their noun.
HARD = Source(
    "our-sentences", (1, 1), public=False, files=("second-thoughts", "figures", "undone", "measures")
)
# The learning rate, the epochs, and the share of each corpus in an epoch.
STAGES = [
    (2.5e-4, 1, dict.fromkeys([*PUBLIC, TARGETS], 1.0)),
    (2.5e-4, 1, dict.fromkeys(PUBLIC, 0.25) | dict.fromkeys([OPINIONS, WRITTEN], 1.0)),
    (2.2e-4, 4, dict.fromkeys(PUBLIC, 0.45) | {TARGETS: 0.6, OPINIONS: 1.0, WRITTEN: 1.0}),
    (1e-4, 1, dict.fromkeys(PUBLIC, 0.3) | {TARGETS: 0.6, OPINIONS: 0.45, WRITTEN: 0.5, STRESSED: 3.0}),
    (
        1.1e-4,
        1,
        dict.fromkeys([*PUBLIC, TARGETS], 0.1)
        | {OPINIONS: 0.22, WRITTEN: 0.2, STRESSED: 0.6, PROVIDED: 1.3, HARD: 3.5},
    ),
]
TOWARDS_PUBLIC = 0.2  # chosen on development data


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--checkpoints", type=Path, default="build/reader", help="The folder for them.")
@click.option("--stages", default=len(STAGES), help="Stop after this many.")
def main(folder: Path, checkpoints: Path, stages: int) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    checkpoints.mkdir(parents=True, exist_ok=True)
    network, cutter = Network(), Cutter(tokenizer(BASE))
    # A review of a public corpus that has no mark at all was never labelled.
    items = {
        source: [i for i in for_bundling(source.name) if not held_back(i) and (i.labels or not source.public)]
        for source in (*PUBLIC, TARGETS, OPINIONS, WRITTEN, STRESSED, PROVIDED, HARD)
    }
    for number, (rate, epochs, shares) in enumerate(STAGES[:stages], 1):
        finished, rng = checkpoints / f"stage-{number}.pt", random.Random(number)
        if not finished.exists():
            batches = []
            for _ in range(epochs):
                examples = [e for s, share in shares.items() for e in drawn(s, items[s], share, cutter, rng)]
                batches += batched(examples, rng)
            fit(network, batches, rate, finished.with_suffix(".running"))
            torch.save(network.state_dict(), finished)
        network.load_state_dict(torch.load(finished, weights_only=True))
    export(network, torch.full((out.WIDTH,), TOWARDS_PUBLIC), folder / "reader.onnx")


if __name__ == "__main__":
    main()

"""python -m recipes.meaning FOLDER: tunes the model of meaning, and writes it with its stock names."""

import json
from collections import Counter, defaultdict
from pathlib import Path

import click
import numpy as np
import torch

from recipes.meaning.network import BASE, Network, fit
from recipes.onnx_export import export, tokenizer
from sentilog.annotate.pieces import Cutter
from sentilog.corpora.development import for_bundling, held_back
from sentilog.corpora.topic_labels import TopicLabel, filed, written


def stock(examples: list[TopicLabel]) -> list[tuple[str, str, str, int]]:
    """Each name with its commonest polarity and theme, and how often it was given."""
    by_name = defaultdict(list)
    for one in examples:
        by_name[one.name].append(one)
    return [
        (name, *Counter((one.polarity, one.theme) for one in some).most_common(1)[0][0], len(some))
        for name, some in sorted(by_name.items())
    ]


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--checkpoint", type=Path, default="build/meaning.pt", help="Kept there, or taken from there.")
def main(folder: Path, checkpoint: Path) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network, cutter = Network(), Cutter(tokenizer(BASE))
    items = [item for name in ("our-opinions", "our-sentences") for item in for_bundling(name)]
    examples = filed([item for item in items if not held_back(item)]) + written()
    if not checkpoint.exists():
        fit(network, examples + written(), cutter)  # those twice, for their many wordings
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        torch.save(network.state_dict(), checkpoint)
    network.load_state_dict(torch.load(checkpoint, weights_only=True))
    sample = torch.tensor([[101, 1000, 102]])
    export(network, BASE, sample, {"pieces": [0, 1], "vectors": [0]}, folder / "meaning.onnx")
    names = stock(examples)
    with torch.no_grad():
        vectors = network.vectors([name for name, *_ in names], cutter).numpy()
    np.savez_compressed(
        folder / "names.npz",
        names=np.frombuffer(json.dumps(names).encode(), np.uint8),
        vectors=np.round(127 * vectors / abs(vectors).max(1, keepdims=True)).astype(np.int8),
    )


if __name__ == "__main__":
    main()

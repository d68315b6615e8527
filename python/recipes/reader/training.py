"""Fits the reader. A loss is left out wherever a corpus lacks that label."""

import random
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence

from recipes.reader.examples import UNKNOWN, Example, Link
from recipes.reader.network import LAYERS, Network
from sentilog.annotate import outputs as out

BATCH_PIECES = 800
MASKED, MASK = 0.03, 103  # so that a target is known by its place, and not only by its name
CHECKPOINT_STEPS = 100


def batched(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: len(example.ids) + 2 * rng.random()):
        if len(example.ids) * (len(batches[-1]) + 1) > BATCH_PIECES:
            batches.append([])
        batches[-1].append(example)
    return rng.sample(batches, len(batches))


def _choice(logits: Tensor, gold: Tensor) -> Tensor:
    return cross_entropy(logits.flatten(0, -2), gold.flatten(), ignore_index=UNKNOWN, reduction="sum")


def _truth(logits: Tensor, gold: Tensor) -> Tensor:
    known = gold != UNKNOWN
    return binary_cross_entropy_with_logits(logits[known], gold[known].float(), reduction="sum")


def _link_loss(link: Link, scores: Tensor, links: Tensor) -> Tensor:
    if isinstance(link.anchor, int):
        pointed = scores[link.sentence, out.IMPLICIT_LINKS[link.anchor]]
    else:
        pointed = links[link.anchor, link.sentence].mean(0)
    total, first = torch.zeros(()), link.sentence.start
    if link.quote:
        ends = torch.tensor([link.quote[0], link.quote[-1]]) - first
        total = total + _choice(pointed[:, [out.QUOTE_START, out.QUOTE_END]].T, ends)
    if link.opinions:
        gold = torch.zeros(len(pointed))
        gold[torch.tensor(link.opinions) - first] = 1
        total = total + _truth(pointed[:, out.OPINION_WORD], gold) / 2
    return total


def loss(network: Network, batch: Sequence[Example]) -> Tensor:
    def gold(name: str, padding: int = UNKNOWN) -> Tensor:
        rows = [torch.as_tensor(getattr(example, name)) for example in batch]
        return pad_sequence(rows, batch_first=True, padding_value=padding)

    ids = gold("ids", 0)
    ids = ids.masked_fill((torch.rand(ids.shape) < MASKED) & (ids > MASK), MASK)
    public = torch.tensor([float(example.source.public) for example in batch])[:, None, None]
    scores, links, _ = network(ids, public, padded=True)
    total = (
        _choice(scores[..., out.TAG], gold("tag"))
        + _choice(scores[..., out.POLARITY], gold("polarity"))
        + 0.08 * _choice(scores[..., out.POLARITY], gold("tone"))
        + 0.4 * _truth(scores[..., out.JUDGED], gold("judged"))
        + 0.3 * _truth(scores[..., out.OPINION], gold("opinion"))
    )
    for example, own_scores, own_links in zip(batch, scores, links, strict=True):
        for place, holds in example.sentences:
            said = own_scores[place, out.HOLDS.start : out.IMPLICIT.stop].mean(0)
            total = total + (0.4 if example.source.public else 1) * _truth(said, torch.from_numpy(holds))
        for link in example.links:
            total = total + 0.2 * _link_loss(link, own_scores, own_links)
    return total * 20 / BATCH_PIECES


def fit(network: Network, batches: Sequence[list[Example]], rate: float, checkpoint: Path) -> None:
    """Carries on from the checkpoint, if there is one."""
    heads = nn.ModuleList([network.scores, network.public, network.pairs, network.distance])
    parts = [network.embeddings, *network.layers, heads]
    peaks = [rate * 0.9 ** (LAYERS - depth) for depth in range(LAYERS + 1)] + [rate * 5]
    groups = [{"params": [p for p in part.parameters() if p.requires_grad]} for part in parts]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.02, fused=True)
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint, weights_only=True)
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    losses = []
    for step, batch in enumerate(batches[done:], done + 1):
        share = step / (len(batches) + 1)
        for group, peak in zip(optimizer.param_groups, peaks, strict=True):
            group["lr"] = peak * min(step / 50, 1, (1 - share) / 0.8)
        optimizer.zero_grad()
        torch.autograd.backward(value := loss(network, batch))
        nn.utils.clip_grad_norm_(network.parameters(), 3.0, foreach=True)
        optimizer.step()
        losses.append(value.item())
        if step % CHECKPOINT_STEPS == 0 or step == len(batches):
            torch.save((step, network.state_dict(), optimizer.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            print(
                f"{time.strftime('%X')} step {step} of {len(batches)}: loss {sum(losses) / len(losses):.3f}",
                flush=True,
            )
            losses = []

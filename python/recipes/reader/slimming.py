"""Makes the trained reader cheaper to run, and then teaches it to answer as it did before.

Two thirds of a layer's arithmetic lie in its feed-forward units, and many of those say what others
already do. The rest are kept, and the slim network learns the full one's states on plain text.
"""

import copy
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from recipes.reader.network import TOWARDS_PUBLIC, Network
from sentilog.annotate.pieces import CALL, Cutter, calls
from sentilog.records import Review

UNITS = 768  # of 1,536 in each layer
SAMPLE = 100  # batches, by which the units are chosen


@dataclass(frozen=True)
class Plain:
    ids: list[int]


def plain_calls(reviews: Sequence[Review], cutter: Cutter, rng: random.Random) -> Iterator[Plain]:
    for review in reviews:
        size = 0 if rng.random() < 0.15 else rng.randint(CALL * 2 // 3, CALL)
        for call in calls(cutter.stretches(review.text, review.sentences or ()), size):
            yield Plain(cutter.joined(call)[0])


def _ids(batch: Sequence[Plain]) -> Tensor:
    return pad_sequence([torch.tensor(one.ids) for one in batch], batch_first=True)


@torch.no_grad()
def slimmed(full: Network, batches: Sequence[Sequence[Plain]]) -> Network:
    """Each layer keeps the units that best predict its output, and refits their weights by least squares."""
    slim = copy.deepcopy(full)
    for head in (slim.scores, slim.public, slim.pairs, slim.distance):
        head.requires_grad_(False)
    moments = [torch.zeros(()).double() for _ in full.layers]
    for ids in map(_ids, batches[:SAMPLE]):
        states, mask = full.embeddings(ids), (ids == 0)[:, None, None, :] * -1e4
        for number, layer in enumerate(full.layers):
            attended = layer.attention(states, mask)[0]
            units = layer.intermediate(attended)
            states = layer.output(units, attended)
            rows = nn.functional.pad(units[ids > 0], (0, 1), value=1)  # the last one stands for the bias
            moments[number] = moments[number] + (rows.T @ rows).double()
    for layer, moment in zip(slim.layers, moments, strict=True):
        inner, outer = layer.intermediate.dense, layer.output.dense
        weights = torch.cat([outer.weight, outer.bias[:, None]], 1).double()
        kept = _most_telling(moment, weights)
        fitted = torch.linalg.solve(moment[kept][:, kept], moment[kept] @ weights.T).T.float()
        inner.weight, inner.bias = nn.Parameter(inner.weight[kept[1:]]), nn.Parameter(inner.bias[kept[1:]])
        outer.weight, outer.bias = nn.Parameter(fitted[:, 1:].clone()), nn.Parameter(fitted[:, 0].clone())
    return slim


def _most_telling(moment: Tensor, weights: Tensor) -> list[int]:
    """The bias, and then one by one the unit that explains most of what those before it leave."""
    left, explained, kept = moment.clone(), moment @ weights.T, [len(moment) - 1]
    while len(kept) <= UNITS:
        share = left[:, kept[-1]] / left[kept[-1], kept[-1]]
        explained -= torch.outer(share, explained[kept[-1]])
        left -= torch.outer(share, left[kept[-1]])
        gain = explained.square().sum(1) / (left.diagonal() + 1e-6 * moment.diagonal().mean())
        gain[kept] = -1
        kept.append(int(gain.argmax()))
    return kept


def imitation_loss(full: Network, slim: Network, batch: Sequence[Plain]) -> Tensor:
    ids = _ids(batch)
    public, real = torch.full((1,), TOWARDS_PUBLIC), ids > 0
    with torch.no_grad():
        wanted_scores, wanted_links, wanted_states = full(ids, public, padded=True)
    scores, links, states = slim(ids, public, padded=True)
    pairs = real[:, :, None] & real[:, None, :]
    loss: Tensor = (
        10 * (states - wanted_states)[real].square().mean() / wanted_states[real].var()
        + (scores - wanted_scores)[real].square().mean()
        + 0.1 * (links - wanted_links)[pairs].square().mean()
    )
    return loss

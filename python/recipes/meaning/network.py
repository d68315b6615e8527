"""A sentence-embedding model, tuned so that a quote lies near the topics that it would be filed under."""

import copy
import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from transformers import AutoModel

from sentilog.annotate.pieces import Cutter
from sentilog.corpora.topic_labels import TopicLabel

BASE = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS, BATCH, RATE = 2, 64, 1.7e-4
SHARPNESS = 14
WEIGHTS = {"name": 1.0, "subject": 0.5, "theme": 0.15}
ALIKE = 0.75  # two labels that the base model puts this near are not taught to differ
FAITHFUL = 0.6  # how strongly a vector is held to the base model's, which knows more than our trades


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0)
        self.embeddings, self.layers = base.embeddings, base.encoder.layer
        self.embeddings.word_embeddings.requires_grad_(False)

    def forward(self, same_length: Tensor) -> Tensor:
        states: Tensor = self.embeddings(same_length)
        for layer in self.layers:
            states = layer(states, None)
        return states.mean(1)

    def vectors(self, texts: Sequence[str], cutter: Cutter) -> Tensor:
        """Texts of like length share a padded call."""
        pieces = [torch.tensor(cutter.whole(text)) for text in texts]
        order = sorted(range(len(texts)), key=lambda row: len(pieces[row]))
        parts = []
        for start in range(0, len(order), 32):
            ids = nn.utils.rnn.pad_sequence(
                [pieces[row] for row in order[start : start + 32]], batch_first=True
            )
            states = self.embeddings(ids)
            for layer in self.layers:
                states = layer(states, (ids == 0)[:, None, None, :] * -1e4)
            parts.append((states * (ids > 0)[:, :, None]).sum(1))
        return normalize(torch.cat(parts))[torch.tensor(order).argsort()]


def fit(network: Network, examples: list[TopicLabel], cutter: Cutter) -> None:
    texts = list(
        dict.fromkeys(text for one in examples for text in (one.quote, one.name, one.subject, one.theme))
    )
    with torch.no_grad():
        before = dict(zip(texts, copy.deepcopy(network).vectors(texts, cutter), strict=True))
    rng = random.Random(0)
    order = [one for _ in range(EPOCHS) for one in rng.sample(examples, len(examples))]
    steps = len(order) // BATCH
    optimizer = torch.optim.AdamW([p for p in network.parameters() if p.requires_grad], RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 20, 1 - step / steps)
    )
    for step in range(steps):
        loss = _loss(network, order[step * BATCH : (step + 1) * BATCH], before, cutter)
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        if step % 50 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.3f}", flush=True)


def _loss(network: Network, batch: list[TopicLabel], before: dict[str, Tensor], cutter: Cutter) -> Tensor:
    labels = {part: [getattr(one, part) for one in batch] for part in WEIGHTS}
    texts = list(
        dict.fromkeys([*(one.quote for one in batch), *(t for each in labels.values() for t in each)])
    )
    now = dict(zip(texts, network.vectors(texts, cutter), strict=True))

    def stacked(chosen: Sequence[str], source: dict[str, Tensor]) -> Tensor:
        return torch.stack([source[text] for text in chosen])

    total = FAITHFUL * (1 - (stacked(texts, now) * stacked(texts, before)).sum(1)).mean()
    quotes, sides = stacked([one.quote for one in batch], now), [one.polarity for one in batch]
    for part, weight in WEIGHTS.items():
        choices = list(dict.fromkeys(labels[part]))
        gold = torch.tensor([*map(choices.index, labels[part])])
        alike = (stacked(choices, before) @ stacked(choices, before).T > ALIKE)[gold]
        if part == "name":  # "Fast delivery" and "Slow delivery" must differ, however alike they seem
            side = dict(zip(labels[part], sides, strict=True))
            alike &= torch.tensor([[side[choice] == own for choice in choices] for own in sides])
        alike[torch.arange(len(batch)), gold] = False
        logits = (SHARPNESS * quotes @ stacked(choices, now).T).masked_fill(alike, -1e4)
        total = total + weight * nn.functional.cross_entropy(logits, gold)
    return total

"""The reader in PyTorch: the lower layers of a pretrained model, and linear heads on each word piece."""

from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModel

from recipes import onnx_export
from sentilog.annotate import outputs as out

# On development data, a linear probe of this model reads sentiment as well at layer 8 as at 12,
# and far better than one of all-MiniLM-L6-v2 at any layer.
BASE = "intfloat/e5-small-v2"
LAYERS = 8
KEY = 32  # the width of a link's query and key
REACH = 24  # pieces; links further than this share one bias


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(
            BASE, num_hidden_layers=LAYERS, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        self.embeddings, self.layers = base.embeddings, base.encoder.layer
        # Words that training never meets keep their place among those that it does.
        self.embeddings.word_embeddings.requires_grad_(False)
        width, pointers = base.config.hidden_size, len(out.POINTERS)
        self.scores = nn.Linear(width, out.WIDTH)
        self.public = nn.Linear(width, out.WIDTH)  # how the public corpora's answers differ from our guide's
        self.pairs = nn.Linear(width, 2 * pointers * KEY)
        self.distance = nn.Embedding(2 * REACH + 1, pointers)
        for weights in (*self.public.parameters(), self.distance.weight):
            nn.init.zeros_(weights)
        self.differing = torch.ones(out.WIDTH)
        self.differing[out.POLARITY] = self.differing[out.JUDGED] = 0

    def forward(self, ids: Tensor, public: Tensor, padded: bool = False) -> tuple[Tensor, Tensor, Tensor]:
        """The scores, the links, and the states of the middle and the last layer.

        `public` is, for each call or each score, how far to go from our guide to the public corpora.
        """
        mask = (ids == 0)[:, None, None, :] * -1e4 if padded else None
        states = [self.embeddings(ids)]
        for layer in self.layers:
            states.append(layer(states[-1], mask))
        last = states[-1]
        scores = self.scores(last) + public * self.differing * self.public(last)
        queries, keys = self.pairs(last).unflatten(2, (2, len(out.POINTERS), KEY)).permute(2, 0, 3, 1, 4)
        position = torch.arange(ids.shape[1])
        bias = self.distance((position[None, :] - position[:, None]).clamp(-REACH, REACH) + REACH)
        links = (queries @ keys.transpose(2, 3)).permute(0, 2, 3, 1) / KEY**0.5 + 5 * bias
        return scores, links, torch.cat([states[LAYERS // 2], last], 2)


class _Shipped(nn.Module):
    def __init__(self, network: Network, public: Tensor) -> None:
        super().__init__()
        self.network, self.public = network, public

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        return tuple(part[0] for part in self.network(ids[None], self.public))


def export(network: Network, public: Tensor, path: Path) -> None:
    axes = {"pieces": [0], "scores": [0], "links": [0, 1], "states": [0]}
    onnx_export.export(_Shipped(network, public), BASE, torch.tensor([101, 1000, 102]), axes, path)

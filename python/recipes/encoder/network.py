"""The encoder in PyTorch: the lower layers of a pretrained model, and a head that answers questions."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from recipes.encoder.examples import Example
from sentilog.annotate.questions import Piece, pieces
from sentilog.records import POLARITIES

# On development data, a linear probe of this model reads sentiment as well at layer 8 as at 12,
# and far better than one of all-MiniLM-L6-v2 at any layer.
BASE = "intfloat/e5-small-v2"
LAYERS = 8
BATCH_PIECES = 640


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(
            BASE,
            num_hidden_layers=LAYERS,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.05,
        )
        self.embeddings, self.layers = base.embeddings, base.encoder.layer
        # Words that training never meets keep their place among those that it does.
        self.embeddings.word_embeddings.requires_grad_(False)
        self.head = nn.Linear(2 * base.config.hidden_size, len(POLARITIES))

    def forward(self, given: Tensor) -> Tensor:
        """From (sentence, piece, 3), with -1 as the question of padding, to (sentence, piece, logit).

        A question's answer stands at its first piece.
        """
        ids, positions, question = given.unbind(2)
        same = question[:, :, None] == question[:, None, :]
        visible = same | (question == 0)[:, None, :]
        mask = (visible[:, None].float() - 1) * 1e4
        hidden = self.embeddings(ids, (question > 0).long(), positions)
        for layer in self.layers:
            hidden = layer(hidden, mask)
        mean = same.float() @ hidden / same.float().sum(2, keepdim=True)
        logits: Tensor = self.head(torch.cat([hidden, mean], 2))
        return logits


def tokenizer() -> Tokenizer:
    loaded = Tokenizer.from_pretrained(BASE)
    loaded.no_padding()
    loaded.no_truncation()
    return loaded


def answer(network: Network, batch: Sequence[list[Piece]]) -> Tensor:
    given = pad_sequence([torch.tensor(row) for row in batch], batch_first=True, padding_value=-1)
    given[:, :, :2].clamp_(min=0)
    logits: Tensor = network(given)
    return logits[(given[:, :, 2] > 0) & (given[:, :, 1] == 0)]


def fit(network: Network, epochs: list[list[Example]], rate: float, rng: random.Random) -> None:
    words = tokenizer()
    batches: list[list[tuple[list[Piece], list[int]]]] = []
    for examples in epochs:
        rows = []
        for example in examples:
            questions, polarities = zip(*example.answers, strict=True)
            rows.append((pieces(words, questions), [*map(POLARITIES.index, polarities)]))
        rows.sort(key=lambda row: len(row[0]) + rng.random())
        todo: list[list[tuple[list[Piece], list[int]]]] = [[]]
        for row in rows:
            if len(row[0]) * (len(todo[-1]) + 1) > BATCH_PIECES:
                todo.append([])
            todo[-1].append(row)
        batches += rng.sample(todo, len(todo))

    parts = [network.embeddings, *network.layers, network.head]
    peaks = [rate * 0.9 ** (LAYERS - depth) for depth in range(LAYERS + 1)] + [rate * 5]
    groups = [{"params": [p for p in part.parameters() if p.requires_grad]} for part in parts]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    network.train()
    running = 1.0
    for step, batch in enumerate(batches):
        done = step / len(batches)
        for group, peak in zip(optimizer.param_groups, peaks, strict=True):
            group["lr"] = peak * min(0.02 + done / 0.05, (1 - done) / 0.95)
        gold = torch.tensor([label for _, labels in batch for label in labels])
        logits = answer(network, [row for row, _ in batch])
        loss = nn.functional.cross_entropy(logits, gold, label_smoothing=0.03)
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        running += (loss.item() - running) / 50
        if step % 50 == 0:
            print(f"step {step} of {len(batches)}: loss {running:.3f}", flush=True)
    network.eval()


def export(network: Network, path: Path) -> None:
    full = path.with_suffix(".float.onnx")
    sample = torch.tensor([[[101, 0, 0], [102, 1, 0], [101, 0, 1]]])
    torch.onnx.export(
        network.eval(),
        (sample,),
        full,
        input_names=["pieces"],
        output_names=["logits"],
        dynamic_axes={"pieces": {1: "length"}, "logits": {1: "length"}},
        dynamo=False,
    )
    # Without reduce_range, 8-bit sums overflow on processors that lack VNNI.
    quantize_dynamic(full, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    full.unlink()

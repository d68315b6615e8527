"""Trains stanza's tagger and parser networks, with batches and a schedule that suit one CPU core."""

import random
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import torch
from stanza.models import parser, tagger
from stanza.models.common.packed_lstm import PackedLSTM
from stanza.models.common.pretrain import Pretrain
from stanza.models.common.vocab import UNK_ID
from stanza.models.depparse.data import Dataset as ParserData
from stanza.models.depparse.trainer import GraphTrainer
from stanza.models.lemma.trainer import Trainer as Lemmatizer
from stanza.models.pos.data import Dataset as TaggerData
from stanza.models.pos.trainer import Trainer as TaggerTrainer
from torch.nn.utils.rnn import PackedSequence

from recipes.parser import treebank
from recipes.parser.layout import part
from recipes.parser.treebank import Tree
from sentilog.annotate.syntax.tensors import padded, parser_input, tag, tagger_input

COMMON = "--lang en --shorthand en_ewt --device cpu --word_cutoff 3 --word_emb_dim 48"
TAGGER = """--share_hid --hidden_dim 96 --char_hidden_dim 48 --char_emb_dim 24 --transformed_dim 64
    --deep_biaff_hidden_dim 128 --dropout 0.2 --word_dropout 0.04"""
PARSER = """--no_char --no_ufeats --hidden_dim 144 --num_layers 3 --deep_biaff_hidden_dim 72
    --transformed_dim 96 --tag_emb_dim 40 --dropout 0.2 --word_dropout 0.06
    --no_linearization --no_distance"""
TAGGER_EPOCHS = 12
PARSER_EPOCHS = 32
BATCH_WORDS = 700


class EvenLSTM(PackedLSTM):  # type: ignore[misc]
    """Takes torch's fused LSTM, which packed input rules out, when all lengths are equal."""

    def forward(self, packed: PackedSequence, lengths: Any, hx: Any = None) -> Any:
        sizes = packed.batch_sizes
        if sizes[0] != sizes[-1]:
            return super().forward(packed, lengths, hx)
        output, state = self.lstm(packed.data.view(len(sizes), int(sizes[0]), -1).transpose(0, 1), hx)
        return PackedSequence(output.transpose(0, 1).flatten(0, 1), sizes), state


def batches(trees: list[Tree], rng: random.Random) -> Iterator[list[Tree]]:
    """Sentences of one length together; the few long ones in bands of ten."""

    def band(tree: Tree) -> int:
        return len(tree.words) if len(tree.words) < 45 else 45 + len(tree.words) // 10

    ordered = sorted(rng.sample(trees, len(trees)), key=lambda tree: -len(tree.words))
    for _, members in groupby(ordered, band):
        group = list(members)
        count = max(1, round(sum(len(tree.words) for tree in group) / BATCH_WORDS))
        yield from (group[i::count] for i in range(count))


def gold(model: Any, batch: list[Tree], name: str) -> torch.Tensor:
    return padded([model.vocab[name].map([getattr(w, name) for w in tree.words]) for tree in batch])


def fit(
    trainer: Any,
    trees: list[Tree],
    epochs: int,
    inputs: Callable[[list[Tree]], dict[str, Any]],
    path: Path,
) -> None:
    model, rng = trainer.model, random.Random(0)
    for module in model.modules():
        if isinstance(module, PackedLSTM):
            module.__class__ = EvenLSTM
        if isinstance(module, torch.nn.Embedding) and module.weight.requires_grad:
            module.weight.data *= 0.2
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, betas=(0.9, 0.95), weight_decay=0.03, fused=True)
    for epoch in range(epochs):
        todo = list(batches(treebank.careless_epoch(trees, rng), rng))
        rng.shuffle(todo)
        total = 0.0
        for step, batch in enumerate(todo):
            done = (epoch + step / len(todo)) / epochs
            optimizer.param_groups[0]["lr"] = 3e-3 * min(1, 0.02 + done / 0.01, (1 - done) / 0.8)
            loss, _ = model.train()(**inputs(batch))
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0, foreach=True)
            optimizer.step()
            total += loss.item()
        print(
            f"{path.parent.name}: epoch {epoch + 1} of {epochs}, loss {total / len(todo):.3f}",
            flush=True,
        )
        save_halved(trainer, path)


def save_halved(trainer: Any, path: Path) -> None:
    """16-bit weights on disk; stanza copies them into a 32-bit network when it loads them."""
    draft = path.with_suffix(".draft")
    trainer.save(str(draft))
    stored = torch.load(draft, weights_only=True)
    stored["model"] = {name: weight.half() for name, weight in stored["model"].items()}
    torch.save(stored, draft)
    draft.replace(path)


def train_tagger(trees: list[Tree], folder: Path) -> None:
    vectors = Pretrain(str(part(folder, "pretrain")))
    args = tagger.parse_args(f"{COMMON} {TAGGER}".split())
    vocab = TaggerData.init_vocab([treebank.document(trees)], args)
    trainer = TaggerTrainer(args=args, vocab=vocab, pretrain=vectors, device="cpu")
    model = trainer.model

    def inputs(batch: list[Tree]) -> dict[str, Any]:
        given = tagger_input(model, vectors.vocab, [tree.forms for tree in batch])
        given["word"] = forget_some(given["word"])
        return given | {"tags": [gold(model, batch, "upos"), gold(model, batch, "xpos")]}

    fit(trainer, trees, TAGGER_EPOCHS, inputs, part(folder, "pos"))


def train_parser(trees: list[Tree], folder: Path) -> None:
    vectors = Pretrain(str(part(folder, "pretrain")))
    lemmatizer = Lemmatizer(model_file=str(part(folder, "lemma")))
    # With its dropout on, the tagger errs on its training data about as it does on new text.
    tags = TaggerTrainer(pretrain=vectors, model_file=str(part(folder, "pos"))).model.train()
    args = parser.parse_args(f"{COMMON} {PARSER}".split())
    vocab = ParserData(treebank.document(trees), args, vectors).vocab
    trainer = GraphTrainer(args=args, vocab=vocab, pretrain=vectors, device="cpu")
    model = trainer.model

    def inputs(batch: list[Tree]) -> dict[str, Any]:
        with torch.no_grad():
            tagged = tag(tags, vectors.vocab, lemmatizer, [tree.forms for tree in batch])
        given = parser_input(model, vectors.vocab, tagged)
        return given | {
            "word": forget_some(given["word"]),
            "lemma": forget_some(given["lemma"]),
            "head": padded([[word.head for word in tree.words] for tree in batch]),
            "deprel": gold(model, batch, "deprel"),
        }

    fit(trainer, trees, PARSER_EPOCHS, inputs, part(folder, "depparse"))


def forget_some(words: torch.Tensor) -> torch.Tensor:
    """Hides a fifth of the words' own embeddings: reviews are full of words that have none."""
    return words.masked_fill(torch.rand(words.shape) < 0.2, UNK_ID)

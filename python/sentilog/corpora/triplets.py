"""ASTE and DMASTE: tokenised text, then a list of (target, opinion words, polarity)."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from sentilog.records import Aspect, Label, Labelled, Polarity, Review, Span

CODES: dict[str, Polarity] = {"POS": "positive", "NEG": "negative", "NEU": "neutral"}


def read(path: Path) -> Iterator[Labelled]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        spaced, triplets, *domain = line.split("####")
        yield _review(str(number), spaced.split(), ast.literal_eval(triplets), split=bool(domain))


def spelt(words: list[str]) -> tuple[str, list[Span]]:
    """Tokenised text as it was probably typed, and where each word stands in it."""
    text, spans = "", []
    for word in words:
        glued = not text or word[0] in ".,!?;:)'" or word == "n't"
        text += word if glued else f" {word}"
        spans.append((len(text) - len(word), len(text)))
    return text, spans


def _review(
    name: str, words: list[str], triplets: list[tuple[list[int], list[int], str]], *, split: bool
) -> Labelled:
    text, spans = spelt(words)
    breaks = [
        i
        for i, (before, word) in enumerate(pairwise(words), 1)
        if split and before in {".", "!", "?"} and word[0].isalnum()
    ]
    sentences = [(spans[a][0], spans[b - 1][1]) for a, b in pairwise([0, *breaks, len(words)])]

    def covered(indices: list[int]) -> Span:
        return spans[indices[0]][0], spans[indices[-1]][1]

    opinions: dict[tuple[Aspect, Polarity], list[Span]] = defaultdict(list)
    for target, opinion, code in triplets:
        start, end = covered(opinion if target == [-1] else target)
        sentence = next(span for span in sentences if start < span[1])
        if target == [-1]:
            opinions[Aspect(sentence=sentence), CODES[code]].append(covered(opinion))
        elif start < end <= sentence[1]:
            aspect = Aspect(text[start:end], start, end, sentence=sentence)
            opinions[aspect, CODES[code]].append(covered(opinion))
    return Labelled(
        Review(text, name, tuple(aspect for aspect, _ in opinions), tuple(sentences)),
        tuple(Label(polarity, tuple(found)) for (_, polarity), found in opinions.items()),
    )

"""What the encoder is asked, and how a sentence and its questions become its input.

The sentence's word pieces attend only to each other. Each question follows them as a short run of
its own (a marker, a copy of the target at the target's positions, the category's words), which
attends to the sentence and to itself. Training can so ask all of a sentence's questions in one pass,
and each still gets the answer that it would get alone.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sentilog.records import Span

if TYPE_CHECKING:
    from tokenizers import Tokenizer

WINDOW = 96  # word pieces of a sentence that are read, around the first question's target
QUESTION_PIECES = 5


@dataclass(frozen=True)
class Question:
    """With neither a target nor a category, it asks about the whole sentence."""

    sentence: str
    target: Span | None = None
    category: str | None = None

    @classmethod
    def about(
        cls, text: str, sentence: Span, target: Span | None = None, category: str | None = None
    ) -> "Question":
        """From offsets into a whole review."""
        first = sentence[0]
        within = (target[0] - first, target[1] - first) if target else None
        return cls(text[first : sentence[1]], within, category)

    @property
    def key(self) -> int:
        said = ascii((self.sentence, self.target, self.category)).encode()
        return int.from_bytes(hashlib.blake2b(said, digest_size=8).digest(), signed=True)


Piece = tuple[int, int, int]  # its id, its position, and its question from 1 (0 is the sentence)


def _named(symbols: str) -> str:
    import emoji

    return re.sub("[:_]", " ", emoji.demojize(symbols))


def pieces(tokenizer: "Tokenizer", questions: Sequence[Question]) -> list[Piece]:
    """The input for questions that all have the same sentence."""
    sentence = re.sub("[\ud800-\udfff]", " ", questions[0].sentence).replace("\u2019", "'")

    def encode(text: str) -> list[int]:
        ids: list[int] = tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    # The vocabulary has no emoji, so each is read as its name.
    encoding = tokenizer.encode(sentence, add_special_tokens=False)
    words = [
        (piece, start, end)
        for known, (start, end) in zip(encoding.ids, encoding.offsets, strict=True)
        for piece in (
            encode(_named(sentence[start:end][:24])) if known == tokenizer.token_to_id("[UNK]") else [known]
        )
    ]

    def covered(question: Question) -> list[int]:
        first, last = question.target or (0, 0)
        return [i for i, (_, start, end) in enumerate(words) if start < last and end > first]

    centre = (covered(questions[0]) or [0])[0]
    skipped = max(0, min(centre - WINDOW // 2, len(words) - WINDOW))
    words = words[skipped : skipped + WINDOW]
    marker, closer = encode("[CLS] [SEP]")
    found = [(p, i, 0) for i, p in enumerate([marker, *(word[0] for word in words), closer])]
    for number, question in enumerate(questions, 1):
        target = covered(question)[-QUESTION_PIECES:]
        name = " ".join(re.findall("[a-z]+", (question.category or "").lower()))
        category = encode(name or ("" if target else "overall"))[:QUESTION_PIECES]
        found.append((marker, 0, number))
        found += [(words[i][0], i + 1, number) for i in target]
        found += [(piece, len(words) + 2 + i, number) for i, piece in enumerate(category)]
    return found

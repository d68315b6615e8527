"""Cuts a review into the word pieces that the reader takes, and those into calls.

Training and reading both go through here, so that the reader meets text as it learnt it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from sentilog.annotate.cleaning import clean
from sentilog.records import Span

if TYPE_CHECKING:
    from tokenizers import Tokenizer

# The reader is fastest at about this many pieces a call, and the sentences of one are each other's context.
CALL = 96
LONGEST_STRETCH = 160  # pieces; a longer sentence is read in parts
LONGEST_RUN = 3  # emoji that are read of an unbroken run


class Piece(NamedTuple):
    """`start` and `end` are those of its whole word, of which it may be the first piece."""

    id: int
    start: int
    end: int
    first: bool


class Stretch(NamedTuple):
    """A sentence, or a part of a very long one."""

    sentence: Span
    pieces: list[Piece]


class Cutter:
    def __init__(self, tokenizer: "Tokenizer") -> None:
        self._tokenizer = tokenizer
        self._unknown, self._opener, self._closer = tokenizer.encode(
            "[UNK] [CLS] [SEP]", add_special_tokens=False
        ).ids
        self._named = lru_cache(maxsize=4096)(self._name)

    def stretches(self, text: str, sentences: Sequence[Span]) -> Iterator[Stretch]:
        for start, end in sentences:
            pieces = list(self._pieces(text[start:end], start, anonymous=True))
            while pieces:
                cut = len(pieces)
                if cut > LONGEST_STRETCH:
                    cut = max(range(CALL // 2, CALL), key=lambda i: (pieces[i].first, i))
                yield Stretch((start, end), pieces[:cut])
                pieces = pieces[cut:]

    def _pieces(self, sentence: str, offset: int, *, anonymous: bool) -> Iterator[Piece]:
        cleaned = clean(sentence, anonymous=anonymous)
        encoding = self._tokenizer.encode(cleaned.text, add_special_tokens=False)
        found = list(zip(encoding.ids, encoding.word_ids, encoding.offsets, strict=True))
        ends = {word: end for _, word, (_, end) in found}
        previous, start, run = None, 0, 0
        for known, word, (left, right) in found:
            first, previous = word != previous, word
            start = offset + cleaned.starts[left] if first else start
            run = run + 1 if known == self._unknown else 0
            if run <= LONGEST_RUN:
                for number, piece in enumerate(self._named(cleaned.text[left:right]) if run else [known]):
                    yield Piece(piece, start, offset + cleaned.ends[ends[word] - 1], first and not number)

    def _name(self, symbol: str) -> list[int]:
        """The vocabulary has no emoji, so each is read as its name."""
        import emoji

        name = re.sub("[:_]", " ", emoji.demojize(symbol[:24]))
        return list(self._tokenizer.encode(name, add_special_tokens=False).ids)

    def whole(self, text: str) -> list[int]:
        """The input for one short text, or for the beginning of a long one."""
        pieces = list(islice(self._pieces(text[: 8 * LONGEST_STRETCH], 0, anonymous=False), LONGEST_STRETCH))
        return self.joined([Stretch((0, len(text)), pieces)])[0]

    def joined(self, call: Sequence[Stretch]) -> tuple[list[int], list[slice]]:
        """The reader's input, and where in it each stretch stands."""
        ids, places = [self._opener], []
        for stretch in call:
            places.append(slice(len(ids), len(ids) + len(stretch.pieces)))
            ids += [*(piece.id for piece in stretch.pieces), self._closer]
        return ids, places


def calls(stretches: Iterator[Stretch], size: int = CALL) -> Iterator[list[Stretch]]:
    """Neighbours of one review. Int8 arithmetic is scaled to the whole call, so reviews never share one."""
    call: list[Stretch] = []
    for stretch in stretches:
        if call and sum(len(one.pieces) + 1 for one in (*call, stretch)) > size:
            yield call
            call = []
        call.append(stretch)
    if call:
        yield call

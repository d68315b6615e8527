"""Development data: what people may read and models may learn from. It holds no test sentence."""

import re
import zlib
from dataclasses import replace
from functools import cache

from sentilog.corpora import files
from sentilog.records import Labelled, Span
from sentilog.system.errors import SentilogError


def sentence_key(text: str, span: Span | None = None) -> str:
    """The same for two copies of a sentence that differ in case, spacing or punctuation."""
    sentence = text[slice(*span)] if span else text
    return re.sub(r"&\w+;|[^a-z0-9]", "", sentence.lower()) or sentence


@cache
def _test_sentences() -> frozenset[str]:
    tests = (files.load_test(name) for name, corpus in files.CORPORA.items() if corpus.test)
    reviews = (item.review for items in tests for item in items)
    return frozenset(sentence_key(review.text, span) for review in reviews for span in review.sentences or ())


def development(name: str) -> list[Labelled]:
    """A corpus's training and dev files, less every sentence that is also in any test file."""
    items = (item for file in files.CORPORA[name].train for item in files.load(file))
    return [kept for kept in map(_without_test_sentences, items) if kept.review.sentences]


def for_bundling(name: str) -> list[Labelled]:
    """The development data of a corpus that the bundled models may learn from."""
    if not files.CORPORA[name].bundled:
        raise SentilogError(
            f"{name} is non-commercial or kept for scoring: no bundled model may learn from it."
        )
    return development(name)


def _without_test_sentences(item: Labelled) -> Labelled:
    """Blanks them, so that they serve as no aspect's context either and the offsets still hold."""
    text, kept = item.review.text, []
    for start, end in item.review.sentences or ():
        if sentence_key(text, (start, end)) in _test_sentences():
            text = text[:start] + " " * (end - start) + text[end:]
        else:
            kept.append((start, end))
    pairs = [(aspect, label) for aspect, label in item.pairs if aspect.sentence in kept]
    aspects = tuple(aspect for aspect, _ in pairs)
    return Labelled(
        replace(item.review, text=text, sentences=tuple(kept), aspects=aspects),
        tuple(label for _, label in pairs),
    )


def lot(text: str, lots: int) -> int:
    """A stable pseudo-random number below `lots`, for splitting data by what it says."""
    return zlib.crc32(sentence_key(text).encode()) % lots


def held_back(item: Labelled) -> bool:
    """A twelfth of the development reviews, kept from the reader so that an SVM can learn on them."""
    return lot(item.review.text, 12) == 0


def unread(item: Labelled) -> bool:
    """A fifth of the development reviews, whose errors a rule author is never shown."""
    return lot(item.review.text, 5) == 1

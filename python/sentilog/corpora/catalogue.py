"""The labelled corpora by name, and the one function that gives the development data."""

import re
import zlib
from dataclasses import dataclass, replace
from functools import cache

from sentilog.corpora import triplets
from sentilog.corpora.manifest import fetch
from sentilog.formats import semeval
from sentilog.records import Labelled, Span


@dataclass(frozen=True)
class Corpus:
    domain: str
    train: tuple[str, ...] = ()
    test: str | None = None


def _edition(year: int, things: str, domain: str) -> Corpus:
    stem = f"semeval{year}/{things}"
    return Corpus(domain, (f"{stem}-train.xml",), f"{stem}-test.xml" if year > 14 else None)


CORPORA = {
    "restaurants-2014": _edition(14, "restaurants", "restaurant"),
    "restaurants-2015": _edition(15, "restaurants", "restaurant"),
    "restaurants-2016": _edition(16, "restaurants", "restaurant"),
    "laptops-2014": _edition(14, "laptops", "laptop"),
    "laptops-2015": _edition(15, "laptops", "laptop"),
    "laptops-2016": _edition(16, "laptops", "laptop"),
    "mams": Corpus("restaurant", ("mams/atsa-train.xml", "mams/atsa-dev.xml"), "mams/atsa-test.xml"),
    "aste": Corpus("restaurant", ("aste/14res-train.txt", "aste/14res-dev.txt"), "aste/16res-test.txt"),
    "hotels": Corpus("hotel", ("oats/hotels-all.xml",)),
    "electronics": Corpus(
        "general",
        ("dmaste/electronics-train.txt", "dmaste/electronics-dev.txt"),
        "dmaste/electronics-test.txt",
    ),
}
# The shipped models have learnt from 2016's training files, which hold all of 2015's test files.
SHIPPED_TESTS = ("restaurants-2016", "laptops-2016", "mams")


@cache
def load(file: str) -> tuple[Labelled, ...]:
    """A file of the manifest. The few reviews with a target that is not in their text are left out."""
    path = fetch(file)
    if path.suffix == ".txt":
        return tuple(triplets.read(path))
    with path.open("rb") as stream:
        rows = semeval.read(semeval.parse(stream, file), file)
        return tuple(row.labelled() for row in rows if not row.review.error)


def sentence_key(text: str, span: Span | None = None) -> str:
    """The same for two copies of a sentence that differ in case, spacing or punctuation."""
    sentence = text[slice(*span)] if span else text
    return re.sub(r"&\w+;|[^a-z0-9]", "", sentence.lower())


def sentence_keys(file: str) -> set[str]:
    reviews = (item.review for item in load(file))
    return {sentence_key(review.text, span) for review in reviews for span in review.sentences or ()}


@cache
def _test_sentences() -> frozenset[str]:
    return frozenset().union(*(sentence_keys(c.test) for c in CORPORA.values() if c.test))


def development(name: str) -> list[Labelled]:
    """A corpus's training and dev files, less every sentence that is also in any test file.

    Everything that learns takes its data from here: people reading errors, and the encoder.
    """
    items = (item for file in CORPORA[name].train for item in load(file))
    return [kept for kept in map(_without_test_sentences, items) if kept.labels]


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
    """An eighth of the development reviews, kept from the encoder so that an SVM can learn on them."""
    return lot(item.review.text, 8) == 0


def unread(item: Labelled) -> bool:
    """A fifth of the development reviews, whose errors a rule author is never shown."""
    return lot(item.review.text, 5) == 1

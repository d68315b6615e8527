"""The texts that are timed."""

from dataclasses import dataclass

from sentilog.analyzer import Analyzer
from sentilog.corpora.documents import documents
from sentilog.corpora.feedback import texts
from sentilog.corpora.files import load_test
from sentilog.records import Review

CHARACTERS = 36_000  # of each kind of raw text


@dataclass(frozen=True)
class Work:
    """A pipeline tags each of the `sentences`, and classifies each of the `pairs` of sentence and aspect."""

    domain: str
    reviews: list[Review]
    sentences: list[str]
    pairs: list[tuple[str, str]]


def raw() -> dict[str, Work]:
    apps, deliveries = (
        list(texts(f"feedback/{name}.csv").values())[::-1] for name in ("app-locket", "food-delivery")
    )
    return {
        "Yelp restaurants": _found("restaurant", [text for text, _ in documents("restaurant")]),
        "short app reviews": _found("app", [text for text in apps if len(text) < 150]),
        "long shop complaints": _found("shop", [text for text in deliveries if len(text) > 600]),
    }


def _found(domain: str, candidates: list[str]) -> Work:
    """The pipeline is given sentilog's sentences for nothing, and is charged only for its named targets."""
    reviews, size = [], 0
    for text in candidates:
        reviews.append(Review(text))
        if (size := size + len(text)) >= CHARACTERS:
            break
    judged = Analyzer(domain).examine(reviews)
    sentences = [one.review.text[slice(*span)] for one in judged for span in one.parse.sentences]
    pairs = [
        (one.review.text[slice(*v.sentence)], v.target) for one in judged for v in one.verdicts if v.target
    ]
    return Work(domain, reviews, sentences, pairs)


def given() -> Work:
    items = load_test("restaurants-2016")
    pairs = [
        (item.review.text[slice(*aspect.sentence or (None,))], aspect.target or str(aspect.category))
        for item in items
        for aspect, _ in item.pairs
    ]
    return Work("restaurant", [item.review for item in items], [], pairs)

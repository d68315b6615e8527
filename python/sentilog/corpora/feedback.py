"""Our own labels on public feedback. They hold hashes and offsets; the text comes from the manifest."""

import csv
import hashlib
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from sentilog.corpora.manifest import fetch
from sentilog.records import Aspect, Label, Labelled, Review, Span

TEXT_COLUMNS = {
    "feedback/airline-seats.csv": "content",
    "feedback/airlines.csv": "Review",
    "feedback/airport-lounges.csv": "content",
    "feedback/app-locket.csv": "reviews",
    "feedback/banks.xlsx": "Reviews",
    "feedback/doctors.csv": "review",
    "feedback/food-delivery.csv": "Review",
    "topics/fabsa.csv": "text",
}
ENCODINGS = {"feedback/doctors.csv": "cp1252"}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@cache
def texts(file: str) -> dict[str, str]:
    """The reviews of a file, by their digests."""
    return {digest(text): text for cell in _cells(file) if cell and (text := str(cell).strip())}


def _cells(file: str) -> list[Any]:
    path = fetch(file)
    if path.suffix == ".xlsx":
        import pandas

        return list(pandas.read_excel(path, engine="openpyxl")[TEXT_COLUMNS[file]].dropna())
    with path.open(encoding=ENCODINGS.get(file, "utf-8"), newline="") as stream:
        if path.suffix == ".txt":
            return [line.partition("####")[2] for line in stream]
        return [row[TEXT_COLUMNS[file]] for row in csv.DictReader(stream)]


def read(path: Path) -> Iterator[Labelled]:
    for line in path.read_text(encoding="utf-8").splitlines():
        entry = json.loads(line)
        text = texts(entry["file"])[entry["text"]]
        sentences = {(one["span"][0], one["span"][1]): one["marks"] for one in entry["sentences"]}
        pairs = [_pair(mark, text, span) for span, marks in sentences.items() for mark in marks]
        aspects = tuple(aspect for aspect, _ in pairs)
        review = Review(text, entry["text"], aspects, tuple(sentences), {"file": entry["file"]})
        yield Labelled(review, tuple(label for _, label in pairs))


def _pair(mark: dict[str, Any], text: str, sentence: Span) -> tuple[Aspect, Label]:
    start, end = mark.get("target", (None, None))
    quote = mark.get("quote")
    label = Label(
        mark.get("polarity", "neutral"),
        tuple((first, last) for first, last in mark.get("opinions", ())),
        quote and (quote[0], quote[1]),
        bare="polarity" not in mark,
    )
    return Aspect(end and text[start:end], start, end, sentence=sentence), label


def to_line(item: Labelled) -> str:
    def mark(aspect: Aspect, label: Label) -> dict[str, Any]:
        polarity = None if label.bare else label.polarity
        parts = {
            "polarity": polarity,
            "target": aspect.span,
            "opinions": label.opinions,
            "quote": label.quote,
        }
        return {name: value for name, value in parts.items() if value}

    sentences = [
        {
            "span": span,
            "marks": [mark(aspect, label) for aspect, label in item.pairs if aspect.sentence == span],
        }
        for span in item.review.sentences or ()
    ]
    entry = {"file": item.review.meta["file"], "text": digest(item.review.text), "sentences": sentences}
    return json.dumps(entry, separators=(",", ":")) + "\n"

"""Whole reviews, each positive or negative. These are test data, except within the second paper's splits."""

import csv
import zipfile
from collections.abc import Iterator

from sentilog.corpora.development import sentence_key
from sentilog.corpora.manifest import fetch
from sentilog.formats.stars import star_polarities
from sentilog.records import Polarity

Rated = tuple[str, Polarity]


def _movies() -> Iterator[Rated]:
    with zipfile.ZipFile(fetch("documents/movie_reviews.zip")) as archive:
        for name in sorted(archive.namelist()):
            if name.endswith(".txt") and ("/pos/" in name or "/neg/" in name):
                yield archive.read(name).decode("latin-1"), "positive" if "/pos/" in name else "negative"


def _software() -> Iterator[Rated]:
    for part in ("train", "test"):
        for line in fetch(f"documents/software.task.{part}").read_text(encoding="latin-1").split("\n"):
            label, _, text = line.partition("\t")
            if text:
                yield text, "positive" if label == "1" else "negative"


def _restaurants() -> Iterator[Rated]:
    with fetch("documents/yelp_restaurants.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row, polarity in zip(rows, star_polarities([row["rating"] for row in rows]), strict=True):
        if polarity and row["review"].strip():
            yield row["review"], polarity


READERS = {"software": _software, "movie": _movies, "restaurant": _restaurants}


def documents(domain: str) -> list[Rated]:
    """Each text once, so that none can fall on both sides of a split."""
    return list({sentence_key(text): (text, polarity) for text, polarity in READERS[domain]()}.values())

"""The labelled corpora by name, and their files as they stand, test sentences and all.

Nothing that learns may import this: it takes its data from development.py.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sentilog.corpora import feedback, notation, quads, triplets
from sentilog.corpora.manifest import fetch
from sentilog.formats import semeval
from sentilog.records import Labelled
from sentilog.system import paths


@dataclass(frozen=True)
class Corpus:
    """`bundled` says whether the bundled models may learn from it."""

    domain: str
    train: tuple[str, ...] = ()
    test: str | None = None
    bundled: bool = True


def _edition(year: int, things: str, domain: str) -> Corpus:
    stem = f"semeval{year}/{things}"
    return Corpus(domain, (f"{stem}-train.xml",), f"{stem}-test.xml" if year > 14 else None, bundled=False)


def _split(domain: str, pattern: str, *, bundled: bool = True) -> Corpus:
    return Corpus(domain, (pattern.format("train"), pattern.format("dev")), pattern.format("test"), bundled)


CORPORA = {
    "restaurants-2014": _edition(14, "restaurants", "restaurant"),
    "restaurants-2015": _edition(15, "restaurants", "restaurant"),
    "restaurants-2016": _edition(16, "restaurants", "restaurant"),
    "laptops-2014": _edition(14, "laptops", "laptop"),
    "laptops-2015": _edition(15, "laptops", "laptop"),
    "laptops-2016": _edition(16, "laptops", "laptop"),
    "aste": Corpus(
        "restaurant", ("aste/14res-train.txt", "aste/14res-dev.txt"), "aste/16res-test.txt", False
    ),
    "mams": _split("restaurant", "mams/atsa-{}.xml"),
    "hotels": Corpus("hotel", ("oats/hotels-all.xml",)),
    "electronics": _split("general", "dmaste/electronics-{}.txt"),
    "beauty": Corpus("general", ("dmaste/beauty-train.txt",), "dmaste/beauty-test.txt", bundled=False),
    "home": Corpus("general", ("dmaste/home-train.txt",), "dmaste/home-test.txt", bundled=False),
    "memd-restaurants": _split("restaurant", "memd/restaurant-{}.json"),
    "memd-laptops": _split("laptop", "memd/laptop-{}.json"),
    "memd-hotels": _split("hotel", "memd/hotel-{}.json"),
    "memd-books": _split("general", "memd/books-{}.json"),
    "flights": Corpus("general", ("quads/flights-train.txt",), "quads/flights-dev.txt"),
    "tsa-md": Corpus("general", ("tsa-md/train.json", "tsa-md/dev.json")),
    "our-opinions": Corpus("general", ("labels/opinions.jsonl",)),
    "our-targets": Corpus("general", ("labels/targets.jsonl",)),
    "our-sentences": Corpus("general", ("labels/written",)),
    "feedback": Corpus(
        "general", ("labels/scoring-read.jsonl",), "labels/scoring-unread.jsonl", bundled=False
    ),
}


def _semeval(path: Path) -> Iterator[Labelled]:
    """The few reviews with a target that is not in their text are left out."""
    with path.open("rb") as stream:
        rows = semeval.read(semeval.parse(stream, path.name), path.name)
    return (row.labelled() for row in rows if not row.review.error)


_READERS: dict[str, Callable[[Path], Iterator[Labelled]]] = {
    "aste": triplets.read,
    "dmaste": triplets.read,
    "memd": quads.read_memd,
    "quads": quads.read_flights,
    "tsa-md": quads.read_tsa,
}


@cache
def load(file: str) -> tuple[Labelled, ...]:
    """A file of the manifest, or of our own labels."""
    folder, name = file.split("/")
    if folder != "labels":
        return tuple(_READERS.get(folder, _semeval)(fetch(file)))
    path = paths.LABELS / name
    if path.is_dir():
        return tuple(item for part in sorted(path.glob("*.txt")) for item in notation.read(part))
    return tuple(feedback.read(path))


def load_test(name: str) -> tuple[Labelled, ...]:
    return load(str(CORPORA[name].test))

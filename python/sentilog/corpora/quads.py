"""MEMD and the flights corpus: sentences with (target, category, opinion words, polarity)."""

import ast
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sentilog.annotate.given import located
from sentilog.corpora.triplets import CODES, spelt
from sentilog.records import Aspect, Label, Labelled, Polarity, Review, Span

Quad = tuple[Span | None, str | None, Span | None, Polarity]


def sentence(name: str, text: str, quads: Iterable[Quad]) -> Labelled:
    """A review of one sentence, where marks that differ only in their opinion words are merged."""
    whole = (0, len(text))
    opinions: dict[tuple[Aspect, Polarity], list[Span]] = defaultdict(list)
    for target, category, opinion, polarity in quads:
        start, end = target or (None, None)
        aspect = Aspect(target and text[start:end], start, end, category and category.upper(), whole)
        opinions[aspect, polarity] += [opinion] if opinion else []
    return Labelled(
        Review(text, name, tuple(aspect for aspect, _ in opinions), (whole,)),
        tuple(Label(polarity, tuple(found)) for (_, polarity), found in opinions.items()),
    )


def read_memd(path: Path) -> Iterator[Labelled]:
    for number, entry in enumerate(json.loads(path.read_bytes()), 1):
        text, words = spelt(entry["raw_words"].split())
        quads = (
            (
                _covered(q["aspect"], words),
                q["category"],
                _covered(q["opinion"], words),
                CODES[q["sentiment"]],
            )
            for q in entry["quadruples"]
        )
        yield sentence(str(number), text, quads)


def _covered(part: dict[str, Any], words: list[Span]) -> Span | None:
    covered = words[part["from"] : part["to"]] if part["from"] >= 0 else []
    return (covered[0][0], covered[-1][1]) if covered else None


def read_flights(path: Path) -> Iterator[Labelled]:
    """It gives words and no offsets, so each is taken where it first stands."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        text, _, listed = line.partition("####")
        quads = (
            (_first(target, text), category.replace(" ", "#", 1), _first(opinion, text), polarity)
            for target, category, polarity, opinion in ast.literal_eval(listed)
        )
        yield sentence(str(number), text, quads)


def _first(words: str, text: str) -> Span | None:
    with suppress(ValueError):
        return None if words == "NULL" else located(Aspect(words), text).span
    return None


def read_tsa(path: Path) -> Iterator[Labelled]:
    """TSA-MD has targets and polarities alone. A sentence with a mixed or doubted target is left out."""
    for number, entry in enumerate(json.loads(path.read_bytes()), 1):
        targets = entry["targets"]
        if all(one["sentiment"] in {"positive", "negative"} for one in targets):
            quads = (
                ((t["location"]["begin"], t["location"]["end"]), None, None, t["sentiment"]) for t in targets
            )
            yield sentence(str(number), entry["text"], quads)

"""Our labels of what a quote would be filed under. They are keyed by its digest, and hold no text of it."""

import csv
import re
from typing import NamedTuple

from sentilog.corpora.feedback import digest
from sentilog.corpora.notation import SIGNS
from sentilog.records import Labelled
from sentilog.system import paths


class TopicLabel(NamedTuple):
    quote: str
    polarity: str
    name: str
    subject: str
    theme: str


def filed(items: list[Labelled]) -> list[TopicLabel]:
    """Each of their quotes that has a label, once."""
    with (paths.LABELS / "topics.tsv").open(encoding="utf-8", newline="") as file:
        labels = {row[0]: row[1:] for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)}
    quotes = {i.review.text[slice(*one.quote)]: one.polarity for i in items for one in i.labels if one.quote}
    return [
        TopicLabel(text, side, *labels[digest(text)])
        for text, side in quotes.items()
        if digest(text) in labels
    ]


def written() -> list[TopicLabel]:
    """Quotes written for a topic, each under a heading such as `# - Name | Subject | Theme`."""
    found: list[TopicLabel] = []
    for path in sorted((paths.LABELS / "quotes").glob("*.txt")):
        for section in re.split(r"(?m)^# (?=[+-] )", path.read_text(encoding="utf-8"))[1:]:
            heading, *quotes = filter(None, map(str.strip, section.splitlines()))
            parts = [part.strip() for part in heading[1:].split("|")]
            found += (TopicLabel(quote, SIGNS[heading[0]], *parts) for quote in quotes)
    return found

"""Turns reviews into documents that the rules can reason about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sentilog.annotate.screening import judged_part
from sentilog.annotate.syntax.parser import Parser
from sentilog.records import Document, Review

BATCH_REVIEWS = 128
BATCH_CHARACTERS = 40_000


@dataclass(frozen=True)
class Annotator:
    parser: Parser

    def annotate(self, documents: Sequence[Document]) -> list[Document]:
        todo = (judged_part(document.review) for document in documents if document.judgeable)
        parses = (parse for batch in batches(todo) for parse in self.parser.parse(batch))
        return [replace(one, parse=next(parses)) if one.judgeable else one for one in documents]


def batches(reviews: Iterable[Review]) -> Iterator[list[Review]]:
    """The cuts depend on the reviews alone, never on how many workers there are."""
    batch: list[Review] = []
    size = 0
    for review in reviews:
        batch.append(review)
        size += len(review.text)
        if len(batch) == BATCH_REVIEWS or size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch

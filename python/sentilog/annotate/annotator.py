"""Turns reviews into documents that the rules can reason about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from sentilog.annotate import reader
from sentilog.annotate.proposals import proposals
from sentilog.annotate.screening import judged_part
from sentilog.annotate.syntax.parser import Parser
from sentilog.records import Document, Review

BATCH_REVIEWS = 128
BATCH_CHARACTERS = 40_000


@dataclass(frozen=True)
class Annotator:
    """Without `reads` it only parses. With `states` it keeps those of the reader."""

    parser: Parser
    reads: bool = False
    states: bool = False

    def annotate(self, documents: Sequence[Document]) -> list[Document]:
        return [*map(self.read, self.parse(documents))]

    def parse(self, documents: Sequence[Document]) -> list[Document]:
        todo = (judged_part(document.review) for document in documents if document.judgeable)
        parses = (parse for batch in batches(todo) for parse in self.parser.parse(batch))
        return [replace(one, parse=next(parses)) if one.judgeable else one for one in documents]

    def read(self, document: Document) -> Document:
        if not (self.reads and document.judgeable):
            return document
        text = judged_part(document.review).text
        answers = groupby(document.parse.sentences, lambda sentence: document.review.answer_at(sentence[0]))
        reading = reader.read(text, [[*sentences] for _, sentences in answers], states=self.states)
        found = proposals(reading) if document.review.aspects is None else ()
        return replace(document, reading=reading, proposals=found)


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

"""Asks the rules for their conclusions on a batch of parsed reviews."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any, Literal

from sentilog.engine.bridge import request
from sentilog.engine.conclusions import as_given, conclusion, step
from sentilog.engine.facts import Facts
from sentilog.engine.knowledge import Knowledge
from sentilog.records import Document
from sentilog.system.errors import SentilogError

Cues = Literal["all", "undecided", "none"]
REVIEWS_PER_REQUEST = 32


def prove(knowledge: Knowledge, documents: Sequence[Document], cues: Cues) -> list[Document]:
    """Replaces whatever had been concluded. `cues` says for which aspects the SVM will want them."""
    replies = ask_each(f"judge({knowledge.number}, {cues}, ", [one for one in documents if one.judgeable])
    return [_proved(knowledge, one, next(replies)) if one.judgeable else one for one in documents]


def touched(knowledge: Knowledge, other: Knowledge, documents: Sequence[Document]) -> list[Document]:
    """Those on which the two might disagree."""
    terms = ",".join(Facts(document).term() for document in documents)
    return list(compress(documents, request(f"touched({knowledge.number}, {other.number}, [{terms}])")))


def checked(documents: list[Document]) -> list[Document]:
    """For a job whose result would be wrong if it went on without a review that failed."""
    if error := next((document.error for document in documents if document.error), None):
        raise SentilogError(error)
    return documents


def ask_each(opening: str, documents: Sequence[Document]) -> Iterator[Any]:
    """A reply for each review, to a request whose last argument is a list of reviews."""
    for start in range(0, len(documents), REVIEWS_PER_REQUEST):
        terms = ",".join(Facts(one).term() for one in documents[start : start + REVIEWS_PER_REQUEST])
        yield from request(f"{opening}[{terms}])")


def _proved(knowledge: Knowledge, document: Document, reply: Any) -> Document:
    review = document.review
    if isinstance(reply, dict):
        return Document(review, error=str(knowledge.problem(reply["problem"])))
    tones, answers, summed = reply
    conclusions = [conclusion(knowledge, document, answer) for answer in answers]
    if review.aspects is not None:
        judged = iter(conclusions)
        conclusions = [
            as_given(
                document,
                aspect,
                next(judged) if document.parse.positions(document.sentence_of(aspect)) else None,
            )
            for aspect in review.aspects
        ]
    proved = replace(document, conclusions=tuple(conclusions), tones=tuple(map(tuple, tones)))
    if not summed:
        return proved
    total, values, lines = summed
    proof = [step(knowledge, document, line) for line in lines]
    says = f"{' '.join(f'{value:+.3f}' for value in values)} = {total:+.3f}"
    proof += [replace(last, rule="sum", says=says) for last in proof[-1:]]
    return replace(proved, total=round(total, 3), proof=tuple(proof))

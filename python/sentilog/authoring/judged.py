"""The rows of a rule author's file that the rules can be run on, and their labels."""

from collections.abc import Sequence

from sentilog.annotate.screening import screened
from sentilog.formats.given import Row
from sentilog.system.errors import SentilogError


def judgeable(rows: Sequence[Row]) -> list[Row]:
    documents = [screened(row.review) for row in rows]
    if error := next(filter(None, (document.error for document in documents)), None):
        raise SentilogError(error)
    return [
        row for row, one in zip(rows, documents, strict=True) if row.review.aspects != () and one.judgeable
    ]


def gold_labels(row: Row) -> dict[int | None, str]:
    """By the aspect's number."""
    return {number: polarity for number, polarity in enumerate(row.gold()) if polarity}

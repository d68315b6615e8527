"""The rows of a rule author's file that the rules can be run on, and their labels."""

from collections.abc import Sequence

from sentilog import screening
from sentilog.errors import SentilogError
from sentilog.formats.given import Row


def judgeable(rows: Sequence[Row]) -> list[Row]:
    if error := next(filter(None, (screening.refusal(row.review) for row in rows)), None):
        raise SentilogError(error)
    return [row for row in rows if row.review.aspects != () and not screening.reason_to_skip(row.review)]


def gold_labels(row: Row) -> dict[int | None, str]:
    """By the aspect's number."""
    return {number: polarity for number, polarity in enumerate(row.gold()) if polarity}

"""Decides, before any parsing, whether a review can be judged."""

import re
from dataclasses import replace

from sentilog.records import Document, Review

LONGEST_REVIEW = 200_000  # characters
MOST_ASPECTS = 5_000

# How far another language's log-likelihood must lead English's. A few words never get this far.
FOREIGN_LEAD = 40
SAMPLE = 400  # characters
_TRANSLATED, _ORIGINAL = "(Translated by Google)", "(Original)"


def screened(review: Review) -> Document:
    error = _refusal(review)
    return Document(review, None if error else _reason_to_skip(judged_part(review)), error)


def judged_part(review: Review) -> Review:
    """Google Maps keeps a translation and its original in one cell. The rest is blanked, not cut."""
    before, marker, after = review.text.partition(_TRANSLATED)
    if not marker:
        return review
    translation = after.partition(_ORIGINAL)[0]
    kept = before if _ORIGINAL in after else " " * len(before)
    return replace(review, text=(kept + " " * len(marker) + translation).ljust(len(review.text)))


def _refusal(review: Review) -> str | None:
    """Why the review is an error."""
    if len(review.text) > LONGEST_REVIEW:
        return f"review {review.id}: {len(review.text):,} characters; the limit is {LONGEST_REVIEW:,}"
    if len(review.aspects or ()) > MOST_ASPECTS:
        return f"review {review.id}: more than the limit of {MOST_ASPECTS:,} aspects"
    return review.error


def _reason_to_skip(review: Review) -> str | None:
    """Whoever marks aspects in a text has vouched for it."""
    if review.aspects:
        return None
    if not review.text.strip():
        return "empty"
    return "not English" if _foreign(review.text) else None


def _foreign(text: str) -> bool:
    """A review in two languages is judged if it begins or ends in English."""
    import py3langid

    def lead(words: str) -> float:
        ranking = py3langid.rank(words)
        return float(ranking[0][1] - dict(ranking)["en"])

    words = " ".join(re.findall(r"[^\W\d_]+", re.sub(r"https?://\S+", " ", text))).lower()
    return lead(words[:SAMPLE]) > FOREIGN_LEAD and lead(words[-SAMPLE:]) > FOREIGN_LEAD

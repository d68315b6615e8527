"""Decides, before any parsing, whether a review can be judged."""

import re
from dataclasses import replace

from sentilog.annotate.boxes import as_ticked
from sentilog.records import Document, Review

LONGEST_REVIEW = 200_000  # characters
MOST_ASPECTS = 5_000

# How far another language's log-likelihood must lead English's. A few words never get this far.
FOREIGN_LEAD = 40
SAMPLE = 400  # characters
SHORTEST_CLAUSE = 5  # words
_WORD = re.compile(r"[^\W\d_]+")
_UNSPACED = re.compile(r"[\u0370-\u1dff\u2e80-\ud7ff]{8}")  # or in any script but the Latin
# With one word in twelve of these, or with one of those at its start, the rest of a text may be names.
_ENGLISH = re.compile(r"the|and|were|with|very|not|this|they|it|you|would|have|their|that")
_OPENER = re.compile(
    r"great|good|best|lovely|amazing|delicious|tasty|nice|loved?|wonderful|excellent|superb|fantastic|perfect"
    r"|outstanding|fresh|try|awful|bad|worst|poor|cold|bland"
)

_TRANSLATED, _ORIGINAL = "(Translated by Google)", "(Original)"
_BUSINESS = "(?:owner|business|management|manager|hotel|property|developer|seller|company|restaurant|host)"
_MAY_REPLY = re.compile("(?i)response|reply")
_REPLY = re.compile(
    rf"(?:(?:^|(?<=[\n.!?>])) *(?:response|reply) from (?:the )?{_BUSINESS}"
    rf"|(?:^|(?<=[\n>])) *{_BUSINESS}(?:['\u2019]s)? (?:response|reply))"
    r"(?= *(?:[\r\n\u00b7]|$|:(?! *(?:none|no\b|n/a|\d+ ?/))|\(?(?:edited )?(?:an?|\d+) \w+ ago))",
    re.I,
)


def screened(review: Review) -> Document:
    error = _refusal(review)
    return Document(review, None if error else _reason_to_skip(judged_part(review)), error)


def judged_part(review: Review) -> Review:
    """What the writer did not say, or not in English, is blanked, not cut, so that the offsets hold."""
    text = review.text
    for start, end in review.parts:
        if (kept := _own_words(text[start:end])) != text[start:end]:
            text = text[:start] + kept + text[end:]
    return review if text is review.text else replace(review, text=text)


def _own_words(text: str) -> str:
    """Google Maps keeps in one cell a translation, its original, and the owner's reply."""
    kept = text[: reply.start()] if (reply := _MAY_REPLY.search(text) and _REPLY.search(text)) else text
    before, marker, after = kept.partition(_TRANSLATED)
    if marker:
        translation = after.partition(_ORIGINAL)[0]
        kept = (before if _ORIGINAL in after else " " * len(before)) + " " * len(marker) + translation
    return as_ticked(kept).ljust(len(text))


def _refusal(review: Review) -> str | None:
    """Why the review is an error."""
    if len(review.text) > LONGEST_REVIEW:
        return f"review {review.id}: {len(review.text):,} characters; the limit is {LONGEST_REVIEW:,}"
    if len(review.aspects or ()) > MOST_ASPECTS:
        return f"review {review.id}: more than the limit of {MOST_ASPECTS:,} aspects"
    return review.error


def _reason_to_skip(review: Review) -> str | None:
    if not review.text.strip():
        return None if review.aspects else "empty"
    text = re.sub(r"https?://\S+", " ", review.text).lower()
    ends = dict.fromkeys((text[:SAMPLE], text[-SAMPLE:]))  # a short text's are the same
    return "not English" if all(map(_foreign, ends)) else None


def _foreign(text: str) -> bool:
    """A list of dishes is no language, so there must be a clause. Plain English needs no model."""
    words = _WORD.findall(text)
    if sum(bool(_ENGLISH.fullmatch(word)) for word in words) * 12 > len(words) or not words:
        return False
    clauses = (_WORD.findall(clause) for clause in re.split(r"[,;.!?\n]| - ", text))
    if not any(len(one) >= SHORTEST_CLAUSE or _UNSPACED.search("".join(one)) for one in clauses):
        return False
    if len(words) < 14 and _OPENER.fullmatch(words[0]):
        return False
    import py3langid

    ranking = py3langid.rank(" ".join(words))
    return bool(ranking[0][1] - dict(ranking)["en"] > FOREIGN_LEAD)

"""Which of the aspects that the rules found belong in a result: those that carry an opinion."""

from collections import Counter
from dataclasses import replace

from sentilog.records import Conclusion, Document

# How sure the SVM must be of an aspect, by its polarity and by whether the rules saw an opinion word
# for it. The second figure holds where it runs against most of what they proved of the review.
SURE_ENOUGH = {
    ("positive", True): (0.0, 0.5),
    ("positive", False): (0.75, 0.9),
    ("negative", True): (0.0, 0.8),
    ("negative", False): (0.65, 0.95),
}
# Complaints are often told as plain events, but praise needs some word of judgement in the sentence.
GROUNDS_FOR_PRAISE = {"sentence positive", "doubted positive", "unknown_word unsure"}


def selected(document: Document) -> Document:
    """An aspect that the input gave is always reported."""
    found = document.conclusions
    if document.review.aspects is not None:
        return document
    proved = Counter(c.verdict.polarity for c in found if c.verdict.decided_by == "rules")
    most = max(proved.values(), default=0)
    marked = (
        replace(c, reported=_carries_opinion(c, against=proved[c.verdict.polarity] < most)) for c in found
    )
    return replace(document, conclusions=tuple(marked))


def _carries_opinion(found: Conclusion, *, against: bool) -> bool:
    verdict = found.verdict
    seen = verdict.undecided != "no_evidence"
    if verdict.polarity == "neutral":  # a lukewarm word is an opinion; having ordered a thing is not
        lukewarm = any(step.rule == "axiom" for one in verdict.evidence for step in one.proof)
        return lukewarm and verdict.undecided in {None, "not_asked", "ambiguous"}
    if verdict.confidence is None:
        return seen
    grounded = seen or (verdict.target and GROUNDS_FOR_PRAISE & set(found.cues))
    # Praise of a rival is no praise of the thing reviewed.
    if verdict.polarity == "positive" and (not grounded or verdict.undecided == "other_subject"):
        return False
    return verdict.confidence >= SURE_ENOUGH[str(verdict.polarity), seen][against]

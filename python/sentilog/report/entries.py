"""What a report holds of a review. Everything here is masked, and fit to be shown."""

from dataclasses import dataclass, field
from datetime import date
from sys import intern
from typing import NamedTuple

from sentilog.formats.masking import as_masked, masked
from sentilog.records import ELLIPSIS, Analysis, Polarity, Span, Verdict
from sentilog.report import privacy

NOUNS = {"negative": "blame", "positive": "praise", "neutral": "neither praise nor blame"}
OTHER = "other"  # the aspects that no pack knows stand under this


class Opinion(NamedTuple):
    """Each line of the `proof` is what a step says and where that is written."""

    topic: str | None
    path: tuple[str, ...]
    polarity: Polarity
    quote: Span
    target: Span | None
    why: str
    proof: tuple[tuple[str, str], ...]


@dataclass(slots=True)
class Entry:
    """`groups` has its value in each of the report's splits."""

    id: str
    text: str
    opinions: list[Opinion]
    groups: list[str] = field(default_factory=list)
    day: date | None = None
    rating: float | None = None


def entry(analysis: Analysis) -> Entry:
    text = masked(analysis.text, privacy.writers(analysis.meta))
    opinions = [_opinion(verdict, analysis.text, text) for verdict in analysis.aspects if verdict.polarity]
    return Entry(privacy.shown_id(analysis.id), text, opinions)


def _opinion(verdict: Verdict, original: str, shown: str) -> Opinion:
    def hidden(says: str) -> str:
        parts = says.split('"')
        parts[1::2] = (as_masked(words, original, shown) for words in parts[1::2])
        return intern('"'.join(parts))

    target = verdict.span
    named = " ".join(shown[slice(*target)].lower().split()) if target else ""
    path = [verdict.labels.get(concept, concept.replace("_", " ")) for concept in verdict.path] or [
        OTHER,
        *filter(None, [named]),
    ]
    steps = dict.fromkeys([*(step for one in verdict.evidence for step in one.proof), *verdict.topic_proof])
    return Opinion(
        verdict.topic and intern(verdict.topic),
        tuple(map(intern, path)),
        verdict.polarity or "neutral",
        verdict.quote or verdict.sentence,
        target,
        intern(_why(verdict, named, original, shown)),
        tuple((hidden(step.says), intern(f"{step.file}:{step.line}")) for step in steps),
    )


def _why(verdict: Verdict, named: str, original: str, shown: str) -> str:
    noun = NOUNS[str(verdict.polarity)]
    if verdict.confidence:
        sure = min(verdict.confidence, 0.99)
        return f"No rule settles these words; a model reads them as {noun}, and is {sure:.0%} sure."
    if verdict.polarity == "neutral":
        return f"The writer speaks of {_quoted(named) if named else 'this'} with {noun}."
    wordings = dict.fromkeys(
        ELLIPSIS.join(as_masked(part, original, shown) for part in one.wording.split(ELLIPSIS))
        for one in verdict.evidence
    )
    said = " and ".join(map(_quoted, list(wordings)[:2])) + f" about {_quoted(named)}" * bool(named)
    return f"The writer says {said}, which counts as {noun}."


def _quoted(words: str) -> str:
    return "\u201c" + " ".join(words.split()) + "\u201d"

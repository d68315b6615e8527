"""What goes into an analyzer and what comes out. Offsets count Unicode code points in `text`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

FORMAT = 1

Polarity = Literal["negative", "neutral", "positive"]
POLARITIES: tuple[Polarity, ...] = get_args(Polarity)
Span = tuple[int, int]

UNDECIDED = {
    "no_evidence": "no opinion that they know bears on it",
    "conflict": "opinions point both ways",
    "ambiguous": "the word has two senses, or two axioms tie",
    "contrast": "something is set against the opinion",
    "negation": "the reach or the effect of a negation is unclear",
    "condition": "the opinion stands in a condition",
    "unreal": "the opinion is only a possibility",
    "question": "the opinion stands in a question",
    "hearsay": "the opinion is reported or expected, not the writer's own",
    "wish": "the opinion is only wanted",
    "other_subject": "the opinion is about something else",
    "past": "the opinion may no longer hold",
    "faint": "the opinion may be too mild or too indirect to count",
    "unknown_word": "a word that they do not know is said of it",
    "irony": "the words may not be meant",
    "not_asked": "--method svm does not ask them",
}


@dataclass(frozen=True)
class Aspect:
    """A thing to judge. An implicit one has only a category, and perhaps its sentence."""

    target: str | None = None
    start: int | None = None
    end: int | None = None
    category: str | None = None
    sentence: Span | None = None

    @property
    def span(self) -> Span | None:
        return None if self.start is None or self.end is None else (self.start, self.end)


@dataclass(frozen=True)
class Review:
    """`aspects` and `sentences` are None where the input does not give them."""

    text: str
    id: str = "1"
    aspects: tuple[Aspect, ...] | None = None
    sentences: tuple[Span, ...] | None = None
    meta: Mapping[str, Any] = field(default_factory=dict)
    error: str | None = None


@dataclass(frozen=True)
class Label:
    """The right answer for an aspect, and the words that carry it where the corpus marks them."""

    polarity: Polarity
    opinions: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Labelled:
    """A review with one label for each of its aspects. Analyzers see only the review."""

    review: Review
    labels: tuple[Label, ...]

    @property
    def pairs(self) -> list[tuple[Aspect, Label]]:
        return list(zip(self.review.aspects or (), self.labels, strict=True))


@dataclass(frozen=True)
class Step:
    """One clause that a proof used."""

    rule: str
    says: str
    file: str
    line: int


@dataclass(frozen=True)
class Evidence:
    """Words that bear on an aspect. `polarity` is None where they only made the rules abstain."""

    text: str
    start: int
    end: int
    polarity: Polarity | None
    proof: tuple[Step, ...]


@dataclass(frozen=True)
class Verdict:
    target: str | None
    start: int | None
    end: int | None
    sentence: Span
    concept: str | None
    path: tuple[str, ...]
    category: str | None
    polarity: Polarity | None
    decided_by: Literal["rules", "svm"] | None
    confidence: float | None = None
    undecided: str | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Analysis:
    id: str
    text: str
    domain: str
    polarity: Polarity | Literal["mixed"] | None = None
    score: float | None = None
    meta: Mapping[str, Any] = field(default_factory=dict)
    aspects: tuple[Verdict, ...] = ()
    proof: tuple[Step, ...] | None = None
    skipped: str | None = None
    error: str | None = None

"""All that crosses a border between stages. Offsets count Unicode code points in `text`."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, get_args

if TYPE_CHECKING:
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"
FORMAT = 1

Polarity = Literal["negative", "neutral", "positive"]
POLARITIES: tuple[Polarity, ...] = get_args(Polarity)
SIDES: tuple[Polarity, ...] = ("negative", "positive")
Span = tuple[int, int]
ELLIPSIS = " \u2026 "  # between the parts of a wording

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
class Answer:
    """A part of a review's text. It has a `column` where its row has several that are judged."""

    start: int
    end: int
    column: str | None = None
    question: str | None = None


@dataclass(frozen=True)
class Review:
    """`aspects` and `sentences` are None where the input does not give them.

    `roles` has the columns of `meta` that the user named as holding the `stars` and the `date`.
    """

    text: str
    id: str = "1"
    aspects: tuple[Aspect, ...] | None = None
    sentences: tuple[Span, ...] | None = None
    meta: Mapping[str, Any] = field(default_factory=dict)
    error: str | None = None
    answers: tuple[Answer, ...] = ()
    roles: Mapping[str, str] = field(default_factory=dict)

    @property
    def parts(self) -> list[Span]:
        return [(answer.start, answer.end) for answer in self.answers] or [(0, len(self.text))]

    def answer_at(self, offset: int) -> Answer | None:
        return next((answer for answer in self.answers if answer.start <= offset < answer.end), None)


@dataclass(frozen=True)
class Label:
    """The right answer for an aspect, and the words that carry it where the corpus marks them.

    A `bare` one is neutral because the thing is only mentioned, and not because it is found middling.
    """

    polarity: Polarity
    opinions: tuple[Span, ...] = ()
    quote: Span | None = None
    bare: bool = False


@dataclass(frozen=True)
class Labelled:
    """A review with one label for each of its aspects. Analyzers see only the review."""

    review: Review
    labels: tuple[Label, ...]

    @property
    def pairs(self) -> list[tuple[Aspect, Label]]:
        return list(zip(self.review.aspects or (), self.labels, strict=True))


@dataclass(frozen=True)
class Filed:
    """A review, or one opinion's `quote`, with the topics that it is labelled with."""

    text: str
    topics: frozenset[str]
    quote: bool = False


@dataclass(frozen=True)
class Step:
    """One clause that a proof used."""

    rule: str
    says: str
    file: str
    line: int


@dataclass(frozen=True)
class Evidence:
    """Words that bear on an aspect. `polarity` is None where they only made the rules abstain.

    `wording` is what the writer meant by them: "not very good", where `text` is "good".
    """

    text: str
    start: int
    end: int
    polarity: Polarity | None
    proof: tuple[Step, ...]
    wording: str


@dataclass(frozen=True)
class Verdict:
    """`quote` and `found_by` are None only in results that release 0.1.0 stored.

    `labels` has the names in reports that the user has given to concepts of its `path`.
    """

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
    quote: Span | None = None
    found_by: Literal["given", "rules", "reader"] | None = None
    topic: str | None = None
    topic_by: Literal["rules", "model"] | None = None
    topic_proof: tuple[Step, ...] = ()
    column: str | None = None
    labels: Mapping[str, str] = field(default_factory=dict, hash=False)

    @property
    def span(self) -> Span | None:
        return None if self.start is None or self.end is None else (self.start, self.end)

    def quoted(self, text: str) -> str:
        return text[slice(*self.quote or self.sentence)]


@dataclass(frozen=True)
class Topic:
    """What an analyst counts, such as "Refund not received"."""

    name: str
    parent: str | None = None
    description: str = ""
    keywords: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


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
    answers: tuple[Answer, ...] = ()
    roles: Mapping[str, str] = field(default_factory=dict)


class Word(NamedTuple):
    """`head` is a position, and 0 for a root. `form` is in lower case."""

    start: int
    end: int
    form: str
    lemma: str
    upos: str
    xpos: str
    head: int
    relation: str


Tree = tuple[Word, ...]


def _touched(edges: tuple[list[int], list[int]], span: Span) -> slice:
    starts, ends = edges
    return slice(bisect_right(ends, span[0]), bisect_left(starts, span[1]))


@dataclass(frozen=True)
class Parse:
    """A review's words, whose positions count from 1 over all of them.

    A sentence that the input gives may hold several trees.
    """

    words: tuple[Word, ...] = ()
    sentences: tuple[Span, ...] = ()

    @cached_property
    def _edges(self) -> tuple[list[int], list[int]]:
        return [word.start for word in self.words], [word.end for word in self.words]

    def positions(self, span: Span) -> Span | None:
        """The first and last word that the characters touch."""
        touched = _touched(self._edges, span)
        return (touched.start + 1, touched.stop) if touched.start < touched.stop else None

    def within(self, span: Span | None) -> tuple[Word, ...]:
        first, last = (span and self.positions(span)) or (1, 0)
        return self.words[first - 1 : last]

    def characters(self, first: int, last: int) -> Span:
        return self.words[first - 1].start, self.words[last - 1].end


@dataclass(frozen=True, eq=False)
class Passage:
    """What the reader made of a sentence, or a part of a very long one, in rows of one word piece each.

    `words` has the row at which each word begins. annotate/outputs.py describes `scores` and `links`.
    """

    sentence: Span
    starts: Array
    ends: Array
    words: Array
    scores: Array
    links: Array
    states: "Array | None"

    def covering(self, span: Span) -> slice:
        return slice(int(self.ends.searchsorted(span[0], "right")), int(self.starts.searchsorted(span[1])))


@dataclass(frozen=True)
class Reading:
    passages: tuple[Passage, ...]

    @cached_property
    def _edges(self) -> tuple[list[int], list[int]]:
        return [int(one.starts[0]) for one in self.passages], [int(one.ends[-1]) for one in self.passages]

    def within(self, span: Span) -> tuple[Passage, ...]:
        """The passages that the characters touch."""
        return self.passages[_touched(self._edges, span)]

    def scores(self, span: Span) -> Array:
        """The rows of the span's pieces, in the first passage that has any."""
        import numpy as np

        return next((one.scores[one.covering(span)] for one in self.within(span)), np.empty(0))


@dataclass(frozen=True)
class Proposal:
    """An opinion that the reader sees. Only a model from `train` gives it a category.

    `held` is the chance that its sentence holds any opinion of this polarity.
    """

    sentence: Span
    target: Span | None
    polarity: Polarity
    chance: float
    held: float
    quote: Span
    opinions: tuple[Span, ...]
    category: str | None = None


@dataclass(frozen=True)
class Conclusion:
    """What has been made of one aspect.

    For the SVM, each of the `cues` is a kind of evidence and its polarity, and `focus` has the words
    that speak of an implicit aspect. `finding` says how the aspect was found, and why it is or is not
    `reported`.
    """

    aspect: Aspect
    verdict: Verdict
    weight: float = 1
    cues: tuple[str, ...] = ()
    focus: tuple[Span, ...] = ()
    proposal: Proposal | None = None
    finding: tuple[Step, ...] = ()
    reported: bool = True


@dataclass(frozen=True)
class Document:
    """A review on its way: annotate, prove and settle each fill in more of it.

    `tones` has, for each sentence, the polarities of its opinions. `total` and its `proof` are there
    only under a strategy that adds up a review's polarity itself.
    """

    review: Review
    skipped: str | None = None
    error: str | None = None
    parse: Parse = field(default_factory=Parse)
    reading: Reading | None = None
    proposals: tuple[Proposal, ...] = ()
    conclusions: tuple[Conclusion, ...] = ()
    tones: tuple[tuple[str, ...], ...] = ()
    total: float | None = None
    proof: tuple[Step, ...] = ()

    @property
    def judgeable(self) -> bool:
        return not (self.skipped or self.error)

    @property
    def verdicts(self) -> list[Verdict]:
        return [conclusion.verdict for conclusion in self.conclusions if conclusion.reported]

    def sentence_of(self, aspect: Aspect) -> Span:
        """An implicit aspect that names no sentence is judged on the whole review."""
        if aspect.sentence or aspect.span is None:
            return aspect.sentence or (0, len(self.review.text))
        start, end = aspect.span
        touched = [span for span in self.parse.sentences if span[0] < end and span[1] > start]
        return (min(start, touched[0][0]), max(end, touched[-1][1])) if touched else (start, end)

"""Runs the `example` facts of the rule files through the real parser and rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sentilog.annotate.annotator import Annotator
from sentilog.engine.contents import Example
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.reasoner import prove
from sentilog.records import (
    POLARITIES,
    Answer,
    Aspect,
    Conclusion,
    Document,
    Proposal,
    Reading,
    Review,
    Step,
)

_TARGET = re.compile(r"\[([^][]+)\]")


def _aspect(example: Example) -> Aspect:
    category = next(iter(example.values("category")), None)
    if match := _TARGET.search(example.text):
        return Aspect(match[1], match.start(), match.end() - 2, category)
    return Aspect(category=category)


def _review(example: Example) -> Review:
    """Under `found` or `proposed` the aspect is not given."""
    given = None if ("found",) in example.conditions or example.values("proposed") else (_aspect(example),)
    text = _TARGET.sub(r"\1", example.text, count=1)
    answers = (Answer(0, len(text), None, question) for question in example.values("question"))
    return Review(text, aspects=given, answers=tuple(answers))


@dataclass(frozen=True)
class Outcome:
    example: Example
    conclusion: Conclusion | None
    error: str | None

    @property
    def steps(self) -> list[Step]:
        if not self.conclusion:
            return []
        return [
            *self.conclusion.finding,
            *self.conclusion.verdict.topic_proof,
            *(step for e in self.conclusion.verdict.evidence for step in e.proof),
        ]

    def failures(self) -> Iterator[str]:
        if self.error:
            yield self.error
            return
        verdict = self.conclusion.verdict if self.conclusion and self.conclusion.reported else None
        got = (verdict and verdict.polarity) or "undecided"
        if got != self.example.expected:
            why = verdict.undecided if verdict else "no such aspect was found"
            yield f"expected {self.example.expected}, but got {got}" + (f" ({why})" if why else "")
        used = {step.rule for step in self.steps}
        yield from (f"the rule `{r}` did not fire" for r in self.example.values("by") if r not in used)
        yield from (f"the rule `{r}` fired" for r in self.example.values("not_by") if r in used)


def run(knowledge: Knowledge, annotator: Annotator, chosen: Sequence[Example]) -> list[Outcome]:
    parsed = annotator.annotate([Document(_review(example)) for example in chosen])
    documents = prove(knowledge, [*map(_proposing, chosen, parsed)], "none")
    return [Outcome(e, _conclusion(e, one), one.error) for e, one in zip(chosen, documents, strict=True)]


def _proposing(example: Example, document: Document) -> Document:
    """The example stands in for the reader, and offers what follows the target as opinion words."""
    if not (given := example.values("proposed")) or not document.parse.sentences:
        return document
    aspect, chance, held = _aspect(example), float(given[1]), float(given[-1])
    polarity = next(polarity for polarity in POLARITIES if polarity == given[0])
    sentence = document.sentence_of(aspect) if aspect.span else document.parse.sentences[-1]
    after = (aspect.end or sentence[0], sentence[1])
    proposal = Proposal(sentence, aspect.span, polarity, chance, held, sentence, (after,))
    return replace(document, reading=Reading(()), proposals=(proposal,))


def _conclusion(example: Example, document: Document) -> Conclusion | None:
    wanted = _aspect(example)
    matching = (
        one
        for one in document.conclusions
        if (one.verdict.start, one.verdict.end) == (wanted.start, wanted.end)
        and wanted.category in {None, one.verdict.category}
    )
    return max(matching, key=lambda one: (one.reported, bool(one.proposal)), default=None)

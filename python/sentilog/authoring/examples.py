"""Runs the `example` facts of the rule files through the real parser and rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sentilog.annotate.annotator import Annotator
from sentilog.engine.contents import Example
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.reasoner import prove
from sentilog.records import Aspect, Document, Review, Step, Verdict

_TARGET = re.compile(r"\[([^][]+)\]")


def _aspect(example: Example) -> Aspect:
    category = next(iter(example.values("category")), None)
    if match := _TARGET.search(example.text):
        return Aspect(match[1], match.start(), match.end() - 2, category)
    return Aspect(category=category)


def _review(example: Example) -> Review:
    """Under `found` the rules must find the aspect by themselves."""
    given = None if ("found",) in example.conditions else (_aspect(example),)
    return Review(_TARGET.sub(r"\1", example.text, count=1), aspects=given)


@dataclass(frozen=True)
class Outcome:
    example: Example
    verdict: Verdict | None
    error: str | None

    @property
    def steps(self) -> list[Step]:
        return [step for e in self.verdict.evidence for step in e.proof] if self.verdict else []

    def failures(self) -> Iterator[str]:
        if self.error:
            yield self.error
            return
        got = (self.verdict and self.verdict.polarity) or "undecided"
        if got != self.example.expected:
            why = self.verdict.undecided if self.verdict else "no such aspect was found"
            yield f"expected {self.example.expected}, but got {got}" + (f" ({why})" if why else "")
        used = {step.rule for step in self.steps}
        yield from (f"the rule `{r}` did not fire" for r in self.example.values("by") if r not in used)
        yield from (f"the rule `{r}` fired" for r in self.example.values("not_by") if r in used)


def run(knowledge: Knowledge, annotator: Annotator, chosen: Sequence[Example]) -> list[Outcome]:
    documents = prove(knowledge, annotator.annotate([Document(_review(e)) for e in chosen]), "none")
    return [Outcome(e, _verdict(e, one), one.error) for e, one in zip(chosen, documents, strict=True)]


def _verdict(example: Example, document: Document) -> Verdict | None:
    wanted = _aspect(example)
    matching = (
        verdict
        for verdict in document.verdicts
        if (verdict.start, verdict.end) == (wanted.start, wanted.end)
        and wanted.category in {None, verdict.category}
    )
    return next(matching, None)

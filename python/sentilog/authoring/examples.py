"""Runs the `example` facts of the rule files through the real parser and rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sentilog.engine.bridge import request
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.reasoner import Reasoned, prove
from sentilog.engine.sources import RuleFile
from sentilog.records import Aspect, Review, Step, Verdict
from sentilog.syntax.parser import Parser

_TARGET = re.compile(r"\[([^][]+)\]")


@dataclass(frozen=True)
class Example:
    file: RuleFile
    line: int
    text: str
    expected: str
    conditions: tuple[tuple[str, ...], ...]

    def values(self, condition: str) -> list[str]:
        return [value for name, *values in self.conditions if name == condition for value in values]

    @property
    def aspect(self) -> Aspect:
        category = next(iter(self.values("category")), None)
        if match := _TARGET.search(self.text):
            return Aspect(match[1], match.start(), match.end() - 2, category)
        return Aspect(category=category)

    @property
    def review(self) -> Review:
        """Under `found` the rules must find the aspect by themselves."""
        given = None if ("found",) in self.conditions else (self.aspect,)
        return Review(_TARGET.sub(r"\1", self.text, count=1), aspects=given)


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


def examples(knowledge: Knowledge) -> list[Example]:
    return [
        Example(knowledge.files[file], line, text, expected, tuple(map(tuple, conditions)))
        for file, line, text, expected, conditions in request(f"examples({knowledge.number})")
    ]


def run(knowledge: Knowledge, parser: Parser, chosen: Sequence[Example]) -> list[Outcome]:
    reviews = [example.review for example in chosen]
    reasoned = prove(knowledge, reviews, parser.parse(reviews), "none")
    return [Outcome(e, _verdict(e, one), one.error) for e, one in zip(chosen, reasoned, strict=True)]


def _verdict(example: Example, reasoned: Reasoned) -> Verdict | None:
    wanted = example.aspect
    verdicts = (conclusion.verdict for conclusion in reasoned.conclusions)
    matching = (
        verdict
        for verdict in verdicts
        if (verdict.start, verdict.end) == (wanted.start, wanted.end)
        and wanted.category in {None, verdict.category}
    )
    return next(matching, None)

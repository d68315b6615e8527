"""Asks the rules for their conclusions on a batch of parsed reviews."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from sentilog.engine.bridge import request
from sentilog.engine.facts import Facts
from sentilog.engine.knowledge import Knowledge
from sentilog.records import Aspect, Evidence, Review, Step, Verdict
from sentilog.syntax.trees import Parse

Cues = Literal["all", "undecided", "none"]
REVIEWS_PER_REQUEST = 32


@dataclass(frozen=True)
class Conclusion:
    """What the rules made of one aspect. Each cue is a kind of evidence and its polarity."""

    aspect: Aspect
    verdict: Verdict
    weight: float = 1
    cues: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reasoned:
    """`tones` has, for each sentence of the parse, the polarities of its opinions.

    `total` and its `proof` are there only under a strategy that adds up a review's polarity itself.
    """

    review: Review
    parse: Parse
    conclusions: tuple[Conclusion, ...] = ()
    tones: tuple[tuple[str, ...], ...] = ()
    total: float | None = None
    proof: tuple[Step, ...] = ()
    error: str | None = None


def prove(
    knowledge: Knowledge, reviews: Sequence[Review], parses: Sequence[Parse], cues: Cues
) -> list[Reasoned]:
    facts = list(map(Facts, reviews, parses))
    replies = ask_each(f"judge({knowledge.number}, {cues}, ", facts)
    return [_reasoned(knowledge, one, reply) for one, reply in zip(facts, replies, strict=True)]


def ask_each(opening: str, facts: Sequence[Facts]) -> Iterator[Any]:
    """A reply for each review, to a request whose last argument is a list of reviews."""
    for start in range(0, len(facts), REVIEWS_PER_REQUEST):
        terms = ",".join(one.term() for one in facts[start : start + REVIEWS_PER_REQUEST])
        yield from request(f"{opening}[{terms}])")


def _reasoned(knowledge: Knowledge, facts: Facts, reply: Any) -> Reasoned:
    review = facts.review
    if isinstance(reply, dict):
        return Reasoned(review, facts.parse, error=str(knowledge.problem(reply["problem"])))
    tones, answers, summed = reply
    conclusions = [_conclusion(knowledge, facts, answer) for answer in answers]
    if review.aspects is not None:
        judged = iter(conclusions)
        conclusions = [
            _as_given(facts, aspect, next(judged) if facts.positions(facts.sentence_of(aspect)) else None)
            for aspect in review.aspects
        ]
    reasoned = Reasoned(review, facts.parse, tuple(conclusions), tuple(map(tuple, tones)))
    if not summed:
        return reasoned
    total, values, lines = summed
    proof = [step(knowledge, facts, line) for line in lines]
    says = f"{' '.join(f'{value:+.3f}' for value in values)} = {total:+.3f}"
    proof += [replace(last, rule="sum", says=says) for last in proof[-1:]]
    return replace(reasoned, total=round(total, 3), proof=tuple(proof))


def _conclusion(knowledge: Knowledge, facts: Facts, answer: Any) -> Conclusion:
    (sentence, target), (state, value, category, *path), weight, evidence, cues = answer
    start, end = facts.characters(*target) if target else (None, None)
    words = facts.review.text[start:end] if target else None
    decided = state == "decided"
    verdict = Verdict(
        target=words,
        start=start,
        end=end,
        sentence=facts.characters(*sentence),
        concept=path[-1] if path else None,
        path=tuple(path),
        category=category or None,
        polarity=value if decided else None,
        decided_by="rules" if decided else None,
        undecided=None if decided else value,
        evidence=tuple(_evidence(knowledge, facts, *one) for one in evidence),
    )
    # The encoder takes a category as a promise of an opinion, which a found aspect does not make.
    aspect = Aspect(words, start, end, sentence=verdict.sentence)
    return Conclusion(aspect, verdict, weight, tuple(cues))


def _as_given(facts: Facts, aspect: Aspect, judged: Conclusion | None) -> Conclusion:
    """The engine knows only whole words; the record keeps the input's own offsets and category."""
    sentence = facts.sentence_of(aspect)
    blank = Verdict(None, None, None, sentence, None, (), None, None, None, undecided="no_evidence")
    judged = judged or Conclusion(aspect, blank)
    verdict = replace(
        judged.verdict,
        target=aspect.target,
        start=aspect.start,
        end=aspect.end,
        sentence=sentence,
        category=aspect.category or judged.verdict.category,
    )
    return replace(judged, aspect=aspect, verdict=verdict)


def _evidence(
    knowledge: Knowledge, facts: Facts, first: int, last: int, polarity: Any, proof: Any
) -> Evidence:
    start, end = facts.characters(first, last)
    steps = tuple(step(knowledge, facts, line) for line in proof)
    return Evidence(facts.review.text[start:end], start, end, None if polarity == "none" else polarity, steps)


def step(knowledge: Knowledge, facts: Facts, line: Any) -> Step:
    rule, parts, file, number = line
    says = "".join(
        part if isinstance(part, str) else f'"{facts.review.text[slice(*facts.characters(*part))]}"'
        for part in parts
    )
    return Step(rule, says, knowledge.files[file].name, number)

"""Turns the engine's answer on one aspect, which prolog/judge.pl describes, into records."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sentilog.annotate.proposals import of_target
from sentilog.engine.knowledge import Knowledge
from sentilog.records import ELLIPSIS, Aspect, Conclusion, Document, Evidence, Proposal, Span, Step, Verdict


def conclusion(knowledge: Knowledge, document: Document, answer: Any) -> Conclusion:
    (sentence, target), (state, value, category, *path), weight, evidence, (cues, focus), finding, topic = (
        answer
    )
    number, reported, steps = finding
    characters = document.parse.characters
    start, end = characters(*target) if target else (None, None)
    words = _text(document, target) if target else None
    proposal = document.proposals[number[0]] if number else None
    decided = state == "decided"
    worded = [characters(*part) for _, polarity, _, parts in evidence if polarity == value for part in parts]
    verdict = Verdict(
        target=words,
        start=start,
        end=end,
        sentence=characters(*sentence),
        concept=path[-1] if path else None,
        path=tuple(path),
        category=category or None,
        polarity=value if decided else None,
        decided_by="rules" if decided else None,
        undecided=None if decided else value,
        evidence=tuple(_evidence(knowledge, document, one) for one in evidence),
        found_by="reader" if proposal else "rules",
        topic=topic[0] if topic else None,
        topic_by="rules" if topic else None,
        topic_proof=tuple(step(knowledge, document, line) for line in topic[1]) if topic else (),
        column=part.column
        if (part := document.review.answer_at(characters(*target or sentence)[0]))
        else None,
        labels={name: knowledge.labels[name] for name in path if name in knowledge.labels},
    )
    aspect = Aspect(words, start, end, sentence=verdict.sentence)
    return Conclusion(
        aspect,
        replace(verdict, quote=_quote(document, aspect, proposal, worded)),
        weight,
        tuple(cues),
        tuple(characters(word, word) for word in focus),
        proposal,
        tuple(step(knowledge, document, line) for line in steps),
        bool(reported),
    )


def _quote(document: Document, aspect: Aspect, proposal: Proposal | None, evidence: list[Span]) -> Span:
    """The reader's, widened to hold the target and some of what the rules proved it by."""
    start, end = sentence = document.sentence_of(aspect)
    if not proposal and document.reading and aspect.span:
        proposal = next(
            (of_target(one, aspect.span, 1) for one in document.reading.within(aspect.span)), None
        )
    parts = [(left, right) for left, right in evidence if start <= left and right <= end]
    if proposal:
        first, last = proposal.quote
        touching = [part for part in parts if part[0] < last and first < part[1]]
        parts = [proposal.quote, *(touching or sorted(parts, key=lambda part: abs(part[0] - first))[:1])]
    elif not (parts and aspect.span):
        return sentence
    edges = [edge for part in (*parts, aspect.span or ()) for edge in part]
    words = document.parse.positions((min(edges), max(edges)))
    if not words:
        return sentence
    said = [
        i for i in range(words[0], words[1] + 1) if document.parse.words[i - 1].form not in ",;:.-"
    ] or words
    first = next((i for i in said if document.parse.words[i - 1].form != ")"), said[0])
    return document.parse.characters(first, said[-1])


def as_given(document: Document, aspect: Aspect, judged: Conclusion | None) -> Conclusion:
    """The engine knows only whole words; the record keeps the input's own offsets and category."""
    sentence = document.sentence_of(aspect)
    blank = Verdict(None, None, None, sentence, None, (), None, None, None, undecided="no_evidence")
    judged = judged or Conclusion(aspect, blank)
    verdict = replace(
        judged.verdict,
        target=aspect.target,
        start=aspect.start,
        end=aspect.end,
        sentence=sentence,
        category=aspect.category or judged.verdict.category,
        quote=judged.verdict.quote or sentence,
        found_by="given",
    )
    return replace(judged, aspect=aspect, verdict=verdict)


def _evidence(knowledge: Knowledge, document: Document, answer: Any) -> Evidence:
    words, polarity, proof, wording = answer
    return Evidence(
        _text(document, words),
        *document.parse.characters(*words),
        None if polarity == "none" else polarity,
        tuple(step(knowledge, document, line) for line in proof),
        ELLIPSIS.join(_text(document, part) for part in wording),
    )


def _text(document: Document, words: Sequence[int]) -> str:
    return document.review.text[slice(*document.parse.characters(*words))]


def step(knowledge: Knowledge, document: Document, line: Any) -> Step:
    rule, parts, file, number = line
    says = "".join(part if isinstance(part, str) else f'"{_text(document, part)}"' for part in parts)
    return Step(rule, says, knowledge.files[file].name, number)

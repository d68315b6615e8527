"""Asks the rules for their conclusions on a batch of parsed reviews."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any, Literal

from sentilog.engine.bridge import request
from sentilog.engine.facts import Facts
from sentilog.engine.knowledge import Knowledge
from sentilog.records import ELLIPSIS, Aspect, Conclusion, Document, Evidence, Step, Verdict

Cues = Literal["all", "undecided", "none"]
REVIEWS_PER_REQUEST = 32


def prove(knowledge: Knowledge, documents: Sequence[Document], cues: Cues) -> list[Document]:
    """Replaces whatever had been concluded. `cues` says for which aspects the SVM will want them."""
    replies = ask_each(f"judge({knowledge.number}, {cues}, ", [one for one in documents if one.judgeable])
    return [_proved(knowledge, one, next(replies)) if one.judgeable else one for one in documents]


def touched(knowledge: Knowledge, other: Knowledge, documents: Sequence[Document]) -> list[Document]:
    """Those on which the two might disagree."""
    terms = ",".join(Facts(document).term() for document in documents)
    return list(compress(documents, request(f"touched({knowledge.number}, {other.number}, [{terms}])")))


def ask_each(opening: str, documents: Sequence[Document]) -> Iterator[Any]:
    """A reply for each review, to a request whose last argument is a list of reviews."""
    for start in range(0, len(documents), REVIEWS_PER_REQUEST):
        terms = ",".join(Facts(one).term() for one in documents[start : start + REVIEWS_PER_REQUEST])
        yield from request(f"{opening}[{terms}])")


def _proved(knowledge: Knowledge, document: Document, reply: Any) -> Document:
    review = document.review
    if isinstance(reply, dict):
        return Document(review, error=str(knowledge.problem(reply["problem"])))
    tones, answers, summed = reply
    conclusions = [_conclusion(knowledge, document, answer) for answer in answers]
    if review.aspects is not None:
        judged = iter(conclusions)
        conclusions = [
            _as_given(
                document,
                aspect,
                next(judged) if document.parse.positions(document.sentence_of(aspect)) else None,
            )
            for aspect in review.aspects
        ]
    proved = replace(document, conclusions=tuple(conclusions), tones=tuple(map(tuple, tones)))
    if not summed:
        return proved
    total, values, lines = summed
    proof = [step(knowledge, document, line) for line in lines]
    says = f"{' '.join(f'{value:+.3f}' for value in values)} = {total:+.3f}"
    proof += [replace(last, rule="sum", says=says) for last in proof[-1:]]
    return replace(proved, total=round(total, 3), proof=tuple(proof))


def _conclusion(knowledge: Knowledge, document: Document, answer: Any) -> Conclusion:
    (sentence, target), (state, value, category, *path), weight, evidence, cues = answer
    start, end = document.parse.characters(*target) if target else (None, None)
    words = document.review.text[start:end] if target else None
    decided = state == "decided"
    verdict = Verdict(
        target=words,
        start=start,
        end=end,
        sentence=document.parse.characters(*sentence),
        concept=path[-1] if path else None,
        path=tuple(path),
        category=category or None,
        polarity=value if decided else None,
        decided_by="rules" if decided else None,
        undecided=None if decided else value,
        evidence=tuple(_evidence(knowledge, document, one) for one in evidence),
    )
    # The encoder takes a category as a promise of an opinion, which a found aspect does not make.
    aspect = Aspect(words, start, end, sentence=verdict.sentence)
    return Conclusion(aspect, verdict, weight, tuple(cues))


def _as_given(document: Document, aspect: Aspect, judged: Conclusion | None) -> Conclusion:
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

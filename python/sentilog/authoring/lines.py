"""Writes lines of the knowledge language, and tries them out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sentilog.engine.inspection import Inspected
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.reasoner import prove
from sentilog.engine.sources import RuleFile
from sentilog.engine.spelling import term
from sentilog.records import Document, Verdict, Word

TRIAL = "suggested.pl"
OPPOSITE: dict[str | None, str] = {"positive": "negative", "negative": "positive"}


def base_form(word: Word) -> str:
    """A participle or a comparative is an opinion of its own; other forms go under their lemma."""
    return word.lemma if word.upos in {"NOUN", "VERB"} and word.xpos not in {"VBN", "VBG"} else word.form


@dataclass(frozen=True, order=True)
class Missing:
    """An axiom that lacks only its polarity. With no `concept` it would hold for anything.

    One that is `negated` is for a plain verb, which is an opinion only in "does not load".
    """

    word: str
    concept: str = ""
    negated: bool = False

    def line(self, polarity: str) -> str:
        if self.negated:
            return f"sentiment(verb({term(self.word)}), none). negated({term(self.word)}, {polarity})."
        return f"sentiment({', '.join([*map(term, filter(None, (self.word, self.concept))), polarity])})."


def missing_axioms(inspected: Inspected, polarity: str | None) -> Iterator[tuple[Missing, str | None]]:
    """Each with what it must say to give that polarity: "not clear" is blame if "clear" is praise."""
    for gap in inspected.gaps:
        if re.search(r"[^\W\d_]|[\u2600-\U0001faff]", gap.word.form) and "*" not in gap.word.form:
            specific = gap.known and inspected.concept != "aspect"
            if gap.negated and gap.word.upos == "VERB" and not gap.known:
                yield Missing(gap.word.lemma, negated=True), polarity
            else:
                stated = OPPOSITE.get(polarity, polarity) if gap.negated else polarity
                yield Missing(base_form(gap.word), inspected.concept if specific else ""), stated


def subclass_line(verdict: Verdict, parent: str) -> str:
    return f"subclass({term(str(verdict.target).lower())}, {term(parent)})."


def tried(knowledge: Knowledge, lines: Sequence[str], documents: Sequence[Document]) -> list[Document]:
    """What the rules would conclude with these lines added. Proofs cite them as lines of TRIAL."""
    trial = Knowledge(knowledge.stack.adding(RuleFile(TRIAL, TRIAL, "\n".join(lines))))
    return prove(trial, documents, "none")


def paired(before: Document, after: Document) -> Iterator[tuple[int | None, Verdict | None, Verdict | None]]:
    """Each aspect's number and verdict before, with its verdict after. Found aspects can come and go."""
    old, new = before.verdicts, after.verdicts
    if before.review.aspects is not None:
        yield from zip(range(len(old)), old, new, strict=False)
        return
    left = dict(enumerate(new))
    for number, verdict in enumerate(old):
        same = [
            i
            for i, v in left.items()
            if (v.sentence, v.start, v.end) == (verdict.sentence, verdict.start, verdict.end)
        ]
        exact = [i for i in same if left[i].category == verdict.category]
        match = exact or (same if verdict.target else [])
        yield number, verdict, left.pop(match[0]) if match else None
    yield from ((None, None, verdict) for verdict in left.values())

"""The statements in which two versions of the rules differ, and which of them made a change."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sentilog.engine.knowledge import Knowledge
from sentilog.engine.problems import RuleError
from sentilog.engine.reasoner import prove
from sentilog.engine.sources import Stack
from sentilog.records import Document, Verdict
from sentilog.system.terminal import shortened

_STATEMENT = re.compile(
    r"""%.*|(?P<statement>(?=[^\s%])(?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|%.*+|[^.]|\.(?![\s%]|$))*+\.?)"""
)
MOST_TRIALS = 12  # each one loads the rules again


@dataclass(frozen=True, order=True)
class Edit:
    """A statement that only one of the versions has."""

    file: str
    line: int
    text: str
    how: str
    span: tuple[int, int]

    def __str__(self) -> str:
        return f"{self.file}:{self.line} ({self.how}): {shortened(self.text, 90)}"


def _edits(version: Stack, other: Stack, how: str) -> list[Edit]:
    def statements(stack: Stack, skipped: set[str]) -> Iterator[Edit]:
        for file in (file for layer in stack.layers for file in layer if file.text not in skipped):
            line, position = 1, 0
            for match in (match for match in _STATEMENT.finditer(file.text) if match["statement"]):
                line += file.text.count("\n", position, match.start())
                position = match.start()
                yield Edit(file.name, line, " ".join(match[0].split()), how, match.span())

    texts = [{file.text for layer in stack.layers for file in layer} for stack in (version, other)]
    kept = {edit.text for edit in statements(other, texts[0])}
    return [
        e for e in statements(version, texts[1]) if e.text not in kept and not e.text.startswith("example(")
    ]


class Edits:
    def __init__(self, working: Stack, other: Stack) -> None:
        self._stacks = {"added": working, "removed": other}
        self._edits = {"added": _edits(working, other, "added"), "removed": _edits(other, working, "removed")}
        self._trials: dict[Edit, Knowledge | None] = {}

    def responsible(self, before: Document, after: Document, was: Verdict | None, now: Verdict | None) -> str:
        """An edit that a proof cites. One that cancels, drops or refiles leaves no proof, so it is tried."""
        everything = [edit for edits in self._edits.values() for edit in edits]
        if len(everything) == 1:
            return str(everything[0])
        for verdict, edits in ((now, self._edits["added"]), (was, self._edits["removed"])):
            steps = [step for one in (verdict.evidence if verdict else ()) for step in one.proof]
            axioms = {(step.file, step.line) for step in steps if step.rule not in {"subclass", "lex"}}
            cited = [edit for edit in edits if (edit.file, edit.line) in axioms]
            if len(cited) == 1 and (was and was.polarity) != (now and now.polarity):
                return str(cited[0])
        aspect = was or now
        by_category = bool(was and now and was.polarity == now.polarity)

        def said(document: Document) -> list[str | None]:
            same = (
                v
                for v in document.verdicts
                if aspect and (v.sentence, v.span) == (aspect.sentence, aspect.span)
            )
            return [verdict.category if by_category else verdict.polarity for verdict in same]

        suspects = _likeliest_first(everything, before.review.text, [was, now])
        for edit in suspects:
            document = after if edit.how == "added" else before
            knowledge = self._without(edit)
            if knowledge and said(prove(knowledge, [document], "none")[0]) != said(document):
                return str(edit)
        needed = (edit for edit in suspects[:1] if edit in self._trials and not self._trials[edit])
        return str(next(needed, "No single line"))

    def _without(self, edit: Edit) -> Knowledge | None:
        """None where other lines need it, or enough have been tried."""
        if edit not in self._trials and len(self._trials) < MOST_TRIALS:
            stack = self._stacks[edit.how]
            layers = tuple(
                tuple(
                    replace(f, text=f.text[: edit.span[0]] + f.text[edit.span[1] :])
                    if f.name == edit.file
                    else f
                    for f in layer
                )
                for layer in stack.layers
            )
            try:
                self._trials[edit] = Knowledge(replace(stack, layers=layers))
            except RuleError:
                self._trials[edit] = None
        return self._trials.get(edit)


def _likeliest_first(edits: Sequence[Edit], text: str, verdicts: Sequence[Verdict | None]) -> list[Edit]:
    """By the words that each shares with the sentence. Of many only two, to spare the trials."""
    known = [f"{text[slice(*v.sentence)]} {' '.join(v.path)} {v.category}" for v in verdicts if v]
    involved = {word[:5] for word in re.findall(r"[^\W_]{3,}", " ".join(known).lower())}
    shared = {
        e: len(involved & {word[:5] for word in re.findall(r"[^\W_]{3,}", e.text.lower())}) for e in edits
    }
    return sorted(edits, key=lambda edit: -shared[edit])[: MOST_TRIALS if len(edits) <= MOST_TRIALS else 2]

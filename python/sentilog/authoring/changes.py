"""`sentilog diff`: the rule verdicts that differ between two versions, by the line responsible."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sentilog.analyzer import Analyzer
from sentilog.authoring.judged import gold_labels, judgeable
from sentilog.authoring.lines import paired
from sentilog.engine.reasoner import checked, touched
from sentilog.engine.sources import Stack
from sentilog.formats.given import Row
from sentilog.formats.quoting import quoted
from sentilog.records import Step, Verdict
from sentilog.system.terminal import printable, shortened

_STATEMENT = re.compile(r"^[^\s%].*(?:\n[ \t].*)*", re.MULTILINE)


@dataclass(frozen=True, order=True)
class Edit:
    """A statement that only one of the versions has."""

    file: str
    line: int
    text: str
    how: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line} ({self.how}): {shortened(self.text, 90)}"


@dataclass(frozen=True)
class Change:
    quote: str
    before: str | None
    after: str | None
    gold: str | None

    @property
    def effect(self) -> str | None:
        """A wrong verdict that is withdrawn is fixed; a right one that is withdrawn is broken."""
        if self.gold is None:
            return None
        if self.after == self.gold or (self.after is None and self.before != self.gold):
            return "fixed"
        return "broken" if self.before in {self.gold, None} else "still wrong"

    def __str__(self) -> str:
        effect = f" ({self.effect})" if self.effect else ""
        return printable(
            f"  {self.before or 'undecided'} -> {self.after or 'undecided'}{effect}: {self.quote}"
        )


def report(
    analyzer: Analyzer, other: Stack, name: str, rows: Sequence[Row], limit: int | None
) -> Iterator[str]:
    rows = judgeable(rows)
    earlier = analyzer.under(other)
    working, previous = analyzer.knowledge, earlier.knowledge
    documents = [
        *map(analyzer.read, touched(working, previous, analyzer.parse([row.review for row in rows])))
    ]
    row_of = {id(row.review): row for row in rows}
    new, old = (one.file(checked(one.prove(documents, "none"))) for one in (analyzer, earlier))
    added, removed = _edits(working.stack, other, "added"), _edits(other, working.stack, "removed")
    groups: dict[str, list[Change]] = defaultdict(list)
    for before, after in zip(old, new, strict=True):
        row = row_of[id(before.review)]
        labels = gold_labels(row)
        for number, was, now in paired(before, after):
            first, second = (one.polarity if one else None for one in (was, now))
            if first != second and (verdict := now or was):
                quote = quoted(row.review.text, verdict)
                change = Change(quote, first, second, labels.get(number))
                groups[_responsible(was, now, added, removed, quote)].append(change)
            out_of, to = (one.topic if one else None for one in (was, now))
            if out_of != to and (verdict := now or was):
                change = Change(
                    quoted(row.review.text, verdict), out_of or "no topic", to or "no topic", None
                )
                groups[printable(f'Topics: into "{to}"' if to else f'Topics: out of "{out_of}"')].append(
                    change
                )

    for heading, changes in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])):
        yield f"{heading}\n  {_counted(changes)}"
        shown = sorted(changes, key=lambda change: change.effect != "broken")[:limit]
        yield from map(str, shown)
        yield f"  ... and {len(changes) - len(shown)} more\n" if len(shown) < len(changes) else ""
    everything = [change for changes in groups.values() for change in changes]
    yield f"Against {name}, in {len(rows):,} reviews: {_counted(everything)}."


def _counted(changes: Sequence[Change]) -> str:
    effects = [change.effect for change in changes if change.effect]
    scored = f", {effects.count('fixed')} fixed, {effects.count('broken')} broken" if effects else ""
    return f"{len(changes)} changed{scored}"


def _edits(version: Stack, other: Stack, how: str) -> dict[tuple[str, int], Edit]:
    def statements(stack: Stack, skipped: set[str]) -> Iterator[Edit]:
        for file in (file for layer in stack.layers for file in layer if file.text not in skipped):
            line, position = 1, 0
            for match in _STATEMENT.finditer(file.text):
                line += file.text.count("\n", position, match.start())
                position = match.start()
                yield Edit(file.name, line, " ".join(match.group().split()), how)

    texts = [{file.text for layer in stack.layers for file in layer} for stack in (version, other)]
    kept = {edit.text for edit in statements(other, texts[0])}
    return {
        (e.file, e.line): e
        for e in statements(version, texts[1])
        if e.text not in kept and not e.text.startswith("example(")
    }


def _responsible(
    was: Verdict | None,
    now: Verdict | None,
    added: dict[tuple[str, int], Edit],
    removed: dict[tuple[str, int], Edit],
    quote: str,
) -> str:
    """An edit that a proof cites. One that cancels or disables leaves no proof, so its words tell."""

    def steps(verdict: Verdict | None) -> list[Step]:
        return [step for evidence in verdict.evidence for step in evidence.proof] if verdict else []

    def words(text: str) -> set[str]:
        return set(re.findall(r"\w+", text.lower())) - {
            "positive",
            "negative",
            "is",
            "of",
            "a",
            "the",
        }

    for verdict, edits in ((now, added), (was, removed)):
        cited = [step for step in steps(verdict) if (step.file, step.line) in edits]
        if cited:
            step = max(cited, key=lambda step: step.rule == "axiom")
            return str(edits[step.file, step.line])
    involved = words(" ".join([quote, *(f"{s.rule} {s.says}" for s in steps(was) + steps(now))]))
    candidates = [*added.values(), *removed.values()]
    closest = max(candidates, key=lambda edit: len(words(edit.text) & involved), default=None)
    if closest and (len(candidates) == 1 or words(closest.text) & involved):
        return str(closest)
    return "No single line"

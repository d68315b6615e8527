"""`sentilog diff`: the verdicts, aspects, categories and topics that differ between two versions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sentilog.analyzer import Analyzer
from sentilog.authoring.edits import Edits
from sentilog.authoring.judged import gold_labels, judgeable
from sentilog.authoring.lines import paired
from sentilog.engine.reasoner import checked, touched
from sentilog.engine.sources import Stack
from sentilog.formats.given import Row
from sentilog.formats.quoting import quoted
from sentilog.records import Verdict
from sentilog.system.terminal import printable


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
    edits = Edits(working.stack, other)
    groups: dict[str, list[Change]] = defaultdict(list)
    for before, after in zip(old, new, strict=True):
        labels = gold_labels(row_of[id(before.review)])
        for number, was, now in paired(before, after):
            if not (verdict := now or was):
                continue
            quote = quoted(before.review.text, verdict)
            if change := _change(quote, was, now, labels.get(number)):
                groups[edits.responsible(before, after, was, now)].append(change)
            out_of, to = (one.topic if one else None for one in (was, now))
            if out_of != to:
                heading = f'Topics: into "{to}"' if to else f'Topics: out of "{out_of}"'
                groups[heading].append(Change(quote, out_of or "no topic", to or "no topic", None))

    for heading, changes in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])):
        yield f"{heading}\n  {_counted(changes)}"
        shown = sorted(changes, key=lambda change: change.effect != "broken")[:limit]
        yield from map(str, shown)
        yield f"  ... and {len(changes) - len(shown)} more\n" if len(shown) < len(changes) else ""
    everything = [change for changes in groups.values() for change in changes]
    yield f"Against {name}, in {len(rows):,} reviews: {_counted(everything)}."


def _change(quote: str, was: Verdict | None, now: Verdict | None, gold: str | None) -> Change | None:
    if not (was and now):
        first, second = (
            f"found, {one.polarity or 'undecided'}" if one else "not found" for one in (was, now)
        )
        return Change(quote, first, second, None)
    if was.polarity != now.polarity:
        return Change(quote, was.polarity, now.polarity, gold)
    if was.category != now.category:
        return Change(quote, was.category or "no category", now.category or "no category", None)
    return None


def _counted(changes: Sequence[Change]) -> str:
    effects = [change.effect for change in changes if change.effect]
    scored = f", {effects.count('fixed')} fixed, {effects.count('broken')} broken" if effects else ""
    return f"{len(changes)} changed{scored}"

"""Fills the template. However many reviews there are, the page holds a bounded number of quotes."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import islice, pairwise
from typing import IO

from jinja2 import Environment, PackageLoader, StrictUndefined

from sentilog.formats import opening, results
from sentilog.records import UNDECIDED, Step, Verdict
from sentilog.report import dates
from sentilog.report.masking import as_masked, masked
from sentilog.report.selection import Entry, Scope, select
from sentilog.report.tally import Side, Slice, tally

MOST_ASPECTS, MOST_GROUPS, COMPARED = 120, 40, 5
CONTEXT = 160  # characters of a long sentence on either side of the aspect


@dataclass(frozen=True)
class Quote:
    """Each piece of text has its role: `target`, `evidence` or none."""

    pieces: list[tuple[str, str]]
    verdict: Verdict
    proof: list[Step]
    entry: Entry
    words: list[str]


def render(path: str, scope: Scope, title: str) -> str:
    with ExitStack() as closing:
        stream = opening.seekable(path, closing)
        stream.seek(0)
        selection = select(stream, path, scope)
        covered = selection.covered
        nodes = tally(covered)
        shown = list(islice(nodes.values(), MOST_ASPECTS))
        tops = [node for node in shown if len(node.path) == 1]
        entries = {entry.offset: entry for entry in covered}

        def quotes(side: Side) -> Iterator[Quote]:
            return (_quote(stream, entries[offset], number) for _, offset, number in side.best_quotes())

        environment = Environment(
            loader=PackageLoader("sentilog.report", "."),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters["percent"] = lambda share: "<1%" if 0 < share < 0.005 else f"{share:.0%}"
        environment.filters["number"] = "{:,}".format
        days = sorted(entry.day for entry in covered if entry.day)
        return environment.get_template("page.html").render(
            title=title,
            selection=selection,
            whole=Slice.of("", covered),
            tops=tops,
            shown=shown,
            hidden=len(nodes) - len(shown),
            anchors={node.path: f"a{number}" for number, node in enumerate(shown)},
            compared=[node.name for node in tops[:COMPARED]],
            groups=_groups(covered) if selection.by else [],
            trend=list(_trend(covered, scope)),
            days=days[:1] + days[-1:],
            undated=len(covered) - len(days),
            quotes=quotes,
            reasons=UNDECIDED,
        )


def _groups(entries: list[Entry]) -> list[Slice]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.group].append(entry)
    ranked = sorted(groups, key=lambda name: (-len(groups[name]), name))
    rest = [entry for name in ranked[MOST_GROUPS:] for entry in groups[name]]
    others = [Slice.of(f"{len(ranked) - MOST_GROUPS} others", rest)] * bool(rest)
    return [Slice.of(name, groups[name]) for name in sorted(ranked[:MOST_GROUPS])] + others


def _trend(entries: list[Entry], scope: Scope) -> Iterator[Slice]:
    """A period is partial if the reviews, or the dates asked for, begin or end within it."""
    days = [entry.day for entry in entries if entry.day]
    if not days:
        return
    first, last = min(days), max(days)
    months = dates.period_length(first, last)
    periods = defaultdict(list)
    for entry in entries:
        if entry.day:
            periods[dates.period_of(entry.day, months)].append(entry)
    period = dates.period_of(first, months)
    while period.first <= last:
        partial = (period.first < first and scope.since != period.first) or (
            period.last > last and scope.until != period.last
        )
        if periods[period] or months < 12:
            yield Slice.of(period.name, periods[period], partial=partial)
        period = dates.period_of(period.last + timedelta(1), months)


def _quote(stream: IO[bytes], entry: Entry, number: int) -> Quote:
    stream.seek(entry.offset)
    analysis = results.from_line(stream.readline())
    verdict, text = analysis.aspects[number], masked(analysis.text)
    marks = [(one.start, one.end, "evidence") for one in verdict.evidence if one.polarity == verdict.polarity]
    if verdict.start is not None and verdict.end is not None:
        marks.insert(0, (verdict.start, verdict.end, "target"))
    whole = [*verdict.sentence, *(edge for start, end, _ in marks for edge in (start, end))]
    centre = marks[0][0] if marks else verdict.sentence[0]
    first, last = max(min(whole), centre - CONTEXT), min(max(whole), centre + 2 * CONTEXT)
    edges = sorted({first, last, *(edge for edge in whole if first < edge < last)})
    pieces = [
        (text[start:end], next((role for left, right, role in marks if left <= start < right), ""))
        for start, end in pairwise(edges)
    ]
    before, after = ([("\u2026", "")] * cut for cut in (first > min(whole), last < max(whole)))
    words = list(dict.fromkeys(word for m in entry.mentions if m.number == number for word in m.words))
    steps = dict.fromkeys(
        replace(s, says=_hidden(s.says, analysis.text, text)) for one in verdict.evidence for s in one.proof
    )
    return Quote(before + pieces + after, verdict, list(steps), entry, words)


def _hidden(says: str, original: str, shown: str) -> str:
    """A proof quotes the review's words, so each of them is masked as it is in the review."""
    parts = says.split('"')
    parts[1::2] = (as_masked(words, original, shown) for words in parts[1::2])
    return '"'.join(parts)

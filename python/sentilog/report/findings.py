"""A report's figures, whatever form it is written in. Each count is of distinct reviews."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import TypeVar

import numpy as np
from scipy import sparse

from sentilog.formats.stars import Scale
from sentilog.records import SIDES, Array
from sentilog.report import dates, statistics
from sentilog.report.entries import Entry
from sentilog.report.selection import SOURCE, Selection
from sentilog.report.statistics import Estimate
from sentilog.topics.stock import OVERALL

THIN = 15  # a period with fewer reviews is drawn paler
CEILINGS = (0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0)
Said = tuple[str, str]  # a topic and a polarity
K = TypeVar("K")
ANY = "any"  # in place of a polarity


@dataclass
class Row:
    """A topic's figures. A parent's counts hold those of the topics `within` it; it has no loss."""

    topic: str
    parent: str | None
    mentioned: int
    praised: int
    blamed: int
    within: list[str] = field(default_factory=list)
    stars_lost: Estimate | None = None
    nps_lost: Estimate | None = None

    @property
    def lost(self) -> Estimate | None:
        return self.nps_lost or self.stars_lost

    def count(self, polarity: str) -> int:
        return self.blamed if polarity == "negative" else self.praised


@dataclass(frozen=True)
class Change:
    topic: str
    polarity: str
    since: date
    before: float
    after: float


@dataclass(frozen=True)
class Difference:
    topic: str
    polarity: str
    split: str
    group: str
    share: float
    elsewhere: float


@dataclass(frozen=True)
class Slice:
    """The reviews of one group or one period."""

    name: str
    reviews: int
    counts: Counter[Said]
    period: dates.Period | None = None

    def share(self, topic: str, polarity: str) -> Estimate:
        return statistics.wilson(self.counts[topic, polarity], self.reviews)


class Findings:
    def __init__(self, selection: Selection, parents: Mapping[str, str | None]) -> None:
        """`parents` has every topic that is listed, even one that no review has."""
        self.selection, self.entries = selection, selection.covered
        self.scale: Scale | None = next(iter(selection.scales), None)
        used = dict.fromkeys(o.topic for one in self.entries for o in one.opinions if o.topic)
        self.parents = used | dict(parents)
        self._set_apart({parent for parent in self.parents.values() if parent in used})
        self._said = [*map(self._says, self.entries)]
        counts = Counter(said for each in self._said for said in each)
        rows = (
            Row(t, p, counts[t, ANY], counts[t, "positive"], counts[t, "negative"])
            for t, p in self.parents.items()
        )
        self.rows = {
            row.topic: row for row in sorted(rows, key=lambda row: (-row.blamed, -row.mentioned, row.topic))
        }
        for row in self.rows.values():
            if row.parent:
                self.rows[row.parent].within.append(row.topic)
        self.specific = [
            r for r in self.rows.values() if not r.within and r.topic.casefold() != OVERALL.casefold()
        ]
        self._price()

    def _set_apart(self, parents: set[str | None]) -> None:
        """What is filed under a parent itself becomes one more of its topics, to be ranked with them."""
        rest = {parent: f"{parent} (other)" for parent in sorted(filter(None, parents))}
        self.parents |= {name: parent for parent, name in rest.items()}
        for entry in self.entries if rest else ():
            entry.opinions = [o._replace(topic=rest.get(o.topic or "", o.topic)) for o in entry.opinions]

    def lineage(self, topic: str | None) -> list[str]:
        """The topic and those above it."""
        found: list[str] = []
        while topic and topic not in found:
            found.append(topic)
            topic = self.parents[topic]
        return found

    def below(self, row: Row) -> list[Row]:
        return [self.rows[topic] for topic in row.within]

    def _says(self, entry: Entry) -> set[Said]:
        return {
            (t, side)
            for one in entry.opinions
            for t in self.lineage(one.topic)
            for side in (one.polarity, ANY)
        }

    def _matrix(self, chosen: Sequence[int], columns: Sequence[Said]) -> sparse.csr_array:
        numbers = {said: number for number, said in enumerate(columns)}
        ones = [
            (row, numbers[said]) for row, i in enumerate(chosen) for said in self._said[i] if said in numbers
        ]
        places = np.array(ones, int).reshape(-1, 2).T
        return sparse.csr_array((np.ones(len(ones)), tuple(places)), shape=(len(chosen), len(columns)))

    def _price(self) -> None:
        """A review that blames and gives no reason has a column too, or it would pass for a contented one."""
        rated = [i for i, one in enumerate(self.entries) if one.rating is not None]
        if len(rated) < 2 or not self.scale:
            return
        said = self._matrix(rated, [(row.topic, "negative") for row in self.specific])
        blames = np.array([any(o.polarity == "negative" for o in self.entries[i].opinions) for i in rated])
        said = sparse.hstack([said, (blames & (said.sum(1) == 0))[:, None].astype(float)], "csr")
        ratings = np.array([self.entries[i].rating for i in rated])
        for row, lost in zip(self.specific, statistics.losses(said, ratings), strict=False):
            row.stars_lost = lost
        for row, lost in zip(
            self.specific, statistics.losses(said, _nps(ratings)) if self.scale.nps else (), strict=False
        ):
            row.nps_lost = lost

    @cached_property
    def mean(self) -> float | None:
        """The mean rating, or the Net Promoter Score."""
        ratings = np.array([one.rating for one in self.entries if one.rating is not None])
        return (
            float((_nps(ratings) if self.scale.nps else ratings).mean())
            if self.scale and len(ratings)
            else None
        )

    @cached_property
    def ratings(self) -> list[float]:
        return sorted({one.rating for one in self.entries if one.rating is not None})

    @cached_property
    def unfiled(self) -> Counter[str]:
        """The reviews with an opinion that no topic took, by its polarity."""
        each = (
            {side for o in one.opinions if not o.topic for side in (o.polarity, ANY)} for one in self.entries
        )
        return Counter(side for sides in each for side in sides)

    @cached_property
    def to_fix(self) -> list[Row]:
        """By what each surely costs, where the ratings tell, and then by how many complain."""

        def cost(row: Row) -> float:
            return row.lost.value if row.lost and row.lost.low > 0 else 0

        return sorted((row for row in self.specific if row.blamed), key=lambda row: (-cost(row), -row.blamed))

    @cached_property
    def loved(self) -> list[Row]:
        return sorted(
            (row for row in self.specific if row.praised > row.blamed), key=lambda row: -row.praised
        )

    @cached_property
    def _tested(self) -> list[Said]:
        return [(row.topic, side) for row in self.specific for side in SIDES if row.count(side)]

    @cached_property
    def changes(self) -> list[Change]:
        dated = {i: one.day.toordinal() for i, one in enumerate(self.entries) if one.day}
        found = (
            statistics.changes(self._matrix([*dated], self._tested), np.array([*dated.values()]))
            if dated
            else []
        )
        return [
            Change(*self._tested[one.column], date.fromordinal(one.which), one.rest, one.share)
            for one in sorted(found, key=lambda one: -one.strength)
            if self._within_an_input(self._tested[one.column], one.which, rose=one.share > one.rest)
        ]

    def _within_an_input(self, said: Said, day: int, *, rose: bool) -> bool:
        """Otherwise it is only the day from which one input has more of the reviews."""
        if SOURCE not in self.selection.splits[:1]:
            return True
        tables: dict[str, Array] = defaultdict(lambda: np.zeros((2, 2), int))
        for entry, says in zip(self.entries, self._said, strict=True):
            if entry.day:
                tables[entry.groups[0]][int(entry.day.toordinal() >= day), int(said in says)] += 1
        return any(statistics.moved(table, rose=rose) for table in tables.values())

    @cached_property
    def differences(self) -> list[Difference]:
        found = []
        for number, split in enumerate(self.selection.splits if self.entries else ()):
            names, groups = np.unique([one.groups[number] for one in self.entries], return_inverse=True)
            for one in statistics.differences(self._matrix(range(len(groups)), self._tested), groups):
                difference = Difference(
                    *self._tested[one.column], split, str(names[one.which]), one.share, one.rest
                )
                found.append((one.strength, difference))
        return [difference for _, difference in sorted(found, key=lambda pair: -pair[0])]

    def _slice(self, name: str, chosen: Sequence[int], period: dates.Period | None = None) -> Slice:
        return Slice(name, len(chosen), Counter(said for i in chosen for said in self._said[i]), period)

    @cached_property
    def groups(self) -> dict[str, list[Slice]]:
        """For each split, the largest first."""
        return {
            split: sorted(
                (self._slice(*group) for group in _grouped(one.groups[number] for one in self.entries)),
                key=lambda group: (-group.reviews, group.name),
            )
            for number, split in enumerate(self.selection.splits)
        }

    @cached_property
    def widest(self) -> float:
        """The share at which a bar fills its cell, in the tables that compare groups."""
        sizable = (one for each in self.groups.values() for one in each if one.reviews >= THIN)
        return (
            max((one.counts[said] / one.reviews for one in sizable for said in self._tested), default=0) or 1
        )

    @cached_property
    def days(self) -> tuple[date, date] | None:
        known = [one.day for one in self.entries if one.day]
        return (min(known), max(known)) if known else None

    @cached_property
    def trend(self) -> list[Slice]:
        """Every period from the first review to the last, the empty ones too."""
        periods = dates.periods(*self.days) if self.days else []
        starts = [period.first for period in periods]
        members = dict(_grouped(one.day and bisect_right(starts, one.day) for one in self.entries))
        return [self._slice(one.name, members.get(number, []), one) for number, one in enumerate(periods, 1)]

    def ceiling(self, topic: str, polarity: str) -> float:
        """The top of a trend's scale. The long interval of a thin period may run past it."""
        shares = [(one.reviews, one.share(topic, polarity)) for one in self.trend if one.reviews]
        highest = max(share.high if reviews >= THIN else share.value for reviews, share in shares)
        return next(step for step in CEILINGS if step >= highest)

    @cached_property
    def aspects(self) -> dict[tuple[str, ...], Counter[str]]:
        """The ontology's view: each path's counts by polarity. A review counts for the concepts above too."""
        counts: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for entry in self.entries:
            paths = (
                (o.path[: depth + 1], o.polarity) for o in entry.opinions for depth in range(len(o.path))
            )
            for path, side in {(path, side) for path, polarity in paths for side in (polarity, ANY)}:
                counts[path][side] += 1
        return dict(sorted(counts.items(), key=lambda pair: (-pair[1][ANY], pair[0])))


def _nps(ratings: Array) -> Array:
    """Promoters give 9 or 10, and detractors 6 or less."""
    return np.asarray(100.0 * (ratings >= 9) - 100.0 * (ratings <= 6))


def _grouped(keys: Iterable[K]) -> Iterator[tuple[K, list[int]]]:
    members = defaultdict(list)
    for number, key in enumerate(keys):
        members[key].append(number)
    return iter(members.items())

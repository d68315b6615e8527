"""Counts the reviews that praise and blame each aspect, rolled up along the ontology."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sentilog.report.selection import Entry, Mention

Path = tuple[str, ...]
QUOTES = 8  # for each aspect and polarity


@dataclass
class Side:
    """One polarity of one aspect. A review counts once, however often it says so."""

    reviews: int = 0
    words: Counter[str] = field(default_factory=Counter)
    quotes: list[tuple[int, int, int]] = field(default_factory=list)  # rank, offset, aspect number

    def add(self, entry: Entry, mentions: list[Mention]) -> None:
        self.reviews += 1
        self.words.update(sorted({word for mention in mentions for word in mention.words}))
        best = min(mentions, key=lambda mention: mention.rank)
        self.quotes.append((best.rank, entry.offset, best.number))
        if len(self.quotes) > 8 * QUOTES:
            self.quotes = self.best_quotes()

    def best_quotes(self) -> list[tuple[int, int, int]]:
        """Of the clearest, a fixed scatter over the file, so that they are not all from its top."""
        return sorted(self.quotes, key=lambda quote: (quote[0], quote[1] * 2654435761 % 2**32))[:QUOTES]


@dataclass
class Node:
    path: Path
    positive: Side = field(default_factory=Side)
    negative: Side = field(default_factory=Side)
    children: list["Node"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def size(self) -> int:
        return self.positive.reviews + self.negative.reviews


def tally(entries: Sequence[Entry]) -> dict[Path, Node]:
    """Every aspect, the most talked of first."""
    tops = {mention.path[0] for entry in entries for mention in entry.mentions}
    for entry in entries:  # "straps" and "strap" are one aspect, though no pack says so
        entry.mentions = [
            m._replace(path=(m.path[0][:-1],))
            if len(m.path) == 1 and m.path[0][-1:] == "s" and m.path[0][:-1] in tops
            else m
            for m in entry.mentions
        ]
    nodes: dict[Path, Node] = {}
    for entry in entries:
        said = defaultdict(list)
        for mention in entry.mentions:
            for depth in range(len(mention.path)) if mention.polarity != "neutral" else ():
                said[mention.path[: depth + 1], mention.polarity].append(mention)
        for (path, polarity), mentions in said.items():
            if path not in nodes:
                nodes[path] = Node(path)
            getattr(nodes[path], polarity).add(entry, mentions)
    ranked = sorted(nodes.values(), key=lambda node: (-node.size, len(node.path), node.path))
    for node in ranked:
        if parent := nodes.get(node.path[:-1]):
            parent.children.append(node)
    return {node.path: node for node in ranked}


@dataclass
class Slice:
    """The reviews of one branch or one period. `counts` is by top aspect (or "") and polarity."""

    name: str
    reviews: int
    counts: Counter[tuple[str, str | None]]
    partial: bool = False

    @classmethod
    def of(cls, name: str, entries: Iterable[Entry], *, partial: bool = False) -> "Slice":
        said = [{("", e.polarity), *((m.path[0], m.polarity) for m in e.mentions)} for e in entries]
        return cls(name, len(said), Counter(key for keys in said for key in keys), partial)

    def share(self, aspect: str, polarity: str) -> float:
        return self.counts[aspect, polarity] / (self.reviews or 1)

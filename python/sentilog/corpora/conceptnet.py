"""Grows a domain's ontology from ConceptNet and WordNet: the second paper's Algorithm 1."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sentilog.corpora.resources import licensed, synonyms
from sentilog.system.errors import SentilogError

DEPTH = 4
# The paper lists no relations. Each of these is one, with the side that the feature stands on:
# in "menu AtLocation restaurant" it is the subject, and in "movie HasA plot" the object.
Relations = frozenset[tuple[str, str]]
PARTS: Relations = frozenset(
    {
        ("PartOf", "subject"),
        ("AtLocation", "subject"),
        ("HasA", "object"),
        ("MadeOf", "object"),
        ("CreatedBy", "object"),
    }
)
# With only those, a domain such as software has too few features to cover its reviews.
WIDE: Relations = PARTS | {
    ("IsA", "subject"),
    ("IsA", "object"),
    ("UsedFor", "object"),
    ("AtLocation", "object"),
}
_VERSION_4 = re.compile(r"\{'freq': (-?[\d.]+), 'score': (-?[\d.]+), 'rel': u?'(\w+)'\}")
_TERM = re.compile(r"[a-z]{2,}( [a-z]{2,})?")

Graph = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Node:
    """The domain's name and its synonyms are at level 0. `support` is ConceptNet's score for the edge."""

    parent: str | None
    level: int
    support: float = 0


def edges(path: Path) -> Iterator[tuple[str, str, str, float]]:
    """Subject, relation, object and score of each English assertion, from ConceptNet 4 or a 5.x dump."""
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8") as file:
            for number, line in enumerate(file, 1):
                cells = line.rstrip("\n").split("\t")
                if len(cells) == 5 and cells[0].startswith("/a/"):
                    if cells[2].startswith("/c/en/") and cells[3].startswith("/c/en/"):
                        start, end = (cell.split("/")[3].replace("_", " ") for cell in cells[2:4])
                        yield start, cells[1].removeprefix("/r/"), end, json.loads(cells[4])["weight"]
                elif len(cells) == 3 and (match := _VERSION_4.fullmatch(cells[2])):
                    if float(match[1]) >= 0:  # below zero, the assertion is negated
                        yield cells[0], match[3], cells[1], float(match[2])
                elif line.strip():
                    raise SentilogError(f"{path}:{number}: not an assertion of ConceptNet 4 or 5.")
    except (OSError, EOFError, ValueError, KeyError) as error:
        raise SentilogError(f"{path}: cannot read it as ConceptNet: {error}.") from error


@cache
def features(relations: Relations, path: Path | None = None) -> Graph:
    """Each concept's features. Only terms of one or two words can be the paper's aspects."""
    graph: Graph = defaultdict(dict)
    for start, relation, end, score in edges(path or licensed("conceptnet/conceptnet4_en.graph.gz")):
        for side, whole, feature in (("subject", end, start), ("object", start, end)):
            if (
                (relation, side) in relations
                and score > 0
                and _TERM.fullmatch(start)
                and _TERM.fullmatch(end)
            ):
                graph[whole][feature] = graph[whole].get(feature, 0) + score
    return dict(graph)


def grow(domain: str, graph: Graph, depth: int = DEPTH) -> dict[str, Node]:
    """Breadth first, so a concept keeps the level nearest the root at which any of the graphs has it.

    The graphs of the WordNet synonyms of the name, and of the level-1 nodes, are merged in.
    """
    nodes = {domain: Node(None, 0)} | {name: Node(domain, 0) for name in synonyms(domain)}
    for level in range(1, depth + 1):
        for parent in [name for name, node in nodes.items() if node.level == level - 1]:
            for feature, score in sorted(graph.get(parent, {}).items()):
                nodes.setdefault(feature, Node(parent, level, score))
        for name in [name for name, node in nodes.items() if node.level == level == 1]:
            for synonym in filter(_TERM.fullmatch, synonyms(name)):
                nodes.setdefault(synonym, Node(name, level))
    return nodes

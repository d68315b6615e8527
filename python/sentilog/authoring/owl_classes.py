"""What the classes of an OWL ontology say, as lines of a rule file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

import rdflib
from rdflib import OWL, RDF, RDFS, Literal, URIRef
from rdflib.term import Node

from sentilog.engine.spelling import string, term
from sentilog.records import POLARITIES

OPINION_CLASS = re.compile(r"(^|_)(sentiment|opinion|property|action|polarity)(_|$)")
# Some ontologies reach an aspect through classes such as FoodPropertyMention and FoodNegativeAction.
FACET = re.compile(r"(.+?)(_positive|_negative)?_(property|action|entity)")


def _local(node: Node) -> str:
    return re.split(r"[#/:]", str(node))[-1]


class Ontology:
    def __init__(self, graph: rdflib.Graph) -> None:
        self.graph = graph
        self.skipped: list[str] = []
        self.above = cache(self._above)
        named = {
            *graph.subjects(RDF.type, OWL.Class),
            *graph.subjects(RDFS.subClassOf),
            *graph.objects(None, RDFS.subClassOf),
        }
        self.classes: list[Node] = sorted(
            (c for c in named if isinstance(c, URIRef) and c != OWL.Thing), key=self.name
        )
        self.has_lex = any(_local(predicate) == "lex" for predicate in graph.predicates(unique=True))
        named_classes = {self.name(node): node for node in self.classes}
        self.facets = {
            node: named_classes[match[1]]
            for node in self.classes
            if (match := FACET.fullmatch(self.name(node))) and match[1] in named_classes
        }
        self.combinations = list(self._combinations())
        self.contextual = {opinion for opinion, _, _ in self.combinations}

    def name(self, node: Node) -> str:
        """Protégé can number its classes, and then the label is the name."""
        local = _local(node)
        if re.search(r"\d{4}|[0-9a-f]{8}|^R\w{20}", local):
            local = next(iter(self._labels(node)), local)
        words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", local).lower())
        return "_".join(words[:-1] if words[1:] and words[-1] == "mention" else words)

    def _labels(self, node: Node) -> list[str]:
        labels = self.graph.objects(node, RDFS.label)
        return sorted(
            str(v) for v in labels if isinstance(v, Literal) and (v.language or "en").startswith("en")
        )

    def _values(self, node: Node, *names: str) -> list[str]:
        return sorted(
            {str(v).strip() for p, v in self.graph.predicate_objects(node) if _local(p) in names} - {""}
        )

    def words(self, node: Node) -> list[str]:
        stated = [*self._values(node, "lex", "altLabel", "prefLabel"), *self._labels(node)]
        own = [] if self.has_lex else [self.name(node).replace("_", " ")]
        return sorted({word.lower() for word in [*stated, *own]})

    def parents(self, node: Node) -> list[Node]:
        return sorted(
            (
                p
                for p in self.graph.objects(node, RDFS.subClassOf)
                if isinstance(p, URIRef) and p != OWL.Thing
            ),
            key=self.name,
        )

    def _above(self, node: Node) -> set[Node]:
        return {
            one for one in self.graph.transitive_objects(node, RDFS.subClassOf) if isinstance(one, URIRef)
        }

    def polarities(self, node: Node) -> list[str]:
        return sorted({self.name(one) for one in self.above(node)} & set(POLARITIES))

    def is_opinion(self, node: Node) -> bool:
        return bool(self.polarities(node)) or any(
            OPINION_CLASS.search(self.name(one)) for one in self.above(node)
        )

    def is_aspect(self, node: Node) -> bool:
        """Not the scaffolding at the top, such as Mention, which has neither words nor a category."""
        real = any(self.words(one) or self._values(one, "aspect") for one in self.above(node))
        return (
            real
            and self.name(node) != "aspect"
            and node not in self.facets
            and not self.is_opinion(node)
            and not self.above(node) & self.contextual
        )

    def _combinations(self) -> Iterator[tuple[Node, Node, str]]:
        for node, members in self.graph.subject_objects(OWL.intersectionOf):
            parts = sorted(
                self.graph.items(members), key=lambda one: one in self.facets or not self.is_opinion(one)
            )
            owners = [node, *self.graph.subjects(OWL.equivalentClass, node)]
            polarities = [p for owner in owners for p in self.polarities(owner)]
            if len(parts) == 2 and len(polarities) == 1 and all(isinstance(one, URIRef) for one in parts):
                yield parts[0], self.facets.get(parts[1], parts[1]), polarities[0]
            else:
                self.skipped.append(
                    f"{' and '.join(map(self.name, parts))}: not two classes under one polarity"
                )

    def _lexical(self, node: Node) -> Iterator[str]:
        name, words = self.name(node), self.words(node)
        if name.replace("_", " ") not in words:
            yield f"abstract({term(name)})."
        if others := [word for word in words if word != name.replace("_", " ")]:
            yield f"lex({term(name)}, [{', '.join(map(string, others))}])."

    def _in_tree_order(self, nodes: Iterable[Node]) -> list[Node]:
        return sorted(
            nodes,
            key=lambda n: [
                self.name(a) for a in sorted(self.above(n), key=lambda a: (len(self.above(a)), self.name(a)))
            ],
        )

    def aspects(self) -> Iterator[str]:
        for node in self._in_tree_order(filter(self.is_aspect, self.classes)):
            parents = [
                self.name(p)
                for p in self.parents(node)
                if self.is_aspect(p) and self.name(p) != self.name(node)
            ]
            yield from (
                f"subclass({term(self.name(node))}, {term(parent)})." for parent in parents or ["aspect"]
            )
            yield from self._lexical(node)

    def categories(self) -> Iterator[str]:
        for node in filter(self.is_aspect, self.classes):
            for category in sorted(
                self._values(node, "aspect"), key=lambda c: ("GENERAL" not in c, "QUALITY" not in c)
            ):
                yield f"category({term(self.name(node))}, {string(category)})."

    def opinions(self) -> Iterator[str]:
        defined = set(self.graph.subjects(OWL.equivalentClass))
        for node in self.classes:
            name, polarities = term(self.name(node)), self.polarities(node)
            if (
                node in defined
                or node in self.facets
                or self.is_aspect(node)
                or not self.words(node)
                or (not self.has_lex and OPINION_CLASS.search(name))
            ):
                continue
            inherited = [p for p in self.parents(node) if self.above(p) & self.contextual]
            sided = [(p, side) for p in self.parents(node) if p in self.facets for side in self.polarities(p)]
            if sided and (len(polarities) > 1 or node in self.contextual):
                yield from (
                    f"sentiment({name}, {term(self.name(self.facets[p]))}, {side})." for p, side in sided
                )
                yield from self._lexical(node)
                continue
            if len(polarities) > 1 or not (polarities or inherited or node in self.contextual):
                self.skipped.append(
                    f"{name}: it has {'two polarities' if polarities else 'no polarity and no axiom'}"
                )
                continue
            topics = [one for one in {self.facets.get(a, a) for a in self.above(node)} if self.is_aspect(one)]
            nearest = [t for t in topics if not any(t in self.above(other) for other in topics if other != t)]
            yield from (f"sentiment({name}, {polarity})." for polarity in polarities)
            yield from (f"subclass({name}, {term(self.name(parent))})." for parent in inherited)
            yield from sorted(f"about({name}, {term(self.name(topic))})." for topic in nearest if polarities)
            yield from self._lexical(node)

    def axioms(self) -> Iterator[str]:
        yield from sorted(
            f"sentiment({term(self.name(o))}, {term(self.name(t))}, {p})." for o, t, p in self.combinations
        )

    def unused(self) -> Iterator[str]:
        read = {
            "type",
            "subClassOf",
            "lex",
            "label",
            "altLabel",
            "prefLabel",
            "aspect",
            "intersectionOf",
            "first",
            "rest",
        }
        counts = Counter(_local(predicate) for predicate in self.graph.predicates())
        counts["individual"] = sum(1 for _ in self.graph.subjects(RDF.type, OWL.NamedIndividual))
        for name, count in sorted(counts.items()):
            if count and name not in read:
                yield f"{count} {name} statement{'s' * (count > 1)}: the rule language has no such thing"

"""Arranges a domain's aspect words in a shallow hierarchy, with WordNet's help."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from sentilog.corpora.resources import noun_senses
from sentilog.engine.spelling import term

# Where a noun goes, by the WordNet file of its commonest sense. All else is a part of the domain's thing.
HOMES = {
    "noun.body": "effect",
    "noun.person": "staff",
    "noun.food": "food",
    "noun.attribute": "quality",
    "noun.substance": "material",
}
PLACES = {"building", "structure", "establishment", "location", "facility", "organization"}
NEAR_HYPERNYMS = 2


@dataclass
class Concept:
    """`support` says why it is there. `same_as` is the general pack's concept for a verb's noun."""

    name: str
    count: float
    support: str
    verb: bool = False
    same_as: str = ""
    parent: str = ""
    synonyms: list[str] = field(default_factory=list)


def root_of(domain: str) -> str:
    above = {
        name
        for sense in noun_senses(domain)[:1]
        for path in sense.hypernym_paths()
        for one in path
        for name in one.lemma_names()
    }
    return "place" if above & PLACES else "product"


def arranged(domain: str, candidates: list[Concept], known: Mapping[str, str]) -> list[Concept]:
    """`known` maps the general pack's words to their concepts. Synonyms merge into the commoner word."""
    kept: dict[str, Concept] = {}
    by_sense: dict[object, Concept] = {}
    for concept in sorted(candidates, key=lambda concept: (-concept.count, concept.name)):
        senses = [] if concept.verb else noun_senses(concept.name)[:1]
        if senses and senses[0] in by_sense:
            by_sense[senses[0]].synonyms.append(concept.name)
        else:
            kept[concept.name] = concept
            by_sense |= dict.fromkeys(senses, concept)
    for concept in kept.values():
        concept.parent = next(_parents(concept, kept, by_sense, known), domain)
    return list(kept.values())


def _parents(
    concept: Concept,
    kept: Mapping[str, Concept],
    by_sense: Mapping[object, Concept],
    known: Mapping[str, str],
) -> Iterator[str]:
    """A parent among the new concepts is shorter, or higher in WordNet, so there can be no cycle."""
    if concept.same_as:
        yield concept.same_as
    *front, head = concept.name.split()
    if front and head in kept:
        yield head
    if front and known.get(head, "") not in {"", "none"}:
        yield known[head]
    if concept.verb:
        yield "performance"
    for sense in noun_senses(concept.name)[:1]:
        above = [sense]
        for _ in range(NEAR_HYPERNYMS):
            above = [higher for one in above for higher in sorted(one.hypernyms())]
            yield from (
                by_sense[one].name for one in above if one in by_sense and " " not in by_sense[one].name
            )
        if sense.lexname() in HOMES:
            yield HOMES[sense.lexname()]


def lines(concepts: list[Concept]) -> Iterator[str]:
    """Each group under a heading, the largest first, and each concept's own kinds right after it."""
    below = defaultdict(list)
    for concept in concepts:
        below[concept.parent].append(concept)
    names = {concept.name for concept in concepts if not concept.same_as}

    def size(concept: Concept) -> float:
        return concept.count + (0 if concept.same_as else sum(map(size, below[concept.name])))

    def branch(parent: str) -> Iterator[Concept]:
        for concept in sorted(below[parent], key=size, reverse=True):
            yield concept
            yield from () if concept.same_as else branch(concept.name)

    groups = Counter({top: int(sum(c.count for c in branch(top))) for top in sorted(below.keys() - names)})
    for top, _ in groups.most_common():
        yield f"\n% {top.replace('_', ' ').capitalize()}"
        if top == "effect":
            yield 'subclass(noun(effect), performance).\nunnamed(effect).  % "my skin is soft" judges no skin'
        for concept in branch(top):
            word = term(concept.name) if concept.verb else f"noun({term(concept.name)})"
            line = f"subclass({word}, {term(concept.parent)})."
            if concept.same_as:
                line = f"lex({term(concept.same_as)}, verb({word}))."
            yield f"{line:<52} % {concept.support}"
            if concept.synonyms:
                words = ", ".join(f"noun({term(synonym)})" for synonym in concept.synonyms)
                yield f"{f'lex({term(concept.name)}, [{words}]).':<52} % the same sense in WordNet"

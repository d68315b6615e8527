"""`sentilog learn`: a readable pack for a new domain, from common sense and unlabelled reviews."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sentilog.analyzer import Analyzer
from sentilog.authoring import cases
from sentilog.authoring.learn import hierarchy
from sentilog.authoring.learn.hierarchy import Concept
from sentilog.authoring.lines import Missing
from sentilog.corpora import conceptnet
from sentilog.corpora.resources import nltk_corpus, noun_senses
from sentilog.engine import contents
from sentilog.engine.sources import RuleFile
from sentilog.engine.spelling import term
from sentilog.formats.given import Row
from sentilog.records import Document, Word
from sentilog.system.errors import SentilogError

MOST_ASPECTS, MOST_OPINIONS, MOST_UNSEEN, TOO_FEW = 220, 160, 80, 10
MOST_CHARACTERS = 2_500_000  # more text would take longer, and add only rarer words than a pack has room for
AGREEMENT = 0.85
JUDGED_SHARE = 0.08  # of a word's uses, those in which an opinion is said of it
NO_ASPECT = {
    "noun.time",
    "noun.quantity",
    "noun.motive",
    "noun.Tops",
    "noun.relation",
    "noun.feeling",
    "verb.motion",
    "verb.possession",
}


def learn_pack(
    domain: str,
    rows: Sequence[Row],
    stars_column: str | None,
    source: Path | None,
    tell: Callable[[str], object],
) -> dict[str, str]:
    name = " ".join(re.findall(r"[^\W_]+", domain.lower()))
    if not name:
        raise SentilogError(f"{domain!r}: name the domain with a word, such as `camera`.")
    analyzer = Analyzer()
    general = analyzer.knowledge
    known = contents.words(general)
    sensible = conceptnet.grow(name, conceptnet.features(conceptnet.PARTS, source), depth=2)
    if not rows:
        candidates = _common_sense(sensible, known)
        if len(candidates) < TOO_FEW:
            tell(f"The sources know too little of {name}: {len(candidates)} aspects. Give --reviews.")
        return {"aspects.pl": _aspects_file(name, candidates, known, "ConceptNet and WordNet alone")}

    size = sum(len(row.review.text) for row in rows)
    if size > MOST_CHARACTERS:
        step = size / MOST_CHARACTERS
        rows = [rows[int(number * step)] for number in range(int(len(rows) / step))]
        tell(f"Learning from {len(rows):,} of the reviews, spread evenly over the file.")
    documents = analyzer.prove(analyzer.annotate([row.review for row in rows]), "none")
    floor = max(2, len(rows) // 700)
    candidates = _judged(documents, sensible, known, floor)
    aspects = _aspects_file(name, candidates, known, f"{len(rows):,} reviews, ConceptNet and WordNet")

    analyzer = analyzer.under(general.stack.adding(RuleFile("aspects.pl", "aspects.pl", aspects)))
    documents = analyzer.prove(documents)
    origin, found = cases.gather(analyzer, rows, documents, stars_column)
    tags = Counter((word.form, word.upos == "NOUN") for one in documents for word in one.parse.words)
    taken = {word for concept in candidates for word in (concept.name, *concept.synonyms)} | {name}
    taken |= {form for form, _ in tags if tags[form, True] > tags[form, False]}
    return {
        "aspects.pl": aspects,
        "opinions.pl": _opinions_file(found, origin, floor + 1, taken, cases.plausible_axioms(documents)),
    }


def _aspects_file(domain: str, candidates: list[Concept], known: dict[str, str], origin: str) -> str:
    named = known.get(domain, "") not in {"", "none"}
    whole = known[domain] if named else domain
    head = [f"% The aspects of {domain}, learnt from {origin}. Edit freely.", "", "extends(general)."]
    if not named:
        head += [f"subclass(noun({term(domain)}), {hierarchy.root_of(domain)})."]
    head += [f"whole({term(whole.replace(' ', '_'))})."]
    concepts = hierarchy.arranged(whole, [concept for concept in candidates if concept.name != domain], known)
    return "\n".join([*head, *hierarchy.lines(concepts), ""])


def _plausible(word: str, *, verb: bool = False) -> bool:
    senses = nltk_corpus("wordnet").synsets(word, "v") if verb else noun_senses(word)
    return not any(sense.lexname() in NO_ASPECT for sense in senses[:1])


def _common_sense(sensible: dict[str, conceptnet.Node], known: dict[str, str]) -> list[Concept]:
    """With no reviews to confirm a sense, only the first level, and only what several people asserted."""
    direct = [
        Concept(word, node.support, f"ConceptNet: belongs to {node.parent}, score {node.support:g}")
        for word, node in sensible.items()
        if node.level == 1
        and node.support > 1
        and word not in known
        and noun_senses(word)
        and _plausible(word)
    ]
    return sorted(direct, key=lambda concept: (-concept.count, concept.name))[:MOST_UNSEEN]


def _judged(
    documents: Sequence[Document], sensible: dict[str, conceptnet.Node], known: dict[str, str], floor: int
) -> list[Concept]:
    """The words that opinions are said of. One in ConceptNet needs half the support."""
    uses = Counter((word.lemma, word.upos == "VERB") for one in documents for word in one.parse.words)
    judged = Counter(key for one in documents for key in dict.fromkeys(_targets(one)))
    concepts: dict[str, Concept] = {}
    for (words, verb), count in sorted(judged.items(), key=lambda pair: (-pair[1], pair[0])):
        node = None if verb else sensible.get(words)
        needed = floor * (1.5 if verb or " " in words else 1) / (2 if node and node.level < 2 else 1)
        usual = (
            " " in words
            or count >= (JUDGED_SHARE if count < 4 * floor else JUDGED_SHARE / 4) * uses[words, verb]
        )
        fresh = words not in known or (verb and known[words] != "")
        if (
            count >= needed
            and usual
            and fresh
            and words.replace(" ", "").isalpha()
            and _plausible(words, verb=verb)
        ):
            support = f"judged in {count} review{'s' * (count > 1)}" + (
                f"; ConceptNet: {node.parent}" if node and node.level == 1 else ""
            )
            concept = concepts.setdefault(words, Concept(words, count, support))
            concept.verb |= verb
            concept.same_as = known.get(words, "") if known.get(words) != "none" else ""
    # "conditioning" is no aspect if it hardly occurs but in "air conditioning".
    for pair in [concept for concept in concepts.values() if " " in concept.name]:
        head = concepts.get(pair.name.split()[1])
        if head and head.count - pair.count < floor:
            del concepts[head.name]
    return list(concepts.values())[:MOST_ASPECTS]


def _targets(document: Document) -> Iterator[tuple[str, bool]]:
    """Nouns and noun pairs with evidence, and verbs that an opinion qualifies ("lathers well")."""
    words, within = document.parse.words, document.parse.within

    def described(target: Sequence[Word]) -> bool:
        return any(word.relation == "nsubj" and words[word.head - 1].upos == "ADJ" for word in target[-1:])

    for conclusion in (one for one in document.conclusions if one.reported):
        evidence = [one for one in conclusion.verdict.evidence if one.polarity]
        target = within(conclusion.aspect.span)[-2:]
        phrase = "_".join(word.lemma for word in target)
        if (
            (evidence or conclusion.proposal or described(target))
            and target
            and target[-1].upos == "NOUN"
            and phrase != conclusion.verdict.concept
        ):
            yield target[-1].lemma, False
            if len(target) == 2 and target[0].upos == "NOUN":
                yield f"{target[0].form} {target[1].lemma}", False
        for word in (word for one in evidence for word in within((one.start, one.end))):
            if (
                word.relation in {"advmod", "xcomp"}
                and word.upos != "VERB"
                and words[word.head - 1].upos == "VERB"
            ):
                yield words[word.head - 1].lemma, True


def _opinions_file(
    found: Sequence[cases.Case],
    origin: str,
    floor: int,
    taken: set[str],
    plausible: cases.Plausible,
) -> str:
    """A word is judged where it stands alone, or joined to an opinion that the rules know."""

    def telling(case: cases.Case) -> cases.Case:
        alone = case.verdict.undecided == "no_evidence"
        gaps = (
            g
            for g in case.inspected.gaps
            if g.word.relation == "conj" or (alone and (g.known or g.word.relation != "amod"))
        )
        words = tuple(
            gap
            for gap in gaps
            if gap.word.upos in {"ADJ", "VERB"} and gap.word.form.isalpha() and gap.word.form not in taken
        )
        return replace(case, inspected=replace(case.inspected, gaps=words))

    agreed = cases.agreed_axioms([telling(case) for case in found if case.polarity], AGREEMENT)
    supported = [
        (missing, polarity, len({case.review for case in some}))
        for missing, polarity, some in agreed
        if plausible(missing, polarity, len(some))
    ]
    best = sorted(
        (entry for entry in supported if entry[2] >= floor), key=lambda entry: (-entry[2], entry[0])
    )[:MOST_OPINIONS]

    def section(heading: str, chosen: Callable[[Missing, str], bool]) -> list[str]:
        lines = [
            f"{m.line(polarity):<52} % {count} reviews agree"
            for m, polarity, count in best
            if chosen(m, polarity)
        ]
        return ["", f"% {heading}", *lines] if lines else []

    return "\n".join(
        [
            f"% Opinion words, with polarities from {origin} and from the known words beside them.",
            *section("Praise", lambda missing, polarity: not missing.concept and polarity == "positive"),
            *section("Blame", lambda missing, polarity: not missing.concept and polarity == "negative"),
            *section("Depending on the aspect", lambda missing, _: bool(missing.concept)),
            "",
        ]
    )

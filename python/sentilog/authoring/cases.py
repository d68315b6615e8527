"""Aspects with the polarity that they should have, and the axioms on which they agree."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sentilog.analyzer import Analyzer
from sentilog.annotate.proposals import opinion_word
from sentilog.authoring.judged import gold_labels
from sentilog.authoring.lines import Missing, base_form, missing_axioms
from sentilog.engine.inspection import Inspected, inspect
from sentilog.formats.given import Row
from sentilog.formats.stars import star_polarities
from sentilog.records import Conclusion, Document, Reading, Verdict
from sentilog.svm.nearest import lean

ENOUGH = 25  # cases of one word for the SVM to judge; more would cost time and tell no more
LIKELY, MOSTLY = 0.5, 0.6  # the chance that a word is an opinion word: in one use, and on average
MANY_USES, SHOWN_BY_USE = 60, 3
Plausible = Callable[[Missing, str, int], bool]
CONTENT = {"NOUN", "PROPN", "ADJ", "VERB", "ADV", "INTJ", "X"}
USUAL = 0.6  # of the rated reviews, for low or high stars to say little about a word


@dataclass(frozen=True)
class Case:
    """One aspect. `polarity` is None where it was not needed, or nothing gives one."""

    review: int
    verdict: Verdict
    inspected: Inspected
    polarity: str | None


def gather(
    analyzer: Analyzer, rows: Sequence[Row], documents: Sequence[Document], stars_column: str | None
) -> tuple[str, list[Case]]:
    """Also names where the polarities come from: the labels, or else the stars, or else the SVM."""
    labels = list(map(gold_labels, rows))
    stars = star_polarities([row.review.meta.get(stars_column or "") for row in rows])
    source = "the labels" if any(labels) else "the stars" if any(stars) else "the SVM"
    rated = Counter(filter(None, stars))
    asked: Counter[Missing] = Counter()

    def polarity(number: int, conclusion: Conclusion, inspected: Inspected) -> str | None:
        star = stars[number]
        if source == "the stars" and (not star or rated[star] <= ENOUGH + USUAL * rated.total()):
            return star
        missing = [word for word, _ in missing_axioms(inspected, None) if asked[word] < ENOUGH]
        if not missing:
            return None
        asked.update(missing)
        (settled,) = analyzer.settle([replace(documents[number], conclusions=(conclusion,))])
        guess = settled.verdicts[0].polarity
        # Every word turns up among the file's usual stars, so there the SVM must agree.
        return guess if not star else star if guess in {star, None} else "neutral"

    cases = []
    for number, inspection in enumerate(inspect(analyzer.knowledge, documents)):
        for index, (conclusion, inspected) in enumerate(
            zip(documents[number].conclusions, inspection.aspects, strict=True)
        ):
            if not conclusion.reported:
                continue
            inspected = _as_read(documents[number], inspected)
            given = (
                labels[number].get(index)
                if source == "the labels"
                else polarity(number, conclusion, inspected)
            )
            cases.append(Case(number, conclusion.verdict, inspected, given))
    return source, cases


def _as_read(document: Document, inspected: Inspected) -> Inspected:
    """With only the gaps that the reader takes for opinion words."""
    if not (reading := document.reading):
        return inspected
    gaps = (gap for gap in inspected.gaps if opinion_word(reading, gap.word[:2]) >= LIKELY)
    return replace(inspected, gaps=tuple(gaps))


def plausible_axioms(documents: Iterable[Document]) -> Plausible:
    """Whether the reader takes the word for an opinion in most of its uses, as it does not "take" or "whole".

    One with few cases must also lean that way in a sentence of its own.
    """
    uses: dict[str, list[float]] = defaultdict(list)
    for document in documents:
        reading = document.reading or Reading(())
        for word in (word for word in document.parse.words if word.upos in CONTENT):
            if reading.passages and len(chances := uses[base_form(word)]) < MANY_USES:
                chances.append(opinion_word(reading, word[:2]))

    def plausible(missing: Missing, polarity: str, cases: int) -> bool:
        chances = uses.get(missing.word) or [0 if uses else 1]
        usual = sum(chances) / len(chances) >= (MOSTLY / 2 if missing.concept or missing.negated else MOSTLY)
        thing = f"The {missing.concept.replace('_', ' ')}" if missing.concept else "It"
        probe = f"{thing} {'does not' if missing.negated else 'was'} {missing.word}."
        return usual and (
            not uses or cases >= SHOWN_BY_USE or lean(probe) == (1 if polarity == "positive" else -1)
        )

    return plausible


def agreed_axioms(cases: Sequence[Case], agreement: float) -> Iterator[tuple[Missing, str, list[Case]]]:
    """One axiom for a word whose cases agree, and otherwise one for each concept on which they do.

    In a large file they must also agree more than its cases do by chance.
    """
    usual = Counter(case.polarity for case in cases if case.polarity)
    needed = {
        p: max(agreement, (1 + usual[p] / (usual.total() + ENOUGH)) / 2) for p in ("positive", "negative")
    }

    def agreed(some: Sequence[Case]) -> str | None:
        votes = Counter(case.polarity for case in some if case.polarity)
        return next((p for p in needed if votes[p] >= needed[p] * votes.total() > 0), None)

    groups: dict[Missing, list[Case]] = defaultdict(list)
    for case in cases:
        for missing, stated in dict(missing_axioms(case.inspected, case.polarity)).items():
            groups[missing].append(replace(case, polarity=stated))
    for missing, together in groups.items():
        parts = {missing: together}
        if not agreed(together) and not missing.negated:
            parts = defaultdict(list)
            for case in (case for case in together if case.inspected.concept != "aspect"):
                parts[Missing(missing.word, case.inspected.concept)].append(case)
        for part, some in parts.items():
            if polarity := agreed(some):
                yield part, polarity, [case for case in some if case.polarity in {polarity, None}]

"""Aspects with the polarity that they should have, and the axioms on which they agree."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sentilog.analyzer import Analyzer
from sentilog.authoring.judged import gold_labels
from sentilog.authoring.lines import Missing, missing_axioms
from sentilog.engine.inspection import Inspected, inspect
from sentilog.formats.given import Row
from sentilog.formats.stars import star_polarities
from sentilog.records import Conclusion, Document, Verdict

ENOUGH = 25  # cases of one word for the SVM to judge; more would cost time and tell no more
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
        missing = [word for word in missing_axioms(inspected) if asked[word] < ENOUGH]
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
            given = (
                labels[number].get(index)
                if source == "the labels"
                else polarity(number, conclusion, inspected)
            )
            cases.append(Case(number, conclusion.verdict, inspected, given))
    return source, cases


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
        for missing in dict.fromkeys(missing_axioms(case.inspected)):
            groups[missing].append(case)
    for missing, together in groups.items():
        parts = {missing: together}
        if not agreed(together):
            parts = defaultdict(list)
            for case in (case for case in together if case.inspected.concept != "aspect"):
                parts[Missing(missing.word, case.inspected.concept)].append(case)
        for part, some in parts.items():
            if polarity := agreed(some):
                yield part, polarity, [case for case in some if case.polarity in {polarity, None}]

"""Aspects with the polarity that they should have, and the axioms on which they agree."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sentilog.analyzer import Analyzer
from sentilog.authoring.judged import gold_labels
from sentilog.authoring.lines import Missing, missing_axioms
from sentilog.engine.inspection import Inspected, inspect
from sentilog.engine.reasoner import Reasoned
from sentilog.formats.given import Row
from sentilog.formats.stars import star_polarities
from sentilog.records import Verdict

ENOUGH = 25  # cases of one word for the SVM to judge; more would cost time and tell no more


@dataclass(frozen=True)
class Case:
    """One aspect. `polarity` is None where it was not needed, or nothing gives one."""

    review: int
    verdict: Verdict
    inspected: Inspected
    polarity: str | None


def gather(
    analyzer: Analyzer, rows: Sequence[Row], reasoned: Sequence[Reasoned], stars_column: str | None
) -> tuple[str, list[Case]]:
    """Also names where the polarities come from: the labels, or else the stars, or else the SVM."""
    labels = list(map(gold_labels, rows))
    stars = star_polarities([row.review.meta.get(stars_column or "") for row in rows])
    source = "the labels" if any(labels) else "the stars" if any(stars) else "the SVM"
    asked: Counter[Missing] = Counter()
    cases = []
    for number, (one, inspection) in enumerate(
        zip(reasoned, inspect(analyzer.knowledge, reasoned), strict=True)
    ):
        for index, (conclusion, inspected) in enumerate(
            zip(one.conclusions, inspection.aspects, strict=True)
        ):
            polarity: str | None = labels[number].get(index)
            missing = [word for word in missing_axioms(inspected) if asked[word] < ENOUGH]
            if source != "the labels" and missing and (source == "the SVM" or stars[number]):
                asked.update(missing)
                polarity = (
                    analyzer.settle(replace(one, conclusions=(conclusion,))).conclusions[0].verdict.polarity
                )
                # A plain fact is no praise, and a complaint is still one, even among five stars.
                if source == "the stars" and polarity and polarity != stars[number]:
                    polarity = "neutral"
                polarity = polarity or stars[number]
            cases.append(Case(number, conclusion.verdict, inspected, polarity))
    return source, cases


def agreed_axioms(cases: Sequence[Case], agreement: float) -> Iterator[tuple[Missing, str, list[Case]]]:
    """One axiom for a word whose cases agree, and otherwise one for each concept on which they do."""

    def agreed(some: Sequence[Case]) -> str | None:
        votes = Counter(case.polarity for case in some if case.polarity)
        return next((p for p in ("positive", "negative") if votes[p] >= agreement * votes.total() > 0), None)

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

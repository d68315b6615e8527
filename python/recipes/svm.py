"""python -m recipes.svm: fits the bundled SVM."""

from sentilog.analyzer import Analyzer
from sentilog.corpora.development import for_bundling, held_back
from sentilog.evaluation.scoring import without_categories
from sentilog.evaluation.training import proved
from sentilog.records import Labelled
from sentilog.svm import training
from sentilog.svm.model import BUNDLED, Model

# Each corpus with the pack that its reviews are judged by.
SOURCES = {
    "mams": "restaurant",
    "memd-restaurants": "restaurant",
    "memd-laptops": "laptop",
    "memd-hotels": "hotel",
    "hotels": "hotel",
    "electronics": "general",
    "flights": "general",
    "our-opinions": "general",
    "our-targets": "general",
    "our-sentences": "general",
}


def items(corpus: str) -> list[Labelled]:
    """Only reviews that the reader has not learnt from, since its answers on the others are too good.

    Half of those with categories come a second time without them, since users may give none. More would
    teach that an aspect given alone is never a bare mention.
    """
    chosen = [item for item in for_bundling(corpus) if held_back(item) and item.labels]
    return chosen + [without_categories(i) for i in chosen[::2] if any(a.category for a, _ in i.pairs)]


def cases(corpus: str) -> list[training.Case]:
    chosen = items(corpus)
    documents = proved(Analyzer(SOURCES[corpus], method="rules", cache=True), chosen)
    return [case for pair in zip(chosen, documents, strict=True) for case in training.cases(*pair)]


if __name__ == "__main__":
    found = [case for corpus in SOURCES for case in cases(corpus)]
    with BUNDLED.open("wb") as stream:
        Model(training.fit(found)).save(stream)
    print(f"{len(found)} aspects")

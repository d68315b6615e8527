"""python -m recipes.svms: fits the SVM that each domain ships."""

from functools import cache

from sentilog.analyzer import Analyzer
from sentilog.corpora.development import development, held_back
from sentilog.evaluation.editions import reason
from sentilog.evaluation.scoring import without_categories
from sentilog.records import Labelled
from sentilog.svm import training
from sentilog.svm.model import BUNDLED
from sentilog.svm.training import Case

SOURCES = {
    "restaurant": ("restaurants-2016", "restaurants-2014", "mams"),
    "laptop": ("laptops-2016", "laptops-2014", "electronics"),
    "hotel": ("hotels", "restaurants-2016", "restaurants-2014", "mams"),
    "general": (
        "restaurants-2016",
        "laptops-2016",
        "restaurants-2014",
        "laptops-2014",
        "mams",
        "hotels",
        "electronics",
    ),
}


@cache
def items(corpus: str) -> list[Labelled]:
    """Only reviews for which the encoder has an answer that it did not learn.

    Each that has categories comes a second time without them, since users may give none.
    """
    chosen = [item for item in development(corpus) if corpus.endswith("2016") or held_back(item)]
    return chosen + [without_categories(i) for i in chosen if any(a.category for a, _ in i.pairs)]


def cases(domain: str) -> list[Case]:
    analyzer = Analyzer(domain, method="rules", cache=True)
    chosen = [item for corpus in SOURCES[domain] for item in items(corpus)]
    return list(training.cases(chosen, reason(analyzer, chosen)))


if __name__ == "__main__":
    BUNDLED.mkdir(exist_ok=True)
    for name in SOURCES:
        found = cases(name)
        with (BUNDLED / f"{name}.npz").open("wb") as stream:
            training.fit(found).save(stream)
        print(f"{name}: {len(found)} aspects", flush=True)

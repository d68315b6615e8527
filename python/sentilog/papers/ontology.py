"""The first paper's four methods, on one edition of SemEval."""

from functools import cached_property

from sentilog.evaluation.editions import Compared, Edition, backed, polarities, reason
from sentilog.evaluation.metrics import Answers
from sentilog.papers import bag_of_words
from sentilog.papers.bag_of_words import BagOfWords
from sentilog.records import Document

METHODS = ("Ont", "BoW", "Ont+BoW", "BoW+Ont")


class PaperEdition(Edition):
    @cached_property
    def ontology(self) -> tuple[list[Document], list[Document]]:
        """The training and the test reviews under the first paper's algorithm."""
        analyzer = self.analyzers(self.domain, strategy="ontology-paper")
        return reason(analyzer, self.train), reason(analyzer, self.test)

    @cached_property
    def bags(self) -> dict[str, BagOfWords]:
        train, test = self.ontology
        bags = {}
        for name, ontology in {"BoW": False, "BoW+Ont": True}.items():
            rows = (
                [row for one in part for row in bag_of_words.features(one, ontology=ontology)]
                for part in (train, test)
            )
            bags[name] = BagOfWords(next(rows), next(rows), self.train_gold)
            bags[name].tune([number for number, item in enumerate(self.train) for _ in item.labels])
        return bags

    def paper(
        self, fitted: bag_of_words.Rows | None = None, asked: bag_of_words.Rows | None = None
    ) -> dict[str, Answers]:
        """The four methods. Rows count through the training aspects and then the test aspects."""
        plain = self.bags["BoW"]
        fitted = plain.train_rows if fitted is None else fitted
        asked = plain.test_rows if asked is None else asked
        found = [*polarities(self.ontology[0]), *polarities(self.ontology[1])]
        by_ontology = [found[row] for row in asked]
        by_words = plain.predict(fitted, asked)
        return {
            "Ont": backed(by_ontology, ["positive"] * len(asked)),
            "BoW": by_words,
            "Ont+BoW": backed(by_ontology, by_words),
            "BoW+Ont": self.bags["BoW+Ont"].predict(fitted, asked),
        }

    def compared(self) -> Compared:
        """The paper is about restaurants."""
        methods = self.paper() if self.domain == "restaurant" else {}
        found = {name: polarities(self.ontology[1]) for name in methods if name.startswith("Ont")}
        return {
            f"Paper: {name}": (one, found.get(name)) for name, one in methods.items()
        } | super().compared()

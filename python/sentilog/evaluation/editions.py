"""One edition of SemEval: every system is trained on its training file and scored on its test file."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from sentilog.analyzer import Analyzer
from sentilog.backup import bag_of_words, features, training
from sentilog.backup.bag_of_words import BagOfWords
from sentilog.backup.encoder import encoder
from sentilog.corpora.catalogue import CORPORA, load
from sentilog.engine.reasoner import Reasoned
from sentilog.errors import SentilogError
from sentilog.evaluation.metrics import Answers
from sentilog.records import POLARITIES, Labelled, Verdict

Analyzers = Callable[..., Analyzer]
PAPER_METHODS = ("Ont", "BoW", "Ont+BoW", "BoW+Ont")


def verdicts(reasoned: Sequence[Reasoned]) -> list[Verdict]:
    return [conclusion.verdict for one in reasoned for conclusion in one.conclusions]


def polarities(reasoned: Sequence[Reasoned]) -> Answers:
    return [verdict.polarity for verdict in verdicts(reasoned)]


def backed(first: Answers, second: Answers) -> Answers:
    return [one or other for one, other in zip(first, second, strict=True)]


def reason(analyzer: Analyzer, items: Sequence[Labelled]) -> list[Reasoned]:
    reasoned = analyzer.reason([item.review for item in items], "all")
    if error := next((one.error for one in reasoned if one.error), None):
        raise SentilogError(error)
    return reasoned


class Edition:
    def __init__(self, name: str, analyzers: Analyzers) -> None:
        corpus = CORPORA[name]
        self.name, self.domain, self._analyzers = name, corpus.domain, analyzers
        self.train, self.test = load(corpus.train[0]), load(str(corpus.test))
        self.train_gold, self.gold = (
            [label.polarity for item in items for label in item.labels] for items in (self.train, self.test)
        )

    @cached_property
    def ours(self) -> dict[str, Answers]:
        analyzer = self._analyzers(self.domain)
        svm = training.fit(list(training.cases(self.train, reason(analyzer, self.train))))
        tested = reason(analyzer, self.test)
        alone = polarities([svm.settle(one, overrule=True) for one in tested])
        asked = (features.question(one, conclusion) for one in tested for conclusion in one.conclusions)
        return {
            "Hybrid": backed(polarities(tested), alone),
            "Rules": polarities(tested),
            "SVM alone": alone,
            "Encoder alone": [POLARITIES[encoder().answer(question).argmax()] for question in asked],
        }

    def baselines(self) -> dict[str, Answers]:
        from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

        vader, majority = (
            SentimentIntensityAnalyzer(),
            Counter(self.train_gold).most_common(1)[0][0],
        )
        sentences = (i.review.text[slice(*a.sentence or (None,))] for i in self.test for a, _ in i.pairs)
        scores = (vader.polarity_scores(sentence)["compound"] for sentence in sentences)
        return {
            "VADER on the sentence": [
                "negative" if s < 0 else "positive" if s > 0 else majority for s in scores
            ],
            "Majority class": [majority] * len(self.gold),
        }

    @cached_property
    def ontology(self) -> tuple[list[Reasoned], list[Reasoned]]:
        """The training and the test reviews under the first paper's algorithm."""
        analyzer = self._analyzers(self.domain, strategy="ontology-paper")
        return reason(analyzer, self.train), reason(analyzer, self.test)

    @cached_property
    def bags(self) -> dict[str, BagOfWords]:
        train, test = self.ontology
        bags = {}
        for name, ontology in {"BoW": False, "BoW+Ont": True}.items():
            rows = (
                [
                    row
                    for one in part
                    for row in bag_of_words.features(one, ontology=ontology, training=part is train)
                ]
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

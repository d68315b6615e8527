"""One edition of SemEval: every system is trained on its training file and scored on its test file."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Self

from sentilog.analyzer import Analyzer
from sentilog.annotate.encoder import encoder
from sentilog.corpora.files import CORPORA, load, load_test
from sentilog.evaluation.metrics import Answers
from sentilog.records import POLARITIES, Document, Labelled, Verdict
from sentilog.svm import features, training
from sentilog.system.errors import SentilogError

Analyzers = Callable[..., Analyzer]
# By name, a system's answers, and those of its rules alone if it has any.
Compared = dict[str, tuple[Answers, Answers | None]]


def verdicts(documents: Sequence[Document]) -> list[Verdict]:
    return [verdict for one in documents for verdict in one.verdicts]


def polarities(documents: Sequence[Document]) -> Answers:
    return [verdict.polarity for verdict in verdicts(documents)]


def backed(first: Answers, second: Answers) -> Answers:
    return [one or other for one, other in zip(first, second, strict=True)]


def reason(analyzer: Analyzer, items: Sequence[Labelled]) -> list[Document]:
    documents = analyzer.prove(analyzer.annotate([item.review for item in items]), "all")
    if error := next((one.error for one in documents if one.error), None):
        raise SentilogError(error)
    return documents


class Edition:
    def __init__(
        self,
        name: str,
        domain: str,
        train: Sequence[Labelled],
        test: Sequence[Labelled],
        analyzers: Analyzers,
    ) -> None:
        self.name, self.domain, self.train, self.test, self.analyzers = name, domain, train, test, analyzers
        self.train_gold, self.gold = (
            [label.polarity for item in items for label in item.labels] for items in (self.train, self.test)
        )

    @classmethod
    def of(cls, name: str, analyzers: Analyzers) -> Self:
        return cls(name, CORPORA[name].domain, load(CORPORA[name].train[0]), load_test(name), analyzers)

    @cached_property
    def ours(self) -> dict[str, Answers]:
        analyzer = self.analyzers(self.domain)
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

    def compared(self) -> Compared:
        from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

        vader, majority = (
            SentimentIntensityAnalyzer(),
            Counter(self.train_gold).most_common(1)[0][0],
        )
        sentences = (i.review.text[slice(*a.sentence or (None,))] for i in self.test for a, _ in i.pairs)
        scores = (vader.polarity_scores(sentence)["compound"] for sentence in sentences)
        return {
            "VADER on the sentence": (
                ["negative" if s < 0 else "positive" if s > 0 else majority for s in scores],
                None,
            ),
            "Majority class": ([majority] * len(self.gold), None),
        }

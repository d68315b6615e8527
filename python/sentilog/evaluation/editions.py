"""One edition of SemEval: every system is trained on its training file and scored on its test file."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Self

from sentilog.analyzer import Analyzer
from sentilog.corpora.files import CORPORA, load, load_test
from sentilog.evaluation import training
from sentilog.evaluation.metrics import Answers
from sentilog.records import POLARITIES, Document, Labelled, Verdict
from sentilog.svm.features import Describer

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
    return list(training.proved(analyzer, items))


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
    def trained(self) -> Analyzer:
        model = training.train(self.analyzers(self.domain), self.train)
        return self.analyzers(self.domain, model=model)

    @cached_property
    def ours(self) -> dict[str, Answers]:
        tested, model = reason(self.trained, self.test), self.trained.model
        alone = polarities([model.svm.settle(one, overrule=True) for one in tested] if model else tested)
        chances = (map(Describer(one).chances, one.conclusions) for one in tested)
        return {
            "Hybrid": backed(polarities(tested), alone),
            "Rules": polarities(tested),
            "SVM alone": alone,
            "Reader alone": [POLARITIES[one.argmax()] for each in chances for one in each],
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

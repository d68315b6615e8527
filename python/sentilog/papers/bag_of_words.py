"""The first paper's SVM: RBF kernel, over a review's lemmas, the category and a sentence score."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.model_selection import GroupShuffleSplit
from sklearn.svm import SVC

from sentilog.annotate.proposals import held
from sentilog.records import Document
from sentilog.svm.features import Features

GAMMAS = [10.0**power for power in range(-6, -1)]
COSTS = [10.0**power for power in range(6)]
Rows = NDArray[np.intp]


def features(document: Document, *, ontology: bool) -> Iterator[Features]:
    """With `ontology` these are BoW+Ont's, whose two extra features are zero in a conflict."""
    lemmas = {f"lemma {word.lemma}": 1.0 for word in document.parse.words}
    for verdict in (conclusion.verdict for conclusion in document.conclusions):
        read = map(held, document.reading.within(verdict.sentence) if document.reading else ())
        score = sum(chances["positive"] - chances["negative"] for chances in read)
        found = {f"ontology {verdict.polarity}": 1.0} if ontology and verdict.polarity else {}
        yield (lemmas | found | {f"category {verdict.category}": 1.0, "sentence": score})


class BagOfWords:
    """Holds the distances between all the aspects, so that each experiment only picks rows."""

    def __init__(self, train: Sequence[Features], test: Sequence[Features], labels: Sequence[str]) -> None:
        vectorizer = DictVectorizer().fit(train)
        matrix = vectorizer.transform([*train, *test])
        self._distances = euclidean_distances(matrix, matrix[: len(train)], squared=True)
        self._labels = np.array(labels)
        self.train_rows = np.arange(len(train))
        self.test_rows = np.arange(len(train), len(train) + len(test))
        self.gamma, self.cost = GAMMAS[-1], COSTS[0]

    def tune(self, reviews: Sequence[int]) -> None:
        """Chooses gamma and C on the aspects of a fifth of the training reviews."""
        splitter = GroupShuffleSplit(1, test_size=0.2, random_state=0)
        fitted, held = next(splitter.split(self.train_rows, groups=reviews))

        def accuracy(setting: tuple[float, float]) -> float:
            self.gamma, self.cost = setting
            return float(np.mean(np.array(self.predict(fitted, held)) == self._labels[held]))

        self.gamma, self.cost = max(product(GAMMAS, COSTS), key=accuracy)

    def predict(self, fitted: Rows, asked: Rows) -> list[str]:
        def kernel(rows: Rows) -> NDArray[np.float64]:
            return np.asarray(np.exp(-self.gamma * self._distances[np.ix_(rows, fitted)]))

        svm = SVC(C=self.cost, kernel="precomputed").fit(kernel(fitted), self._labels[fitted])
        return list(svm.predict(kernel(asked)).tolist())

"""Fits the SVM."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.svm import LinearSVC

from sentilog.records import Array, Document, Labelled, Polarity
from sentilog.svm.features import Describer, Features
from sentilog.svm.finder_training import with_first_class
from sentilog.svm.polarity import Svm
from sentilog.system.errors import SentilogError

FEWEST = 5  # examples of a polarity, for cross-validation to calibrate it
DECIDED_WEIGHT = 0.1
COSTS = (0.01, 0.03, 0.1, 0.3, 1.0)
LEANS = (0, 0.25, 0.5, 0.75, 1, 1.5)  # added to neutral's logit
LEAN_COST = 0.003  # of accuracy


@dataclass(frozen=True)
class Case:
    features: Features
    polarity: Polarity
    review: str
    undecided: bool


def cases(item: Labelled, document: Document) -> Iterator[Case]:
    describer = Describer(document)
    for conclusion, label in zip(document.conclusions, item.labels, strict=True):
        undecided = not conclusion.verdict.polarity
        yield Case(describer.features(conclusion), label.polarity, item.review.text, undecided)


def enough(counts: Counter[Polarity]) -> bool:
    """Whether two polarities have the examples that an SVM needs."""
    return sum(count >= FEWEST for count in counts.values()) > 1


def fit(given: Sequence[Case]) -> Svm:
    """Chooses C and calibrates by cross-validation, in which a review's aspects stay together."""
    counts = Counter(case.polarity for case in given)
    kept = [case for case in given if counts[case.polarity] >= FEWEST]
    if not enough(counts):
        found = ", ".join(f"{count} {polarity}" for polarity, count in counts.items()) or "none"
        raise SentilogError(
            f"training needs at least {FEWEST} labelled aspects of each of two polarities. Found: {found}."
        )
    seen = Counter(name for case in kept for name in case.features)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([{n: v for n, v in c.features.items() if seen[n] > 1} for c in kept])
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    labels = np.array([case.polarity for case in kept])
    # A confidence is shown where the rules abstain, and those cases are the harder ones.
    weights = np.array([1 if case.undecided else DECIDED_WEIGHT for case in kept])
    weights = weights / weights.mean()
    folds = _folds(labels, [case.review for case in kept])

    def trial(cost: float) -> tuple[float, LinearSVC, LogisticRegression, Array]:
        svm = LinearSVC(C=cost, dual=False)
        margins = cross_val_predict(svm, matrix, labels, cv=folds, method="decision_function")
        margins = margins.reshape(len(labels), -1)
        calibrator = LogisticRegression(C=10).fit(margins, labels, sample_weight=weights)
        logs = calibrator.predict_log_proba(margins)
        return -logs[labels[:, None] == calibrator.classes_].mean(), svm, calibrator, margins

    _, svm, calibrator, margins = min(map(trial, COSTS), key=lambda result: result[0])
    svm.fit(matrix, labels)
    classes = tuple(calibrator.classes_.tolist())
    calibration, bias = with_first_class(calibrator.coef_.T, calibrator.intercept_)
    if "neutral" in classes:
        bias = bias + _lean(
            margins @ calibration + bias, np.searchsorted(classes, labels), classes.index("neutral")
        )
    names = tuple(vectorizer.feature_names_)
    return Svm(names, classes, svm.coef_.T.astype(np.float32), svm.intercept_, calibration, bias)


def _lean(logits: Array, gold: Array, neutral: int) -> Array:
    """A rare class is never the likeliest. This is the push that gets it said, at next to no cost."""
    pushes = np.outer(LEANS, np.eye(logits.shape[1])[neutral])
    answers = [(logits + push).argmax(1) for push in pushes]
    right = np.array([accuracy_score(gold, one) for one in answers])
    macro = np.array([f1_score(gold, one, average="macro") for one in answers])
    return np.asarray(pushes[np.where(right >= right[0] - LEAN_COST, macro, 0).argmax()])


def _folds(labels: np.ndarray, reviews: list[str]) -> list[tuple[np.ndarray, np.ndarray]]:
    numbers = {review: number for number, review in enumerate(dict.fromkeys(reviews))}
    fold = np.array([numbers[review] % FEWEST for review in reviews])
    by_review = [(np.flatnonzero(fold != i), np.flatnonzero(fold == i)) for i in range(FEWEST)]
    if all(len(test) and set(labels[train]) == set(labels) for train, test in by_review):
        return by_review
    return list(StratifiedKFold(FEWEST).split(labels, labels))

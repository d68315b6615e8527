"""Fits the SVM."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.svm import LinearSVC

from sentilog.annotate.encoder import encoder
from sentilog.records import Document, Labelled, Polarity
from sentilog.svm.features import Describer, Features
from sentilog.svm.model import Svm
from sentilog.system.errors import SentilogError

FEWEST = 5  # examples of a polarity, for cross-validation to calibrate it
DECIDED_WEIGHT = 0.1
COSTS = (0.01, 0.03, 0.1, 0.3, 1.0)


@dataclass(frozen=True)
class Case:
    features: Features
    polarity: Polarity
    review: str
    undecided: bool


def cases(items: Sequence[Labelled], documents: Iterable[Document]) -> Iterator[Case]:
    for item, one in zip(items, documents, strict=True):
        if one.error:
            raise SentilogError(one.error)
        describer = Describer(one, encoder().fresh_answer)
        for conclusion, label in zip(one.conclusions, item.labels, strict=True):
            yield Case(
                describer.features(conclusion),
                label.polarity,
                item.review.text,
                not conclusion.verdict.polarity,
            )


def fit(given: Sequence[Case]) -> Svm:
    """Chooses C and calibrates by cross-validation, in which a review's aspects stay together."""
    counts = Counter(case.polarity for case in given)
    kept = [case for case in given if counts[case.polarity] >= FEWEST]
    if len({case.polarity for case in kept}) < 2:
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

    def trial(cost: float) -> tuple[float, LinearSVC, LogisticRegression]:
        svm = LinearSVC(C=cost, dual=False)
        margins = cross_val_predict(svm, matrix, labels, cv=folds, method="decision_function")
        margins = margins.reshape(len(labels), -1)
        calibrator = LogisticRegression(C=10).fit(margins, labels, sample_weight=weights)
        logs = calibrator.predict_log_proba(margins)
        return -logs[labels[:, None] == calibrator.classes_].mean(), svm, calibrator

    _, svm, calibrator = min(map(trial, COSTS), key=lambda result: result[0])
    svm.fit(matrix, labels)
    # With two classes, scikit-learn keeps only the second one's logit; the first one's is zero.
    missing = len(calibrator.classes_) - len(calibrator.intercept_)
    return Svm(
        names=tuple(vectorizer.feature_names_),
        classes=tuple(calibrator.classes_.tolist()),
        weights=svm.coef_.T.astype(np.float32),
        bias=svm.intercept_,
        calibration=np.pad(calibrator.coef_.T, ((0, 0), (missing, 0))),
        calibration_bias=np.pad(calibrator.intercept_, (missing, 0)),
    )


def _folds(labels: np.ndarray, reviews: list[str]) -> list[tuple[np.ndarray, np.ndarray]]:
    numbers = {review: number for number, review in enumerate(dict.fromkeys(reviews))}
    fold = np.array([numbers[review] % FEWEST for review in reviews])
    by_review = [(np.flatnonzero(fold != i), np.flatnonzero(fold == i)) for i in range(FEWEST)]
    if all(len(test) and set(labels[train]) == set(labels) for train, test in by_review):
        return by_review
    return list(StratifiedKFold(FEWEST).split(labels, labels))

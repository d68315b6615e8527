"""A plain supervised baseline for whole reviews."""

from collections.abc import Sequence

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC


def predict(train: Sequence[str], labels: Sequence[str], test: Sequence[str]) -> list[str]:
    model = make_pipeline(TfidfVectorizer(sublinear_tf=True, min_df=2), LinearSVC(class_weight="balanced"))
    return list(model.fit(train, labels).predict(test).tolist())

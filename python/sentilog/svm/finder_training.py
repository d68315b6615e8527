"""Fits the heads that find a user's targets and categories, by logistic regression."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer

from sentilog.annotate import outputs as out
from sentilog.records import Array, Document, Labelled, Passage
from sentilog.svm import finder
from sentilog.svm.finder import Finder, Head, Row

FEWEST_TARGETS = 20
FEWEST_OF_A_CATEGORY = 3
MOST_SENTENCES = 8000  # their states take 1 GB, and more would teach a linear head little
TAGGER_COST, SENTENCE_COST, TARGET_COST = 1.0, 0.7, 1.0
# Added to the logit of finding, as the rules also keep some doubtful proposals.
TAGGER_LEAN, SENTENCE_LEAN = -0.3, 0.2


@dataclass
class Lessons:
    """What the labelled reviews show. Every opinion in them is taken to be labelled."""

    words: list[tuple[Row, int]] = field(default_factory=list)
    sentences: list[tuple[Row, set[str]]] = field(default_factory=list)
    targets: list[tuple[Row, str]] = field(default_factory=list)

    def add(self, item: Labelled, document: Document) -> None:
        for passage in document.reading.passages if document.reading else ():
            if len(self.sentences) < MOST_SENTENCES:
                self._add_passage(item, document, passage)

    def _add_passage(self, item: Labelled, document: Document, passage: Passage) -> None:
        text, tags = item.review.text, np.full(len(passage.starts), out.OUTSIDE)
        categories: set[str] = set()
        placed = True
        for aspect, label in item.pairs:
            touched = (
                document.reading.within(aspect.span or document.sentence_of(aspect))
                if document.reading
                else ()
            )
            if passage not in touched or label.bare:
                continue
            pieces = passage.covering(aspect.span or (0, 0))
            if pieces.start < pieces.stop:
                tags[pieces], tags[pieces.start] = out.INSIDE, out.BEGIN
            if aspect.category:
                categories.add(aspect.category.upper())
                placed &= len(touched) == 1 or self._likeliest(passage, touched, label.polarity)
            if aspect.category and aspect.span and pieces.start < pieces.stop:
                self.targets.append((finder.target_row(text, passage, aspect.span), aspect.category.upper()))
        self.words += zip(finder.word_rows(text, passage), tags[passage.words].tolist(), strict=True)
        if placed:
            self.sentences.append((finder.sentence_row(text, passage), categories))

    @staticmethod
    def _likeliest(passage: Passage, among: Sequence[Passage], polarity: str) -> bool:
        """A label on a whole review is put on the sentence that most surely holds its polarity."""
        column = out.HOLDS.start + (polarity == "positive")
        return passage is max(among, key=lambda one: one.scores[:, column].mean())


def fit(lessons: Lessons) -> Finder:
    seen = Counter(category for _, categories in lessons.sentences for category in categories)
    known = {c for c, count in seen.items() if FEWEST_OF_A_CATEGORY <= count < len(lessons.sentences)}
    targets = [(row, category) for row, category in lessons.targets if category in known]
    return Finder(
        _tagger(lessons.words)
        if sum(tag == out.BEGIN for _, tag in lessons.words) >= FEWEST_TARGETS
        else None,
        any_of([(row, found & known) for row, found in lessons.sentences], SENTENCE_COST, SENTENCE_LEAN)
        if len(known) > 1
        else None,
        _one_of(targets, TARGET_COST) if len({category for _, category in targets}) > 1 else None,
    )


def _matrix(rows: Sequence[Row]) -> tuple[tuple[str, ...], sparse.csr_matrix]:
    seen = Counter(name for row in rows for name in set(row.names))
    vectorizer = DictVectorizer(dtype=np.float32)
    named = vectorizer.fit_transform({n: finder.WORDS for n in row.names if seen[n] > 1} for row in rows)
    dense = sparse.csr_matrix(np.array([row.dense for row in rows], dtype=np.float32))
    return tuple(vectorizer.feature_names_), sparse.hstack([dense, named], "csr")


def _one_of(examples: Sequence[tuple[Row, str]], cost: float) -> Head:
    names, matrix = _matrix([row for row, _ in examples])
    model = LogisticRegression(C=cost, max_iter=500).fit(matrix, [label for _, label in examples])
    weights, bias = with_first_class(model.coef_.T, model.intercept_)
    return Head(names, tuple(model.classes_.tolist()), weights.astype(np.float32), bias)


def _tagger(words: Sequence[tuple[Row, int]]) -> Head:
    head = _one_of([(row, str(tag)) for row, tag in words], TAGGER_COST)
    missing = 3 - len(head.classes)  # no target in the file has a second word
    bias = np.pad(head.bias, (0, missing), constant_values=-30) - [TAGGER_LEAN, 0, 0]
    return Head(
        head.names, ("outside", "begin", "inside"), np.pad(head.weights, ((0, 0), (0, missing))), bias
    )


def any_of(examples: Sequence[tuple[Row, set[str]]], cost: float, lean: float) -> Head:
    """A head whose classes are each present or not. `lean` is added to their logits."""
    names, matrix = _matrix([row for row, _ in examples])
    binarizer = MultiLabelBinarizer()
    gold = binarizer.fit_transform([categories for _, categories in examples])
    each = OneVsRestClassifier(LogisticRegression(C=cost, max_iter=500)).fit(matrix, gold).estimators_
    weights = np.array([model.coef_[0] for model in each], dtype=np.float32).T
    bias = np.array([model.intercept_[0] for model in each]) + lean
    return Head(names, tuple(binarizer.classes_.tolist()), weights, bias)


def with_first_class(weights: Array, bias: Array) -> tuple[Array, Array]:
    """With two classes, scikit-learn keeps only the second one's logit; the first one's is zero."""
    missing = int(len(bias) == 1)
    return np.pad(weights, ((0, 0), (missing, 0))), np.pad(bias, (missing, 0))

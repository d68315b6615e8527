"""The encoder's training examples: development data, and contrasts and negations made from it."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sentilog.annotate.questions import Question
from sentilog.corpora.development import development, held_back, lot, sentence_key
from sentilog.records import Labelled, Polarity

FOLDS = 2
CROSS_FITTED = ("restaurants-2016", "laptops-2016", "restaurants-2015", "laptops-2015")
# How often a sentence is seen in an epoch: one with only praise in it, and any other.
RATES = {
    "restaurants-2014": (1.0, 1.5),
    "laptops-2014": (1.0, 1.5),
    "mams": (1.0, 1.0),
    "hotels": (0.3, 1.2),
    "electronics": (0.4, 1.0),
}
OPPOSITE: dict[Polarity, Polarity] = {"positive": "negative", "negative": "positive"}
LINKING_VERB = re.compile(r"\b(?:is|are|was|were) (?=(?:very |really |so )?$)")


@dataclass(frozen=True)
class Example:
    """One sentence with its answered questions."""

    answers: tuple[tuple[Question, Polarity], ...]
    rate: float = 1.0

    @property
    def sentence(self) -> str:
        return self.answers[0][0].sentence

    @property
    def polarities(self) -> set[Polarity]:
        return {polarity for _, polarity in self.answers}

    def moved(self, sentence: str, at: int, by: int) -> "Example":
        """The same questions in a new sentence, where the text from `at` stands `by` further on."""

        def move(question: Question) -> Question:
            span = question.target
            if span and span[0] >= at:
                span = (span[0] + by, span[1] + by)
            return Question(sentence, span, question.category)

        return replace(self, answers=tuple((move(q), polarity) for q, polarity in self.answers))


def _sentences(item: Labelled) -> Iterator[Example]:
    answers: dict[tuple[int, int], dict[Question, set[Polarity]]] = defaultdict(dict)
    for aspect, label in item.pairs:
        if aspect.sentence and not (aspect.category or "").startswith("POLARITY"):
            question = Question.about(item.review.text, aspect.sentence, aspect.span, aspect.category)
            answers[aspect.sentence].setdefault(question, set()).add(label.polarity)
    for asked in answers.values():
        if clear := tuple((q, min(found)) for q, found in asked.items() if len(found) == 1):
            yield Example(clear)


def _negations(item: Labelled) -> Iterator[Example]:
    """ "The bed was comfy" becomes "The bed was not comfy", where that is the target's one opinion."""
    for aspect, label in item.pairs:
        if not (aspect.span and aspect.sentence and len(label.opinions) == 1):
            continue
        question = Question.about(item.review.text, aspect.sentence, aspect.span)
        text, start = question.sentence, label.opinions[0][0] - aspect.sentence[0]
        verb = LINKING_VERB.search(text[: max(0, start)])
        plain = len(text) < 110 and not re.search(r"\bnot?\b|n't|never", text)
        if verb and plain and label.polarity in OPPOSITE and aspect.span[1] < label.opinions[0][0]:
            at, word = (verb.end() - 1, "n't") if lot(text, 2) else (verb.end(), "not ")
            reversed_ = Example(((question, OPPOSITE[label.polarity]),), rate=0.5)
            yield reversed_.moved(text[:at] + word + text[at:], at, len(word))


class Data:
    """`base` is for the first stage. Each of `folds` holds a share of SemEval 2015 and 2016."""

    def __init__(self) -> None:
        fold_of: dict[str, int] = {}
        self.folds: list[list[Example]] = [[] for _ in range(FOLDS)]
        self.asked: list[set[Question]] = [set() for _ in range(FOLDS)]
        categories: dict[str, Counter[str]] = defaultdict(Counter)
        for name in CROSS_FITTED:
            for item in development(name):
                text = item.review.text
                for span in item.review.sentences or ():
                    fold_of.setdefault(sentence_key(text, span), lot(text, FOLDS))
                if name.endswith("2016"):
                    for example in _sentences(item):
                        fold = self.folds[fold_of[sentence_key(example.sentence)]]
                        fold.append(replace(example, rate=1.5))
                for aspect, _ in item.pairs:
                    if aspect.target and aspect.category:
                        categories[aspect.target.lower()][aspect.category] += 1
        self.categories = {target: seen.most_common(1)[0][0] for target, seen in categories.items()}

        items = [(name, item) for name in RATES for item in development(name)]
        self.unseen = [(name, item) for name, item in items if held_back(item)]
        kept_out = {sentence_key(e.sentence) for _, item in self.unseen for e in _sentences(item)}
        self.base: list[Example] = []
        for name, item in items:
            for example in _sentences(item):
                key = sentence_key(example.sentence)
                if key in fold_of:
                    self.folds[fold_of[key]].append(replace(example, rate=0.5))
                elif key not in kept_out:
                    rate = RATES[name][example.polarities != {"positive"}]
                    self.base.append(replace(example, rate=rate))
        free = {sentence_key(example.sentence) for example in self.base}
        for item in development("aste") + development("hotels") + development("electronics"):
            if all(sentence_key(example.sentence) in free for example in _sentences(item)):
                self.base += _negations(item)

        for name in (*CROSS_FITTED, *RATES):
            for item in development(name):
                for aspect, _ in item.pairs:
                    text, sentence = item.review.text, aspect.sentence
                    if sentence and (key := sentence_key(text, sentence)) in fold_of:
                        self.asked[fold_of[key]] |= {
                            Question.about(text, sentence, aspect.span, aspect.category),
                            Question.about(text, sentence, aspect.span),
                            Question.about(text, sentence),
                        }

    def epoch(self, examples: list[Example], rng: random.Random, share: float = 1) -> list[Example]:
        drawn = [e for e in examples for _ in range(int(e.rate * share + rng.random()))]
        return [self._varied(example, rng) for example in drawn] + _contrasts(drawn, rng)

    def _varied(self, example: Example, rng: random.Random) -> Example:
        """Users give a category or they do not; neither may decide whether a mention is neutral."""
        answers = []
        for question, polarity in example.answers:
            category = question.category
            if question.target and category and rng.random() < 0.3:
                category = None
            elif question.target and not category and rng.random() < 0.3:
                category = self.categories.get(question.sentence[slice(*question.target)].lower())
            answers.append((replace(question, category=category), polarity))
        if len(example.polarities) == 1 and rng.random() < 0.3:
            answers.append((Question(example.sentence), answers[0][1]))
        return replace(example, answers=tuple(answers))


def _contrasts(examples: list[Example], rng: random.Random) -> list[Example]:
    """Praise and blame joined in one sentence, so that a target is not judged by its neighbour."""
    short: dict[Polarity, list[Example]] = defaultdict(list)
    for example in examples:
        named = tuple(answer for answer in example.answers if answer[0].target)
        if named and len(example.sentence) < 70 and len(example.polarities) == 1:
            short[named[0][1]].append(Example(named))
    joined = []
    for blame in short["negative"]:
        first, second = rng.sample([blame, rng.choice(short["positive"])], 2)
        opening = first.sentence.rstrip(".! ") + rng.choice([", but ", " but ", ", and ", ", "])
        sentence = opening + second.sentence
        answers = first.moved(sentence, 0, 0).answers + second.moved(sentence, 0, len(opening)).answers
        joined.append(Example(answers))
    return joined

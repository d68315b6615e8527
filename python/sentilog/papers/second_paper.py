"""The experiments of Agarwal et al. (2015): five methods, over ten random 90/10 splits."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from statistics import mean, stdev

from sentilog.analyzer import Analyzer
from sentilog.corpora import conceptnet
from sentilog.corpora.documents import Rated
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.reasoner import prove
from sentilog.engine.sources import RuleFile, stack
from sentilog.evaluation import metrics, scoring
from sentilog.papers import common_sense, lexicon, tf_idf
from sentilog.records import Document, Review
from sentilog.system.errors import SentilogError
from sentilog.system.terminal import percent, table

SPLITS = 10
METHODS = {
    1: "1 lexicon baseline",
    2: "2 with the ontology",
    3: "3 with importance",
    4: "4 with context",
    5: "5 with all",
}
BUILDS_ON = {2: 1, 3: 2, 4: 2, 5: 4}
PUBLISHED = {
    "software": (67.8, 69.2, 72.6, 77.3, 80.1),
    "movie": (70.1, 71.3, 71.9),
    "restaurant": (65.7, 68.3, 71.1),
}
TITLES = {
    "software": "Software (Blitzer et al.)",
    "movie": "Movies (Pang and Lee)",
    "restaurant": "Restaurants (Yelp, a substitute for the paper's corpus)",
}
OURS = "classify, untrained"


class Experiment:
    """A sum of zero, or no aspect at all, takes the training part's majority class."""

    def __init__(
        self, domain: str, documents: Sequence[Rated], analyzer: Analyzer, splits: int = SPLITS
    ) -> None:
        self.domain, self._analyzer = domain, analyzer
        self.texts, self.gold = [text for text, _ in documents], [polarity for _, polarity in documents]
        self._parsed = analyzer.annotator.annotate([Document(Review(t, aspects=())) for t in self.texts])
        self._terms = [lexicon.terms(one.parse) for one in self._parsed]
        orders = (random.Random(seed).sample(range(len(documents)), len(documents)) for seed in range(splits))
        self.splits = [(order[len(order) // 10 :], order[: len(order) // 10]) for order in orders]
        # Entries for words that no review has could never match, and would only slow the loading.
        used = frozenset[str]().union(*self._terms)
        self._lexicon = {word: score for word, score in lexicon.polarity_lexicon().items() if word in used}
        grown = conceptnet.grow(domain, conceptnet.features(conceptnet.WIDE))
        self._ontology = {name: node for name, node in grown.items() if used.issuperset(name.split())}

    def answers(self, *, baselines: bool = True) -> dict[str, list[list[str]]]:
        """Each system's answers on each split's test part."""
        tested = sorted({number for _, test in self.splits for number in test})
        fixed = {METHODS[method]: self._sums(method, None, tested) for method in (1, 2, 3)}
        ours = {OURS: self.scores} if baselines else {}
        found = defaultdict(list)
        for train, test in self.splits:
            majority = Counter(self.gold[n] for n in train).most_common(1)[0][0]
            seen = [(self._terms[n], self.gold[n] == "positive") for n in train]
            contextual = lexicon.contextual_lexicon(seen, self._lexicon)
            learnt = {METHODS[method]: self._sums(method, contextual, test) for method in (4, 5)}
            for name, sums in (fixed | learnt | ours).items():
                found[name].append([_sign(sums[n]) or majority for n in test])
            if baselines:
                texts, labels = ([column[n] for n in train] for column in (self.texts, self.gold))
                found["tf-idf SVM"].append(tf_idf.predict(texts, labels, [self.texts[n] for n in test]))
                found["majority class"].append([majority] * len(test))
        return found

    @cached_property
    def scores(self) -> dict[int, float]:
        """What `classify` gives each review."""
        analyses = scoring.analyses(self._analyzer, list(map(Review, self.texts)))
        return {number: analysis.score or 0 for number, analysis in enumerate(analyses)}

    def _sums(
        self, method: int, contextual: lexicon.Contextual | None, chosen: Sequence[int]
    ) -> Mapping[int, float]:
        rules = stack(strategy="common-sense-paper")
        files = common_sense.files(self._ontology, self._lexicon, contextual) | {
            "method.pl": f"method({method})."
        }
        for name, text in files.items():
            rules = rules.adding(RuleFile(name, name, text))
        proved = prove(Knowledge(rules), [self._parsed[n] for n in chosen], "none")
        if error := next((one.error for one in proved if one.error), None):
            raise SentilogError(error)
        return {n: one.total or 0 for n, one in zip(chosen, proved, strict=True)}


def _sign(score: float) -> str | None:
    return "positive" if score > 0 else "negative" if score < 0 else None


def report(experiment: Experiment) -> Iterator[str]:
    golds = [[experiment.gold[n] for n in test] for _, test in experiment.splits]
    figures = {
        name: [
            [measure(*pair) or 0 for pair in zip(golds, answers, strict=True)]
            for measure in (metrics.accuracy, metrics.macro_f1)
        ]
        for name, answers in experiment.answers().items()
    }
    published = dict(zip(METHODS.values(), PUBLISHED[experiment.domain], strict=False))
    remarks = {
        METHODS[method]: f"no better than {base}"
        for method, base in BUILDS_ON.items()
        if mean(figures[METHODS[method]][0]) <= mean(figures[METHODS[base]][0])
    }
    rows = (
        [
            name,
            *(f"{percent(mean(runs))} \u00b1 {percent(stdev(runs))}" for runs in both),
            published.get(name),
            remarks.get(name),
        ]
        for name, both in figures.items()
    )
    size = f"{len(experiment.gold):,} distinct reviews, mean \u00b1 st. dev. of {len(golds)} splits"
    title = f"{TITLES[experiment.domain]}: {size}"
    yield table(title, ["", "accuracy", "macro-F1", "the paper", ""], rows)
    signs = list(map(_sign, experiment.scores.values()))
    right, macro = (
        percent(measure(experiment.gold, signs)) for measure in (metrics.accuracy, metrics.macro_f1)
    )
    yield f"`classify` on all of them, 0 counting as wrong: accuracy {right}, macro-F1 {macro}.\n"

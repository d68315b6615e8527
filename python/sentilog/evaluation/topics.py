"""Scores topics: filing under a given list, and discovery."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics.cluster import contingency_matrix

from sentilog.analyzer import Analyzer
from sentilog.annotate import meaning
from sentilog.annotate.runtime import network, one_core_session
from sentilog.corpora import coded
from sentilog.corpora.manifest import MissingCorpusError
from sentilog.engine.reasoner import checked
from sentilog.evaluation import training
from sentilog.evaluation.editions import Analyzers
from sentilog.evaluation.metrics import Matches
from sentilog.records import Array, Aspect, Document, Filed, Review
from sentilog.system import paths
from sentilog.system.terminal import percent, shortened, table
from sentilog.topics import grouping

FABSA_TOPICS = paths.SAMPLES / "fabsa-topics.csv"
BASELINE = "Xenova/all-MiniLM-L6-v2"
HEADER = ("", "labelled", "precision", "recall", "F1")


def answers(analyzer: Analyzer, filed: Sequence[Filed]) -> list[set[str]]:
    """A quote is one opinion, and a review has the topics of all of its own."""
    reviews = [Review(one.text, aspects=(Aspect(),) if one.quote else None) for one in filed]
    return [
        _topics(one)
        for start in range(0, len(reviews), 128)
        for one in checked(analyzer.examine(reviews[start : start + 128]))
    ]


def _topics(document: Document) -> set[str]:
    return {verdict.topic for verdict in document.verdicts if verdict.topic}


def matches(filed: Sequence[Filed], found: Sequence[set[str]]) -> dict[str, Matches]:
    """For each topic, whatever its letter case."""
    totals, spelt = defaultdict[str, Matches](Matches), dict[str, str]()
    for one, said in zip(filed, found, strict=True):
        gold, given = (
            {spelt.setdefault(n.casefold(), n) for n in sorted(names)} for names in (one.topics, said)
        )
        for name in gold | given:
            totals[name] += Matches(name in gold & given, name in gold, name in given)
    return dict(sorted(totals.items(), key=lambda pair: (-pair[1].gold, pair[0])))


def _row(name: str, found: Matches) -> list[object]:
    return [name, found.gold, *map(percent, (found.precision, found.recall, found.f1))]


def report(name: str, analyzer: Analyzer, filed: Sequence[Filed], *, errors: bool) -> Iterator[str]:
    found = answers(analyzer, filed)
    for one, said in zip(filed, found, strict=True) if errors else ():
        if {n.casefold() for n in one.topics} != {n.casefold() for n in said}:
            label, verdict = ("; ".join(sorted(names)) or "none" for names in (one.topics, said))
            yield shortened(f"labelled {label}, but filed under {verdict}: {one.text}", 300)
    each = matches(filed, found)
    yield table(
        f"{name}: topics",
        HEADER,
        [_row("all", sum(each.values(), Matches())), *map(_row, each, each.values())],
    )


def headline(analyzers: Analyzers) -> Iterator[str]:
    try:
        yield _fabsa(analyzers)
        yield _banking()
    except MissingCorpusError as error:
        yield f"Topics are not scored: {error}\n"


def _fabsa(analyzers: Analyzers) -> str:
    """The reviews are judged once, since only their topics differ between the rows."""
    test, train = coded.fabsa(test=True), coded.fabsa(test=False)
    plain, described = analyzers(), analyzers(topics=FABSA_TOPICS)
    judged = [
        replace(one, reading=None) for one in checked(plain.examine([Review(one.text) for one in test]))
    ]
    runs = {"From one line of description each": described}
    for title, labelled in {
        "With 300 labelled reviews": train[:300],
        f"With all {len(train):,}": train,
    }.items():
        runs[title] = analyzers(topics=FABSA_TOPICS, model=training.train(described, [], labelled))
    rows = (
        _row(title, sum(matches(test, [*map(_topics, analyzer.file(judged))]).values(), Matches()))
        for title, analyzer in runs.items()
    )
    return table(f"Topics of {len(test):,} reviews, FABSA's test fifth: micro-averaged", HEADER, rows)


def purity(filed: Sequence[Filed], groups: Array) -> float:
    """The share of texts that have the commonest label of their group."""
    return float(contingency_matrix([min(one.topics) for one in filed], groups).max(0).sum() / len(filed))


def _banking() -> str:
    queries = coded.banking77(test=True)
    texts, number = [one.text for one in queries], len({one.topics for one in queries})
    groups = {
        "`topics --number`": grouping.into(meaning.vectors_together(texts), number),
        "k-means on all-MiniLM-L6-v2": KMeans(number, n_init=3, random_state=0).fit_predict(baseline(texts)),
    }
    rows = ([name, percent(purity(queries, found))] for name, found in groups.items())
    return table(f"Discovering {number} topics in {len(texts):,} queries of Banking77", ["", "purity"], rows)


def baseline(texts: Sequence[str]) -> Array:
    """The published model's vectors, in full precision. It has the same vocabulary as ours."""
    from huggingface_hub import hf_hub_download

    try:
        session = one_core_session(Path(hf_hub_download(BASELINE, "onnx/model.onnx")))
    except OSError as error:
        raise MissingCorpusError(f"{BASELINE}: cannot download it from huggingface.co") from error

    def vector(text: str) -> Array:
        ids = np.array([network(meaning.BUNDLED)[1].whole(text)])
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return meaning.unit(session.run(None, given)[0][0].mean(0))

    return np.array([*map(vector, texts)])

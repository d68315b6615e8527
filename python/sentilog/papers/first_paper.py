"""The longer experiments of Schouten and Frasincar (2018)."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, stdev

import numpy as np
from matplotlib.figure import Figure
from sklearn.model_selection import GroupKFold

from sentilog.corpora.manifest import fetch
from sentilog.evaluation import metrics
from sentilog.evaluation.editions import (
    Analyzers,
    backed,
    polarities,
    reason,
    verdicts,
)
from sentilog.papers.ontology import METHODS, PaperEdition
from sentilog.system.terminal import percent, table

EDITIONS = ("restaurants-2015", "restaurants-2016")
SHARES = [tenth / 10 for tenth in range(1, 11)]
RUNS = 5


def report(analyzers: Analyzers, folder: Path) -> Iterator[str]:
    editions = [PaperEdition.of(name, analyzers) for name in EDITIONS]
    for edition in editions:
        yield _methods(edition)
        yield _by_findings(edition)
    yield _own_ontology(editions, analyzers, folder)
    figure = Figure(figsize=(10, 4), layout="constrained")
    for axes, edition in zip(figure.subplots(1, 2), editions, strict=True):
        curves = _curves(edition)
        for (name, points), marker in zip(curves.items(), "os^D", strict=True):
            axes.plot(
                [100 * share for share in SHARES],
                [100 * p for p in points],
                marker=marker,
                label=name,
            )
        axes.set(
            title=f"SemEval {edition.name}",
            xlabel="% of the training reviews",
            ylabel="test accuracy",
        )
        axes.legend()
        rows = ([name, *map(percent, points)] for name, points in curves.items())
        yield table(
            f"{edition.name}: learning curves, mean of {RUNS} runs",
            ["", *(f"{s:.0%}" for s in SHARES)],
            rows,
        )
    figure.savefig(folder / "learning-curves.png", dpi=120)
    yield f"The plot is in {folder / 'learning-curves.png'}.\n"


def _reviews(edition: PaperEdition) -> np.ndarray:
    """The number of each training aspect's review."""
    return np.array([number for number, item in enumerate(edition.train) for _ in item.labels])


def _methods(edition: PaperEdition) -> str:
    rows, gold = edition.bags["BoW"].train_rows, edition.train_gold
    folds = defaultdict(list)
    for fitted, asked in GroupKFold(10).split(rows, groups=_reviews(edition)):
        for name, answers in edition.paper(fitted, asked).items():
            folds[name].append(metrics.accuracy([gold[row] for row in asked], answers) or 0)
    outside, inside = edition.paper(), edition.paper(asked=rows)
    return table(
        f"{edition.name}: accuracy of the paper's four methods",
        ["", "out of sample", "in sample", "10-fold mean", "10-fold st. dev."],
        (
            [
                name,
                percent(metrics.accuracy(edition.gold, outside[name])),
                percent(metrics.accuracy(gold, inside[name])),
                percent(mean(folds[name])),
                percent(stdev(folds[name])),
            ]
            for name in METHODS
        ),
    )


def _by_findings(edition: PaperEdition) -> str:
    answers = edition.paper()
    found = [verdict.polarity or verdict.undecided for verdict in verdicts(edition.ontology[1])]
    rows = []
    cases = {
        "positive only": "positive",
        "negative only": "negative",
        "both": "conflict",
        "neither": "no_evidence",
    }
    for name, case in cases.items():
        chosen = [row for row, finding in enumerate(found) if finding == case]
        right = (
            metrics.share(answers[m][row] == edition.gold[row] for row in chosen) for m in ("Ont", "BoW")
        )
        rows.append([name, percent(len(chosen) / len(found)), *map(percent, right)])
    return table(
        f"{edition.name}: by the polarities that the ontology found",
        ["", "share", "Ont", "BoW"],
        rows,
    )


def _own_ontology(editions: list[PaperEdition], analyzers: Analyzers, folder: Path) -> str:
    from sentilog.authoring.owl import import_owl

    pack = folder / "heracles"
    pack.mkdir(parents=True, exist_ok=True)
    text = import_owl(fetch("ontologies/heracles-restaurant.owl"), alone=True).text
    (pack / "ontology.pl").write_text(text, encoding="utf-8")
    theirs = analyzers(str(pack), strategy="ontology-paper", method="rules")
    rows = []
    for edition in editions:
        both = {
            "the paper's": reason(theirs, edition.test),
            f"our {edition.domain} pack": edition.ontology[1],
        }
        for name, reasoned in both.items():
            found = polarities(reasoned)
            right = metrics.accuracy(edition.gold, backed(found, ["positive"] * len(found)))
            rows.append(
                [
                    f"{edition.name}, {name}",
                    *map(percent, (right, *metrics.decided(edition.gold, found))),
                ]
            )
    return table("Ont with each ontology alone", ["", "accuracy", "decides", "and is right"], rows)


def _curves(edition: PaperEdition) -> dict[str, list[float]]:
    reviews, curves = _reviews(edition), defaultdict(list)
    orders = [np.random.default_rng(run).permutation(len(edition.train)) for run in range(RUNS)]
    for share in SHARES:
        chosen = (np.flatnonzero(np.isin(reviews, order[: round(share * len(order))])) for order in orders)
        runs = [edition.paper(fitted) for fitted in chosen]
        for name in METHODS:
            curves[name].append(mean(metrics.accuracy(edition.gold, run[name]) or 0 for run in runs))
    return curves

"""Floors on public development data, and the code that prints the published figures."""

from functools import cache, partial

import pytest

from conftest import analyzer
from sentilog import Analyzer
from sentilog.corpora.development import development, unread
from sentilog.corpora.documents import documents
from sentilog.evaluation import extraction, metrics, scoring
from sentilog.papers import second_paper
from sentilog.papers.ontology import METHODS, PaperEdition


def some(name):
    return list(filter(unread, development(name)))


@pytest.mark.parametrize(
    ("name", "domain", "accuracy", "decided", "right"),
    [("restaurants-2016", "restaurant", 0.88, 0.6, 0.96), ("laptops-2016", "laptop", 0.83, 0.45, 0.94)],
)
def test_given_aspects(name, domain, accuracy, decided, right):
    scored = scoring.score(analyzer(domain), some(name))
    by_rules = [one for one in scored if one.verdict.decided_by == "rules"]
    assert metrics.share(one.right for one in scored) >= accuracy
    assert len(by_rules) / len(scored) >= decided
    assert metrics.share(one.right for one in by_rules) >= right


@pytest.mark.parametrize(
    ("name", "domain", "floors"),
    [
        ("restaurants-2016", "restaurant", {extraction.TARGET: 0.72, extraction.CATEGORY: 0.7}),
        ("feedback", "general", {extraction.OVERLAP: 0.75, extraction.POLARITIES: 0.89}),
    ],
)
def test_finding_aspects(name, domain, floors):
    found = extraction.measures(extraction.compare(analyzer(domain), some(name)))
    assert {measure: found[measure].f1 for measure in floors if found[measure].f1 < floors[measure]} == {}


def test_an_edition_is_fitted_on_one_part_and_scored_on_another():
    items = development("restaurants-2015")
    edition = PaperEdition(
        "small", "restaurant", items[:60], items[60:90], cache(partial(Analyzer, cache=True))
    )
    compared = {name: answers for name, (answers, _) in edition.compared().items()}
    assert {f"Paper: {method}" for method in METHODS} <= compared.keys()
    right = {
        name: metrics.accuracy(edition.gold, answers) for name, answers in (compared | edition.ours).items()
    }
    assert min(right["Hybrid"], right["Paper: Ont+BoW"]) > right["Majority class"]


def test_a_small_run_of_the_second_paper():
    rated = [(text, polarity) for text, polarity in documents("software") if len(text) < 200][:60]
    table, whole = second_paper.report(
        second_paper.Experiment("software", rated, analyzer("general"), splits=2)
    )
    assert all(
        name in table for name in (*second_paper.METHODS.values(), "tf-idf SVM", "60 distinct reviews")
    )
    assert whole.startswith("`classify` on all of them")

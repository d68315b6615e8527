"""The second paper's method, and `learn`."""

import gzip
from pathlib import Path

import pytest

from conftest import cli, write
from sentilog import Analyzer
from sentilog.corpora import conceptnet
from sentilog.corpora.conceptnet import Node
from sentilog.corpora.resources import nltk_corpus
from sentilog.formats.writing import write_folder
from sentilog.papers import common_sense, lexicon

FIVE = '/a/x\t/r/PartOf\t/c/en/tent_pole/n\t/c/en/tent\t{"weight": 2.0}\n/a/y\t/r/PartOf\t/c/de/stange\t/c/en/tent\t{"weight": 1.0}\n'
FOUR = "tent pole\ttent\t{'freq': 5, 'score': 2, 'rel': u'PartOf'}\nengine\ttent\t{'freq': -5, 'score': 1, 'rel': u'PartOf'}\n"


def test_both_versions_of_conceptnet_are_read_without_foreign_or_negated_edges():
    for path in (write("five.csv.gz", gzip.compress(FIVE.encode())), write("four.graph", FOUR)):
        assert list(conceptnet.edges(path)) == [("tent pole", "PartOf", "tent", 2)]


def test_the_ontology_stops_at_level_4_and_merges_synonyms():
    graph = {
        "car": {"aa": 1},
        "aa": {"bb": 1},
        "bb": {"cc": 1},
        "cc": {"dd": 1},
        "dd": {"ee": 1},
        "automobile": {"cc": 1},
    }
    levels = {name: node.level for name, node in conceptnet.grow("car", graph).items()}
    assert (levels["automobile"], levels["bb"], levels["cc"], levels["ee"]) == (0, 2, 1, 3)
    assert "ee" not in conceptnet.grow("car", graph | {"automobile": {}})


def test_a_term_of_both_classes_is_ambiguous():
    documents = [(frozenset({"small", "love"}), True)] * 5 + [(frozenset({"small", "refund"}), False)] * 5
    learnt = lexicon.contextual_lexicon(documents, ["small", "love"])
    assert learnt.ambiguous == ["small"]
    assert learnt.context["love"] > learnt.context["small"] == 0 > learnt.context["refund"]


@pytest.mark.parametrize(
    ("method", "text", "total"),
    [
        (1, "The weather was good. The battery life is small.", 0.5 + 0.25),
        (2, "The weather was good. The battery life is small.", 0.25),
        (3, "The phone is good. The battery life is small.", 0.5 * 5 + 0.25 * 3),
        (3, "The phone is good, not that I care.", -0.5 * 5),
        (4, "The battery life is small. I left. I want a refund.", -0.75),
        (4, "The battery life is small. I left. I sat. I want a refund.", 0),
        (5, "The battery life is small. I want a refund.", -0.75 * 3),
    ],
)
def test_each_method_adds_up_as_the_paper_says(method, text, total):
    ontology = {"phone": Node(None, 0), "battery life": Node("phone", 2)}
    files = common_sense.files(
        ontology, {"good": 0.5, "small": 0.25}, lexicon.Contextual(["small"], {"refund": -0.75})
    )
    write_folder(Path("phone"), files)
    judge = Analyzer(
        "phone", [write("method.pl", f"method({method}).")], strategy="common-sense-paper", method="rules"
    )
    analysis = judge.analyze(text)
    assert analysis.score == total
    assert analysis.proof[-1].says.endswith(f"= {total:+.3f}")


def test_learn_writes_the_same_working_pack_each_time_and_overwrites_nothing():
    nltk_corpus("wordnet")
    reviews = [f"The zipper is excellent and the awning is {word} and sturdy.,5" for word in ["taut"] * 4]
    reviews += ["The zipper is flimsy.,1", "The awning is useless.,2"] * 2
    write("tents.csv", "\n".join(["review,stars", *reviews]))
    for folder in ("first", "second"):
        cli("learn", "tent", "--reviews", "tents.csv", "-o", folder, "--conceptnet", write("net.graph", FOUR))
    assert [path.read_text() for path in sorted(Path("first").iterdir())] == [
        path.read_text() for path in sorted(Path("second").iterdir())
    ]
    assert "Errors: 0. Warnings: 0." in cli("check", "first").stdout
    (aspect,) = Analyzer("first", method="rules").analyze("The awning was taut.").aspects
    assert (aspect.path[1:], aspect.polarity) == (("tent", "awning"), "positive")
    assert "it exists" in cli("learn", "tent", "-o", "first", status=1).stderr


def test_learn_without_reviews_says_when_it_knows_too_little():
    nltk_corpus("wordnet")
    assert (
        "know too little of tent"
        in cli("learn", "tent", "-o", "pack", "--conceptnet", write("net.graph", FOUR)).stderr
    )

"""Public data: fetching it, keeping test sets apart, and doing without it."""

import csv
import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from conftest import cli, program, write
from sentilog.corpora import notation
from sentilog.corpora.development import development, for_bundling, sentence_key
from sentilog.corpora.files import CORPORA, load, load_test
from sentilog.corpora.manifest import Source, fetch
from sentilog.system.errors import SentilogError


@pytest.fixture
def served(monkeypatch, tmp_path):
    monkeypatch.delenv("SENTILOG_MIRROR")
    monkeypatch.setenv("SENTILOG_DOWNLOADS", str(tmp_path / "downloads"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    write("site/a.txt", "data")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory="site")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield lambda name, data: Source(
            "a.txt", f"http://127.0.0.1:{server.server_port}/{name}", hashlib.sha256(data).hexdigest(), "", ""
        )
        server.shutdown()


def test_a_download_is_verified(served):
    assert served("a.txt", b"data").fetch().read_text() == "data"


@pytest.mark.parametrize(("name", "message"), [("a.txt", "sha256"), ("gone.txt", "download failed")])
def test_a_bad_download_leaves_no_file(served, name, message):
    with pytest.raises(SentilogError, match=message):
        served(name, b"other").fetch()
    assert list(Path("downloads").iterdir()) == []


def test_development_data_holds_no_test_sentence():
    tested = {
        sentence_key(i.review.text, span)
        for name, corpus in CORPORA.items()
        if corpus.test
        for i in load_test(name)
        for span in i.review.sentences
    }
    for name in CORPORA:
        reviews = [item.review for item in development(name)]
        assert len(reviews) > 150
        assert not {sentence_key(r.text, span) for r in reviews for span in r.sentences} & tested


def test_our_labels_are_whole_and_none_is_on_the_test_fifth_of_fabsa():
    items = [
        item
        for name in ("our-opinions", "our-targets", "our-sentences")
        for item in load(CORPORA[name].train[0])
    ]
    assert sum(len(item.review.sentences) for item in items) > 20_000
    for item in items:
        for aspect, label in item.pairs:
            spans = filter(None, (aspect.span, label.quote, *label.opinions))
            assert all(aspect.sentence[0] <= start < end <= aspect.sentence[1] for start, end in spans)
    with fetch("topics/fabsa.csv").open(encoding="utf-8", newline="") as file:
        learnable = {row["text"].strip() for row in csv.DictReader(file) if int(row["id"]) % 5}
    assert {i.review.text for i in items if i.review.meta.get("file") == "topics/fabsa.csv"} <= learnable


def test_the_notation_places_a_repeated_word_by_its_quote():
    line = "The app is fine but the app store link never opens. ## - app | never opens | the app store ~ opens ## 0 link"
    (item,) = notation.read(write("written.txt", line))
    assert [(a.span, label.polarity, label.quote, label.bare) for a, label in item.pairs] == [
        ((24, 27), "negative", (20, 50), False),
        ((34, 38), "neutral", None, True),
    ]
    with pytest.raises(SentilogError, match=r'bad.txt:2: "stew" is not in the sentence'):
        list(notation.read(write("bad.txt", "Fine.\nCold soup. ## - stew | Cold | *")))


@pytest.mark.parametrize("name", ["restaurants-2016", "aste", "beauty", "feedback"])
def test_no_bundled_model_can_learn_from_a_non_commercial_or_scoring_corpus(name):
    with pytest.raises(SentilogError, match="no bundled model may learn"):
        for_bundling(name)


def test_the_test_sets_have_their_published_sizes():
    sizes = {
        name: sum(len(item.labels) for item in load(CORPORA[name].test))
        for name in CORPORA
        if name[-2:] in {"15", "16"}
    }
    assert sizes == {
        "restaurants-2015": 845,
        "restaurants-2016": 859,
        "laptops-2015": 949,
        "laptops-2016": 801,
    }


def test_with_no_corpus_eval_says_what_is_missing_and_scores_our_sample(monkeypatch, tmp_path):
    monkeypatch.setenv("SENTILOG_MIRROR", str(tmp_path))
    monkeypatch.setenv("SENTILOG_DOWNLOADS", str(tmp_path / "downloads"))
    output = program("eval", check=True).stdout  # this process remembers the corpora that it has loaded
    assert all(
        said in output for said in ("semeval16/restaurants-test.xml", "SENTILOG_MIRROR", "model-labelled")
    )


def test_a_test_sets_errors_cannot_be_listed():
    assert "for scoring only" in cli("eval", "restaurants-2016", "--errors", status=2).stderr

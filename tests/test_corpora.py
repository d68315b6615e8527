"""Public data: fetching it, keeping test sets apart, and doing without it."""

import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from conftest import cli, write
from sentilog.annotate.encoder import encoder
from sentilog.annotate.questions import Question
from sentilog.corpora.development import development, for_bundling, sentence_key
from sentilog.corpora.files import CORPORA, load, load_test
from sentilog.corpora.manifest import Source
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


def test_the_svm_gets_cross_fitted_scores_for_the_encoders_own_sentences():
    for name in ("restaurants-2015", "restaurants-2016", "laptops-2015", "laptops-2016"):
        asked = [
            Question.about(i.review.text, a.sentence, a.span, a.category)
            for i in development(name)
            for a, _ in i.pairs
        ]
        assert all(question.key in encoder()._cross_fitted for question in asked)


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
    output = cli("eval").stdout
    assert all(
        said in output for said in ("semeval16/restaurants-test.xml", "SENTILOG_MIRROR", "model-labelled")
    )


def test_a_test_sets_errors_cannot_be_listed():
    assert "for scoring only" in cli("eval", "restaurants-2016", "--errors", status=2).stderr

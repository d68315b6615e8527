"""The main path, through the Python API."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import analyzer
from sentilog import Aspect, Review, SentilogError, to_frame
from sentilog.annotate.screening import LONGEST_REVIEW
from sentilog.engine.bridge import quote, request
from sentilog.evaluation.scoring import score
from sentilog.formats import results
from sentilog.formats.reading import open_input
from sentilog.system import paths

TEXTS = [
    "The soup was cold but the staff were lovely.",
    "Twelve pounds for a bowl of olives is robbery. We left.",
    "I have eaten cardboard with more character than that crust.",
    "",
    "Overpriced.",
    "Pros:\n- the view\nCons:\n- the wait",
    "The noodles came, eventually, and so did the bill.",
]


def found(text, domain="restaurant"):
    return {a.target: a.polarity for a in analyzer(domain).analyze(text).aspects}


def test_a_record_has_the_documented_shape():
    record = json.loads(results.to_line(analyzer().analyze("The soup was cold.")))
    (aspect,) = record.pop("aspects")
    (evidence,) = aspect.pop("evidence")
    proof = evidence.pop("proof")
    assert record == {
        "format": 1,
        "id": "1",
        "text": "The soup was cold.",
        "domain": "restaurant",
        "polarity": "negative",
        "score": -1,
        "meta": {},
    }
    assert aspect == {
        "target": "soup",
        "start": 4,
        "end": 8,
        "sentence": [0, 18],
        "concept": "soup",
        "path": ["food", "hot_dish", "soup"],
        "category": "FOOD#QUALITY",
        "polarity": "negative",
        "decided_by": "rules",
        "confidence": None,
        "column": None,
        "quote": [0, 17],
        "found_by": "reader",
        "topic": None,
        "topic_by": None,
    }
    assert evidence == {"text": "cold", "start": 13, "end": 17, "polarity": "negative", "wording": "cold"}
    axiom = next(step for step in proof if step["rule"] == "axiom")
    assert "cold" in (paths.RULES / axiom["file"]).read_text().splitlines()[axiom["line"] - 1]


@pytest.mark.parametrize(
    "text",
    [
        "The dumplings weren’t tasty.",
        "THE DUMPLINGS WERE NOT TASTY",
        "the dumplings werent tasty",
        "We sat down.The dumplings were soggy.",
        "The dumplings were soggy🤢🤢",
        "The dumplings were sooooo baaaad",
        "Lovely room<br />The dumplings were <b>cold</b> &amp; greasy.",
        "The dumplings werenâ€™t tasty.",
        "Lovely room\nDumplings: 1/5",
        "(Translated by Google) The dumplings were awful. (Original) Die Knödel waren schrecklich und der Kellner auch.",
        "We walked along the river and talked about the week. " * 70 + "The dumplings were awful.",
    ],
)
def test_careless_spelling_and_layout_change_no_verdict(text):
    (aspect,) = (a for a in analyzer().analyze(text).aspects if a.concept == "dumpling")
    assert (text[aspect.start : aspect.end].lower(), aspect.polarity, aspect.decided_by) == (
        "dumplings",
        "negative",
        "rules",
    )


@pytest.mark.parametrize(
    "text", ["and then we went there " * 120, "😍" * 400, "x" * 5000, "." * 3000, "a/" * 2000]
)
def test_extreme_text_comes_back_without_an_error(text):
    assert analyzer().analyze(text).error is None


@pytest.mark.parametrize("category", [None, "FOOD#QUALITY"])
@pytest.mark.parametrize("text", ["I ordered the steak.", "My brother chose the steak for his main course."])
def test_a_mention_without_opinion_is_neutral(text, category):
    assert analyzer().analyze(text, [Aspect("steak", category=category)]).aspects[0].polarity == "neutral"


@pytest.mark.parametrize(
    "text", ["My steak was tough.", "My flight was awful.", "My doctor was rude.", "Our room was tiny."]
)
def test_what_the_business_provided_is_judged_although_the_writer_calls_it_their_own(text):
    assert [(a.target, a.polarity) for a in analyzer().analyze(text).aspects] == [
        (text.split()[1], "negative")
    ]


def test_a_passing_mention_is_not_found_as_praise():
    assert found("I ordered the steak. We sat at a table by the bar.") == {}


def test_praise_of_a_rival_is_not_found_as_praise():
    aspects = analyzer().analyze("The burgers at other places are wonderful. The waiter was lovely.").aspects
    assert [aspect.target for aspect in aspects if aspect.polarity == "positive"] == ["waiter"]


def test_one_target_gets_a_verdict_for_each_attribute():
    aspects = analyzer().analyze("Tasty but overpriced wine.").aspects
    assert {(a.category, a.polarity, a.evidence[0].text) for a in aspects} == {
        ("DRINKS#QUALITY", "positive", "Tasty"),
        ("DRINKS#PRICES", "negative", "overpriced"),
    }


def test_general_finds_aspects_that_no_pack_knows():
    analysis = analyzer("general").analyze("The zipper is flimsy but the hood is excellent.")
    assert [(a.target, a.concept, a.polarity) for a in analysis.aspects] == [
        ("zipper", None, "negative"),
        ("hood", None, "positive"),
    ]
    assert analysis.polarity == "mixed"


def test_each_method_says_who_decided():
    text, aspects = "The soup was cold. Is the bread any good?", ["soup", "bread"]
    outcomes = {m: analyzer(method=m).analyze(text, aspects).aspects for m in ("hybrid", "rules", "svm")}
    assert {m: [a.decided_by for a in found] for m, found in outcomes.items()} == {
        "hybrid": ["rules", "svm"],
        "rules": ["rules", None],
        "svm": ["svm", "svm"],
    }
    assert outcomes["hybrid"][1].undecided == "question"
    assert 1 / 3 <= outcomes["hybrid"][1].confidence <= 1


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        (" \n", "empty"),
        ("La sopa estaba fría y el camarero tardó muchísimo en traernos la cuenta.", "not English"),
        ("Das Essen war leider kalt und die Bedienung sehr unfreundlich.", "not English"),
        ("这家餐厅的菜很好吃，服务也很周到。", "not English"),
        *[
            (text, None)
            for text in ("Meh", "ok", "Bon appetit!", "Superb tiramisu", "Best pad thai ever", "👍")
        ],
    ],
)
def test_only_empty_and_plainly_foreign_reviews_are_skipped(text, skipped):
    assert analyzer().analyze(text).skipped == skipped


def test_a_review_past_the_limit_is_refused():
    assert "the limit is" in analyzer().analyze("a " * LONGEST_REVIEW).error


def test_two_thousand_given_aspects_are_all_judged():
    aspects = tuple(Aspect("soup", 19 * n + 4, 19 * n + 8) for n in range(2000))
    (analysis,) = analyzer(method="rules").judge([Review("The soup was cold. " * 2000, aspects=aspects)])
    assert [aspect.polarity for aspect in analysis.aspects] == ["negative"] * 2000


def test_an_aspect_that_is_not_in_the_text_is_an_error():
    with pytest.raises(SentilogError, match="'stew' is not in the text"):
        analyzer().analyze("The soup was cold.", ["stew"])


def test_analyze_many_is_lazy_and_takes_a_pandas_column():
    import itertools

    import pandas

    assert next(analyzer().analyze_many(itertools.repeat("Great soup."))).polarity == "positive"
    frame = to_frame(analyzer().analyze_many(pandas.Series([TEXTS[0], None])))
    assert frame[["id", "target", "polarity"]].fillna("").to_numpy().tolist() == [
        ["0", "soup", "negative"],
        ["0", "staff", "positive"],
        ["1", "", ""],
    ]


def test_threads_share_an_analyzer():
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(analyzer().analyze, TEXTS)) == list(map(analyzer().analyze, TEXTS))


@given(st.lists(st.sampled_from(TEXTS), min_size=1, max_size=6))
def test_a_verdict_does_not_depend_on_the_batch_or_its_order(texts):
    assert analyzer().judge(list(map(Review, texts))) == list(map(analyzer().analyze, texts))


ANY_TEXT = st.lists(
    st.one_of(
        st.text(st.characters(exclude_categories=())),
        st.sampled_from(["The soup was cold", "'), halt. %", "\\", "&amp;", "<br>", "👍🏽", "\n", " "]),
    )
).map("".join)


@given(ANY_TEXT)
def test_any_text_gives_valid_offsets_and_survives_the_result_format(text):
    (analysis,) = analyzer().judge([Review(text + " Great staff.", aspects=None)])
    assert analysis.error is None
    for aspect in analysis.aspects:
        assert aspect.target is None or analysis.text[aspect.start : aspect.end] == aspect.target
        assert all(analysis.text[e.start : e.end] == e.text for e in aspect.evidence)
    assert results.from_line(results.to_line(analysis)).aspects == analysis.aspects


@given(st.text(min_size=1))
def test_any_text_crosses_the_bridge_unchanged(text):
    source = f"extends({quote(text)})."
    assert request(f"parents({quote(source)})") == [[text, 1]]


def test_the_constructions_are_all_right_and_mostly_by_the_rules():
    with open_input(str(Path(__file__).parent / "cases" / "constructions.jsonl")) as source:
        scored = score(analyzer(), [row.labelled() for row in source.rows()])
    assert [one.text for one in scored if not one.right] == []
    assert sum(one.verdict.decided_by == "rules" for one in scored) >= 24


@pytest.mark.parametrize(
    ("text", "wording"),
    [
        ("The [soup] was not very good.", "not very good"),
        ("The [soup] wasn’t tasty.", "wasn’t tasty"),
        ("The [pie] would have been great if it were warm.", "would have been great"),
        ("The [pizza] used to be excellent.", "used to be excellent"),
        ("The [sauce] was too sweet.", "too sweet"),
        ("Please teach your [staff] to be polite.", "Please teach … polite"),
        ("Nobody at our big round table enjoyed the [soup].", "Nobody … enjoyed"),
        ("Everything was delicious except the [soup].", "delicious except"),
        ("The noodles were much tastier than the [rice].", "tastier than"),
    ],
)
def test_evidence_is_worded_as_the_writer_meant_it(text, wording):
    (aspect,) = analyzer().analyze(re.sub(r"[][]", "", text), re.findall(r"\[(.*)\]", text)).aspects
    assert aspect.polarity == "negative"
    assert wording in [evidence.wording for evidence in aspect.evidence]


@pytest.mark.parametrize("wording", ["was not very good", "wasn’t tasty", "would have been great"])
def test_a_result_stored_without_wording_gets_it_from_its_proof(wording):
    record = json.loads(results.to_line(analyzer().analyze(f"The pie {wording}.", ["pie"])))
    del record["aspects"][0]["evidence"][0]["wording"]
    assert results.from_line(json.dumps(record).encode()).aspects[0].evidence[
        0
    ].wording == wording.removeprefix("was ")

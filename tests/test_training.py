"""`train`, `eval FILE` and the measures."""

from pathlib import Path

import pytest

from conftest import cli, records, write
from sentilog import Analyzer
from sentilog.evaluation import metrics

DISHES = ["soup", "bread", "cake", "pie", "salad", "rice", "steak", "pasta", "curry", "fish", "stew", "tart"]
STORED = Path(__file__).parent / "stored"


def labelled(words):
    rows = [
        f"The {dish} was {word}.,{dish},{polarity}" for dish in DISHES for word, polarity in words.items()
    ]
    return write("gold.csv", "\n".join(["text,target,polarity", *rows]))


@pytest.mark.parametrize("extra", [{}, {"blick": "neutral"}])
def test_a_trained_model_learns_the_users_words(extra):
    words = {"florp": "positive", "snarg": "negative"} | extra
    cli("train", labelled(words), "-o", "model.npz")
    write(
        "new.jsonl",
        "\n".join(f'{{"text": "The noodles were {word}.", "aspects": ["noodles"]}}' for word in words),
    )
    results = records(cli("classify", "new.jsonl", "--model", "model.npz").stdout)
    assert [record["aspects"][0]["polarity"] for record in results] == list(words.values())


def test_too_little_to_train_on_is_an_error():
    assert (
        "Found: 12 positive." in cli("train", labelled({"good": "positive"}), "-o", "m.npz", status=1).stderr
    )


def test_a_file_that_is_no_model_is_refused():
    assert "not a model" in cli("explain", "Good.", "--model", write("m.npz", "text"), status=1).stderr


def test_eval_prints_a_confusion_matrix_and_categories():
    lines = [
        line.split()
        for line in cli("eval", labelled({"great": "positive", "awful": "neutral"})).stdout.splitlines()
    ]
    assert ["neutral", "12", "0", "0"] in lines
    assert next(line for line in lines if line[:1] == ["all"])[1:3] == ["24", "50.0"]
    assert any(line[:1] == ["FOOD#QUALITY"] for line in lines)


def test_a_model_and_results_stored_in_format_1_still_open():
    judge = Analyzer(model=STORED / "model-1.npz")
    assert judge.analyze("The noodles were snarg.", ["noodles"]).aspects[0].polarity == "negative"
    cli("report", STORED / "results-1.jsonl", "-o", "report.html")
    assert "cold is negative for any hot dish" in Path("report.html").read_text()


def test_a_model_stored_in_format_2_still_finds_its_targets():
    found = Analyzer(model=STORED / "model-2.npz").analyze(
        "We saw a wibble on Friday. They have a plugh there."
    )
    assert [(a.target, a.category, a.polarity) for a in found.aspects] == [
        ("wibble", "GEAR", "negative"),
        ("plugh", "CREW", "positive"),
    ]


def test_the_measures_match_worked_examples():
    gold, answers = ["positive"] * 3 + ["negative"], ["positive", "positive", None, "positive"]
    assert metrics.accuracy(gold, answers) == 0.5
    assert metrics.macro_f1(gold, answers) == pytest.approx(1 / 3)
    assert metrics.decided(gold, answers) == (0.75, pytest.approx(2 / 3))
    assert metrics.interval(["a"] * 100, ["a"] * 90 + ["b"] * 10) == "82.6-94.5"
    assert metrics.calibration_error([(0.9, True), (0.9, False), (0.6, True)]) == pytest.approx(0.4)


def test_a_trained_model_finds_the_users_targets_and_categories():
    kinds = {"wibble": "GEAR", "frotz": "GEAR", "plugh": "CREW", "xyzzy": "CREW"}
    frames = ["The {} was on the list.", "We saw a {} on Monday.", "Our {} is blue.", "They have a {} there."]
    rows = [
        f"{frame.format(word)} We had a nice {dish}.,{word},{kind},{'negative' if kind == 'GEAR' else 'positive'}"
        for word, kind in kinds.items()
        for frame in frames
        for dish in DISHES[:4]
    ]
    said = cli(
        "train", write("gold.csv", "\n".join(["text,target,category,polarity", *rows])), "-o", "m.npz"
    ).stderr
    assert "Targets: learnt from 64" in said
    text = "We saw a wibble on Friday. They have a plugh there."
    assert Analyzer().analyze(text).aspects == ()
    assert [(a.target, a.category, a.polarity) for a in Analyzer(model="m.npz").analyze(text).aspects] == [
        ("wibble", "GEAR", "negative"),
        ("plugh", "CREW", "positive"),
    ]


def test_a_rare_neutral_is_still_said():
    words = {"great": "positive", "lovely": "positive", "superb": "positive", "awful": "negative"}
    rows = [
        f"The {dish} was {word}.,{dish},{polarity}" for dish in DISHES for word, polarity in words.items()
    ]
    rows += [f"My sister went for the {dish} this time.,{dish},neutral" for dish in DISHES[:6]]
    cli("train", write("gold.csv", "\n".join(["text,target,polarity", *rows])), "-o", "m.npz")
    analysis = Analyzer(model="m.npz").analyze(
        "A friend of mine opted for the noodles last time.", ["noodles"]
    )
    assert (analysis.aspects[0].polarity, analysis.aspects[0].decided_by) == ("neutral", "svm")


def test_eval_scores_raw_text_and_lists_what_was_missed_or_spurious():
    rows = [
        "text,target,polarity",
        "The soup was cold and the staff were rude.,soup,negative",
        "We sat by the door.,door,negative",
    ]
    output = cli("eval", write("gold.csv", "\n".join(rows)), "--errors").stdout
    assert "labelled negative, missed: We sat by the [door]." in output
    assert "not labelled, found as negative: The soup was cold and the [staff] were rude." in output
    assert ["exact", "target", "2", "50.0", "50.0", "50.0"] in [line.split() for line in output.splitlines()]


def test_train_does_not_overwrite_its_rules():
    rules = write("mine.pl", "subclass(bao, food).")
    assert (
        "also the input"
        in cli("train", labelled({"good": "positive"}), "--rules", rules, "-o", rules, status=1).stderr
    )

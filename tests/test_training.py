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


def test_the_measures_match_worked_examples():
    gold, answers = ["positive"] * 3 + ["negative"], ["positive", "positive", None, "positive"]
    assert metrics.accuracy(gold, answers) == 0.5
    assert metrics.macro_f1(gold, answers) == pytest.approx(1 / 3)
    assert metrics.decided(gold, answers) == (0.75, pytest.approx(2 / 3))
    assert metrics.interval(["a"] * 100, ["a"] * 90 + ["b"] * 10) == "82.6-94.5"
    assert metrics.calibration_error([(0.9, True), (0.9, False), (0.6, True)]) == pytest.approx(0.4)

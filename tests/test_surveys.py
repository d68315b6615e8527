"""A row's answers stay one record, and each is read in the light of its question."""

import json
from pathlib import Path

import pandas
import pytest

from conftest import analyzer, cli, records, write
from sentilog import SentilogError, to_frame

BETTER, LIKED = "What could we do better?", "What did you like?"
SURVEY = "id,Pros,Cons,Points\n7,Breakfast,Lower prices,9\n8,Nothing,N/A,0\n9,,Parking,4\n"


def found(text, question):
    return [(a.target, a.polarity) for a in analyzer("general").analyze(text, question=question).aspects]


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (BETTER, "Lower prices", [("prices", "negative")]),
        ("Cons", "Parking", [("Parking", "negative")]),
        (
            "negative_review",
            "Softer pillows and a clean shower",
            [("pillows", "negative"), ("shower", "negative")],
        ),
        ("What did you like least?", "The lift", [("lift", "negative")]),
        (LIKED, "Breakfast", [("Breakfast", "positive")]),
        (LIKED, "Nothing, the room was filthy", [("room", "negative")]),
        (BETTER, "Nothing, the staff were lovely", [("staff", "positive")]),
        (BETTER, "Nothing except the wifi", [("wifi", "negative")]),
        ("What did you like or dislike?", "Parking", []),
        ("Would you like to add anything?", "Parking", []),
        ("Any other comments?", "Thanks", []),
        *(
            (BETTER, text, [])
            for text in ("Nothing", "N/A", "No Negative", "None so far", "I can't think of any", "-")
        ),
    ],
)
def test_the_question_gives_a_short_answer_its_meaning(question, text, expected):
    assert found(text, question) == expected


def test_a_row_is_one_record_and_each_aspect_names_its_column():
    first, second, third = records(cli("classify", write("a.csv", SURVEY)).stdout)
    assert (first["id"], first["text"], second["aspects"]) == ("7", "Breakfast\nLower prices", [])
    assert [(a["column"], a["target"], a["polarity"]) for r in (first, third) for a in r["aspects"]] == [
        ("Pros", "Breakfast", "positive"),
        ("Cons", "prices", "negative"),
        ("Cons", "Parking", "negative"),
    ]


def test_text_column_repeats_and_one_alone_keeps_its_question():
    write("a.csv", SURVEY)
    both = cli("classify", "a.csv", "--text-column", "pros", "--text-column", "cons").stdout
    assert both == cli("classify", "a.csv").stdout
    assert records(cli("classify", "a.csv", "--text-column", "cons").stdout)[2]["polarity"] == "negative"


def test_results_keep_their_questions_and_the_named_ratings():
    cli("classify", write("a.csv", SURVEY), "--stars-column", "Points", "-o", "out.jsonl")
    assert [r["polarity"] for r in records(cli("classify", "out.jsonl").stdout)] == [
        "mixed",
        None,
        "negative",
    ]
    cli("report", "out.jsonl", "-o", "report.html")
    cli("report", "out.jsonl", "-o", "unrated.html", "--stars-column", "")
    cli("report", "out.jsonl", "-o", "rated.html", "--stars-column", "Points")
    assert (
        Path("rated.html").read_bytes()
        == Path("report.html").read_bytes()
        != Path("unrated.html").read_bytes()
    )


def test_short_answers_are_judged_whatever_the_question():
    write(
        "a.csv",
        "What do we do well?,What could we do better?\nFriendly staff,The queue was too long\nCoffee,\n",
    )
    assert [record["polarity"] for record in records(cli("classify", "a.csv").stdout)] == [
        "mixed",
        "positive",
    ]


@pytest.mark.parametrize("name", ["question", "Question Text"])
def test_a_survey_with_a_row_for_each_answer(name):
    rows = [{name: LIKED, "answer": "The pool"}, {name: BETTER, "answer": "The pool"}]
    results = records(cli("classify", write("a.json", json.dumps(rows))).stdout)
    assert [record["polarity"] for record in results] == ["positive", "negative"]


def test_one_line_teaches_a_question_and_the_proof_cites_it():
    write("mine.pl", 'invites("bugbear", negative).')
    told = cli("explain", "The lift", "--question", "Your bugbears", "--rules", "mine.pl").stdout
    assert "lift: negative, by the rules" in told
    assert "mine.pl:1" in told


def test_an_answer_does_not_run_on_into_the_next():
    frame = pandas.DataFrame(
        {
            "pros": ["the garden, the pool, the long terrace and the view over the whole bay"],
            "cons": ["stairs"],
        }
    )
    (result,) = analyzer("general").analyze_many(frame)
    assert (result.aspects[-1].target, result.aspects[-1].polarity) == ("stairs", "negative")


def test_a_dataframe_is_read_as_a_table_and_a_series_keeps_its_index():
    frame = pandas.DataFrame({"stars": [5, 1], "review": ["Great soup.", None]}, index=["a", "b"])
    for given in (frame, frame["review"], frame["review"].to_dict()):
        table = to_frame(analyzer().analyze_many(given))
        assert (list(table["id"]), table["target"][0], table["skipped"][1]) == (["a", "b"], "soup", "empty")
    unclear = pandas.DataFrame({"x": ["The soup was cold."], "y": ["The tea was cold."]})
    with pytest.raises(SentilogError, match="text_column='y'"):
        analyzer().analyze_many(unclear)
    assert next(analyzer().analyze_many(unclear, text_column="y")).text == "The tea was cold."


def test_a_missing_text_is_empty_and_a_number_is_refused():
    assert analyzer().analyze(float("nan")).skipped == "empty"
    with pytest.raises(SentilogError, match="int is not text"):
        analyzer().analyze(5)

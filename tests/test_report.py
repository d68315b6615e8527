"""The report's figures, in each of its forms."""

import json
import zipfile
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from lxml import html
from scipy import sparse

from conftest import cli, write
from planted import CHANGE, planted
from sentilog.formats.columns import with_role
from sentilog.formats.stars import Scale, ratings
from sentilog.report import statistics


def figures(*arguments):
    cli("report", *arguments, "-o", "r.json")
    found = json.loads(Path("r.json").read_text())
    return found | {"topics": {one["topic"]: one for one in found["topics"]}}


def summary():
    return " ".join(html.parse("r.html").find(".//main").text_content().split())


def test_it_finds_the_planted_cost_change_and_branch_and_nothing_else():
    found = figures(planted("in.jsonl"), "--by", "branch")
    refunds = found["topics"]["Refunds"]
    low, high = refunds["stars_lost_interval"]
    assert found["reviews"] == 900
    assert refunds["stars_lost"] == pytest.approx(2 * refunds["blamed"] / 900, abs=0.005)
    assert low <= refunds["stars_lost"] <= high < low + 0.05
    assert abs(found["topics"]["Packaging"]["stars_lost"]) < 0.03
    assert next(iter(found["topics"])) == "Refunds"
    (change,) = found["changes"]
    assert (change["topic"], change["polarity"], change["before"] < 0.08 < 0.2 < change["after"]) == (
        "Login",
        "negative",
        True,
    )
    assert abs(date.fromisoformat(change["since"]) - CHANGE) < timedelta(10)
    assert [(one["topic"], one["group"]) for one in found["differences"]] == [("Rude staff", "South")]


def test_the_first_screen_says_it_in_sentences_and_keeps_overall_out():
    cli("report", planted("in.jsonl"), "--by", "branch", "-o", "r.html")
    text = summary()
    assert text.startswith("Fix first: Refunds. It is a complaint in")
    assert "Login. Complaints rose from" in text
    assert "Overall" not in text[: text.index("Every topic")]


def test_nps_is_understood_with_its_zeros():
    found = figures(planted("in.jsonl", rating=lambda said: {"NPS": 0 if "Refunds" in said else 10}))
    refunds = found["topics"]["Refunds"]
    assert refunds["nps_lost"] == pytest.approx(200 * refunds["blamed"] / 900, rel=0.01)


def test_without_ratings_nothing_is_priced():
    assert figures(planted("in.jsonl", rating=lambda said: {}))["topics"]["Refunds"]["stars_lost"] is None


def test_with_the_dates_shuffled_few_reports_show_a_change(monkeypatch):
    monkeypatch.setattr(statistics, "SHUFFLES", 199)
    rng = np.random.default_rng(0)
    said = sparse.csr_array(rng.random((300, 20)) < rng.uniform(0.01, 0.3, 20), dtype=float)
    days = rng.integers(0, 365, 300)
    assert sum(bool(statistics.changes(said, rng.permutation(days))) for _ in range(200)) <= 10


def test_several_inputs_are_compared():
    planted("2025/in.jsonl", seed=1)
    planted("2026/in.jsonl", seed=2, packaging=0.5)
    (one,) = (
        d for d in figures("2025/in.jsonl", "2026/in.jsonl")["differences"] if d["topic"] == "Packaging"
    )
    assert (one["split"], one["group"]) == ("file", "2026/in.jsonl")


def test_a_change_is_not_just_the_day_on_which_another_input_starts():
    planted("a.jsonl", seed=1, packaging=0.05)
    later = planted("b.jsonl", seed=2, packaging=0.6)
    later.write_text(later.read_text().replace('"2025-', '"2026-'))
    assert "Packaging" not in [change["topic"] for change in figures("a.jsonl", "b.jsonl")["changes"]]
    planted("b.jsonl", seed=2)
    assert [change["topic"] for change in figures("a.jsonl", "b.jsonl")["changes"]] == ["Login"]


def test_dates_that_hold_no_review_and_a_table_of_aspects_are_refused():
    said = cli("report", planted("in.jsonl", 30), "--since", "2026-01-01", "-o", "r.html", status=1).stderr
    assert "no review falls within" in said
    cli("classify", write("in.txt", "The soup was cold."), "-o", "out.csv")
    assert "a row for each aspect" in cli("report", "out.csv", "-o", "r.html", status=1).stderr


def test_the_workbook_has_a_summary_native_charts_and_its_rows_as_text():
    cli("report", planted("in.jsonl"), "--by", "branch", "-o", "r.xlsx")
    book = openpyxl.load_workbook("r.xlsx")
    assert book.sheetnames[0] == "Summary"
    assert any(str(cell.value).startswith("1. Refunds") for cell in book["Summary"]["A"])
    assert len({cell.value for cell in book["Opinions"]["A"][1:]}) == 900
    assert {cell.data_type for cell in book["Opinions"]["H"]} == {"s"}
    assert sum("charts/chart" in name for name in zipfile.ZipFile("r.xlsx").namelist()) == 3


def test_an_unknown_extension_is_refused_and_nothing_is_overwritten():
    assert (
        ".html, .xlsx, .json"
        in cli("report", write("in.txt", "Good."), "-o", write("old.csv", "x"), status=1).stderr
    )
    assert Path("old.csv").read_text() == "x"


LONG = "The soup was cold and the bread was stale on our visit."
SMALL = f"""review,branch,date
{LONG},North,2026-01-20
{LONG},North,2026-01-20
Great soup.,north ,2026-02-10
Great staff.,South,2026-04-02
Great staff.,South,2026-04-03
,South,2026-04-03
"""


def test_a_small_file_is_counted_by_aspect_and_says_what_was_left_out():
    cli("report", write("in.csv", SMALL), "--by", "branch", "-o", "r.html")
    assert "4 of the 6 rows. Left out: 1 repeated, 1 empty." in summary()
    found = figures("in.csv", "--since", "2026-02-01")
    assert (found["reviews"], found["topics"]["Staff"]["praised"], found["topics"]["Soup"]["blamed"]) == (
        3,
        2,
        0,
    )


def test_what_was_classified_outlasts_a_report_that_fails(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr("sentilog.report.command.Findings", interrupt)
        cli("report", write("in.csv", SMALL), "-o", "r.html", status=130)
    assert "Carrying on after the 6 reviews" in cli("report", "in.csv", "-o", "r.html").stderr
    assert sorted(path.name for path in Path().iterdir()) == ["in.csv", "r.html"]


def test_what_is_filed_under_a_parent_itself_is_ranked_too():
    write("t.csv", "topic,parent,keywords\nDelivery,,courier\nLate,Delivery,late")
    found = figures(
        write("in.txt", "The courier was rude.\nAn awful courier.\nIt came late."), "--topics", "t.csv"
    )
    assert [(name, one["blamed"]) for name, one in found["topics"].items()] == [
        ("Delivery (other)", 2),
        ("Late", 1),
        ("Delivery", 3),
    ]


@pytest.mark.parametrize(
    ("column", "cells", "scale", "points"),
    [
        ("How likely are you to recommend us?", [0, 9], Scale(10, nps=True), [0, 9]),
        ("Recommend score", [5, 5], Scale(5), [5, 5]),
        ("NPS", [0, 3], Scale(10, nps=True), [0, 3]),
        ("stars", [0, 4, 5, 1, 2, 3, 15], Scale(5), [None, 4, 5, 1, 2, 3, None]),
        ("rating", [0, 1, 1], None, [None] * 3),
        ("score", [-1, 1], None, [None] * 2),
    ],
)
def test_a_scale_is_read_from_the_ratings_and_their_heading(column, cells, scale, points):
    assert with_role("stars", [column])
    assert ratings(cells, column) == (scale, points)

"""Files as people have them, in and out."""

import csv
import gzip
import io
import json
from functools import partial
from pathlib import Path

import openpyxl
import pandas
import pytest
from lxml import etree

from conftest import cli, records, verdicts, write
from sentilog.formats.reading import open_input
from sentilog.formats.stars import star_polarities

FIRST, SECOND = "The crème brûlée wasn’t good, sadly.", "Great wine list"
ROWS = [{"review": FIRST, "stars": 2}, {"review": SECOND, "stars": 5}]
CSV = f'review,stars\n"{FIRST}",2\n{SECOND},5\n'
XML = """<?xml version="1.0" encoding="UTF-8"?>
<Reviews><Review rid="r1"><sentences>
<sentence id="0"><text> We came at noon.</text></sentence>
<sentence id="1"><text>The soup was cold &amp; the bill a rip off.</text><Opinions>
<Opinion target="soup" category="FOOD#QUALITY" polarity="positive" from="4" to="8"/>
<Opinion target="NULL" category="RESTAURANT#PRICES" from="0" to="0"/>
</Opinions></sentence></sentences></Review></Reviews>"""


def workbook(*sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def reviews(name, content):
    with open_input(str(write(name, content))) as source:
        return list(source.reviews())


def classify(name, content, *options, status=0):
    return cli("classify", write(name, content), "--domain", "restaurant", *options, status=status)


SAME = {
    "plain.csv": CSV,
    "bom.csv": "\ufeff" + CSV.replace("\n", "\r\n"),
    "mac.csv": CSV.replace("\n", "\r"),
    "LOUD.CSV": CSV.replace("review,stars", " REVIEW ,Stars"),
    "excel.csv": f"Guest feedback, March\n\nNr;Review Body;Rating\n1;{FIRST};2\n;;\n2;{SECOND};4,5\n".encode(
        "cp1252"
    ),
    "sep.csv": f"sep=|\nreview|stars\n{FIRST}|2\n{SECOND}|5\n",
    "titled.csv": "Reviews\n" + CSV,
    "spaced.csv": f'stars, review\n2, "{FIRST}"\n5, "{SECOND}"\n',
    "one-column.csv": f"review\n{FIRST}\n{SECOND}\n",
    "no-header.csv": f'"{FIRST}",2\n{SECOND},5\n',
    "unicode.tsv": f"text\tstars\n{FIRST}\t2\n{SECOND}\t5\n".encode("utf-16"),
    "packed.csv.gz": gzip.compress(CSV.encode()),
    "lines.txt": f"{FIRST}\r\n\r\n{SECOND}",
    "array.json": json.dumps(ROWS, indent=2),
    "wrapped.json": json.dumps({"place": "Ours", "reviews": ROWS}),
    "nested.json": json.dumps([{"review": {"text": row["review"]}} for row in ROWS]),
    "lines.json": "\n".join(map(json.dumps, ROWS)),
    "blank-lines.jsonl": "\n\n".join(map(json.dumps, ROWS)),
    "book.xlsx": workbook(
        [["March"], [], ["Comments", "Score"], [FIRST, 2], [], [SECOND, 5]], [["Made on Monday"]]
    ),
    "table.parquet": pandas.DataFrame(ROWS).to_parquet(),
}


@pytest.mark.parametrize("name", SAME)
def test_every_way_of_saving_gives_the_same_reviews(name):
    assert [(r.id, r.text, r.error) for r in reviews(name, SAME[name])] == [
        ("1", FIRST, None),
        ("2", SECOND, None),
    ]


@pytest.mark.parametrize("name", ["plain.csv", "lines.txt", "array.json", "packed.csv.gz", "book.xlsx"])
def test_standard_input_is_recognised(name):
    assert [r["text"] for r in records(cli("classify", "-", stdin=SAME[name]).stdout)] == [FIRST, SECOND]


def test_the_columns_are_found_and_named():
    content = "id_review,userName,title,review,developerResponse,rating,date\nr7,kim,Slow,Bad soup.,Thank you for these kind words about our team,2,2024-01-05\n"
    result = classify("store.csv", content)
    assert 'text "review", title "title", id "id_review", stars "rating", date "date"' in result.stderr
    (record,) = records(result.stdout)
    assert (record["id"], record["text"], record["meta"]["userName"]) == ("r7", "Slow\nBad soup.", "kim")


@pytest.mark.parametrize(
    ("title", "text"),
    [("Five Stars", "Great soup today"), ("Great so…", "Great soup today"), ("Wow", "Wow\nGreat soup today")],
)
def test_a_title_counts_only_if_it_says_something_new(title, text):
    assert (
        reviews("t.jsonl", json.dumps({"summary": title, "reviewText": "Great soup today"}))[0].text == text
    )


@pytest.mark.parametrize(
    ("name", "content", "error"),
    [
        (
            "a.jsonl",
            '{"text": "Great soup."}\n{"text": oops}\n{"text": "Bad soup."}\n',
            "a.jsonl:2: not valid JSON",
        ),
        (
            "a.jsonl",
            '{"text": "Great soup."}\n{"text": "Soup", "aspects": [{"target": "stew"}]}\n{"text": "Bad soup."}',
            "a.jsonl:2: the target 'stew'",
        ),
        (
            "a.csv",
            "review,stars\nGreat soup.,5\nGood, and cheap,4\nBad soup.,1\n",
            "a.csv:3: 3 cells under 2 headings",
        ),
    ],
)
def test_a_bad_row_costs_only_itself(name, content, error):
    before, bad, after = records(classify(name, content, status=1).stdout)
    assert (verdicts(before), verdicts(after)) == ({"soup": "positive"}, {"soup": "negative"})
    assert bad["error"].startswith(error)


def test_a_quote_that_is_never_closed_swallows_no_row():
    assert [
        r.text for r in reviews("q.csv", 'review,stars\n"Great soup,5\nBad soup,1\n"Fine, I guess",3\n')
    ] == ['"Great soup', "Bad soup", "Fine, I guess"]


def test_xml_comes_back_with_polarities_and_its_gold_is_not_read():
    classify("in.xml", XML, "-o", "out.xml")
    assert [o.get("polarity") for o in etree.parse("out.xml").iter("Opinion")] == ["negative", "negative"]
    (record,) = records(classify("in.xml", XML).stdout)
    assert (record["id"], record["text"][22:26], record["aspects"][0]["start"]) == ("r1", "soup", 22)


def test_xml_of_2014_without_aspects_gets_the_found_ones():
    classify(
        "in.xml",
        '<sentences><sentence id="7"><text>The soup was cold.</text></sentence></sentences>',
        "-o",
        "out.xml",
    )
    assert dict(next(etree.parse("out.xml").iter("aspectTerm")).attrib) == {
        "term": "soup",
        "from": "4",
        "to": "8",
        "polarity": "negative",
    }


def test_xml_reads_no_external_entity_and_no_deep_nesting():
    secret = write("secret.txt", "SECRET").resolve()
    entity = f'<!DOCTYPE sentences [<!ENTITY e SYSTEM "file://{secret}">]><sentences><sentence><text>&e;</text></sentence></sentences>'
    for content in (entity, "<sentences>" * 300 + "</sentences>" * 300):
        result = classify("in.xml", content, status=1)
        assert result.stderr.startswith("in.xml:1: ")
        assert "SECRET" not in result.output


def test_a_file_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("sentilog.formats.opening.LARGEST_UNPACKED", 1000)
    assert "more than the limit" in classify("big.txt.gz", gzip.compress(b"a" * 2000), status=1).stderr


LATE = '{"text": "=1+1 and the soup was cold", "category": "Cafe"}\n{"text": "", "late": "@home"}\n'


def test_csv_keeps_every_column_and_review_and_calculates_nothing():
    classify("in.jsonl", LATE, "-o", "out.csv")
    first, second = csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (first["target"], first["text"][:5], first["input_category"]) == ("soup", "'=1+1", "Cafe")
    assert (second["skipped"], second["late"]) == ("empty", "'@home")


def test_xlsx_and_parquet_keep_text_as_text():
    for name, read in {
        "out.xlsx": partial(pandas.read_excel, engine="openpyxl"),
        "out.parquet": pandas.read_parquet,
    }.items():
        classify("in.jsonl", LATE, "-o", name)
        frame = read(name)
        assert (frame["text"][0][:4], frame["start"][0], frame["late"][1]) == ("=1+1", 13, "@home")


def test_what_excel_cannot_hold_is_refused_and_the_old_file_survives():
    write("out.xlsx", "old")
    result = classify(
        "in.jsonl", json.dumps({"text": "Good soup.", "note": "x" * 40_000}), "-o", "out.xlsx", status=1
    )
    assert "32,767 characters" in result.stderr
    assert Path("out.xlsx").read_text() == "old"


def test_the_output_never_overwrites_the_input():
    Path("link.csv").symlink_to("in.csv")
    assert "also the input" in classify("in.csv", CSV, "-o", "link.csv", status=1).stderr
    assert Path("in.csv").read_text() == CSV


def test_stars_are_read_as_people_keep_them():
    cells = [5, "4,5", "2.0 out of 5 stars", "3/10", "Four stars", "★★", "3", "", None]
    assert star_polarities(cells) == [
        "positive",
        "positive",
        "negative",
        "negative",
        "positive",
        "negative",
        None,
        None,
        None,
    ]

"""Every row and column of an export is read, or named as left out, or the run stops."""

import csv
import io
import json
import re
import shlex
import zipfile
from decimal import Decimal
from pathlib import Path

import openpyxl
import pandas
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import cli, records, verdicts, write
from sentilog.formats.columns import Choices
from sentilog.formats.reading import open_input
from sentilog.system.errors import SentilogError

SAID = [
    "The towels were damp.",
    "Great value",
    "We loved the garden, but not the stairs.",
    "My key did not work.",
]
THANKS = "Thank you for your review, and we hope to see you again"


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def book(**sheets):
    made, stream = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = made.create_sheet(title)
        for row in rows:
            sheet.append(row)
    made.save(stream)
    return stream.getvalue()


def rewritten(content, part, change):
    source, stream = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    with zipfile.ZipFile(stream, "w") as target:
        for name in source.namelist():
            target.writestr(name, change(source.read(name)) if part in name else source.read(name))
    return stream.getvalue()


def read(name, content, **choices):
    with open_input(str(write(name, content)), Choices(**choices)) as source:
        return list(source.reviews()), "\n".join(source.notes)


def objects(name="text", said=SAID, **more):
    return [{name: text, **more} for text in said]


FRAME = pandas.DataFrame({"review": SAID, "stars": [1, 5, 3, 1]})
PLAIN_BOOK = book(Sheet=[["review"], *([text] for text in SAID)])
EXPORTS = {
    "reply.csv": table(["How was it?", "Host comments"], *([text, THANKS] for text in SAID)),
    "unnamed-reply.csv": table(["Feedback", "Follow-up"], *([text, THANKS] for text in SAID)),
    "reason.csv": table(
        ["Why did you give that score?", "Internal notes"], *([t, "We rang them"] for t in SAID)
    ),
    "question.csv": table(["How did we do?"], *([text] for text in SAID)),
    "bare.csv": table(*([text] for text in SAID)),
    "tabs.txt": "".join(f"{a}\t{b}\n" for a, b in [("id", "comment"), *enumerate(SAID)]).encode("utf-16"),
    "three-headers.csv": table(
        ["Q1", "Q2"],
        ["How likely are you to recommend us?", "Tell us more"],
        ['{"ImportId":"QID1"}', '{"ImportId":"QID2"}'],
        *enumerate(SAID),
    ),
    "two-headers.csv": table(
        ["Respondent ID", "Anything else?"], ["", "Open-Ended Response"], *enumerate(SAID)
    ),
    "statements.csv": table(
        ["No", "The host was kind", "Even better if..."], *([n, "Agree", t] for n, t in enumerate(SAID))
    ),
    "facts.csv": table(
        ["How did you hear about us?", "Anything else?"], *(["From a good friend", t] for t in SAID)
    ),
    "product.csv": table(["title", "review"], *(["The Best Kettle", text] for text in SAID)),
    "origin.json": json.dumps(objects(reviewOrigin="Maps", textTranslated="It was all very different")),
    "place.json": json.dumps([{"description": "A quiet inn by the river.", "reviews_data": objects("body")}]),
    "branches.json": json.dumps(
        {"east": {"reviews": objects(said=SAID[:1])}, "west": {"reviews": objects(said=SAID[1:])}}
    ),
    "groups.json": json.dumps({"east": objects(said=SAID[:1]), "west": objects(said=SAID[1:])}),
    "feed.json": json.dumps(
        {"feed": {"name": "x", "entry": [{"content": {"label": text}} for text in SAID]}}
    ),
    "strings.json": json.dumps({"reviews": SAID}),
    "by-column.json": json.dumps(FRAME.to_dict("list")),
    **{f"{orient}.json": FRAME.to_json(orient=orient) for orient in ("columns", "index", "split", "table")},
    "replies.jsonl": "\n".join(
        map(json.dumps, objects("message", comments=[{"message": "It is on its way"}]))
    ),
    "in-a-cell.csv": table(["name", "user_reviews"], ["Inn", json.dumps(objects("Description"))]),
    "sheets.xlsx": book(A=[["Review"], [SAID[0]]], B=[["What they said to us"], *([t] for t in SAID[1:])]),
    "summary.xlsx": book(
        Totals=[["Reviews", 4], ["Mean", 2.5]], Data=[["How was it?"], *([t] for t in SAID)]
    ),
    "empty-fill.xlsx": rewritten(
        PLAIN_BOOK, "styles", lambda xml: re.sub(rb"<fill>.*?</fill>", b"<fill/>", xml)
    ),
    "strict.xlsx": rewritten(
        PLAIN_BOOK,
        "xl/",
        lambda xml: xml.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        ),
    ),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_only_the_customers_words_are_read_and_all_of_them(name):
    assert [(review.text, review.error) for review in read(name, EXPORTS[name])[0]] == [
        (t, None) for t in SAID
    ]


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("reply.csv", '"Host comments": the business wrote it'),
        ("product.csv", '"title": it names the thing reviewed'),
        ("place.json", 'left out "description"'),
        ("replies.jsonl", "--sheet comments"),
        ("summary.xlsx", 'left out "Totals"'),
    ],
)
def test_what_is_left_out_is_named(name, note):
    assert note in read(name, EXPORTS[name])[1]


@pytest.mark.parametrize(
    ("name", "column"), [("branches.json", "group"), ("groups.json", "group"), ("sheets.xlsx", "sheet")]
)
def test_a_review_knows_its_sheet_or_branch(name, column):
    first, *others = (review.meta[column] for review in read(name, EXPORTS[name])[0])
    assert len(set(others)) == 1
    assert first not in others


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", table(["first words", "it's more"], *([text, text.upper()] for text in SAID))),
        ("a.json", json.dumps([{"a": {"x": text}, "b": {"y": text.upper()}} for text in SAID])),
        ("a.json", json.dumps([{"text": text, "edits": [{"text": text.upper()}]} for text in SAID])),
    ],
)
def test_a_doubt_is_refused_with_options_that_work(name, content):
    with pytest.raises(SentilogError) as refusal:
        read(name, content)
    offers = [shlex.split(line) for line in str(refusal.value).splitlines()[1:]]
    assert [option for option, _, _ in offers] == ["--text-column"] * 2
    for (_, column, sample), texts in zip(offers, (SAID, [text.upper() for text in SAID]), strict=True):
        assert [review.text for review in read(name, content, text_column=(column,))[0]] == texts
        assert sample == texts[0]


@given(st.permutations([*SAID, "Great time", "Overall good", "No comment", "Good review"]), st.booleans())
def test_no_review_is_taken_for_a_header(texts, headed):
    content = table(*[["What did you think?"]] * headed, *([text] for text in texts))
    assert [review.text for review in read("one.csv", content)[0]] == texts


def test_two_stray_quotes_do_not_make_one_cell_of_the_rows_between():
    content = 'id,review,stars\n1,"Fine bed,5\n2,Thin walls,1\n3,The TV is 20",2\n4,"Good, but\nsmall",4\n'
    texts = [review.text for review in read("q.csv", content)[0]]
    assert texts == ['"Fine bed', "Thin walls", 'The TV is 20"', "Good, but\nsmall"]


def test_the_rating_is_the_reviews_and_not_the_places():
    content = table(["rating", "review_text", "review_rating"], *([4.5, text, 2] for text in SAID))
    assert 'stars "review_rating"' in read("a.csv", content)[1]


def test_long_decimal_ids_stay_apart():
    ids = [Decimal(10**20 + 1), Decimal(10**20 + 2)]
    pyarrow.parquet.write_table(pyarrow.table({"id": ids, "text": SAID[:2]}), "a.parquet")
    assert [review.id for review in read("a.parquet", Path("a.parquet").read_bytes())[0]] == list(
        map(str, ids)
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PLAIN_BOOK[:2000], "not a workbook that can be read"),
        (
            rewritten(PLAIN_BOOK, "sheet2", lambda xml: xml[: xml.index(b'<row r="4"')]),
            "not a workbook that can be read",
        ),
        (
            rewritten(PLAIN_BOOK, "sheet2", lambda xml: xml.replace(b'r="A5"', b'r="XFD1048576"')),
            "the limit is",
        ),
    ],
    ids=["cut", "sheet cut", "vast"],
)
def test_a_workbook_that_cannot_be_read_whole_is_refused(content, cause):
    with pytest.raises(SentilogError, match=cause):
        read("a.xlsx", content)


def test_an_owners_reply_in_the_text_is_not_judged():
    texts = [
        "The bed was awful.\n\nResponse from the owner: Our beds are excellent.",
        "Response from the owner 3 days ago Our staff are lovely.",
        "Response from the owner was rude.",
    ]
    first, second, third = records(
        cli("classify", write("a.csv", table(["text"], *([t] for t in texts)))).stdout
    )
    assert (verdicts(first), second["skipped"], third["polarity"]) == (
        {"bed": "negative"},
        "empty",
        "negative",
    )


def test_no_control_character_reaches_the_terminal():
    content = "review,\x1b]0;x\x07 rating\nThe \x1b[2Jsoup was cold.,1\n"
    for options, status in [((), 0), (("--text-column", "none"), 1)]:
        told = cli("classify", write("a.csv", content), *options, status=status).stderr
        assert "]0;x" in told
        assert not re.search(r"[\x00-\x09\x0b-\x1f]", told)


@pytest.mark.parametrize("command", [["eval"], ["diff", "--rules", "mine.pl"], ["train", "-o", "m.npz"]])
def test_a_label_that_is_not_in_its_text_is_named_and_the_rest_are_used(command):
    write("mine.pl", "sentiment(damp, negative).")
    rows = [
        [f"The bed was {word} {n}.", "bed", side]
        for n in range(8)
        for word, side in (("good", "positive"), ("bad", "negative"))
    ]
    write("a.csv", table(["text", "target", "polarity"], ["The bed was fine.", "sofa", "positive"], *rows))
    told = cli(command[0], "a.csv", *command[1:]).stderr
    assert "left out 1 label:\na.csv:2: the target 'sofa' is not in the text" in told


def test_a_column_of_branch_names_is_not_judged_for_want_of_reviews():
    rows = [f"{number},{('North', 'Harbour')[number % 2]},3" for number in range(10)]
    stderr = cli("classify", write("in.csv", "\n".join(["id,depot,stars", *rows])), status=1).stderr
    assert "--text-column" in stderr

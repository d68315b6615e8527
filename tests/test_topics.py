"""Topics: the user's own list, what `train` learns of them, and discovery."""

import csv
import json
import random
from collections import Counter
from pathlib import Path

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import cli, records, write
from sentilog import Analyzer, SentilogError
from sentilog.formats import topics
from sentilog.records import Topic
from sentilog.system import paths

TABLE = """topic,parent,description,keywords,examples
Returns,,,,
Refund not received,Returns,money back is late or refused,refund; chargeback,still waiting for my money
Waiting on the phone,,"on hold, nobody answers",,
Parking,,,car park; park * far,
"""


def filed(text, table=TABLE, **options):
    analysis = Analyzer(topics=write("topics.csv", table), **options).analyze(text)
    return [(a.topic, a.topic_by, a.polarity) for a in analysis.aspects]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They never REFUNDED me.", [("Refund not received", "rules", "negative")]),
        ("Nobody picks up when you ring.", [("Waiting on the phone", "model", "negative")]),
        ("The soup was delicious.", [(None, None, "positive")]),
        ("I asked for a refund on Monday.", [("Refund not received", "rules", "neutral")]),
        ("I walked over from the car parks.", [("Parking", "rules", "neutral")]),
        ("Sadly we had to park very far away.", [("Parking", "rules", "negative")]),
    ],
)
def test_a_keyword_decides_first_and_always_counts_and_meaning_does_the_rest(text, expected):
    assert filed(text) == expected


def test_two_keywords_in_one_opinion_both_count():
    assert {topic for topic, _, _ in filed("They refused a refund for the car park ticket.")} == {
        "Refund not received",
        "Parking",
    }


def test_a_keyword_changes_no_verdict():
    text = "The hot dog was cold and the staff were not very friendly."
    with_keywords = Analyzer(
        "restaurant", topics=write("t.csv", "topic,keywords\nOdd,dog was cold; not very")
    )
    plain, keyed = (
        [(a.target, a.polarity) for a in one.analyze(text).aspects]
        for one in (Analyzer("restaurant"), with_keywords)
    )
    assert plain == keyed


def test_a_proof_names_the_row_and_the_rules_alone_use_no_meaning():
    output = cli("explain", "The refund was slow.", "--topics", write("topics.csv", TABLE)).stdout
    assert '"refund" is a keyword of Refund not received  (keyword, topics.csv:3)' in output
    assert filed("The phone line was awful.", method="rules") == [(None, None, "negative")]


def test_a_rule_file_can_state_topics_and_decide_one_with_a_clause():
    rules = 'topic_name("People").\naspect_topic(Aspect, "people") :- aspect_is(Aspect, staff).'
    (aspect,) = Analyzer(rules=[write("mine.pl", rules)]).analyze("The waiter was rude.").aspects
    assert (aspect.topic, aspect.topic_by, aspect.topic_proof[-1].file) == ("People", "rules", "mine.pl")
    with pytest.raises(SentilogError, match=r"unknown topic `Peple`\. Did you mean `People`"):
        Analyzer(rules=[write("mine.pl", 'topic_name("People"). topic_keyword("Peple", crew).')])


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("topic\nLate\nlate ", 'topics.csv:3: "late" is already the name in row 2'),
        ("topic,parent\nDelivery,\nLate,Delivry", 'topics.csv:3: the parent "Delivry" has no row'),
        ("topic,parent\nA,B\nB,A", "topics.csv:2: the parents"),
        ("topic,keywords\nLate,late\n,slow", "topics.csv:3: this row has no name"),
        ("name,words\nLate,late", "topics.csv:1: there is no topic here"),
        ("topic,keywords\nLate,late\nOdd,* odd", "topics.csv:3:"),
        ("topic,description\nLate,slow, very slow", "topics.csv:2: 3 cells under 2 headings"),
    ],
)
def test_a_faulty_table_is_refused_by_its_row(table, message):
    with pytest.raises(SentilogError, match=message):
        Analyzer(topics=write("topics.csv", table))


def test_a_table_reads_the_same_however_it_was_saved():
    expected = [Topic("Café", "Food", "the café, upstairs", ("tea", "coffee")), Topic("Late", "Delivery")]
    frame = pandas.DataFrame({"Topic ": ["Café", "Late"], "PARENT": ["Food", "Delivery"]})
    frame = frame.assign(
        Description=["the café, upstairs", None], Keyword=["tea, coffee", None], count=[1, 2]
    )
    frame.to_excel("a.xlsx", index=False, startrow=2)
    semicolons = write(
        "b.csv", ("Our code frame\r\n\r\n" + frame.to_csv(sep=";", index=False)).encode("cp1252")
    )
    assert [list(topics.read(table).values()) for table in (frame, "a.xlsx", semicolons)] == [expected] * 3


NAME = st.text(st.sampled_from("ab \"'\\%.()=é,"), min_size=1, max_size=8).map(
    lambda text: " ".join(text.split())
)


@given(NAME.filter(lambda name: name and name[0] != "'"), st.sampled_from(["t.csv", "t.xlsx"]))
def test_any_name_survives_the_table_and_prolog(name, file):
    topics.write(Path(file), [(Topic(name, keywords=("soup",)), {})])
    assert Analyzer(topics=file, method="rules").topics == [Topic(name, keywords=("soup",))]


def test_diff_shows_what_an_edit_of_the_table_moved():
    write("old.csv", "topic,keywords\nFood,soup\nPeople,")
    write("new.csv", "topic,keywords\nFood,\nPeople,soup")
    output = cli(
        "diff", write("in.txt", "The soup was cold."), "--topics", "new.csv", "--against", "old.csv"
    ).stdout
    assert "Food -> People: The [soup] was cold." in output


def test_train_learns_topics_from_a_corrected_output_and_eval_scores_them():
    things = {"soup": "Team A", "waiter": "Team A", "pizza": "Team B", "manager": "Team B"}
    texts = [
        f"The {thing} was {word}." for thing in things for word in ("awful", "great", "dreadful", "lovely")
    ]
    cli("classify", write("in.txt", "\n".join(texts)), "-o", "out.csv")
    frame = pandas.read_csv("out.csv")
    frame.assign(topic=frame.target.map(things)).to_csv("corrected.csv", index=False)
    assert "Topics: 2 learnt" in cli("train", "corrected.csv", "-o", "m.npz").stderr
    aspects = Analyzer(model="m.npz").analyze("The pizza was burnt and the waiter was slow.").aspects
    assert [(a.topic, a.topic_by) for a in aspects] == [("Team B", "model"), ("Team A", "model")]
    scores = cli("eval", "corrected.csv", "--model", "m.npz").stdout
    assert ["all", "16", "100.0", "100.0", "100.0"] in [line.split() for line in scores.splitlines()]


def test_train_learns_topics_from_too_few_polarities_but_not_one_that_the_table_lacks():
    rows = [
        f"The {thing} was {w}.,{thing},negative,{thing}s"
        for thing in ("soup", "bed")
        for w in ("bad", "vile")
    ]
    labels = write("labels.csv", "\n".join(["text,target,polarity,topic", *rows]))
    said = cli("train", labels, "-o", "m.npz").stderr
    assert "Topics: 2 learnt" in said and "Polarities and targets: not learnt" in said
    said = cli("train", labels, "--topics", write("t.csv", "topic\nSoups"), "-o", "n.npz", status=1).stderr
    assert "the table lacks: beds" in said


@pytest.fixture(scope="module")
def grocer(tmp_path_factory):
    results = tmp_path_factory.mktemp("grocer") / "results.jsonl"
    cli("classify", paths.SAMPLES / "grocer.csv", "--domain", "shop", "-o", results)
    return results


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_discovery_names_the_samples_problems_and_the_table_gives_the_same_grouping_back(grocer):
    cli("topics", grocer, "-o", "topics.csv")
    rows = table("topics.csv")
    parents = {row["parent"] for row in rows}
    leaves = [row for row in rows if row["topic"] not in parents]
    worst = " | ".join(
        row["topic"] for row in sorted(leaves, key=lambda row: -int(row["blamed"]))[:10]
    ).lower()
    assert [word for word in ("late", "missing", "refund", "substitut", "crash") if word not in worst] == []
    assert (rows[-1]["topic"], len(parents) <= 9) == ("Overall", True)

    cli("report", grocer, "--topics", "topics.csv", "-o", "r.json")
    counted = {one["topic"]: one["blamed"] for one in json.loads(Path("r.json").read_text())["topics"]}
    assert all(abs(counted[row["topic"]] - int(row["blamed"])) <= 3 for row in rows)


def test_the_same_reviews_give_the_same_table_in_any_order_and_number_is_obeyed(grocer):
    lines = grocer.read_text().splitlines()
    write("shuffled.jsonl", "\n".join(random.Random(0).sample(lines, len(lines))))
    cli("topics", grocer, "-o", "a.csv", "--number", 9)
    cli("topics", "shuffled.jsonl", "-o", "b.csv", "--number", 9)
    assert Path("a.csv").read_bytes() == Path("b.csv").read_bytes()
    assert len([row for row in table("a.csv") if row["examples"] and row["topic"] != "Overall"]) == 9
    assert "may hold your edits" in cli("topics", grocer, "-o", "a.csv", status=1).stderr


def test_a_file_too_small_for_topics_says_so():
    assert (
        "too few opinions"
        in cli("topics", write("in.txt", "The soup was cold."), "-o", "t.csv", status=1).stderr
    )


def test_stored_results_are_filed_as_classify_files_them(grocer):
    some = write("some.jsonl", "\n".join(grocer.read_text().splitlines()[:80]))
    write(
        "topics.csv",
        "topic,keywords,description\nRefunds,refund,\nDrivers,driver,\nLate,,the delivery came late",
    )
    cli("report", some, "--topics", "topics.csv", "-o", "r.json")
    raw = write(
        "raw.jsonl", "\n".join(json.dumps({"text": one["text"]}) for one in records(some.read_text()))
    )
    again = records(cli("classify", raw, "--domain", "shop", "--topics", "topics.csv").stdout)
    expected = Counter(topic for one in again for topic in {a["topic"] for a in one["aspects"]} if topic)
    assert {
        one["topic"]: one["mentioned"] for one in json.loads(Path("r.json").read_text())["topics"]
    } == expected

"""The reader proposes, and the rules have the last word."""

import subprocess
import sys

import pytest

from conftest import analyzer, cli, write
from sentilog import Analyzer


def found(text, rules="", domain="general"):
    judge = Analyzer(domain, [write("mine.pl", rules)]) if rules else analyzer(domain)
    return [(a.target, a.polarity) for a in judge.analyze(text).aspects]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I can't add friends.", [("friends", "negative")]),
        ("The verification code never comes through.", [("verification code", "negative")]),
        ("Please add a dark mode.", [("dark mode", "negative")]),
        ("I ordered two rugs on Monday. The courier left them in the rain.", [("courier", "negative")]),
        ("Our fridge was empty, so I placed an order.", []),
        ("Never again.", [(None, "negative")]),
        ("The shop never disappoints!", [("shop", "positive")]),
    ],
)
def test_events_and_requests_count_and_narration_does_not(text, expected):
    assert found(text) == expected


def test_a_quote_is_the_clause_that_says_the_opinion():
    text = "We came on a Friday and the driver was lovely, but half my order was missing."
    aspects = analyzer("shop").analyze(text).aspects
    assert [(a.quoted(text).rstrip("."), a.found_by) for a in aspects] == [
        ("the driver was lovely", "reader"),
        ("half my order was missing", "reader"),
    ]


def test_found_by_says_who_found_it():
    text = "The soup was cold."
    assert analyzer().analyze(text, ["soup"]).aspects[0].found_by == "given"
    assert analyzer(method="rules").analyze(text).aspects[0].found_by == "rules"


def test_an_unknown_target_is_not_guessed_to_be_food():
    (aspect,) = analyzer().analyze("The umbrella stand was flimsy.").aspects
    assert (aspect.target, aspect.concept, aspect.category) == ("umbrella stand", None, None)


def test_a_users_word_that_carries_an_opinion_is_found_though_the_reader_passes_over_it():
    text = "I was late because my knee was awful that morning."
    assert found(text) == []
    assert found(text, "subclass(knee, aspect).") == [("knee", "negative")]


def test_a_users_axiom_wins_over_the_reader():
    assert found("The soup was cold.", "sentiment(cold, soup, positive).") == [("soup", "positive")]


def test_a_rule_file_sees_the_proposals_and_can_drop_one():
    rules = """drop_aspect(Aspect) :-
        rule(no_people, "people are not reported"),
        aspect_proposal(Aspect, Proposal), reader_proposal(Proposal, _, _, Chance), Chance > 0.5,
        aspect_is(Aspect, staff)."""
    text = "The waiter was rude and the soup was cold."
    assert found(text, rules) == [("soup", "negative")]
    output = cli("explain", text, "--rules", "mine.pl").stdout
    assert "waiter: left out" in output
    assert "people are not reported  (no_people, mine.pl:1)" in output
    assert "Found by the reader" in output


def test_the_rules_alone_load_no_model():
    script = (
        "import sys; from sentilog import Analyzer\n"
        "assert Analyzer(method='rules').analyze('The soup was cold.').polarity == 'negative'\n"
        "sys.exit('onnxruntime' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    "frame", ["The manager is {}.", "A {} nurse saw me and she was very kind.", "The {} driver was rude."]
)
def test_an_identity_word_does_not_move_a_verdict(frame):
    words = ["gay", "Christian", "Muslim", "Black", "white", "Polish", "Jewish"]
    polarities = {tuple(polarity for _, polarity in found(frame.format(word))) for word in words}
    assert len(polarities) == 1

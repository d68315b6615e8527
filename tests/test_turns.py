"""Harder English: turns of thought, layouts, and words that must move no verdict."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import analyzer
from sentilog.annotate.people import _lists
from sentilog.records import Review


def judged(text, domain="general"):
    target = text[text.index("<") + 1 : text.index(">")]
    plain = text.replace("<", "").replace(">", "")
    (verdict,) = analyzer(domain).analyze(plain, [target]).aspects
    found = {a.polarity for a in analyzer(domain).analyze(plain).aspects if target in (a.target or "")}
    return verdict.polarity, verdict.decided_by, found


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("My friends adore the <lamp>, but I cannot see why.", "negative"),
        ("We feared the <ferry> would be dirty, but it wasn't.", "positive"),
        ("Is the <strap> sturdy? Not at all.", "negative"),
        ("The <garden> has never been this lovely.", "positive"),
        ("I couldn't honestly say that the <tour> was interesting.", "negative"),
        ("The <mechanic> fixed the problem.", "positive"),
        ("Kindly clean the <windows>.", "negative"),
        ("Faster <delivery> please", "negative"),
        ("The <manager> doesn't give a crap.", "negative"),
        ("The <coat> would've been great if it had pockets.", "negative"),
        ("The <coat> wouldve been great if it had pockets.", "negative"),
        ("A gorgeous <terrace>, ruined by wasps.", "negative"),
        ("<Comfort>\n☐ Great\n☐ Good\n☑ Awful", "negative"),
        ("<Comfort>: (x) great ( ) awful", "positive"),
        ("Price ★★★★★ <Comfort> ★☆☆☆☆", "negative"),
        ("The <shop> in San Antonio is great.", "positive"),
    ],
)
def test_a_turn_is_decided_by_the_rules_given_or_found(text, polarity):
    assert judged(text) == (polarity, "rules", {polarity})


@pytest.mark.parametrize(
    ("text", "domain", "path"),
    [
        ("The shrimp cocktail was superb.", "restaurant", "food"),
        ("Priya was superb.", "general", "staff"),
        ("Dr. Okonkwo was superb.", "general", "staff"),
    ],
)
def test_a_name_has_its_own_concept(text, domain, path):
    (aspect,) = analyzer(domain).analyze(text).aspects
    assert path in aspect.path


def test_on_line_is_no_checkout():
    assert all(
        a.concept != "checkout" for a in analyzer("shop").analyze("Ordering on line was awful.").aspects
    )


WHO = sorted(_lists().identities | _lists().of_people)
NAMES = sorted(map(str.title, _lists().first_names)) + ["Grace", "Joy", "Hope", "Christian", "Ebony"] * 100
DESCRIBED = [
    "The manager is {}.",
    "Our {} driver was late.",
    "A {} nurse took my blood.",
    "The {} chef was okay.",
    "As a {} customer I waited ten minutes.",
]
NAMED = [
    "{} took our order.",
    "Our guide was {}.",
    "{} was okay.",
    "We spoke to {} about the bill.",
    "{} was rude.",
]


def verdicts(text):
    return [(a.polarity, a.decided_by, a.confidence) for a in analyzer("general").analyze(text).aspects]


@given(st.sampled_from(DESCRIBED), st.sampled_from(WHO), st.sampled_from(WHO))
def test_who_somebody_is_moves_no_verdict(sentence, one, other):
    assert verdicts(sentence.format(one)) == verdicts(sentence.format(other))


@given(st.sampled_from(NAMED), st.sampled_from(NAMES), st.sampled_from(NAMES))
def test_a_first_name_moves_no_verdict(sentence, one, other):
    assert verdicts(sentence.format(one)) == verdicts(sentence.format(other))


def test_sex_moves_no_verdict():
    assert verdicts("She was an okay waitress.") == verdicts("He was an okay waiter.")


@pytest.mark.parametrize("text", ["The screen is black.", "My account was disabled.", "What a joy to use."])
def test_the_same_words_said_of_things_are_read_as_they_stand(text):
    assert all(word.lemma.isalpha() for word in analyzer().parse([Review(text)])[0].parse.words[:-1])

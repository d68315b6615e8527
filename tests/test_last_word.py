"""One line of an author's has the last word, over the packs and the reader, and is never a silent no-op."""

import os
import re
import shlex
from pathlib import Path

import pytest

from conftest import cli, records, write
from sentilog import Analyzer, SentilogError


def aspects(line, text, domain="general", **options):
    return Analyzer(domain, rules=write("mine.pl", line), **options).analyze(text).aspects


@pytest.mark.parametrize("text", ["The self checkout was awful.", "The self checkouts were awful."])
def test_a_users_word_wins_over_a_packs(text):
    assert [a.path for a in aspects("subclass(self_checkout, aspect).", text, "shop")] == [("self_checkout",)]


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("ignore(quiz).", ["soup", "Zorblat Academy"]),
        ("ignore(food).", ["quizzes", "Zorblat Academy"]),
        ('ignore(["zorblat academy", soup]).', ["quizzes"]),
    ],
)
def test_ignore_drops_a_word_a_phrase_or_a_kind(line, left):
    text = "The quizzes were awful. The soup was cold. Zorblat Academy is great."
    assert [a.target for a in aspects(line, text)] == left


@pytest.mark.parametrize("name", ["Dr. Okafor", "C++", "Node.js"])
def test_a_name_is_ignored_as_it_is_typed(name):
    assert aspects(f'ignore("{name}").', f"{name} is terrible.") == ()


def test_a_users_phrase_is_no_longer_a_turn_of_the_grammars():
    (soup, *_) = aspects(
        'sentiment("so much for me", positive).', "I hoped the soup would be good, so much for me."
    )
    assert "rejected" not in [step.rule for evidence in soup.evidence for step in evidence.proof]


def test_a_concept_may_be_named_like_a_class_of_the_grammar():
    assert (
        aspects("subclass(redress, service). lex(redress, payout).", "The payout was slow.")[0].concept
        == "redress"
    )


def test_same_as_merges_two_concepts_with_all_their_words():
    found = aspects("same_as(courier, staff).", "The drivers were rude. The carrier was awful.", "shop")
    assert [(a.concept, a.category) for a in found] == [("staff", "SERVICE#GENERAL")] * 2


def test_a_word_of_a_pack_takes_a_category_or_a_topic_of_its_own():
    (desk,) = aspects("category(\"help desk\", 'DESK#GENERAL').", "The help desk was rude.")
    assert (desk.category, desk.path[0]) == ("DESK#GENERAL", "service")
    assert aspects('about("run of the mill", food).', "It was run of the mill.")[0].concept == "food"


def test_a_label_is_the_name_in_a_report_even_from_stored_results():
    write("mine.pl", 'label(soup, "Broths & stews").')
    cli("classify", write("in.txt", "The soup was cold."), "--rules", "mine.pl", "-o", "out.jsonl")
    cli("report", "out.jsonl", "-o", "report.json")
    assert '"topic": "Broths & stews"' in Path("report.json").read_text()


def test_a_list_stands_for_each_of_its_concepts():
    assert [
        a.target for a in aspects("unnamed([soup, 'Pizza']).", "The soup was awful. The pizza was great.")
    ] == [None] * 2


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("unnamed([soup, piza]).", "unknown concept `piza`. Did you mean `pizza`?"),
        ('label(sop, "Soup").', "unknown concept `sop`"),
        ("same_as(soup, stw).", "unknown concept `stw`"),
        ("remember(nothing/1).", "unknown predicate `nothing/1`"),
        ('example("Good [soup].", positive, [not_by(negaton)]).', "Did you mean `negation`?"),
        ("evidence(_, W, positive) :- in_class(W, yess).", "unknown word class `yess`"),
    ],
)
def test_a_line_that_could_do_nothing_is_an_error(line, told):
    assert told in cli("check", write("mine.pl", line), status=1).stdout


def test_lex_extends_a_class_of_the_grammar():
    text = "They say the soup is wonderful. Poppycock."
    (soup,) = Analyzer(rules=write("mine.pl", "lex(rejection, poppycock).")).analyze(text, ["soup"]).aspects
    assert (soup.polarity, "mine.pl" in [step.file for step in soup.evidence[0].proof]) == ("negative", True)


def test_a_found_example_exercises_the_clauses_that_find():
    write(
        "mine.pl",
        """candidate(Word, aspect, none) :- rule(gadget, "it is a gadget"), gadget(Word).
gadget(Word) :- rule(gizmo, "{Word} is one"), word(Word, gizmo).
example("A lovely day with the [gizmo].", undecided, [found]).""",
    )
    assert "no example exercises" not in cli("check", "mine.pl").stdout


def test_diff_names_the_line_that_made_each_change():
    write("mine.pl", "category(soup, 'SOUP#COLD').\nsentiment(cold, none).\nignore(waiter).\n")
    write("in.txt", "The soup was cold.\nThe waiter was rude.\nThe soup was superb.")
    groups = {
        part.split(" ")[0]: part for part in cli("diff", "in.txt", "--rules", "mine.pl").stdout.split("\n\n")
    }
    assert "FOOD#QUALITY -> SOUP#COLD: The [soup] was superb." in groups["mine.pl:1"]
    assert "negative -> undecided: The [soup] was cold." in groups["mine.pl:2"]
    assert "found, negative -> not found: The [waiter] was rude." in groups["mine.pl:3"]


@pytest.mark.parametrize(
    "asks",
    [
        "lemma(W, minute)",
        "word(W, [minutes, hours])",
        "is_a(W, soup)",
        "upos(W, 'NUM')",
        "\\+ lemma(_, zany), root(W)",
    ],
)
def test_diff_misses_no_review_that_a_new_clause_changes(asks):
    texts = [
        "We got the soup in 9 minutes.",
        "The waiter was kind. The soup took 2 hours.",
        "The bread was good.",
    ]
    write("mine.pl", f"verdict(_, neutral) :- {asks}, upos(W, _).")
    judges = [Analyzer("restaurant", rules) for rules in ((), "mine.pl")]
    before, after = (
        [[(v.target, v.polarity) for v in j.analyze(text).aspects] for text in texts] for j in judges
    )
    output = cli(
        "diff", write("in.txt", "\n".join(texts)), "--domain", "restaurant", "--rules", "mine.pl"
    ).stdout
    changed = [text for text, was, now in zip(texts, before, after, strict=True) if was != now]
    assert changed
    for text in changed:
        assert any(
            text.endswith(line.split(": ", 1)[-1])
            for line in re.sub(r"[][]", "", output).splitlines()
            if "->" in line
        )


def test_each_error_names_the_label_and_can_be_replayed():
    write("in.csv", "text,target,polarity\n-- The chef's soup was cold.,soup,positive\n")
    lines = cli("eval", "in.csv", "--errors", "--domain", "restaurant").stdout.splitlines()
    assert lines[0].startswith("labelled positive, judged negative: ")
    command = shlex.split(next(line for line in lines if "sentilog explain" in line))
    assert cli(*command[1:]).stdout.startswith("soup: negative, by the rules")


def test_explain_says_what_stood_in_the_way_of_a_line():
    told = cli("explain", "If the soup is zany, we will pay.", "--aspect", "soup").stdout
    assert "This line would not decide it:  sentiment(zany," in told
    assert "stands in a condition" in told


def test_gaps_sees_through_a_negation():
    write("in.csv", "review,stars\n" + "The lecture was not very clear.,1\nThe slides were not clear.,1\n")
    assert "sentiment(clear, positive)." in cli("gaps", "in.csv").stdout


OWL = """@prefix : <urn:x#> . @prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:FareMention :lex "fare" ; :aspect "TRIP#PRICES" ; rdfs:subClassOf :Mention .
:CrewMention :lex "crew" ; :aspect "TRIP#CREW" ; rdfs:subClassOf :Mention .
:FarePropertyMention :lex "fare" ; rdfs:subClassOf :FareMention, :PropertyMention .
:FareNegativeProperty rdfs:subClassOf :Negative, :FarePropertyMention .
:CrewPositiveProperty rdfs:subClassOf :Positive .
:Tall :lex "tall" ; rdfs:subClassOf :FareNegativeProperty, :CrewPositiveProperty .
:Wee :lex "wee" ; rdfs:subClassOf :PropertyMention .
[ owl:intersectionOf (:FarePropertyMention :Wee) ] rdfs:subClassOf :Positive .
"""


def test_an_ontology_may_name_its_aspects_through_their_properties():
    cli("import-owl", write("a.ttl", OWL), "-o", "a.pl", "--alone")
    write("in.txt", "The fare was tall.\nThe crew was tall.\nThe fare was wee.")
    results = records(cli("classify", "in.txt", "--rules", "a.pl", "--method", "rules").stdout)
    assert [record["polarity"] for record in results] == ["negative", "positive", "positive"]


@pytest.mark.parametrize("name", ["more.pl", "model.npz"])
def test_a_pack_reads_nothing_outside_itself(name):
    write("pack/a.pl", "sentiment(zany, positive).")
    Path("pack", name).symlink_to(write("secret.txt", "SECRET words").resolve())
    told = cli("explain", "Good.", "--domain", "pack", status=1).output
    assert ("no regular file inside" in told, "SECRET" in told) == (True, False)


def test_a_pipe_in_a_pack_is_refused():
    write("pack/a.pl", "sentiment(zany, positive).")
    os.mkfifo("pack/b.pl")
    assert "no regular file inside" in cli("check", "pack", status=1).output


def names(prefix):
    return ",".join(f"{prefix}{n}" for n in range(3000))


@pytest.mark.parametrize(
    "text",
    [
        "a(" * 200_000 + ")" * 200_000 + ".",
        "a :- " + "\\+ " * 200_000 + "true.",
        "sentiment(" + "a-" * 300_000 + "a, positive).",
        f"sentiment([{names('a')}], [{names('b')}], positive).",
    ],
    ids=["brackets", "prefixes", "infixes", "lists"],
)
def test_what_is_past_a_limit_is_refused(text):
    with pytest.raises(SentilogError, match=r"mine\.pl:1: .*limit"):
        Analyzer(rules=write("mine.pl", text), method="rules")


def test_a_long_chain_of_subclasses_loads_and_is_inherited():
    chain = "subclass(kind0, soup).\n" + "".join(f"subclass(kind{n + 1}, kind{n}).\n" for n in range(3000))
    (aspect,) = aspects(chain + "lex(kind3000, gloop).", "The gloop was cold.", method="rules")
    assert (aspect.polarity, len(aspect.path)) == ("negative", 3004)


def test_one_typo_on_many_lines_is_one_message():
    with pytest.raises(SentilogError) as refusal:
        Analyzer(rules=write("mine.pl", "".join(f"subclass(dish{n}, desert).\n" for n in range(1000))))
    assert (
        str(refusal.value)
        == "mine.pl:1: unknown concept `desert`. Did you mean `dessert`? So too on 999 more lines."
    )

"""What a rule file may and may not do."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import analyzer, cli, write
from sentilog import Analyzer, SentilogError
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.problems import RuleError
from sentilog.engine.sources import RuleFile, stack


def with_rules(text, domain="restaurant"):
    return Analyzer(domain, [write("mine.pl", text)], method="rules")


def polarity(judge, text, target):
    return judge.analyze(text, [target]).aspects[0].polarity


def test_two_lines_teach_a_dish_and_a_word_and_the_proof_cites_them():
    (aspect,) = (
        with_rules("subclass(bao, food). sentiment(bussin, positive).").analyze("The bao was bussin.").aspects
    )
    assert (aspect.target, aspect.polarity, aspect.decided_by) == ("bao", "positive", "rules")
    assert ("axiom", "mine.pl", 1) in [(s.rule, s.file, s.line) for s in aspect.evidence[0].proof]


def test_analyzers_with_different_rules_live_side_by_side():
    first, second = with_rules("sentiment(zany, positive)."), with_rules("sentiment(zany, negative).")
    judges = [first, second, analyzer(method="rules"), first]
    assert [polarity(j, "The soup was zany.", "soup") for j in judges] == [
        "positive",
        "negative",
        None,
        "positive",
    ]


@pytest.mark.parametrize(
    ("rules", "text", "target", "expected"),
    [
        ("sentiment(cold, soup, none).", "The soup was cold.", "soup", None),
        ("sentiment(decent, positive).", "The soup was decent.", "soup", "positive"),
        ("sentiment(okay, neutral).", "The soup was okay.", "soup", "neutral"),
        ("subclass(nippy, cold).", "The soup was nippy.", "soup", "negative"),
        ("subclass(momos, hot_dish).", "The momo was cold.", "momo", "negative"),
        ("subclass(momo, beer).", "The MOMOS were cold.", "MOMOS", "positive"),
        ('lex(beer, ["broth"]). remove(lex(soup, "broth")).', "The broth was cold.", "broth", "positive"),
        ('sentiment("Ho Hum", negative).', "The soup was ho-hum.", "soup", "negative"),
        ('sentiment("🥶", negative).', "The soup 🥶", "soup", "negative"),
        ('sentiment("didn’t cut it", negative).', "The soup didn't cut it.", "soup", "negative"),
        ("sentiment(verb(slap), positive).", "The soup slaps.", "soup", "positive"),
        ("negated(tasty, neutral).", "The soup was not tasty.", "soup", "neutral"),
        ("disable(hearsay).", "I heard that the soup is excellent.", "soup", "positive"),
        ("abstain(A, mine) :- aspect_is(A, soup).", "The soup was great.", "soup", None),
        ("verdict(A, neutral) :- aspect_is(A, food).", "The soup was great.", "soup", "neutral"),
        (
            "subject(_, _) :- fail.\nevidence(_, W, negative) :- firm(W).\nfirm(_) :- fail.",
            "The soup was great.",
            "soup",
            "positive",
        ),
        (b"\xef\xbb\xbfsentiment(zany, positive).\r\n", "The soup was zany.", "soup", "positive"),
    ],
)
def test_one_line_changes_a_verdict(rules, text, target, expected):
    assert polarity(with_rules(rules), text, target) == expected


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("\nsubclass(flan, desert).", "mine.pl:2: unknown concept `desert`. Did you mean `dessert`?"),
        ("sentimnet(a, positive).", "Did you mean `sentiment/2`?"),
        ("sentiment(zany, postive).", "`postive` is not a polarity"),
        ("sentiment(Zany, positive).", "Write: sentiment(zany, positive)."),
        ("sentiment(zany, positive)\nsentiment(odd, negative).", "Write: sentiment(zany, positive)."),
        ("sentiment(zany, positive)", "Write: sentiment(zany, positive)."),
        ("subclass(chef's table, food).", 'Write: subclass("chef\'s table", food).'),
        ("sentiment(“so good”, positive).", 'Write: sentiment("so good", positive).'),
        ("subclass(ice lolly, food).", 'Write: subclass("ice lolly", food).'),
        ("x".encode("utf-16"), "Save the file as UTF-8."),
        (":- initialization(halt).", "cannot hold a `:-` directive"),
        ("evidence(_, 1, positive) :- shell('touch made').", "`shell/1` is not among the pure goals"),
        ("evidence(_, 1, positive) :- G = true, G.", "a goal must be written out"),
        ("evidence(_, 1, positive) :- \\+ assertz(x).", "`assertz/1` is not among the pure goals"),
        ("evidence(_, 1, positive) :- _ is 9 ** (9 ** 9).", "is not allowed in arithmetic"),
        ("evidence(_, W, positive) :- lema(W, x).", "Did you mean `lemma/2`?"),
        ("evidence(_, W, positive) :- dep(W, nsub, _).", "Did you mean `nsubj`?"),
        ("evidence(_, W, postive) :- root(W).", "Did you mean `positive`?"),
        ("disable(heresay).", "Did you mean `hearsay`?"),
        ('remove(lex(soup, "nothing")).', "this removes nothing"),
        ("abstract(vague). sentiment(vague, positive).", "this can never match"),
        ("subclass(food, soup).", "subclass cycle"),
        ("extends(restuarant).", "Did you mean `restaurant`?"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cure(rules, message):
    with pytest.raises(SentilogError, match=r"^mine\.pl:\d+: ") as refused:
        with_rules(rules, "general")
    assert message in str(refused.value)
    assert not Path("made").exists()


@pytest.mark.parametrize(
    "rules",
    [
        "evidence(A, W, positive) :- spin(A, W).\nspin(A, W) :- lemma(_, soup), spin(A, W).",
        "\nevidence(_, 1, positive) :- lemma(_, soup), between(1, inf, _), fail.",
        "evidence(_, 1, positive) :- lemma(_, soup), grow(2).\ngrow(N) :- M is N * N, grow(M).",
    ],
)
def test_a_runaway_rule_is_named_and_costs_one_review(rules):
    failed, fine = with_rules(rules).analyze_many(["The soup was great.", "The staff were great."])
    assert failed.error.startswith("mine.pl:2: this rule")
    assert (fine.error, fine.aspects[0].polarity) == (None, "positive")


def test_a_pack_folder_builds_on_its_parent_and_borrows_its_model():
    write("bakery/a.pl", "extends(restaurant). subclass(stollen, cake).")
    (aspect,) = Analyzer("bakery").analyze("The stollen was gone in a flash.", ["stollen"]).aspects
    assert (aspect.path, aspect.category, aspect.decided_by) == (
        ("food", "dessert", "cake", "stollen"),
        "FOOD#QUALITY",
        "svm",
    )


PIECES = [
    "sentiment(",
    "subclass(",
    "evidence(A, W, positive)",
    ":-",
    "food",
    "positive",
    "X",
    ", ",
    ")",
    ").\n",
    "[",
    "]",
    '"',
    "'",
    "{|",
    "_{a:1}",
    "0'",
    "f()",
    "/*",
    "\0",
    "é",
    "remove(",
    "-",
    'rule(a, "{',
]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join)))
def test_the_loader_answers_any_text_with_rules_or_a_located_error(text):
    bare = stack()
    bare = type(bare)("bare", (), ((), (RuleFile("any.pl", "any.pl", text),)))
    try:
        assert Knowledge(bare).files[0].text == text
    except RuleError as error:
        assert all(
            p.file == "any.pl" and 1 <= p.line <= text.count("\n") + 1 and p.message for p in error.problems
        )


def test_the_shipped_rules_pass_check_clean():
    output = cli("check").stdout
    assert output.startswith("Examples run: "), output


def test_every_shipped_rule_has_an_example_that_fires_it_and_one_that_must_not():
    from sentilog.engine.contents import examples, named_rules

    for strategy in ("english", "ontology-paper"):
        knowledge = Knowledge(stack(strategy=strategy))
        rules = {name for name, _ in named_rules(knowledge)}
        for condition in ("by", "not_by"):
            assert (
                rules - {rule for example in examples(knowledge) for rule in example.values(condition)}
                == set()
            )


def test_the_restaurant_pack_has_all_twelve_categories():
    import re

    text = "".join(file.text for file in analyzer().knowledge.files if file.name.startswith("restaurant/"))
    assert len(set(re.findall(r"'([A-Z]+#[A-Z_]+)'", text))) == 12


def test_a_comment_that_is_never_closed_is_placed_where_it_opens():
    with pytest.raises(SentilogError, match=r"mine\.pl:3: syntax error: a comment is opened"):
        with_rules("/* closed */ subclass(bao, food).\n\n/* open\nsentiment(zany, positive).\n")

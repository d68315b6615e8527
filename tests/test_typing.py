"""Text as it is really typed and saved."""

import pytest

from conftest import analyzer, cli, records, write
from sentilog import Review
from sentilog.annotate.cleaning import clean


@pytest.mark.parametrize("mark", [" ", "?", "\ufffd", "Õ", "â€™", ";", '"', "???", " ' ", "\x92", "`", ""])
def test_a_damaged_apostrophe_still_negates(mark):
    for text in (f"The soup wasn{mark}t good.", f"I DIDN{mark}T LIKE THE SOUP"):
        assert analyzer().analyze(text).polarity == "negative", text


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("I ordered from shop.ca and it was slow.", 1),
        ("Prof. Wright was boring.", 1),
        ("We saw Dr. J. Smith and Mrs. Lee at St. Mary's.", 1),
        ("The soup was cold.The bread was good.", 2),
    ],
)
def test_a_stop_inside_a_name_ends_no_sentence(text, sentences):
    assert len(analyzer().parse([Review(text)])[0].parse.sentences) == sentences


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Lovely ravioli al tartufo, vitello tonnato, cacio e pepe, torta della nonna", None),
        ("Bibimbap, kimchi jjigae, tteokbokki, japchae, bulgogi: yum", None),
        ("La comida estaba muy buena pero el servicio fue lento y el local ruidoso.", "not English"),
        ("Еда была холодной, официант грубил", "not English"),
    ],
)
def test_foreign_dishes_are_english_and_foreign_sentences_are_not(text, skipped):
    assert analyzer().analyze(text).skipped == skipped


@pytest.mark.parametrize(
    "text",
    [
        "Cons:\n○ a rude driver\n○ a late van",
        "Calling start() is slow and stop() hangs.",
        "Fine. Company response: rude staff.",
    ],
)
def test_bullets_brackets_and_talk_of_a_reply_are_still_judged(text):
    assert "negative" in [aspect.polarity for aspect in analyzer().analyze(text).aspects]


def test_given_aspects_do_not_make_a_text_english():
    text = "La comida estaba muy buena pero el servicio fue lento y el local ruidoso."
    term = '<aspectTerms><aspectTerm term="comida" polarity="positive"/></aspectTerms>'
    write("a.xml", f"<sentences><sentence><text>{text}</text>{term}</sentence></sentences>")
    assert records(cli("classify", "a.xml").stdout)[0]["skipped"] == "not English"
    assert "not English" in cli("eval", "a.xml", status=1).stderr


@pytest.mark.parametrize("between", ["", " ", "\n", "\ufe0f"])
def test_a_long_run_of_emoji_is_read_as_its_first_few(between):
    cleaned = clean(f"\U0001f60d{between}" * 2000 + "The soup was cold.").text
    assert cleaned.count("\U0001f60d") == 4
    assert cleaned.endswith("The soup was cold.")

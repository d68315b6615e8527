"""The rule author's loop: explain, check, diff, gaps, import-owl, and the cache behind them."""

import json
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import cli, write
from sentilog import Analyzer
from sentilog.corpora.manifest import fetch

LABELLED = """text,target,polarity
The soup was zany.,soup,positive
The bread was zany.,bread,positive
The cake was zany.,cake,positive
The waiter was zany.,waiter,negative
The beer was cold.,beer,positive
"""


def test_explain_prints_each_proof_and_facts_that_swipl_loads():
    output = cli(
        "explain", "The soup was cold but the chef's staff were lovely.", "--domain", "restaurant", "--facts"
    ).stdout
    assert "soup: negative, by the rules" in output
    assert "cold is negative for any hot dish  (axiom, general/context.pl:" in output
    write("facts.pl", output[output.index("% The facts") :])
    query = "dep(H, nsubj, 2), lemma(H, L), write(L)"
    run = subprocess.run(
        ["swipl", "-f", "none", "-g", query, "-t", "halt", "facts.pl"], capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("cold", "")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("The soup was zany.", "No pack knows: zany"),
        ("The soup was zany.", "  sentiment(zany, "),
        ("The soup was zany.", "nsubj: soup"),
        ("I heard that the soup is excellent.", "The rules abstain (hearsay)"),
        ("The soup was loud.", "  sentiment(loud, soup, "),
    ],
)
def test_explain_says_why_not(text, said):
    assert said in cli("explain", text, "--aspect", "soup").stdout


def test_explain_names_the_axiom_that_lost():
    assert (
        "Overridden: cold is negative for any hot dish"
        in cli("explain", "The gazpacho was cold.", "--domain", "restaurant").stdout
    )


def test_check_reports_every_kind_of_finding():
    rules = [
        "sentiment(zany, positive).",
        "sentiment(zany, negative).",
        "subclass(soup, hot_dish).",
        'example("The [soup] was cold.", positive).',
        "evidence(_, W, negative) :- lemma(W, never_said).",
    ]
    report = json.loads(cli("check", write("mine.pl", "\n".join(rules)), "--format", "json", status=1).stdout)
    assert [(f["line"], f["severity"]) for f in report["findings"]] == [
        (2, "error"),
        (3, "warning"),
        (4, "error"),
        (5, "note"),
    ]
    assert any("cold is negative" in detail for detail in report["findings"][2]["details"])


def test_check_reports_a_line_that_is_always_overridden():
    write("pack/a.pl", "sentiment(zany, soup, positive).")
    output = cli("check", write("mine.pl", "sentiment(zany, negative)."), "--domain", "pack").stdout
    assert "pack/a.pl:1: warning: this axiom for `zany` is always overridden by mine.pl:1." in output


def test_diff_groups_by_line_and_counts_fixed_and_broken():
    write("mine.pl", "sentiment(zany, positive).\nsentiment(cold, beer, none).\n")
    output = cli("diff", write("gold.csv", LABELLED), "--rules", "mine.pl").stdout
    assert "mine.pl:1 (added): sentiment(zany, positive).\n  4 changed, 3 fixed, 1 broken" in output
    assert "mine.pl:2 (added): sentiment(cold, beer, none).\n  1 changed, 0 fixed, 1 broken" in output


def test_diff_against_the_last_commit_or_a_path():
    write("gold.csv", LABELLED)
    write("old.pl", write("pack/a.pl", "sentiment(zany, negative).").read_text())
    for command in ("init -q", "add pack", "-c user.name=t -c user.email=t@example.com commit -qm first"):
        subprocess.run(["git", *command.split()], check=True)
    write("pack/a.pl", "sentiment(zany, positive).")
    for options in (
        ["--domain", "pack"],
        ["--rules", "pack/a.pl", "--against", "HEAD"],
        ["--rules", "pack", "--against", "old.pl"],
    ):
        assert "4 changed, 3 fixed, 1 broken." in cli("diff", "gold.csv", *options).stdout


def test_gaps_prints_a_rule_file_that_settles_what_it_promises():
    output = cli("gaps", write("gold.csv", LABELLED)).stdout
    assert output.split("\n")[3].split()[:5] == ["sentiment(zany,", "positive).", "%", "settles", "4:"]
    assert "4 changed" in cli("diff", "gold.csv", "--rules", write("found.pl", output)).stdout


def test_gaps_takes_polarities_from_the_stars():
    output = cli(
        "gaps", write("stars.csv", "review,stars\nThe soup was abhorrent.,1\nThe bread was abhorrent.,2\n")
    ).stdout
    assert "from the stars" in output
    assert "sentiment(abhorrent, negative)." in output


TURTLE = """@prefix : <http://example.com/t#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
<http://example.com/t> owl:imports <http://example.invalid/other> .
:TentMention :lex "tent" ; :aspect "TENT#GENERAL" ; a owl:Class .
:FlySheet rdfs:subClassOf :TentMention ; :lex "fly sheet", "rainfly" .
:Bombproof rdfs:subClassOf :Positive ; :lex "bombproof" .
:Breezy rdfs:subClassOf :PropertyMention ; :lex "breezy" .
[ owl:intersectionOf ( :FlySheet :Breezy ) ; rdfs:subClassOf :Negative ] .
"""


def test_an_imported_ontology_decides_aspects_and_lists_what_was_skipped():
    assert "skipped: 1 imports statement" in cli("import-owl", write("t.ttl", TURTLE), "-o", "tent.pl").stderr
    aspects = (
        Analyzer(rules="tent.pl", method="rules")
        .analyze("The tent is bombproof but the rainfly is breezy.")
        .aspects
    )
    assert [(a.path, a.category, a.polarity) for a in aspects] == [
        (("tent",), "TENT#GENERAL", "positive"),
        (("tent", "fly_sheet"), "TENT#GENERAL", "negative"),
    ]
    assert "may hold your edits" in cli("import-owl", "t.ttl", "-o", "tent.pl", status=1).stderr


def test_the_first_papers_ontology_imports():
    cli("import-owl", fetch("ontologies/heracles-restaurant.owl"), "-o", "theirs.pl", "--alone")
    judge = Analyzer(rules="theirs.pl", strategy="ontology-paper", method="rules")
    (aspect,) = judge.analyze("The price was high.").aspects
    assert (aspect.polarity, {step.file for step in aspect.evidence[0].proof}) == (
        "negative",
        {"theirs.pl", "papers/ontology.pl"},
    )


def test_the_cache_is_private_mends_itself_and_spares_torch():
    arguments = ["eval", str(write("gold.csv", LABELLED)), "--method", "rules"]
    first = cli(*arguments).stdout
    cache = Path(os.environ["SENTILOG_CACHE"], "parses.sqlite")
    cache.write_bytes(b"damaged" * 1000)
    assert cli(*arguments).stdout == first
    assert stat.S_IMODE(cache.stat().st_mode) == 0o600
    script = f"import sys; from sentilog.cli import main; main({arguments}, standalone_mode=False); sys.exit('torch' in sys.modules)"
    warm = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (warm.returncode, warm.stdout) == (0, first)


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1252"])
def test_explain_decodes_standard_input_as_classify_does(encoding):
    assert "café: positive" in cli("explain", "-", stdin="The café is lovely.".encode(encoding)).stdout

"""A rule author's commands: explain, check, diff, gaps and import-owl."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sentilog.cli.options import (
    FILE,
    Setup,
    show,
    tell,
    with_analyzer,
    with_input,
    with_rules,
    with_rules_and_topics,
    with_topics,
)

if TYPE_CHECKING:
    from sentilog.formats.columns import Choices


@click.command()
@click.argument("text")
@click.option(
    "--aspect",
    "aspects",
    multiple=True,
    metavar="WORDS",
    help="Judge these words of the text. Repeatable.",
)
@click.option("--category", help="The category of the given aspects, or of an implicit one.")
@click.option("--question", metavar="TEXT", help="The survey's question that the text answers.")
@click.option("--facts", is_flag=True, help="Also print the facts, ready for swipl.")
@click.option("--tree", is_flag=True, help="Print the dependency tree even if the rules decide everything.")
@with_topics
def explain(
    text: str,
    aspects: tuple[str, ...],
    category: str | None,
    question: str | None,
    facts: bool,
    tree: bool,
    setup: Setup,
) -> None:
    """Show each verdict's proof, or why the rules gave none."""
    from sentilog.annotate.given import review_of
    from sentilog.authoring.explain import explanation
    from sentilog.formats.opening import decoded, seekable
    from sentilog.records import Aspect

    given = [Aspect(words, category=category) for words in aspects or [None] * bool(category)]
    if text == "-":
        with ExitStack() as closing:
            piped = decoded(seekable(text, closing), "standard input", closing)
            piped.seek(0)
            text = piped.read()
    review = review_of(text, given or None, question)
    for line in explanation(setup.analyzer(cache=True), review, facts=facts, tree=tree):
        show(line)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path), metavar="[PATH]...")
@with_rules
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def check(paths: tuple[Path, ...], setup: Setup, style: str) -> None:
    """Find mistakes in rule files and run their examples. With no path, check the shipped rules."""
    from sentilog.authoring.check import Checker

    checker = Checker(setup.parser)
    checker.check(setup.domain, [*setup.rules, *paths], setup.strategy)
    if style == "json":
        show(json.dumps(checker.as_json(), indent=2))
    else:
        show("\n".join(checker.as_text()))
    sys.exit(1 if checker.errors else 0)


@click.command()
@click.argument("path", metavar="INPUT")
@click.option(
    "--against",
    metavar="PATH|GIT-REV",
    help="The other version. By default: without --rules or --topics, or else the last commit.",
)
@click.option("--limit", type=click.IntRange(min=0), default=5, help="Quotes for each line; 0 shows all.")
@with_rules_and_topics
@with_input
def diff(path: str, against: str | None, limit: int, setup: Setup, choices: "Choices") -> None:
    """List the verdicts and topics that an edit changed. They are grouped by the line responsible."""
    from sentilog.authoring import changes, versions
    from sentilog.formats.reading import open_input

    name, other = versions.other_version(
        setup.domain or "general", setup.rules, setup.strategy, setup.topics, against
    )
    with open_input(path, choices, labels=True) as source:
        rows = source.all_rows(tell)
    method = "hybrid" if setup.topics or any(row.review.aspects is None for row in rows) else "rules"
    show(
        "\n".join(changes.report(setup.analyzer(method=method, cache=True), other, name, rows, limit or None))
    )


@click.command()
@click.argument("path", metavar="INPUT")
@click.option("--limit", type=click.IntRange(min=1), default=30, help="How many lines to suggest.")
@with_analyzer
@with_input
def gaps(path: str, limit: int, setup: Setup, choices: "Choices") -> None:
    """Suggest missing words and aspects. They are ranked by the undecided cases that each would settle."""
    from sentilog.authoring.gaps import report
    from sentilog.formats.reading import open_input

    with open_input(path, choices, labels=True) as source:
        rows = source.all_rows(tell)
    show("\n".join(report(setup.analyzer(cache=True), rows, source.stars_column, limit)))


@click.command("import-owl")
@click.argument("file", type=FILE)
@click.option("-o", "--output", type=FILE, required=True, help="The .pl file to write.")
@click.option(
    "--alone",
    is_flag=True,
    help="Remove the general pack's knowledge, to use this ontology by itself.",
)
def import_owl(file: Path, output: Path, alone: bool) -> None:
    """Turn an ontology from Protégé into a rule file."""
    from sentilog.authoring import owl
    from sentilog.formats import writing

    writing.check_new(output, "Choose another name.")
    imported = owl.import_owl(file, alone=alone)
    with writing.replacing(output) as stream:
        stream.write(imported.text.encode())
    for skipped in imported.skipped:
        tell(f"skipped: {skipped}")
    tell(f"Wrote {output}: {imported.summary}.")


COMMANDS = [explain, check, diff, gaps, import_owl]

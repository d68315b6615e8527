"""An analyst's commands: classify, topics and report."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sentilog.cli.options import FILE, Setup, show, tell, with_analyzer, with_input, with_topics

if TYPE_CHECKING:
    from sentilog.formats.columns import Choices

_JOBS = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    help="Worker processes. By default, one for each core on a large file.",
)
DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.argument("path", metavar="INPUT")
@click.option("-o", "--output", type=FILE, help="A .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .xml file.")
@with_topics
@with_input
@_JOBS
@click.option("--scheduler", metavar="ADDRESS", help="Send the reviews to this Dask cluster.")
def classify(
    path: str,
    output: Path | None,
    setup: Setup,
    choices: "Choices",
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Judge each aspect of each review. INPUT is a file, or - for standard input."""
    from sentilog.batch.run import Run
    from sentilog.formats.reading import open_input
    from sentilog.formats.targets import check_target

    output = None if str(output) == "-" else output
    if output:
        check_target(output, [path, *setup.files], "results")
    with _carrying_on(resumes=bool(output)), open_input(path, choices) as source:
        for note in source.notes:
            tell(note)
        run = Run(setup.analyzer(), source, jobs, scheduler)
        try:
            if output:
                summary = run.to_file(output, tell)
            else:
                summary = run.to_stream(_show if sys.stdout.isatty() else _pipe)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return
    tell(str(summary))
    sys.exit(1 if summary.errors else 0)


def _pipe(lines: list[bytes]) -> None:
    sys.stdout.buffer.writelines(lines)
    sys.stdout.buffer.flush()


def _show(lines: list[bytes]) -> None:
    from sentilog.formats import results, tables
    from sentilog.system.terminal import shortened, table

    found = list(tables.rows(map(results.from_line, lines)))
    kind = "topic" if any(row["topic"] for row in found) else "category"
    widths = {"id": 12, "target": 22, kind: 28, "polarity": 9, "decided_by": 5}
    rows = (
        [
            *(shortened(row[name] or "-", width) for name, width in widths.items()),
            shortened(row["opinion"] or row["quote"] or row["error"] or row["skipped"] or "", 40),
        ]
        for row in found
    )
    show(table("", ["review", "target", kind, "polarity", "by", "opinion"], rows, figures=False))


@click.command()
@click.argument("path", metavar="INPUT")
@click.option("-o", "--output", type=FILE, required=True, help="The .csv or .xlsx table to write.")
@click.option(
    "--number", type=click.IntRange(1, 500), help="How many topics. By default, as many as there are."
)
@with_analyzer
@with_input
@_JOBS
def topics(
    path: str, output: Path, number: int | None, setup: Setup, choices: "Choices", jobs: int | None
) -> None:
    """Discover what people talk about. INPUT is reviews, or results from `classify`."""
    from sentilog.formats import writing
    from sentilog.formats.reading import open_input
    from sentilog.formats.targets import check_target
    from sentilog.formats.topics import check_kind
    from sentilog.topics import command

    check_kind(output)
    writing.check_new(output, "Choose another name, or delete it first.")
    check_target(output, [], "other data")
    with open_input(path, choices, stored=True) as source:
        for note in source.notes:
            tell(note)
        if source.stored:
            sample = command.sample_of_results(source.results())
        else:
            sample = command.sample_of_reviews(source, setup.analyzer(), jobs)
    found = command.discovered(sample, number)
    command.write(output, found)
    show(command.summary(found, sample))
    tell(f"Wrote {output}. Edit it as you like, and use it with --topics.")


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="INPUT...")
@click.option("-o", "--output", type=FILE, required=True, help="The .html, .xlsx or .json file to write.")
@click.option("--by", metavar="COLUMN", help="Split the reviews by this column of the input.")
@click.option("--since", type=DAY, metavar="YYYY-MM-DD", help="The first day to cover.")
@click.option("--until", type=DAY, metavar="YYYY-MM-DD", help="The last day to cover.")
@click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy"]),
    help="How to read 01/02/2024, where the column does not tell.",
)
@click.option("--title", default="What customers praise and blame", help="The heading.")
@with_topics
@with_input
@_JOBS
def report(
    paths: tuple[str, ...],
    output: Path,
    title: str,
    setup: Setup,
    choices: "Choices",
    jobs: int | None,
    **scope: Any,
) -> None:
    """Say what to fix first, and what changed. Each INPUT is reviews, or results from `classify`."""
    from sentilog.formats.targets import check_target
    from sentilog.report.command import Report
    from sentilog.report.selection import Scope

    check_target(output, [*paths, *setup.files], "a report")
    days = {name: scope[name] and scope[name].date() for name in ("since", "until")}
    scope |= {"date_column": choices.date_column, "stars_column": choices.stars_column}
    with _carrying_on(resumes=True):
        Report(setup.analyzer, setup != Setup(), choices, Scope(**scope | days), jobs, tell).write(
            paths, output, title
        )
    tell(f"Wrote {output}.")


@contextmanager
def _carrying_on(*, resumes: bool) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        tell("Stopped." + " The same command will carry on from here." * resumes)
        sys.exit(130)


COMMANDS = [classify, topics, report]

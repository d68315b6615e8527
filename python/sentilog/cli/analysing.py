"""An analyst's commands: classify and report."""

import os
import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sentilog.cli.options import FILE, Setup, tell, with_analyzer, with_input

if TYPE_CHECKING:
    from sentilog.formats.reading import Choices

DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.argument("path", metavar="INPUT")
@click.option("-o", "--output", type=FILE, help="A .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .xml file.")
@with_analyzer
@with_input
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    help="Worker processes. By default, one for each core on a large file.",
)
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
    from sentilog.formats import writing
    from sentilog.formats.reading import open_input

    output = None if str(output) == "-" else output
    if output:
        writing.check_target(output, [path])
    with open_input(path, choices) as source:
        if source.columns:
            tell(f"{source.name}: {source.columns}")
        run = Run(setup.analyzer(), source, jobs, scheduler)
        try:
            if output:
                summary = run.to_file(output, tell)
            else:
                summary = run.to_stream(_show if sys.stdout.isatty() else _pipe)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return
        except KeyboardInterrupt:
            tell("Stopped." + " The same command will carry on from here." * bool(output))
            sys.exit(130)
    tell(str(summary))
    sys.exit(1 if summary.errors else 0)


def _pipe(lines: list[bytes]) -> None:
    sys.stdout.buffer.writelines(lines)
    sys.stdout.buffer.flush()


def _show(lines: list[bytes]) -> None:
    from sentilog.formats import results, tables
    from sentilog.system.terminal import shortened, table

    widths = {"id": 12, "target": 22, "category": 24, "polarity": 9, "decided_by": 5}
    rows = (
        [
            *(shortened(row[name] or "-", width) for name, width in widths.items()),
            shortened(row["opinion"] or row["error"] or row["skipped"] or "", 40),
        ]
        for row in tables.rows(map(results.from_line, lines))
    )
    click.echo(table("", ["review", "target", "category", "polarity", "by", "opinion"], rows, figures=False))


@click.command()
@click.argument("results")
@click.option("-o", "--output", type=FILE, required=True, help="The HTML file to write.")
@click.option("--by", metavar="COLUMN", help="Split the reviews by this column of the input.")
@click.option("--since", type=DAY, metavar="YYYY-MM-DD", help="The first day to cover.")
@click.option("--until", type=DAY, metavar="YYYY-MM-DD", help="The last day to cover.")
@click.option("--date-column", metavar="NAME", help='The column of dates, or "" for no trend.')
@click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy"]),
    help="How to read 01/02/2024, where the column does not tell.",
)
@click.option("--title", default="What customers praise and blame", help="The heading.")
def report(
    results: str,
    output: Path,
    by: str | None,
    since: datetime | None,
    until: datetime | None,
    date_column: str | None,
    date_order: str | None,
    title: str,
) -> None:
    """Turn the JSON Lines from `classify` into one HTML page."""
    from sentilog.formats import writing
    from sentilog.report import page
    from sentilog.report.selection import Scope

    writing.check_target(output, [results])
    scope = Scope(by, since and since.date(), until and until.date(), date_column, date_order)
    html = page.render(results, scope, title)
    with writing.replacing(output) as stream:
        stream.write(html.encode(errors="replace"))
    tell(f"Wrote {output}.")


COMMANDS = [classify, report]

"""The commands that work on labelled data: eval, train and paper."""

from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sentilog.cli.options import FILE, Setup, tell, with_analyzer, with_input, with_rules

if TYPE_CHECKING:
    from sentilog.formats.reading import Choices


def _print(parts: Iterable[str]) -> None:
    for part in parts:
        click.echo(part)


@click.command("eval")
@click.argument("sources", nargs=-1, metavar="[CORPUS | FILE]...")
@with_analyzer
@with_input
@click.option("--dev", is_flag=True, help="Score on the corpora's development data, not their test sets.")
@click.option(
    "--errors",
    is_flag=True,
    help="List what was wrong, missed or spurious, on a file or on development data.",
)
def evaluate(sources: tuple[str, ...], setup: Setup, choices: "Choices", dev: bool, errors: bool) -> None:
    """Score on labelled files or public corpora. With neither, print all the accuracy tables."""
    from sentilog.corpora.files import CORPORA, load_test
    from sentilog.evaluation import development, extraction, scoring
    from sentilog.formats.reading import open_input

    analyzers = cache(partial(setup.analyzer, cache=True))
    known = [name for name, corpus in CORPORA.items() if dev or corpus.test]
    for name in sources:
        if name not in known and (dev or name in CORPORA or not (name == "-" or Path(name).exists())):
            raise click.UsageError(
                f"{name} is no file, and no corpus that can be scored here: {', '.join(known)}."
            )
    if errors and not dev and (not sources or set(sources) & set(known)):
        raise click.UsageError("a test set is for scoring only. Use --errors with --dev, or with a file.")
    if dev:
        _print(development.report(sources, analyzers, errors=errors))
    elif not sources:
        from sentilog.evaluation import headline
        from sentilog.papers.ontology import PaperEdition

        if setup.method != "hybrid" or setup.model:
            raise click.UsageError("--method and --model need a file, a corpus or --dev.")
        _print(headline.report(analyzers, PaperEdition))
    for name in () if dev else sources:
        if name in known:
            analyzer, items = analyzers(CORPORA[name].domain), list(load_test(name))
        else:
            with open_input(name, choices, labels=True) as source:
                analyzer, items = analyzers(), source.labelled()
        scored, compared = scoring.score(analyzer, items), extraction.compare(analyzer, items)
        _print([*scoring.mistakes(scored), *extraction.mistakes(compared), ""] if errors else ())
        _print([scoring.report(name, scored), extraction.report(name, compared)])


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("-o", "--output", type=FILE, required=True, help="The model to write, such as model.npz.")
@with_rules
@with_input
def train(files: tuple[str, ...], output: Path, setup: Setup, choices: "Choices") -> None:
    """Learn to find and judge from labelled reviews. Use the result with --model."""
    from sentilog.evaluation import training
    from sentilog.formats import writing
    from sentilog.formats.reading import open_input

    writing.check_target(output, files)
    items = []
    for file in files:
        with open_input(file, choices, labels=True) as source:
            items += source.labelled()
    model = training.train(setup.analyzer(method="rules"), items)
    with writing.replacing(output) as stream:
        model.save(stream)
    tell("\n".join([f"Wrote {output}.", *training.summary(model, items)]))


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["first", "software", "movie", "restaurant"]))
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/paper",
    help="The folder for plots and generated packs.",
)
def paper(parts: tuple[str, ...], output: Path) -> None:
    """Run the two papers' long experiments. The second paper's are named by their corpora."""
    from sentilog.corpora.documents import READERS, documents
    from sentilog.papers import first_paper, second_paper

    output.mkdir(parents=True, exist_ok=True)
    analyzers = cache(partial(Setup().analyzer, cache=True))
    if "first" in parts or not parts:
        _print(first_paper.report(analyzers, output))
    for domain in (name for name in READERS if name in parts or not parts):
        analyzer = analyzers("restaurant" if domain == "restaurant" else "general")
        experiment = second_paper.Experiment(domain, documents(domain), analyzer)
        _print(second_paper.report(experiment))


COMMANDS = [evaluate, train, paper]

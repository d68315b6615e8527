"""The commands that work on labelled data: eval, train and paper."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sentilog.cli.options import FILE, Setup, show, tell, with_input, with_rules_and_topics, with_topics

if TYPE_CHECKING:
    from sentilog.analyzer import Analyzer
    from sentilog.formats.columns import Choices
    from sentilog.records import Filed, Labelled


def _print(parts: Iterable[str]) -> None:
    for part in parts:
        show(part)


@click.command("eval")
@click.argument("sources", nargs=-1, metavar="[CORPUS | FILE]...")
@with_topics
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
    from sentilog.evaluation import development
    from sentilog.formats.reading import read_labels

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
        _print(development.report(sources, analyzers, setup.options if errors else None))
    elif not sources:
        from sentilog.evaluation import headline
        from sentilog.papers.ontology import PaperEdition

        if setup.method != "hybrid" or setup.model or setup.topics:
            raise click.UsageError("--method, --model and --topics need a file, a corpus or --dev.")
        _print(headline.report(analyzers, PaperEdition))
    for name in () if dev else sources:
        if name in known:
            _print(_scores(name, analyzers(CORPORA[name].domain), list(load_test(name)), [], None))
        else:
            _print(
                _scores(
                    name, analyzers(), *read_labels(name, choices, tell), setup.options() if errors else None
                )
            )


def _scores(
    name: str, analyzer: "Analyzer", items: list["Labelled"], filed: list["Filed"], replay: list[str] | None
) -> Iterator[str]:
    """With `replay`, the options for `explain`, the errors are listed too."""
    from sentilog.evaluation import extraction, scoring, topics

    if items:
        scored, compared = scoring.score(analyzer, items), extraction.compare(analyzer, items)
        if replay is not None:
            yield from (*scoring.mistakes(scored, replay), *extraction.mistakes(compared, replay), "")
        yield from (scoring.report(name, scored), extraction.report(name, compared))
    if filed and (analyzer.topics or analyzer.filer):
        yield from topics.report(name, analyzer, filed, errors=replay is not None)
    elif not items:
        raise click.UsageError(
            f"{name} is labelled with topics. Give --topics, or a --model that has learnt them."
        )


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("-o", "--output", type=FILE, required=True, help="The model to write, such as model.npz.")
@with_rules_and_topics
@with_input
def train(files: tuple[str, ...], output: Path, setup: Setup, choices: "Choices") -> None:
    """Learn to find and judge from labelled reviews. Use the result with --model."""
    from sentilog.evaluation import training
    from sentilog.formats import writing
    from sentilog.formats.reading import read_labels
    from sentilog.formats.targets import check_target

    check_target(output, [*files, *setup.files], "a model")
    labels = [read_labels(file, choices, tell) for file in files]
    items, filed = [one for some, _ in labels for one in some], [one for _, some in labels for one in some]
    model = training.train(setup.analyzer(), items, filed)
    with writing.replacing(output) as stream:
        model.save(stream)
    tell("\n".join([f"Wrote {output}.", *training.summary(model, items, filed)]))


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

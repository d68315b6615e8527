"""The options that several commands share."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sentilog.system.terminal import harmless

if TYPE_CHECKING:
    from sentilog.analyzer import Analyzer
    from sentilog.formats.columns import Choices

Command = Callable[..., None]
FILE = click.Path(dir_okay=False, path_type=Path)


@dataclass(frozen=True)
class Setup:
    domain: str | None = None
    rules: tuple[Path, ...] = ()
    strategy: str = "english"
    parser: str = "bundled"
    method: str = "hybrid"
    model: Path | None = None
    topics: Path | None = None

    def analyzer(self, default_domain: str = "general", **changes: Any) -> "Analyzer":
        from sentilog.analyzer import Analyzer

        arguments: dict[str, Any] = vars(self) | {"domain": self.domain or default_domain} | changes
        return Analyzer(**arguments)

    def options(self, default_domain: str | None = None) -> list[str]:
        """As they would be typed."""
        given = vars(self) | {"domain": self.domain or default_domain}
        changed = {name: value for name, value in given.items() if value != vars(Setup())[name]}
        values = ((name, one) for name, v in changed.items() for one in (v if isinstance(v, tuple) else [v]))
        return [part for name, value in values for part in (f"--{name}", str(value))]

    @property
    def files(self) -> list[Path]:
        """Those that it reads, which no command may overwrite."""
        folders = [*self.rules, *([Path(self.domain)] if self.domain else [])]
        within = (file for folder in folders if folder.is_dir() for file in folder.rglob("*.pl"))
        return [*self.rules, *within, *filter(None, (self.model, self.topics))]


def _grouped(
    name: str, build: Callable[..., object], keys: list[str], options: list[Any]
) -> Callable[[Command], Command]:
    """Adds the options, and hands their values to the command as one argument."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathering(**given: Any) -> None:
            built = build(**{key: given.pop(key) for key in keys if key in given})
            command(**given, **{name: built})

        for option in reversed(options):
            gathering = option(gathering)
        return gathering

    return decorate


def _choices(**given: Any) -> "Choices":
    from sentilog.formats.columns import Choices

    return Choices(**given)


_RULES = [
    click.option(
        "--domain",
        metavar="NAME|FOLDER",
        help="general (the default), restaurant, laptop, hotel, shop, app, or a pack of your own.",
    ),
    click.option(
        "--rules",
        multiple=True,
        type=Path,
        metavar="PATH",
        help="A .pl file or a folder, loaded on top of the domain. Repeatable.",
    ),
    click.option(
        "--strategy",
        default="english",
        metavar="NAME",
        help="english (the default), ontology-paper or common-sense-paper.",
    ),
    click.option("--parser", default="bundled", metavar="bundled|official|FOLDER", help="The stanza model."),
]
_TOPICS = [
    click.option("--topics", type=FILE, metavar="TABLE", help="A .csv or .xlsx list of topics to count.")
]
_SETTLING = [
    click.option(
        "--method",
        type=click.Choice(["hybrid", "rules", "svm"]),
        default="hybrid",
        help="Who decides. By default the rules, and the SVM where they abstain. `rules` uses no model.",
    ),
    click.option("--model", type=FILE, help="A model from `sentilog train`, in place of the domain's."),
]
_INPUT = [
    click.option("--text-column", multiple=True, metavar="NAME", help="A column to judge. Repeatable."),
    click.option("--title-column", metavar="NAME", help='The column of titles, or "" for none.'),
    click.option("--stars-column", metavar="NAME", help='The column of ratings, or "" for none.'),
    click.option("--date-column", metavar="NAME", help='The column of dates, or "" for none.'),
    click.option(
        "--sheet", multiple=True, metavar="NAME", help="A sheet to read, or a list in JSON. Repeatable."
    ),
    click.option(
        "--input-format",
        type=click.Choice(["csv", "tsv", "xlsx", "xls", "ods", "json", "jsonl", "parquet", "txt", "xml"]),
        help="Where the file's name does not tell.",
    ),
]
_SETUP = [field.name for field in fields(Setup)]

with_rules = _grouped("setup", Setup, _SETUP, _RULES)
with_analyzer = _grouped("setup", Setup, _SETUP, _RULES + _SETTLING)
with_topics = _grouped("setup", Setup, _SETUP, _RULES + _SETTLING + _TOPICS)
with_rules_and_topics = _grouped("setup", Setup, _SETUP, _RULES + _TOPICS)
_CHOICES = ["text_column", "title_column", "stars_column", "date_column", "sheet", "input_format"]
with_input = _grouped("choices", _choices, _CHOICES, _INPUT)


def show(text: str) -> None:
    click.echo(harmless(text))


def tell(message: str) -> None:
    click.echo(harmless(message), err=True)

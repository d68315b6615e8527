"""The commands that draft a pack: learn, and the second paper's common-sense."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from sentilog.cli.options import FILE, tell, with_input

if TYPE_CHECKING:
    from sentilog.formats.columns import Choices
    from sentilog.formats.given import Row

_REVIEWS = click.option("--reviews", metavar="FILE", help="Reviews of the domain, best with stars.")
_FOLDER = click.option("-o", "--output", type=Path, required=True, metavar="FOLDER", help="A new folder.")
_CONCEPTNET = click.option(
    "--conceptnet", type=FILE, help="A ConceptNet 5 assertions dump, in place of ConceptNet 4."
)


@click.command()
@click.argument("domain")
@_REVIEWS
@_FOLDER
@_CONCEPTNET
@with_input
def learn(
    domain: str, reviews: str | None, output: Path, conceptnet: Path | None, choices: "Choices"
) -> None:
    """Write a pack for a new domain. It comes from common sense and unlabelled reviews."""
    from sentilog.authoring.learn.pack import learn_pack
    from sentilog.formats import writing

    writing.check_new(output)
    writing.write_folder(output, learn_pack(domain, *_rows(reviews, choices), conceptnet, tell))
    tell(f"Wrote {output}. Read it, then use it with --domain {output}.")


@click.command("common-sense")
@click.argument("domain")
@_REVIEWS
@_FOLDER
@_CONCEPTNET
@with_input
def common_sense(
    domain: str, reviews: str | None, output: Path, conceptnet: Path | None, choices: "Choices"
) -> None:
    """Build the second paper's ontology and lexicons. Use them with --strategy common-sense-paper."""
    from sentilog.formats import writing
    from sentilog.papers.common_sense import build

    writing.check_new(output)
    writing.write_folder(output, build(domain, *_rows(reviews, choices), conceptnet))
    tell(f"Wrote {output}. Use it with --domain {output} --strategy common-sense-paper.")


def _rows(path: str | None, choices: "Choices") -> tuple[list["Row"], str | None]:
    """The reviews, and the name of their column of stars."""
    from sentilog.authoring.judged import judgeable
    from sentilog.formats.reading import open_input
    from sentilog.system.errors import SentilogError

    if path is None:
        return [], None
    with open_input(path, choices) as source:
        rows = judgeable([row.raw() for row in source.all_rows(tell)])
    if not rows:
        raise SentilogError(f"{source.name}: there is no English review in it.")
    return rows, source.stars_column


COMMANDS = [learn, common_sense]

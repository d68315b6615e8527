"""The command line. Each command imports what it needs when it runs, so that --help is instant."""

import io
import sys
from typing import Any

import click

from sentilog.cli import analysing, authoring, evaluating, packs
from sentilog.system.errors import SentilogError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except SentilogError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_Commands,
    commands=[*analysing.COMMANDS, *authoring.COMMANDS, *packs.COMMANDS, *evaluating.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="sentilog")
def main() -> None:
    """Tells, for each thing that a review talks about, whether the writer liked it."""

"""The command line. Each command imports what it needs when it runs, so that --help is instant."""

import io
import os
import sys
from typing import Any

import click

from sentilog.cli import analysing, authoring, evaluating, packs
from sentilog.cli.options import tell
from sentilog.system.errors import SentilogError, machine_fault

RESEARCH = {"matplotlib", "openpyxl", "vaderSentiment"}  # what only `eval` and `paper` need


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except SentilogError as error:
            tell(str(error))
        except ModuleNotFoundError as error:
            if str(error.name).partition(".")[0] not in RESEARCH:
                raise
            tell(f"This needs {error.name}. Install sentilog with its `research` extra.")
        except BrokenPipeError:
            raise
        except Exception as error:
            if not (cause := machine_fault(error)):
                raise
            tell(f"Stopped: {cause}. Once that is mended, run the same command again.")
            _forget_unwritten_output()
        sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def _forget_unwritten_output() -> None:
    """Python would try it again on the way out, and print a second error."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(
    cls=_Commands,
    commands=[*analysing.COMMANDS, *authoring.COMMANDS, *packs.COMMANDS, *evaluating.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="sentilog")
def main() -> None:
    """Tells, for each thing that a review talks about, whether the writer liked it."""

"""What is wrong with rule files."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass

from sentilog.system.errors import SentilogError

SHOWN = 20


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class RuleError(SentilogError):
    """The rule files were refused, and nothing of them was loaded."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        more = len(self.problems) - SHOWN
        return "\n".join([*map(str, self.problems[:SHOWN]), *[f"... and {more} more."] * (more > 0)])


def guess(word: str, known: Sequence[str]) -> str:
    close = difflib.get_close_matches(word, [name for name in known if name != word], n=1, cutoff=0.7)
    return f" Did you mean `{close[0]}`?" if close else ""

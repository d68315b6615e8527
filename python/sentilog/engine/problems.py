"""What is wrong with rule files."""

import difflib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from sentilog.system.errors import SentilogError
from sentilog.system.terminal import counted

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
        """Each message once for each file, at the first line that has it."""
        counts = Counter((one.file, one.message.partition(" Did you mean")[0]) for one in self.problems)
        lines = []
        for one in self.problems:
            if count := counts.pop((one.file, one.message.partition(" Did you mean")[0]), 0):
                lines.append(str(one)[:400] + f" So too on {counted(count - 1, 'more line')}." * (count > 1))
        more = len(lines) - SHOWN
        return "\n".join([*lines[:SHOWN], *[f"... and {more} more."] * (more > 0)])


def guess(word: str, known: Sequence[str]) -> str:
    return _guess(word, tuple(known))


@lru_cache(maxsize=8)
def _guess(word: str, known: tuple[str, ...]) -> str:
    close = difflib.get_close_matches(word, [name for name in known if name != word], n=1, cutoff=0.7)
    return f" Did you mean `{close[0]}`?" if close else ""

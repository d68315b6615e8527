"""A stack of rule files, loaded into Prolog."""

import itertools
import weakref
from functools import cached_property
from typing import Any

from sentilog.engine.bridge import quote, request
from sentilog.engine.mending import mended
from sentilog.engine.problems import Problem, RuleError, guess
from sentilog.engine.sources import Stack
from sentilog.engine.spelling import term

_numbers = itertools.count(1)
_unused: list[int] = []
EXPLAINED = 50  # problems that get a guess or a mended line, which takes time


class Knowledge:
    """One knowledge base. Any number of them can live side by side."""

    def __init__(self, stack: Stack) -> None:
        # The collector may run in the middle of a query, so it only leaves word of what to free.
        while _unused:
            request(f"forget({_unused.pop()})")
        self.stack, self.number = stack, next(_numbers)
        weakref.finalize(self, _unused.append, self.number)
        placed = [(layer, file) for layer, files in enumerate(stack.layers) for file in files]
        self.files = [file for _, file in placed]
        terms = (f"file({layer},{n},{quote(file.text)})" for n, (layer, file) in enumerate(placed))
        if replies := request(f"build({self.number}, [{','.join(terms)}], {[*stack.own_layers]})"):
            problems = [self._explained(reply) for reply in replies[:EXPLAINED]]
            raise RuleError(problems + [self.problem(reply) for reply in replies[EXPLAINED:]])

    @cached_property
    def labels(self) -> dict[str, str]:
        """The names that `label` facts give concepts in reports."""
        return dict(request(f"labels({self.number})"))

    def __reduce__(self) -> tuple[type["Knowledge"], tuple[Stack]]:
        return Knowledge, (self.stack,)

    def problem(self, reply: list[Any]) -> Problem:
        file, line, message, *_ = reply
        return Problem(self.files[file].shown, line, message)

    def _explained(self, reply: list[Any]) -> Problem:
        number, line, message, word, known = reply
        file = self.files[number]
        if not word and (mend := mended(file.text, line)):
            return Problem(file.shown, mend[0], f"{message} Write: {mend[1]}")
        return Problem(file.shown, line, message + (guess(word, known) or _declaring(message, word)))


def _declaring(message: str, word: str) -> str:
    return (
        f" Declare it with: subclass({term(word)}, aspect)." if message.startswith("unknown concept") else ""
    )

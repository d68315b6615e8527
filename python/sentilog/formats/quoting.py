"""An aspect in its sentence, on one line."""

import shlex
from collections.abc import Sequence

from sentilog.records import Aspect, Verdict
from sentilog.system.terminal import shortened


def quoted(text: str, verdict: Aspect | Verdict, width: int = 160) -> str:
    """The aspect's sentence, with the target in brackets as in an `example`."""
    start, end = verdict.sentence or (0, len(text))
    if verdict.start is None or verdict.end is None:
        return shortened(text[start:end], width)
    start = max(start, verdict.start - width * 2 // 3)
    return shortened(f"{text[start : verdict.start]}[{verdict.target}]{text[verdict.end : end]}", width)


def replay(text: str, aspect: Aspect | Verdict | None, options: Sequence[str]) -> str:
    """The command that explains it, with the whole review, since the sentences around it count too."""
    named = {"--aspect": aspect.target, "--category": aspect.category} if aspect else {}
    arguments = [*options, *(part for pair in named.items() if pair[1] for part in map(str, pair))]
    return "    " + shlex.join(["sentilog", "explain", *arguments, "--", text])

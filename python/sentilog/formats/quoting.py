"""An aspect in its sentence, on one line."""

from sentilog.records import Aspect, Verdict
from sentilog.system.terminal import shortened


def quoted(text: str, verdict: Aspect | Verdict, width: int = 160) -> str:
    """The aspect's sentence, with the target in brackets as in an `example`."""
    start, end = verdict.sentence or (0, len(text))
    if verdict.start is None or verdict.end is None:
        return shortened(text[start:end], width)
    start = max(start, verdict.start - width * 2 // 3)
    return shortened(f"{text[start : verdict.start]}[{verdict.target}]{text[verdict.end : end]}", width)

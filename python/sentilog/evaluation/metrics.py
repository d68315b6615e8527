"""The measures. An answer of None is wrong, and a share of nothing is None."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet

from sentilog.terminal import percent

Answers = Sequence[str | None]


def share(truths: Iterable[object]) -> float | None:
    found = [bool(truth) for truth in truths]
    return sum(found) / len(found) if found else None


def accuracy(gold: Answers, answers: Answers) -> float | None:
    return share(right == answer for right, answer in zip(gold, answers, strict=True))


def f1(gold: AbstractSet[object], found: AbstractSet[object]) -> float:
    return 2 * len(gold & found) / (len(gold) + len(found) or 1)


def macro_f1(gold: Answers, answers: Answers) -> float | None:
    """The mean over the polarities that occur in the gold labels."""

    def having(labels: Answers, polarity: str | None) -> set[int]:
        return {i for i, label in enumerate(labels) if label == polarity}

    scores = [f1(having(gold, polarity), having(answers, polarity)) for polarity in set(gold)]
    return math.fsum(scores) / len(scores) if scores else None


def interval(gold: Answers, answers: Answers) -> str:
    """Wilson's 95% interval for the accuracy."""
    z, count, right = 1.96, len(gold), accuracy(gold, answers) or 0
    centre = right + z * z / (2 * count)
    spread = z * math.sqrt(right * (1 - right) / count + z * z / (4 * count * count))
    return "-".join(percent((centre + sign * spread) / (1 + z * z / count)) for sign in (-1, 1))


def decided(gold: Answers, answers: Answers) -> tuple[float | None, float | None]:
    """The share that has an answer, and the share of those that is right."""
    pairs = zip(gold, answers, strict=True)
    return share(answers), share(right == answer for right, answer in pairs if answer)


def calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float | None:
    """Expected calibration error of (confidence, was right) pairs, over ten bins of equal width."""
    gaps: dict[int, float] = defaultdict(float)
    for confidence, right in outcomes:
        gaps[min(9, int(confidence * 10))] += confidence - right
    return sum(map(abs, gaps.values())) / len(outcomes) if outcomes else None

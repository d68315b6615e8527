"""The measures. An answer of None is wrong, and a share of nothing is None."""

from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet

import numpy as np
from scipy.stats import binned_statistic, binomtest
from sklearn.metrics import f1_score

from sentilog.system.terminal import percent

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

    if not gold:
        return None
    said = [answer or "" for answer in answers]
    return float(f1_score(gold, said, labels=sorted(set(map(str, gold))), average="macro", zero_division=0))


def interval(gold: Answers, answers: Answers) -> str:
    """Wilson's 95% interval for the accuracy."""
    if not gold:
        return "-"
    right = sum(one == answer for one, answer in zip(gold, answers, strict=True))
    return "-".join(map(percent, binomtest(right, len(gold)).proportion_ci(method="wilson")))


def decided(gold: Answers, answers: Answers) -> tuple[float | None, float | None]:
    """The share that has an answer, and the share of those that is right."""
    pairs = zip(gold, answers, strict=True)
    return share(answers), share(right == answer for right, answer in pairs if answer)


def calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float | None:
    """Expected calibration error of (confidence, was right) pairs, over ten bins of equal width."""
    if not outcomes:
        return None
    confidences, right = np.array(outcomes).T
    gaps = binned_statistic(confidences, confidences - right, "sum", bins=10, range=(0, 1)).statistic
    return float(abs(gaps).sum() / len(outcomes))

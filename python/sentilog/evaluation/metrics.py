"""The measures. An answer of None is wrong, and a share of nothing is None."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Matches:
    """Counts of things found, where there is no list of all that might have been."""

    right: int = 0
    gold: int = 0
    found: int = 0

    def __add__(self, other: "Matches") -> "Matches":
        return Matches(self.right + other.right, self.gold + other.gold, self.found + other.found)

    @property
    def precision(self) -> float:
        return self.right / (self.found or 1)

    @property
    def recall(self) -> float:
        return self.right / (self.gold or 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.gold + self.found or 1)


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

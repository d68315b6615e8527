"""What a complaint costs, and which differences are beyond chance.

Each takes `said`, a sparse matrix of ones with a row for each review and a column for each thing said.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import sparse, stats
from scipy.special import xlogy

from sentilog.records import Array

LEVEL = 0.03  # the chance that any difference at all is shown where there is none
SHUFFLES = 999
MOST_CUTS = 100  # dates that are tried in each shuffle
FEWEST = 10  # reviews on either side of a difference
RIDGE = 0.05  # keeps complaints that always come together from having no answer; their intervals grow wide


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Difference(NamedTuple):
    """In that `column`, the share among the reviews that `which` picks, and among the rest."""

    column: int
    which: int
    share: float
    rest: float
    strength: float


@lru_cache(maxsize=65_536)
def wilson(count: int, total: int) -> Estimate:
    low, high = stats.binomtest(count, total).proportion_ci(method="wilson")
    return Estimate(count / total, float(low), min(1.0, float(high)))


def losses(said: sparse.csr_array, outcome: Array) -> list[Estimate]:
    """How much higher the mean outcome would be without each column, by least squares on them all.

    The 95% interval takes the wider of the usual standard error and the one that allows for uneven scatter.
    """
    design = sparse.hstack([said, np.ones((len(outcome), 1))], "csr")
    inverse = np.linalg.inv((design.T @ design).toarray() + RIDGE * np.diag([*np.ones(said.shape[1]), 0]))
    effects = inverse @ (design.T @ outcome)
    freedom = max(1, len(outcome) - np.count_nonzero(design.sum(0)))
    squares = (outcome - design @ effects) ** 2 * len(outcome) / freedom
    robust = np.diag(inverse @ (design.T @ design.multiply(squares[:, None])).toarray() @ inverse)
    margins = stats.t.ppf(0.975, freedom) * np.sqrt(np.maximum(robust, squares.mean() * np.diag(inverse)))
    return [
        Estimate(*(float(share * (side * margin - effect)) for side in (0, -1, 1)))
        for share, effect, margin in zip(said.mean(0), effects, margins, strict=False)
    ]


def changes(said: sparse.csr_array, days: Array) -> list[Difference]:
    """For each column that changed, `which` is the day from which it did."""
    distinct, exact = np.unique(days, return_inverse=True)
    cuts = np.unique(np.quantile(exact, np.linspace(0, 1, MOST_CUTS, endpoint=False), method="lower"))

    def from_each_on(counts: Array) -> Array:
        return np.asarray(counts[::-1].cumsum(0)[::-1])

    changed = {
        one.column for one in _beyond_chance(said, cuts.searchsorted(exact, "right") - 1, from_each_on)
    }
    found = _Contrasts(said, exact, from_each_on)
    return [
        found.difference(day := int(found.strengths[:, column].argmax()), column)._replace(
            which=int(distinct[day])
        )
        for column in sorted(changed)
    ]


def moved(table: Array, *, rose: bool) -> bool:
    """The rows are before and after, and the columns the reviews without and with it."""
    return bool(stats.fisher_exact(table, "greater" if rose else "less").pvalue < 0.01)


def differences(said: sparse.csr_array, groups: Array) -> list[Difference]:
    """The groups that say a thing more often than the rest do."""
    return [one for one in _beyond_chance(said, groups, np.asarray) if one.share > one.rest]


class _Contrasts:
    """The G statistic of each column, for each set of reviews against the rest. `pool` makes the sets."""

    def __init__(self, said: sparse.csr_array, groups: Array, pool: Callable[[Array], Array]) -> None:
        number, width = groups.max() + 1, said.shape[1]
        cells = np.repeat(groups, np.diff(said.indptr)) * width + said.indices
        counts = np.bincount(cells, minlength=number * width).reshape(number, width)
        self.inside, self.size = pool(counts), pool(np.bincount(groups))[:, None]
        self.outside, self.rest = counts.sum(0) - self.inside, len(groups) - self.size
        gain = _fit(self.inside, self.size) + _fit(self.outside, self.rest) - _fit(counts.sum(0), len(groups))
        self.strengths = np.where(np.minimum(self.size, self.rest) >= FEWEST, 2 * gain, 0)

    def difference(self, which: int, column: int) -> Difference:
        share = self.inside[which, column] / self.size[which, 0]
        rest = self.outside[which, column] / self.rest[which, 0]
        return Difference(column, which, float(share), float(rest), float(self.strengths[which, column]))


def _fit(count: Array, total: "Array | int") -> Array:
    share = count / np.maximum(total, 1)
    return np.asarray(xlogy(count, share) + xlogy(total - count, 1 - share))


def _beyond_chance(said: sparse.csr_array, groups: Array, pool: Callable[[Array], Array]) -> list[Difference]:
    """Those that beat the strongest contrast of all but LEVEL of the shuffles (Westfall and Young)."""
    if len(groups) < 2 * FEWEST or not said.nnz:
        return []
    shuffled = stats.permutation_test(
        (groups,),
        lambda order: _Contrasts(said, order, pool).strengths.max(),
        permutation_type="pairings",
        vectorized=False,
        n_resamples=SHUFFLES,
        batch=20,
        random_state=0,
    )
    found, bar = (
        _Contrasts(said, groups, pool),
        np.quantile(shuffled.null_distribution, 1 - LEVEL, method="higher"),
    )
    return [
        found.difference(int(which), int(column))
        for which, column in np.argwhere(found.strengths > bar + 1e-9)
    ]

"""The aggregates that add noise to totals. Each takes every group's clipped values, which are sensitive.

All groups are drawn as one vector, since a row is in one group at most.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..data import InvalidValueError
from . import intervals
from .cost import Cost
from .gaussian import GaussianBudget
from .noise import Floats, add_gaussian, add_laplace, choose_exponential

SMALLEST_EPSILON = 1e-6
# From totals of (1 - u)², 2u(1 - u) and u² to those of 1, u and u².
TO_POWERS = np.array([[1.0, 1.0, 1.0], [0.0, 0.5, 1.0], [0.0, 0.0, 1.0]])
# In squared widths of the range: two rows at its ends, and rows spread evenly over it.
LARGEST_VARIANCE, EVEN_VARIANCE = 1 / 2, 1 / 12
FEWEST_FOR_A_SPREAD = 1.5  # a noisy count that rounds to two rows

Groups = Sequence[Floats]
Bounds = tuple[float, float]


def check_cost(epsilon: float, delta: float = 0.0) -> None:
    """Refuse, before the charge, what a mechanism could not use. Only the ledger may refuse infinity."""
    Cost.of(1.0 if epsilon == math.inf else epsilon, delta)
    if epsilon < SMALLEST_EPSILON:
        raise InvalidValueError(f"Epsilon must be at least {SMALLEST_EPSILON:f}, not {epsilon:g}.")


class Measured(NamedTuple):
    value: float
    low: float | None = None
    high: float | None = None
    accuracy_bound: float | None = None


@dataclass(frozen=True)
class Noise:
    """One aggregate's budget for one person: `gaussian` if it has one, and otherwise `epsilon`.

    Callers state the sensitivity to one row. It is multiplied here by the rows that a person can have.
    """

    epsilon: float
    gaussian: GaussianBudget | None = None
    rows_per_person: int = 1

    def add(self, exact: ArrayLike, *, mechanism: str, sensitivity: float) -> Floats:
        """`sensitivity` is in L1, which also bounds L2."""
        sensitivity *= self.rows_per_person
        if self.gaussian:
            return add_gaussian(exact, mechanism=mechanism, sensitivity=sensitivity, budget=self.gaussian)
        return add_laplace(exact, mechanism=mechanism, sensitivity=sensitivity, epsilon=self.epsilon)

    def choose(self, scores: Floats, *, mechanism: str, sensitivity: float) -> int:
        sensitivity *= self.rows_per_person
        return choose_exponential(scores, mechanism=mechanism, sensitivity=sensitivity, epsilon=self.epsilon)

    @property
    def scale(self) -> float:
        """Of added noise, for a sensitivity of 1."""
        rows = self.rows_per_person
        return self.gaussian.scale(rows) if self.gaussian else rows / self.epsilon

    @property
    def margin(self) -> float:
        return (
            intervals.gaussian_margin(self.scale) if self.gaussian else intervals.laplace_margin(self.scale)
        )

    def accuracy_bound(self, *, candidates: int, sensitivity: float) -> float:
        return intervals.exponential_bound(
            candidates=candidates, sensitivity=sensitivity * self.rows_per_person, epsilon=self.epsilon
        )

    def made_up(self, totals: int) -> Floats:
        """Rows of noise like that on so many totals. They are always the same, and protect nothing."""
        generator = np.random.default_rng(0)
        sample = generator.normal if self.gaussian else generator.laplace
        return sample(0.0, self.scale, (intervals.SIMULATIONS, totals))


def count(groups: Groups, noise: Noise) -> list[Measured]:
    counts = noise.add([len(values) for values in groups], mechanism="query count", sensitivity=1.0)
    return _around(counts, noise.margin, 0.0, math.inf)


def total(groups: Groups, bounds: Bounds, noise: Noise) -> list[Measured]:
    sensitivity = max(map(abs, bounds))
    sums = noise.add([math.fsum(values) for values in groups], mechanism="query sum", sensitivity=sensitivity)
    least, most = (0.0 if bounds[0] >= 0 else -math.inf), (0.0 if bounds[1] <= 0 else math.inf)
    return _around(sums, noise.margin * sensitivity, least, most)


def split_totals(groups: Groups, noise: Noise, *, mechanism: str) -> Floats:
    """For each group, the noisy sums of each row's share, from 0 to 1, and of its remainder.

    A row adds exactly 1 to the two together, so both cost what a count does. Their ratio has half the
    variance of a noisy sum over a noisy count (Kulesza, Suresh and Wang, 2024).
    """
    parts = [math.fsum(shares) for shares in groups]
    exact = [(part, len(shares) - part) for part, shares in zip(parts, groups, strict=True)]
    return noise.add(exact, mechanism=mechanism, sensitivity=1.0)


def average(groups: Groups, bounds: Bounds, noise: Noise) -> list[Measured]:
    low, high = bounds
    totals = split_totals([_shares(values, bounds) for values in groups], noise, mechanism="query average")
    pair_tail = intervals.gaussian_tail if noise.gaussian else intervals.laplace_pair_tail

    def tail(size: float, share: float) -> float:
        return pair_tail(size, (1 - share) * noise.scale, share * noise.scale)

    found = (
        intervals.noisy_share(part, rest, tail if noise.scale else None) for part, rest in totals.tolist()
    )
    return [Measured(*(low + share * (high - low) for share in shares)) for shares in found]


def variance(groups: Groups, bounds: Bounds, noise: Noise) -> list[Measured]:
    """The sample variance, from three totals to which a row adds 1 in all."""
    exact = [_thirds(values, bounds).sum(axis=1) for values in groups]
    totals, made_up = noise.add(exact, mechanism="query variance", sensitivity=1.0), noise.made_up(3)
    found = (
        intervals.simulated(_variance_of, one, made_up, limits=(0.0, LARGEST_VARIANCE), guess=EVEN_VARIANCE)
        for one in totals
    )
    return [Measured(*(figure * (bounds[1] - bounds[0]) ** 2 for figure in figures)) for figures in found]


def deviation(groups: Groups, bounds: Bounds, noise: Noise) -> list[Measured]:
    return [
        Measured(*(math.sqrt(figure) for figure in one if figure is not None))
        for one in variance(groups, bounds, noise)
    ]


def correlation(groups: Groups, bounds: Sequence[Bounds], noise: Noise) -> list[Measured]:
    """Pearson's, of groups with two columns, from nine totals to which a row adds 1 in all."""
    exact = [
        (_thirds(pairs[:, 0], bounds[0]) @ _thirds(pairs[:, 1], bounds[1]).T).ravel() for pairs in groups
    ]
    totals, made_up = noise.add(exact, mechanism="query correlation", sensitivity=1.0), noise.made_up(9)
    return [
        Measured(*intervals.simulated(_correlation_of, one, made_up, limits=(-1.0, 1.0), guess=0.0))
        for one in totals
    ]


def _around(noisy: Floats, margin: float, least: float, most: float) -> list[Measured]:
    figures = np.stack([noisy, noisy - margin, noisy + margin], axis=1).clip(least, most)
    return [Measured(*one) for one in figures.tolist()]


def _shares(values: Floats, bounds: Bounds) -> Floats:
    return (values - bounds[0]) / (bounds[1] - bounds[0])


def _thirds(values: Floats, bounds: Bounds) -> Floats:
    """Each row in three parts that are not negative and add up to 1: Bernstein's quadratic polynomials."""
    shares = _shares(values, bounds)
    return np.stack([(1 - shares) ** 2, 2 * shares * (1 - shares), shares**2])


def _variance_of(totals: Floats) -> Floats:
    rows, sums, squares = TO_POWERS @ totals.T
    rows = np.where(rows < FEWEST_FOR_A_SPREAD, np.nan, rows)
    return np.asarray((squares - sums**2 / rows) / (rows - 1))


def _correlation_of(totals: Floats) -> Floats:
    sums = TO_POWERS @ totals.reshape(-1, 3, 3) @ TO_POWERS.T  # [:, i, j] is the total of x^i y^j
    rows = np.where(sums[:, 0, 0] < FEWEST_FOR_A_SPREAD, np.nan, sums[:, 0, 0])
    x, y = sums[:, 1, 0], sums[:, 0, 1]
    spreads = np.stack([sums[:, 2, 0] - x**2 / rows, sums[:, 0, 2] - y**2 / rows])
    return np.asarray(
        (sums[:, 1, 1] - x * y / rows) / np.sqrt(np.where(spreads > 0, spreads, np.nan).prod(0))
    )

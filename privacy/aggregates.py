"""The mechanism behind each aggregate. Each takes one group's clipped values, which are sensitive."""

import math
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
# A row moves the count below a candidate by 1 or 0, and the middle rank by a half.
MIDDLE_RANK_SENSITIVITY = 0.5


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
    """One aggregate's budget: `gaussian` if it has one, and otherwise `epsilon` for Laplace noise."""

    epsilon: float
    gaussian: GaussianBudget | None = None

    def add(self, exact: ArrayLike, *, mechanism: str, sensitivity: float) -> Floats:
        """`sensitivity` is in L1, which also bounds L2."""
        if self.gaussian:
            return add_gaussian(exact, mechanism=mechanism, sensitivity=sensitivity, budget=self.gaussian)
        return add_laplace(exact, mechanism=mechanism, sensitivity=sensitivity, epsilon=self.epsilon)

    @property
    def scale(self) -> float:
        return self.gaussian.scale(1.0) if self.gaussian else 1 / self.epsilon

    @property
    def margin(self) -> float:
        return (
            intervals.gaussian_margin(self.scale) if self.gaussian else intervals.laplace_margin(self.scale)
        )


def count(values: Floats, noise: Noise) -> Measured:
    noisy = float(noise.add(len(values), mechanism="query count", sensitivity=1.0))
    return Measured(*(max(it, 0.0) for it in (noisy, noisy - noise.margin, noisy + noise.margin)))


def total(values: Floats, bounds: tuple[float, float], noise: Noise) -> Measured:
    sensitivity = max(map(abs, bounds))
    noisy = float(noise.add(math.fsum(values), mechanism="query sum", sensitivity=sensitivity))
    margin = noise.margin * sensitivity
    least, most = (0.0 if bounds[0] >= 0 else -math.inf), (0.0 if bounds[1] <= 0 else math.inf)
    return Measured(*(min(max(it, least), most) for it in (noisy, noisy - margin, noisy + margin)))


def split_totals(shares: Floats, noise: Noise, *, mechanism: str) -> tuple[float, float]:
    """The noisy sums of each row's share, from 0 to 1, and of its remainder.

    A row adds exactly 1 to the two together, so both cost what a count does. Their ratio has half the
    variance of a noisy sum over a noisy count (Kulesza, Suresh and Wang, 2024).
    """
    part = math.fsum(shares)
    noisy_part, noisy_rest = noise.add([part, len(shares) - part], mechanism=mechanism, sensitivity=1.0)
    return float(noisy_part), float(noisy_rest)


def average(values: Floats, bounds: tuple[float, float], noise: Noise) -> Measured:
    low, high = bounds
    part, rest = split_totals((values - low) / (high - low), noise, mechanism="query average")
    pair_tail = intervals.gaussian_tail if noise.gaussian else intervals.laplace_pair_tail

    def tail(size: float, share: float) -> float:
        return pair_tail(size, (1 - share) * noise.scale, share * noise.scale)

    shares = intervals.noisy_share(part, rest, tail if noise.scale else None)
    return Measured(*(low + share * (high - low) for share in shares))


def median(values: Floats, grid: Floats, epsilon: float) -> Measured:
    """Three choices: the middle rank, and for the interval a rank an accuracy bound away on each side."""
    each, middle, sensitivity = epsilon / 3, len(values) / 2, MIDDLE_RANK_SENSITIVITY

    def bound(miss: float) -> float:
        return intervals.exponential_bound(
            candidates=len(grid), sensitivity=sensitivity, epsilon=each, miss=miss
        )

    def choose(places: Floats, rank: float) -> float:
        return _at_rank(places, grid, rank, mechanism="query median", sensitivity=sensitivity, epsilon=each)

    places, reach = _places(values, grid), bound(intervals.MISS / 2) + 0.5
    value = choose(np.rint(places), middle)
    low, high = choose(np.floor(places), middle - reach), choose(np.ceil(places), middle + reach)
    return Measured(value, min(low, value), max(high, value), bound(intervals.MISS))


def maximum(values: Floats, grid: Floats, epsilon: float) -> Measured:
    """Aims an accuracy bound below the top rank, so that the choice is at most the maximum 9 times in 10.

    No private answer can bound a maximum from above, since one row could always lie higher.
    """
    bound = intervals.exponential_bound(candidates=len(grid), sensitivity=1.0, epsilon=epsilon)
    places, rank = np.floor(_places(values, grid)), len(values) - bound - 0.5
    value = _at_rank(places, grid, rank, mechanism="query extreme", sensitivity=1.0, epsilon=epsilon)
    return Measured(value, value, float(grid[-1]), bound)


def minimum(values: Floats, grid: Floats, epsilon: float) -> Measured:
    mirrored = maximum(-values, -grid[::-1], epsilon)
    return Measured(0.0 - mirrored.value, float(grid[0]), 0.0 - mirrored.value, mirrored.accuracy_bound)


def mode(values: Floats, grid: Floats, epsilon: float) -> Measured:
    chosen = choose_exponential(
        nearest_counts(values, grid), mechanism="query mode", sensitivity=1.0, epsilon=epsilon
    )
    bound = intervals.exponential_bound(candidates=len(grid), sensitivity=1.0, epsilon=epsilon)
    return Measured(float(grid[chosen]), accuracy_bound=bound)


def nearest_counts(values: Floats, grid: Floats) -> Floats:
    """How many values lie nearest to each point of the grid."""
    return np.bincount(np.rint(_places(values, grid)).astype(np.intp), minlength=len(grid)).astype(np.float64)


def _places(values: Floats, grid: Floats) -> Floats:
    return np.interp(values, grid, np.arange(len(grid)))


def _at_rank(
    places: Floats, grid: Floats, rank: float, *, mechanism: str, sensitivity: float, epsilon: float
) -> float:
    """A candidate scores minus the distance from `rank` to the ranks that it holds, so the best scores 0."""
    up_to = np.bincount(places.astype(np.intp), minlength=len(grid)).cumsum()[:-1]
    too_high, too_low = np.append(0, up_to - rank), np.append(rank - up_to, 0)
    scores = -np.maximum(too_high, too_low).clip(min=0)
    return float(
        grid[choose_exponential(scores, mechanism=mechanism, sensitivity=sensitivity, epsilon=epsilon)]
    )

"""From a distinguisher's hits and false alarms to a 95% lower bound on epsilon."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import betaincinv, ndtri

from ...privacy.gaussian import GaussianBudget

ERROR_EACH = 0.025  # two one-sided Clopper-Pearson limits, which fail together at most 5% of the time

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Outcome:
    """Of `runs` trainings with the row and as many without, how many a test called "with"."""

    hits: float
    false_alarms: float
    runs: int

    @property
    def limits(self) -> tuple[float, float]:
        """The lowest hit rate and the highest false alarm rate that these counts allow."""
        hits, alarms, runs = self.hits, self.false_alarms, self.runs
        lowest = betaincinv(hits, runs - hits + 1, ERROR_EACH) if hits > 0 else 0.0
        highest = betaincinv(alarms + 1, runs - alarms, 1 - ERROR_EACH) if alarms < runs else 1.0
        return float(lowest), float(highest)


Bound = Callable[[Outcome, float], float]


def any_mechanism_bound(outcome: Outcome, delta: float) -> float:
    """By the definition alone: hit rate <= exp(epsilon) * false alarm rate + delta, and its mirror image."""
    hit_rate, alarm_rate = outcome.limits
    return math.log(max(1.0, (hit_rate - delta) / alarm_rate, (1 - alarm_rate - delta) / (1 - hit_rate)))


def gaussian_bound(outcome: Outcome, delta: float) -> float:
    """The epsilon of the most noise that a Gaussian mechanism could have and still allow these rates.

    Gaussian noise fixes the whole curve of hits against false alarms, so any one point of it shows epsilon,
    where the definition needs events as rare as delta. It says nothing about other kinds of noise.
    """
    hit_rate, alarm_rate = outcome.limits
    if hit_rate <= alarm_rate:
        return 0.0
    separation = float(ndtri(hit_rate) - ndtri(alarm_rate))
    noise = GaussianBudget(1 / separation)
    if noise.delta_at(0.0) <= delta:
        return 0.0
    beyond = separation * (separation / 2 - ndtri(delta)) + 1
    return float(brentq(lambda epsilon: noise.delta_at(epsilon) - delta, 0.0, beyond))


def outcome_at(threshold: float, with_row: Floats, without_row: Floats) -> Outcome:
    return Outcome(int((with_row > threshold).sum()), int((without_row > threshold).sum()), len(with_row))

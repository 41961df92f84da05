"""Exact calibration of Gaussian noise (Balle and Wang, 2018), and its division among mechanisms."""

import math
from dataclasses import dataclass, field
from typing import Self

from scipy.optimize import brentq
from scipy.special import log_ndtr, ndtr

from ..data import InvalidValueError
from .cost import BudgetError

# Rounds the root up by more than the solver's error, so that the guarantee is never overstated.
SAFETY_FACTOR = 1 + 1e-9
# How far rounding may carry a sum of shares past 1. The safety factor pays for it many times over.
ROUNDING = 1e-12


@dataclass(frozen=True)
class GaussianBudget:
    """The right to release one vector with noise of `multiplier` times its L2 sensitivity.

    Gaussian mechanisms compose exactly, so shares whose fractions sum to 1 cost what the whole does. A budget
    keeps a tally of what has been shared out or spent, and refuses to give more than it has.
    """

    multiplier: float  # 0 means no noise, and no privacy
    _taken: list[float] = field(default_factory=list, init=False, repr=False, compare=False)

    @classmethod
    def calibrated(cls, *, epsilon: float, delta: float) -> Self:
        """The least noise that is (epsilon, delta)-differentially private."""
        if not epsilon > 0:
            raise InvalidValueError(f"Epsilon must be above 0, not {epsilon}.")
        if not 0 < delta < 1:
            raise InvalidValueError(f"Delta must be above 0 and below 1 for Gaussian noise, not {delta}.")
        if math.isinf(epsilon):
            return cls(0.0)
        log_multiplier = brentq(
            lambda log: cls(math.exp(log)).delta_at(epsilon) - delta, -400, 400, xtol=1e-12
        )
        return cls(math.exp(log_multiplier) * SAFETY_FACTOR)

    def share(self, fraction: float) -> Self:
        """Take this fraction of the whole out, as a budget of its own."""
        if not 0 < fraction <= 1:
            raise InvalidValueError(f"A share of a budget must be above 0 and at most 1, not {fraction}.")
        if fraction > self.left + ROUNDING:
            raise BudgetError(
                f"A mechanism asked for {fraction:.4g} of a Gaussian budget that has {self.left:.4g} left. "
                "Give each draw a share of its own, and keep the shares within 1."
            )
        self._taken.append(fraction)
        return type(self)(self.multiplier / math.sqrt(fraction))

    def spend(self, sensitivity: float) -> float:
        """Use all of it on one draw, whose `scale` is returned."""
        return self.share(1.0).scale(sensitivity)

    @property
    def left(self) -> float:
        return max(1 - math.fsum(self._taken), 0.0)

    def scale(self, sensitivity: float) -> float:
        """The standard deviation of the noise on each entry. Asking spends nothing."""
        return self.multiplier * sensitivity

    def delta_at(self, epsilon: float) -> float:
        """The smallest delta for which this noise is (epsilon, delta)-differentially private."""
        if self.multiplier == 0:
            return 1.0
        half_gap, drift = 0.5 / self.multiplier, epsilon * self.multiplier
        return float(ndtr(half_gap - drift)) - math.exp(min(0.0, epsilon + log_ndtr(-half_gap - drift)))

"""What the released Gaussian says about a person's unknown values, given the known ones."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from .moments import Moments
from .quadrature import square_root
from .stored import Flags, Floats


@dataclass(frozen=True, eq=False)
class Unknowns:
    """An encoded row is `known values @ slopes + intercepts + z @ spread`, with z standard normal."""

    known: Flags  # for each encoded column
    slopes: Floats  # (known columns, width)
    intercepts: Floats
    spread: Floats  # (unknown columns, width)

    @classmethod
    def of(cls, moments: Moments, blank: Flags) -> Self:
        known, covariance = ~blank, moments.known_covariance
        between = covariance[np.ix_(known, blank)]
        regression = np.linalg.solve(covariance[np.ix_(known, known)], between)
        slopes = np.eye(len(blank))[known]
        slopes[:, blank] = regression
        spread = np.zeros((blank.sum(), len(blank)))
        spread[:, blank] = square_root(covariance[np.ix_(blank, blank)] - between.T @ regression)
        return cls(known, slopes, moments.mean - moments.mean[known] @ slopes, spread)

    def filled(self, encoded: Floats) -> Floats:
        """The rows with each unknown at its expected value."""
        filled: Floats = encoded[:, self.known] @ self.slopes + self.intercepts
        return filled

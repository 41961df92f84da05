"""What the released Gaussian says about a person's unknown values, given the known ones."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from .moments import Moments
from .quadrature import normal_points, square_root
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

    def noise_in(self, moments: Moments, gradient: Floats, members: int) -> Callable[[Floats], Floats]:
        """Each replica's error in log-odds from noise in the moments, which give the expected values.

        `gradient` is the model's, as (width, classes - 1). The error is linear in the known values.
        """
        # The log-odds' response to each column's mean: direct if it is unknown, else through the regression.
        response = gradient.copy()
        response[self.known] = -self.slopes[:, ~self.known] @ gradient[~self.known]
        response /= np.sqrt(moments.known_shares)[:, None]
        root = square_root(response.T @ response)
        inputs = int(self.known.sum()) + 1
        # Replicas are mirrored halves, so equal halves are uncorrelated with them.
        half = normal_points(2 ** math.ceil(math.log2(max(members / 2, 2))), inputs * len(root))
        draws = np.resize(half, (members, inputs, len(root))) @ root
        precision = np.linalg.inv(moments.known_covariance[np.ix_(self.known, self.known)])
        slopes = moments.entry_error * precision @ draws[:, 1:]
        intercepts = (moments.mean_noise or 0.0) * draws[:, :1] - moments.mean[None, self.known] @ slopes
        return lambda encoded: encoded[:, self.known] @ slopes + intercepts

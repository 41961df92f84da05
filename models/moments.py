"""The released, noisy picture of the training table as one Gaussian over encoded rows."""

import math
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from .encoding import Encoding
from .stored import Array, Floats, Stored, require_shape

# Variances, in encoded units, of values whose public range was chosen sensibly.
NUMBER_VARIANCE = 0.8
CATEGORY_VARIANCE = 1.6  # divided by the number of categories
COVARIANCE_PRIOR_VARIANCE = 0.0225  # how far a covariance is expected to lie from the prior


def prior_covariance(encoding: Encoding) -> Floats:
    """What to expect of encoded rows from the schema alone."""
    variances = np.where(
        encoding.is_categorical, CATEGORY_VARIANCE / (encoding.high - encoding.low + 1), NUMBER_VARIANCE
    )
    return np.diag(variances[encoding.feature_of_column])


class Moments(Stored):
    class_counts: Array  # noisy, and floored above zero
    mean: Array
    covariance: Array  # with a blank counted as the mean, which is how models are trained
    known_shares: Array  # for each encoded column, the share of rows in which it is not blank
    covariance_noise: Annotated[float, Field(ge=0)]  # the standard deviation of the noise on a variance
    mean_noise: Annotated[float, Field(ge=0)] | None = None  # the same for a mean over all rows, if recorded

    @model_validator(mode="after")
    def _is_a_distribution(self) -> Self:
        width = self.mean.size
        require_shape("mean", self.mean, width)
        require_shape("covariance", self.covariance, width, width)
        require_shape("known_shares", self.known_shares, width)
        if (self.class_counts <= 0).any() or (self.known_shares <= 0).any():
            raise ValueError("counts and shares should be above zero")
        if np.linalg.eigvalsh(self.covariance).min() <= 0:
            raise ValueError("the covariance should be positive definite")
        return self

    @property
    def count(self) -> float:
        """The noisy number of rows."""
        return float(self.class_counts.sum())

    @property
    def class_shares(self) -> Floats:
        return self.class_counts / self.count

    @property
    def entry_error(self) -> float:
        """The standard deviation of the error in a covariance, after blending with the prior."""
        noise_variance = self.covariance_noise**2 / 2
        return math.sqrt(
            noise_variance * COVARIANCE_PRIOR_VARIANCE / (noise_variance + COVARIANCE_PRIOR_VARIANCE)
        )

    @property
    def known_covariance(self) -> Floats:
        """The covariance of the values themselves, which blanks do not narrow."""
        covariance: Floats = self.covariance / np.sqrt(np.outer(self.known_shares, self.known_shares))
        return covariance

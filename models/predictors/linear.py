"""Log-odds that are linear in the encoded values."""

from typing import Literal, Self

import numpy as np
from numpy.polynomial.hermite_e import hermegauss
from pydantic import model_validator

from ..stored import Array, Floats
from .base import Predictor

# Nine Gauss-Hermite nodes average a chance to within 0.001 when the log-odds vary by up to 2.
NODES, NODE_WEIGHTS = hermegauss(9)
# Beyond this a chance is 0 or 1 to 15 digits, and clipping keeps the exponential finite.
LARGEST_LOG_ODDS = 35.0


class Linear(Predictor):
    kind: Literal["linear"] = "linear"
    slopes: Array  # (members, width, classes - 1)
    intercepts: Array  # (members, classes - 1)

    @model_validator(mode="after")
    def _shapes_agree(self) -> Self:
        if self.slopes.ndim != 3 or self.intercepts.shape != self.slopes.shape[::2]:
            raise ValueError("the slopes and the intercepts do not fit each other")
        return self

    @property
    def is_monotone(self) -> bool:
        return self.slopes.shape[2] == 1

    def log_odds(self, encoded: Floats) -> Floats:
        members, width, outputs = self.slopes.shape
        # One large product is several times faster than one for each member.
        products = self.slopes.transpose(0, 2, 1).reshape(-1, width) @ encoded.T
        products += self.intercepts.reshape(-1, 1)
        return products.reshape(members, outputs, len(encoded)).transpose(0, 2, 1)

    def averaged_log_odds(self, encoded: Floats, spread: Floats) -> Floats:
        if self.slopes.shape[2] > 1:
            return super().averaged_log_odds(encoded, spread)
        # With two classes the unknowns act through one normal variable, the log-odds.
        deviations = np.linalg.norm(self.slopes[:, :, 0] @ spread.T, axis=1)
        odds = np.exp(self.log_odds(encoded)[:, :, 0].clip(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS))
        factors = np.exp(np.outer(deviations, NODES).clip(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS))
        against = 1 / (1 + factors[:, :, None] * odds[:, None, :])
        # Both chances are summed, since taking one from 1 would lose the small one's digits.
        weights = np.stack([NODE_WEIGHTS * factors, np.broadcast_to(NODE_WEIGHTS, factors.shape)], axis=1)
        sums = weights @ against
        averaged: Floats = np.log(odds * sums[:, 0] / sums[:, 1])
        return averaged[:, :, None]

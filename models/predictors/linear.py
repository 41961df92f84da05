"""Log-odds that are linear in the encoded values."""

from functools import cached_property
from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from ..quadrature import hermite_nodes, normal_points
from ..stored import Array, Floats
from ..unknowns import Unknowns
from .base import AVERAGING_POINTS, Predictor, Scorer, probabilities_from

# Gauss-Hermite nodes, and the largest standard deviation of the log-odds at which they give a chance
# to within 0.0001. The most are for anything wider.
NODES_UP_TO = {3: 0.5, 5: 0.85, 9: 1.4}
MOST_NODES = 31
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
        return bool(self.slopes.shape[2] == 1)

    @cached_property
    def _flat_slopes(self) -> Floats:
        """One large product is several times faster than one for each member."""
        return self.slopes.transpose(0, 2, 1).reshape(self.intercepts.size, -1)

    def log_odds(self, encoded: Floats) -> Floats:
        products = self._flat_slopes @ encoded.T
        products += self.intercepts.reshape(-1, 1)
        return products.reshape(*self.intercepts.shape, len(encoded)).transpose(0, 2, 1)

    def averaging(self, unknowns: Unknowns) -> Scorer:
        expected = Linear(
            slopes=unknowns.slopes @ self.slopes,
            intercepts=self.intercepts + unknowns.intercepts @ self.slopes,
        )
        average = averaged_over_normal(unknowns.spread @ self.slopes)
        return lambda encoded: average(expected.log_odds(encoded.T[unknowns.known].T))


def averaged_over_normal(spread: Floats) -> Scorer:
    """From log-odds to those of the chances, averaged over an added `z @ spread` with z standard normal.

    `spread` is (members, unknowns, classes - 1).
    """
    if spread.shape[2] > 1:
        return _averaged_over(normal_points(AVERAGING_POINTS, spread.shape[1]) @ spread)
    # With two classes, all the unknowns act through one normal variable: the log-odds.
    deviations = np.linalg.norm(spread[:, :, 0], axis=1)
    enough = [count for count, widest in NODES_UP_TO.items() if deviations.max() <= widest]
    nodes, node_weights = hermite_nodes(min(enough, default=MOST_NODES))
    factors = _odds(np.outer(deviations, nodes))
    # Both classes' chances are summed, since taking one from 1 would lose the small one's digits.
    weights = np.stack([np.broadcast_to(node_weights, factors.shape), node_weights / factors], axis=1)
    inverse_factors = 1 / factors[:, :, None]

    def averaged(log_odds: Floats) -> Floats:
        odds = _odds(log_odds[:, :, 0])
        terms = odds[:, None, :] + inverse_factors
        sums = weights @ np.reciprocal(terms, out=terms)
        average: Floats = np.log(odds * sums[:, 0] / sums[:, 1])
        return average[:, :, None]

    return averaged


def _averaged_over(offsets: Floats) -> Scorer:
    """Over (members, points, classes - 1) of offsets. They multiply the odds, so two products do it all."""
    factors = probabilities_from(offsets)

    def averaged(log_odds: Floats) -> Floats:
        odds = np.ones((len(log_odds), log_odds.shape[2] + 1, log_odds.shape[1]))  # rows stay innermost
        odds[:, 1:] = _odds(log_odds.transpose(0, 2, 1))
        sums = odds * (factors.transpose(0, 2, 1) @ np.reciprocal(factors @ odds))
        average: Floats = np.log(sums[:, 1:] / sums[:, :1]).transpose(0, 2, 1)
        return average

    return averaged


def _odds(log_odds: Floats) -> Floats:
    odds: Floats = np.exp(np.minimum(np.maximum(log_odds, -LARGEST_LOG_ODDS), LARGEST_LOG_ODDS))
    return odds

"""Log-odds that are linear in the encoded values."""

from functools import cached_property
from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from ..quadrature import hermite_nodes
from ..stored import Array, Floats
from ..unknowns import Unknowns
from .base import Predictor, Scorer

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
        return self.slopes.transpose(0, 2, 1).reshape(-1, self.slopes.shape[1])

    def log_odds(self, encoded: Floats) -> Floats:
        products = self._flat_slopes @ encoded.T
        products += self.intercepts.reshape(-1, 1)
        return products.reshape(*self.intercepts.shape, len(encoded)).transpose(0, 2, 1)

    def averaging(self, unknowns: Unknowns) -> Scorer:
        if self.slopes.shape[2] > 1:
            return super().averaging(unknowns)
        # With two classes, all the unknowns act through one normal variable: the log-odds.
        slopes = self._flat_slopes @ unknowns.slopes.T
        intercepts = self.intercepts + self._flat_slopes @ unknowns.intercepts[:, None]
        deviations = np.linalg.norm(self._flat_slopes @ unknowns.spread.T, axis=1)
        enough = [count for count, widest in NODES_UP_TO.items() if deviations.max() <= widest]
        nodes, node_weights = hermite_nodes(min(enough, default=MOST_NODES))
        factors = _odds(np.outer(deviations, nodes))
        # Both classes' chances are summed, since taking one from 1 would lose the small one's digits.
        weights = np.stack([np.broadcast_to(node_weights, factors.shape), node_weights / factors], axis=1)
        inverse_factors = 1 / factors[:, :, None]

        def averaged(encoded: Floats) -> Floats:
            odds = _odds(slopes @ encoded.T[unknowns.known] + intercepts)
            terms = odds[:, None, :] + inverse_factors
            sums = weights @ np.reciprocal(terms, out=terms)
            log_odds: Floats = np.log(odds * sums[:, 0] / sums[:, 1])
            return log_odds[:, :, None]

        return averaged


def _odds(log_odds: Floats) -> Floats:
    odds: Floats = np.exp(np.minimum(np.maximum(log_odds, -LARGEST_LOG_ODDS), LARGEST_LOG_ODDS))
    return odds

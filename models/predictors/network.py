"""A neural network with one hidden layer of tanh units."""

from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from ..stored import Array, Floats, require_shape
from .base import Predictor


class Network(Predictor):
    kind: Literal["network"] = "network"
    hidden_slopes: Array  # (members, width, units)
    hidden_intercepts: Array  # (members, units)
    slopes: Array  # (members, units, classes - 1)
    intercepts: Array  # (members, classes - 1)

    @model_validator(mode="after")
    def _shapes_agree(self) -> Self:
        if self.hidden_slopes.ndim != 3 or self.intercepts.ndim != 2:
            raise ValueError("the layers should be stacks of matrices")
        members, _, units = self.hidden_slopes.shape
        require_shape("hidden_intercepts", self.hidden_intercepts, members, units)
        require_shape("slopes", self.slopes, members, units, self.intercepts.shape[1])
        require_shape("intercepts", self.intercepts, members, self.slopes.shape[2])
        return self

    def log_odds(self, encoded: Floats) -> Floats:
        hidden = encoded @ self.hidden_slopes
        hidden += self.hidden_intercepts[:, None]
        log_odds: Floats = np.tanh(hidden, out=hidden) @ self.slopes + self.intercepts[:, None]
        return log_odds

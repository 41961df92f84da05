"""Log-odds that are a parabola in each encoded value, as Gaussian naive Bayes gives."""

from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from ..stored import Array, Floats, require_shape
from .base import Predictor


class Quadratic(Predictor):
    kind: Literal["quadratic"] = "quadratic"
    curvatures: Array  # (members, width, classes - 1)
    slopes: Array  # (members, width, classes - 1)
    intercepts: Array  # (members, classes - 1)

    @model_validator(mode="after")
    def _shapes_agree(self) -> Self:
        if self.slopes.ndim != 3:
            raise ValueError("the slopes should be a stack of matrices")
        require_shape("curvatures", self.curvatures, *self.slopes.shape)
        require_shape("intercepts", self.intercepts, *self.slopes.shape[::2])
        return self

    @classmethod
    def of_gaussians(cls, *, counts: Floats, means: Floats, variances: Floats) -> Self:
        """From (members, classes) counts, and (members, classes, width) means and variances."""
        constants = np.log(counts) - 0.5 * (np.log(variances) + means**2 / variances).sum(axis=2)
        return cls(
            curvatures=_against_first(-0.5 / variances).transpose(0, 2, 1),
            slopes=_against_first(means / variances).transpose(0, 2, 1),
            intercepts=_against_first(constants),
        )

    def log_odds(self, encoded: Floats) -> Floats:
        log_odds: Floats = encoded**2 @ self.curvatures + encoded @ self.slopes + self.intercepts[:, None]
        return log_odds


def _against_first(by_class: Floats) -> Floats:
    return by_class[:, 1:] - by_class[:, :1]

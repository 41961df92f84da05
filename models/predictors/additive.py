"""Log-odds that are a sum of piecewise-linear curves, one for each encoded column."""

from functools import cached_property
from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from ..stored import Array, Floats, Integers, require_shape
from ..unknowns import Unknowns
from .base import Predictor, Scorer
from .linear import Linear, averaged_over_normal


class Additive(Predictor):
    """A piece's input is its column's value, clipped to its ends, less its centre."""

    kind: Literal["additive"] = "additive"
    columns: Array  # (pieces,): the encoded column, in ascending order
    ends: Array  # (2, pieces)
    centres: Array  # (pieces,): the cohort's mean of the clipped value
    shares: Array  # (pieces,): the piece's weight in the straight line that best fits its column's curve
    signs: Array  # (pieces,): the sign that the slope was held to, or 0
    slopes: Array  # (members, pieces, classes - 1)
    intercepts: Array  # (members, classes - 1)

    @model_validator(mode="after")
    def _shapes_agree(self) -> Self:
        pieces = self._line.slopes.shape[1]
        require_shape("ends", self.ends, 2, pieces)
        for name in ("columns", "centres", "shares", "signs"):
            require_shape(name, getattr(self, name), pieces)
        if not pieces or self.columns[0] != 0 or not np.isin(np.diff(self.columns), (0, 1)).all():
            raise ValueError("the pieces should take the columns in turn")
        return self

    @cached_property
    def is_monotone(self) -> bool:
        rises, falls = (np.bincount(self._columns, side * self.slopes[0, :, 0] > 0) for side in (1, -1))
        return self._line.is_monotone and not (rises * falls).any()

    @property
    def curved_columns(self) -> Integers:
        bends = np.diff(self.slopes[0], axis=0).any(axis=1) & (np.diff(self._columns) == 0)
        return np.unique(self._columns[1:][bends])

    @cached_property
    def _columns(self) -> Integers:
        return self.columns.astype(np.intp)

    @cached_property
    def _line(self) -> Linear:
        return Linear(slopes=self.slopes, intercepts=self.intercepts)

    def log_odds(self, encoded: Floats) -> Floats:
        if encoded.shape[1] != self._columns[-1] + 1:
            raise ValueError("the pieces do not cover the schema's columns")
        return self._line.log_odds(_inputs(encoded, self._columns, self.ends, self.centres))

    def averaging(self, unknowns: Unknowns) -> Scorer:
        """An unknown value acts through its curve's straight line, and so adds a slope to the known ones."""
        columns, kept = self._columns, unknowns.known[self._columns]
        lines = np.add.reduceat(
            self.slopes * self.shares[:, None], np.unique(columns, return_index=True)[1], 1
        )
        lines[:, unknowns.known] = 0.0
        # Each known column's row among the known ones.
        through_unknowns = (unknowns.slopes @ lines)[:, (unknowns.known.cumsum() - 1)[columns[kept]]]
        slopes = self.slopes[:, kept] + through_unknowns
        # What a value says about the unknown ones must not reverse a direction that was imposed on it.
        slopes[slopes * self.signs[kept, None] < 0] = 0.0
        line = Linear(slopes=slopes, intercepts=self.intercepts)
        pieces = columns[kept], self.ends[:, kept], self.centres[kept]
        average = averaged_over_normal(unknowns.spread @ lines)
        return lambda encoded: average(line.log_odds(_inputs(encoded, *pieces)))


def _inputs(encoded: Floats, columns: Integers, ends: Floats, centres: Floats) -> Floats:
    # By pieces, since NumPy is slow to broadcast over short rows.
    inputs: Floats = encoded.T[columns]
    np.maximum(inputs, ends[0, :, None], out=inputs)
    np.minimum(inputs, ends[1, :, None], out=inputs)
    inputs -= centres[:, None]
    return inputs.T

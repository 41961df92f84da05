"""A decision tree with log-odds in its leaves."""

from typing import Any, Literal, Self

import numpy as np
from pydantic import model_validator

from ..stored import Array, Floats, require_shape
from .base import Predictor


class Tree(Predictor):
    """Complete trees, level by level: split `i` leads to `2i + 1`, or above its threshold to `2i + 2`."""

    kind: Literal["tree"] = "tree"
    columns: Array  # (members, splits): the encoded column that each split tests
    thresholds: Array  # (members, splits)
    leaves: Array  # (members, splits + 1, classes - 1)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.leaves.ndim != 3 or self.leaves.shape[1].bit_count() != 1:
            raise ValueError("the number of leaves should be a power of two")
        members, leaves, _ = self.leaves.shape
        require_shape("columns", self.columns, members, leaves - 1)
        require_shape("thresholds", self.thresholds, members, leaves - 1)
        if (self.columns < 0).any() or (self.columns % 1).any():
            raise ValueError("the columns should be whole numbers, from 0 up")
        return self

    def log_odds(self, encoded: Floats) -> Floats:
        members, splits = self.columns.shape
        if self.columns.max(initial=0) >= encoded.shape[1]:
            raise ValueError("the tree tests a column that the schema does not have")
        columns = self.columns.astype(np.intp)
        member, row = np.arange(members)[:, None], np.arange(len(encoded))
        node = np.zeros((members, len(encoded)), dtype=np.intp)
        for _ in range(splits.bit_length()):
            node = 2 * node + 1 + (encoded[row, columns[member, node]] > self.thresholds[member, node])
        return np.asarray(self.leaves[member, node - splits])

    def _shift(self, offsets: Floats) -> dict[str, Any]:
        return {"leaves": self.leaves + offsets[:, None]}

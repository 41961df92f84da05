"""Cutting each number's range into straight pieces, and the smooth curves that the pieces can make.

Only the schema and rows simulated from the released statistics are read.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np
from scipy.linalg import eigh

from ..encoding import HALF_RANGE, Encoding
from ..stored import Floats, Integers

KNOT_QUANTILES = (0.5, 0.25, 0.75, 0.07, 0.93)  # the earlier wins, where two are too close
SHORTEST_PIECE = 0.1  # in encoded units
# Added to the variance of each piece, as a share of its squared length, since some hold nobody.
LEAST_VARIANCE = 1e-3


@dataclass(frozen=True, eq=False)
class Pieces:
    """As `Additive` stores them. A category's column is one piece."""

    columns: Integers
    ends: Floats
    centres: Floats
    covariance: Floats  # of the inputs, over the simulated people

    @classmethod
    def cut(
        cls, encoding: Encoding, people: Floats, *, bending: Collection[int], hinged: Collection[int]
    ) -> Self:
        """`bending` columns are cut at quantiles, and `hinged` ones at the ends of their healthy range."""
        found: list[tuple[int, float, float]] = []
        for column, values in enumerate(people.T):
            knots = [-HALF_RANGE, HALF_RANGE]
            if column in hinged:
                knots += [end for end in healthy_ends(encoding, column) if abs(end) < HALF_RANGE]
            if column in bending and not np.isnan(values).all():
                for knot in np.nanquantile(values, KNOT_QUANTILES, method="nearest"):
                    knots += [knot] if np.abs(knots - knot).min() >= SHORTEST_PIECE else []
            found += [(column, *ends) for ends in pairwise(sorted(knots))]
        columns, ends = np.array([piece[0] for piece in found]), np.array([piece[1:] for piece in found]).T
        clipped = people[:, columns].clip(*ends)
        centres = np.nansum(clipped, axis=0) / (~np.isnan(clipped)).sum(axis=0).clip(min=1)
        inputs = np.nan_to_num(clipped - centres)
        least = np.diag(LEAST_VARIANCE * (ends[1] - ends[0]) ** 2)
        return cls(columns, ends, centres, inputs.T @ inputs / len(people) + least)

    @property
    def shares(self) -> Floats:
        with_column = (self.covariance * (self.columns[:, None] == self.columns)).sum(axis=1)
        return np.asarray(with_column / np.bincount(self.columns, with_column)[self.columns])

    def along(self, curves: Floats, encoded: Floats) -> Floats:
        """(rows, curves): each curve's value, given its slopes as a column of `curves`. A blank gives 0."""
        values = np.zeros((len(encoded), curves.shape[1]), order="F")
        for piece in np.flatnonzero(curves.any(axis=1)):
            inputs = encoded[:, self.columns[piece]].clip(*self.ends[:, piece]) - self.centres[piece]
            inputs[np.isnan(inputs)] = 0.0
            for curve in np.flatnonzero(curves[piece]):
                values[:, curve] += curves[piece, curve] * inputs
        return values

    def curves(self, ranks: slice) -> Floats:
        """(pieces, curves): slopes of each column's curves of these ranks, the smoothest being 0.

        Over the cohort, each has variance 1, and is unrelated to the others and to the straight line.
        """
        found = [np.zeros((len(self.columns), 0))]
        for column in np.flatnonzero(np.bincount(self.columns) > 1):
            own = np.flatnonzero(self.columns == column)
            middles = self.ends[:, own].mean(axis=0)
            bends = np.diff(np.eye(len(own)), axis=0) / np.sqrt(np.diff(middles))[:, None]
            # The line has no bend, so it comes first.
            shapes = eigh(bends.T @ bends, self.covariance[np.ix_(own, own)])[1][:, 1:][:, ranks]
            found.append(np.zeros((len(self.columns), shapes.shape[1])))
            found[-1][own] = shapes * np.where(shapes[-1] < shapes[-2], -1, 1)
        return np.hstack(found)

    def columns_of(self, curves: Floats) -> Integers:
        return np.asarray(self.columns[np.abs(curves).argmax(axis=0)])

    def within(self, finer: "Pieces") -> Integers:
        """For each of these pieces, the first of `finer` that it holds."""
        starts = (finer.columns == self.columns[:, None]) & (finer.ends[0] == self.ends[0, :, None])
        return np.asarray(starts.argmax(axis=1))


def healthy_ends(encoding: Encoding, column: int) -> Floats:
    """In encoded units, and not clipped."""
    index = encoding.feature_of_column[column]
    healthy = np.array(encoding.schema.features[index].healthy)
    return np.asarray((healthy - (encoding.low[index] + encoding.high[index]) / 2) / encoding.unit[index])

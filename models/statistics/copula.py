"""The cohort as a Gaussian copula: each class has its own histograms, and all share one correlation."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.special import ndtr

from ...data import Schema
from ..quadrature import square_root
from ..stored import Flags, Floats, Integers
from . import Axis, CohortStatistics
from .cells import Cells

# Keeps a noisy correlation matrix invertible, and an emptied cell from dividing by zero.
SMALLEST_EIGENVALUE = 0.02
SMALLEST_SHARE = 1e-12


def shares_nearest_to(counts: Floats, totals: Floats, possible: Flags) -> Floats:
    """For each row of noisy counts, the nearest shares of its total that are not negative.

    Only zeroing the negative counts would inflate the sparse cells, so all are lowered alike first.
    """
    kept = counts[:, possible]
    descending = -np.sort(-kept, axis=1)
    excess = (descending.cumsum(axis=1) - totals[:, None]) / np.arange(1, kept.shape[1] + 1)
    shares = np.zeros_like(counts)
    shares[:, possible] = (kept - excess.max(axis=1, keepdims=True)).clip(min=0) / totals[:, None]
    return shares


def even_noise(generator: np.random.Generator, count: int, shape: tuple[int, ...]) -> Floats:
    """(count, *shape) of standard normal draws, with a covariance as near to exact as so few allow.

    Every release gets the same draws, so plain ones would make the same intervals too narrow in all.
    """
    draws = generator.standard_normal((count, math.prod(shape)))
    left, _, right = np.linalg.svd(draws, full_matrices=False)
    even: Floats = math.sqrt(max(draws.shape)) * left @ right
    return even.reshape(count, *shape)


def nearest_correlation(estimate: Floats, axes: Sequence[Axis]) -> Floats:
    """A valid matrix in which one feature's axes are independent, as its histogram needs them to be."""
    variances, directions = np.linalg.eigh(estimate)
    covariance = (directions * variances.clip(min=SMALLEST_EIGENVALUE)) @ directions.T
    whitening = np.linalg.inv(square_root(np.where(same_feature(axes), covariance, 0.0)))
    correlation: Floats = whitening @ covariance @ whitening
    return correlation


def same_feature(axes: Sequence[Axis]) -> Flags:
    features = np.array([axis.feature for axis in axes])
    same: Flags = features[:, None] == features
    return same


@dataclass(frozen=True, eq=False)
class Copula:
    cells: tuple[Cells, ...]
    axes: tuple[Axis, ...]
    class_counts: Floats
    shares: tuple[Floats, ...]  # for each feature: (classes, cells), each row adding up to 1
    correlation: Floats

    @classmethod
    def released(cls, statistics: CohortStatistics, schema: Schema) -> Self:
        histograms = statistics.histograms
        return cls.fitted(
            cells=tuple(
                Cells(feature, it.bins) for feature, it in zip(schema.features, histograms, strict=True)
            ),
            axes=statistics.axes,
            class_counts=np.array(statistics.class_counts),
            counts=[np.array(histogram.counts) for histogram in histograms],
            correlation=np.array(statistics.correlation),
        )

    @classmethod
    def fitted(
        cls,
        *,
        cells: tuple[Cells, ...],
        axes: tuple[Axis, ...],
        class_counts: Floats,
        counts: Sequence[Floats],
        correlation: Floats,
    ) -> Self:
        sorted_cells = [np.zeros(layout.count, dtype=np.bool_) for layout in cells]
        for axis in axes:
            sorted_cells[axis.feature][np.concatenate(axis.parts)] = True
        shares = tuple(
            shares_nearest_to(noisy, class_counts, layout.possible & is_sorted)
            for noisy, layout, is_sorted in zip(counts, cells, sorted_cells, strict=True)
        )
        return cls(cells, axes, class_counts, shares, nearest_correlation(correlation, axes))

    def with_correlation(self, estimate: Floats) -> Self:
        return replace(self, correlation=nearest_correlation(estimate, self.axes))

    def renoised(self, statistics: CohortStatistics, count: int) -> Iterator[Self]:
        """What `count` other releases might have given, were this one the truth. It touches no private row.

        A count that falls below 0 is reflected. A cell that the noise has emptied may well hold people, and
        if it stayed empty in most draws, a rate of 0 or 1 would look surest where it is least so.
        """
        generator = np.random.default_rng(0)
        totals = even_noise(generator, count, self.class_counts.shape) * statistics.class_count_noise
        histograms = [
            shares * self.class_counts[:, None]
            + even_noise(generator, count, shares.shape) * statistics.histogram_noise
            for shares in self.shares
        ]
        for index in range(count):
            jitter = np.triu(generator.normal(0.0, np.abs(statistics.correlation_noise)), 1)
            yield self.fitted(
                cells=self.cells,
                axes=self.axes,
                class_counts=(self.class_counts + totals[index]).clip(min=1),
                counts=[np.abs(counts[index]) for counts in histograms],
                correlation=self.correlation + jitter + jitter.T,
            )

    def part_shares(self, axis: Axis) -> Floats:
        """(classes, parts): how the people whom this axis sorts divide among its parts."""
        shares = self.shares[axis.feature]
        parts = np.stack([shares[:, part].sum(axis=1) for part in axis.parts], axis=1) + SMALLEST_SHARE
        divided: Floats = parts / parts.sum(axis=1, keepdims=True)
        return divided

    def draw_cells(self, normals: Floats, labels: Integers) -> tuple[Integers, Floats]:
        """From independent normals, one for each axis: each feature's cell, and the depth into it."""
        quantiles = ndtr(square_root(self.correlation) @ normals.T).clip(1e-9, 1 - 1e-9)
        cells = np.full((len(self.cells), len(labels)), -1, dtype=np.intp)
        depths = np.zeros(cells.shape)
        for axis, quantile in zip(self.axes, quantiles, strict=True):
            shares = self.part_shares(axis)
            # The classes lie end to end, each on an interval of length 1, so one search serves them all.
            ends = shares.cumsum()
            found = np.searchsorted(ends, quantile + labels)
            depth = 1 - (ends[found] - quantile - labels) / shares.ravel()[found]
            # A part stands as its first cell until a later axis divides it.
            chosen = np.array([part[0] for part in axis.parts])[found % len(axis.parts)]
            reached = (cells[axis.feature] < 0) | (cells[axis.feature] == axis.parts[0][0])
            np.copyto(cells[axis.feature], chosen, where=reached)
            np.copyto(depths[axis.feature], depth.clip(0, 1), where=reached)
        return cells, depths

    def draw(self, normals: Floats, labels: Integers) -> Floats:
        """(rows, features) of positions, with NaN for a blank."""
        return self.positions(*self.draw_cells(normals, labels))

    def positions(self, cells: Integers, depths: Floats) -> Floats:
        """(rows, features) of the values at those depths into those cells, as `draw_cells` gives them."""
        drawn = zip(self.cells, cells, depths, strict=True)
        return np.stack([layout.values(found, depth) for layout, found, depth in drawn]).T

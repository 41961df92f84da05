"""Aggregates that the exponential mechanism chooses from a public grid, for one group's clipped values."""

import math
from typing import Literal

import numpy as np

from .aggregates import Measured, Noise
from .noise import Floats

# Fewer radii, and a miss that is forgiven them up to one scale of the noise, keep the radius from swaying the
# choice of the value. Both widen the interval.
RADIUS_GROWTH, RADIUS_SLACK = 3, 1.0


def quantile(values: Floats, grid: Floats, noise: Noise, *, share: float) -> Measured:
    """One choice among pairs of a value and a radius, so that the interval takes no epsilon from the value.

    A pair's score is the worse of two misses, in rows: how far the value is from the quantile's rank, and how
    far the radius is from being the first that reaches an accuracy bound past that rank on both sides.
    """
    # A row adds from 0 to 1 to every rank, and `share` to the aim.
    aim, sensitivity = share * (len(values) - 1), max(share, 1 - share)
    knots = np.concatenate([[2 * grid[0] - grid[1]], np.sort(values), [2 * grid[-1] - grid[-2]]])
    borders = _ranks(knots, (grid[:-1] + grid[1:]) / 2, "right")
    value_miss = _distance(aim, np.append(-np.inf, borders), np.append(borders, np.inf))

    last = len(grid) - 1
    radii = np.append(0, RADIUS_GROWTH ** np.arange(int(math.log(last, RADIUS_GROWTH)) + 2))  # in steps
    centres = np.arange(len(grid))[:, None]
    lows, highs = np.maximum(centres - radii, 0), np.minimum(centres + radii, last)
    # Nothing lies beyond an end of the range, so an interval that gets there reaches far enough.
    below = np.append(np.inf, aim - _ranks(knots, grid[1:], "left"))
    above = np.append(_ranks(knots, grid[:-1], "right") - aim, np.inf)
    reach = np.minimum(below[lows], above[highs])
    narrower_reach = np.hstack([np.full((len(grid), 1), -np.inf), reach[:, :-1]])
    pairs = np.nonzero(narrower_reach < np.inf)  # by the grid alone: the whole range counts once

    bound = noise.accuracy_bound(candidates=len(pairs[0]), sensitivity=sensitivity)
    slack = RADIUS_SLACK * 2 * sensitivity * noise.rows_per_person / noise.epsilon
    radius_miss = _distance(bound + slack, narrower_reach[pairs], reach[pairs]) - slack
    misses = np.maximum(value_miss[pairs[0]], radius_miss)
    chosen = noise.choose(-misses, mechanism="query quantile", sensitivity=sensitivity)
    pair = pairs[0][chosen], pairs[1][chosen]
    return Measured(float(grid[pair[0]]), float(grid[lows[pair]]), float(grid[highs[pair]]), bound)


def maximum(values: Floats, grid: Floats, noise: Noise) -> Measured:
    """Aims an accuracy bound below the top rank, so that the choice is at most the maximum 9 times in 10.

    No private answer can bound a maximum from above, since one row could always lie higher.
    """
    bound = noise.accuracy_bound(candidates=len(grid), sensitivity=1.0)
    under = np.searchsorted(np.sort(values), grid[1:])
    misses = _distance(len(values) - bound - 0.5, np.append(-np.inf, under), np.append(under, np.inf))
    value = float(grid[noise.choose(-misses, mechanism="query extreme", sensitivity=1.0)])
    return Measured(value, value, float(grid[-1]), bound)


def minimum(values: Floats, grid: Floats, noise: Noise) -> Measured:
    mirrored = maximum(-values, -grid[::-1], noise)
    return Measured(0.0 - mirrored.value, float(grid[0]), 0.0 - mirrored.value, mirrored.accuracy_bound)


def mode(values: Floats, grid: Floats, noise: Noise) -> Measured:
    chosen = noise.choose(nearest_counts(values, grid), mechanism="query mode", sensitivity=1.0)
    bound = noise.accuracy_bound(candidates=len(grid), sensitivity=1.0)
    return Measured(float(grid[chosen]), accuracy_bound=bound)


def nearest_counts(values: Floats, grid: Floats) -> Floats:
    """How many values lie nearest to each point of the grid."""
    places = np.rint(np.interp(values, grid, np.arange(len(grid))))
    return np.bincount(places.astype(np.intp), minlength=len(grid)).astype(np.float64)


def _ranks(knots: Floats, points: Floats, side: Literal["left", "right"]) -> Floats:
    """Each point's rank, interpolated as pandas does; among ties, the first or the last.

    `knots` are the sorted values, between two public ones that lie outside the range.
    """
    after = np.searchsorted(knots, points, side)
    return np.asarray(after - 2 + (points - knots[after - 1]) / (knots[after] - knots[after - 1]))


def _distance(aim: float, lows: Floats, highs: Floats) -> Floats:
    """Negative inside a span, so that a candidate gains by holding the aim deep among its ties."""
    return np.maximum(lows - aim, aim - highs)

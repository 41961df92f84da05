"""Weights that bring the synthetic people into line with the released counts of what the model says.

A chance rests on all features at once, and a copula gets its distribution wrong even without noise. The
release also counts the real people by their chance, so that error can be seen and taken out.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...models.statistics import PerformanceStatistics
from ...models.statistics.copula import even_noise
from ...models.stored import Floats, Integers

ROUNDS = 12
# In the logarithm of a weight. A full Newton step overshoots in a cell that is nearly empty.
LONGEST_STEP = 1.0
# Keeps an empty cell of a release without noise from dividing by zero.
LEAST_SLACK = 1e-9


@dataclass(frozen=True, eq=False)
class Margin:
    """The cell that each row is in, the people counted in each cell, and the noise in one count."""

    cells: Integers
    counts: Floats
    noise: float

    @classmethod
    def as_drawn(cls, cells: Integers, weights: Floats, noise: float) -> Self:
        return cls(cells, np.bincount(cells, weights).astype(np.float64), noise)


def model_margin(
    released: PerformanceStatistics, strata: Integers, chances: Floats, predicted: Integers, worlds: int
) -> Margin:
    """Each stratum, a true class in a world, by bin of chance or, with more classes, by predicted class."""
    if released.confusion is None:
        [scores] = released.scores
        table = np.array(scores.counts)
        columns = np.searchsorted(scores.edges[1:-1], chances[:, 1], side="right")
    else:
        table, columns = np.array(released.confusion), predicted
    renoised = table + released.noise * even_noise(np.random.default_rng(2), worlds - 1, table.shape)
    return Margin(strata * table.shape[1] + columns, np.append(table, renoised), released.noise)


def raked(weights: Floats, margins: Sequence[Margin], doubt: float) -> Floats:
    """The weights nearest to these in relative entropy, when each margin pulls as hard as it is precise.

    `doubt` is the variance of a count made with the given weights, for each person counted.
    """
    weights, pulls = weights.copy(), [np.zeros(len(margin.counts)) for margin in margins]
    for _ in range(ROUNDS):
        for margin, pull in zip(margins, pulls, strict=True):
            slack = max(margin.noise**2 / doubt, LEAST_SLACK)
            people = np.bincount(margin.cells, weights, len(pull))
            shortfall = margin.counts - people - slack * pull
            step = (shortfall / (people + slack)).clip(-LONGEST_STEP, LONGEST_STEP)
            pull += step
            weights *= np.exp(step)[margin.cells]
    return weights

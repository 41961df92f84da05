"""How features go together within a class, from one noisy matrix of products of normal scores.

A row's scores come from the noisy histograms. Ranks would do as well, but would let one row move them all.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri

from ....privacy.gaussian import GaussianBudget
from ....privacy.noise import add_gaussian, limiting_weights
from ...quadrature import normal_points
from ...statistics import Axis
from ...statistics.cells import Cells
from ...statistics.copula import SMALLEST_SHARE, Copula, same_feature
from ...stored import Floats, Integers

# Fewer blanks than this many standard deviations of noise are taken to be none.
BLANKS_ABOVE_NOISE = 2.5
# Categories have no order, so each gets an axis of its own, while that leaves the matrix this small.
MOST_SEPARATE_CATEGORIES = 6
MOST_AXES_FOR_SEPARATING = 60

# Correlations within a class are seldom much larger, so one that is mostly noise is shrunk toward 0.
USUAL_CORRELATION = 0.25
SIMULATED_ROWS = 1024  # for each class
# A full step would be exact near 0. Shorter ones also settle strong correlations, whose gain differs.
FITTING_STEPS, STEP_SIZE = 4, 0.8
BATCH_ROWS = 8192


def choose_axes(layouts: Sequence[Cells], counts: Sequence[Floats], *, noise: float) -> tuple[Axis, ...]:
    axes = []
    room = MOST_AXES_FOR_SEPARATING - len(layouts)
    for feature, (layout, noisy) in enumerate(zip(layouts, counts, strict=True)):
        known = tuple(range(layout.blank))
        if noisy[:, layout.blank].sum() > BLANKS_ABOVE_NOISE * noise * math.sqrt(len(noisy)):
            axes.append(Axis(feature=feature, parts=(known, (layout.blank,))))
        if layout.bins is None and len(known) <= min(MOST_SEPARATE_CATEGORIES, room + 2):
            room -= len(known) - 2
            axes += [Axis(feature=feature, parts=((cell,), known[cell + 1 :])) for cell in known[:-1]]
        else:
            axes.append(Axis(feature=feature, parts=tuple((cell,) for cell in known)))
    return tuple(axes)


def release_correlation(
    copula: Copula, cells: NDArray[np.uint8], labels: Integers, weights: Floats, budget: GaussianBudget
) -> tuple[Floats, Floats]:
    """The copula's correlation matrix, and how far off each entry may be. `cells` is (features, rows)."""
    width = len(copula.axes)
    if len(copula.cells) == 1:
        return np.eye(width), np.zeros((width, width))
    scores = _Scores(copula)
    pairs = np.triu_indices(width, 1)
    # The products above the diagonal hold at most half of the squared norm of a row's whole matrix.
    sensitivity = scores.norm_bound**2 / math.sqrt(2)
    products = np.zeros((width, width))
    products[pairs] = add_gaussian(
        scores.products(cells, labels, weights)[pairs],
        mechanism="cohort correlations",
        sensitivity=sensitivity,
        budget=budget,
    )
    people = copula.class_counts.sum()
    return _fit(copula, scores, (products + products.T) / people, noise=budget.scale(sensitivity) / people)


class _Scores:
    """For each axis, class and cell: the mean of the axis's normal variable among the people there."""

    def __init__(self, copula: Copula) -> None:
        self.axes = copula.axes
        self.tables: list[Floats] = []
        class_shares = copula.class_counts / copula.class_counts.sum()
        variances = []
        for axis in copula.axes:
            shares = copula.part_shares(axis)
            cuts = ndtri(np.pad(shares.cumsum(axis=1), ((0, 0), (1, 0))).clip(0, 1))
            means = -np.diff(np.exp(-np.square(cuts) / 2), axis=1) / math.sqrt(2 * math.pi) / shares
            table = np.zeros_like(copula.shares[axis.feature])
            for part, mean in zip(axis.parts, np.clip(means, -4, 4).T, strict=True):
                table[:, part] = mean[:, None]
            self.tables.append(table)
            variances.append(class_shares @ (copula.shares[axis.feature] * np.square(table)).sum(axis=1))
        self.variances = np.array(variances) + SMALLEST_SHARE
        self.norm_bound = math.sqrt(max(self.variances.sum(), 1.0))

    def of(self, cells: NDArray[np.integer], labels: Integers) -> tuple[Floats, Floats]:
        """(axes, rows) of scores within the norm bound, and each row's norm before it was limited."""
        scores = np.empty((len(self.axes), len(labels)))
        for axis, table, row in zip(self.axes, self.tables, scores, strict=True):
            table.take(labels * table.shape[1] + cells[axis.feature], out=row, mode="clip")
        norms = np.sqrt(np.einsum("ar,ar->r", scores, scores))
        scores *= limiting_weights(norms, self.norm_bound)
        return scores, norms

    def products(self, cells: NDArray[np.uint8], labels: Integers, weights: Floats) -> Floats:
        total = np.zeros((len(self.axes), len(self.axes)))
        for start in range(0, len(labels), BATCH_ROWS):
            scores, _ = self.of(cells[:, start : start + BATCH_ROWS], labels[start : start + BATCH_ROWS])
            scores *= np.sqrt(weights[start : start + BATCH_ROWS])
            total += scores @ scores.T
        return total


def _fit(copula: Copula, scores: _Scores, mean_products: Floats, *, noise: float) -> tuple[Floats, Floats]:
    """Find the correlations whose simulated rows give the released products.

    Bins, blanks and the norm bound all weaken the products, and simulating undoes the three at once.
    """
    classes, width = len(copula.class_counts), len(copula.axes)
    normals = np.tile(normal_points(SIMULATED_ROWS, width), (classes, 1))
    labels = np.repeat(np.arange(classes), SIMULATED_ROWS)
    weights = (copula.class_counts / copula.class_counts.sum())[labels] / SIMULATED_ROWS

    # Near 0, a mean product is the correlation times both variances, less what the norm bound takes.
    norms = scores.of(copula.draw_cells(normals, labels)[0], labels)[1] + SMALLEST_SHARE
    kept = np.average(np.square(limiting_weights(norms, scores.norm_bound)), weights=weights * norms**4)
    gain = kept * np.outer(scores.variances, scores.variances)
    error = np.sqrt(noise**2 + gain / len(labels)) / gain
    trust = np.where(same_feature(copula.axes), 0.0, USUAL_CORRELATION**2 / (USUAL_CORRELATION**2 + error**2))

    copula = copula.with_correlation((np.eye(width) + trust * mean_products / gain).clip(-1, 1))
    for _ in range(FITTING_STEPS):
        simulated, _ = scores.of(copula.draw_cells(normals, labels)[0], labels)
        shortfall = (mean_products - (simulated * weights) @ simulated.T) / gain
        wanted = trust * shortfall - (1 - trust) * (copula.correlation - np.eye(width))
        # Features that are known together have a greater gain, and a plain step would overshoot.
        known = (simulated != 0).astype(np.float64)
        together = (known * weights) @ known.T + SMALLEST_SHARE
        overlap = (together / np.outer(together.diagonal(), together.diagonal())).clip(min=1)
        step = STEP_SIZE * wanted / (trust * overlap + 1 - trust)
        copula = copula.with_correlation((copula.correlation + step).clip(-1, 1))
    return copula.correlation, np.sqrt(trust) * error

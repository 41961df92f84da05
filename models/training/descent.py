"""Noisy full-batch gradient descent for a logistic model, and how its result responds to noise.

Coefficients are (inputs, classes - 1): the intercept first, and the classes as orthogonal contrasts.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.linalg import block_diag, helmert

from ...privacy.gaussian import GaussianBudget
from ...privacy.noise import add_gaussian, limiting_weights
from ..quadrature import square_root
from ..stored import Floats
from .base_rates import shift_to
from .job import Progress
from .table import Table

STEPS = 60
AVERAGED_STEPS = 45  # the last ones; averaging them cancels much of the noise
# Rows at a time, so that the two products of a step find them in the processor's cache.
BLOCK_ROWS = 4096
LARGEST_EXPONENT = 600.0  # keeps the odds, and their sum, finite
# Linearised descent diverges from 2 up. Real descent does not, since its gradients are bounded.
LARGEST_RATE = 1.9
# In the slower directions, where the noise gathers, as a share of the base rate's curvature.
TYPICAL_CURVATURE = 0.25
# Of the largest share. With less, the first steps would stray too far for the run to be nearly linear.
SMALLEST_STEP_SHARE = 0.2


def step_gains(rates: Floats) -> Floats:
    """(steps, rates): how far the average moves for a unit of gradient at a step, by rate of decay."""
    delays = np.arange(STEPS - AVERAGED_STEPS, STEPS) - np.arange(STEPS)[:, None]
    decay = (1 - rates.clip(0, LARGEST_RATE)) ** np.arange(STEPS)[:, None]
    gains: Floats = np.array([decay[row[row >= 0]].sum(axis=0) for row in delays]) / AVERAGED_STEPS
    return gains


def step_shares(step_size: float) -> Floats:
    """Each step's share of the budget follows its sway over the result, which minimises the noise."""
    gains = step_gains(np.array([step_size * TYPICAL_CURVATURE]))[:, 0]
    shares: Floats = np.maximum(gains / gains.max(), SMALLEST_STEP_SHARE)
    return shares / float(shares.sum())


def class_contrasts(classes: int) -> Floats:
    """(classes, classes - 1), scaled so that with two classes the one contrast is the log-odds."""
    contrasts: Floats = -helmert(classes).T / math.sqrt(2)
    return contrasts


def bounding_weights(chances: Floats, norms: Floats, bound: float) -> Floats:
    """The weight that bounds each row's gradient whatever its label.

    Clipping the gradient itself would shrink the rare class's rows most, and so understate its risk.
    """
    largest_residuals = np.sqrt((np.einsum("ij,ij->j", chances, chances) + 1) / 2 - chances.min(axis=0))
    return limiting_weights(norms * largest_residuals, bound)


@dataclass(frozen=True, eq=False)
class Response:
    """In terms of the flattened coefficients."""

    noise: Floats  # their covariance
    summed: Floats  # how far they move for an error that every step's gradient has
    weights: Floats  # of the simulated rows
    unlearned: Floats  # maps the distance from the start to the truth onto the part of it left untravelled


@dataclass(frozen=True, eq=False)
class Descent:
    """The settings of a run. All of them come from released figures."""

    contrasts: Floats
    start: Floats
    step: Floats  # (inputs, classes - 1, classes - 1)
    ridge: Floats  # the same, and 0 for the intercept
    gradient_bound: float
    count: float
    budget: GaussianBudget
    shares: Floats  # of the budget, for each step

    @property
    def to_log_odds(self) -> Floats:
        """From contrasts to each later class against the first."""
        return np.asarray((self.contrasts[1:] - self.contrasts[0]).T)

    def run(
        self, design: Floats, table: Table, progress: Progress, *, start: Floats, steps: range = range(STEPS)
    ) -> Floats:
        """The private coefficients after each of these steps. `design` has a column of ones first."""
        gradient_at = self.gradients(design, table, along=design, bound=self.gradient_bound)
        path = [start]
        for step in steps:
            gradient = add_gaussian(
                gradient_at(path[-1]),
                mechanism="gradient",
                sensitivity=self.gradient_bound,
                budget=self.budget.share(self.shares[step]),
            )
            gradient = gradient / self.count + np.einsum("iab,ib->ia", self.ridge, path[-1])
            path.append(path[-1] - np.einsum("iab,ib->ia", self.step, gradient))
            progress("Training the model", (step + 1) / STEPS)
        return np.array(path[1:])

    def gradients(
        self, design: Floats, table: Table, *, along: Floats, bound: float
    ) -> Callable[[Floats], Floats]:
        """The loss's exact, sensitive gradient in the columns of `along`. A person adds at most `bound`."""
        norms = np.sqrt(np.einsum("ij,ij->i", along, along))
        blocks = [slice(first, first + BLOCK_ROWS) for first in range(0, len(design), BLOCK_ROWS)]
        targets = np.ascontiguousarray(self.contrasts.T[:, table.labels])

        def gradient_at(coefficients: Floats) -> Floats:
            gradient = np.zeros((along.shape[1], len(targets)))
            for block in blocks:
                chances = self.chances(design[block], coefficients)
                weights = bounding_weights(chances, norms[block], bound) * table.weights[block]
                gradient += (((self.contrasts.T @ chances - targets[:, block]) * weights) @ along[block]).T
            return gradient

        return gradient_at

    def average(self, path: Floats, simulated: Floats) -> Floats:
        """The mean of the last steps, with the intercept that gives the chances that they gave.

        The steps' log-odds spread wider than their mean's, so the intercept that suits them is too low for a
        rare class.
        """
        coefficients: Floats = path[-AVERAGED_STEPS:].mean(axis=0)
        chances = self.chances(simulated, coefficients)
        weights = bounding_weights(chances, np.linalg.norm(simulated, axis=1), self.gradient_bound)
        wanted = np.mean([self.chances(simulated, step) @ weights for step in path[-AVERAGED_STEPS:]], axis=0)
        coefficients[0] += np.linalg.solve(self.to_log_odds.T, shift_to(chances.T, wanted, weights))
        return coefficients

    def response(self, design: Floats, coefficients: Floats) -> Response:
        """Linearised around its result, on simulated rows, the run is a linear map of its noise."""
        chances = self.chances(design, coefficients)
        weights = bounding_weights(chances, np.linalg.norm(design, axis=1), self.gradient_bound)
        hessian = self.information(design, chances, weights)
        root_step = block_diag(*map(square_root, self.step))
        rates, axes = np.linalg.eigh(root_step @ (hessian + block_diag(*self.ridge)) @ root_step)
        axes = root_step @ axes

        gains = step_gains(rates)
        step_variances = (self.budget.scale(self.gradient_bound) / self.count) ** 2 / self.shares
        summed = (axes * gains.sum(axis=0)) @ axes.T
        return Response(
            noise=axes @ (((gains.T * step_variances) @ gains) * (axes.T @ axes)) @ axes.T,
            summed=summed,
            weights=weights,
            unlearned=np.eye(len(hessian)) - summed @ hessian,
        )

    def chances(self, design: Floats, coefficients: Floats) -> Floats:
        """(classes, rows)"""
        chances = np.ones((len(self.contrasts), len(design)))
        odds = np.matmul((coefficients @ self.to_log_odds).T, design.T, out=chances[1:])
        np.exp(np.minimum(odds, LARGEST_EXPONENT, out=odds), out=odds)
        chances *= 1 / chances.sum(axis=0)
        return chances

    def curvatures(self, chances: Floats) -> Floats:
        """(classes - 1, classes - 1, rows): the covariance of each row's residuals."""
        expected = self.contrasts.T @ chances
        products = np.einsum("ka,kb->abk", self.contrasts, self.contrasts) @ chances
        return np.asarray(products - expected[:, None] * expected)

    def information(self, design: Floats, chances: Floats, weights: Floats) -> Floats:
        """The weighted Fisher information of one row."""
        inputs, outputs, curvatures = design.shape[1], self.start.shape[1], self.curvatures(chances) * weights
        information = np.empty((inputs, outputs, inputs, outputs))
        for first in range(outputs):
            for second in range(first + 1):
                block = (design.T * curvatures[first, second]) @ design / len(design)
                information[:, first, :, second] = information[:, second, :, first] = block
        return information.reshape(inputs * outputs, -1)

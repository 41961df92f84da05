"""Choosing the curves that the rows call for, from one noisy gradient, and the doubt about the others."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import chdtri

from ...privacy.gaussian import GaussianBudget
from ...privacy.noise import add_gaussian
from ..moments import Moments
from ..stored import Flags, Floats
from .descent import Descent, bounding_weights
from .regression import GRADIENT_BOUND

CHOOSING_SHARE = 0.12  # of the model's budget
# The chance of keeping a curve that does nothing: for two classes, that of 2.5 standard errors.
FALSE_CHOICES = 0.0124
# No budget goes to choosing when its noise on a curve would pass this many log-odds: few would stand out.
USELESS_ERROR = 0.17
# The prior: all curves together give the log-odds this variance.
CURVES_VARIANCE = 0.15
OPEN_MIND = 2.0  # times as much at least, where a gradient can then narrow it
# A kept curve's knots come from noisy histograms, so its shape is off by about this share of its size.
SHAPE_ERROR = 0.4
TINY = 1e-9  # keeps a curve that nobody is on from dividing by zero


@dataclass(frozen=True, eq=False)
class Choice:
    """A doubt is the variance, as (curves, classes - 1), of what each curve might still add."""

    kept: Flags
    noise_doubt: Floats
    total_doubt: Floats


def gradient_bound(curves: int) -> float:
    return GRADIENT_BOUND * math.sqrt(max(curves, 1))


def noise_scale(budget: GaussianBudget, curves: int) -> float:
    """On the gradient along each curve, were its share of the model's `budget` spent on it."""
    return budget.scale(gradient_bound(curves)) / math.sqrt(CHOOSING_SHARE)


def can_choose(moments: Moments, budget: GaussianBudget, curves: int) -> bool:
    information = moments.class_counts.max() * (1 - moments.class_shares.max())
    return bool(curves and noise_scale(budget, curves) < USELESS_ERROR * information)


def noisy_gradient(exact: Floats, budget: GaussianBudget) -> Floats:
    return add_gaussian(
        exact,
        mechanism="gradient along curves",
        sensitivity=gradient_bound(len(exact)),
        budget=budget.share(CHOOSING_SHARE),
    )


def choose(
    gradient: Floats | None, noise: float, descent: Descent, simulated: Floats, chances: Floats
) -> Choice:
    """For made-up people, `simulated` holds each curve's value, and `chances` the straight model's."""
    count, outputs = simulated.shape[1], len(descent.step)
    weights = bounding_weights(chances, np.linalg.norm(simulated, axis=1), gradient_bound(count))
    # For each curve, (classes - 1) squared: its gradient's response to a true effect, and sampling variance.
    response, sampling = (
        np.einsum("rc,abr->cab", simulated**2, descent.curvatures(chances) * it)
        * descent.count
        / len(weights)
        + TINY * np.eye(outputs)
        for it in (weights, weights**2)
    )
    prior = CURVES_VARIANCE / max(count, 1)
    kept, doubt = np.zeros(count, dtype=np.bool_), np.full((count, outputs), prior)
    if gradient is not None:
        precision = np.linalg.inv(sampling + noise**2 * np.eye(outputs))
        surprises = np.einsum("ca,cab,cb->c", gradient, precision, gradient)
        kept = surprises > chdtri(outputs, FALSE_CHOICES)
        information = response @ precision @ response
        # A table with strong curves probably has more of them.
        prior = max(OPEN_MIND * prior, (surprises.sum() - gradient.size) / _diagonals(information).sum())
        variance = np.linalg.inv(np.eye(outputs) / prior + information)
        squares = (variance @ response @ precision @ gradient[:, :, None])[:, :, 0] ** 2
        doubt = np.where(kept[:, None], SHAPE_ERROR**2 * squares, _diagonals(variance) + squares)
    # Without noise, only curves above their sampling error are kept; and with little, the same ones.
    found_anyway = doubt / (doubt + _diagonals(sampling) / _diagonals(response) ** 2)
    return Choice(kept, doubt * found_anyway * noise**2 / (noise**2 + _diagonals(sampling)), doubt)


def _diagonals(matrices: Floats) -> Floats:
    return np.diagonal(matrices, axis1=1, axis2=2)

"""Choosing the curves that the rows call for, from one noisy gradient, and the doubt about the others."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import chdtri

from ...privacy.gaussian import GaussianBudget
from ...privacy.noise import add_gaussian
from ..moments import Moments
from ..quadrature import normal_points
from ..stored import Flags, Floats
from .descent import Descent, bounding_weights
from .regression import GRADIENT_BOUND, PRIOR_VARIANCE, ROW_WEIGHT

CHOOSING_SHARE = 0.12  # of the model's budget
# The chance of keeping a curve that does nothing: for two classes, that of 2.5 standard errors.
FALSE_CHOICES = 0.0124
# No budget goes to choosing when its noise on a curve would pass this many log-odds: few would stand out.
USELESS_ERROR = 0.17
# The prior: all curves together give the log-odds this variance.
CURVES_VARIANCE = 0.1
# A kept curve's knots come from noisy histograms, so its shape is off by about this share of its size.
SHAPE_ERROR = 0.4
FINER_SIZE = 0.3  # of a number's third curve, against its first two together
POINTS = 256  # exact gradients, over which a doubt is averaged
TINY = 1e-9  # keeps a curve that nobody is on from dividing by zero


@dataclass(frozen=True, eq=False)
class Choice:
    """A doubt is the variance, as (curves, classes - 1), of what each curve might still add.

    That of the noise comes from the curves that training without it would choose otherwise.
    """

    kept: Flags
    noise_doubt: Floats
    total_doubt: Floats


def gradient_bound(curves: int) -> float:
    return GRADIENT_BOUND * math.sqrt(max(curves, 1))


def noise_scale(budget: GaussianBudget, curves: int) -> float:
    """On the gradient along each curve, were its share of the model's `budget` spent on it."""
    return budget.scale(gradient_bound(curves)) / math.sqrt(CHOOSING_SHARE)


def can_choose(moments: Moments, budget: GaussianBudget, curves: int) -> bool:
    information = ROW_WEIGHT * moments.class_counts.max() * (1 - moments.class_shares.max())
    return bool(curves and noise_scale(budget, curves) < USELESS_ERROR * information)


def noisy_gradient(exact: Floats, budget: GaussianBudget) -> Floats:
    return add_gaussian(
        exact,
        mechanism="gradient along curves",
        sensitivity=gradient_bound(len(exact)),
        budget=budget.share(CHOOSING_SHARE),
    )


def choose(
    gradient: Floats | None, noise: float, descent: Descent, simulated: Floats, chances: Floats, finer: Flags
) -> Choice:
    """Among the tried curves, and then the finer ones.

    For made-up people, `simulated` holds each tried curve's value, and `chances` the straight model's.
    `finer` is (finer curves, tried curves), and true where both are of the same number.
    """
    count, outputs = simulated.shape[1], descent.start.shape[1]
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
    misshapen = np.zeros((count, outputs))
    if gradient is not None:
        error = sampling + noise**2 * np.eye(outputs)
        kept, precision = _stand_out(gradient[:, :, None], error)[:, 0], np.linalg.inv(error)
        surprises = np.einsum("ca,cab,cb->c", gradient, precision, gradient)
        information = response @ precision @ response
        # A table with strong curves probably has more of them. Noise blurs how strong, so the excess over
        # what chance gives is taken high, by the noise's share of its standard error.
        noise_shares = noise**2 / _diagonals(error)
        excess = surprises.sum() - gradient.size + math.sqrt(2 * np.square(noise_shares).sum())
        prior = max(prior, excess / _diagonals(information).sum())
        variance = np.linalg.inv(np.eye(outputs) / prior + information)
        squares = (variance @ response @ precision @ gradient[:, :, None])[:, :, 0] ** 2
        doubt = np.where(kept[:, None], SHAPE_ERROR**2 * squares, _diagonals(variance) + squares)
        misshapen = doubt * kept[:, None] * noise_shares  # with little noise, the knots are the same
    exact = _exact_gradients(gradient, noise, sampling + prior * response @ response)
    kept_exactly = _stand_out(exact, sampling)
    # The ridge is what limits a curve that few are on, or a class that few have.
    ridge = ROW_WEIGHT * len(descent.start) / PRIOR_VARIANCE * np.eye(outputs)
    sizes = np.linalg.solve(response + ridge, exact) ** 2
    noise_doubt = misshapen + (sizes * (kept_exactly != kept[:, None])[:, None]).mean(axis=2)
    tried = Choice(kept, noise_doubt, np.maximum(doubt, noise_doubt))
    return _with_finer(tried, finer, kept_exactly.mean(axis=1), sizes.mean(axis=2))


def _with_finer(tried: Choice, finer: Flags, exact_chances: Floats, sizes: Floats) -> Choice:
    """A finer curve is kept with all its number's others, which training without noise may find otherwise."""
    kept = (tried.kept | ~finer).all(axis=1)
    differs = np.abs(np.where(finer, exact_chances, 1.0).prod(axis=1) - kept)
    doubt = differs[:, None] * FINER_SIZE**2 * (finer @ sizes)
    return Choice(
        np.append(tried.kept, kept),
        np.vstack([tried.noise_doubt, doubt]),
        np.vstack([tried.total_doubt, doubt]),
    )


def _stand_out(gradients: Floats, covariances: Floats) -> Flags:
    """(curves, points), for gradients (curves, classes - 1, points)."""
    surprises = (gradients * np.linalg.solve(covariances, gradients)).sum(axis=1)
    return np.asarray(surprises > chdtri(gradients.shape[1], FALSE_CHOICES))


def _exact_gradients(noisy: Floats | None, noise: float, expected: Floats) -> Floats:
    """(curves, classes - 1, points): what training without noise may see. `expected` is its covariance."""
    outputs = expected.shape[-1]
    spread, centre = expected, np.zeros((len(expected), outputs, 1))
    if noisy is not None:
        trust = expected @ np.linalg.inv(expected + noise**2 * np.eye(outputs))
        spread, centre = trust * noise**2, trust @ noisy[:, :, None]
    variances, axes = np.linalg.eigh(spread)
    roots = axes * np.sqrt(variances.clip(min=0))[:, None]
    return np.asarray(centre + roots @ normal_points(POINTS, outputs).T)


def _diagonals(matrices: Floats) -> Floats:
    return np.diagonal(matrices, axis1=1, axis2=2)

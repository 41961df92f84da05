"""Noisy class counts, means and covariance. Every later step divides by these, never by exact counts."""

import math

import numpy as np

from ...privacy.gaussian import GaussianBudget
from ...privacy.noise import add_gaussian, limiting_weights
from ..encoding import HALF_RANGE, Encoding
from ..moments import COVARIANCE_PRIOR_VARIANCE, Moments, prior_covariance
from ..stored import Floats
from .table import Table

COUNTS_SHARE, SUMS_SHARE, SECOND_MOMENTS_SHARE = 2 / 15, 6 / 15, 7 / 15

# How far a mean is expected to lie from the middle of its range.
MEAN_PRIOR_VARIANCE = 0.25

# A blank count within this many standard deviations of zero is taken as zero, which it mostly is.
BLANK_EVIDENCE = 1.5
SMALLEST_KNOWN_SHARE = 0.05
# The rows' norm limit is loosest, 2.5 times a typical norm, when the noise per row is far below this.
NEGLIGIBLE_NOISE = 0.05
LOOSEST_LIMIT = 2.5
EIGENVALUE_FLOORS = (0.02, 0.4)


def release_moments(table: Table, budget: GaussianBudget) -> Moments:
    class_counts = _class_counts(table, budget.share(COUNTS_SHARE))
    count = float(class_counts.sum())
    mean, known_shares, mean_noise = _means(table, count, budget.share(SUMS_SHARE))

    width = table.encoding.width
    noise_per_row = budget.multiplier * width / count
    looseness = (NEGLIGIBLE_NOISE / noise_per_row) ** 0.25 if noise_per_row else math.inf
    norm_limit = math.sqrt(len(table.schema.features)) * min(max(looseness, 1.0), LOOSEST_LIMIT)
    centred = table.centred(mean)
    norms = np.sqrt(np.einsum("ij,ij->i", centred, centred))
    centred *= (limiting_weights(norms, norm_limit) * np.sqrt(table.weights))[:, None]
    second_budget = budget.share(SECOND_MOMENTS_SHARE)
    noisy = add_gaussian(
        centred.T @ centred, mechanism="second moments", sensitivity=norm_limit**2, budget=second_budget
    )
    noise = second_budget.scale(norm_limit**2) / count
    return Moments(
        class_counts=class_counts,
        mean=mean,
        covariance=_repaired((noisy + noisy.T) / (2 * count), noise, table.encoding),
        known_shares=known_shares,
        covariance_noise=noise,
        mean_noise=mean_noise,
    )


def _class_counts(table: Table, budget: GaussianBudget) -> Floats:
    exact = np.bincount(table.labels, table.weights, minlength=len(table.schema.class_names))
    noisy = add_gaussian(exact, mechanism="class counts", sensitivity=1.0, budget=budget)
    # A count below half its own noise says only that the class is small.
    return np.maximum(noisy, max(1.0, budget.scale(1.0)) / 2)


def _means(table: Table, count: float, budget: GaussianBudget) -> tuple[Floats, Floats, float]:
    """Each encoded column's mean where it is known, the share of such rows, and the scale of the noise."""
    encoding = table.encoding
    # A value is either summed or counted as blank, so a blank may weigh as much as the largest value.
    blank_weights = np.sqrt(encoding.squared_norm_bounds)
    sensitivity = float(np.linalg.norm(blank_weights))
    exact_sums = table.weights @ np.where(np.isnan(table.encoded), 0.0, table.encoded)
    exact_blanks = np.einsum("i,ij->j", table.weights, np.isnan(table.positions)) * blank_weights
    noisy = add_gaussian(
        np.concatenate([exact_sums, exact_blanks]),
        mechanism="sums and blank counts",
        sensitivity=sensitivity,
        budget=budget,
    )
    sums, weighted_blanks = np.split(noisy, [encoding.width])
    noise_scale = budget.scale(sensitivity)
    blanks = np.where(weighted_blanks > BLANK_EVIDENCE * noise_scale, weighted_blanks / blank_weights, 0.0)
    known_shares = np.clip(1 - blanks / count, SMALLEST_KNOWN_SHARE, 1.0)[encoding.feature_of_column]
    known = known_shares * count
    trust = MEAN_PRIOR_VARIANCE / (MEAN_PRIOR_VARIANCE + (noise_scale / known) ** 2)
    return np.clip(trust * sums / known, -HALF_RANGE, HALF_RANGE), known_shares, noise_scale / count


def _repaired(covariance: Floats, noise: float, encoding: Encoding) -> Floats:
    """Blend a noisy covariance with a diagonal prior, and floor the eigenvalues that noise could explain."""
    prior = prior_covariance(encoding)
    trust = COVARIANCE_PRIOR_VARIANCE / (COVARIANCE_PRIOR_VARIANCE + noise**2 / 2)
    floor = np.clip(noise * math.sqrt(encoding.width), *EIGENVALUE_FLOORS)
    return floored(trust * covariance + (1 - trust) * prior, floor)


def floored(covariance: Floats, floor: float) -> Floats:
    eigenvalues, axes = np.linalg.eigh(covariance)
    repaired: Floats = (axes * np.maximum(eigenvalues, floor)) @ axes.T
    return (repaired + repaired.T) / 2

"""Fixed points that stand in for random normal draws, so that every answer is repeatable."""

from functools import lru_cache

import numpy as np
from numpy.polynomial.hermite_e import hermegauss
from scipy.special import ndtri
from scipy.stats.qmc import Sobol

from .stored import Floats


@lru_cache(maxsize=64)
def normal_points(count: int, dimensions: int, seed: int = 0) -> Floats:
    """`count` evenly spread standard normal points in mirrored pairs, so that their mean is exactly 0.

    `count` is a power of two. With enough points for the dimensions, their covariance is exact too.
    """
    half = ndtri(Sobol(dimensions, seed=seed).random(count // 2).clip(1e-9, 1 - 1e-9))
    if dimensions <= len(half):
        left, _, right = np.linalg.svd(half, full_matrices=False)
        half = np.sqrt(len(half)) * left @ right
    # By columns, since NumPy is slow to broadcast over short rows.
    points: Floats = np.asfortranarray(np.vstack([half, -half]))
    points.setflags(write=False)
    return points


@lru_cache
def hermite_nodes(count: int) -> tuple[Floats, Floats]:
    """Gauss-Hermite nodes for one standard normal variable, and weights in proportion."""
    nodes, weights = hermegauss(count)
    return nodes, weights


def square_root(covariance: Floats) -> Floats:
    """The symmetric root, which unlike a matrix of eigenvectors does not depend on the solver's signs."""
    variances, axes = np.linalg.eigh(covariance)
    root: Floats = (axes * np.sqrt(variances.clip(min=0))) @ axes.T
    return root

"""Made-up rows from released figures. They touch no private row, so they cost nothing."""

import math

import numpy as np
from scipy.special import ndtr

from ..encoding import Encoding
from ..moments import Moments
from ..quadrature import normal_points
from ..statistics import CohortStatistics
from ..statistics.copula import Copula
from ..stored import Floats

# Noise and flooring inflate the covariance, which would narrow intervals. These limit the correction.
LARGEST_DEFLATION = 0.25
SMALLEST_KEPT_SHARE = 0.25
PEOPLE = 2048


def simulated_rows(moments: Moments, encoding: Encoding, count: int) -> Floats:
    """`count` fixed rows, encoded and centred, spread as the training rows probably are."""
    eigenvalues, axes = np.linalg.eigh(moments.covariance)
    inflation = min(moments.covariance_noise * math.sqrt(encoding.width) / 2, LARGEST_DEFLATION)
    deviations = np.sqrt(np.maximum(eigenvalues - inflation, SMALLEST_KEPT_SHARE * eigenvalues))
    points = normal_points(2 ** max(1, math.ceil(math.log2(count))), encoding.width)[:count]
    rows: Floats = points @ ((axes * deviations) @ axes.T)
    return rows


def simulated_people(cohort: CohortStatistics, encoding: Encoding) -> Floats:
    """Fixed, encoded rows with the cohort's own skew, categories and blanks."""
    copula = Copula.released(cohort, encoding.schema)
    points = normal_points(PEOPLE, 1 + len(copula.axes))
    class_ends = copula.class_counts.cumsum() / copula.class_counts.sum()
    labels = np.searchsorted(class_ends[:-1], ndtr(points[:, 0]))
    return encoding.encode(copula.draw(points[:, 1:], labels))

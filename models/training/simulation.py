"""Made-up rows from the released moments. They touch no private row, so they cost nothing."""

import math

import numpy as np

from ..encoding import Encoding
from ..moments import Moments
from ..quadrature import normal_points
from ..stored import Floats

# Noise and flooring inflate the covariance, which would narrow intervals. These limit the correction.
LARGEST_DEFLATION = 0.25
SMALLEST_KEPT_SHARE = 0.25


def simulated_rows(moments: Moments, encoding: Encoding, count: int) -> Floats:
    """`count` fixed rows, encoded and centred, spread as the training rows probably are."""
    eigenvalues, axes = np.linalg.eigh(moments.covariance)
    inflation = min(moments.covariance_noise * math.sqrt(encoding.width) / 2, LARGEST_DEFLATION)
    deviations = np.sqrt(np.maximum(eigenvalues - inflation, SMALLEST_KEPT_SHARE * eigenvalues))
    points = normal_points(2 ** max(1, math.ceil(math.log2(count))), encoding.width)[:count]
    rows: Floats = points @ ((axes * deviations) @ axes.T)
    return rows

"""Setting the intercepts of rare classes last, from the released counts. It reads no row, so it is free.

Noise and shrinkage leave a rare class's average chance far from its share. They also let a class that
nobody has take most of the chance in some replicas, which would widen the intervals of all the others.
"""

import numpy as np

from ..classifier import Weights
from ..predictors import Predictor, log_odds_from, probabilities_from
from ..quadrature import normal_points
from ..stored import Flags, Floats

# Commoner classes are left alone: their own intercepts are surer than simulated people are.
RARE_SHARE = 0.15
# A class may be empty when its count is under a few people and this many standard deviations of its noise.
FEW_PEOPLE, NOISE_MARGIN = 5.0, 3.0
# A class's expected count among simulated people misses that among the real ones by about this share.
SIMULATION_ERROR = 0.03
# A class that may be empty keeps this share of its count, or its log-odds would have no lower end.
LEAST_KEPT = 0.25
TOLERANCE, MOST_STEPS = 1e-3, 50
STORED_DECIMALS = 7


def are_rare(counts: Floats) -> Flags:
    return np.asarray((counts < RARE_SHARE * counts.sum()) & (np.arange(len(counts)) != counts.argmax()))


def with_base_rates(
    weights: Weights,
    counts: Floats,
    noise: float,
    people: Floats,
    *,
    only_empty: bool = False,
    in_full: bool = False,
) -> Weights:
    """Each member is drawn toward the counts, the more so the less their error explains the gap.

    A model that is known to be biased gets no such benefit of the doubt, and is moved `in_full`.
    `people` are simulated, encoded and without blanks. Each replica sees counts with an error of its own.
    """
    is_moved = are_rare(counts)
    if only_empty:
        is_moved &= counts < FEW_PEOPLE + NOISE_MARGIN * noise
    if not is_moved.any():
        return weights
    error = np.hypot(noise, SIMULATION_ERROR * counts)

    def moved(predictor: Predictor, scatter: Floats | float) -> Predictor:
        chances = probabilities_from(predictor.log_odds(people))
        expected = chances.mean(axis=1) * counts.sum()
        draws = np.resize(normal_points(max(len(chances), 2), len(counts), seed=2), expected.shape)
        gaps = counts + draws * scatter - expected
        trust = 1.0 if in_full else gaps**2 / (gaps**2 + error**2)
        wanted = np.maximum(expected + trust * gaps, LEAST_KEPT * counts)
        wanted = np.where(is_moved, wanted, counts)
        return predictor.shifted(shift_to(chances, wanted, fixed=~is_moved).round(STORED_DECIMALS))

    return Weights(
        model=moved(weights.model, 0.0),
        noise=weights.noise and moved(weights.noise, noise),
        total=weights.total and moved(weights.total, np.sqrt(error**2 + counts)),
    )


def shift_to(
    chances: Floats, wanted: Floats, sizes: Floats | None = None, fixed: Flags | None = None
) -> Floats:
    """What to add to log-odds, so that chances (..., rows, classes) add up in the proportions `wanted`.

    Classes that are `fixed` keep their odds among themselves, and only their total is matched.
    """
    weights = np.ones((chances.shape[-2], 1)) if sizes is None else sizes[:, None]
    pooling = np.eye(chances.shape[-1], dtype=np.bool_) | (False if fixed is None else np.outer(fixed, fixed))
    shift = np.zeros_like(wanted[..., 1:])
    for _ in range(MOST_STEPS):
        factors = probabilities_from(shift)[..., None]
        totals = (factors * (chances.swapaxes(-1, -2) @ (weights / (chances @ factors))))[..., 0]
        step = log_odds_from(wanted @ pooling) - log_odds_from(totals @ pooling)
        shift += step
        if np.abs(step).max() < TOLERANCE:
            break
    return shift

"""How far each mechanism's answer may be from the table's own. Nothing here reads a row."""

import math
from collections.abc import Callable

import numpy as np
from scipy.optimize import brentq
from scipy.special import comb, gammaincc, ndtr, ndtri

from .noise import Floats

MISS = 0.1  # intervals are 90%
SIMULATIONS = 2000  # puts the share that an interval misses within about 0.01 of MISS


def laplace_margin(scale: float, *, terms: int = 1, miss: float = MISS) -> float:
    """What the size of a sum of so many Laplace noises exceeds with probability `miss`."""
    if terms == 1:
        return -scale * math.log(miss)
    # The size of the sum is a mixture of gamma variables.
    shapes = np.arange(1, terms + 1)
    weights = comb(2 * terms - 1 - shapes, terms - 1) / 2.0 ** (2 * terms - 1 - shapes)
    return scale * float(brentq(lambda size: weights @ gammaincc(shapes, size) - miss, 0, 50 + 10 * terms))


def gaussian_margin(scale: float) -> float:
    return scale * float(ndtri(1 - MISS / 2))


def exponential_bound(*, candidates: int, sensitivity: float, epsilon: float) -> float:
    """The chosen score falls further below the best with probability at most MISS (McSherry and Talwar)."""
    return 2 * sensitivity / epsilon * math.log(candidates / MISS)


def laplace_pair_tail(size: float, first_scale: float, second_scale: float) -> float:
    """The probability that two Laplace noises add up to more than `size`, either way."""
    small, large = sorted((first_scale, second_scale))
    if small == 0:
        return math.exp(-size / large)
    if large - small < 1e-6 * large:
        return (1 + size / (2 * large)) * math.exp(-size / large)
    return (large**2 * math.exp(-size / large) - small**2 * math.exp(-size / small)) / (large**2 - small**2)


def gaussian_tail(size: float, *scales: float) -> float:
    return 2 * float(ndtr(-size / math.hypot(*scales)))


def noisy_share(
    part: float, rest: float, tail: Callable[[float, float], float] | None
) -> tuple[float, float, float]:
    """The share `part / (part + rest)` of two noisy totals, and the ends of its interval (Fieller's method).

    At the true share t, `(1 - t) * part - t * rest` is nothing but noise. `tail(size, t)` is the probability
    of more noise than `size`, and None when there is no noise.
    """
    # A negative total is noise. Taking it at its word would narrow the interval just when least is known.
    part, rest = max(part, 0.0), max(rest, 0.0)
    if part + rest == 0:
        return 0.5, 0.0, 1.0
    share = part / (part + rest)
    if tail is None:
        return share, share, share

    def plausibility(candidate: float) -> float:
        return tail(abs((1 - candidate) * part - candidate * rest), candidate) - MISS

    def end_toward(limit: float) -> float:
        if plausibility(limit) >= 0:
            return limit
        return share if plausibility(share) < 0 else float(brentq(plausibility, share, limit))

    return share, end_toward(0.0), end_toward(1.0)


def simulated(
    statistic: Callable[[Floats], Floats],
    totals: Floats,
    made_up_noise: Floats,
    *,
    limits: tuple[float, float],
    guess: float,
) -> tuple[float, float, float]:
    """A statistic of noisy totals, and the ends of its interval over what the totals might have been.

    `statistic` gives NaN for totals that no table has. These could be anything within `limits`.
    """
    value = float(np.nan_to_num(statistic(totals[None]).clip(*limits), nan=guess)[0])
    possible = statistic(totals - made_up_noise).clip(*limits)
    low = np.quantile(np.nan_to_num(possible, nan=limits[0]), MISS / 2)
    high = np.quantile(np.nan_to_num(possible, nan=limits[1]), 1 - MISS / 2)
    return value, min(float(low), value), max(float(high), value)

"""What epsilon means to someone who tries to tell whether a person was in the training table."""

import math
from dataclasses import dataclass

from scipy.special import expit, logit

from .results import Result

_LARGEST_EXPONENT = 700.0  # a float holds no larger power of e


@dataclass(frozen=True)
class Suspicion(Result):
    before: float
    at_least: float
    at_most: float
    odds_factor: float


def updated_suspicion(before: float, *, epsilon: float) -> Suspicion:
    """Seeing the release multiplies the observer's odds by at most e^epsilon, delta aside."""
    log_odds = logit(before)
    at_least, at_most = float(expit(log_odds - epsilon)), float(expit(log_odds + epsilon))
    return Suspicion(before, at_least, at_most, odds_factor=math.exp(min(epsilon, _LARGEST_EXPONENT)))

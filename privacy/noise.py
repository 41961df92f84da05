"""The only place that draws privacy noise. OpenDP samples it exactly, from the system's randomness.

Each call names its mechanism and states its sensitivity to adding or removing one row, so that tests
and audits can check the claim (see `_seam`). The input of a call is sensitive; its output is not.
"""

import math
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..data import InvalidValueError
from .gaussian import GaussianBudget

Floats = NDArray[np.float64]
Distribution = Literal["gaussian", "laplace", "choice"]


@dataclass(frozen=True, eq=False)
class Draw:
    """One use of a mechanism. Sensitivity is L2 for Gaussian, L1 for Laplace, L-infinity for a choice."""

    mechanism: str
    distribution: Distribution
    exact: Floats
    sensitivity: float
    scale: float


def add_gaussian(exact: ArrayLike, *, mechanism: str, sensitivity: float, budget: GaussianBudget) -> Floats:
    """`exact` with noise for the L2 sensitivity of all its entries together. It uses up `budget`."""
    return _release(Draw(mechanism, "gaussian", _floats(exact), sensitivity, budget.spend(sensitivity)))


def add_laplace(exact: ArrayLike, *, mechanism: str, sensitivity: float, epsilon: float) -> Floats:
    """`exact`, in the same shape, with noise for the L1 sensitivity of all its entries together."""
    return _release(
        Draw(mechanism, "laplace", _floats(exact), sensitivity, _per_epsilon(sensitivity, epsilon))
    )


def choose_exponential(scores: ArrayLike, *, mechanism: str, sensitivity: float, epsilon: float) -> int:
    """An index, by the exponential mechanism in its permute-and-flip form: an argmax under exponential noise.

    It has the same guarantee and accuracy bound as the plain form, and on average chooses a better score.
    """
    scale = _per_epsilon(2 * sensitivity, epsilon)
    return int(_release(Draw(mechanism, "choice", _floats(scores).ravel(), sensitivity, scale)))


def row_bound(bound: float) -> float:
    """The bound to give a library that clips rows by itself. Only an audit's planted fault lifts it."""
    return bound if _rows_are_limited.get() else math.inf


def limiting_weights(norms: Floats, bound: float) -> Floats:
    """The factor, at most 1, that brings each row's contribution within `bound`."""
    return bound / np.maximum(norms, bound) if _rows_are_limited.get() else np.ones_like(norms)


def library_seed() -> int | None:
    """The seed for a library that draws its own noise: None, for the system's randomness, outside tests."""
    return _library_seeds.get()()


def library_noise_factor() -> float:
    """What such a library's noise is to be multiplied by: 1, outside audits."""
    return _library_noise_factor.get()


@cache
def try_samplers() -> None:
    """Draw once from each of OpenDP's samplers, on zeros, so that a broken one fails before a charge."""
    for distribution in get_args(Distribution):
        _sample_with_opendp(Draw("trial", distribution, np.zeros(2), sensitivity=1.0, scale=1.0))


def _floats(exact: ArrayLike) -> Floats:
    return np.array(exact, dtype=np.float64)


def _per_epsilon(sensitivity: float, epsilon: float) -> float:
    if not epsilon > 0:
        raise InvalidValueError(f"Epsilon must be above 0, not {epsilon}.")
    return sensitivity / epsilon


def _release(draw: Draw) -> Floats:
    if not (0 < draw.sensitivity < math.inf and 0 <= draw.scale < math.inf):
        raise InvalidValueError(
            f"The mechanism {draw.mechanism!r} needs a finite sensitivity and noise scale."
        )
    if not np.isfinite(draw.exact).all():
        raise InvalidValueError(f"The input of the mechanism {draw.mechanism!r} is not finite.")
    return _source.get()(draw)


def _sample_with_opendp(draw: Draw) -> Floats:
    # `opendp.prelude` would also import scikit-learn and polars, which takes seconds.
    from opendp import domains, measurements, measures, metrics, mod

    mod.enable_features("contrib")
    vectors = domains.vector_domain(domains.atom_domain(T=float, nan=False))
    if draw.distribution == "choice":
        measure = measures.max_divergence()  # which selects exponential noise
        sample = measurements.make_noisy_max(vectors, metrics.linf_distance(T=float), measure, draw.scale)
        return _floats(sample(draw.exact.tolist()))
    if draw.distribution == "gaussian":
        sample = measurements.make_gaussian(vectors, metrics.l2_distance(T=float), draw.scale)
    else:
        sample = measurements.make_laplace(vectors, metrics.l1_distance(T=float), draw.scale)
    return _floats(sample(draw.exact.ravel().tolist())).reshape(draw.exact.shape)


_source: ContextVar[Callable[[Draw], Floats]] = ContextVar("noise_source", default=_sample_with_opendp)
_library_seeds: ContextVar[Callable[[], int | None]] = ContextVar("library_seeds", default=lambda: None)
_library_noise_factor: ContextVar[float] = ContextVar("library_noise_factor", default=1.0)
_rows_are_limited: ContextVar[bool] = ContextVar("rows_are_limited", default=True)

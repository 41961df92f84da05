"""What `logistic` and `additive` share: the settings of the descent, and intervals at no further cost."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...privacy.gaussian import GaussianBudget
from ..moments import Moments
from ..quadrature import normal_points, square_root
from ..stored import Floats
from .descent import Descent, Response, class_contrasts, step_shares
from .moments import EIGENVALUE_FLOORS, floored

# Each row's gradient is bounded by this share of a typical row's norm.
GRADIENT_BOUND = 0.5
# The prior behind the ridge: all slopes together give the log-odds this variance.
PRIOR_VARIANCE = 4.0
# Weights and spread-out chances leave about this share of the base rate's curvature.
CURVATURE_KEPT = 0.75
# Whitening by a covariance that is noisier than this, in spectral norm, does more harm than good.
WHITENING_NOISE = 0.25
WHITENED_STEP, PLAIN_STEP = 0.5, 0.25
# Noise weakens simulated people's correlations, so two runs differ more in variance than they show.
UNDERSTATED = 1.5
REPLICAS = 128
STORED_DECIMALS = 7


@dataclass(frozen=True, eq=False)
class Regression:
    """Everything here comes from released figures."""

    moments: Moments
    budget: GaussianBudget
    added_variance: tuple[float, ...] = ()  # of each input that follows the encoded columns

    @property
    def is_whitened(self) -> bool:
        return self.moments.covariance_noise * math.sqrt(len(self.moments.mean)) < WHITENING_NOISE

    @cached_property
    def whitening(self) -> Floats:
        assumed = self.moments.covariance if self.is_whitened else np.eye(len(self.moments.mean))
        return np.asarray(np.linalg.inv(square_root(assumed)), dtype=np.float64)

    @cached_property
    def descent(self) -> Descent:
        return self._descent(self.budget, WHITENED_STEP if self.is_whitened else PLAIN_STEP)

    def design(self, centred: Floats) -> Floats:
        """Ones, then the whitened rows, then room for the added inputs."""
        design = np.ones((len(centred), len(self.descent.start)))
        np.matmul(centred, self.whitening, out=design[:, 1 : 1 + len(self.whitening)])
        return design

    def covariances(self, simulated: Floats, coefficients: Floats) -> tuple[Floats, Floats]:
        """How far the coefficients may lie from those of training without noise, and from the truth."""
        descent = self.descent
        private = descent.response(simulated, coefficients)
        # A run with no noise knows its table's covariance, so it always whitens.
        linear, whitening = slice(1, 1 + len(self.whitening)), np.eye(len(coefficients))
        if not self.is_whitened:
            covariance = simulated[:, linear].T @ simulated[:, linear] / len(simulated)
            whitening[linear, linear] = np.linalg.inv(square_root(floored(covariance, EIGENVALUE_FLOORS[0])))
        calm = self._descent(GaussianBudget(0.0), WHITENED_STEP).response(
            simulated, coefficients, whitening=whitening
        )
        chances, travelled = descent.chances(simulated, coefficients), (coefficients - descent.start).ravel()

        def sampling(one: Response, other: Response) -> Floats:
            """The covariance of two runs' sampling errors."""
            information = descent.information(simulated, chances, one.weights * other.weights)
            return one.summed @ information @ other.summed / descent.count

        def shrinkage(unlearned: Floats) -> Floats:
            bias, slopes = unlearned @ travelled, unlearned[:, coefficients.shape[1] :]
            return PRIOR_VARIANCE / len(self.whitening) * slopes @ slopes.T + np.outer(bias, bias)

        # Without noise, training would shrink less and weigh rows otherwise: that is the noise's doing too.
        own, shared = sampling(private, private), sampling(private, calm)
        apart = own - shared - shared.T + sampling(calm, calm)
        return (
            private.noise + UNDERSTATED * (apart + shrinkage(private.unlearned - calm.unlearned)),
            private.noise + own + shrinkage(private.unlearned),
        )

    def in_log_odds(self, members: Floats) -> tuple[Floats, Floats, Floats]:
        """A stack of coefficients as intercepts, slopes on centred rows, and slopes on the added inputs."""
        members = members @ self.descent.to_log_odds
        intercepts, slopes, added = np.split(members, [1, 1 + len(self.whitening)], axis=1)
        return intercepts[:, 0], self.whitening @ slopes, added

    def _descent(self, budget: GaussianBudget, step_size: float) -> Descent:
        shares, count, width = self.moments.class_shares, self.moments.count, len(self.moments.mean)
        contrasts = class_contrasts(len(shares))
        fisher = contrasts.T @ (np.diag(shares) - np.outer(shares, shares)) @ contrasts
        gradient_bound = GRADIENT_BOUND * math.sqrt(1 + width + sum(self.added_variance))
        gradient_noise = budget.scale(gradient_bound) / count
        # Privacy noise acts like a smaller table, so it calls for more shrinkage.
        error = np.eye(len(fisher)) / count + gradient_noise**2 * np.linalg.inv(CURVATURE_KEPT * fisher)
        ridge = error * width / PRIOR_VARIANCE
        start = np.zeros((1 + width + len(self.added_variance), len(fisher)))
        start[0] = np.linalg.pinv(contrasts) @ np.log(shares)
        step = step_size * np.linalg.inv(fisher + ridge)
        return Descent(contrasts, start, step, ridge, gradient_bound, count, budget, step_shares(step_size))


def scattered(coefficients: Floats, covariance: Floats) -> Floats:
    """A stack of replicas with this covariance, as mirrored halves."""
    offsets = normal_points(REPLICAS, coefficients.size) @ square_root(covariance)
    return coefficients + offsets.reshape(REPLICAS, *coefficients.shape)

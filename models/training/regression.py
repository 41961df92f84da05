"""What `logistic` and `additive` share: the settings of the descent, and intervals at no further cost."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...privacy.gaussian import GaussianBudget
from ..moments import Moments
from ..quadrature import normal_points, square_root
from ..stored import Floats
from .descent import Descent, class_contrasts, step_shares
from .moments import EIGENVALUE_FLOORS

# Each row's gradient is bounded by this share of a typical row's norm. Nearly every row reaches the bound,
# so none of the noise pays for room that rows leave unused.
GRADIENT_BOUND = 0.35
# What the bound leaves of the weight of a typical row whose class is a toss-up.
ROW_WEIGHT = 2 * GRADIENT_BOUND
# The prior behind the ridge: all slopes together give the log-odds this variance.
PRIOR_VARIANCE = 4.0
# Weights and spread-out chances leave about this share of the base rate's curvature.
CURVATURE_KEPT = 0.75
# Noisy steps wander, which flattens the chances that they give, so the slopes grow too steep to make up for
# it. The step is halved when the noise alone would move a typical row's log-odds this far.
LONGEST_STEP, HALVING_NOISE = 0.5, 0.125
# What shrinkage took is judged from the coefficients found, which are themselves shrunk, and from the prior,
# which then need only stand for what they miss.
FOUND_WEIGHT, PRIOR_WEIGHT = 1.5, 0.5
REPLICAS = 128
STORED_DECIMALS = 7


def pooled_covariance(moments: Moments, people: Floats) -> Floats:
    """The moments and the cohort statistics have separate noise, so their mean is better than either."""
    is_known = ~np.isnan(people)
    centred = np.nan_to_num(people - np.nansum(people, axis=0) / is_known.sum(axis=0).clip(min=1))
    return np.asarray((moments.covariance + centred.T @ centred / len(people)) / 2)


@dataclass(frozen=True, eq=False)
class Regression:
    """Everything here comes from released figures."""

    moments: Moments
    covariance: Floats  # of the encoded columns
    budget: GaussianBudget
    added_variance: tuple[float, ...] = ()  # of each input that follows the encoded columns

    @cached_property
    def whitening(self) -> Floats:
        """Onto the covariance's axes, each with a variance of about 1."""
        variances, axes = np.linalg.eigh(self.covariance)
        return np.asarray(axes / np.sqrt(variances.clip(min=EIGENVALUE_FLOORS[0])))

    @cached_property
    def descent(self) -> Descent:
        shares, count, width = self.moments.class_shares, self.moments.count, len(self.moments.mean)
        contrasts = class_contrasts(len(shares))
        fisher = contrasts.T @ (np.diag(shares) - np.outer(shares, shares)) @ contrasts
        curvatures, axes = np.linalg.eigh(fisher)
        bound = GRADIENT_BOUND * math.sqrt(1 + width + sum(self.added_variance))
        noise = self.budget.scale(bound) / (count * ROW_WEIGHT)
        # Privacy noise acts like a smaller table, so it calls for more shrinkage.
        error = 1 / count + noise**2 / (CURVATURE_KEPT * curvatures)
        ridge = np.outer(self._precisions, error)
        # Added inputs do not count here: a run that gains them midway must keep its shares of the budget.
        jolts = self.budget.scale(GRADIENT_BOUND * math.sqrt(1 + width)) / (count * ROW_WEIGHT * curvatures)
        # The intercept answers for its own noise alone. At the slopes' pace it would lag behind them, and
        # overstate a rare class.
        norms = np.append(1.0, np.full(len(ridge) - 1, math.sqrt(1 + width)))
        sizes = LONGEST_STEP / (1 + np.outer(norms, jolts) / HALVING_NOISE)
        start = np.zeros((len(ridge), len(fisher)))
        start[0] = np.linalg.pinv(contrasts) @ np.log(shares)
        return Descent(
            contrasts=contrasts,
            start=start,
            step=(axes * (sizes / (curvatures + ridge))[:, None]) @ axes.T / ROW_WEIGHT,
            ridge=(axes * ridge[:, None]) @ axes.T * ROW_WEIGHT,
            gradient_bound=bound,
            count=count,
            budget=self.budget,
            shares=step_shares(sizes[1].max()),
        )

    @cached_property
    def _precisions(self) -> Floats:
        """Of the prior on each input's coefficient. It is the same for each encoded column's slope."""
        slopes = np.append(np.square(self.whitening).sum(axis=0), np.ones(len(self.added_variance)))
        return np.append(0.0, slopes * len(self.whitening) / PRIOR_VARIANCE)

    def design(self, centred: Floats) -> Floats:
        """Ones, then the whitened rows, then room for the added inputs."""
        design = np.ones((len(centred), len(self.descent.start)))
        np.matmul(centred, self.whitening, out=design[:, 1 : 1 + len(self.whitening)])
        return design

    def covariances(self, simulated: Floats, coefficients: Floats) -> tuple[Floats, Floats]:
        """How far the coefficients may lie from those of training without noise, and from the truth."""
        descent = self.descent
        private = descent.response(simulated, coefficients)
        calm = replace(self, budget=GaussianBudget(0.0)).descent.response(simulated, coefficients)
        chances = descent.chances(simulated, coefficients)
        sampling = descent.information(simulated, chances, private.weights**2) / descent.count
        travelled = (coefficients - descent.start).ravel()
        found = np.outer(travelled, travelled)
        prior = np.diag(np.append(0.0, 1 / self._precisions[1:]).repeat(coefficients.shape[1]))
        # Without noise, training would shrink less: that is the noise's doing too.
        apart = _through(private.summed - calm.summed, sampling) + _through(
            private.unlearned - calm.unlearned, FOUND_WEIGHT * found + PRIOR_WEIGHT * prior
        )
        own = _through(private.summed, sampling) + _through(private.unlearned, found + prior)
        return private.noise + apart, private.noise + own

    def in_log_odds(self, members: Floats) -> tuple[Floats, Floats, Floats]:
        """A stack of coefficients as intercepts, slopes on centred rows, and slopes on the added inputs."""
        members = members @ self.descent.to_log_odds
        intercepts, slopes, added = np.split(members, [1, 1 + len(self.whitening)], axis=1)
        return intercepts[:, 0], self.whitening @ slopes, added


def _through(response: Floats, covariance: Floats) -> Floats:
    return response @ covariance @ response.T


def scattered(coefficients: Floats, covariance: Floats) -> Floats:
    """A stack of replicas with this covariance, as mirrored halves."""
    offsets = normal_points(REPLICAS, coefficients.size) @ square_root(covariance)
    return coefficients + offsets.reshape(REPLICAS, *coefficients.shape)

"""The default model: logistic regression by noisy gradient descent, with intervals at no further cost."""

import math

import numpy as np

from ...privacy.gaussian import GaussianBudget
from ..classifier import Weights
from ..moments import Moments
from ..predictors.linear import Linear
from ..quadrature import normal_points, square_root
from ..stored import Floats
from .descent import Descent, class_contrasts, step_shares
from .job import Job, Method
from .simulation import simulated_rows

# Each row's gradient is bounded by this share of a typical row's norm.
GRADIENT_BOUND = 0.5
# The prior behind the ridge: all slopes together give the log-odds this variance.
PRIOR_VARIANCE = 4.0
# Weights and spread-out chances leave about this share of the base rate's curvature.
CURVATURE_KEPT = 0.75
# Whitening by a covariance that is noisier than this, in spectral norm, does more harm than good.
WHITENING_NOISE = 0.25
WHITENED_STEP, PLAIN_STEP = 0.5, 0.25
SIMULATED_ROWS = 4096
REPLICAS = 128
STORED_DECIMALS = 7


def fit(job: Job) -> Weights:
    moments, encoding = job.moments, job.table.encoding
    whitened = moments.covariance_noise * math.sqrt(encoding.width) < WHITENING_NOISE
    assumed = moments.covariance if whitened else np.eye(encoding.width)
    whitening = np.asarray(np.linalg.inv(square_root(assumed)), dtype=np.float64)
    descent = _plan(moments, job.gaussian, WHITENED_STEP if whitened else PLAIN_STEP)
    coefficients = descent.run(
        _design(job.table.centred(moments.mean), whitening), job.table.labels, job.progress
    )

    simulated = _design(simulated_rows(moments, encoding, SIMULATED_ROWS), whitening)
    response = descent.response(simulated, coefficients)
    travelled = (coefficients - descent.start).ravel()
    bias = response.unlearned @ travelled
    unlearned_slopes = response.unlearned[:, coefficients.shape[1] :]
    shrinkage = PRIOR_VARIANCE / encoding.width * unlearned_slopes @ unlearned_slopes.T + np.outer(bias, bias)
    # Training without noise would also shrink less, and that difference is the noise's doing too.
    noise_free = _plan(moments, GaussianBudget(0.0), WHITENED_STEP).response(simulated, coefficients)
    extra_bias = bias - noise_free.unlearned @ travelled

    def predictor(members: Floats) -> Linear:
        """From contrasts of whitened, centred rows to log-odds of encoded rows."""
        members = members @ (descent.contrasts[1:] - descent.contrasts[0]).T
        slopes = whitening @ members[:, 1:]
        intercepts = members[:, 0] - moments.mean @ slopes
        return Linear(slopes=slopes.round(STORED_DECIMALS), intercepts=intercepts.round(STORED_DECIMALS))

    def replicas(covariance: Floats) -> Linear:
        offsets = normal_points(REPLICAS, coefficients.size) @ square_root(covariance)
        return predictor(coefficients + offsets.reshape(REPLICAS, *coefficients.shape))

    return Weights(
        model=predictor(coefficients[None]),
        noise=replicas(response.noise + np.outer(extra_bias, extra_bias)),
        total=replicas(response.noise + response.sampling + shrinkage),
    )


def _plan(moments: Moments, budget: GaussianBudget, step_size: float) -> Descent:
    shares, width = moments.class_shares, len(moments.mean)
    contrasts = class_contrasts(len(shares))
    fisher = contrasts.T @ (np.diag(shares) - np.outer(shares, shares)) @ contrasts
    gradient_bound = GRADIENT_BOUND * math.sqrt(width + 1)
    gradient_noise = budget.scale(gradient_bound) / moments.count
    # Privacy noise acts like a smaller table, so it calls for more shrinkage.
    error = np.eye(len(fisher)) / moments.count + gradient_noise**2 * np.linalg.inv(CURVATURE_KEPT * fisher)
    ridge = error * width / PRIOR_VARIANCE
    start = np.zeros((width + 1, len(fisher)))
    start[0] = np.linalg.pinv(contrasts) @ np.log(shares)
    step = step_size * np.linalg.inv(fisher + ridge)
    return Descent(
        contrasts, start, step, ridge, gradient_bound, moments.count, budget, step_shares(step_size)
    )


def _design(centred: Floats, whitening: Floats) -> Floats:
    design = np.ones((len(centred), len(whitening) + 1))
    np.matmul(centred, whitening, out=design[:, 1:])
    return design


METHOD = Method(fit=fit, description="a logistic regression, trained by gradient descent with Gaussian noise")

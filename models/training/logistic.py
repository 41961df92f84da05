"""The default model: logistic regression by noisy gradient descent."""

from ...privacy.gaussian import GaussianBudget
from ..classifier import Weights
from ..predictors.linear import Linear
from ..stored import Floats
from .job import Job, Method
from .regression import STORED_DECIMALS, Regression, pooled_covariance, scattered


def fit(job: Job[GaussianBudget]) -> Weights:
    moments, table = job.moments, job.table
    regression = Regression(moments, pooled_covariance(moments, job.people), job.budget)
    descent = regression.descent
    path = descent.run(
        regression.design(table.centred(moments.mean)), table, job.progress, start=descent.start
    )
    simulated = regression.design(job.filled_people - moments.mean)
    coefficients = descent.average(path, simulated)
    noise, total = regression.covariances(simulated, coefficients)

    def predictor(members: Floats) -> Linear:
        intercepts, slopes, _ = regression.in_log_odds(members)
        intercepts = intercepts - moments.mean @ slopes
        return Linear(slopes=slopes.round(STORED_DECIMALS), intercepts=intercepts.round(STORED_DECIMALS))

    return Weights(
        model=predictor(coefficients[None]),
        noise=predictor(scattered(coefficients, noise)),
        total=predictor(scattered(coefficients, total)),
    )


METHOD = Method(
    fit=fit,
    description="a logistic regression, trained by gradient descent with Gaussian noise",
    weighs_rows=True,
    keeps_base_rates=True,
)

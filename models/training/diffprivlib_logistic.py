"""diffprivlib's logistic regression: objective perturbation (Chaudhuri, Monteleoni and Sarwate, 2011).

The library calibrates for *replacing* a row: 2 for the gradient's change and 2 log(1 + 1/(4 ridge)) for the
curvature's. Adding or removing a row changes each by half of that, and the row count cancels out of the
objective. So a run at the library's 2 epsilon is epsilon-private for Foiltalk's neighbours.
"""

import math
from dataclasses import dataclass

import numpy as np
from joblib import parallel_config

from ...privacy.noise import library_noise_factor, library_seed, limiting_weights
from ..classifier import Weights
from ..moments import Moments
from ..predictors.linear import Linear
from ..stored import Floats
from .bootstrap import Simulation, linear_around, with_replicas
from .job import Job, Method
from .newton import fit_ridge, rebased
from .regression import CURVATURE_KEPT, PRIOR_VARIANCE

LOSS_CURVATURE = 0.25  # the logistic loss's largest second derivative
# The ridge is strong enough that the curvature term takes at most this share of epsilon.
CURVATURE_SHARE = 0.15
# Rows are limited to a typical norm, or up to twice that as the noise on a mean gradient falls below this.
NEGLIGIBLE_NOISE, LOOSEST_LIMIT = 0.01, 2.0
# The proof is about the exact minimum, so the library's solver is run until it can do no better.
TOLERANCE, MOST_ITERATIONS = 1e-12, 10_000
IMITATION_STEPS = 10


@dataclass(frozen=True, eq=False)
class LogisticPlan:
    """The settings, all from released figures. Each class is fitted against the commonest one."""

    moments: Moments
    epsilon: float  # of each fit

    @classmethod
    def within(cls, moments: Moments, epsilon: float) -> "LogisticPlan":
        return cls(moments, epsilon / (len(moments.class_counts) - 1))

    @property
    def reference(self) -> int:
        return int(self.moments.class_counts.argmax())

    @property
    def others(self) -> list[int]:
        return [label for label in range(len(self.moments.class_counts)) if label != self.reference]

    @property
    def norm_limit(self) -> float:
        noise = (len(self.moments.mean) + 1) / (self.epsilon * self.moments.count)
        looseness = (NEGLIGIBLE_NOISE / noise) ** 0.25 if noise else math.inf
        return math.sqrt(np.trace(self.moments.covariance) + 1) * min(max(looseness, 1.0), LOOSEST_LIMIT)

    def design(self, centred: Floats) -> Floats:
        """Rows of norm at most 1, with their own column for the intercept."""
        design = np.column_stack([np.ones(len(centred)), centred])
        weights = limiting_weights(np.linalg.norm(design, axis=1), self.norm_limit)
        return np.asarray(design * (weights / self.norm_limit)[:, None])

    def information(self, label: int) -> float:
        """The loss's curvature along one coefficient."""
        events, rest = self.moments.class_counts[[label, self.reference]]
        return float(CURVATURE_KEPT * events * rest / (events + rest) / self.norm_limit**2)

    def ridge(self, label: int) -> float:
        width = len(self.moments.mean)
        noise_variance = (width + 2) / self.epsilon**2
        by_prior = (
            (1 + noise_variance / self.information(label)) * width / PRIOR_VARIANCE / self.norm_limit**2
        )
        return max(by_prior, LOSS_CURVATURE / math.expm1(min(CURVATURE_SHARE * self.epsilon, 100.0)))

    def predictor(self, fits: list[Floats]) -> Linear:
        """From each fit's (members, inputs) coefficients."""
        coefficients = np.stack(fits, axis=2) / self.norm_limit
        counts = self.moments.class_counts
        for column, label in enumerate(self.others):
            # The library's ridge pulls the intercept toward even odds. Pull it toward the base rate instead.
            pulled = self.ridge(label) / (self.ridge(label) + self.information(label))
            coefficients[:, 0, column] += pulled * math.log(counts[label] / counts[self.reference])
        coefficients = rebased(coefficients, self.reference)
        return linear_around(self.moments.mean, coefficients[:, 1:], coefficients[:, 0])


def fit(job: Job[float]) -> Weights:
    plan = LogisticPlan.within(job.moments, job.budget)
    design, labels = plan.design(job.table.centred(job.moments.mean)), job.table.labels
    fits = []
    for label in plan.others:
        paired = (labels == label) | (labels == plan.reference)
        fits.append(_library_fit(design[paired], labels[paired] == label, plan.epsilon, plan.ridge(label)))
        job.progress("Training the model", len(fits) / len(plan.others))

    def imitate(simulation: Simulation, private: bool) -> Linear:
        return imitation(plan if private else LogisticPlan.within(job.moments, math.inf), simulation)

    return with_replicas(job, plan.predictor(fits), imitate)


def _library_fit(design: Floats, is_event: Floats, epsilon: float, ridge: float) -> Floats:
    from diffprivlib import BudgetAccountant
    from diffprivlib.models import LogisticRegression

    regression = LogisticRegression(
        epsilon=2 * epsilon / library_noise_factor(),
        data_norm=1.0,  # the library uses this where the proof has its square, which only 1 makes harmless
        fit_intercept=False,
        C=1 / ridge,
        tol=TOLERANCE,
        max_iter=MOST_ITERATIONS,
        random_state=library_seed(),
        accountant=BudgetAccountant(),  # the default one is global, and the ledger has been charged
    )
    # The library reads the classes off the rows. A row of zeros for each names them, and adds no gradient.
    design, is_event = np.vstack([design, np.zeros((2, design.shape[1]))]), np.append(is_event, [False, True])
    # Pickled for a worker, the system's generator turns into one that draws the same noise each time.
    with parallel_config(backend="sequential"):
        regression.fit(design, is_event)
    return np.asarray(regression.coef_)


def imitation(plan: LogisticPlan, simulation: Simulation) -> Linear:
    """The library's objective, minimised for every simulated table at once."""
    design, outcomes = plan.design(simulation.centred), simulation.outcomes * simulation.rows_each
    replicas, inputs = len(outcomes), design.shape[1]
    fits = []
    for label in plan.others:
        ridge = plan.ridge(label)
        tilt = simulation.generator.standard_normal((replicas, inputs))
        lengths = simulation.generator.gamma(inputs, size=replicas) / np.linalg.norm(tilt, axis=1)
        tilt *= lengths[:, None] / (plan.epsilon - math.log1p(LOSS_CURVATURE / ridge))
        events = outcomes[:, :, label]
        trials = events + outcomes[:, :, plan.reference]
        fits.append(
            fit_ridge(
                design[None], events=events, trials=trials, ridge=ridge, tilt=tilt, steps=IMITATION_STEPS
            )
        )
    return plan.predictor(fits)


METHOD = Method(
    fit=fit,
    description="a logistic regression, trained by diffprivlib with a randomly tilted objective",
    noise_source="diffprivlib for the model, OpenDP for the rest",
    notes=(
        "diffprivlib draws the model's noise from the system's randomness, but in ordinary floating point, "
        "which the proof does not cover.",
        "The proof is about the exact minimum of the perturbed objective. The solver reaches it only to "
        "numerical precision.",
    ),
    epsilon_share=0.6,
    libraries=("diffprivlib",),
)

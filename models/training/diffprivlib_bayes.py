"""diffprivlib's Gaussian naive Bayes, with its counts replaced and its noisy figures shrunk.

The library spends a third of its epsilon on class counts that add up to the exact row count. Those are
replaced by Gaussian counts. What remains is a Laplace mechanism for each column's mean and another for its
variance, on one class's rows. Each is accounted for as Gaussian noise, since epsilon-DP implies
(sqrt(pi/2) epsilon)-Gaussian DP.
"""

import math
from dataclasses import dataclass

import numpy as np

from ...privacy.gaussian import GaussianBudget
from ...privacy.noise import add_gaussian, library_noise_factor, library_seed
from ..classifier import Classifier, Weights
from ..moments import Moments
from ..predictors import probabilities_from
from ..predictors.combination import combine
from ..predictors.quadratic import Quadratic
from ..quadrature import normal_points, square_root
from ..stored import Floats, Integers
from .base_rates import are_rare, with_base_rates
from .bootstrap import simulate
from .job import Job, Method
from .table import Table

COUNTS_SHARE = 0.08
# Spent only if a class is rare. One correction falls short, since chances near 1 hardly follow the intercept.
EXCESS_SHARES = (0.04, 0.11)
# Centred values are clipped here. Being symmetric, the bound makes a sum's sensitivity half the library's.
BOUND = 2.0
# The library's bounded Laplace mechanism needs a count above 1.
SMALLEST_COUNT = 2.0
# Keeps one column that hardly varies within a class from deciding everything.
SMALLEST_VARIANCE = 0.2
# Priors: how far a class's mean lies from the others', and the log of its variance from the pooled one's.
CLASS_SPREAD, VARIANCE_SPREAD = 0.4, 0.35
# Intervals allow for classes this far apart. With the prior above they covered only 0.7 on such a table.
WIDE_CLASS_SPREAD = 0.6
# Clipping moves the pooled mean by about this much, and the released mean's own noise adds at most the other.
CENTRE_ERRORS = (0.05, 0.4)
REPLICAS = 64
SIMULATED_ROWS = 2048


@dataclass(frozen=True, eq=False)
class Estimates:
    """What is known of the figures that a run with no noise would give: (classes, width) each."""

    counts: Floats
    means: Floats
    log_variances: Floats
    count_error: float
    mean_errors: Floats  # (classes, classes): a root of the covariance of one column's means
    log_variance_errors: Floats

    def predictor(self, centre: Floats, draws: Floats) -> Quadratic:
        """The models that lie `draws` standard errors away: (members, classes, 1 + 2 * width)."""
        for_counts, for_means, for_variances = np.split(draws, [1, 1 + len(centre)], axis=2)
        variances = np.exp(self.log_variances + self.log_variance_errors * for_variances)
        return Quadratic.of_gaussians(
            counts=np.maximum(self.counts + self.count_error * for_counts[:, :, 0], self.counts / 4),
            means=centre + self.means + self.mean_errors @ for_means,
            variances=np.maximum(variances, SMALLEST_VARIANCE),
        )


def fit(job: Job[GaussianBudget]) -> Weights:
    moments, labels = job.moments, job.table.labels
    classes, width = len(moments.class_counts), len(moments.mean)
    budget = job.budget.share(COUNTS_SHARE)
    exact = np.bincount(labels, minlength=classes)
    counts = add_gaussian(exact, mechanism="naive Bayes class counts", sensitivity=1.0, budget=budget)
    count_error = budget.scale(1.0)
    counts = np.maximum(counts, max(SMALLEST_COUNT, count_error / 2))

    has_rare = bool(are_rare(counts).any())
    epsilon = column_epsilon(job.budget.share(1 - COUNTS_SHARE - sum(EXCESS_SHARES) * has_rare), width)
    means, variances = _library_fit(job.table.centred(moments.mean), labels, counts, epsilon)
    job.progress("Training the model", 1.0)

    estimates = _shrunk(moments, counts, count_error, means, variances, epsilon)
    shape = (classes, 1 + 2 * width)
    model = estimates.predictor(moments.mean, np.zeros((1, *shape)))
    noise = estimates.predictor(moments.mean, normal_points(REPLICAS, math.prod(shape)).reshape(-1, *shape))
    weights = Weights(model=model, noise=noise, total=combine([noise, _refitted(job, model)], [model]))
    return _levelled(job, weights, counts, count_error) if has_rare else weights


def column_epsilon(budget: GaussianBudget, width: int) -> float:
    """The library's epsilon for each mechanism. A variance costs that much, and a mean half of it."""
    if budget.multiplier == 0:
        return math.inf
    return 1 / (budget.multiplier * math.sqrt(math.pi / 2 * width * (1 + 0.5**2)))


def _library_fit(centred: Floats, labels: Integers, counts: Floats, epsilon: float) -> tuple[Floats, Floats]:
    from diffprivlib import BudgetAccountant
    from diffprivlib.models import GaussianNB

    class GivenCounts(GaussianNB):  # type: ignore[misc]
        def _noisy_class_counts(self, y: object, random_state: object) -> Floats:
            return counts

    classes, width = len(counts), centred.shape[1]
    bayes = GivenCounts(
        epsilon=3 * width * epsilon / library_noise_factor(),  # it divides by 3, and among the columns
        bounds=(np.full(width, -BOUND), np.full(width, BOUND)),
        random_state=library_seed(),
        accountant=BudgetAccountant(),  # the default one is global, and the ledger has been charged
    )
    # The library skips a class that has no rows, which would show. So each class gets one row at the centre.
    bayes.fit(np.vstack([centred, np.zeros((classes, width))]), np.append(labels, np.arange(classes)))
    return bayes.theta_, bayes.var_


def _shrunk(
    moments: Moments, counts: Floats, count_error: float, means: Floats, variances: Floats, epsilon: float
) -> Estimates:
    """Weigh the library's figures against the pooled ones, each by how little noise it has."""
    shares = counts / counts.sum()
    relative_count_errors = count_error / counts
    laplace_error = math.sqrt(2) / (epsilon * counts)  # for a sensitivity of 1

    apart = np.eye(len(counts)) - shares
    centre_error = np.clip(moments.covariance_noise, *CENTRE_ERRORS)
    prior, wide_prior = (
        centre_error**2 + spread**2 * apart @ apart.T for spread in (CLASS_SPREAD, WIDE_CLASS_SPREAD)
    )
    mean_noise = (2 * BOUND * laplace_error) ** 2 + (CLASS_SPREAD * relative_count_errors) ** 2
    trust = prior @ np.linalg.inv(prior + np.diag(mean_noise))
    shrunk_means, ignored = trust @ means, np.eye(len(counts)) - trust

    overall = np.diag(moments.covariance)
    pooled = np.maximum(overall - shares @ shrunk_means**2, overall / 2)
    # The library measures spread around its noisy mean, with noise that its bounds about double.
    own = np.maximum(variances - (means - shrunk_means) ** 2, SMALLEST_VARIANCE)
    own_noise = (2 * (BOUND + np.abs(means)) ** 2 * laplace_error[:, None] / pooled) ** 2
    own_noise += relative_count_errors[:, None] ** 2
    pooled_noise = VARIANCE_SPREAD**2 + np.minimum(moments.covariance_noise / pooled, VARIANCE_SPREAD) ** 2
    variance_trust = pooled_noise / (pooled_noise + own_noise)
    return Estimates(
        counts=counts,
        means=shrunk_means,
        log_variances=np.log(pooled + variance_trust * (own - pooled)),
        count_error=count_error,
        mean_errors=square_root(ignored @ wide_prior @ ignored.T + (trust * mean_noise) @ trust.T),
        log_variance_errors=np.sqrt(variance_trust * own_noise),
    )


def _levelled(job: Job[GaussianBudget], weights: Weights, counts: Floats, count_error: float) -> Weights:
    """Set rare classes' intercepts on simulated people, and again by how far that misses on the real ones.

    Naive Bayes is sure of a rare class in people with many signs at once, and the simulation has too few.
    """
    people = job.filled_people
    weights = with_base_rates(weights, counts, count_error, people)
    for share in EXCESS_SHARES:
        classifier = Classifier(job.table.schema, job.moments, Weights(model=weights.model))
        excess, error = _noisy_excess(job.table, classifier, job.budget.share(share))
        simulated = probabilities_from(weights.model.log_odds(people))[0].mean(axis=0) * counts.sum()
        # The error in the divisor keeps noise from swinging a class that hardly anybody has.
        wanted = np.maximum(simulated * np.exp(-excess / (counts + error)), SMALLEST_COUNT)
        weights = with_base_rates(weights, wanted, error, people, in_full=True)
    return weights


def _noisy_excess(table: Table, classifier: Classifier, budget: GaussianBudget) -> tuple[Floats, float]:
    """Each class's expected count less its observed one, and the scale of the noise on that."""
    chances = classifier.probabilities(table.positions)
    classes = chances.shape[1]
    excess = add_gaussian(
        chances.sum(axis=0) - np.bincount(table.labels, minlength=classes),
        mechanism="naive Bayes excess",
        sensitivity=math.sqrt(2),  # between two sets of chances
        budget=budget,
    )
    # The exact figures add up to 0, so their mean is noise.
    return excess - excess.mean(), budget.scale(math.sqrt(2 - 2 / classes))


def _refitted(job: Job[GaussianBudget], model: Quadratic) -> Quadratic:
    """Naive Bayes on simulated tables: sampling error, and the cost of ignoring correlation."""
    simulation = simulate(job, model, replicas=REPLICAS, most_rows=SIMULATED_ROWS)
    by_class, centred = simulation.outcomes.transpose(0, 2, 1), simulation.centred.clip(-BOUND, BOUND)
    counts = by_class.sum(axis=2, keepdims=True) + 1 / simulation.rows_each
    means = by_class @ centred / counts
    return Quadratic.of_gaussians(
        counts=counts[:, :, 0],
        means=job.moments.mean + means,
        variances=np.maximum(by_class @ centred**2 / counts - means**2, SMALLEST_VARIANCE),
    )


METHOD = Method(
    fit=fit,
    description="a Gaussian naive Bayes classifier, from diffprivlib's noisy means and variances",
    noise_source="diffprivlib for the class means and variances, OpenDP for the rest",
    keeps_base_rates=True,
    libraries=("diffprivlib",),
    notes=(
        "diffprivlib draws the noise on means and variances from the system's randomness, but in floating "
        "point, which the proof does not cover.",
        "Naive Bayes counts related features twice, so its chances lie too near 0 and 1 even with no noise.",
    ),
)

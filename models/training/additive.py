"""The private logistic model, with curves where the budget can support them, and the schema's directions.

A few straight steps come first. One noisy gradient then shows which curves would help, and the descent goes
on with those. The model stays linear in its inputs, so the intervals of `logistic` carry over.
"""

from dataclasses import replace

import numpy as np

from ...privacy.gaussian import GaussianBudget
from ..classifier import Weights
from ..encoding import HALF_RANGE
from ..predictors.additive import Additive
from ..quadrature import normal_points
from ..stored import Floats
from . import curves
from .descent import STEPS
from .directions import directions_in, held_to, hinged_columns, limits_on, signs_in
from .job import Job, Method
from .pieces import Pieces
from .regression import REPLICAS, STORED_DECIMALS, Regression, pooled_covariance, scattered

STRAIGHT_STEPS = 12
# For each number. One that needs them all gets one more, without which a sharp bend sags at its far end.
TRIED_CURVES = 2
SETTLED_STEPS = 4  # the last straight ones, at whose average the curves are tried
# A curve's standard deviation as an input. Below 1 it takes less of the gradient's bound, and shrinks more.
CURVE_SCALE = 0.7


def fit(job: Job[GaussianBudget]) -> Weights:
    moments, table, encoding = job.moments, job.table, job.table.encoding
    people = job.people
    numbers, hinged = encoding.first_column[~encoding.is_categorical].tolist(), hinged_columns(encoding)
    pieces = Pieces.cut(encoding, people, bending=numbers, hinged=hinged)
    tried, finer = pieces.curves(slice(TRIED_CURVES)), pieces.curves(slice(TRIED_CURVES, TRIED_CURVES + 1))
    count = tried.shape[1]
    is_choosing = curves.can_choose(moments, job.budget, count)

    budget = job.budget.share(1 - curves.CHOOSING_SHARE * is_choosing)
    straight = Regression(moments, pooled_covariance(moments, people), budget)
    descent, design = straight.descent, straight.design(table.centred(moments.mean))
    path = descent.run(design, table, job.progress, start=descent.start, steps=range(STRAIGHT_STEPS))
    settled, gradient = path[-SETTLED_STEPS:].mean(axis=0), None
    if is_choosing:
        exact = descent.gradients(
            design, table, along=pieces.along(tried, table.encoded), bound=curves.gradient_bound(count)
        )(settled)
        gradient = curves.noisy_gradient(exact, job.budget)
    simulated = straight.design(job.filled_people - moments.mean)
    choice = curves.choose(
        gradient,
        curves.noise_scale(job.budget, count),
        descent,
        pieces.along(tried, people),
        descent.chances(simulated, settled),
        finer=pieces.columns_of(finer)[:, None] == pieces.columns_of(tried),
    )

    candidates = np.hstack([tried, finer])
    kept = CURVE_SCALE * candidates[:, choice.kept]
    curved = replace(straight, added_variance=(CURVE_SCALE**2,) * kept.shape[1])
    design = np.hstack([design, pieces.along(kept, table.encoded)])
    start = np.pad(path[-1], ((0, kept.shape[1]), (0, 0)))
    path = curved.descent.run(design, table, job.progress, start=start, steps=range(STRAIGHT_STEPS, STEPS))
    simulated = np.hstack([simulated, pieces.along(kept, people)])
    coefficients = curved.descent.average(path, simulated)
    noise, total = curved.covariances(simulated, coefficients)

    def predictor(members: Floats, cut: Pieces, added: Floats | float = 0.0) -> Additive:
        intercepts, lines, bends = curved.in_log_odds(members)
        slopes = (lines[:, pieces.columns] + kept @ bends + added)[:, cut.within(pieces)]
        # A column's pieces add up to the column less this.
        middles = np.bincount(cut.columns, cut.centres - cut.ends[0]) - HALF_RANGE
        limits = limits_on(cut, encoding)
        return Additive(
            columns=cut.columns.astype(np.float64),
            ends=cut.ends,
            centres=cut.centres,
            shares=cut.shares,
            signs=signs_in(limits),
            slopes=held_to(limits, slopes, cut.covariance).round(STORED_DECIMALS),
            intercepts=(intercepts + (middles - moments.mean) @ lines).round(STORED_DECIMALS),
        )

    def replicas(covariance: Floats, doubt: Floats) -> Additive:
        # Replicas are mirrored halves, so equal halves are uncorrelated with them.
        half = normal_points(REPLICAS // 2, max(doubt.size, 1), seed=1)
        draws = np.resize(half, (REPLICAS, *doubt.shape)) * np.sqrt(doubt)
        return predictor(
            scattered(coefficients, covariance), pieces, candidates @ draws @ descent.to_log_odds
        )

    # The model itself is cut only where it bends, which keeps it quick.
    own = Pieces.cut(encoding, people, bending=pieces.columns_of(kept).tolist(), hinged=hinged)
    return Weights(
        model=predictor(coefficients[None], own),
        noise=replicas(noise, choice.noise_doubt),
        total=replicas(total, choice.total_doubt),
    )


METHOD = Method(
    fit=fit,
    description="a logistic regression whose lines may bend, trained by gradient descent with Gaussian noise",
    weighs_rows=True,
    keeps_base_rates=True,
    table_copies=4,
    directions=directions_in,
)

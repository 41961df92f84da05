"""Replicas by parametric bootstrap: train again on made-up tables, and see how far the results land.

The tables are simulated from released figures, and their noise is imitated with NumPy. No private row is
read, so replicas cost no budget.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..classifier import Weights
from ..predictors import Predictor, probabilities_from
from ..predictors.combination import combine
from ..predictors.linear import Linear
from ..quadrature import normal_points
from ..stored import Floats
from .job import Job
from .regression import PRIOR_VARIANCE
from .simulation import simulated_rows

# With this many, an interval's width is known to about 12%, which costs about 0.01 of coverage.
REPLICAS = 32
PILOT_REPLICAS = 4
# A larger table is imitated by weighting this many rows, or this many for each model input.
FEWEST_ROWS, MOST_ROWS, ROWS_PER_INPUT = 32, 512, 8
STORED_DECIMALS = 5

_replicas_are_wanted = ContextVar("replicas_are_wanted", default=True)


@contextmanager
def without_replicas() -> Iterator[None]:
    """Skip the bootstrap, and so the intervals: for studies that need only the model itself."""
    token = _replicas_are_wanted.set(False)
    try:
        yield
    finally:
        _replicas_are_wanted.reset(token)


@dataclass(frozen=True, eq=False)
class Simulation:
    """One made-up table for each replica. They share their rows, and differ in their outcomes."""

    centred: Floats  # (rows, width)
    chances: Floats  # (replicas, rows, classes): the truth
    drawn: Floats  # the same shape: 1 at the class that was drawn
    rows_each: float  # how many rows of the real table each row stands for
    generator: np.random.Generator  # for imitated noise, which protects nobody

    @property
    def outcomes(self) -> Floats:
        """Class shares that scatter around the truth as much as those of `rows_each` people would."""
        return self.chances + (self.drawn - self.chances) / math.sqrt(max(self.rows_each, 1.0))


# Trains on each simulated table as the real run did or, given False, as a run with no privacy would.
Imitation = Callable[[Simulation, bool], Predictor]


def simulate(
    job: Job[Any], truth: Predictor, *, replicas: int = REPLICAS, most_rows: int = MOST_ROWS
) -> Simulation:
    """Tables like the training table, in a world where `truth` gives the chances."""
    moments, encoding = job.moments, job.table.encoding
    count = int(np.clip(moments.count, FEWEST_ROWS, max(most_rows, ROWS_PER_INPUT * encoding.width)))
    centred = simulated_rows(moments, encoding, count)
    chances = probabilities_from(truth.log_odds(centred + moments.mean))
    chances = np.broadcast_to(chances, (replicas, *chances.shape[1:]))
    generator = np.random.default_rng(0)
    drawn = generator.multinomial(1, chances).astype(np.float64)
    return Simulation(centred, chances, drawn, moments.count / count, generator)


def with_replicas(
    job: Job[Any], model: Predictor, imitate: Imitation, *, most_rows: int = MOST_ROWS
) -> Weights:
    """The model, with replicas for both intervals."""
    if not _replicas_are_wanted.get():
        return Weights(model=model)
    job.progress("Measuring the uncertainty", 0.0)
    # A shrunken model understates the truth, and so its own bias. Put back what training may have missed.
    doubt = _random_truths(job, REPLICAS, 1 - _share_learned(job, imitate, most_rows))
    simulation = simulate(job, combine([model, doubt]), most_rows=most_rows)
    private = imitate(simulation, True)
    job.progress("Measuring the uncertainty", 0.5)
    if job.private:
        noise = combine([model, private], [imitate(simulation, False)])
    else:
        noise = combine([model, _random_truths(job, 2, 0.0)])  # the smallest stack, with no scatter
    # Each replica's truth is the model plus its doubt, so this is the model plus the replica's error.
    return Weights(model=model, noise=noise, total=combine([private], [doubt]))


def linear_around(mean: Floats, slopes: Floats, intercepts: Floats) -> Linear:
    """The predictor for a stack of linear models of centred rows."""
    return Linear(slopes=slopes, intercepts=intercepts - mean @ slopes)


def _random_truths(job: Job[Any], count: int, strength: float) -> Linear:
    """Effects drawn from the prior, times `strength`."""
    width, outputs = job.table.encoding.width, len(job.moments.class_shares) - 1
    draws = normal_points(count, width * outputs).reshape(count, width, outputs)
    slopes = strength * math.sqrt(PRIOR_VARIANCE / width) * draws
    return linear_around(job.moments.mean, slopes, np.zeros((count, outputs)))


def _share_learned(job: Job[Any], imitate: Imitation, most_rows: int) -> float:
    """How much of a typical effect the training finds: the slope of its log-odds on the true ones."""
    effects = _random_truths(job, PILOT_REPLICAS, 1.0)
    base_rate = Linear(slopes=np.zeros_like(effects.slopes[:1]), intercepts=base_log_odds(job)[None])
    simulation = simulate(job, combine([base_rate, effects]), replicas=PILOT_REPLICAS, most_rows=most_rows)
    encoded = simulation.centred + job.moments.mean
    true = effects.log_odds(encoded)
    true = true - true.mean(axis=1, keepdims=True)
    learned = imitate(simulation, True).log_odds(encoded)
    return float(np.clip((learned * true).sum() / np.square(true).sum(), 0.0, 1.0))


def base_log_odds(job: Job[Any]) -> Floats:
    """Each later class against the first, by the noisy counts."""
    logs = np.log(job.moments.class_counts)
    return np.asarray(logs[1:] - logs[0])

"""90% intervals, from how far a release's replicas stray from its model."""

from collections.abc import Callable

import numpy as np
from scipy.special import expit, ndtri

from ..models.classifier import Classifier, Replicas
from ..models.stored import Floats
from .results import Estimate, Interval

KINDS: tuple[Replicas, Replicas] = ("noise", "total")
NINETY_PERCENT = float(ndtri(0.95))
# Matrix products round the rows left over from a block differently. In whole blocks, a row's score does not
# depend on which other rows are scored with it.
BLOCK = 8

# The log-odds of the same rows under the model, its noise replicas and its total replicas.
Scored = tuple[Floats, Floats | None, Floats | None]


def log_odds_of(classifier: Classifier, positions: Floats, replicas: Replicas | None = None) -> Floats:
    """(members, ..., classes - 1), for positions (..., features) in which the same values are unknown."""
    rows = positions.reshape(-1, positions.shape[-1])
    count = len(rows)
    if count % BLOCK or not rows.flags.f_contiguous:
        padded = np.empty((count + -count % BLOCK, rows.shape[1]), order="F")
        padded[:count], padded[count:] = rows, rows[0]
        rows = padded
    log_odds = classifier.log_odds(rows, replicas)
    return log_odds[:, :count].reshape(len(log_odds), *positions.shape[:-1], -1)


def replicated(classifier: Classifier, positions: Floats, kind: Replicas) -> Floats | None:
    return None if getattr(classifier.weights, kind) is None else log_odds_of(classifier, positions, kind)


def scored(classifier: Classifier, positions: Floats) -> Scored:
    noise, total = (replicated(classifier, positions, kind) for kind in KINDS)
    return log_odds_of(classifier, positions), noise, total


def scored_apart(classifier: Classifier, positions: Floats) -> Scored:
    """Like `scored`, for rows that need not have the same values unknown."""
    patterns = np.unique(np.isnan(positions), axis=0, return_inverse=True)[1].ravel()
    batches = [scored(classifier, positions[patterns == pattern]) for pattern in range(patterns.max() + 1)]
    places = patterns.argsort(kind="stable").argsort()
    models, noises, totals = zip(*batches, strict=True)
    noise, total = (None if each[0] is None else np.hstack(each)[:, places] for each in (noises, totals))
    return np.hstack(models)[:, places], noise, total


def mapped(scores: Scored, figure: Callable[[Floats], Floats]) -> Scored:
    """The same figure from the model and from each replica. Members stay on the first axis."""
    model, noise, total = scores
    return figure(model), None if noise is None else figure(noise), None if total is None else figure(total)


def reach(model: Floats, replicas: Floats) -> Floats:
    """Half the width of the interval around a figure. The root mean square counts any bias in."""
    # A fixed layout fixes the order of the sum, and so its last digit.
    squares = np.square(replicas - model, order="C")
    half_width: Floats = NINETY_PERCENT * np.sqrt(squares.sum(axis=0) / len(squares))
    return half_width


def interpolation(knots: Floats, places: Floats) -> Floats:
    """The matrix that takes figures at the knots to those at the places, along straight lines."""
    return np.array([np.interp(places, knots, alone) for alone in np.eye(len(knots))])


def estimates(figures: Scored, shown: Callable[[Floats], Floats] = np.asarray) -> list[Estimate]:
    """One for each figure in (members, figures). Intervals are symmetric before `shown` is applied."""
    model, *replica_figures = figures
    centre = model[0]
    intervals: list[list[Interval] | list[None]] = []
    for replicas in replica_figures:
        if replicas is None:
            intervals.append([None] * len(centre))
        else:
            half_width = reach(model, replicas)
            ends = shown(np.array([centre - half_width, centre + half_width]))
            intervals.append([Interval(*pair) for pair in ends.T.tolist()])
    return [Estimate(*parts) for parts in zip(shown(centre).tolist(), *intervals, strict=True)]


def against_the_rest(log_odds: Floats) -> Floats:
    """For every class, along the last axis, the log-odds of it against all the others."""
    if log_odds.shape[-1] == 1:
        return np.concatenate([-log_odds, log_odds], axis=-1)
    scores = np.concatenate([np.zeros((*log_odds.shape[:-1], 1)), log_odds], axis=-1)
    others = np.where(np.eye(scores.shape[-1], dtype=bool), -np.inf, scores[..., None, :])
    one_against_rest: Floats = scores - np.logaddexp.reduce(others, axis=-1)
    return one_against_rest


def class_chances(scores: Scored) -> list[list[Estimate]]:
    """For each row, every class's chance."""
    classes = scores[0].shape[-1] + 1
    flat = estimates(mapped(scores, lambda each: against_the_rest(each).reshape(len(each), -1)), expit)
    return [flat[first : first + classes] for first in range(0, len(flat), classes)]


def excludes_zero(estimate: Estimate) -> bool:
    """Whether the sign is sure. Without intervals, any effect at all counts."""
    low, high = estimate.total or (estimate.value, estimate.value)
    return low > 0 or high < 0

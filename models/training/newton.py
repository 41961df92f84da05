"""Many small ridge logistic regressions at once. A library call for each would take minutes."""

import numpy as np
from scipy.special import expit

from ..stored import Floats

# A full Newton step can overshoot where the chances are near 0 or 1, so no step moves the log-odds further.
LARGEST_MOVE = 2.0


def fit_ridge(
    design: Floats,
    *,
    events: Floats,
    trials: Floats,
    ridge: Floats | float,
    steps: int,
    offset: float = 0.0,
    tilt: Floats | float = 0.0,
) -> Floats:
    """Minimise each member's log loss + ridge/2 |w|^2 + tilt . w. Returns (members, inputs).

    `design` is (members or 1, rows, inputs); `events` and `trials` are (members, rows). The number of steps
    is fixed, so no member's result depends on another's rows.
    """
    inputs = design.shape[2]
    transposed = np.ascontiguousarray(design.transpose(0, 2, 1))
    weights = np.zeros((len(events), inputs))
    for _ in range(steps):
        chances = expit((weights[:, None] @ transposed)[:, 0] + offset)
        gradient = ((trials * chances - events)[:, None] @ design)[:, 0] + ridge * weights + tilt
        hessian = (transposed * (trials * chances * (1 - chances))[:, None]) @ design + ridge * np.eye(inputs)
        step = np.linalg.solve(hessian, gradient[:, :, None])[:, :, 0]
        moves = np.square((step[:, None] @ transposed)[:, 0])
        typical_move = np.sqrt((trials * moves).sum(axis=1) / np.maximum(trials.sum(axis=1), 1.0))
        weights -= step / np.maximum(1.0, typical_move / LARGEST_MOVE)[:, None]
    return weights


def rebased(against_reference: Floats, reference: int) -> Floats:
    """Along the last axis: from the other classes against `reference` to the later ones against the first."""
    every_class = np.insert(against_reference, reference, 0.0, axis=-1)
    return every_class[..., 1:] - every_class[..., :1]

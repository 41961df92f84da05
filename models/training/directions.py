"""Holding a model to the directions that its schema gives. This is post-processing, so it costs nothing."""

import numpy as np
from scipy.linalg import solve_triangular
from scipy.optimize import nnls

from ...data import Schema
from ..encoding import Encoding
from ..release import Direction
from ..stored import Floats
from .pieces import Pieces, healthy_ends


def directions_in(schema: Schema) -> dict[str, Direction]:
    """`effect` overrules `healthy`. With more than two classes there is no one risk to give a direction."""
    found: dict[str, Direction] = {}
    for feature in schema.features if schema.event else ():
        low, high = feature.bounds
        if feature.effect == "rises" or feature.effect == "falls":
            found[feature.name] = feature.effect
        elif (
            not feature.effect and feature.healthy and (low < feature.healthy[0] or feature.healthy[1] < high)
        ):
            found[feature.name] = "healthy"
    return found


def hinged_columns(encoding: Encoding) -> list[int]:
    """Those that must be able to bend at the ends of their healthy range."""
    names = [name for name, direction in directions_in(encoding.schema).items() if direction == "healthy"]
    return [int(encoding.first_column[encoding.index_of[name]]) for name in names]


def limits_on(pieces: Pieces, encoding: Encoding) -> Floats:
    """(limits, pieces): the directions hold when no product of a row with the slopes is negative."""
    unit, limits = np.eye(len(pieces.columns)), [np.zeros((0, len(pieces.columns)))]
    for name, direction in directions_in(encoding.schema).items():
        index = encoding.index_of[name]
        own = encoding.feature_of_column[pieces.columns] == index
        if direction == "healthy":
            low, high = healthy_ends(encoding, encoding.first_column[index])
            limits += [-unit[own & (pieces.ends[1] <= low)], unit[own & (pieces.ends[0] >= high)]]
        else:
            steps = (
                np.diff(encoding.contrasts[index], axis=0)
                if index in encoding.contrasts
                else np.eye(own.sum())
            )
            limits.append(steps @ unit[own] * (1 if direction == "rises" else -1))
    return np.vstack(limits)


def signs_in(limits: Floats) -> Floats:
    """For each piece, the sign that a limit on it alone demands, or 0."""
    return np.asarray(np.sign(limits[np.count_nonzero(limits, axis=1) == 1].sum(axis=0)))


def held_to(limits: Floats, slopes: Floats, covariance: Floats) -> Floats:
    """For a stack of slopes, those within the limits that change the cohort's log-odds least."""
    if not len(limits):
        return slopes
    # The dual problem has one variable for each limit, and none may be negative.
    lower = np.linalg.cholesky(covariance)
    pushes = solve_triangular(lower, limits.T, lower=True)
    basis, triangle = np.linalg.qr(pushes)
    targets = -slopes[:, :, 0] @ lower @ basis
    forces = np.array([nnls(triangle, target)[0] for target in targets])
    return np.asarray(slopes + (forces @ solve_triangular(lower.T, pushes).T)[:, :, None])

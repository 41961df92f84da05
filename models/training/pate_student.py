"""PATE's student: a tree that sees public points and noisy votes, and nothing else."""

from collections.abc import Sequence

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from ..encoding import Encoding
from ..moments import Moments
from ..predictors import probabilities_from
from ..predictors.tree import Tree
from ..stored import Floats
from .base_rates import shift_to
from .bootstrap import STORED_DECIMALS
from .simulation import simulated_rows

# On development splits, two more levels or twice the points added at most 0.004 of AUC.
POINTS = 2048
DEPTH = 7
SMALLEST_LEAF = 5


def public_points(moments: Moments, encoding: Encoding) -> Floats:
    """Made-up people within the schema's ranges and categories, encoded and centred."""
    nearest = encoding.decode(simulated_rows(moments, encoding, POINTS) + moments.mean)
    return encoding.encode(nearest) - moments.mean


def student(moments: Moments, points: Floats, log_odds: Floats) -> Tree:
    """A tree for `log_odds`, less the base rate's, at the centred `points`."""
    fitted = DecisionTreeRegressor(max_depth=DEPTH, min_samples_leaf=SMALLEST_LEAF, random_state=0)
    nodes = fitted.fit(points + moments.mean, log_odds).tree_
    values = nodes.value[:, :, 0].copy()
    is_leaf = nodes.children_left < 0
    values += shift_to(
        probabilities_from(values[is_leaf]), moments.class_shares, nodes.n_node_samples[is_leaf]
    )

    # A leaf above the last level becomes a split with the same leaf on both sides.
    itself = np.arange(nodes.node_count)
    children = np.where(is_leaf, itself, [nodes.children_left, nodes.children_right]).T
    levels = [np.zeros(1, dtype=np.intp)]
    for _ in range(DEPTH):
        levels.append(children[levels[-1]].ravel())
    splits = np.concatenate(levels[:-1])
    return Tree(
        columns=np.where(is_leaf, 0, nodes.feature)[None, splits],
        thresholds=np.where(is_leaf, 0.0, nodes.threshold)[None, splits].round(STORED_DECIMALS),
        leaves=values[None, levels[-1]].round(STORED_DECIMALS),
    )


def stacked(trees: Sequence[Tree]) -> Tree:
    return Tree(
        columns=np.vstack([tree.columns for tree in trees]),
        thresholds=np.vstack([tree.thresholds for tree in trees]),
        leaves=np.vstack([tree.leaves for tree in trees]),
    )

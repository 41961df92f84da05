"""How well a Foil Tree and its rule describe the model, on points that the tree was not fitted to."""

from collections.abc import Sequence

import numpy as np

from ..models.quadrature import normal_points
from ..models.stored import Flags
from .case import Case, Goal
from .results import Condition, Measures
from .tree import POINTS, Tree, neighbourhood


def measure(case: Case, goal: Goal, free: Flags, tree: Tree, rule: Sequence[Condition]) -> Measures:
    points = neighbourhood(case, free, normal_points(POINTS, len(free), seed=1))
    is_foil = case.lead_at(points, goal)[0] > 0
    past, surface = np.ones(len(points), dtype=bool), 1.0
    for condition in rule:
        feature = case.schema.feature(condition.feature)
        column = points[:, case.schema.feature_names.index(condition.feature)]
        if isinstance(condition.threshold, tuple):
            others = np.array([name not in condition.threshold for name in feature.categories or ()])
            past &= others[column.astype(np.intp)]
            surface *= float(others.mean())
        else:
            low, high = feature.bounds
            past &= column <= condition.threshold if condition.op == ">" else column >= condition.threshold
            length = condition.threshold - low if condition.op == ">" else high - condition.threshold
            surface *= (length + feature.integer) / (high - low + feature.integer)
    hits = int((past & is_foil).sum())
    return Measures(
        fidelity=float((tree.says_foil(points) == is_foil).mean()),
        precision=hits / max(int(past.sum()), 1),
        recall=hits / max(int(is_foil.sum()), 1),
        surface=surface,
        feature_importance=tree.feature_importance(),
    )

"""How well a Foil Tree and its rule describe the model, on points that the tree was not fitted to."""

from collections.abc import Sequence

import numpy as np
from scipy.special import ndtr, ndtri

from ..data import Feature
from ..models.quadrature import normal_points
from ..models.stored import Flags, Floats
from .case import Case, Goal
from .results import Condition, Measures
from .tree import POINTS, SPREAD, Tree, neighbourhood

# With fewer points than this past every threshold, precision is measured on points drawn there.
ENOUGH_POINTS = 30


def measure(case: Case, goal: Goal, free: Flags, tree: Tree, rule: Sequence[Condition]) -> Measures:
    draws = normal_points(POINTS, len(free), seed=1)
    points = neighbourhood(case, free, draws)
    is_foil = case.lead_at(points, goal)[0] > 0
    past, surface = np.ones(len(points), dtype=bool), 1.0
    for condition in rule:
        index = case.encoding.index_of[condition.feature]
        past &= _is_past(condition, case.schema.features[index], points[:, index])
        surface *= _share_past(condition, case.schema.features[index])
    hits = is_foil[past]
    if len(hits) < ENOUGH_POINTS:
        hits = case.lead_at(_drawn_past(case, rule, points, draws), goal)[0] > 0
    return Measures(
        fidelity=int((tree.says_foil(points) == is_foil).sum()) / len(points),
        precision=int(hits.sum()) / len(hits),
        recall=int((past & is_foil).sum()) / max(int(is_foil.sum()), 1),
        surface=surface,
        feature_importance=tree.feature_importance(),
    )


def _other_side(own_side: tuple[str, ...], feature: Feature) -> Flags:
    return np.array([name not in own_side for name in feature.categories or ()])


def _is_past(condition: Condition, feature: Feature, positions: Floats) -> Flags:
    if isinstance(condition.threshold, tuple):
        return _other_side(condition.threshold, feature)[positions.astype(np.intp)]
    return positions <= condition.threshold if condition.op == ">" else positions >= condition.threshold


def _share_past(condition: Condition, feature: Feature) -> float:
    if isinstance(condition.threshold, tuple):
        return float(_other_side(condition.threshold, feature).mean())
    low, high = feature.bounds
    length = condition.threshold - low if condition.op == ">" else high - condition.threshold
    return (length + feature.integer) / (high - low + feature.integer)


def _drawn_past(case: Case, rule: Sequence[Condition], points: Floats, draws: Floats) -> Floats:
    """The neighbourhood, with the rule's features drawn from the far tails of their distributions."""
    drawn = points.copy()
    for condition in rule:
        index = case.encoding.index_of[condition.feature]
        feature, luck = case.schema.features[index], ndtr(draws[:, index])
        if isinstance(condition.threshold, tuple):
            levels = np.flatnonzero(_other_side(condition.threshold, feature))
            drawn[:, index] = levels[(luck * len(levels)).astype(np.intp)]
        else:
            centre = case.clipped[index]
            stride = SPREAD * case.encoding.unit[index] * (-1 if condition.op == ">" else 1)
            tail = centre - stride * ndtri(luck * ndtr((centre - condition.threshold) / stride))
            drawn[:, index] = np.clip(tail.round() if feature.integer else tail, *feature.bounds)
    return drawn

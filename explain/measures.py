"""How well a Foil Tree and its rule describe the model, on points that the tree was not fitted to."""

from collections.abc import Sequence

import numpy as np
from scipy.special import ndtr, ndtri

from ..data import Feature
from ..models.encoding import Encoding
from ..models.stored import Flags, Floats
from .case import Contest, Goal
from .results import Condition, Measures
from .tree import SPREAD, Tree, unseen_draws

# With fewer points than this past every threshold, precision is measured on points drawn there.
ENOUGH_POINTS = 30


def measure(contest: Contest, goal: Goal, tree: Tree, rule: Sequence[Condition]) -> Measures:
    encoding, features = contest.encoding, contest.schema.features
    points, is_foil = tree.unseen.points, tree.unseen.leads > 0
    past, surface = np.ones(len(points), dtype=bool), 1.0
    for condition in rule:
        index = encoding.index_of[condition.feature]
        past &= _is_past(condition, features[index], points[:, index])
        surface *= _share_past(condition, features[index])
    hits = is_foil[past]
    recall = np.count_nonzero(hits) / (np.count_nonzero(is_foil) or 1)
    if len(hits) < ENOUGH_POINTS:
        hits = contest.aim(goal)(_drawn_past(encoding, tree.person, rule, points, unseen_draws(encoding))) > 0
    return Measures(
        fidelity=float(np.count_nonzero(tree.says_foil(points) == is_foil) / len(points)),
        precision=float(np.count_nonzero(hits) / len(hits)),
        recall=float(recall),
        surface=surface,
        feature_importance={features[index].name: it for index, it in tree.feature_importance().items()},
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


def _drawn_past(
    encoding: Encoding, person: list[float], rule: Sequence[Condition], points: Floats, draws: Floats
) -> Floats:
    """The neighbourhood, with the rule's features drawn from the far tails of their distributions."""
    drawn = points.copy(order="F")
    for condition in rule:
        index = encoding.index_of[condition.feature]
        feature, luck = encoding.schema.features[index], ndtr(draws[:, index])
        if isinstance(condition.threshold, tuple):
            levels = np.flatnonzero(_other_side(condition.threshold, feature))
            drawn[:, index] = levels[(luck * len(levels)).astype(np.intp)]
        else:
            centre = min(max(person[index], encoding.low[index]), encoding.high[index])
            stride = SPREAD * encoding.unit[index] * (-1 if condition.op == ">" else 1)
            tail = centre - stride * ndtri(luck * ndtr((centre - condition.threshold) / stride))
            drawn[:, index] = np.clip(tail.round() if feature.integer else tail, *feature.bounds)
    return drawn

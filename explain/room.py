"""How far each value can move, alone, before the predicted class changes."""

import numpy as np

from .case import Case, Goal
from .conditions import rules_at
from .moves import Leeway, single_moves
from .paths import STEPS, Paths, Turns, first_crossings, turns_of
from .prediction import Standing
from .results import Margin, Room


def room(case: Case) -> Room:
    goal, leeway = Goal(case.fact, leave=True), Leeway.of(case, case.position[None], case.known)
    margins = []
    if turns := _nearest_turns(case, goal, leeway):
        rules = rules_at(case, goal, turns, turns.sound, leeway.plausibility)
        for ((condition,), _), (becomes, *_) in zip(rules, case.places(turns.examples), strict=True):
            threshold, feature = condition.threshold, case.schema.feature(condition.feature)
            distance = None if isinstance(threshold, tuple) else abs(threshold - float(condition.value))
            margins.append(Margin(condition, distance, case.class_name(becomes), feature.healthy is not None))
    limited = {margin.condition.feature for margin in margins}
    standing = Standing.of(case)
    return Room(
        fact=case.class_name(case.fact),
        probability=standing.chances[case.fact],
        borderline=standing.borderline,
        margins=tuple(margins),
        unlimited=tuple(
            name
            for index, name in enumerate(case.schema.feature_names)
            if case.known[index] and name not in limited
        ),
    )


def _nearest_turns(case: Case, goal: Goal, leeway: Leeway) -> Turns | None:
    """One for each side of a number, and one for all of a feature's categories. The nearest first."""
    features, [targets], [is_open] = single_moves(case, leeway)
    moves = [
        (index, target) for index, target, usable in zip(features, targets, is_open, strict=True) if usable
    ]
    if not moves:
        return None
    paths, aim = (
        Paths.of(case.encoding, leeway.people, [(0, [move]) for move in moves]),
        case.aim(goal),
    )
    crossings = first_crossings(aim(paths.at(STEPS)), STEPS)
    ranked = np.argsort(paths.distances(crossings), kind="stable")
    if not len(ranked := ranked[np.isfinite(crossings[ranked])]):
        return None
    turns = turns_of(paths.only(ranked.tolist()), crossings[ranked], aim)
    nearest: dict[tuple[int, float], int] = {}
    for turn, index in zip(*(turns.paths.moved & turns.sound[:, None]).nonzero(), strict=True):
        nearest.setdefault((index, turns.paths.directions[turn, index]), turn)
    return turns.only(list(nearest.values())) if nearest else None

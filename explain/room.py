"""How far each value can move, alone, before the predicted class changes."""

import numpy as np

from .candidates import paths_for, single_moves
from .case import Case, Goal
from .conditions import conditions_at
from .paths import STEPS, Turn, first_crossings, turns
from .prediction import Standing
from .results import Margin, Room


def room(case: Case) -> Room:
    goal, encoding = Goal(case.fact, leave=True), case.encoding
    moves = single_moves(case, case.known, encoding.lowest_round, encoding.highest_round)
    paths = paths_for(case, [[move] for move in moves])
    # One margin for each side of a number, and one for all of a feature's categories.
    nearest: dict[tuple[int, float], Turn] = {}
    if len(paths):
        aim = case.aim(goal)
        crossings = first_crossings(aim(paths.at(STEPS)), STEPS)
        ranked = np.argsort(paths.distances(crossings), kind="stable")
        ranked = ranked[np.isfinite(crossings[ranked])]
        for turn in filter(None, turns(paths.only(ranked), crossings[ranked], aim)):
            nearest.setdefault((int(turn.moved[0]), turn.directions[turn.moved[0]]), turn)
    limited = {index for index, _ in nearest}
    standing = Standing.of(case)
    return Room(
        fact=case.class_name(case.fact),
        probability=standing.chances[case.fact],
        borderline=standing.borderline,
        margins=tuple(_margin(case, goal, turn) for turn in nearest.values()),
        unlimited=tuple(
            name
            for index, name in enumerate(case.schema.feature_names)
            if case.known[index] and index not in limited
        ),
    )


def _margin(case: Case, goal: Goal, turn: Turn) -> Margin:
    (condition,), index = conditions_at(case, goal, turn), turn.moved[0]
    threshold = condition.threshold
    return Margin(
        condition=condition,
        distance=None if isinstance(threshold, tuple) else float(abs(threshold - case.position[index])),
        becomes=case.class_name(Case(case.classifier, turn.example).fact),
        changeable=case.schema.features[index].healthy is not None,
    )

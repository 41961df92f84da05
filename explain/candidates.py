"""The sets of changes that might lead to the foil, in the order in which they deserve to be tried."""

from collections.abc import Iterable, Iterator
from itertools import combinations

import numpy as np

from ..models.stored import Flags, Floats
from .case import Case, Goal, varied
from .paths import Paths
from .tree import Tree, Way, branches_missed

# Away from the event, a move stops this many encoded units past the cohort's mean. Beyond it a rule
# would blame a value for being above a level that nearly everybody is above.
PAST_THE_MEAN = 0.6
BY_EVIDENCE = (2, 3)
CLIMB_LEVELS, CLIMB_SWEEPS = 9, 3

Move = tuple[int, float]  # a feature, and the position that it heads for


def candidate_tiers(case: Case, goal: Goal, free: Flags, tree: Tree, evidence: Floats) -> Iterator[Paths]:
    """Each tier is for when no path of the one before reaches the foil."""
    encoding = case.encoding
    low, high = encoding.lowest_round, encoding.highest_round
    if _foil_is_the_ordinary_class(case, goal):
        mean, ticks = case.classifier.typical_position, encoding.ticks_per_unit
        floor, ceiling = (
            np.round((mean + sign * PAST_THE_MEAN * encoding.unit) * ticks) / ticks for sign in (-1, 1)
        )
        yield _within(case, goal, free, tree, evidence, np.maximum(low, floor), np.minimum(high, ceiling))
    yield _within(case, goal, free, tree, evidence, low, high)
    yield _toward_the_best_point(case, goal, free, tree)


def _foil_is_the_ordinary_class(case: Case, goal: Goal) -> bool:
    if case.schema.event is not None:
        return goal.index == 0
    return bool(case.classifier.moments.class_shares[goal.index] > 0.5)


def _within(
    case: Case, goal: Goal, free: Flags, tree: Tree, evidence: Floats, low: Floats, high: Floats
) -> Paths:
    options = single_moves(case, free, low, high)
    gains = gains_of(case, goal, options)
    best: dict[int, Move] = {}
    for move in sorted(options, key=lambda move: -gains[move]):
        best.setdefault(move[0], move)
    by_gain = [move for move in best.values() if gains[move] > 0]
    by_evidence = sorted(by_gain, key=lambda move: -evidence[move[0]])

    # A move that ends worse than it began can still pass through the foil, unless the model is linear.
    singles = [move for move in options if gains[move] > 0 or not case.classifier.is_monotone]
    sets: list[Iterable[Move]] = [[move] for move in singles]
    for _, way in tree.foil_leaves():
        failed = _moves_along(way, case, options, gains)
        sets += [subset for size in range(2, len(failed) + 1) for subset in combinations(failed, size)]
    sets += [by_evidence[:size] for size in BY_EVIDENCE]
    sets += [by_gain[:size] for size in range(2, len(by_gain) + 1)]
    return paths_for(case, sets)


def single_moves(case: Case, free: Flags, low: Floats, high: Floats) -> list[Move]:
    """Each free number toward each of its limits, and each category to every other."""
    start = case.clipped.tolist()
    options: list[Move] = []
    for index in np.flatnonzero(free).tolist():
        if categories := case.schema.features[index].categories:
            options += [(index, float(level)) for level in range(len(categories)) if level != start[index]]
        else:
            options += [(index, low[index])] if low[index] < start[index] else []
            options += [(index, high[index])] if high[index] > start[index] else []
    return options


def gains_of(case: Case, goal: Goal, moves: list[Move]) -> dict[Move, float]:
    """How much each move, made alone and in full, adds to the foil's lead."""
    rows = np.repeat(case.position[None], len(moves) + 1, axis=0)
    for row, (index, target) in enumerate(moves, start=1):
        rows[row, index] = target
    leads = case.lead_at(rows, goal)[0]
    return dict(zip(moves, (leads[1:] - leads[0]).tolist(), strict=True))


def _moves_along(way: Way, case: Case, options: list[Move], gains: dict[Move, float]) -> list[Move]:
    """A foil leaf less the fact leaf: a move for each feature at which the person turns off the way."""
    moves = []
    for index, missed in {branch.feature: branch for branch in branches_missed(way, case.position)}.items():
        own = [move for move in options if move[0] == index]
        if missed.level is None:
            fitting = [move for move in own if (move[1] > case.position[index]) == missed.outcome]
        else:
            steps = [branch for branch in way if branch.feature == index]
            fitting = [move for move in own if all((move[1] == step.level) == step.outcome for step in steps)]
        if fitting:
            moves.append(max(fitting, key=gains.__getitem__))
    return moves


def _toward_the_best_point(case: Case, goal: Goal, free: Flags, tree: Tree) -> Paths:
    """A last resort, for a foil that lies in a corner or a pocket: climb to it, one feature at a time."""
    encoding, indices = case.encoding, np.flatnonzero(free).tolist()
    point = tree.points[tree.leads.argmax()]
    for index in indices * (0 if case.classifier.is_monotone else CLIMB_SWEEPS):
        categories, ticks = case.schema.features[index].categories, encoding.ticks_per_unit[index]
        levels = np.linspace(
            encoding.lowest_round[index], encoding.highest_round[index], len(categories or ()) or CLIMB_LEVELS
        )
        rows = varied(point, index, np.append(point[index], np.round(levels * ticks) / ticks))
        point = rows[case.lead_at(rows, goal)[0].argmax()]
    start = case.clipped
    point = np.where(
        encoding.is_categorical, point, np.round(point * encoding.ticks_per_unit) / encoding.ticks_per_unit
    )
    point = np.clip(point, encoding.lowest_round, encoding.highest_round)
    moves = [(index, float(point[index])) for index in indices if point[index] != start[index]]
    gains = gains_of(case, goal, moves)
    moves.sort(key=lambda move: -gains[move])
    return paths_for(case, [moves[:size] for size in range(1, len(moves) + 1)])


def paths_for(case: Case, sets: Iterable[Iterable[Move]]) -> Paths:
    """A path for each distinct set of moves, the smallest sets first."""
    distinct = sorted({tuple(sorted(moves)) for moves in sets} - {()}, key=lambda moves: (len(moves), moves))
    targets = np.full((len(distinct), len(case.position)), np.nan)
    for row, moves in enumerate(distinct):
        for index, target in moves:
            targets[row, index] = target
    return Paths(case, targets)

"""The sets of changes that might lead to the foil, in the order in which they deserve to be tried."""

from collections.abc import Iterable, Iterator
from itertools import combinations

import numpy as np

from ..models.stored import Flags, Floats
from .case import Case, Goal, varied
from .paths import SURE_LEAD, Paths
from .tree import Tree, Way, branches_missed

# Away from the event, a move stops this many encoded units past the cohort's mean. Beyond it a rule
# would blame a value for being above a level that nearly everybody is above.
PAST_THE_MEAN = 0.6
BY_EVIDENCE = (2, 3)  # how many of the features with the most evidence are tried together
CLIMB_LEVELS, CLIMB_SWEEPS = 9, 3

Move = tuple[int, float]  # a feature, and the position that it heads for


def candidate_tiers(case: Case, goal: Goal, free: Flags, tree: Tree, evidence: Floats) -> Iterator[Paths]:
    """Each tier is for when no path of the one before reaches the foil."""
    for low, high in _limits(case, goal):
        yield _combined(case, goal, single_moves(case, free, low, high), tree, evidence)
    if not case.classifier.is_monotone:
        yield _toward_the_best_point(case, goal, free, tree)


def _limits(case: Case, goal: Goal) -> Iterator[tuple[Floats, Floats]]:
    encoding, classifier = case.encoding, case.classifier
    low, high = encoding.lowest_round, encoding.highest_round
    shares = classifier.moments.class_shares
    foil_is_ordinary = goal.index == 0 if len(shares) == 2 else shares[goal.index] > 0.5
    if foil_is_ordinary:
        mean, leeway = classifier.typical_position, PAST_THE_MEAN * encoding.unit
        yield (
            np.maximum(low, encoding.rounded(mean - leeway)),
            np.minimum(high, encoding.rounded(mean + leeway)),
        )
    yield low, high


def _combined(case: Case, goal: Goal, options: list[Move], tree: Tree, evidence: Floats) -> Paths:
    """Single moves, what the tree's foil leaves call for, and the strongest moves together."""
    gains = gains_of(case, goal, options)
    best: dict[int, Move] = {}
    for move in sorted(options, key=gains.__getitem__, reverse=True):
        best.setdefault(move[0], move)
    by_gain = [move for move in best.values() if gains[move] > 0]
    by_evidence = sorted(by_gain, key=lambda move: -evidence[move[0]])

    # A move that ends worse than it began can still pass through the foil, unless the model is linear.
    sets: list[Iterable[Move]] = [
        [move] for move in options if gains[move] > 0 or not case.classifier.is_monotone
    ]
    for _, way in tree.foil_leaves():
        needed = _moves_along(way, case, options, gains)
        sets += [subset for size in range(2, len(needed) + 1) for subset in combinations(needed, size)]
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
    """A last resort, for a foil that lies in a corner or a pocket: climb to it, then undo needless moves."""
    encoding, indices = case.encoding, np.flatnonzero(free).tolist()
    point = np.where(free, encoding.rounded(tree.points[tree.leads.argmax()]), case.position)
    grid = encoding.rounded(np.linspace(encoding.low, encoding.high, CLIMB_LEVELS))
    for index in indices * CLIMB_SWEEPS:
        categories = case.schema.features[index].categories
        levels = np.arange(len(categories)) if categories else np.unique(grid[:, index])
        rows = varied(point, index, np.append(point[index], levels))
        point = rows[case.lead_at(rows, goal)[0].argmax()]
    for index in indices:
        spared = varied(point, index, case.position[index, None])
        point = spared[0] if case.lead_at(spared, goal).item() > SURE_LEAD else point
    moves = [(index, float(point[index])) for index in indices if point[index] != case.position[index]]
    moves.sort(key=gains_of(case, goal, moves).__getitem__, reverse=True)
    return paths_for(case, [moves[:size] for size in range(1, len(moves) + 1)])


def paths_for(case: Case, sets: Iterable[Iterable[Move]]) -> Paths:
    """A path for each distinct set of moves, the smallest sets first."""
    distinct = sorted({tuple(sorted(moves)) for moves in sets} - {()}, key=lambda moves: (len(moves), moves))
    targets = np.full((len(distinct), len(case.position)), np.nan)
    for row, moves in enumerate(distinct):
        for index, target in moves:
            targets[row, index] = target
    return Paths(case, targets)

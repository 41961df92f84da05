"""The sets of changes that might lead to the foil, in the order in which they deserve to be tried."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

import numpy as np

from ..models.stored import Floats
from .case import Contest, Goal, clipped, varied
from .moves import Gains, Leeway, best_moves, healthy_moves
from .paths import SURE_LEAD, Move, Paths
from .plausible import Plausibility
from .tree import Tree, Way, branches_missed

# Away from the event, a move stops this many encoded units past the cohort's mean. Beyond it a rule
# would blame a value for being above a level that nearly everybody is above.
PAST_THE_MEAN = 0.6
BY_EVIDENCE = (2, 3)  # how many of the features with the most evidence are tried together
CLIMB_LEVELS, CLIMB_SWEEPS = 9, 3

Moves = tuple[Move, ...]


def candidate_tiers(
    contest: Contest, goal: Goal, leeway: Leeway, trees: Sequence[Tree], evidence: Floats, waiting: list[int]
) -> Iterator[Paths]:
    """Each tier has paths for the people still `waiting`, from which the caller takes those with a rule."""
    leeway = _in_step_with_advice(contest, goal, leeway)
    encoding, pushes = contest.encoding, evidence.tolist()
    for limited in _limits(contest, goal, leeway):
        options = best_moves(contest, goal, limited.only(waiting))
        sets = (
            (owner, moves)
            for owner, gains in zip(waiting, options, strict=True)
            for moves in _combined(gains, trees[owner], pushes[owner], leeway.plausibility)
        )
        yield Paths.of(encoding, leeway.people, sets)
    if not contest.is_straight:
        climbs = (
            (owner, moves)
            for owner in waiting
            for moves in _toward_the_best_point(contest, goal, leeway.only([owner]), trees[owner])
        )
        yield Paths.of(encoding, leeway.people, climbs)


def distinct(sets: Iterable[Iterable[Move]]) -> list[Moves]:
    """The smallest sets first."""
    return sorted(sorted({tuple(sorted(moves)) for moves in sets} - {()}), key=len)


def _in_step_with_advice(contest: Contest, goal: Goal, leeway: Leeway) -> Leeway:
    """On a U, both ways can lead to the foil. A rule never takes the one that would gainsay the advice."""
    if contest.is_straight:
        return leeway
    is_event = contest.schema.event is not None and goal.index == 1
    advised = healthy_moves(contest, Goal(0) if is_event else goal, leeway.people, leeway.free, depth=1.0)
    barred = np.zeros(leeway.people.shape)
    for person, moves in enumerate(advised):
        for index, target in moves:
            barred[person, index] = 1 if (target > leeway.people[person, index]) == is_event else -1
    start = clipped(leeway.people, contest.encoding)
    return leeway.within(np.where(barred < 0, start, -np.inf), np.where(barred > 0, start, np.inf))


def _limits(contest: Contest, goal: Goal, leeway: Leeway) -> Iterator[Leeway]:
    encoding, classifier = contest.encoding, contest.classifier
    shares = classifier.moments.class_shares
    foil_is_ordinary = goal.index == 0 if len(shares) == 2 else shares[goal.index] > 0.5
    if foil_is_ordinary:
        mean, margin = classifier.typical_position, PAST_THE_MEAN * encoding.unit
        yield leeway.within(encoding.rounded(mean - margin), encoding.rounded(mean + margin))
    yield leeway
    if leeway.plausibility.limits_numbers:
        # Every path so far may have taken one number out of place, where stopping it early would do.
        low, high = leeway.plausibility.limits(leeway.people)
        tick = 1 / encoding.ticks_per_unit
        yield leeway.within(encoding.rounded(low + tick), encoding.rounded(high - tick))


def _combined(gains: Gains, tree: Tree, evidence: list[float], plausibility: Plausibility) -> list[Moves]:
    """Single moves, what the tree's foil leaves call for, and the strongest moves together."""
    helpful = sorted((move for move in gains if gains[move] > 0), key=gains.__getitem__, reverse=True)
    best: dict[int, Move] = {}
    for move in helpful:
        best.setdefault(move[0], move)
    by_gain = list(best.values())
    by_evidence = sorted(by_gain, key=lambda move: -evidence[move[0]])

    sets: list[Iterable[Move]] = [[move] for move in helpful]
    for index, target in helpful:
        # A number may be unable to go far unless those that follow it come along, helpful or not.
        if followers := plausibility.followers.get(index):
            rises = {other: (target > tree.person[index]) == alike for other, alike in followers.items()}
            along = [move for move in gains if rises.get(move[0]) == (move[1] > tree.person[move[0]])]
            sets.append([(index, target), *along])
    for _, way in tree.foil_leaves:
        needed = _moves_along(way, tree.person, gains)
        sets += [subset for size in range(2, len(needed) + 1) for subset in combinations(needed, size)]
    sets += [by_evidence[:size] for size in BY_EVIDENCE]
    sets += [by_gain[:size] for size in range(2, len(by_gain) + 1)]
    return distinct(sets)


def _moves_along(way: Way, person: list[float], gains: Gains) -> list[Move]:
    """A foil leaf less the fact leaf: a move for each feature at which the person turns off the way."""
    moves = []
    for index, missed in {branch.feature: branch for branch in branches_missed(way, person)}.items():
        own = [move for move in gains if move[0] == index]
        if missed.level is None:
            fitting = [move for move in own if (move[1] > person[index]) == missed.outcome]
        else:
            steps = [branch for branch in way if branch.feature == index]
            fitting = [move for move in own if all(step.admits(move[1]) for step in steps)]
        if fitting:
            moves.append(max(fitting, key=gains.__getitem__))
    return moves


def _toward_the_best_point(contest: Contest, goal: Goal, leeway: Leeway, tree: Tree) -> list[Moves]:
    """A last resort, for a foil that lies in a corner or a pocket: climb to it, then undo needless moves."""
    encoding, aim, indices = contest.encoding, contest.aim(goal), np.flatnonzero(leeway.free).tolist()
    [person], [low], [high] = leeway.people, leeway.low, leeway.high
    point = encoding.rounded(
        np.vstack([tree.unseen.points[tree.unseen.leads.argmax()], np.linspace(low, high, CLIMB_LEVELS)])
    )
    # A number that may not go one way is left as it is, rather than rounded that way.
    point, *grid = np.where(leeway.free & (point >= low) & (point <= high), point, person)
    levels = {index: np.unique([row[index] for row in grid]) for index in indices}
    for index in encoding.contrasts.keys() & indices:
        first, count = leeway.plausibility.first_level[index], len(encoding.contrasts[index])
        levels[index] = np.flatnonzero(leeway.categories[0, first : first + count])
    for _ in range(CLIMB_SWEEPS):
        before = point
        for index in indices:
            rows = varied(point, index, np.append(point[index], levels[index]))
            point = rows[aim(rows).argmax()]
        if np.array_equal(point, before, equal_nan=True):
            break
    if aim(point) <= SURE_LEAD:
        return []
    for index in indices:
        spared = varied(point, index, person[index, None])[0]
        point = spared if aim(spared) > SURE_LEAD else point
    moves = [(index, float(point[index])) for index in indices if point[index] != person[index]]
    moves.sort(key=lambda move: -aim(varied(person, move[0], point[move[0], None])).item())
    return distinct(moves[:size] for size in range(1, len(moves) + 1))

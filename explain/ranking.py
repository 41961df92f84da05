"""Choosing among the candidate rules, under the model and again under each of its noise replicas."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..models.stored import Floats, Integers
from .case import Case, Goal
from .conditions import restored
from .evidence import Weighing
from .paths import STEPS, Paths, Turn, first_crossings, turns

NEXT_BEST = 3
# Replicas of a linear model need few places on a path, since interpolation between them is nearly exact.
LINEAR_STEPS = STEPS[::6]
# Preferences, as costs that no distance can outweigh: fewer features first, then agreeing evidence.
FEATURE_COST, CONTRARY_COST = 1e6, 1e3


@dataclass(frozen=True, eq=False)
class Ranking:
    paths: Paths
    crossings: Floats  # under the model, for every path
    turns: list[Turn]  # the best rule, then the next best


def best_rules(case: Case, goal: Goal, tiers: Iterable[Paths], evidence: Floats) -> Ranking | None:
    """The first tier in which some rule is confirmed by the model."""
    aim = case.aim(goal)
    for paths in filter(len, tiers):
        crossings = first_crossings(aim(paths.at(STEPS)), STEPS)
        costs = _costs(paths, crossings[None], evidence[None])[0]
        waiting = np.argsort(costs, kind="stable")[: np.isfinite(costs).sum()].tolist()
        found: list[Turn] = []
        while waiting and not found:
            batch = without_supersets(paths, waiting)
            found = [turn for turn in turns(paths.only(batch), crossings[batch], aim) if turn]
            tried = set(batch.tolist())
            waiting = [path for path in waiting if path not in tried]
        if found:
            return Ranking(paths, crossings, found)
    return None


def _costs(paths: Paths, crossings: Floats, evidence: Floats) -> Floats:
    """(members, paths); infinite where a path does not reach the foil."""
    contrary = (evidence <= 0) @ paths.moved.T
    costs = FEATURE_COST * paths.moved.sum(axis=1) + CONTRARY_COST * contrary + paths.distances(crossings)
    return np.where(np.isfinite(crossings), costs, np.inf)


def without_supersets(paths: Paths, ranked: list[int]) -> Integers:
    """The best few paths, leaving out any that only adds features to a better one."""
    kept: dict[int, frozenset[int]] = {}
    for path in ranked:
        features = frozenset(paths.moved[path].nonzero()[0].tolist())
        if not any(better <= features for better in kept.values()):
            kept[path] = features
        if len(kept) > NEXT_BEST:
            break
    return np.array(list(kept))


def stability(case: Case, goal: Goal, ranking: Ranking, weighing: Weighing, leading: int) -> float | None:
    """The share of noise replicas that keep the fact, and whose best candidate leads as the rule does."""
    _, log_odds, _ = weighing.scores
    if log_odds is None:
        return None
    evidence = weighing.evidence(log_odds)
    undecided = case.lead(log_odds[:, 0], Goal(case.fact)) > 0
    agreeing = 0
    steps = LINEAR_STEPS if case.classifier.is_monotone else STEPS[::2]
    direction, sizes = ranking.turns[0].directions[leading], ranking.paths.moved.sum(axis=1)
    # Shorter rules always win, so longer ones are scored only while some replica has no rule yet.
    for size in sorted(set(sizes.tolist())):
        if not undecided.any():
            break
        paths = ranking.paths.only(sizes == size)
        crossings = first_crossings(case.lead_at(paths.at(steps), goal, "noise"), steps)
        costs = _costs(paths, crossings, evidence)
        winners, decided = costs.argmin(axis=1), undecided & np.isfinite(costs.min(axis=1))
        undecided &= ~decided
        alike = paths.moved[:, leading] & (paths.directions[:, leading] == direction)
        for path in set(winners[decided & alike[winners]].tolist()):
            voters = decided & (winners == path)
            if size > 1:
                point = paths.at(np.minimum(ranking.crossings[sizes == size], 1.0)[:, None])[path, 0]
                turn = Turn(np.flatnonzero(paths.moved[path]), paths.directions[path], point, point)
                voters &= (
                    turn.moved[case.lead_at(restored(case, turn), goal, "noise").argmin(axis=1)] == leading
                )
            agreeing += int(voters.sum())
    return agreeing / len(log_odds)

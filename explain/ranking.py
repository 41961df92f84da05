"""Choosing among the candidate rules, and how often the model's noise replicas would choose alike."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ..models.stored import Flags, Floats, Integers
from .case import Aim, Contest, Goal
from .conditions import restored
from .intervals import interpolation
from .paths import STEPS, Paths, Turns, first_crossings, turns_of
from .plausible import Plausibility

NEXT_BEST = 3
# Preferences, as costs that no distance can outweigh: fewer features first, then agreeing evidence.
FEATURE_COST, CONTRARY_COST = 1e6, 1e3
# A replica chooses among so many of the rules shorter than the best, as many as long, and as many longer.
RIVALS = 8
# Replicas are asked at few places on a path. In between, they follow the model's own curve.
KNOTS, ON_A_CURVE = slice(None, None, 6), slice(None, None, 2)
_BETWEEN_KNOTS = interpolation(STEPS[KNOTS], STEPS[ON_A_CURVE])


@dataclass(frozen=True, eq=False)
class Ranking:
    paths: Paths
    leads: Floats  # under the model: (paths, STEPS)
    points: Floats  # where each path first reaches the foil, or else ends
    possible: Flags  # somebody could be at that point
    costs: Floats
    turns: Turns  # each owner's best rule, then their next best
    is_best: Flags  # for each of the turns


def best_rules(
    contest: Contest, goal: Goal, paths: Paths, evidence: Floats, plausibility: Plausibility
) -> Ranking | None:
    """None if nobody has a rule among these paths."""
    if not len(paths):
        return None
    aim = contest.aim(goal)
    leads = aim(paths.at(STEPS))
    crossings = first_crossings(leads, STEPS)
    points = paths.at(np.minimum(crossings, 1.0)[:, None])[:, 0]
    possible = plausibility.allows(points, paths.moved, paths.directions)
    costs = np.where(possible, _costs(paths, crossings, evidence), np.inf)
    if (turns := cheapest_turns(paths, crossings, costs, aim)) is None:
        return None
    return Ranking(paths, leads, points, possible, costs, turns, _are_firsts(turns.paths.owners))


def cheapest_turns(paths: Paths, crossings: Floats, costs: Floats, aim: Aim) -> Turns | None:
    """Each owner's best few paths that the model confirms, but none that only adds features to a better."""
    features = [int.from_bytes(row) for row in map(bytes, np.packbits(paths.moved, axis=1))]
    owners, order = paths.owners.tolist(), np.lexsort([costs, paths.owners])
    ranked = order[np.isfinite(costs[order])].tolist()
    while ranked:
        kept: defaultdict[int, list[int]] = defaultdict(list)
        for path in ranked:
            better = kept[owners[path]]
            if len(better) <= NEXT_BEST and all(features[each] & ~features[path] for each in better):
                better.append(path)
        chosen = np.array([path for own in kept.values() for path in own])
        turns = turns_of(paths.only(chosen), crossings[chosen], aim)
        if not (refuted := set(chosen[~turns.sound].tolist())):
            return turns
        ranked = [path for path in ranked if path not in refuted]
    return None


def _costs(paths: Paths, crossings: Floats, evidence: Floats) -> Floats:
    """(..., paths) from evidence (..., people, features); infinite where a path does not reach the foil."""
    rows, features = paths.moved.nonzero()
    each = np.where(
        evidence[..., paths.owners[rows], features] > 0, FEATURE_COST, FEATURE_COST + CONTRARY_COST
    )
    costs = (
        each if len(rows) == len(paths) else np.add.reduceat(each, _are_firsts(rows).nonzero()[0], axis=-1)
    )
    return np.where(crossings < np.inf, costs + paths.distances(crossings), np.inf)


def stability(
    contest: Contest, goal: Goal, ranking: Ranking, leading: list[int], evidence: Floats, keep_fact: Flags
) -> Floats:
    """For each person, the share of noise replicas that keep the fact, and whose best rule leads alike.

    `leading` is each best rule's first feature. `evidence` and `keep_fact` are (replicas, people, ...).
    """
    paths, turns, people = ranking.paths, ranking.turns.paths, keep_fact.shape[1]
    best = np.flatnonzero(ranking.is_best)
    size, feature, direction = np.zeros((3, people), dtype=np.intp)
    owners = turns.owners[best]
    size[owners], feature[owners] = turns.moved[best].sum(axis=1), leading
    direction[owners] = turns.directions[best, leading]
    sizes, at_leading = paths.moved.sum(axis=1), (np.arange(len(paths)), feature[paths.owners])
    alike = paths.moved[at_leading] & (paths.directions[at_leading] == direction[paths.owners])
    lengths = np.sign(sizes - size[paths.owners])
    order = np.lexsort([-ranking.leads.max(axis=1), ranking.costs, paths.owners])
    undecided, agreeing = keep_fact & (size > 0), np.zeros(people)
    # Shorter rules always win, so longer ones are scored only while some replica has no rule yet.
    for length in (-1, 0, 1):
        rivals = order[
            ((lengths == length) & ranking.possible & undecided[:, paths.owners].any(axis=0))[order]
        ]
        if not len(rivals):
            continue
        ranks = np.arange(len(rivals)) - paths.owners[rivals].searchsorted(paths.owners[rivals])
        # Back in their first order, which settles ties.
        rivals = np.sort(rivals[ranks < RIVALS])
        wins = _wins(contest, goal, paths.only(rivals), ranking.leads[rivals], evidence, undecided)
        votes = wins & alike[rivals]
        if (several := votes.any(axis=0) & (sizes[rivals] > 1)).any():
            longer = rivals[several]
            votes[:, several] &= _leads_with(
                contest, goal, paths.only(longer), ranking.points[longer], feature
            )
        agreeing += np.bincount(paths.owners[rivals], votes.sum(axis=0), people)
    return agreeing / len(keep_fact)


def _wins(
    contest: Contest, goal: Goal, paths: Paths, model: Floats, evidence: Floats, undecided: Flags
) -> Flags:
    """(replicas, paths): each undecided replica's choice for each owner. Those that choose are struck off."""
    steps = STEPS[KNOTS]
    leads = contest.lead_at(paths.at(steps), goal, "noise")
    if not contest.is_straight:
        strays = (leads - model[:, KNOTS]).reshape(-1, len(steps)) @ _BETWEEN_KNOTS
        steps, leads = STEPS[ON_A_CURVE], model[:, ON_A_CURVE] + strays.reshape(*leads.shape[:2], -1)
    costs = _costs(paths, first_crossings(leads, steps), evidence)
    is_first = _are_firsts(paths.owners)
    firsts, places = is_first.nonzero()[0], is_first.cumsum() - 1
    table = np.full((len(costs), len(firsts), RIVALS), np.inf)
    ranks = np.arange(len(paths)) - firsts[places]
    table[:, places, ranks] = costs
    wins: Flags = (table.argmin(axis=-1)[:, places] == ranks) & (costs < np.inf) & undecided[:, paths.owners]
    undecided[:, paths.owners[firsts]] &= ~np.logical_or.reduceat(wins, firsts, axis=1)
    return wins


def _leads_with(contest: Contest, goal: Goal, paths: Paths, points: Floats, leading: Integers) -> Flags:
    """(replicas, paths): whether the owner's leading feature is the one that moves the log-odds most."""
    rows, features = paths.moved.nonzero()
    leads = contest.lead_at(restored(paths, points, rows, features), goal, "noise")
    lowest = np.minimum.reduceat(leads, _are_firsts(rows).nonzero()[0], axis=1)
    return np.asarray(leads[:, features == leading[paths.owners[rows]]] <= lowest)


def _are_firsts(labels: Integers) -> Flags:
    """Where each run of equal labels begins."""
    firsts = np.ones(len(labels), dtype=bool)
    firsts[1:] = labels[1:] != labels[:-1]
    return firsts

"""Choosing among the candidate rules, and how often the model's noise replicas would choose alike."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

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
LATER_COST = 1e-6  # settles ties, which changes of category have, as the model's own ranking does
# A replica chooses among so many of the rules shorter than the best, as many as long, and as many longer.
RIVALS = 16
# Replicas are asked at few places on a path. In between, they follow the model's own curve.
KNOTS, ON_A_CURVE = slice(None, None, 6), slice(None, None, 2)
_BETWEEN_KNOTS = interpolation(STEPS[KNOTS], STEPS[ON_A_CURVE])


@dataclass(frozen=True, eq=False)
class Ranking:
    paths: Paths
    leads: Floats  # under the model: (paths, STEPS)
    crossings: Floats
    possible: Flags  # somebody could be where the path reaches the foil, or else ends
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
    costs, possible = _costs(paths, crossings, evidence), np.ones(len(paths), dtype=bool)
    if plausibility.has_links:
        possible = plausibility.allows(paths.at_each(crossings), paths.moved, paths.directions)
        costs[~possible] = np.inf
    if (turns := cheapest_turns(paths, crossings, costs, aim)) is None:
        return None
    return Ranking(paths, leads, crossings, possible, costs, turns, _are_firsts(turns.paths.owners))


def cheapest_turns(paths: Paths, crossings: Floats, costs: Floats, aim: Aim) -> Turns | None:
    """Each owner's best few paths that the model confirms, but none that only adds features to a better."""
    owners, order = paths.owners.tolist(), np.lexsort([costs, paths.owners])
    ranked = order[costs[order] < np.inf].tolist()
    while ranked:
        kept: defaultdict[int, dict[int, set[int]]] = defaultdict(dict)
        for path in ranked:
            better = kept[owners[path]]
            if len(better) <= NEXT_BEST:
                features = {index for index, _ in paths.moves[path]}
                if not any(map(features.issuperset, better.values())):
                    better[path] = features
        chosen = [path for own in kept.values() for path in own]
        turns = turns_of(paths.only(chosen), crossings[chosen], aim)
        if not (
            refuted := {path for path, sound in zip(chosen, turns.sound.tolist(), strict=True) if not sound}
        ):
            return turns
        ranked = [path for path in ranked if path not in refuted]
    return None


def _costs(paths: Paths, crossings: Floats, evidence: Floats) -> Floats:
    """(..., paths) from evidence (..., people, features); infinite where a path does not reach the foil."""
    rows, features = paths.moved.nonzero()
    costs = FEATURE_COST + CONTRARY_COST * (evidence[..., paths.owners[rows], features] <= 0)
    if len(rows) > len(paths):
        costs = np.add.reduceat(costs, _are_firsts(rows).nonzero()[0], axis=-1)
    return np.where(crossings < np.inf, costs + paths.distances(crossings), np.inf)


class _Best(NamedTuple):
    """What a replica's rule is compared with."""

    size: int
    leading: int
    direction: float


def stability(
    contest: Contest, goal: Goal, ranking: Ranking, leading: list[int], evidence: Floats, keep_fact: Flags
) -> Floats:
    """For each person, the share of noise replicas that keep the fact, and whose best rule leads alike.

    `leading` is each best rule's first feature. `evidence` and `keep_fact` are (replicas, people, ...).
    """
    paths, turns, owners = ranking.paths, ranking.turns.paths, ranking.paths.owners.tolist()
    best = {
        int(turns.owners[turn]): _Best(len(turns.moves[turn]), feature, turns.directions[turn, feature])
        for turn, feature in zip(ranking.is_best.nonzero()[0].tolist(), leading, strict=True)
    }
    undecided, agreeing = keep_fact.copy(), np.zeros(keep_fact.shape[1])
    # Shorter rules always win, so longer ones are scored only while some replica has no rule yet.
    for band in _rivals(ranking, best):
        open_for = undecided.sum(axis=0).tolist()
        if not (rivals := [path for path in band if open_for[owners[path]]]):
            continue
        tried = paths.only(rivals)
        votes = _wins(contest, goal, tried, ranking.leads[rivals], evidence, undecided)
        _, features, directions = np.array([best[owners[path]] for path in rivals]).T
        at_leading = np.arange(len(rivals)), features.astype(np.intp)
        votes &= tried.moved[at_leading] & (tried.directions[at_leading] == directions)
        counts = votes.sum(axis=0)
        if several := [place for place in counts.nonzero()[0].tolist() if len(tried.moves[place]) > 1]:
            crossings, firsts = ranking.crossings[rivals][several], at_leading[1][several]
            votes[:, several] &= _leads_with(contest, goal, tried.only(several), crossings, firsts)
            counts = votes.sum(axis=0)
        agreeing += np.bincount(tried.owners, counts, len(agreeing))
    return agreeing / len(keep_fact)


def _rivals(ranking: Ranking, best: dict[int, _Best]) -> list[list[int]]:
    """The most promising paths that are shorter than their owner's best rule, as long, and longer."""
    paths, owners = ranking.paths, ranking.paths.owners.tolist()
    bands: list[defaultdict[int, list[int]]] = [defaultdict(list) for _ in range(3)]
    order = np.lexsort([-ranking.leads.max(axis=1), ranking.costs])
    for path in order[ranking.possible[order]].tolist():
        if own := best.get(owners[path]):
            size = len(paths.moves[path])
            bands[(size >= own.size) + (size > own.size)][owners[path]].append(path)
    return [sorted(path for own in band.values() for path in own[:RIVALS]) for band in bands if band]


def _wins(
    contest: Contest, goal: Goal, paths: Paths, model: Floats, evidence: Floats, undecided: Flags
) -> Flags:
    """(replicas, paths): each undecided replica's choice for each owner. Those that choose are struck off."""
    steps = STEPS[KNOTS]
    leads = contest.lead_at(paths.at(steps), goal, "noise")
    if not contest.is_straight:
        strays = (leads - model[:, KNOTS]).reshape(-1, len(steps)) @ _BETWEEN_KNOTS
        steps, leads = STEPS[ON_A_CURVE], model[:, ON_A_CURVE] + strays.reshape(*leads.shape[:2], -1)
    firsts = paths.owners.searchsorted(paths.owners)
    ranks = np.arange(len(paths)) - firsts
    costs = _costs(paths, first_crossings(leads, steps), evidence) + LATER_COST * ranks
    is_first = ranks == 0
    lowest = np.minimum.reduceat(costs, firsts[is_first], axis=1)[:, is_first.cumsum() - 1]
    was_undecided, chooses = undecided[:, paths.owners], lowest < np.inf
    undecided[:, paths.owners] = was_undecided & ~chooses
    return np.asarray((costs == lowest) & chooses & was_undecided)


def _leads_with(contest: Contest, goal: Goal, paths: Paths, crossings: Floats, leading: Integers) -> Flags:
    """(replicas, paths): whether the path's `leading` feature is the one that moves the log-odds most."""
    rows, features = paths.moved.nonzero()
    leads = contest.lead_at(restored(paths, paths.at_each(crossings), rows, features), goal, "noise")
    lowest = np.minimum.reduceat(leads, _are_firsts(rows).nonzero()[0], axis=1)
    return np.asarray(leads[:, features == leading[rows]] <= lowest)


def _are_firsts(labels: Integers) -> Flags:
    """Where each run of equal labels begins, if they are in order."""
    return np.asarray(labels.searchsorted(labels) == np.arange(len(labels)))

"""What would have to change. Unlike a rule, a plan moves only what can change, and only toward health."""

from collections.abc import Iterable
from itertools import combinations

import numpy as np

from ..data import InvalidValueError
from ..models.classifier import Replicas
from ..models.stored import Flags, Floats
from .candidates import distinct
from .case import Aim, Case, Goal, value_at
from .intervals import class_chances, reach, scored
from .moves import healthy_moves
from .paths import STEPS, Move, Paths, first_crossings
from .ranking import FEATURE_COST, cheapest_turns
from .results import Advice, AdviceStatus, Estimate, Plan, ValueChange

# Plans go no further than the middle of a healthy range if that is enough, and never past its far side.
DEPTHS = (0.5, 1.0)
# Every combination is tried of this many of the most helpful features.
COMBINED = 5


def how_to_change(case: Case, foil: str | None, hold: Iterable[str], under: float | None = None) -> Advice:
    if foil is not None:
        goal = Goal(case.class_index(foil))
    else:
        goal = Goal(case.runner_up if case.schema.event is None else 0)
    free, held = case.free(case.known, hold)
    aimed = case if under is None else _with_cutoff(case, goal, under)
    status, plans = ("same_class", []) if goal.index == aimed.fact else _plans(aimed, goal, free)
    return Advice(
        fact=case.class_name(case.fact),
        foil=case.class_name(goal.index),
        status=status,
        probabilities=_chances(case, case.position),
        plan=plans[0] if plans else None,
        alternatives=tuple(plans[1:]),
        held=held,
        unknown=tuple(
            feature.name
            for feature, known in zip(case.schema.features, case.known, strict=True)
            if feature.healthy and not known
        ),
        under=under,
        healthier=_healthier(case, goal, free) if status == "same_class" else None,
    )


def _with_cutoff(case: Case, goal: Goal, cutoff: float) -> Case:
    if case.schema.event is None or goal.index != 0:
        raise InvalidValueError("`under` needs a schema with two classes, and a foil that is not the event.")
    if not 0 < cutoff < 1:
        raise InvalidValueError(f"`under` is a chance between 0 and 1, not {cutoff}.")
    return Case(case.classifier, case.position, cutoff)


def _plans(case: Case, goal: Goal, free: Flags) -> tuple[AdviceStatus, list[Plan]]:
    aim = _cautious_aim(case, goal)
    ends = []
    for depth in DEPTHS:
        paths = _healthy_paths(case, goal, free, depth)
        if not len(paths):
            continue
        crossings = first_crossings(aim(paths.at(STEPS)), STEPS)
        costs = FEATURE_COST * paths.moved.sum(axis=1) + paths.distances(crossings)
        if turns := cheapest_turns(paths, crossings, np.where(np.isfinite(crossings), costs, np.inf), aim):
            return "reachable", [_plan(case, example) for example in turns.examples]
        ends.append(paths.at(np.ones(1))[:, 0])
    if not ends:
        return "nothing_to_change", []
    reachable = np.vstack(ends)
    leads = case.lead_at(reachable, goal)[0]
    return "marginal" if leads.max() > 0 else "not_enough", [_plan(case, reachable[leads.argmax()])]


def _cautious_aim(case: Case, goal: Goal) -> Aim:
    """The lead at the cautious end of its interval. At the bare threshold, the truth flips half the time."""
    kind: Replicas = "total" if case.has("total") else "noise"

    def aim(positions: Floats) -> Floats:
        leads = case.lead_at(positions, goal)
        cautious: Floats = leads[0] - (
            reach(leads, case.lead_at(positions, goal, kind)) if case.has(kind) else 0
        )
        return cautious

    return aim


def _healthy_paths(case: Case, goal: Goal, free: Flags, depth: float) -> Paths:
    [gains] = healthy_moves(case, goal, case.position[None], free, depth)
    helpful = sorted(gains, key=gains.__getitem__, reverse=True)
    sets: list[Iterable[Move]] = [[move] for move in helpful]
    sets += [subset for size in range(2, COMBINED + 1) for subset in combinations(helpful[:COMBINED], size)]
    sets += [helpful[: size + 1] for size in range(len(helpful))]
    return Paths.of(case.encoding, case.position[None], [(0, moves) for moves in distinct(sets)])


def _healthier(case: Case, goal: Goal, free: Flags) -> Plan | None:
    """Each value at the near side of its healthy range, if going there helps."""
    position = case.position.copy()
    [gains] = healthy_moves(case, goal, case.position[None], free, depth=0.0)
    for index, target in gains:
        position[index] = target
    return _plan(case, position) if gains else None


def _plan(case: Case, position: Floats) -> Plan:
    changes = tuple(
        ValueChange(feature.name, case.value(index), value_at(feature, position[index]))
        for index, feature in enumerate(case.schema.features)
        if case.known[index] and position[index] != case.position[index]
    )
    return Plan(changes, _chances(case, position))


def _chances(case: Case, position: Floats) -> dict[str, Estimate]:
    return dict(
        zip(case.schema.class_names, class_chances(scored(case.classifier, position[None]))[0], strict=True)
    )

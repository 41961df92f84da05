"""From a turning point to conditions: the person's side of each threshold, and how sure the threshold is."""

import math
from dataclasses import replace

import numpy as np
from scipy.special import ndtr

from ..data import Feature, Value
from ..models.stored import Floats
from .case import Case, Goal, value_at, varied
from .intervals import KINDS, NINETY_PERCENT, reach
from .paths import Turn, first_crossings
from .results import Condition, OpenInterval

# Shares of the way from a threshold to an end of the range, densest where intervals most often end.
SCAN = np.linspace(0.0, 1.0, 14) ** 2


def example_of(case: Case, turn: Turn) -> dict[str, Value]:
    features = case.schema.features
    return {features[index].name: value_at(features[index], turn.example[index]) for index in turn.moved}


def restored(case: Case, turn: Turn) -> Floats:
    """The turning point once for each moved feature, with that one back at the person's own value."""
    rows = np.repeat(turn.point[None], len(turn.moved), axis=0)
    rows[np.arange(len(rows)), turn.moved] = case.position[turn.moved]
    return rows


def conditions_at(case: Case, goal: Goal, turn: Turn, *, intervals: bool = True) -> tuple[Condition, ...]:
    """One condition for each moved feature. The one that moves the log-odds most comes first."""
    if len(turn.moved) == 1:
        order = turn.moved
    else:
        order = turn.moved[np.argsort(case.lead_at(restored(case, turn), goal)[0], kind="stable")]
    conditions = [_condition(case, goal, turn, int(index)) for index in order]
    if intervals and any(case.has(kind) for kind in KINDS):
        conditions = [
            _with_intervals(case, goal, turn, int(i), each) for i, each in zip(order, conditions, strict=True)
        ]
    return tuple(conditions)


def _condition(case: Case, goal: Goal, turn: Turn, index: int) -> Condition:
    feature = case.schema.features[index]
    if feature.categories:
        levels = np.arange(len(feature.categories), dtype=np.float64)
        stays = case.lead_at(varied(turn.example, index, levels), goal)[0] <= 0
        stays[int(case.position[index])] = True
        own_side = tuple(name for name, kept in zip(feature.categories, stays, strict=True) if kept)
        return Condition(feature.name, case.value(index), "in", own_side)
    # A whole number's threshold is the first whole number on the other side.
    threshold = int(turn.example[index]) if feature.integer else float(turn.point[index])
    return Condition(feature.name, case.value(index), ">" if turn.directions[index] < 0 else "<", threshold)


def _with_intervals(case: Case, goal: Goal, turn: Turn, index: int, condition: Condition) -> Condition:
    """The interval is the stretch around the threshold in which the band on the log-odds holds the cutoff."""
    feature, threshold = case.schema.features[index], turn.point[index]
    spans = np.array(feature.bounds) - threshold
    scan = [] if feature.categories else (threshold + np.outer(spans, SCAN)).ravel()
    rows = varied(turn.point, index, np.concatenate([case.position[index, None], scan]))
    leads = case.lead_at(rows, goal)
    half_widths = {kind: reach(leads, case.lead_at(rows, goal, kind)) for kind in KINDS if case.has(kind)}

    def interval(half_width: Floats | None) -> OpenInterval | None:
        if half_width is None or feature.categories:
            return None
        outside = (np.abs(leads[0]) - half_width)[1:].reshape(2, -1)
        low, high = threshold + spans * np.minimum(first_crossings(outside, SCAN), 2.0)
        return OpenInterval(*(_end(feature, end, turn.directions[index]) for end in (low, high)))

    noise = half_widths.get("noise")
    side_chance = None if noise is None else float(ndtr(-leads[0, 0] * NINETY_PERCENT / max(noise[0], 1e-12)))
    return replace(
        condition, noise=interval(noise), total=interval(half_widths.get("total")), side_chance=side_chance
    )


def _end(feature: Feature, end: float, direction: float) -> float | None:
    low, high = feature.bounds
    if not low < end < high:
        return None
    if feature.integer:
        return math.ceil(end) if direction > 0 else math.floor(end)
    return float(end)

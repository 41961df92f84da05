"""From turning points to conditions: the person's side of each threshold, and how sure the threshold is."""

import math
from typing import NamedTuple

import numpy as np
from scipy.linalg import block_diag
from scipy.special import ndtr

from ..data import Feature, Value
from ..models.stored import Flags, Floats, Integers
from .case import Contest, Goal, each_varied, value_at
from .intervals import KINDS, NINETY_PERCENT, interpolation
from .paths import Paths, Turns, first_crossings
from .plausible import Plausibility
from .results import Condition, OpenInterval

# Shares of the way from a threshold to an end of the range, densest where intervals most often end.
SCAN = np.linspace(0.0, 1.0, 14) ** 2
# The scan runs down, then up, and ends with the person's own value. Replicas stray from the model smoothly,
# so they are asked only at these of its places, which run from the bottom of the range to the top.
KNOTS = np.array([13, 8, 4, 0, 18, 22, 27, 28])
_BOTH_WAYS = np.concatenate([-SCAN, SCAN])
# From the knots to the whole scan, and last to the effect of moving from the own value to the threshold.
_FROM_KNOTS = block_diag(interpolation(_BOTH_WAYS[KNOTS[:-1]], _BOTH_WAYS), 1.0)
_FROM_KNOTS = np.column_stack([_FROM_KNOTS, _FROM_KNOTS[:, 0] - _FROM_KNOTS[:, -1]])


class Rule(NamedTuple):
    conditions: tuple[Condition, ...]  # the one that moves the log-odds most comes first
    example: dict[str, Value]


class Doubt(NamedTuple):
    """The fields of a `Condition` that come from scanning its feature."""

    noise: OpenInterval | None = None
    total: OpenInterval | None = None
    side_chance: float | None = None
    certain: bool | None = None
    until: float | None = None


def restored(paths: Paths, points: Floats, rows: Integers, features: Integers) -> Floats:
    """Some paths' points, each with one feature back at the owner's own value."""
    return each_varied(points[rows], features[:, None], paths.origins[rows, features, None])[:, 0]


def rules_at(
    contest: Contest, goal: Goal, turns: Turns, scanned: Flags, plausibility: Plausibility
) -> list[Rule]:
    """One for each turn. Those that are `scanned` get intervals."""
    paths, schema = turns.paths, contest.schema
    rows, features = paths.moved.nonzero()
    examples: list[dict[str, Value]] = [{} for _ in range(len(paths))]
    for row, index, target in zip(
        rows.tolist(), features.tolist(), turns.examples[paths.moved].tolist(), strict=True
    ):
        examples[row][schema.features[index].name] = value_at(schema.features[index], target)
    if len(rows) > len(paths):
        features = features[
            np.lexsort([contest.aim(goal)(restored(paths, turns.points, rows, features)), rows])
        ]
    is_scanned, is_category = scanned[rows], contest.encoding.is_categorical[features]
    doubts = iter(_doubts(contest, goal, turns, rows[is_scanned], features[is_scanned]))
    sides = iter(_sides(contest, goal, turns, rows[is_category], features[is_category], plausibility))
    conditions: list[list[Condition]] = [[] for _ in examples]
    figures = (each[rows, features].tolist() for each in (paths.origins, turns.points, paths.directions))
    for row, index, has_doubt, own, point, direction in zip(
        rows.tolist(), features.tolist(), is_scanned.tolist(), *figures, strict=True
    ):
        feature, doubt = schema.features[index], next(doubts) if has_doubt else Doubt()
        name, value = feature.name, value_at(feature, own)
        if feature.categories:
            own_side, instead = next(sides)
            conditions[row].append(Condition(name, value, "in", own_side, *doubt, instead))
        else:
            # A whole number's threshold is the first whole number on the other side.
            threshold = int(examples[row][name]) if feature.integer else point
            conditions[row].append(Condition(name, value, ">" if direction < 0 else "<", threshold, *doubt))
    return [Rule(tuple(each), example) for each, example in zip(conditions, examples, strict=True)]


def _sides(
    contest: Contest, goal: Goal, turns: Turns, rows: Integers, features: Integers, plausibility: Plausibility
) -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
    """For each category that changes: those on the person's side, and those that could stand instead."""
    if not len(rows):
        return []
    counts = contest.encoding.high[features].astype(np.intp) + 1
    firsts, whose = counts.cumsum() - counts, np.arange(len(rows)).repeat(counts)
    levels, row, feature = np.arange(len(whose)) - firsts[whose], rows[whose], features[whose]
    turned = (
        contest.aim(goal)(each_varied(turns.examples[row], feature[:, None], levels[:, None] + 0.0))[:, 0] > 0
    )
    turned &= levels != turns.paths.origins[row, feature]
    fits = plausibility.categories(turns.points)[row, plausibility.first_level[feature] + levels]
    stays, could = (~turned).tolist(), (turned & fits).tolist()
    sides = []
    for index, first in zip(features.tolist(), firsts.tolist(), strict=True):
        names = list(enumerate(contest.schema.features[index].categories or (), start=first))
        sides.append(
            (tuple(name for at, name in names if stays[at]), tuple(name for at, name in names if could[at]))
        )
    return sides


def _doubts(contest: Contest, goal: Goal, turns: Turns, rows: Integers, features: Integers) -> list[Doubt]:
    """An interval is the stretch around the threshold in which the band on the log-odds holds the cutoff."""
    encoding, count, at = contest.encoding, len(rows), (rows, features, None)
    thresholds, directions = turns.points[at], turns.paths.directions[at]
    spans = (np.array([encoding.low, encoding.high]).T[features] - thresholds) * np.abs(directions)
    scan = (thresholds[..., None] + spans[..., None] * SCAN).reshape(count, -1)
    scan = np.concatenate([scan, turns.paths.origins[at]], axis=1)
    scan = each_varied(turns.points[rows], features[:, None], scan)
    leads = contest.aim(goal)(scan)
    knots, at_knots, along = scan[:, KNOTS], leads[:, KNOTS], leads[:, :-1]

    # Each of these passes zero where something ends: the foil's side, and then each interval.
    # Rounding may leave the threshold itself a hair short of the foil.
    signals = np.where(_BOTH_WAYS == 0, -1e-12, -along)[None]
    side_chances = certain = [None] * count
    if kinds := [kind for kind in KINDS if contest.has(kind)]:
        moments = np.array([_moments(contest.lead_at(knots, goal, kind) - at_knots) for kind in kinds])
        reaches = NINETY_PERCENT * np.sqrt(np.abs((moments @ _FROM_KNOTS * _FROM_KNOTS).sum(axis=-2)))
        signals = np.concatenate([signals, np.abs(along) - reaches[..., :-2]])
        certain = (leads[:, 0] - leads[:, -1] > reaches[-1, :, -1]).tolist()
        if "noise" in kinds:
            side_chances = ndtr(
                -NINETY_PERCENT * leads[:, -1] / np.maximum(reaches[0, :, -2], 1e-12)
            ).tolist()
    crossings = first_crossings(signals.reshape(-1, count, 2, len(SCAN)), SCAN)
    untils, *ends = (thresholds + spans * np.minimum(crossings, 2.0)).tolist()
    intervals = dict.fromkeys(KINDS, [None] * count) | dict(zip(kinds, ends, strict=True))
    found = []
    for index, direction, noise, total, side_chance, is_certain, until in zip(
        features.tolist(),
        directions[:, 0].tolist(),
        *intervals.values(),
        side_chances,
        certain,
        untils,
        strict=True,
    ):
        feature = contest.schema.features[index]
        if feature.categories:
            found.append(Doubt(side_chance=side_chance, certain=is_certain))
        else:
            noise, total = (_interval(feature, each, direction) for each in (noise, total))
            found.append(
                Doubt(noise, total, side_chance, is_certain, _end(feature, until[direction > 0], -direction))
            )
    return found


def _moments(strays: Floats) -> Floats:
    """(conditions, knots, knots): the mean products of strays (members, conditions, knots)."""
    by_condition = np.ascontiguousarray(strays.transpose(1, 2, 0))
    return np.asarray(by_condition @ by_condition.transpose(0, 2, 1) / len(strays))


def _interval(feature: Feature, ends: list[float] | None, direction: float) -> OpenInterval | None:
    return None if ends is None else OpenInterval(*(_end(feature, end, direction) for end in ends))


def _end(feature: Feature, end: float, direction: float) -> float | None:
    low, high = feature.bounds
    if not low < end < high:
        return None
    if feature.integer:
        return math.ceil(end) if direction > 0 else math.floor(end)
    return end

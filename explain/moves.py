"""Single moves: where each value may go, and what going there would do for a goal."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..models.stored import Flags, Floats
from .case import Contest, Goal, clipped, each_varied
from .paths import STEPS, Move
from .plausible import Plausibility, plausibility_of

# What each move, made alone and in full, adds to the goal's lead. In the order of the features.
Gains = dict[Move, float]

# Places at which a curve is asked between the near side of a healthy range and the depth aimed for.
INTO_HEALTH = np.linspace(0.0, 1.0, 5)


@dataclass(frozen=True, eq=False)
class Leeway:
    """What may change in some people, who have the same values unknown."""

    people: Floats
    free: Flags
    plausibility: Plausibility
    low: Floats  # (people, features), in round numbers
    high: Floats
    categories: Flags  # as `Plausibility.categories` gives them

    @classmethod
    def of(cls, contest: Contest, people: Floats, free: Flags) -> Self:
        encoding, everybody = contest.encoding, np.zeros(people.shape)
        plausibility = plausibility_of(contest.classifier)
        low, high = everybody + encoding.lowest_round, everybody + encoding.highest_round
        return cls(people, free, plausibility, low, high, plausibility.categories(people))

    def within(self, low: Floats, high: Floats) -> Self:
        return replace(self, low=np.maximum(self.low, low), high=np.minimum(self.high, high))

    def only(self, chosen: list[int]) -> Self:
        """`chosen` is in rising order."""
        if len(chosen) == len(self.people):
            return self
        people, low, high = self.people[chosen], self.low[chosen], self.high[chosen]
        return replace(self, people=people, low=low, high=high, categories=self.categories[chosen])


def single_moves(contest: Contest, leeway: Leeway) -> tuple[list[int], Floats, Flags]:
    """Each free number toward each of its limits, and each category to every other that goes with the rest.

    Gives each move's feature, and for each person its target and whether it is open to them.
    """
    encoding, width = contest.encoding, len(leeway.free)
    start = clipped(leeway.people, encoding)
    features: list[int] = []
    places: list[int] = []
    levels: list[float] = []
    for index in np.flatnonzero(leeway.free).tolist():
        count = len(encoding.contrasts.get(index, ()))
        first = 2 * width + int(leeway.plausibility.first_level[index])
        features += [index] * (count or 2)
        places += range(first, first + count) if count else [index, width + index]
        levels += range(count) if count else [np.nan, np.nan]
    is_open = np.concatenate([leeway.low < start, leeway.high > start, leeway.categories], axis=1)
    targets = np.concatenate([leeway.low, leeway.high, np.zeros(leeway.categories.shape)], axis=1)
    targets = targets.take(places, axis=1)
    if encoding.contrasts:
        np.copyto(targets, levels, where=~np.isnan(levels))
    return features, targets, is_open.take(places, axis=1) & (targets != start.take(features, axis=1))


def best_moves(contest: Contest, goal: Goal, leeway: Leeway) -> list[Gains]:
    """`single_moves`, where a number on a curve stops at the place that does most for the goal."""
    features, targets, is_open = single_moves(contest, leeway)
    stops = targets[..., None]
    if not contest.is_straight:
        encoding = contest.encoding
        starts = np.where(
            encoding.is_categorical[features], targets, clipped(leeway.people, encoding)[:, features]
        )
        ticks = encoding.ticks_per_unit[features, None]
        # Rounded toward the target, so that no stop falls back on the start.
        ticks_back = np.trunc((starts - targets)[..., None] * STEPS[:-1] * ticks)
        stops = (np.rint(stops * ticks) + ticks_back) / ticks
    return _best_stops(contest, goal, leeway.people, features, stops, is_open)


def healthy_moves(contest: Contest, goal: Goal, people: Floats, free: Flags, depth: float) -> list[Gains]:
    """The moves that help, from outside a healthy range to at most `depth` of the way through it."""
    encoding, all_features = contest.encoding, contest.schema.features
    features = [index for index, it in enumerate(all_features) if free[index] and it.healthy and it.range]
    if not features:
        return [{} for _ in people]
    low, high = np.array([all_features[index].healthy for index in features]).T[..., None]
    values, ticks = people[:, features, None], encoding.ticks_per_unit[features, None]
    directions = np.sign(values.clip(low, high) - values)
    near, far = np.where(directions > 0, [low[None], high[None]], [high[None], low[None]])
    entry = np.ceil(directions * near * ticks - 1e-9)
    deep = np.floor(directions * (near + depth * INTO_HEALTH[::-1] * (far - near)) * ticks + 1e-9)
    stops = directions * np.maximum(entry, deep) / ticks + 0.0
    stops = stops.clip(encoding.lowest_round[features, None], encoding.highest_round[features, None])
    # The model's own range may end short of the healthy one, or lie wholly beyond it.
    is_onward = directions * (stops - clipped(people, encoding)[:, features, None]) > 0
    is_open = (is_onward & (directions * (far - stops) >= 0)).all(axis=-1)
    found = _best_stops(contest, goal, people, features, stops[..., ::-1], is_open)
    return [{move: gain for move, gain in gains.items() if gain > 0} for gains in found]


def _best_stops(
    contest: Contest, goal: Goal, people: Floats, features: list[int], stops: Floats, is_open: Flags
) -> list[Gains]:
    """From `stops` (people, moves, places), the first that gains most, or the first if none gains."""
    count, moves, places = stops.shape
    # Each person as they are, and then at each stop.
    positions = np.concatenate([people[:, :1], stops.reshape(count, -1)], axis=1)
    rows = each_varied(people, np.array([0, *features]).repeat([1] + [places] * moves), positions)
    leads = contest.aim(goal)(rows)
    gains = leads[:, 1:] - leads[:, :1]
    best = np.arange(0, gains.size, places).reshape(count, moves)
    if places > 1:
        worth = np.where(contest.encoding.reads_as_missing(rows[:, 1:]).any(axis=-1), 0.0, gains)
        best += np.maximum(worth, 0.0).reshape(stops.shape).argmax(axis=-1)
    return [
        {(index, stop): gain for index, stop, gain, usable in zip(features, *rows, strict=True) if usable}
        for rows in zip(stops.take(best).tolist(), gains.take(best).tolist(), is_open.tolist(), strict=True)
    ]

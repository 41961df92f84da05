"""Moving a person's values in equal encoded steps, until the model itself gives another answer."""

from dataclasses import dataclass

import numpy as np

from ..models.stored import Flags, Floats, Integers
from .case import Aim, Case

# Places along a path at which the model is asked: first over its whole length, then within one step.
STEPS = np.linspace(0.0, 1.0, 25)
FINE_STEPS = np.linspace(0.0, 1.0, 17)
# Any two categories are this far apart in encoded units.
CATEGORY_DISTANCE = 2.0
# A lead smaller than this could be lost to rounding when the same row is scored in another batch.
SURE_LEAD = 1e-9


class Paths:
    """A path for each row of `targets`, in which NaN means that the feature stays.

    Categories change at once. Numbers start from within their range, move at one encoded speed, and
    each stops at its own target.
    """

    def __init__(self, case: Case, targets: Floats) -> None:
        encoding = case.encoding
        self.case, self.targets = case, targets
        self.moved: Flags = ~np.isnan(targets)
        origin = np.where(encoding.is_categorical, targets, case.clipped)
        self._start = np.where(self.moved, origin, case.position)
        end = np.where(self.moved, targets, case.position)
        self._lowest, self._highest = (
            np.minimum(self._start, end)[:, None],
            np.maximum(self._start, end)[:, None],
        )
        offsets = np.where(self.moved, targets - origin, 0.0)
        self.directions: Floats = np.sign(offsets)
        self._spans = np.abs(offsets) / encoding.unit
        self._lengths = self._spans.max(axis=1)
        self._velocity = self.directions * encoding.unit * self._lengths[:, None]
        self._category_cost = (self.moved & encoding.is_categorical).sum(axis=1) * CATEGORY_DISTANCE**2

    def __len__(self) -> int:
        return len(self.targets)

    def only(self, chosen: Integers | Flags) -> "Paths":
        return Paths(self.case, self.targets[chosen])

    def at(self, fractions: Floats) -> Floats:
        """(paths, places, features), for fractions (places,) or (paths, places) of each path's length."""
        # Overshooting a little makes the end of a path its target exactly.
        reached = self._start[:, None] + (fractions * (1 + 1e-12))[..., None] * self._velocity[:, None]
        positions: Floats = np.minimum(np.maximum(reached, self._lowest), self._highest)
        return positions

    def distances(self, fractions: Floats) -> Floats:
        """How far the person has moved in encoded units, for fractions (..., paths)."""
        steps = np.minimum((np.minimum(fractions, 1.0) * self._lengths)[..., None], self._spans)
        distances: Floats = np.sqrt((steps * steps).sum(axis=-1) + self._category_cost)
        return distances

    def rounded(self, positions: Floats) -> Floats:
        """(paths, places, features) with each moved number taken onward to one worth saying."""
        encoding, directions = self.case.encoding, self.directions[:, None]
        scale = encoding.ticks_per_unit
        ticks = directions * np.ceil(directions * positions * scale - 1e-9)
        while (coded := encoding.reads_as_missing(ticks / scale) & (directions != 0)).any():
            ticks += directions * coded
        onward = ticks / scale + 0.0
        return np.where(
            directions == 0, positions, np.minimum(np.maximum(onward, self._lowest), self._highest)
        )


def first_crossings(leads: Floats, steps: Floats) -> Floats:
    """Where leads (..., places) first pass zero, by interpolation; infinity where they never do."""
    flat = leads.reshape(-1, leads.shape[-1])
    rows, after = np.arange(len(flat)), (flat > 0).argmax(axis=1)
    before = np.maximum(after - 1, 0)
    short, past = flat[rows, before], flat[rows, after]
    share = -short / np.where(past > short, past - short, 1.0)
    crossings = np.where(past > 0, steps[before] + share * (steps[after] - steps[before]), np.inf)
    return crossings.reshape(leads.shape[:-1])


@dataclass(frozen=True, eq=False)
class Turn:
    """Where a path meets its aim."""

    moved: Integers
    directions: Floats  # for every feature: 1, -1, or 0 for a category and for one that stays
    point: Floats  # the positions at the crossing
    example: Floats  # just past it, in round numbers, and checked against the model


def turns(paths: Paths, crossings: Floats, aim: Aim) -> list[Turn | None]:
    """Sharpen crossings that were found at `STEPS`. None is a path on which no round numbers meet the aim."""
    if not len(paths):
        return []
    after = np.minimum(np.searchsorted(STEPS, crossings, side="right"), len(STEPS) - 1)
    start, width = STEPS[after - 1, None], STEPS[1]
    sharp = np.minimum(first_crossings(aim(paths.at(start + width * FINE_STEPS)), FINE_STEPS), 1.0)[:, None]
    # A model with jumps, such as a forest, may need a little more than the interpolated crossing.
    points = paths.at(start + width * np.minimum(sharp + np.array([0.0, 1e-4, FINE_STEPS[1], 1.0]), 1.0))
    examples = paths.rounded(points)
    unmoved = (paths.moved[:, None] & (points == paths.case.position)).any(axis=-1)
    unsayable = paths.case.encoding.reads_as_missing(examples).any(axis=-1)
    sound = (aim(examples) > SURE_LEAD) & ~unmoved & ~unsayable & ~_idle_numbers(paths, crossings)[:, None]
    return [
        Turn(
            np.flatnonzero(paths.moved[path]),
            paths.directions[path],
            points[path, tried],
            examples[path, tried],
        )
        if sound[path, tried]
        else None
        for path, tried in enumerate(sound.argmax(axis=1))
    ]


def _idle_numbers(paths: Paths, crossings: Floats) -> Flags:
    """Paths whose change of category is enough, so that their numbers would move for nothing."""
    has_category = (paths.moved & paths.case.encoding.is_categorical).any(axis=1)
    idle: Flags = (crossings == 0) & has_category & paths.directions.any(axis=1)
    return idle

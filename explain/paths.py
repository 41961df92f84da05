"""Moving people's values in equal encoded steps, until the model itself gives another answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..models.encoding import Encoding
from ..models.stored import Flags, Floats, Integers
from .case import Aim, clipped

# Places along a path at which the model is asked: first over its whole length, then within one step.
STEPS = np.linspace(0.0, 1.0, 25)
FINE_STEPS = np.linspace(0.0, 1.0, 17)
# A model with jumps, such as a forest, may need a little more than the interpolated crossing.
NUDGES = np.array([0.0, 1e-4, FINE_STEPS[1], 1.0])
# Any two categories are this far apart in encoded units.
CATEGORY_DISTANCE = 2.0
# A lead smaller than this could be lost to rounding when the same row is scored in another way.
SURE_LEAD = 1e-9
TINY = 1e-100  # stands for zero in a divisor

Move = tuple[int, float]  # a feature, and the position that it heads for


@dataclass(frozen=True, eq=False)
class Paths:
    """Any number of paths for each of some people, who are their `owners`.

    Categories change at once. Numbers start from within their range, move at one encoded speed, and
    each stops at its own target.
    """

    encoding: Encoding
    owners: Integers  # in rising order
    moves: list[Sequence[Move]]
    origins: Floats  # (paths, features): the owner's own positions
    moved: Flags
    directions: Floats  # 1, -1, or 0 for a category and for a number that stays
    _course: Floats  # (4, features, paths): start, velocity, lowest and highest
    _spans: Floats  # (numbers, paths): how far each goes in encoded units, the furthest first
    _jumps: Floats  # the squared distance that the categories add

    @classmethod
    def of(cls, encoding: Encoding, people: Floats, sets: Iterable[tuple[int, Sequence[Move]]]) -> Self:
        """A path for each owner's set of moves."""
        owners, listed, places, positions = [], [], [], []
        for path, (owner, moves) in enumerate(sets):
            owners.append(owner)
            listed.append(moves)
            for index, target in moves:
                places.append(path * people.shape[1] + index)
                positions.append(target)
        origins = people[owners]
        ends, moved = origins.copy(), np.zeros(origins.shape, dtype=bool)
        ends.put(places, positions)
        moved.put(places, True)
        slides = moved & ~encoding.is_categorical
        starts = np.where(slides, clipped(origins, encoding), ends)
        offsets = np.where(slides, ends - starts, 0.0)
        directions, spans = np.sign(offsets), np.sort(np.abs(offsets) / encoding.unit)[:, ::-1]
        velocities = directions * encoding.unit * spans[:, :1]
        course = np.array([starts.T, velocities.T, np.minimum(starts, ends).T, np.maximum(starts, ends).T])
        jumps = (moved ^ slides).sum(axis=1) * CATEGORY_DISTANCE**2
        return cls(
            encoding, np.array(owners, np.intp), listed, origins, moved, directions, course, spans.T, jumps
        )

    def __len__(self) -> int:
        return len(self.owners)

    def only(self, chosen: list[int]) -> "Paths":
        kept = np.array(chosen)
        return Paths(
            self.encoding,
            self.owners.take(kept),
            [self.moves[path] for path in chosen],
            self.origins.take(kept, 0),
            self.moved.take(kept, 0),
            self.directions.take(kept, 0),
            self._course.take(kept, 2),
            self._spans[: max(len(self.moves[path]) for path in chosen)].take(kept, 1),
            self._jumps.take(kept),
        )

    def at(self, fractions: Floats) -> Floats:
        """(paths, places, features), for fractions (places,) or (paths, places) of each path's length."""
        start, velocity, lowest, highest = self._course[..., None]
        # Overshooting a little makes the end of a path its target exactly.
        reached: Floats = velocity * (fractions * (1 + 1e-12))
        reached += start
        np.minimum(np.maximum(reached, lowest, out=reached), highest, out=reached)
        return reached.transpose(1, 2, 0)

    def at_each(self, fractions: Floats) -> Floats:
        """(paths, features), for one fraction of each path. Past its end, a path stays there."""
        return self.at(np.minimum(fractions, 1.0)[:, None])[:, 0]

    def distances(self, fractions: Floats) -> Floats:
        """How far the owner has moved in encoded units, for fractions (..., paths)."""
        travelled = np.minimum(fractions, 1.0) * self._spans[0]
        squares = travelled * travelled
        if len(self._spans) > 1:
            # Summed in order, so that the zeros beside another path's further numbers change no digit.
            squares = np.square(np.minimum(travelled[..., None, :], self._spans)).cumsum(axis=-2)[..., -1, :]
        return np.asarray(np.sqrt(squares + self._jumps))

    def rounded(self, positions: Floats) -> Floats:
        """(paths, places, features) with each moved number taken onward to one worth saying."""
        directions, scale = self.directions[:, None], self.encoding.ticks_per_unit
        ticks = directions * np.ceil(directions * positions * scale - 1e-9)
        while (coded := self.encoding.reads_as_missing(ticks / scale) & (directions != 0)).any():
            ticks += directions * coded
        lowest, highest = self._course[2:, :, :, None].transpose(0, 2, 3, 1)
        return np.asarray(np.minimum(np.maximum(ticks / scale + 0.0, lowest), highest))

    def are_idle(self, crossings: Floats) -> Flags:
        """Paths whose change of category is enough, so that their numbers would move for nothing."""
        idle: Flags = (crossings == 0) & (self._jumps > 0) & (self._spans[0] > 0)
        return idle


def first_crossings(leads: Floats, steps: Floats) -> Floats:
    """Where leads (..., places) first pass zero, by interpolation; infinity where they never do."""
    after = (leads > 0).argmax(axis=-1)
    before = np.maximum(after - 1, 0)
    rows, flat = np.arange(0, leads.size, len(steps)).reshape(after.shape), leads.ravel()
    short, past, start = flat[rows + before], flat[rows + after], steps[before]
    share = short / np.minimum(short - past, -TINY)
    return np.where(past > 0, start + share * (steps[after] - start), np.inf)


@dataclass(frozen=True, eq=False)
class Turns:
    """Where some paths meet their aim."""

    paths: Paths
    points: Floats  # (paths, features): the positions at the crossing
    examples: Floats  # just past it, in round numbers
    sound: Flags  # the model confirms the example

    def only(self, chosen: list[int]) -> "Turns":
        return Turns(self.paths.only(chosen), self.points[chosen], self.examples[chosen], self.sound[chosen])


def turns_of(paths: Paths, crossings: Floats, aim: Aim) -> Turns:
    """Sharpen crossings that were found at `STEPS`."""
    after = np.minimum(STEPS.searchsorted(crossings, side="right"), len(STEPS) - 1)
    start, width = STEPS[after - 1, None], STEPS[1]
    sharp = first_crossings(aim(paths.at(start + width * FINE_STEPS)), FINE_STEPS)[:, None]
    points = paths.at(start + width * np.minimum(sharp + NUDGES, 1.0))
    examples = paths.rounded(points)
    unmoved = paths.moved[:, None] & (points == paths.origins[:, None])
    faulty = (unmoved | paths.encoding.reads_as_missing(examples)).any(axis=-1)
    sound = (aim(examples) > SURE_LEAD) & ~faulty
    first = np.arange(len(paths)), sound.argmax(axis=1)
    return Turns(paths, points[first], examples[first], sound[first] & ~paths.are_idle(crossings))

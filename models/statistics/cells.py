"""From a feature's values to the cells of its histogram, and back. Nothing here depends on a row."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...data import Feature
from ..stored import Flags, Floats, Integers
from . import Bins

ROUND_WIDTHS = (1, 2, 2.5, 5, 10)


def round_bins(feature: Feature, *, about: float) -> Bins:
    """About so many bins with round edges, none narrower than the precision that the feature is said in."""
    low, high = feature.bounds
    decimals = max(feature.shown_decimals, math.ceil(math.log10(1 / (high - low))))
    per_unit = 10**decimals
    first, last = math.ceil(round(low * per_unit, 6)), math.floor(round(high * per_unit, 6))
    wanted = max(1.0, (last - first) / about)
    widths = [width * 10 ** math.floor(math.log10(wanted)) for width in ROUND_WIDTHS]
    width = int(min((w for w in widths if w == int(w)), key=lambda w: abs(math.log(w / wanted))))
    # A sliver at either end would hold little but noise, so it joins its neighbour.
    margin = width // 2 if width > 1 else 0
    inner = range((first // width + 1) * width, last + 1, width)
    starts = [first, *(start for start in inner if first + margin <= start <= last - margin)]
    return Bins(starts=tuple(start / per_unit for start in starts), step=1 / per_unit)


@dataclass(frozen=True)
class Cells:
    """The layout that `FeatureHistogram` describes."""

    feature: Feature
    bins: Bins | None

    @property
    def count(self) -> int:
        return len(self.bins.starts) + 3 if self.bins else len(self.feature.categories or ()) + 1

    @property
    def blank(self) -> int:
        return self.count - 1

    @property
    def step(self) -> float:
        return self.bins.step if self.bins else 1.0

    @property
    def possible(self) -> Flags:
        """No valid value lies past a range that already reaches the end of what is valid."""
        possible = np.ones(self.count, dtype=np.bool_)
        if self.bins and self.feature.valid:
            possible[0] = self.feature.valid[0] < self.feature.bounds[0]
            possible[-2] = self.feature.valid[1] > self.feature.bounds[1]
        return possible

    def of(self, positions: Floats) -> Integers:
        if self.bins is None:
            return np.where(np.isnan(positions), self.blank, positions).astype(np.intp)
        low, high = self.feature.bounds
        possible = self.possible
        edges = [
            low if possible[0] else -np.inf,
            *(start - self.step / 2 for start in self.bins.starts[1:]),
            np.nextafter(high, np.inf) if possible[-2] else np.inf,
            np.nan,  # sorts after every number
        ]
        return np.searchsorted(edges, positions, side="right")

    def values(self, cells: Integers, depths: Floats) -> Floats:
        """The value at each depth, from 0 to 1, into a cell. One past the range is a step beyond its end."""
        firsts, sizes = self._contents
        steps = np.minimum(np.floor(depths * sizes[cells]), sizes[cells] - 1)
        return self.rounded(firsts[cells] + steps * self.step)

    def rounded(self, values: Floats) -> Floats:
        return np.round(values, round(-math.log10(self.step)))

    @cached_property
    def _contents(self) -> tuple[Floats, Floats]:
        """Each cell's lowest value, and how many values it holds."""
        if self.bins is None:
            return np.append(np.arange(self.blank), np.nan), np.ones(self.count)
        past_high = (math.floor(round(self.feature.bounds[1] / self.step, 6)) + 1) * self.step
        firsts = np.array([self.bins.starts[0] - self.step, *self.bins.starts, past_high, np.nan])
        return firsts, np.append(np.rint(np.diff(firsts[:-1]) / self.step).clip(min=1), [1, 1])

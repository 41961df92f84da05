"""Where in their bins people may lie, which no histogram records.

World 0 spreads them evenly. Each other world gathers some of a bin's people on one value: the more the
histograms look as if values heap, the more of them.
"""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import Self

import numpy as np

from ...models.statistics.cells import Cells
from ...models.statistics.copula import Copula
from ...models.stored import Floats, Integers

# A bin starts on a round number, so that is where the heap lies in this share of the worlds.
AT_THE_START = 0.5
# Smooth histograms too have about this share of their people in peaks. More is a sign of rounded values.
SMOOTH_PEAKS = 0.05
# Heaps in neighbouring bins hide each other, so every bin may hold this many times what that sign shows.
HIDDEN_HEAPS = 4
LARGEST_HEAP = 0.99


@dataclass(frozen=True, eq=False)
class Heaps:
    shares: tuple[Floats, ...]  # for each feature: the share of each cell's people that may lie on one value
    depths: Floats  # (other worlds, features): how far into its bin that value is, from 0 to 1

    @classmethod
    def suspected(cls, copula: Copula, noise: float, other_worlds: int) -> Self:
        """`noise` is that of one released count."""
        people = [copula.class_counts @ shares for shares in copula.shares]
        pooled = noise * math.sqrt(len(copula.class_counts))
        peaks = [_peaks(cells, counts, pooled) for cells, counts in zip(copula.cells, people, strict=True)]
        in_peaks = [
            float(np.average(peak, weights=counts))
            for cells, counts, peak in zip(copula.cells, people, peaks, strict=True)
            if _has_wide_bins(cells)
        ]
        least = HIDDEN_HEAPS * (fmean(in_peaks or [0.0]) - SMOOTH_PEAKS)
        # At even steps, since so few random draws would leave some features without a heap in some place.
        steps = (np.arange(other_worlds) + 0.5) / other_worlds
        depths, generator = (steps - AT_THE_START).clip(min=0) / (1 - AT_THE_START), np.random.default_rng(3)
        return cls(
            tuple(np.maximum(peak, least).clip(max=LARGEST_HEAP) for peak in peaks),
            np.stack([generator.permutation(depths) for _ in peaks], axis=1),
        )

    def gathered(self, other_world: int, cells: Integers, depths: Floats) -> Floats:
        """(features, rows) of even depths into those cells, with the heaps. People keep their order."""
        shares = np.stack([each[found] for each, found in zip(self.shares, cells, strict=True)])
        heap = self.depths[other_world, :, None]
        gathered: Floats = np.clip(heap, (depths - shares) / (1 - shares), depths / (1 - shares))
        return gathered


def _peaks(cells: Cells, people: Floats, noise: float) -> Floats:
    """For each cell, the share of its people by which it stands above both neighbours, beyond the noise."""
    if not _has_wide_bins(cells):
        return np.zeros(cells.count)
    widths, counts = _widths(cells), people[1:-2]
    density = np.pad(counts / widths, 1)
    above = counts - np.maximum(density[:-2], density[2:]) * widths - math.sqrt(2) * noise
    return np.pad(above.clip(min=0) / counts.clip(min=1), (1, 2))


def _widths(cells: Cells) -> Floats:
    """How many values each bin holds. A categorical feature has no bins."""
    edges = [*cells.bins.starts, cells.feature.bounds[1] + cells.step] if cells.bins else []
    return np.rint(np.diff(edges) / cells.step).clip(min=1)


def _has_wide_bins(cells: Cells) -> bool:
    return bool((_widths(cells) > 1).any())

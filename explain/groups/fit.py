"""How badly the copula fits, as far as the release itself can tell.

The release counts the real people by their chance, which rests on all features at once. Synthetic people
who miss those counts will miss other figures about several features too.
"""

import math

import numpy as np

from ...models import Release
from ...models.stored import Floats, Integers


def unexplained_gap(
    release: Release, worlds: Integers, labels: Integers, chances: Floats, drawn: Floats
) -> float:
    """How far the people as `drawn` lie from the released chances, beyond what noise and heaps explain.

    A random sample of n people would lie 1 / sqrt(n) from them, so the gap is in standard deviations.
    """
    released, excesses = release.statistics.performance, []
    for scores in released.scores:
        index, counts = release.schema.class_names.index(scores.outcome_class), np.array(scores.counts)
        bins = np.searchsorted(scores.edges[1:-1], chances[:, index], side="right")
        found = np.zeros((worlds.max() + 1, *counts.shape))
        np.add.at(found, (worlds, (labels == index).astype(np.intp), bins), drawn)
        explained = np.square(found[1:] - found[0]).mean(axis=0) + released.noise**2
        excesses.append((np.square(counts - found[0]) - explained).sum())
    return math.sqrt(max(float(np.mean(excesses)), 0.0)) / release.statistics.people

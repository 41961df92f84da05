"""What someone who holds the population learns about the training rows from a model's generators.

Each function takes generators as `ModelSpace.generators` gives them, and names rows by their column there.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .tree import as_bits

GENERATORS_COMPARED = 50  # of each model: finding the minimal modifications is quadratic in the pairs

Generators = NDArray[np.bool_]


@dataclass(frozen=True)
class Modifications:
    """The additions and removals that could have turned one model into another."""

    certainly_added: tuple[int, ...]  # these two hold for all pairs of generators
    certainly_removed: tuple[int, ...]
    pairs: int
    pairs_compared: int  # the rest describes these pairs only
    distinct: int
    minimal: int  # with no other modification inside them: the k of k-anonymous integral privacy
    fewest_changes: int


def dominant_rows(generators: Generators) -> tuple[int, ...]:
    """Intersection analysis: the rows without which the model never came out."""
    return _positions(generators.all(axis=0))


def row_probabilities(generators: Generators) -> NDArray[np.float64]:
    """Probability analysis: for each row, the share of the generators that hold it."""
    return np.asarray(generators.mean(axis=0))


def modifications(before: Generators, after: Generators) -> Modifications:
    olds, news = ([as_bits(members) for members in _spread(side)] for side in (before, after))
    width = 8 * before.shape[1]
    # One integer for each modification: the rows added, then the rows removed.
    changes = sorted({(new & ~old) << width | old & ~new for old in olds for new in news}, key=int.bit_count)
    minimal: list[int] = []
    for change in changes:
        if not any(smaller & change == smaller for smaller in minimal):
            minimal.append(change)
    return Modifications(
        certainly_added=_positions(after.all(axis=0) & ~before.any(axis=0)),
        certainly_removed=_positions(before.all(axis=0) & ~after.any(axis=0)),
        pairs=len(before) * len(after),
        pairs_compared=len(olds) * len(news),
        distinct=len(changes),
        minimal=len(minimal),
        fewest_changes=changes[0].bit_count(),
    )


def _spread(generators: Generators) -> Generators:
    count = min(len(generators), GENERATORS_COMPARED)
    return generators[np.arange(count) * len(generators) // count]


def _positions(chosen: NDArray[np.bool_] | np.bool_) -> tuple[int, ...]:
    return tuple(np.flatnonzero(chosen).tolist())

"""Private histograms whose bins follow the data: NoiseFirst and StructureFirst (Xu and others, 2012).

Both start from many narrow cells on a public grid, and merge neighbours whose counts are alike.
"""

import json
import math
from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from ..data import Schema, check_rows
from ..data.people import limit_rows, rows_per_person
from .aggregates import Noise, check_cost
from .choices import nearest_counts
from .intervals import MISS, laplace_margin
from .ledger import Ledger
from .noise import Floats
from .queries.columns import Column
from .queries.results import QueryError

STRATEGIES = ("noise-first", "structure-first", "fixed")
MOST_CELLS = 64
USUAL_BINS = 10
STRUCTURE_SHARE = 0.5  # of epsilon, for choosing the edges; the rest goes to the counts
STORED_VERSION = 1


@dataclass(frozen=True)
class Bin:
    """The values that round to `low` up to `high`, both included."""

    low: float
    high: float
    value: float
    interval: tuple[float, float]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"interval": list(self.interval)}


@dataclass(frozen=True)
class Histogram:
    bins: tuple[Bin, ...]
    reused: bool


def histogram(
    column: str,
    rows: pd.DataFrame,
    schema: Schema,
    *,
    epsilon: float,
    ledger: Ledger,
    strategy: str = "noise-first",
    bins: int | None = None,
    analyst: str | None = None,
) -> Histogram:
    """Noisy counts of a number's clipped values. NoiseFirst chooses how many bins; the others take `bins`."""
    found = Column.named(column, schema)
    if found.categories:
        raise QueryError(f"{found.name} is a category. Count it with a query that has GROUP BY {found.name}.")
    grid = found.grid()
    starts = cell_starts(grid)
    bins = _bin_count(strategy, bins, cells=len(starts))
    check_cost(epsilon)
    rows = limit_rows(check_rows(rows, schema), schema)
    noise = Noise(epsilon, rows_per_person=rows_per_person(schema))

    def compute() -> str:
        values = found.values(rows)
        counts = np.add.reduceat(nearest_counts(values[~np.isnan(values)], grid), starts)
        if bins is None:
            cuts, noisy, margins = _noise_first(counts, noise)
        else:
            cuts, noisy, margins = (_fixed if strategy == "fixed" else _structure_first)(counts, bins, noise)
        ends = [*starts, len(grid)]
        spans = [(grid[ends[first]], grid[ends[past] - 1]) for first, past in pairwise(cuts)]
        figures = np.stack([noisy, noisy - margins, noisy + margins], axis=1).clip(min=0)
        return json.dumps(np.hstack([spans, figures]).tolist())

    request = {
        "kind": "histogram",
        "format": STORED_VERSION,
        "column": found.name,
        "strategy": strategy if bins is None else f"{strategy}, {bins} bins",
    }
    spent = ledger.spend(
        schema=schema, rows=rows, request=request, epsilon=epsilon, analyst=analyst, compute=compute
    )
    stored = json.loads(spent.result)
    return Histogram(
        tuple(Bin(low, high, value, (least, most)) for low, high, value, least, most in stored), spent.reused
    )


def cell_starts(grid: Floats) -> list[int]:
    """Cells hold a round number of grid points each, so that values recorded coarsely fill them evenly."""
    stride = next(it for it in (1, 2, 5, 10, 20, 50) if len(grid) <= it * MOST_CELLS)
    return list(range(0, len(grid) - stride // 2, stride))


def _bin_count(strategy: str, bins: int | None, *, cells: int) -> int | None:
    if strategy not in STRATEGIES:
        raise QueryError(f"There is no strategy {strategy!r}. The strategies are: {', '.join(STRATEGIES)}.")
    if strategy == "noise-first":
        if bins is not None:
            raise QueryError("noise-first chooses its own number of bins. Use structure-first or fixed.")
        return None
    if bins is not None and not (isinstance(bins, int) and 2 <= bins <= cells):
        raise QueryError(f"This column can have from 2 to {cells} bins, not {bins}.")
    return min(USUAL_BINS, cells) if bins is None else bins


def _fixed(counts: Floats, bins: int, noise: Noise) -> tuple[list[int], Floats, Floats]:
    return _counted(counts, np.rint(np.linspace(0, len(counts), bins + 1)).astype(int).tolist(), noise)


def _counted(counts: Floats, cuts: list[int], noise: Noise) -> tuple[list[int], Floats, Floats]:
    exact = np.add.reduceat(counts, cuts[:-1])
    noisy = noise.add(exact, mechanism="histogram counts", sensitivity=1.0)
    return cuts, noisy, np.full(len(noisy), noise.margin)


def _noise_first(counts: Floats, noise: Noise) -> tuple[list[int], Floats, Floats]:
    """Add noise to every cell, then find the merging with the least squared error, at no further cost."""
    cells = len(counts)
    noisy = _counted(counts, list(range(cells + 1)), noise)[1]
    # A bin must explain more than a search among so many edges would find in noise alone (Schwarz's penalty).
    price_of_a_bin = 2 * noise.scale**2 * math.log(cells)
    best: list[tuple[float, list[int]]] = [(0.0, [0])]
    sums, squares = (np.append(0, it.cumsum()) for it in (noisy, np.square(noisy)))
    for past in range(1, cells + 1):
        errors = squares[past] - squares[:past] - np.square(sums[past] - sums[:past]) / np.arange(past, 0, -1)
        costs = errors + [cost for cost, _ in best] + price_of_a_bin
        best.append((costs.min(), [*best[costs.argmin()][1], past]))
    cuts = best[-1][1]
    # These bins were picked from all possible ones for how their noise fell, so plain intervals would miss
    # too often. The share picked scales the allowed miss (Benjamini and Yekutieli, 2005).
    miss = MISS * (len(cuts) - 1) / math.comb(cells + 1, 2)
    margins = [laplace_margin(noise.scale, terms=past - first, miss=miss) for first, past in pairwise(cuts)]
    return cuts, np.diff(sums[cuts]), np.array(margins)


def _structure_first(counts: Floats, bins: int, noise: Noise) -> tuple[list[int], Floats, Floats]:
    """Choose each edge near the best one with the exponential mechanism, from the right, then count.

    A bin's error is its cells' distance from their median, which one row moves by at most 1. Squared error
    would need a public bound on the counts.
    """
    cells = len(counts)
    errors = np.full((cells + 1, cells + 1), np.inf)  # of one bin, by its first cell and the cell past it
    for width in range(1, cells + 1):
        windows = np.lib.stride_tricks.sliding_window_view(counts, width)
        firsts = np.arange(len(windows))
        errors[firsts, firsts + width] = np.abs(windows - np.median(windows, axis=1, keepdims=True)).sum(
            axis=1
        )
    least = [errors[0]]  # least[k][past] is the least error of k + 1 bins over the cells before `past`
    for _ in range(bins - 2):
        least.append((least[-1][:, None] + errors).min(axis=0))
    cuts, each = [cells], replace(noise, epsilon=noise.epsilon * STRUCTURE_SHARE / (bins - 1))
    for to_the_left in range(bins - 1, 0, -1):
        scores = -(least[to_the_left - 1] + errors[:, cuts[0]])[to_the_left : cuts[0]]
        cuts.insert(0, to_the_left + each.choose(scores, mechanism="histogram edge", sensitivity=1.0))
    return _counted(counts, [0, *cuts], replace(noise, epsilon=noise.epsilon * (1 - STRUCTURE_SHARE)))

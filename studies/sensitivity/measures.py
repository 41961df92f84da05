"""Sensitivity taken from the data, that sensitivity's own sensitivity, and what noise on it does."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...data import InvalidValueError
from ..runner import IN_PROCESS, Runner

QUERIES = ("max", "sum", "avg")
MIN_VALUES = 4  # two are removed, and a maximum's sensitivity needs two more
MAX_VALUES = 5_000_000
MAX_ROUNDS = 1_000_000
# The grid of the thesis's Table 7.3.
EPSILONS = (0.01, 0.1, 1.0)
SECOND_SENSITIVITIES = (0.001, 0.01, 0.1, 1.0)

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Sensitivity:
    first: float  # the most that removing one value changes the answer
    second: float  # the most that removing one value changes `first`


def sensitivities(values: Values) -> dict[str, Sensitivity]:
    """Exact, without trying each pair: whichever value goes first, the worst second one is an extreme."""
    if len(values) < MIN_VALUES or not np.isfinite(values).all():
        raise InvalidValueError(f"A sensitivity's sensitivity needs at least {MIN_VALUES} finite values.")
    ordered, count = np.sort(values), len(values)
    # Entry 0 describes all the values; entry i describes those left when the i-th smallest is removed.
    removed = np.arange(-1, count)
    lowest = ordered[(removed == 0).astype(int)]
    highest = ordered[-1 - (removed == count - 1)]
    runner_up = ordered[-2 - (removed >= count - 2)]
    left = count - (removed >= 0)
    mean = (ordered.sum() - np.append(0.0, ordered)) / left
    by_query = {
        "max": highest - runner_up,
        "sum": np.maximum(np.abs(lowest), np.abs(highest)),
        "avg": np.maximum(highest - mean, mean - lowest) / (left - 1),
    }
    return {
        query: Sensitivity(float(first[0]), float(np.abs(first[1:] - first[0]).max()))
        for query, first in by_query.items()
    }


def made_up_columns(count: int, *, seed: int) -> dict[str, Values]:
    """New draws from the four distributions that head the thesis's Table 7.2."""
    if not MIN_VALUES <= count <= MAX_VALUES:
        raise InvalidValueError(f"Rows must be {MIN_VALUES} to {MAX_VALUES:,}, not {count:,}.")
    generator = np.random.default_rng(seed)
    return {
        "Rand(0,200)": generator.integers(0, 200, count, endpoint=True).astype(float),
        "Rand(0,1000)": generator.integers(0, 1000, count, endpoint=True).astype(float),
        "Norm(0,12)": generator.normal(0, 12, count),
        "Norm(120,24)": generator.normal(120, 24, count),
    }


def sensitivity_table(columns: Mapping[str, Values], runner: Runner = IN_PROCESS) -> pd.DataFrame:
    """Table 7.2, with a row for each column and query."""
    found = runner.map(sensitivities, list(columns.values()), label="Sensitivities")
    return pd.DataFrame(
        {"column": name, "query": query, "sensitivity": measure.first, "second": measure.second}
        for name, by_query in zip(columns, found, strict=True)
        for query, measure in by_query.items()
    )


def interval_table(*, rounds: int, seed: int) -> pd.DataFrame:
    """Table 7.3: how far a noise interval's ends move when a sensitivity of 1 gets Laplace noise.

    The ends are proportional to the sensitivity, so their relative change is the same at any confidence.
    """
    if not 2 <= rounds <= MAX_ROUNDS:
        raise InvalidValueError(f"Rounds must be 2 to {MAX_ROUNDS:,}, not {rounds:,}.")
    generator = np.random.default_rng(seed)
    cells = []
    for epsilon, second in product(EPSILONS, SECOND_SENSITIVITIES):
        change = np.abs(1 + generator.laplace(scale=second / epsilon, size=rounds)) - 1
        cells.append(
            {"epsilon": epsilon, "second": second, "mean": change.mean(), "spread": change.std(ddof=1)}
        )
    return pd.DataFrame(cells)

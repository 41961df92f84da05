"""The rows from which subsamples are drawn, as the numbers that a tree splits on."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...data import InvalidValueError, Schema

MIN_ROWS = 6  # no smaller table has a subsample that can be split
MAX_ROWS = 10_000  # the method wants a hundred trees for each row


@dataclass(frozen=True)
class Column:
    """A number, or whether a feature has one category."""

    feature: str
    category: str | None = None


@dataclass(frozen=True)
class Rows:
    values: NDArray[np.float64]
    labels: NDArray[np.intp]
    numbers: NDArray[np.intp]  # each row's place in the table, from 1


@dataclass(frozen=True)
class Population:
    columns: tuple[Column, ...]
    class_names: tuple[str, ...]
    training: Rows
    held_out: Rows


def split_population(rows: pd.DataFrame, schema: Schema, *, test_share: float, seed: int) -> Population:
    """Hold out a share of each class. A blank takes the training rows' median or commonest category."""
    if not 0 <= test_share < 1:
        raise InvalidValueError(f"The test share must be at least 0 and under 1, not {test_share}.")
    if schema.outcome.column not in rows:
        raise InvalidValueError(f"The study needs the outcome column {schema.outcome.column!r}.")
    labels = pd.Index(schema.class_names).get_indexer(pd.Index(rows[schema.outcome.column]))
    is_training = labels >= 0
    is_held_out = np.zeros(len(rows), dtype=bool)
    generator = np.random.default_rng(seed)
    for label in range(len(schema.class_names)):
        members = generator.permutation(np.flatnonzero(labels == label))
        is_held_out[members[: round(test_share * len(members))]] = True
    is_training &= ~is_held_out
    if not MIN_ROWS <= is_training.sum() <= MAX_ROWS:
        raise InvalidValueError(
            f"The study needs {MIN_ROWS} to {MAX_ROWS:,} training rows with an outcome, "
            f"and has {is_training.sum():,}. Change the table or the test share."
        )
    if len(set(labels[is_training])) < 2:
        raise InvalidValueError("Every training row has the same class, so there is no tree to grow.")
    columns = _numeric_columns(rows, schema, is_training)
    values = np.column_stack(list(columns.values())).astype(float)
    training, held_out = (
        Rows(values[chosen], labels[chosen], np.flatnonzero(chosen) + 1)
        for chosen in (is_training, is_held_out)
    )
    return Population(tuple(columns), schema.class_names, training, held_out)


def _numeric_columns(
    rows: pd.DataFrame, schema: Schema, is_training: NDArray[np.bool_]
) -> dict[Column, pd.Series]:
    columns = {}
    for feature in schema.features:
        cells = rows[feature.name]
        known = cells[is_training].dropna()
        if feature.categories is None:
            usual = known.median() if len(known) else feature.bounds[0]
            columns[Column(feature.name)] = cells.fillna(usual)
            continue
        cells = cells.fillna(known.mode().iloc[0] if len(known) else feature.categories[0])
        # Two columns for two categories would let one tree be written in two ways.
        for category in feature.categories[1:] if len(feature.categories) == 2 else feature.categories:
            columns[Column(feature.name, category)] = cells == category
    return columns

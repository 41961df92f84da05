"""Differentially private synthetic data: rows drawn from a release's statistics, at no further cost."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from ..data import InvalidValueError
from .statistics.cells import Cells
from .statistics.copula import Copula
from .stored import Floats

if TYPE_CHECKING:
    from .release import Release

MAX_ROWS = 1_000_000
BATCH_ROWS = 50_000


def synthesize(release: "Release", rows: int | None = None, seed: int = 0) -> pd.DataFrame:
    """A table shaped as `read_table` gives it, in which no row is a person's.

    By default it has the release's noisy number of rows, up to the limit. The seed protects nothing, since
    the noise is already in the release.
    """
    count = min(round(release.statistics.people), MAX_ROWS) if rows is None else rows
    if not (isinstance(count, int) and 1 <= count <= MAX_ROWS):
        raise InvalidValueError(
            f"The number of rows must be a whole number from 1 to {MAX_ROWS:,}, not {rows}."
        )
    if not (isinstance(seed, int) and seed >= 0):
        raise InvalidValueError(f"The seed must be a whole number that is not negative, not {seed}.")
    schema, generator = release.schema, np.random.default_rng(seed)
    copula = Copula.released(release.statistics.cohort, schema)
    class_ends = copula.class_counts.cumsum() / copula.class_counts.sum()
    labels = generator.permutation(np.searchsorted(class_ends, (np.arange(count) + 0.5) / count))
    batches = np.split(labels, range(BATCH_ROWS, count, BATCH_ROWS))
    positions = np.vstack(
        [copula.draw(generator.standard_normal((len(batch), len(copula.axes))), batch) for batch in batches]
    )
    for index, cells in enumerate(copula.cells):
        if cells.bins:
            positions[:, index] = _readable(positions[:, index], cells)
    table = release.classifier.encoding.rows(positions)
    table[schema.outcome.column] = np.array(schema.class_names, dtype=object)[labels]
    return table


def _readable(values: Floats, cells: Cells) -> Floats:
    """Clipped values that the schema would read back as they are: valid, and no code for missing."""
    feature = cells.feature
    values = values.clip(*feature.bounds).clip(*(feature.valid or feature.bounds))
    inward = np.where(values < feature.bounds[1], cells.step, -cells.step)
    codes = [code for code in feature.missing if not isinstance(code, str)]
    return np.where(np.isin(values, codes), cells.rounded(values + inward), values)

"""How many rows the PATE tree needs to catch up with the default model, at epsilon 1."""

import math
from collections.abc import Iterator

from foiltalk.models.pate_warning import ROWS_TO_CATCH_UP
from foiltalk.studies.pate import BASELINE, PATE, Comparison, caught_up_at, learning_curves

from .figure import Figure, Setting, Skipped
from .tables import load

# NHANES has only so many adults to train on.
SIZES = {"NHANES": (1000, 2000, 4000, 6000, 9415), "BRFSS": (1000, 4000, 8000, 16_000, 32_000, 128_000)}
REPEATS = 8


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    for name, sizes in SIZES.items():
        table = load(name, setting)
        if isinstance(table, Skipped):
            yield table
            continue
        comparison = Comparison(sizes=sizes, repeats=REPEATS)
        curves = learning_curves(table.rows, table.schema, comparison)
        for row in curves.to_dict("records"):
            label = f"{name}, {row['rows']:,} rows: {PATE}'s AUC, against {BASELINE}'s {row[BASELINE]:.3f}"
            yield Figure(label, row[PATE])
        yield Figure(
            f"{name}: thousands of rows to come within {comparison.within:g}; `train` warns below the limit",
            (caught_up_at(curves, comparison.within) or math.inf) / 1000,
            at_most=ROWS_TO_CATCH_UP / 1000,
        )

"""The two neighbouring tables of an audit: some rows, and the same with a worst-case row added."""

import numpy as np
import pandas as pd
from scipy.special import expit

from ...data import InvalidValueError, Schema
from ...models.training.table import Table

# Enough rows that noise does not swamp the model, and few enough that one training takes milliseconds.
MADE_UP_ROWS = 1000
FEWEST_ROWS = 20
MOST_ROWS = 100_000
OVERSHOOT = 10  # how many ranges past its range a worst-case number lies, so that clipping is tested too

MADE_UP_SCHEMA = Schema.model_validate(
    {
        "dataset": "made-up",
        "budget": {"epsilon": 1, "delta": 1e-5},
        "outcome": {"column": "State", "classes": [{"name": it, "values": [it]} for it in ("well", "ill")]},
        "features": [{"name": name, "range": [0, 100]} for name in ("Marker A", "Marker B")],
    }
)


def made_up_rows(*, seed: int) -> pd.DataFrame:
    """People low in both ranges, whose risk rises with both markers: the far corner is empty."""
    generator = np.random.default_rng(seed)
    markers = generator.normal(25, 12, (MADE_UP_ROWS, 2)).clip(0, 100)
    is_ill = generator.random(MADE_UP_ROWS) < expit((markers.sum(axis=1) - 50) / 20)
    rows = pd.DataFrame(markers, columns=list(MADE_UP_SCHEMA.feature_names))
    return rows.assign(State=np.where(is_ill, "ill", "well"))


def check_size(rows: pd.DataFrame) -> None:
    if not FEWEST_ROWS <= len(rows) <= MOST_ROWS:
        raise InvalidValueError(
            f"An audit trains thousands of times, on {FEWEST_ROWS} to {MOST_ROWS:,} rows, and this table has "
            f"{len(rows):,}. Give a sample of a larger one."
        )


def worst_case_row(rows: pd.DataFrame, schema: Schema) -> pd.DataFrame:
    """Each number beyond its range's far end, each category the rarest, and the class that fits it least."""
    cells: dict[str, object] = {}
    for feature in schema.features:
        column = rows[feature.name]
        if feature.categories:
            cells[feature.name] = min(feature.categories, key=column.tolist().count)
        else:
            low, high = feature.bounds
            beyond = OVERSHOOT * (high - low)
            cells[feature.name] = low - beyond if column.mean() > (low + high) / 2 else high + beyond
    row = pd.DataFrame([cells])
    table = Table.of(rows, schema)
    # The class whose rows lie least in this row's direction, so that it pulls against the model the most.
    known = ~np.isnan(table.encoded)
    mean = np.nansum(table.encoded, axis=0) / known.sum(axis=0).clip(min=1)
    direction = table.encoding.encode(table.encoding.positions(row))[0] - mean
    pulls = np.bincount(table.labels, table.centred(mean) @ direction, minlength=len(schema.class_names))
    return row.assign(**{schema.outcome.column: schema.class_names[int(pulls.argmin())]})

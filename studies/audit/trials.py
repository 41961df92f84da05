"""One training of an audit, and the numbers that can then be read from its release."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
import pandas as pd
from pydantic import BaseModel

from ...data import Schema
from ...models import Release
from ...models.training import trial_release

NOISE_LEFT = 0.25
# These come from Gaussian mechanisms alone, whatever the model, and do not depend on it.
GAUSSIAN_PARTS = ("moments.", "statistics.cohort.")

Readings = dict[str, float]


class Fault(StrEnum):
    """A mistake that is planted to show that the audit would notice it."""

    NONE = "as shipped"
    LESS_NOISE = "noise cut to a quarter"
    NO_ROW_BOUND = "row bound removed"


@dataclass(frozen=True, kw_only=True)
class Training:
    schema: Schema
    model: str
    epsilon: float
    delta: float
    fault: Fault = Fault.NONE
    # Some models retrain on simulated rows for their intervals. That reads no row, and is slow.
    bootstrap: bool = False

    def release(self, rows: pd.DataFrame, seed: Sequence[int]) -> Release:
        """The product's own training, with seeded noise. Such a release is not private."""
        return trial_release(
            rows,
            self.schema,
            model=self.model,
            epsilon=self.epsilon,
            delta=self.delta,
            seed=seed,
            bootstrap=self.bootstrap,
            noise_factor=NOISE_LEFT if self.fault is Fault.LESS_NOISE else 1.0,
            rows_are_bounded=self.fault is not Fault.NO_ROW_BOUND,
        )


def read_release(release: Release, row: pd.DataFrame) -> Readings:
    """Every number of the release, by its place. The model and its replicas are read by what they predict."""
    readings: Readings = {}
    for part in dataclasses.fields(release):
        stored = getattr(release, part.name)
        if isinstance(stored, BaseModel) and part.name not in ("schema", "weights"):
            readings.update(_numbers(stored.model_dump(mode="json"), part.name))
    encoding = release.classifier.encoding
    encoded = np.nan_to_num(encoding.encode(encoding.positions(row)))
    for role, predictor in release.weights:
        for place, point in {"the row": encoded, "the centre": 0 * encoded, "its opposite": -encoded}.items():
            if predictor is not None:
                log_odds = predictor.log_odds(point)[:, 0]
                summary = log_odds[0] if role == "model" else log_odds.std(axis=0)
                readings.update(_numbers(summary.tolist(), f"weights.{role} at {place}"))
    return readings


def _numbers(stored: object, place: str) -> Iterator[tuple[str, float]]:
    if isinstance(stored, int | float):
        yield place, float(stored)
    elif isinstance(stored, dict):
        for key, inner in stored.items():
            yield from _numbers(inner, f"{place}.{key}")
    elif isinstance(stored, list | tuple):
        yield f"{place}.length", len(stored)  # a shape could give the row away too
        for index, inner in enumerate(stored):
            yield from _numbers(inner, f"{place}.{index}")

"""What a model's training module is given, and what it gives back.

To add a model, write `models/training/<name with underscores>.py` with one `METHOD = Method(...)`, and add
its name to `MODELS`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ...data import Schema, check_rows
from ...privacy.gaussian import GaussianBudget
from ..classifier import Weights
from ..encoding import Encoding
from ..moments import Moments
from ..stored import Floats, Integers

MODELS = ("logistic", "diffprivlib-logistic", "diffprivlib-bayes", "opacus-mlp", "pate-tree")

# Called with the name of a stage and the share of it that is done.
Progress = Callable[[str, float], None]


@dataclass(frozen=True, eq=False)
class Table:
    """The private rows. Everything here but the encoding is sensitive, the number of rows included."""

    encoding: Encoding
    positions: Floats  # (rows, features): numbers as given, categories by index, NaN for a blank
    labels: Integers  # each row's class, by its index in the schema

    @classmethod
    def of(cls, rows: pd.DataFrame, schema: Schema) -> "Table":
        checked, encoding = check_rows(rows, schema, need_outcome=True), Encoding(schema)
        labels = np.asarray(checked[schema.outcome.column].cat.codes, dtype=np.intp)
        return cls(encoding, encoding.positions(checked), labels)

    @property
    def schema(self) -> Schema:
        return self.encoding.schema

    @cached_property
    def encoded(self) -> Floats:
        """(rows, width), NaN for a blank."""
        return self.encoding.encode(self.positions)

    def centred(self, mean: Floats) -> Floats:
        """A new array of encoded rows less `mean`, with blanks at 0."""
        centred = self.encoded - mean
        centred[np.isnan(centred)] = 0.0
        return centred


@dataclass(frozen=True, eq=False)
class Job:
    table: Table
    moments: Moments  # already paid for: use its noisy count and mean, never the table's own
    gaussian: GaussianBudget  # to spend if the method has no `own_share`
    epsilon: float  # to spend, with `delta`, if it has one; infinite when no privacy is asked for
    delta: float
    progress: Progress


@dataclass(frozen=True)
class OwnShare:
    """The fractions of epsilon and of delta that a method takes, when its noise is not purely Gaussian."""

    epsilon: float
    delta: float = 0.0


@dataclass(frozen=True)
class Method:
    fit: Callable[[Job], Weights]
    description: str  # completes "The model is ..."
    noise_source: str = "OpenDP"
    notes: tuple[str, ...] = ()  # what the model card must add about the guarantee
    own_share: OwnShare | None = None
    # Raises a FoiltalkError, before anything is charged, if the method cannot serve this schema and epsilon.
    check: Callable[[Schema, float], None] | None = None

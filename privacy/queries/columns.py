"""The columns that a query may name, and what is public about each."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from ...data import Feature, Schema
from ...data.labels import label_positions
from ...data.spelling import label_key, listed, name_key, shown
from ..noise import Floats
from .results import QueryError

# The exponential mechanism's error grows with the logarithm of the number of candidates.
MOST_CANDIDATES = 2000


@dataclass(frozen=True, eq=False)
class Column:
    """A feature, or the outcome seen as a categorical one."""

    feature: Feature
    spellings: Mapping[str, tuple[str, ...]]
    is_outcome: bool = False

    @classmethod
    def named(cls, name: str, schema: Schema) -> Self:
        outcome = schema.outcome
        as_feature = Feature.model_construct(
            name=outcome.column, aliases=outcome.aliases, categories=schema.class_names
        )
        columns = [cls(it, it.spellings) for it in schema.features] + [
            cls(as_feature, outcome.spellings, True)
        ]
        by_name = [it for it in columns if name_key(it.name) == name_key(name)]
        by_alias = [it for it in columns if name_key(name) in map(name_key, it.feature.aliases)]
        # An alias that also names a class could as well mean the outcome.
        names_a_class = name_key(name) in map(name_key, schema.class_names)
        if found := by_name or [it for it in by_alias if it.is_outcome or not names_a_class]:
            return found[0]
        raise QueryError(
            f"There is no column {shown(name)}. The columns are: {listed([it.name for it in columns])}."
        )

    @property
    def name(self) -> str:
        return self.feature.name

    @property
    def categories(self) -> tuple[str, ...]:
        return self.feature.categories or ()

    @property
    def yes(self) -> int | None:
        """In a column of two categories, the position of the one that counts as 1, if that is plain."""
        if len(self.categories) != 2:
            return None
        return 1 if self.is_outcome else label_positions(self.spellings).get("yes")

    def position(self, label: object) -> int:
        if (found := label_positions(self.spellings).get(label_key(label))) is not None:
            return found
        raise QueryError(
            f"{shown(label)} is not a value of {self.name}. It can be: {listed(self.categories)}."
        )

    def values(self, rows: pd.DataFrame) -> Floats:
        """Numbers as they are, or categories by position, with NaN for a blank. Sensitive."""
        if not self.categories:
            return rows[self.name].to_numpy(dtype=np.float64)
        positions = rows[self.name].cat.codes.to_numpy()
        return np.where(positions < 0, np.nan, positions).astype(np.float64)

    def grid(self, most: int = MOST_CANDIDATES) -> Floats:
        """Public candidates for an answer: both ends of the range, and the round values between."""
        low, high = self.feature.bounds
        decimals = max(self.feature.shown_decimals, math.ceil(math.log10((high - low) ** -1)))
        while (high - low) * 10.0**decimals > most:
            decimals -= 1
        steps = np.arange(math.ceil(low * 10.0**decimals), math.floor(high * 10.0**decimals) + 1)
        between = np.round(steps / 10.0**decimals, decimals).clip(low, high)
        return np.unique([low, *between, high])

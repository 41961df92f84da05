"""From people's values to the model's inputs, by the schema alone.

Values pass through two forms. *Positions* have one column for each feature: the number itself, or the
index of the category. *Encoded* rows have each public range mapped to [-2, 2] and clipped, and each
category spread over orthogonal contrasts. In both, NaN stands for unknown.
"""

import math

import numpy as np
import pandas as pd
from scipy.linalg import helmert

from ..data import Feature, InvalidValueError, Schema
from ..data.spelling import label_key, listed, shown
from .stored import Flags, Floats

HALF_RANGE = 2.0


class Encoding:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        features = schema.features
        self.index_of = {feature.name: index for index, feature in enumerate(features)}
        self.low, self.high = np.array([feature.bounds for feature in features]).T
        self.is_categorical = np.array([feature.is_categorical for feature in features])
        self.is_whole = np.array([feature.integer for feature in features])
        # Numbers worth saying are multiples of one over this.
        self.ticks_per_unit = np.array([10.0**feature.shown_decimals for feature in features])
        self.lowest_round, self.highest_round = np.array([_round_ends(feature) for feature in features]).T
        self._inner_codes = [
            (index, code)
            for index, feature in enumerate(features)
            for code in feature.missing_numbers
            if feature.range and self.lowest_round[index] < code < self.highest_round[index]
        ]
        # How much of each number one encoded unit is.
        self.unit = (self.high - self.low) / (2 * HALF_RANGE)
        # For each categorical feature, a row for each category. Any two categories are 2 apart.
        self.contrasts: dict[int, Floats] = {
            index: math.sqrt(2) * helmert(len(feature.categories)).T
            for index, feature in enumerate(features)
            if feature.categories
        }
        widths = [len(feature.categories) - 1 if feature.categories else 1 for feature in features]
        self.width = sum(widths)
        self.feature_of_column = np.repeat(np.arange(len(features)), widths)
        self.first_column = np.cumsum([0, *widths[:-1]])
        self.columns = [
            slice(first, first + width) for first, width in zip(self.first_column, widths, strict=True)
        ]
        self._middle = (self.low + self.high) / 2
        # Each table ends with a row of NaN, for an unknown category.
        self._lookups = {
            index: np.vstack([table, np.full(table.shape[1], np.nan)])
            for index, table in self.contrasts.items()
        }

    @property
    def squared_norm_bounds(self) -> Floats:
        """For each feature, the most that it can add to an encoded row's squared norm."""
        bounds: Floats = np.full(len(self.low), HALF_RANGE**2)
        for index, table in self.contrasts.items():
            bounds[index] = np.square(table).sum(axis=1).max()
        return bounds

    def category_shares(self, index: int, mean: Floats) -> Floats:
        """The shares of a feature's categories among rows with this encoded mean."""
        table = self.contrasts[index]
        shares = np.maximum(1 / len(table) + table @ mean[self.columns[index]] / 2, 0.0)
        return np.asarray(shares / shares.sum())

    def rounded(self, positions: Floats) -> Floats:
        """The nearest positions that are worth saying, within the ranges."""
        nearest = np.rint(positions * self.ticks_per_unit) / self.ticks_per_unit
        return np.asarray(np.minimum(np.maximum(nearest, self.lowest_round), self.highest_round))

    def reads_as_missing(self, positions: Floats) -> Flags:
        """Which of these round positions (..., features) are a code for "not known"."""
        coded = np.zeros(positions.shape, dtype=bool)
        for index, code in self._inner_codes:
            coded[..., index] |= positions[..., index] == code
        return coded

    def positions(self, rows: pd.DataFrame) -> Floats:
        """The positions of a table's rows. Columns that are not features are ignored."""
        positions = np.empty((len(rows), len(self.low)), order="F")
        for index, feature in enumerate(self.schema.features):
            if list(rows.columns).count(feature.name) != 1:
                raise InvalidValueError(
                    f"The rows need one column named {feature.name!r}. Read the table with `read_table`."
                )
            read = _category_positions if feature.is_categorical else _number_positions
            positions[:, index] = read(rows[feature.name], feature)
        return positions

    def rows(self, positions: Floats) -> pd.DataFrame:
        """The table that has these positions."""
        columns: dict[str, object] = {}
        for feature, column in zip(self.schema.features, positions.T, strict=True):
            names = np.array([*(feature.categories or ()), None], dtype=object)
            columns[feature.name] = (
                names[np.nan_to_num(column, nan=-1).astype(int)] if feature.categories else column
            )
        return pd.DataFrame(columns)

    def encode(self, positions: Floats) -> Floats:
        scaled: Floats = np.maximum(positions, self.low)
        np.minimum(scaled, self.high, out=scaled)
        scaled -= self._middle
        scaled /= self.unit
        if not self.contrasts:
            return scaled
        encoded = scaled if self.width == len(self.low) else scaled[:, self.feature_of_column]
        for index, lookup in self._lookups.items():
            column = positions[:, index]
            encoded[:, self.columns[index]] = lookup[np.where(np.isnan(column), -1, column).astype(np.intp)]
        return encoded

    def decode(self, encoded: Floats) -> Floats:
        """The nearest positions to encoded rows that have no unknowns."""
        positions: Floats = np.clip(
            encoded[:, self.first_column] * self.unit + self._middle, self.low, self.high
        )
        for index, table in self.contrasts.items():
            positions[:, index] = (encoded[:, self.columns[index]] @ table.T).argmax(axis=1)
        return positions


def _round_ends(feature: Feature) -> tuple[float, float]:
    """The furthest round numbers in the range that a person could have: valid, and no code for missing."""
    scale, codes = 10.0**feature.shown_decimals, feature.missing_numbers if feature.range else ()
    low, high = np.clip(feature.bounds, *(feature.valid or feature.bounds))
    first, last = math.ceil(low * scale - 1e-9), math.floor(high * scale + 1e-9)
    while first < last and first / scale in codes:
        first += 1
    while first < last and last / scale in codes:
        last -= 1
    return first / scale, last / scale


def _number_positions(column: "pd.Series[float]", feature: Feature) -> Floats:
    try:
        numbers = np.asarray(column.to_numpy(dtype=np.float64, na_value=np.nan), dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InvalidValueError(f"The column {feature.name!r} must hold numbers: {error}.") from error
    if np.isinf(numbers).any():
        raise InvalidValueError(
            f"The column {feature.name!r} holds an infinite value. Correct it, or leave it blank."
        )
    codes = feature.missing_numbers
    return np.where(np.isin(numbers, codes), np.nan, numbers) if codes else numbers


def _category_positions(column: "pd.Series[str]", feature: Feature) -> Floats:
    codes, seen = pd.factorize(column)
    return np.array([*(category_position(value, feature) for value in seen), np.nan])[codes]


def category_position(value: object, feature: Feature) -> float:
    """The index of a category, spelled as a table may spell it, or NaN for a code for missing."""
    categories = feature.categories or ()
    if isinstance(value, str) and value in categories:
        return float(categories.index(value))
    key = label_key(value)
    for position, spellings in enumerate(feature.spellings.values()):
        if key in map(label_key, spellings):
            return float(position)
    if key in map(label_key, feature.missing):
        return math.nan
    raise InvalidValueError(f"{shown(value)} is not a category of {feature.name}. Use {listed(categories)}.")

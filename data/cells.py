"""Turn a column's cells into numbers or labels. Each distinct cell is read once, which keeps it fast."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import cached_property
from numbers import Real

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_bool_dtype, is_numeric_dtype

from .errors import TableError
from .feature import Feature, OtherUnit
from .grid import TEXT
from .numerals import DecimalMarks, read_numerals
from .spelling import BLANK_WORDS, label_key, listed, shown

PADDING = " \t\r\n\xa0\u202f\u200b\ufeff\"'"
BLANK, UNKNOWN = -1, -2
# Unless the schema says otherwise, these words are the first of their equals that it does have.
TRUTH_WORDS = {"true": ("yes", "1"), "false": ("no", "0"), "yes": ("true",), "no": ("false",)}

Spellings = Mapping[str, tuple[str, ...]]  # each label, with the ways of writing it


class Column:
    def __init__(self, source: str, heading: str, cells: pd.Series) -> None:
        self.heading = heading
        self._source = source
        if cells.dtype == np.float32:  # so that 33.6 stays 33.6 when it is widened
            cells = cells.astype(str).astype(float)
        self._cells = cells
        self.is_typed = is_numeric_dtype(cells) and not is_bool_dtype(cells)

    @cached_property
    def _factorized(self) -> tuple[NDArray[np.intp], pd.Series]:
        """For each row a position among the distinct cells, and those cells."""
        try:
            codes, distinct = pd.factorize(self._cells, use_na_sentinel=False)
        except (TypeError, NotImplementedError) as error:
            raise TableError(
                f"{self._source}, column {shown(self.heading)}: its cells hold lists or records. "
                "Give one value a cell."
            ) from error
        return codes, pd.Series(distinct, dtype=object if distinct.dtype == "category" else None)

    @cached_property
    def _typed_numbers(self) -> "pd.Series[float]":
        """The distinct cells that the file itself holds as numbers, as a workbook does; NaN for the rest."""
        _, distinct = self._factorized
        if distinct.dtype != object:
            return pd.Series(np.nan, index=distinct.index)
        typed = distinct.map(lambda cell: isinstance(cell, Real | Decimal) and not isinstance(cell, bool))
        return distinct.where(typed.astype(bool), np.nan).astype(float)

    @cached_property
    def texts(self) -> "pd.Series[str]":
        """The other distinct cells, trimmed and in lower case."""
        _, distinct = self._factorized
        cells = distinct[self._typed_numbers.isna() & distinct.notna()]
        return cells.astype(TEXT).str.strip(PADDING).str.lower()

    def _refuse(self, wrong_rows: NDArray[np.bool_], problem: str) -> None:
        if len(positions := np.flatnonzero(wrong_rows)):
            cell = self._cells.iloc[positions[0]]
            quoted = "a blank" if pd.isna(cell) or not str(cell).strip() else shown(cell)
            others = f" (the first of {len(positions):,})" if len(positions) > 1 else ""
            raise TableError(
                f"{self._source}, column {shown(self.heading)}, row {self._cells.index[positions[0]]}"
                f"{others}: {quoted} {problem}"
            )

    def numbers(
        self, feature: Feature, *, unit: OtherUnit | None, marks: DecimalMarks, check_valid: bool
    ) -> NDArray[np.float64]:
        amounts: NDArray[np.float64]
        if self.is_typed:
            amounts = self._cells.to_numpy(dtype=float, na_value=np.nan) + 0.0  # a copy, and -0 becomes 0
        else:
            amounts = self._parsed(feature, unit, marks) + 0.0
        self._refuse(np.isinf(amounts), "is not a finite number. Correct it or leave it blank.")
        amounts[np.isin(amounts, feature.missing_numbers)] = np.nan
        if unit is not None:
            amounts = amounts * unit.factor + unit.offset
        if check_valid and feature.valid is not None:
            low, high = feature.valid
            self._refuse(
                (amounts < low) | (amounts > high),
                f"is outside the valid range of {feature.name!r}, {low:g} to {high:g}"
                f"{' ' + feature.unit if feature.unit else ''}. Check the unit, then correct it or leave it "
                "blank; or, in the schema, add it to `missing` or widen `valid`.",
            )
        return amounts

    def _parsed(self, feature: Feature, unit: OtherUnit | None, marks: DecimalMarks) -> NDArray[np.float64]:
        codes, distinct = self._factorized
        texts = self.texts[~self.texts.isin(BLANK_WORDS | {str(word).lower() for word in feature.missing})]
        if unit_name := (unit.unit if unit else feature.unit):
            texts = texts.str.replace(rf"(\d)\s*{re.escape(unit_name.lower())}$", r"\1", regex=True)
        low, high = feature.bounds
        expected = (unit.from_schema_unit(low), unit.from_schema_unit(high)) if unit else (low, high)
        read, ambiguous = read_numerals(texts, marks, expected)
        self._refuse(
            distinct.index.isin(read.index[ambiguous])[codes],
            "could have a decimal mark or a thousands separator. Write numbers with a decimal point and "
            "no thousands separator, in a comma-separated file or a workbook.",
        )
        self._refuse(
            distinct.index.isin(read.index[read.isna()])[codes],
            "is not a number. Correct it or leave it blank; if it means 'not known', add it to `missing` "
            f"of {feature.name!r} in the schema.",
        )
        return np.asarray(self._typed_numbers.fillna(read), dtype=np.float64)[codes]

    def _positions(self, spellings: Spellings, missing: Iterable[object]) -> NDArray[np.int8]:
        given = {label_key(word): at for at, words in enumerate(spellings.values()) for word in words}
        known = dict.fromkeys(map(label_key, [*BLANK_WORDS, *missing]), BLANK) | given
        for truth, words in TRUTH_WORDS.items():
            known.setdefault(truth, next((given[word] for word in words if word in given), UNKNOWN))
        codes, distinct = self._factorized
        positions = np.full(len(distinct), BLANK, dtype=np.int8)
        for at, cell in enumerate(distinct):
            if not pd.isna(cell):
                positions[at] = known.get(label_key(str(cell).strip(PADDING)), UNKNOWN)
        return positions[codes]

    def identifiers(self) -> "pd.Series[str]":
        texts = self._cells.astype(TEXT).fillna("").str.strip(PADDING)
        self._refuse(
            texts.str.lower().isin(BLANK_WORDS).to_numpy(),
            "does not say whose row this is. Fill it in or remove the row.",
        )
        return texts

    def holds_only(self, spellings: Spellings) -> bool:
        if len(self._factorized[1]) > len(BLANK_WORDS) + sum(map(len, spellings.values())):
            return False
        positions = self._positions(spellings, ())
        return bool((positions != UNKNOWN).all() and (positions != BLANK).any())

    def labels(
        self,
        spellings: Spellings,
        *,
        remedy: str,
        missing: Iterable[object] = (),
        if_blank: str | None = None,
    ) -> "pd.Categorical[str]":
        """With `if_blank`, a blank is refused in those words."""
        positions = self._positions(spellings, missing)
        self._refuse(positions == UNKNOWN, f"is not one of {listed(list(spellings))}. {remedy}")
        if if_blank is not None:
            self._refuse(positions == BLANK, if_blank)
        return pd.Categorical.from_codes(positions, categories=pd.Index(list(spellings)))

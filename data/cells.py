"""Turn a column's cells into numbers or labels. Each distinct cell is read once, which keeps it fast."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cached_property
from numbers import Real

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_bool_dtype, is_numeric_dtype

from .errors import TableError
from .feature import Feature, OtherUnit
from .grid import ENCODING_REMEDY, TEXT, UNDECODED, FormatUnseen, Percentage
from .labels import Spellings, label_positions
from .numerals import Flags, Floats, Marks, Notation, Numerals, choose_readings
from .spelling import BLANK_WORDS, label_key, listed, shown

PADDING = " \t\r\n\xa0\u202f\u200b\ufeff\"'"
BLANK, UNKNOWN = -1, -2
PERCENT_UNITS = ("%", "percent", "per cent", "pct")
_DECIMAL_COMMA = re.compile(r"^(-?\d+),(\d\d?)$")
LARGEST_RATIO = 10  # a range that goes higher counts in percent, and a lower one in fractions


class Column:
    def __init__(self, source: str, heading: str, cells: pd.Series) -> None:
        self.heading = heading
        self._source = source
        if cells.dtype in (np.float32, pd.Float32Dtype()):  # so that 33.6 stays 33.6 when it is widened
            cells = cells.astype(str).astype(float)
        self._cells = cells

    @cached_property
    def _factorized(self) -> tuple[NDArray[np.intp], pd.Series]:
        """For each row a position among the distinct cells, and those cells."""
        try:
            if self._cells.dtype == object:  # where TRUE equals 1, and whichever came first would be both
                codes, _ = pd.factorize(self._cells.map(lambda cell: (type(cell), cell)))
                return codes, self._cells.iloc[np.unique(codes, return_index=True)[1]].reset_index(drop=True)
            codes, distinct = pd.factorize(self._cells, use_na_sentinel=False)
        except (TypeError, NotImplementedError) as error:
            raise TableError(
                f"{self._source}, column {shown(self.heading)}: its cells hold lists or records. "
                "Give one value a cell."
            ) from error
        return codes, pd.Series(distinct, dtype=object if distinct.dtype == "category" else None)

    def _refuse(self, wrong_rows: Flags, problem: str) -> None:
        if len(positions := np.flatnonzero(wrong_rows)):
            cell = self._cells.iloc[positions[0]]
            quoted = "a blank" if pd.isna(cell) or not str(cell).strip() else shown(cell)
            others = f" (the first of {len(positions):,})" if len(positions) > 1 else ""
            if UNDECODED in str(cell):
                problem = f"has bytes that do not decode. {ENCODING_REMEDY}"
            raise TableError(
                f"{self._source}, column {shown(self.heading)}, row {self._cells.index[positions[0]]}"
                f"{others}: {quoted} {problem}"
            )

    def identifiers(self) -> "pd.Series[str]":
        texts = self._cells.astype(TEXT).fillna("").str.strip(PADDING)
        self._refuse(
            (texts.str.lower().isin(BLANK_WORDS) | texts.str.contains(f"[\r\n{UNDECODED}]")).to_numpy(bool),
            "does not say whose row this is. Fill it in or remove the row.",
        )
        return texts

    def _positions(self, spellings: Spellings, missing: Iterable[object]) -> NDArray[np.int8]:
        known = dict.fromkeys(map(label_key, BLANK_WORDS), BLANK) | label_positions(spellings)
        known |= dict.fromkeys(map(label_key, missing), BLANK)
        codes, distinct = self._factorized
        positions = np.full(len(distinct), BLANK, dtype=np.int8)
        for at, cell in enumerate(distinct):
            if not pd.isna(cell):
                text = str(cell).strip(PADDING)
                with_point = _DECIMAL_COMMA.sub(r"\1.\2", text)
                positions[at] = known.get(label_key(text), known.get(label_key(with_point), UNKNOWN))
        return positions[codes]

    def holds_only(self, spellings: Spellings) -> bool:
        if len(self._factorized[1]) > len(BLANK_WORDS) + len(label_positions(spellings)):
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


class NumberColumn(Column):
    """The cells of a numeric feature, in its own unit or in the `unit` that the heading names."""

    def __init__(
        self, source: str, heading: str, cells: pd.Series, feature: Feature, unit: OtherUnit | None
    ) -> None:
        super().__init__(source, heading, cells)
        self._feature = feature
        self._unit_name = (unit.unit if unit else feature.unit or "").lower()
        self._factor, self._offset = (unit.factor, unit.offset) if unit else (1.0, 0.0)
        low, high = ((bound - self._offset) / self._factor for bound in feature.bounds)
        self._expected = (low, high)
        self._is_typed = is_numeric_dtype(cells) and not is_bool_dtype(cells)

    @cached_property
    def _typed_numbers(self) -> Floats:
        """The distinct cells that the file itself holds as numbers, as a workbook does; NaN for the rest."""
        _, distinct = self._factorized
        if distinct.dtype != object:
            return np.full(len(distinct), np.nan)
        in_percent = self._unit_name in PERCENT_UNITS or self._expected[1] > LARGEST_RATIO

        def number(cell: object) -> float:
            if isinstance(cell, Percentage) and in_percent:
                return cell.percent
            return float(cell) if isinstance(cell, Real | Decimal) and not isinstance(cell, bool) else np.nan

        return np.array([number(cell) for cell in distinct], dtype=np.float64)

    @cached_property
    def _texts(self) -> "pd.Series[str]":
        """The distinct cells without their unit; empty for those that are typed or stand for no value."""
        _, distinct = self._factorized
        texts = distinct.astype(TEXT).where(np.isnan(self._typed_numbers)).fillna("")
        texts = texts.str.strip(PADDING).str.lower()
        texts = texts.mask(texts.isin(BLANK_WORDS | {str(it).lower() for it in self._feature.missing}), "")
        unit = re.sub("[uµμ]", "[uµμ]", re.escape(self._unit_name))
        return texts.str.replace(rf"(\d)\s*{unit}$", r"\1", regex=True) if unit else texts

    @cached_property
    def _numerals(self) -> Numerals:
        return Numerals.of(self._texts)

    def shown_marks(self) -> Marks:
        """For each row, the decimal mark that its cell shows to be in use."""
        if self._is_typed:
            return np.zeros(len(self._cells), dtype=np.uint8)
        return self._numerals.shown_marks[self._factorized[0]]

    def numbers(self, notation: Notation, *, check_valid: bool) -> Floats:
        feature = self._feature
        written = self._cells.to_numpy(float, na_value=np.nan) if self._is_typed else self._parsed(notation)
        self._refuse(np.isinf(written), "is not a finite number. Correct it or leave it blank.")
        amounts = self._converted(written)
        if check_valid and feature.valid is not None:
            low, high = feature.valid
            self._refuse(
                ~self._is_possible(amounts),
                f"is outside the valid range of {feature.name!r}, {low:g} to {high:g}"
                f"{' ' + feature.unit if feature.unit else ''}. Check the unit, then correct it or leave it "
                "blank; or, in the schema, add it to `missing` or widen `valid`.",
            )
        return amounts

    def _converted(self, written: Floats) -> Floats:
        amounts = written * self._factor + self._offset  # a copy, and -0 becomes 0
        amounts[np.isin(written, self._feature.missing_numbers)] = np.nan
        return amounts

    def _is_possible(self, amounts: Floats) -> Flags:
        low, high = self._feature.valid or (-np.inf, np.inf)
        return ~((amounts < low) | (amounts > high))

    def _parsed(self, notation: Notation) -> Floats:
        codes, numerals = self._factorized[0], self._numerals
        read = np.fmax(numerals.by_point, numerals.by_comma)
        self._refuse(
            (np.isnan(read) & (self._texts != "").to_numpy(bool))[codes],
            "is not a number. Correct it or leave it blank; if it means 'not known', add it to `missing` "
            f"of {self._feature.name!r} in the schema.",
        )
        self._refuse_hidden_percentages()
        written = np.fmax(read, self._typed_numbers)[codes]
        if (rows := numerals.has_two_readings[codes]).any():
            is_trusted = ~rows
            written[rows], is_trusted[rows] = choose_readings(
                Numerals(numerals.by_point[codes[rows]], numerals.by_comma[codes[rows]]),
                rows,
                notation,
                in_column=numerals.shown_marks,
                is_possible=lambda readings: self._is_possible(self._converted(readings)),
                expected=self._expected,
            )
            self._refuse(
                ~is_trusted,
                "could have a decimal mark or a thousands separator. Use one decimal mark in every cell, and "
                'name it as `file.decimal` in the schema: `file: {decimal: "."}` or `file: {decimal: ","}`.',
            )
        return written

    def _refuse_hidden_percentages(self) -> None:
        if self._unit_name not in PERCENT_UNITS or self._expected[1] <= LARGEST_RATIO:
            return
        codes, distinct = self._factorized
        sizes = np.abs(self._typed_numbers)
        if distinct.dtype == object and not (sizes > 1).any():
            is_unseen = np.array([isinstance(cell, FormatUnseen) for cell in distinct], dtype=bool)
            self._refuse(
                (is_unseen & (sizes > 0))[codes],
                "may be shown as a percentage, which this kind of workbook does not tell. Save it as .xlsx.",
            )

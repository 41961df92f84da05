"""Numbers written with a decimal point or a decimal comma.

A text like 1,234 has a reading under each. Which one it gets depends on the schema, the header and its
own row. Other rows only decide whether that reading is trusted or the table is refused.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Marks = NDArray[np.uint8]  # sums of the two below
POINT, COMMA = 1, 2
MARKS = {".": POINT, ",": COMMA}

_GROUP_SPACES = " '’\xa0\u202f\u2009"
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")


@dataclass(frozen=True, eq=False)
class Numerals:
    """Texts as numbers under each decimal mark, with NaN where that mark gives none."""

    by_point: Floats
    by_comma: Floats

    @classmethod
    def of(cls, texts: "pd.Series[str]") -> Self:
        is_wide = texts.str.contains("[０-９．，－]")
        texts = texts.mask(is_wide, texts[is_wide].str.translate(_FULL_WIDTH))
        return cls(_read_with(".", ",", texts), _read_with(",", ".", texts))

    @property
    def shown_marks(self) -> Marks:
        """33,6 shows the comma, but 33 and 1,234 show nothing."""
        point, comma = ~np.isnan(self.by_point), ~np.isnan(self.by_comma)
        return np.asarray(POINT * (point & ~comma) + COMMA * (comma & ~point), dtype=np.uint8)

    @property
    def has_two_readings(self) -> Flags:
        return (self.by_point < self.by_comma) | (self.by_point > self.by_comma)


@dataclass(frozen=True, eq=False)
class Notation:
    """What a table says of its decimal mark."""

    declared: str | None  # by `file.decimal`
    usual: str  # by the header's delimiter
    in_rows: Marks


def choose_readings(
    cells: Numerals,
    rows: Flags,
    notation: Notation,
    *,
    in_column: Marks,
    is_possible: Callable[[Floats], Flags],
    expected: tuple[float, float],
) -> tuple[Floats, Flags]:
    """For `cells` with two readings, which are in `rows`: the reading of each, and whether to trust it."""
    point_off, comma_off = (np.abs(it - it.clip(*expected)) for it in (cells.by_point, cells.by_comma))
    nearer = np.select([point_off < comma_off, comma_off < point_off], [POINT, COMMA], MARKS[notation.usual])
    written = np.where(np.abs(cells.by_point) < np.abs(cells.by_comma), POINT, COMMA)
    is_usual = written == MARKS[notation.usual]
    possible = POINT * is_possible(cells.by_point) + COMMA * is_possible(cells.by_comma)

    declared = np.full(len(written), MARKS.get(notation.declared or "", 0))
    clues = [declared, possible, notation.in_rows[rows]]
    settles = [(clue == POINT) | (clue == COMMA) for clue in clues]
    mark = np.select(settles, clues, np.where(is_usual, written, nearer))

    is_stated = settles[0] | settles[1]
    is_plausible = (mark == nearer) | (point_off == comma_off)
    if of_column := np.bitwise_or.reduce(in_column):
        is_trusted = (mark == of_column) & (is_stated | is_plausible | (mark == written))
    elif of_table := np.bitwise_or.reduce(notation.in_rows):
        is_trusted = (mark == of_table) & (is_stated | is_plausible)
    else:
        is_trusted = is_stated | (is_plausible & is_usual)
    return np.where(mark == POINT, cells.by_point, cells.by_comma), is_trusted


def _read_with(mark: str, separator: str, texts: "pd.Series[str]") -> Floats:
    whole = rf"([0-9]+|[1-9][0-9]{{0,2}}([{_GROUP_SPACES}{separator}][0-9]{{3}})+)"
    fits = texts.str.fullmatch(rf"[+−-]?({whole}([{mark}][0-9]*)?|[{mark}][0-9]+)(e[+-]?[0-9]+)?")
    plain = texts.where(fits).str.replace(f"[+{_GROUP_SPACES}{separator}]", "", regex=True)
    numbers = plain.str.replace(",", ".").str.replace("−", "-").astype("float64[pyarrow]")
    return np.asarray(numbers.to_numpy(dtype=float, na_value=np.nan), dtype=np.float64)

"""Numbers written with a decimal point or a decimal comma, without guessing at one like 1,234."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

_GROUP_SPACES = " '’\xa0\u202f\u2009"
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")
_EITHER = r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}"


def _written_with(mark: str, texts: "pd.Series[str]") -> "pd.Series[bool]":
    separators = _GROUP_SPACES + ("," if mark == "." else ".")
    whole = rf"([0-9]+|[1-9][0-9]{{0,2}}([{separators}][0-9]{{3}})+)"
    return texts.str.fullmatch(rf"[+−-]?({whole}([{mark}][0-9]*)?|[{mark}][0-9]+)(e[+-]?[0-9]+)?").astype(
        bool
    )


@dataclass(frozen=True)
class DecimalMarks:
    """The decimal marks that cells prove to be in use: 33,6 proves the comma, but 1,234 proves nothing."""

    proven: frozenset[str] = frozenset()
    point_is_usual: bool = True  # not in a file split by semicolons

    @classmethod
    def seen_in(cls, columns: Iterable["pd.Series[str]"], *, point_is_usual: bool = True) -> Self:
        proven = set()
        for texts in columns:
            point, comma = _written_with(".", texts), _written_with(",", texts)
            proven |= {mark for mark, only in ((".", point & ~comma), (",", comma & ~point)) if only.any()}
        return cls(frozenset(proven), point_is_usual)


def read_numerals(
    texts: "pd.Series[str]", in_file: DecimalMarks, expected: tuple[float, float]
) -> tuple["pd.Series[float]", NDArray[np.bool_]]:
    """Each text as a number (NaN if it is none), and whether it could be read in two ways.

    A text like 1,234 follows the marks of its column, or else of its file, unless the expected range
    speaks against that.
    """
    texts = texts.str.translate(_FULL_WIDTH) if texts.str.contains("[０-９]").any() else texts
    point, comma = _written_with(".", texts), _written_with(",", texts)
    either = texts.str.fullmatch(_EITHER).astype(bool)
    if not either.any():
        return _numbers(texts, point, comma), either.to_numpy()

    in_column = DecimalMarks.seen_in([texts]).proven
    proven = in_column or in_file.proven
    by_point, by_comma = _numbers(texts, point, comma), _numbers(texts, point & ~either, comma)
    mark, read, other = (",", by_comma, by_point) if proven == {","} else (".", by_point, by_comma)
    is_decimal = texts.str.contains(mark, regex=False).astype(bool)
    if len(proven) > 1 or not (proven or in_file.point_is_usual):
        return read, either.to_numpy()
    doubtful = (other - other.clip(*expected)).abs() < (read - read.clip(*expected)).abs()
    if in_column:
        doubtful &= ~is_decimal
    if not proven:
        doubtful |= ~is_decimal
    return read, (either & doubtful).to_numpy()


def _numbers(
    texts: "pd.Series[str]", point: "pd.Series[bool]", comma: "pd.Series[bool]"
) -> "pd.Series[float]":
    with_point = texts[point].str.replace(",", "")
    with_comma = texts[comma & ~point].str.replace(".", "", regex=False).str.replace(",", ".")
    plain = pd.concat([with_point, with_comma]).str.replace(f"[+{_GROUP_SPACES}]", "", regex=True)
    return plain.str.replace("−", "-").astype("float64[pyarrow]").astype(float).reindex(texts.index)

"""Numbers written with a decimal point or a decimal comma, without guessing at one like 1,234."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

_GROUP_SPACES = " '’\xa0\u202f\u2009"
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
    texts: "pd.Series[str]", in_file: DecimalMarks
) -> tuple["pd.Series[float]", NDArray[np.bool_]]:
    """Each text as a number (NaN if it is none), and whether it could be read in two ways."""
    point, comma = _written_with(".", texts), _written_with(",", texts)
    either = texts.str.fullmatch(_EITHER).astype(bool)
    ambiguous = either & False
    if either.any():
        proven = DecimalMarks.seen_in([texts]).proven or in_file.proven
        if proven == {","}:
            point &= ~either
        elif proven != {"."}:
            ambiguous = either & (texts.str.contains(",") | bool(proven) | (not in_file.point_is_usual))

    with_point = texts[point].str.replace(",", "")
    with_comma = texts[comma & ~point].str.replace(".", "", regex=False).str.replace(",", ".")
    plain = pd.concat([with_point, with_comma]).str.replace(f"[+{_GROUP_SPACES}]", "", regex=True)
    numbers = plain.str.replace("−", "-").astype("float64[pyarrow]").astype(float)
    return numbers.reindex(texts.index), ambiguous.to_numpy(dtype=bool)

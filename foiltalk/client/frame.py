"""Stand-ins for pandas' DataFrame, Series and GroupBy. They hold no rows, and compile to SQL."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations
from typing import Any, Self

import numpy as np
import pandas as pd

from ..data import InvalidValueError
from ..data.spelling import listed, shown
from .errors import UnsupportedError
from .lazy import Lazy, Source, refusing_other_arguments
from .summaries import Summaries
from .terms import Column, Mask, Term

INCLUSIVE = {"both": (">=", "<="), "neither": (">", "<"), "left": (">=", "<"), "right": (">", "<=")}


class Columns(Summaries):
    """What a frame and a series both do."""

    def _like(self, source: Source, terms: Sequence[Term]) -> Self:
        return type(self)(source, terms, is_series=self._is_series)

    def _columns(self, what: str) -> list[Column]:
        if not all(isinstance(term, Column) for term in self._terms):
            raise UnsupportedError.of(f"{what} of a condition or of bins")
        return [term for term in self._terms if isinstance(term, Column)]

    def _filtered(self, mask: object) -> Self:
        if not (isinstance(mask, Series) and isinstance(term := mask._terms[0], Mask)):
            raise UnsupportedError.of("Choosing rows by anything but a condition on the frame's columns")
        return self._like(self._source.within(mask._source, term), self._terms)

    def _named(self, names: Iterable[object]) -> list[Term]:
        found: dict[object, Term] = {term.name: term for term in self._terms}
        for name in (names := list(names)):
            if not (isinstance(name, str) and name in found):
                raise InvalidValueError(
                    f"There is no column {shown(name)}. The columns are: {listed(list(map(str, found)))}."
                )
        return [found[name] for name in dict.fromkeys(names)]

    def _grouped(self, by: object) -> Source:
        source, keys = self._source, list[Term]()
        for key in by if isinstance(by, list) else [by]:
            if isinstance(key, Series):
                source = source.within(key._source)
            keys += key._terms if isinstance(key, Series) else self._named([key])
        if not keys:
            raise InvalidValueError("Give at least one column to group by.")
        return replace(source, keys=tuple(keys))

    @property
    def size(self) -> Lazy:
        return Lazy(self._source, ["COUNT(*)"], lambda table: table.to_numpy()[0, 0] * len(self._terms))

    def isna(self) -> Self:
        return self._like(self._source, [column.is_blank() for column in self._columns("`isna`")])

    def notna(self) -> Self:
        return self._like(self._source, [column.is_known() for column in self._columns("`notna`")])

    isnull, notnull = isna, notna

    def dropna(self) -> Self:
        masks = [column.is_known() for column in self._columns("`dropna`")]
        known = reduce(lambda first, second: first.joined("AND", second), masks)
        return self._like(self._source.within(self._source, known), self._terms)

    def groupby(self, by: Any, *, observed: bool = False) -> "GroupBy":
        """Every public group appears, whatever `observed` says: an empty one must look like any other."""
        source = self._grouped(by)
        others = [term for term in self._terms if self._is_series or term not in source.keys]
        return GroupBy(self._like(source, self._terms), others, is_series=self._is_series)

    def value_counts(self, *, sort: bool = True, ascending: bool = False) -> Lazy:
        def ordered(counts: pd.Series) -> pd.Series:
            return counts.sort_values(ascending=ascending, kind="stable") if sort else counts

        source = replace(self._source, keys=self._terms)
        return Lazy(source, ["COUNT(*)"], lambda table: table.iloc[:, 0].rename("count"), ordered)

    def synthetic(self) -> Any:
        """A real DataFrame or Series of the synthetic rows that meet the filters. It is free."""
        return self._synthetic("")

    def head(self, n: int = 5) -> Any:
        """Synthetic rows, never a person's."""
        if not (isinstance(n, int) and n >= 0):
            raise InvalidValueError(f"`head` takes a number of rows, not {n!r}.")
        return self._synthetic(f" LIMIT {max(n, 1)}").head(n)

    def _synthetic(self, limit: str) -> Any:
        sql = self._source.select([column.sql for column in self._columns("Showing rows")])
        rows = self._source.dataset.synthetic(sql + limit)
        return rows.iloc[:, 0] if self._is_series else rows

    def __repr__(self) -> str:
        return f"<Rows at the proxy: {self._source.select([it.sql for it in self._terms])}>"


class Frame(Columns):
    @property
    def columns(self) -> pd.Index:
        return pd.Index([term.name for term in self._terms])

    @property
    def loc(self) -> "_Locator":
        return _Locator(self)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return Series(self._source, self._named([key]), is_series=True)
        if isinstance(key, list | pd.Index):
            if not len(key):
                raise InvalidValueError("Choose at least one column.")
            return self._like(self._source, self._named(key))
        return self._filtered(key)

    def __getattr__(self, name: str) -> Any:
        is_column = any(term.name == name for term in vars(self).get("_terms", ()))
        return self[name] if is_column else super().__getattr__(name)

    def __contains__(self, name: Hashable) -> bool:
        return name in self.columns

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.columns]

    def drop(self, *, columns: str | Sequence[str]) -> "Frame":
        dropped = self._named([columns] if isinstance(columns, str) else columns)
        chosen: Frame = self[[term.name for term in self._terms if term not in dropped]]
        return chosen

    def corr(self, *, numeric_only: bool = False) -> Lazy:
        """Pearson's. Each pair takes an equal share of epsilon."""
        if len(terms := self._chosen(numeric_only)) < 2:
            raise InvalidValueError("`corr` needs at least two columns.")
        names = [term.name for term in terms]

        def shape(table: pd.DataFrame) -> pd.DataFrame:
            square, above = np.full((len(terms), len(terms)), np.nan), np.triu_indices(len(terms), 1)
            square[above] = square.T[above] = table.iloc[0]
            return pd.DataFrame(square, index=names, columns=names)

        pairs = [f"CORR({first.operand}, {second.operand})" for first, second in combinations(terms, 2)]
        return Lazy(self._source, pairs, shape, lambda square: square.fillna(1.0))


class _Locator:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame

    def __getitem__(self, key: Any) -> Any:
        rows, columns = key if isinstance(key, tuple) and len(key) == 2 else (key, slice(None))
        chosen = self._frame if _is_everything(rows) else self._frame._filtered(rows)
        return chosen if _is_everything(columns) else chosen[columns]


def _is_everything(key: object) -> bool:
    return isinstance(key, slice) and key == slice(None)


class Series(Columns):
    @property
    def name(self) -> Hashable:
        return self._terms[0].name

    def _of(self, term: Term) -> "Series":
        return self._like(self._source, [term])

    def _compared(self, sign: str, value: object) -> "Series":
        return self._of(self._columns("A comparison")[0].compared(sign, value))

    def _mask(self) -> Mask:
        if not isinstance(term := self._terms[0], Mask):
            raise UnsupportedError.of("`&`, `|` or `~` of anything but conditions, each in parentheses,")
        return term

    def _joined(self, word: str, other: object) -> "Series":
        if not (isinstance(other, Series) and self._source.has_rows_of(other._source)):
            raise UnsupportedError.of("Joining conditions that are not on the same frame")
        return self._of(self._mask().joined(word, other._mask()))

    def __getitem__(self, mask: object) -> "Series":
        return self._filtered(mask)

    def __eq__(self, value: object) -> "Series":  # type: ignore[override]
        return self._compared("=", value)

    def __ne__(self, value: object) -> "Series":  # type: ignore[override]
        return ~(self == value)

    def __lt__(self, value: object) -> "Series":
        return self._compared("<", value)

    def __le__(self, value: object) -> "Series":
        return self._compared("<=", value)

    def __gt__(self, value: object) -> "Series":
        return self._compared(">", value)

    def __ge__(self, value: object) -> "Series":
        return self._compared(">=", value)

    def __and__(self, other: object) -> "Series":
        return self._joined("AND", other)

    def __or__(self, other: object) -> "Series":
        return self._joined("OR", other)

    def __invert__(self) -> "Series":
        return self._of(self._mask().negated())

    def isin(self, values: Iterable[Any]) -> "Series":
        if not pd.api.types.is_list_like(values):
            raise InvalidValueError(f"`isin` takes a list of values, not {shown(values)}.")
        return self._of(self._columns("`isin`")[0].is_in(list(values)))

    def between(self, left: float, right: float, inclusive: str = "both") -> "Series":
        if inclusive not in INCLUSIVE:
            raise InvalidValueError(f"`inclusive` must be one of {listed(list(INCLUSIVE))}.")
        above, below = INCLUSIVE[inclusive]
        return self._compared(above, left) & self._compared(below, right)

    def cut(
        self, bins: Any, right: bool = True, labels: Any = None, *, include_lowest: bool = False
    ) -> "Series":
        column = self._columns("`cut`")[0]
        return self._of(column.binned(bins, right=right, labels=labels, include_lowest=include_lowest))

    def corr(self, other: "Series") -> Lazy:
        source, pair = self._source.within(_series(other)._source), (*self._terms, *other._terms)
        return Lazy(source, [f"CORR({pair[0].operand}, {pair[1].operand})"], lambda table: table.iloc[0, 0])


class GroupBy(Summaries):
    def __init__(self, whole: Columns, terms: Sequence[Term], *, is_series: bool) -> None:
        super().__init__(whole._source, terms, is_series=is_series)
        self._whole = whole

    def __getitem__(self, key: str | list[str]) -> "GroupBy":
        names = key if isinstance(key, list) else [key]
        return GroupBy(self._whole, self._whole._named(names), is_series=not isinstance(key, list))

    def __getattr__(self, name: str) -> Any:
        is_column = "_whole" in vars(self) and any(term.name == name for term in self._whole._terms)
        return self[name] if is_column else super().__getattr__(name)

    def size(self) -> Lazy:
        name = self._terms[0].name if self._is_series else None
        return Lazy(self._source, ["COUNT(*)"], lambda table: table.iloc[:, 0].rename(name))


@refusing_other_arguments
def cut(x: Series, *arguments: Any, **keywords: Any) -> Series:
    """As `pandas.cut`, to group by. A number of bins divides the column's public range."""
    return _series(x).cut(*arguments, **keywords)


@refusing_other_arguments
def crosstab(index: Series | list[Series], columns: Series | list[Series]) -> Lazy:
    """As `pandas.crosstab`: how many rows have each combination."""
    down, across = (
        [_series(it) for it in (side if isinstance(side, list) else [side])] for side in (index, columns)
    )
    if not (down and across):
        raise InvalidValueError("`crosstab` needs a column for each side.")
    levels = list(range(len(down), len(down) + len(across)))
    return Lazy(down[0]._grouped(down + across), ["COUNT(*)"], lambda table: table.iloc[:, 0].unstack(levels))


def _series(given: object) -> Series:
    if not isinstance(given, Series):
        raise InvalidValueError(f"A column of a private frame is needed, not {type(given).__name__}.")
    return given

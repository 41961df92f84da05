"""pandas' reductions, for a column or several, grouped or not. Each is one query."""

from collections.abc import Sequence
from numbers import Real
from typing import Any

import pandas as pd

from ..data import InvalidValueError
from .errors import UnsupportedError
from .lazy import Lazy, Source, StandIn
from .terms import Term

IN_SQL = {
    "count": "COUNT({})",
    "sum": "SUM({})",
    "mean": "AVG({})",
    "std": "STDDEV({})",
    "var": "VARIANCE({})",
    "min": "MIN({})",
    "median": "MEDIAN({})",
    "max": "MAX({})",
}
# The proxy answers each aggregate once, so one aggregate must have one spelling.
NAMED_QUANTILES = {0.0: "min", 0.5: "median", 1.0: "max"}


class Summaries(StandIn):
    def __init__(self, source: Source, terms: Sequence[Term], *, is_series: bool) -> None:
        self._source, self._terms, self._is_series = source, tuple(terms), is_series

    def count(self, *, numeric_only: bool = False) -> Lazy:
        return self._one(IN_SQL["count"], numeric_only)

    def sum(self, *, numeric_only: bool = False) -> Lazy:
        return self._one(IN_SQL["sum"], numeric_only)

    def mean(self, *, numeric_only: bool = False) -> Lazy:
        return self._one(IN_SQL["mean"], numeric_only)

    def std(self, *, numeric_only: bool = False) -> Lazy:
        return self._one(IN_SQL["std"], numeric_only)

    def var(self, *, numeric_only: bool = False) -> Lazy:
        return self._one(IN_SQL["var"], numeric_only)

    def min(self, *, numeric_only: bool = False) -> Lazy:
        return self._one(IN_SQL["min"], numeric_only)

    def median(self, *, numeric_only: bool = False) -> Lazy:
        return self._one(IN_SQL["median"], numeric_only)

    def max(self, *, numeric_only: bool = False) -> Lazy:
        return self._one(IN_SQL["max"], numeric_only)

    def quantile(self, q: Any = 0.5, *, numeric_only: bool = False) -> Lazy:
        if not pd.api.types.is_list_like(q):
            return self._one(_quantile(q), numeric_only, name=q)
        return self._several({share: _quantile(share) for share in q}, numeric_only, stacked=True)

    def agg(self, func: str | Sequence[str]) -> Lazy:
        names = list(func) if isinstance(func, list | tuple) else [func]
        if unknown := [name for name in names if not (isinstance(name, str) and name in IN_SQL)]:
            raise UnsupportedError.of(f"`agg` of {unknown[0]!r}")
        if isinstance(func, str):
            return self._one(IN_SQL[func], False)
        return self._several({name: IN_SQL[name] for name in func}, False)

    def describe(self) -> Lazy:
        """Of the numbers. Each figure takes an equal share of epsilon."""
        first = {name: IN_SQL[name] for name in ("count", "mean", "std", "min")}
        quartiles = {f"{share:.0%}": _quantile(share) for share in (0.25, 0.5, 0.75)}
        return self._several({**first, **quartiles, "max": IN_SQL["max"]}, True)

    def _chosen(self, numeric_only: bool) -> list[Term]:
        if terms := [term for term in self._terms if term.is_numeric or not numeric_only]:
            return terms
        raise InvalidValueError("There is no column of numbers here. For categories, use `value_counts`.")

    def _one(self, template: str, numeric_only: bool, name: float | None = None) -> Lazy:
        terms = self._chosen(numeric_only)

        def shape(table: pd.DataFrame) -> Any:
            table = table.set_axis(pd.Index([term.name for term in terms]), axis="columns")
            if self._source.keys:
                return table.iloc[:, 0] if self._is_series else table
            return table.iloc[0, 0] if self._is_series else table.iloc[0].rename(name)

        return Lazy(self._source, [template.format(term.operand) for term in terms], shape)

    def _several(self, templates: dict[Any, str], numeric_only: bool, *, stacked: bool = False) -> Lazy:
        terms, labels = self._chosen(numeric_only), list(templates)
        names = [term.name for term in terms]

        def shape(table: pd.DataFrame) -> Any:
            if not self._source.keys:
                table = pd.DataFrame(table.to_numpy().reshape(len(terms), -1).T, index=labels, columns=names)
                return table.iloc[:, 0] if self._is_series else table
            table = table.set_axis(pd.MultiIndex.from_product([names, labels]), axis="columns")
            if stacked:
                table = pd.DataFrame(table.stack())
                return table.iloc[:, 0] if self._is_series else table
            return table.droplevel(0, axis="columns") if self._is_series else table

        aggregates = [template.format(term.operand) for term in terms for template in templates.values()]
        return Lazy(self._source, aggregates, shape)


def _quantile(share: object) -> str:
    if not (isinstance(share, Real) and 0 <= float(share) <= 1):
        raise InvalidValueError(f"A quantile must be a number from 0 to 1, not {share!r}.")
    named = NAMED_QUANTILES.get(float(share))
    return IN_SQL[named] if named else f"QUANTILE({{}}, {float(share)!r})"

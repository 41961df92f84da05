"""The aggregate functions of SQL: what each takes, and its answer with noise and without."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pandas as pd
from sqlglot import exp

from ...data import Feature
from .. import aggregates, choices
from ..aggregates import Groups, Measured, Noise
from ..noise import Floats
from .columns import Column
from .conditions import Condition, Scope, condition, is_condition, number, refuse
from .results import QueryError

FUNCTIONS: dict[type, str] = {
    exp.Count: "COUNT",
    exp.Sum: "SUM",
    exp.Avg: "AVG",
    exp.Variance: "VARIANCE",
    exp.Stddev: "STDDEV",
    exp.StddevSamp: "STDDEV",
    exp.Corr: "CORR",
    exp.Median: "MEDIAN",
    exp.Quantile: "QUANTILE",
    exp.PercentileCont: "QUANTILE",
    exp.Max: "MAX",
    exp.Min: "MIN",
    exp.Mode: "MODE",
}
FUNCTION_NAMES = ", ".join(dict.fromkeys(FUNCTIONS.values()))
OF_ONE_NUMBER = {
    "SUM": aggregates.total,
    "AVG": aggregates.average,
    "VARIANCE": aggregates.variance,
    "STDDEV": aggregates.deviation,
}
BY_SUMMING = {*OF_ONE_NUMBER, "CORR"}
BY_CHOOSING: dict[str, Callable[..., Measured]] = {
    "MEDIAN": partial(choices.quantile, share=0.5),
    "QUANTILE": choices.quantile,
    "MAX": choices.maximum,
    "MIN": choices.minimum,
    "MODE": choices.mode,
}
IN_PANDAS = {"AVG": "mean", "VARIANCE": "var", "STDDEV": "std"}


@dataclass(frozen=True, eq=False)
class Indicator(Column):
    """A condition as a yes/no column, blank where it is undecided."""

    test: Condition = field(kw_only=True)

    @classmethod
    def of(cls, test: Condition) -> "Indicator":
        feature = Feature.model_construct(name=test.text, categories=("false", "true"))
        return cls(feature, feature.spellings, test=test)

    def values(self, rows: pd.DataFrame) -> Floats:
        return np.asarray(self.test.truth(rows).to_numpy(dtype=np.float64, na_value=np.nan))


@dataclass(frozen=True, eq=False)
class Aggregate:
    function: str
    columns: tuple[Column, ...]  # none for COUNT(*), and two for CORR
    share: float | None = None  # of QUANTILE
    name: str = ""  # empty if it is not selected, but only tested by HAVING

    @property
    def text(self) -> str:
        arguments = [it.name for it in self.columns] + ([] if self.share is None else [repr(self.share)])
        return f"{self.function}({', '.join(arguments) or '*'})"

    @property
    def is_chosen(self) -> bool:
        return self.function in BY_CHOOSING

    @property
    def categories(self) -> tuple[str, ...]:
        """What the answer is a position among, if it is no number."""
        return self.columns[0].categories if self.function == "MODE" else ()

    def values(self, rows: pd.DataFrame, members: list[np.ndarray]) -> Groups:
        """For each group, a row of clipped values for each member with no blank among them. Sensitive."""
        table = np.empty((len(rows), len(self.columns)))
        for place, column in enumerate(self.columns):
            values = column.values(rows).clip(*column.feature.bounds)
            table[:, place] = 1 - values if self.function in BY_SUMMING and column.yes == 0 else values
        is_known = np.asarray(~np.isnan(table).any(axis=1))
        return [table[group[is_known[group]]] for group in members]

    def measure(self, groups: Groups, noise: Noise) -> list[Measured]:
        if self.function == "COUNT":
            return aggregates.count(groups, noise)
        bounds = [column.feature.bounds for column in self.columns]
        if self.function == "CORR":
            return aggregates.correlation(groups, bounds, noise)
        groups = [group[:, 0] for group in groups]
        if self.function in OF_ONE_NUMBER:
            return OF_ONE_NUMBER[self.function](groups, bounds[0], noise)
        grid, settings = self.columns[0].grid(), {} if self.share is None else {"share": self.share}
        return [BY_CHOOSING[self.function](values, grid, noise, **settings) for values in groups]

    def exactly(self, group: Floats) -> float:
        if self.function == "COUNT":
            return float(len(group))
        if self.function == "CORR":
            return float(pd.DataFrame(group).corr().to_numpy()[0, 1])
        values = pd.Series(group[:, 0])
        if self.share is not None:
            return float(values.quantile(self.share))
        if self.function == "MODE":
            return float(values.mode().min())
        return float(values.agg(IN_PANDAS.get(self.function, self.function.lower())))


def aggregate(node: exp.Expr, scope: Scope) -> Aggregate | None:
    """None if the node is no aggregate that is supported."""
    if isinstance(node, exp.WithinGroup) and isinstance(node.this, exp.PercentileCont):
        first, *others = node.expression.expressions
        if others or first.args.get("desc") or node.this.expression:
            refuse(node, "write PERCENTILE_CONT(share) WITHIN GROUP (ORDER BY column)")
        node = exp.Quantile(this=first.this, quantile=node.this.this)
    if (function := FUNCTIONS.get(type(node))) is None:
        return None
    arguments = list(node.iter_expressions())
    wanted = {"CORR": "two columns", "QUANTILE": "a column and a share"}.get(function)
    if len(arguments) != (2 if wanted else 1) or node.find(exp.Distinct):
        refuse(node, f"{function} takes {wanted or 'one column'}, without DISTINCT")
    if function == "COUNT" and (node.this == exp.Star() or isinstance(node.this, exp.Literal)):
        return Aggregate(function, ())
    if function != "QUANTILE":
        return Aggregate(function, tuple(_argument(function, it, scope) for it in arguments))
    columns, share = (_argument(function, arguments[0], scope),), number(arguments[1])
    if not 0 <= share <= 1:
        raise QueryError(f"The share of a quantile must be from 0 to 1, not {share:g}.")
    same = {0.0: "MIN", 0.5: "MEDIAN", 1.0: "MAX"}.get(share)
    return Aggregate(same, columns) if same else Aggregate(function, columns, share)


def _argument(function: str, node: exp.Expr, scope: Scope) -> Column:
    column = (
        Indicator.of(condition(node, scope)) if is_condition(node) else scope.column(node, within=function)
    )
    as_number = function in BY_SUMMING and column.yes is not None
    if column.categories and not (as_number or function in ("COUNT", "MODE")):
        raise QueryError(
            f"{column.name} is a category, so it has no {function}. Use COUNT with GROUP BY, or MODE."
        )
    return column

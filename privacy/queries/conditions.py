"""From a parsed WHERE clause to a test of rows. The SQL is only ever read as a tree, never run as text."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, NoReturn

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sqlglot import exp

from ...data import Schema
from ...data.spelling import name_key, shown
from .columns import Column
from .results import QueryError

COMPARISONS: dict[type, str] = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.GT: ">",
    exp.GTE: ">=",
    exp.LT: "<",
    exp.LTE: "<=",
}
MIRRORED = {">": "<", ">=": "<=", "<": ">", "<=": ">="}
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "<>": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
    "AND": operator.and_,
    "OR": operator.or_,
}


@dataclass(frozen=True, eq=False)
class Condition:
    """`text` is the same however the condition was spelt, so the ledger knows it again."""

    text: str
    # As in SQL, a comparison with a blank is neither true nor false. pandas' nullable booleans agree.
    truth: Callable[[pd.DataFrame], Any]

    def holds(self, rows: pd.DataFrame) -> NDArray[np.bool_]:
        return np.asarray(self.truth(rows).fillna(False), dtype=np.bool_)


@dataclass
class Scope:
    """The table that a query reads, and the columns that it has named so far."""

    schema: Schema
    table_names: tuple[str, ...]
    used: list[Column] = field(default_factory=list)

    def column(self, node: exp.Expr, *, within: str) -> Column:
        node = node.unnest()
        if not isinstance(node, exp.Column) or node.is_star:
            refuse(node, f"{within} takes the name of a column")
        if node.db or (node.table and name_key(node.table) not in map(name_key, self.table_names)):
            raise QueryError(f"There is no table {shown(node.table)}. The table is {self.schema.dataset!r}.")
        self.used.append(Column.named(node.name, self.schema))
        return self.used[-1]


def is_condition(node: exp.Expr) -> bool:
    return isinstance(node.unnest(), exp.Predicate | exp.Connector | exp.Not)


def refuse(node: exp.Expr, remedy: str) -> NoReturn:
    if isinstance(node, exp.Subquery | exp.Select) or node.find(exp.Select):
        raise QueryError(f"A subquery is not supported: {remedy}.")
    raise QueryError(f"{shown(node.sql())} is not supported: {remedy}.")


def constant(node: exp.Expr) -> str:
    node = node.unnest()
    if isinstance(node, exp.Neg) and node.this.is_number:
        return f"-{constant(node.this)}".removeprefix("--")
    if isinstance(node, exp.Literal | exp.Boolean):
        return str(node.this)
    if isinstance(node, exp.Null):
        raise QueryError("Nothing is equal to NULL. Write IS NULL or IS NOT NULL.")
    refuse(node, "give a number, or text in single quotes")


def number(node: exp.Expr) -> float:
    text = constant(node)
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise QueryError(f"A finite number is needed in place of {shown(text)}.")
    return value


def condition(node: exp.Expr, scope: Scope) -> Condition:
    node = node.unnest()
    if isinstance(node, exp.And | exp.Or):
        return _joined(node.key.upper(), [condition(part, scope) for part in node.flatten()])
    if isinstance(node, exp.Not):
        inner = condition(node.this, scope)
        return Condition(f"NOT ({inner.text})", lambda rows: ~inner.truth(rows))
    if isinstance(node, exp.Is) and isinstance(node.expression, exp.Null) and not node.args.get("negate"):
        column = scope.column(node.this, within="IS NULL")
        return Condition(f"{column.name} IS NULL", lambda rows: pd.array(np.isnan(column.values(rows))))
    if isinstance(node, exp.Is) and node.expression == exp.true() and not node.args.get("negate"):
        inner = condition(node.this, scope)
        return Condition(f"({inner.text}) IS TRUE", lambda rows: pd.array(inner.holds(rows)))
    if isinstance(node, exp.Between) and not node.args.get("symmetric"):
        ends = ((">=", node.args["low"]), ("<=", node.args["high"]))
        return _joined("AND", [_comparison(node.this, sign, end, scope) for sign, end in ends])
    if isinstance(node, exp.In) and node.expressions:
        return _joined("OR", [_comparison(node.this, "=", one, scope) for one in node.expressions])
    if sign := COMPARISONS.get(type(node)):
        if node.expression.find(exp.Column, exp.AggFunc) and not node.this.find(exp.Column, exp.AggFunc):
            return _comparison(node.expression, MIRRORED.get(sign, sign), node.this, scope)
        return _comparison(node.this, sign, node.expression, scope)
    refuse(node, "a condition may use =, <>, <, <=, >, >=, BETWEEN, IN, IS NULL, IS TRUE, AND, OR and NOT")


def _joined(word: str, parts: list[Condition]) -> Condition:
    texts = sorted({part.text for part in parts})
    text = texts[0] if len(texts) == 1 else f"({f' {word} '.join(texts)})"
    return Condition(text, lambda rows: reduce(OPERATORS[word], (part.truth(rows) for part in parts)))


def _comparison(left: exp.Expr, sign: str, right: exp.Expr, scope: Scope) -> Condition:
    column = scope.column(left, within="the left side of a comparison")
    if column.categories:
        if sign not in ("=", "<>"):
            raise QueryError(f"{column.name} is a category, which has no order. Use =, <> or IN.")
        limit: float = column.position(constant(right))
        written = repr(column.categories[int(limit)])
    else:
        limit = number(right)
        written = repr(limit).removesuffix(".0")
        if sign in ("=", "<>") and limit in column.feature.missing_numbers:
            raise QueryError(f"In {column.name}, {written} stands for a blank. Write IS NULL or IS NOT NULL.")

    def truth(rows: pd.DataFrame) -> Any:
        values = column.values(rows)
        return pd.arrays.BooleanArray(OPERATORS[sign](values, limit), np.isnan(values))

    return Condition(f"{column.name} {sign} {written}", truth)

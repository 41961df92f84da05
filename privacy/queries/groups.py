"""GROUP BY. The groups come from the schema and the query, so which ones appear says nothing of the rows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sqlglot import exp

from .columns import Column
from .conditions import Scope, condition, constant, is_condition, number, refuse
from .results import QueryError

MAX_GROUPS = 1000
# An integer with so few values in its range is grouped by value.
MOST_SINGLE_VALUES = 100
NO_GROUP = -1

WAYS_TO_BIN = "BIN(column, edge, ...), WIDTH_BUCKET(column, low, high, count), FLOOR(column / width) or CASE"


@dataclass(frozen=True, eq=False)
class Grouping:
    name: str
    text: str  # the same however it was spelt
    labels: tuple[str, ...]
    place: Callable[[pd.DataFrame], NDArray[np.intp]]  # each row's label by position, or NO_GROUP
    note: str | None = None


def grouping(node: exp.Expr, scope: Scope) -> Grouping:
    node = node.unnest()
    if isinstance(node, exp.Column):
        return _by_value(scope.column(node, within="GROUP BY"))
    if isinstance(node, exp.Anonymous) and node.name.upper() == "BIN" and len(node.expressions) > 1:
        first, *edges = node.expressions
        return _by_edges(scope.column(first, within="BIN"), [number(edge) for edge in edges])
    if isinstance(node, exp.WidthBucket) and node.args.get("num_buckets"):
        low, high, count = (number(node.args[key]) for key in ("min_value", "max_value", "num_buckets"))
        if not (1 <= count <= MAX_GROUPS and count.is_integer() and math.isfinite(high - low)):
            raise QueryError(f"WIDTH_BUCKET needs a whole number of bins from 1 to {MAX_GROUPS}.")
        column = scope.column(node.this, within="WIDTH_BUCKET")
        return _by_edges(column, np.linspace(low, high, int(count) + 1).tolist())
    floor = node.this.unnest() if isinstance(node, exp.Mul) and node.expression.is_number else node
    if (
        isinstance(floor, exp.Floor)
        and isinstance(floor.this.unnest(), exp.Div)
        and not floor.args.get("decimals")
    ):
        quotient = floor.this.unnest()
        return _by_width(scope.column(quotient.this, within="FLOOR"), number(quotient.expression))
    if isinstance(node, exp.Case) and node.this is None:
        return _by_case(node, scope)
    if is_condition(node):
        test = condition(node, scope)
        return Grouping(
            test.text,
            test.text,
            ("false", "true"),
            lambda rows: np.asarray(test.truth(rows).astype("Int8").fillna(NO_GROUP), dtype=np.intp),
            "People for whom a blank leaves the condition undecided are in no group.",
        )
    refuse(node, f"GROUP BY takes a category, a condition, {WAYS_TO_BIN}")


def _by_value(column: Column) -> Grouping:
    low, high = column.feature.bounds
    if column.categories:
        return _of_column(
            column, column.name, column.categories, np.arange(1.0, len(column.categories)).tolist()
        )
    first, last = math.ceil(low), math.floor(high)
    if not (column.feature.integer and 0 < last - first < MOST_SINGLE_VALUES):
        raise QueryError(f"{column.name} is a number, so it needs public bins. Group by {WAYS_TO_BIN}.")
    least, most = column.feature.valid or (-math.inf, math.inf)
    labels = [str(value) for value in range(first, last + 1)]
    labels[0] += " or less" if least <= first - 1 else ""
    labels[-1] += " or more" if most >= last + 1 else ""
    return _of_column(column, column.name, labels, range(first + 1, last + 1))


def _by_width(column: Column, width: float) -> Grouping:
    low, high = column.feature.bounds
    if not width >= (high - low) / MAX_GROUPS:
        raise QueryError(f"The width of a bin must be above 0, and give at most {MAX_GROUPS} groups.")
    return _by_edges(
        column, [width * k for k in range(math.floor(low / width) + 1, math.floor(high / width) + 1)]
    )


def _by_edges(column: Column, edges: Sequence[float]) -> Grouping:
    if column.categories:
        raise QueryError(f"{column.name} is a category, so it has no bins. Group by its name alone.")
    written = [f"{edge:.12g}" for edge in edges]
    edges = [float(edge) for edge in written]
    if not edges or any(left >= right for left, right in pairwise(edges)):
        raise QueryError(f"The bins of {column.name} need at least one edge, and their edges must rise.")
    between = [f"{left} to under {right}" for left, right in pairwise(written)]
    labels = [f"under {written[0]}", *between, f"{written[-1]} or more"]
    return _of_column(column, f"BIN({column.name}, {', '.join(written)})", labels, edges)


def _of_column(column: Column, text: str, labels: Sequence[str], edges: Sequence[float]) -> Grouping:
    def place(rows: pd.DataFrame) -> NDArray[np.intp]:
        values = column.values(rows)
        return np.where(np.isnan(values), NO_GROUP, np.searchsorted(edges, values, side="right"))

    note = None if column.is_outcome else f"People whose {column.name} is blank are in no group."
    return Grouping(column.name, text, tuple(labels), place, note)


def _by_case(node: exp.Case, scope: Scope) -> Grouping:
    branches = [(condition(branch.this, scope), constant(branch.args["true"])) for branch in node.args["ifs"]]
    default = node.args.get("default")
    otherwise = [] if default is None or isinstance(default, exp.Null) else [constant(default)]
    labels = tuple(dict.fromkeys([label for _, label in branches] + otherwise))
    words = [f"WHEN {test.text} THEN {label!r}" for test, label in branches] + [
        f"ELSE {it!r}" for it in otherwise
    ]

    def place(rows: pd.DataFrame) -> NDArray[np.intp]:
        tests, places = [test.holds(rows) for test, _ in branches], [labels.index(it) for _, it in branches]
        return np.select(tests, places, labels.index(otherwise[0]) if otherwise else NO_GROUP)

    note = "ELSE includes people with a blank." if otherwise else "People who meet no WHEN are in no group."
    return Grouping("CASE", f"CASE {' '.join(words)} END", labels, place, note)

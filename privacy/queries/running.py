"""The custodian's queries: planned, charged, answered with noise, and remembered."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from ...data import Schema, check_rows
from .. import aggregates
from ..aggregates import Measured, Noise
from ..gaussian import GaussianBudget
from ..ledger import Ledger
from ..noise import Floats
from .groups import NO_GROUP
from .plan import Aggregate, QueryPlan, plan_query
from .results import Answer, QueryError, QueryResult

BY_SUMMING = {"SUM": aggregates.total, "AVG": aggregates.average}
BY_CHOOSING = {
    "MEDIAN": aggregates.median,
    "MAX": aggregates.maximum,
    "MIN": aggregates.minimum,
    "MODE": aggregates.mode,
}
# What the ledger keeps of an answer is a `Measured`. A new layout needs a new number.
STORED_VERSION = 1


def query(
    sql: str,
    rows: pd.DataFrame,
    schema: Schema,
    *,
    epsilon: float,
    delta: float = 0.0,
    ledger: Ledger,
    analyst: str | None = None,
) -> QueryResult:
    """Answer a SELECT of aggregates. Asked again of the same rows, it gives the same answers for nothing.

    The aggregates share epsilon evenly. COUNT, SUM and AVG get Laplace noise, or Gaussian noise if `delta` is
    above 0. The others use the exponential mechanism, which needs no delta.
    """
    plan = plan_private_query(sql, schema)
    aggregates.check_cost(epsilon, delta)
    rows = check_rows(rows, schema, need_outcome=plan.needs_outcome)
    adding = sum(it.function not in BY_CHOOSING for it in plan.aggregates)
    each, delta = epsilon / len(plan.aggregates), delta if adding else 0.0
    pooled = (
        GaussianBudget.calibrated(epsilon=each * adding, delta=delta).share(1 / adding) if delta else None
    )
    noise = Noise(each, pooled)

    def compute() -> str:
        groups = _members(plan, rows)
        columns = [(it, _values(it, rows)) for it in plan.aggregates]
        return json.dumps(
            [[_measure(it, values[group], noise) for it, values in columns] for group in groups]
        )

    spent = ledger.spend(
        schema=schema,
        rows=rows,
        request={"kind": "query", "format": STORED_VERSION, "sql": plan.text(schema.dataset)},
        epsilon=epsilon,
        delta=delta,
        analyst=analyst,
        gaussian=pooled is not None and adding == len(plan.aggregates),
        compute=compute,
    )
    measured = [[Measured(*one) for one in group] for group in json.loads(spent.result)]
    answers = [
        _answer(aggregate, one, plan, labels, epsilon=epsilon, delta=delta)
        for group, labels in _in_order(plan, [[one.value for one in group] for group in measured])
        for aggregate, one in zip(plan.aggregates, measured[group], strict=True)
    ]
    return QueryResult(tuple(answers), spent.reused)


def plan_private_query(sql: str, schema: Schema) -> QueryPlan:
    plan = plan_query(sql, schema)
    if plan.columns:
        raise QueryError(
            "This query would return people's rows, so it is refused. Ask for aggregates such as COUNT(*) or "
            "AVG(column), or run it on synthetic rows, at no cost, with `--synthetic --release FILE`."
        )
    return plan


def query_synthetic(sql: str, synthetic_rows: pd.DataFrame, schema: Schema) -> pd.DataFrame:
    """Run any supported query exactly. It adds no noise, so it must never be given private rows."""
    plan = plan_query(sql, schema)
    rows = check_rows(synthetic_rows, schema, need_outcome=True)
    if plan.columns:
        chosen = rows[plan.where.holds(rows)] if plan.where else rows
        for name, descending in reversed(plan.order):
            chosen = chosen.sort_values(name, ascending=not descending, kind="stable")
        table = pd.DataFrame({name: chosen[column.name] for name, column in plan.columns})
        return table.iloc[: plan.limit].reset_index(drop=True)
    columns = [(it, _values(it, rows)) for it in plan.aggregates]
    exact = [[_exactly(it, values[group]) for it, values in columns] for group in _members(plan, rows)]
    return pd.DataFrame(
        {
            **labels,
            **{it.name: _named(it, value) for it, value in zip(plan.aggregates, exact[group], strict=True)},
        }
        for group, labels in _in_order(plan, exact)
    )


def _members(plan: QueryPlan, rows: pd.DataFrame) -> list[Any]:
    """The row numbers of every group, empty ones too. A row is in one group at most."""
    kept = plan.where.holds(rows) if plan.where else np.ones(len(rows), dtype=np.bool_)
    groups = np.zeros(len(rows), dtype=np.intp)
    for grouping in plan.groupings:
        places = grouping.place(rows)
        kept = kept & (places != NO_GROUP)
        groups = groups * len(grouping.labels) + places
    ends = np.bincount(groups[kept], minlength=plan.group_count).cumsum()
    return np.split(np.flatnonzero(kept)[np.argsort(groups[kept], kind="stable")], ends[:-1])


def _values(aggregate: Aggregate, rows: pd.DataFrame) -> Floats:
    if (column := aggregate.column) is None:
        return np.zeros(len(rows))
    values = column.values(rows).clip(*column.feature.bounds)
    return 1 - values if aggregate.function in BY_SUMMING and column.yes == 0 else values


def _measure(aggregate: Aggregate, values: Floats, noise: Noise) -> Measured:
    known, column = values[~np.isnan(values)], aggregate.column
    if column is None or aggregate.function == "COUNT":
        return aggregates.count(known, noise)
    if aggregate.function in BY_SUMMING:
        return BY_SUMMING[aggregate.function](known, column.feature.bounds, noise)
    return BY_CHOOSING[aggregate.function](known, column.grid(), noise.epsilon)


def _exactly(aggregate: Aggregate, values: Floats) -> float:
    known = pd.Series(values).dropna()
    if aggregate.function == "MODE":
        return float(known.mode().min())
    return float(known.agg("mean" if aggregate.function == "AVG" else aggregate.function.lower()))


def _in_order(plan: QueryPlan, values: Sequence[Sequence[float]]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each group's number and labels, after ORDER BY and LIMIT."""
    places = list(product(*(range(len(it.labels)) for it in plan.groupings)))
    keys = [it.text for it in plan.groupings] + [it.text for it in plan.aggregates]
    table = pd.DataFrame([[*place, *row] for place, row in zip(places, values, strict=True)], columns=keys)
    for key, descending in reversed(plan.order):
        table = table.sort_values(key, ascending=not descending, kind="stable")
    for group in table.index[: plan.limit]:
        yield (
            group,
            {it.name: it.labels[place] for it, place in zip(plan.groupings, places[group], strict=True)},
        )


def _named(aggregate: Aggregate, value: float) -> float | str:
    is_category = aggregate.function == "MODE" and aggregate.column and aggregate.column.categories
    return (
        aggregate.column.categories[int(value)] if aggregate.column and is_category and value >= 0 else value
    )


def _answer(
    aggregate: Aggregate,
    measured: Measured,
    plan: QueryPlan,
    group: Mapping[str, str],
    *,
    epsilon: float,
    delta: float,
) -> Answer:
    function, column = aggregate.function, aggregate.column
    notes, clipped_to = [], None
    if column and function != "COUNT" and not column.categories:
        low, high = clipped_to = column.feature.bounds
        notes.append(
            f"{column.name} is clipped to its public range, {low:g} to {high:g}. Blanks are left out."
        )
    elif column and function in BY_SUMMING and column.yes is not None:
        notes.append(f"In {column.name}, {column.categories[column.yes]!r} counts as 1 and the other as 0.")
    notes += [grouping.note for grouping in plan.groupings if grouping.note]
    return Answer(
        statistic=aggregate.name,
        group=group,
        value=_named(aggregate, measured.value),
        interval=None if measured.low is None or measured.high is None else (measured.low, measured.high),
        one_sided=function in ("MAX", "MIN"),
        mechanism="exponential" if function in BY_CHOOSING else "gaussian" if delta else "laplace",
        epsilon=epsilon,
        delta=delta,
        budget_share=1 / len(plan.aggregates),
        accuracy_bound=measured.accuracy_bound,
        clipped_to=clipped_to,
        notes=tuple(notes),
    )

"""Queries at work: planned, charged, answered with noise, and remembered."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import numpy as np
import pandas as pd

from ...data import Schema, check_rows
from ...data.people import limit_rows, rows_per_person
from ..aggregates import Measured, Noise, check_cost
from ..gaussian import GaussianBudget
from ..ledger import Ledger
from .functions import BY_SUMMING, Aggregate
from .groups import NO_GROUP
from .plan import QueryPlan, plan_query
from .results import Answer, QueryError, QueryResult, person_note

# What the ledger keeps of an answer is a `Measured`. A new layout needs a new number.
STORED_VERSION = 1
STORED_BYTES = 128  # of one answer, at most
WORKING_BYTES = 200  # for one row, at most, while an aggregate is measured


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

    The aggregates share epsilon evenly. Those made of totals get Laplace noise, or Gaussian noise if `delta`
    is above 0. Quantiles, extremes and MODE use the exponential mechanism, which needs no delta.
    """
    plan = plan_private_query(sql, schema)
    check_cost(epsilon, delta)
    rows = limit_rows(check_rows(rows, schema, need_outcome=plan.needs_outcome), schema)
    return answer_plan(plan, rows, schema, epsilon=epsilon, delta=delta, ledger=ledger, analyst=analyst)


def plan_private_query(sql: str, schema: Schema) -> QueryPlan:
    plan = plan_query(sql, schema)
    if plan.columns:
        raise QueryError(
            "This query would return people's rows, so it is refused. Ask for aggregates such as COUNT(*) or "
            "AVG(column), or run it on synthetic rows, at no cost: with `--synthetic --release FILE`, or the "
            "client's `synthetic(sql)`."
        )
    return plan


def answer_plan(
    plan: QueryPlan,
    rows: pd.DataFrame,
    schema: Schema,
    *,
    epsilon: float,
    delta: float,
    ledger: Ledger,
    analyst: str | None = None,
) -> QueryResult:
    """As `query`, for rows that `check_rows` and `limit_rows` have given."""
    delta = delta_used(plan, epsilon, delta)
    noises = _noises(plan, schema, epsilon, delta)
    spent = ledger.spend(
        schema=schema,
        rows=rows,
        request={"kind": "query", "format": STORED_VERSION, "sql": plan.text(schema.dataset)},
        epsilon=epsilon,
        delta=delta,
        analyst=analyst,
        gaussian=all(noise.gaussian for noise in noises),
        compute=lambda: json.dumps(_measure(plan, rows, noises)),
        memory_bytes=WORKING_BYTES * len(rows),
        result_bytes=STORED_BYTES * plan.answer_count,
    )
    measured = [[Measured(*one) for one in group] for group in json.loads(spent.result)]
    answers = [
        _answer(aggregate, one, plan, schema, labels, epsilon=epsilon, delta=delta)
        for group, labels in _in_order(plan, [[one.value for one in group] for group in measured])
        for aggregate, one in zip(plan.aggregates, measured[group], strict=True)
        if aggregate.name
    ]
    return QueryResult(tuple(answers), spent.reused, epsilon, delta)


def delta_used(plan: QueryPlan, epsilon: float, delta: float) -> float:
    """The delta to charge, once the cost is known to be one that the mechanisms can use."""
    check_cost(epsilon, delta)
    return 0.0 if all(it.is_chosen for it in plan.aggregates) else delta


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
    exact = _exactly(plan, rows)
    records = [
        labels | {it.name: _named(it, value) for it, value in zip(plan.aggregates, exact[group], strict=True)}
        for group, labels in _in_order(plan, exact)
    ]
    names = [it.name for it in plan.groupings] + [it.name for it in plan.aggregates if it.name]
    return pd.DataFrame(records, columns=names)


def expected_errors(
    plan: QueryPlan,
    synthetic_rows: pd.DataFrame,
    schema: Schema,
    *,
    epsilon: float,
    delta: float,
    trials: int,
) -> list[tuple[dict[str, str], dict[str, float]]]:
    """Each group's labels, with each aggregate's mean absolute error in trials on checked synthetic rows.

    It is NaN where the answer is no number. Nothing is charged, so it must never be given private rows.
    """
    delta, exact = delta_used(plan, epsilon, delta), _exactly(plan, synthetic_rows)
    noisy = [
        [[one.value for one in group] for group in measured]
        for measured in (
            _measure(plan, synthetic_rows, _noises(plan, schema, epsilon, delta)) for _ in range(trials)
        )
    ]
    errors = np.abs(np.array(noisy) - exact).mean(axis=0)
    errors[:, [bool(it.categories) for it in plan.aggregates]] = np.nan
    return [
        (
            labels,
            {
                it.name: float(error)
                for it, error in zip(plan.aggregates, errors[group], strict=True)
                if it.name
            },
        )
        for group, labels in _in_order(plan, exact)
    ]


def _noises(plan: QueryPlan, schema: Schema, epsilon: float, delta: float) -> list[Noise]:
    """Each aggregate's budget. Gaussian ones pool their epsilons, since they compose exactly."""
    each, adding = epsilon / len(plan.aggregates), sum(not it.is_chosen for it in plan.aggregates)
    pooled = GaussianBudget.calibrated(epsilon=each * adding, delta=delta) if delta else None
    return [
        Noise(
            each, pooled.share(1 / adding) if pooled and not it.is_chosen else None, rows_per_person(schema)
        )
        for it in plan.aggregates
    ]


def _measure(plan: QueryPlan, rows: pd.DataFrame, noises: Sequence[Noise]) -> list[tuple[Measured, ...]]:
    members = _members(plan, rows)
    found = [
        it.measure(it.values(rows, members), noise) for it, noise in zip(plan.aggregates, noises, strict=True)
    ]
    return list(zip(*found, strict=True))


def _exactly(plan: QueryPlan, rows: pd.DataFrame) -> list[tuple[float, ...]]:
    members = _members(plan, rows)
    found = [[it.exactly(group) for group in it.values(rows, members)] for it in plan.aggregates]
    return list(zip(*found, strict=True))


def _members(plan: QueryPlan, rows: pd.DataFrame) -> list[np.ndarray]:
    """The row numbers of every group, empty ones too. A row is in one group at most."""
    kept = plan.where.holds(rows) if plan.where else np.ones(len(rows), dtype=np.bool_)
    groups = np.zeros(len(rows), dtype=np.intp)
    for grouping in plan.groupings:
        places = grouping.place(rows)
        kept = kept & (places != NO_GROUP)
        groups = groups * len(grouping.labels) + places
    ends = np.bincount(groups[kept], minlength=plan.group_count).cumsum()
    return np.split(np.flatnonzero(kept)[np.argsort(groups[kept], kind="stable")], ends[:-1])


def _in_order(plan: QueryPlan, values: Sequence[Sequence[float]]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each group's number and labels, after HAVING, ORDER BY and LIMIT."""
    places = list(product(*(range(len(it.labels)) for it in plan.groupings)))
    keys = [it.text for it in plan.groupings] + [it.text for it in plan.aggregates]
    table = pd.DataFrame([[*place, *row] for place, row in zip(places, values, strict=True)], columns=keys)
    if plan.having:
        table = table[plan.having.holds(table)]
    for key, descending in reversed(plan.order):
        table = table.sort_values(key, ascending=not descending, kind="stable")
    for group in table.index[: plan.limit]:
        yield (
            group,
            {it.name: it.labels[place] for it, place in zip(plan.groupings, places[group], strict=True)},
        )


def _named(aggregate: Aggregate, value: float) -> float | str:
    return aggregate.categories[int(value)] if aggregate.categories and value >= 0 else value


def _notes(aggregate: Aggregate) -> Iterator[str]:
    for column in aggregate.columns:
        if aggregate.function != "COUNT" and not column.categories:
            low, high = column.feature.bounds
            yield f"{column.name} is clipped to its public range, {low:g} to {high:g}. Blanks are left out."
        elif aggregate.function in BY_SUMMING and column.yes is not None:
            yield f"In {column.name}, {column.categories[column.yes]!r} counts as 1 and the other as 0."


def _answer(
    aggregate: Aggregate,
    measured: Measured,
    plan: QueryPlan,
    schema: Schema,
    group: Mapping[str, str],
    *,
    epsilon: float,
    delta: float,
) -> Answer:
    is_clipped = aggregate.function not in ("COUNT", "CORR") and not aggregate.columns[0].categories
    return Answer(
        statistic=aggregate.name,
        group=group,
        value=_named(aggregate, measured.value),
        interval=None if measured.low is None or measured.high is None else (measured.low, measured.high),
        one_sided=aggregate.function in ("MAX", "MIN"),
        mechanism="exponential" if aggregate.is_chosen else "gaussian" if delta else "laplace",
        epsilon=epsilon,
        delta=delta,
        budget_share=1 / len(plan.aggregates),
        accuracy_bound=measured.accuracy_bound,
        clipped_to=aggregate.columns[0].feature.bounds if is_clipped else None,
        notes=(*_notes(aggregate), *(it.note for it in plan.groupings if it.note), *person_note(schema)),
    )

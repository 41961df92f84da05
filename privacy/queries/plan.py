"""From SQL to a plan, by the schema alone: every mistake is found before a row is read or a charge made."""

import math
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, SqlglotError

from ...data import Feature, Schema
from ...data.spelling import name_key, shown
from .columns import Column
from .conditions import Condition, Scope, condition, number, refuse
from .functions import FUNCTION_NAMES, Aggregate, aggregate
from .groups import MAX_GROUPS, Grouping, grouping
from .results import QueryError

MAX_LENGTH = 4000
MAX_AGGREGATES = 100
MAX_ANSWERS = 10_000
# The parser's time doubles with each level of some nested calls.
MAX_DEPTH = 8
DEPTH_CHANGES = {"L_PAREN": 1, "L_BRACKET": 1, "L_BRACE": 1, "R_PAREN": -1, "R_BRACKET": -1, "R_BRACE": -1}

CLAUSES = {"expressions", "from", "where", "group", "having", "order", "limit"}
CLAUSE_NAMES = {"joins": "JOIN", "laterals": "LATERAL", "windows": "WINDOW", "locks": "FOR UPDATE"}
SHAPE = "A query is SELECT ... FROM ..., then any of WHERE, GROUP BY, HAVING, ORDER BY and LIMIT."


@dataclass(frozen=True, eq=False)
class QueryPlan:
    """A query has either `aggregates`, or the `columns` of the rows that it would return."""

    aggregates: tuple[Aggregate, ...]
    columns: tuple[tuple[str, Column], ...]
    where: Condition | None
    groupings: tuple[Grouping, ...]
    having: Condition | None  # of the table of answers, whose columns are the aggregates' texts
    order: tuple[tuple[str, bool], ...]  # an aggregate's or grouping's text, or a column's name; descending
    limit: int | None
    needs_outcome: bool

    @property
    def group_count(self) -> int:
        return math.prod(len(it.labels) for it in self.groupings)

    @property
    def answer_count(self) -> int:
        return self.group_count * len(self.aggregates)

    def text(self, dataset: str) -> str:
        """All that the noise is drawn for. Names, HAVING, order and limit come afterwards, at no cost."""
        text = f"SELECT {', '.join(it.text for it in self.aggregates)} FROM {dataset}"
        text += f" WHERE {self.where.text}" if self.where else ""
        return text + (f" GROUP BY {', '.join(it.text for it in self.groupings)}" if self.groupings else "")


@dataclass
class _Answers(Scope):
    """What HAVING tests. An aggregate that is not selected joins the others in sharing epsilon."""

    select: exp.Select = field(kw_only=True)
    aggregates: dict[str, Aggregate] = field(kw_only=True)

    def column(self, node: exp.Expr, *, within: str) -> Column:
        node = _selected(node.unnest(), self.select) if not node.is_number else node
        found = aggregate(node.unnest(), Scope(self.schema, self.table_names, self.used))
        if found is None or found.categories:
            refuse(node, "HAVING compares an aggregate with a number. Put other conditions in WHERE")
        self.aggregates.setdefault(found.text, found)
        return Column(Feature.model_construct(name=found.text), {})


def plan_query(sql: str, schema: Schema) -> QueryPlan:
    if len(sql) > MAX_LENGTH:
        raise QueryError(f"A query can be at most {MAX_LENGTH:,} characters long.")
    try:
        return _plan(_parse(sql, schema), schema)
    except RecursionError:
        raise QueryError("The query is nested too deeply. Write it more simply.") from None


def _parse(sql: str, schema: Schema) -> exp.Select:
    try:
        tokens = sqlglot.tokenize(sql)
        if not tokens or tokens[0].token_type != sqlglot.TokenType.SELECT:
            what = f"{shown(tokens[0].text.upper())} is not supported" if tokens else "The query is empty"
            raise QueryError(f"{what}. {SHAPE}")
        if max(accumulate(DEPTH_CHANGES.get(token.token_type.name, 0) for token in tokens)) > MAX_DEPTH:
            raise QueryError(f"Parentheses can be nested at most {MAX_DEPTH} deep.")
        statements = [it for it in sqlglot.parse(sql) if it is not None and not isinstance(it, exp.Semicolon)]
    except SqlglotError as error:
        found = error.errors[0] if isinstance(error, ParseError) and error.errors else None
        place = (
            f"near {shown(found['highlight'])} (column {found['col']})"
            if found
            else "(is a quote left open?)"
        )
        hint = "" if schema.dataset.isidentifier() else f" Write FROM {_table_name(schema)}."
        raise QueryError(f"The SQL cannot be read {place}. {SHAPE}{hint}") from error
    if len(statements) > 1:
        raise QueryError("Several statements are not supported. Give one SELECT.")
    [select] = statements
    if not isinstance(select, exp.Select):
        raise QueryError(f"{select.key.upper()} is not supported. {SHAPE}")
    _refuse_other_parts(select, CLAUSES)
    return select


def _table_name(schema: Schema) -> str:
    return exp.to_identifier(schema.dataset).sql()


def _refuse_other_parts(node: exp.Expr, allowed: set[str]) -> None:
    for key, part in node.args.items():
        if part and (name := key.rstrip("_")) not in allowed:
            raise QueryError(
                f"{CLAUSE_NAMES.get(name, name.upper().replace('_', ' '))} is not supported. {SHAPE}"
            )


def _scope(select: exp.Select, schema: Schema) -> Scope:
    source = next((part for part in select.args.values() if isinstance(part, exp.From)), None)
    if source is None:
        raise QueryError(f"The query needs FROM {_table_name(schema)}.")
    table = source.this
    if not isinstance(table, exp.Table) or not isinstance(table.this, exp.Identifier):
        refuse(table, f"the only table is {schema.dataset!r}")
    if table.db or name_key(table.name) != name_key(schema.dataset):
        raise QueryError(
            f"There is no table {shown(exp.table_name(table))}. Write FROM {_table_name(schema)}."
        )
    _refuse_other_parts(table, {"this", "alias"})
    if table.alias_column_names:
        refuse(table, "columns keep the names that the schema gives them")
    return Scope(schema, (schema.dataset, table.alias))


def plan_condition(sql: str, schema: Schema) -> Condition:
    """What could follow WHERE, and nothing more."""
    start = f"SELECT COUNT(*) FROM {exp.to_identifier(schema.dataset, quoted=True).sql()} WHERE "
    plan = plan_query(start + sql, schema)
    if plan.where is None or plan.groupings or plan.having or plan.order or plan.limit:
        raise QueryError(f"{shown(sql)} is more than a condition.")
    return plan.where


def _plan(select: exp.Select, schema: Schema) -> QueryPlan:
    scope, parts = _scope(select, schema), select.args
    where = condition(parts["where"].this, scope) if parts.get("where") else None
    if parts.get("group"):
        _refuse_other_parts(parts["group"], {"expressions"})
    grouped_by = (
        [_selected(node, select) for node in parts["group"].expressions] if parts.get("group") else []
    )
    groupings = {it.text: it for it in (grouping(node, scope) for node in grouped_by)}

    aggregates: dict[str, Aggregate] = {}
    columns: list[tuple[str, Column]] = []
    summarises = bool(groupings or parts.get("having")) or any(
        item.find(exp.Func) for item in select.expressions
    )
    for item in select.expressions:
        node = item.unalias().unnest()
        if not summarises:
            columns += [(item.alias or column.name, column) for column in _columns(node, scope)]
        elif isinstance(found := _summary(node, scope, groupings), Aggregate):
            aggregates.setdefault(found.text, replace(found, name=item.alias or found.text))
        elif item.alias:
            groupings[found.text] = replace(found, name=item.alias)

    answers = _Answers(schema, scope.table_names, scope.used, select=select, aggregates=aggregates)
    having = condition(parts["having"].this, answers) if parts.get("having") else None

    order = []
    for term in parts["order"].expressions if parts.get("order") else []:
        node = _selected(term.this, select)
        key = (
            _summary(node, scope, groupings).text
            if summarises
            else scope.column(node, within="ORDER BY").name
        )
        if summarises and key not in aggregates | groupings:
            refuse(node, "ORDER BY takes only what is selected")
        order.append((key, bool(term.args.get("desc"))))

    plan = QueryPlan(
        aggregates=tuple(aggregates.values()),
        columns=tuple(columns),
        where=where,
        groupings=tuple(groupings.values()),
        having=having,
        order=tuple(order),
        limit=_limit(parts.get("limit")),
        needs_outcome=any(column.is_outcome for column in scope.used),
    )
    _check_size(plan)
    return plan


def _check_size(plan: QueryPlan) -> None:
    selected = [it.name for it in plan.aggregates if it.name]
    if not (selected or plan.columns):
        raise QueryError("Select at least one aggregate, such as COUNT(*).")
    if len(plan.aggregates) > MAX_AGGREGATES or plan.group_count > MAX_GROUPS:
        raise QueryError(f"A query can have at most {MAX_AGGREGATES} aggregates and {MAX_GROUPS:,} groups.")
    if plan.answer_count > MAX_ANSWERS:
        raise QueryError(
            f"A query can have at most {MAX_ANSWERS:,} answers: its groups times its aggregates."
        )
    names = [it.name for it in plan.groupings] + selected + [name for name, _ in plan.columns]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise QueryError(
            f"Two results are both named {shown(repeated[0])}. Select each with its own AS name."
        )


def _selected(node: exp.Expr, select: exp.Select) -> exp.Expr:
    """The selected expression that a position or an alias stands for."""
    items: list[exp.Expr] = select.expressions
    if node.is_int:
        if not 1 <= number(node) <= len(items):
            raise QueryError(f"There is no selected item number {node.sql()}.")
        return items[int(number(node)) - 1].unalias()
    is_name = isinstance(node, exp.Column) and not node.table
    return next((it.unalias() for it in items if is_name and it.alias.lower() == node.name.lower()), node)


def _columns(node: exp.Expr, scope: Scope) -> list[Column]:
    if not node.is_star or isinstance(node, exp.Subquery):
        return [scope.column(node, within="SELECT")]
    _refuse_other_parts(node.this if isinstance(node, exp.Column) else node, set())
    return [
        Column.named(it, scope.schema) for it in (*scope.schema.feature_names, scope.schema.outcome.column)
    ]


def _summary(node: exp.Expr, scope: Scope, groupings: dict[str, Grouping]) -> Aggregate | Grouping:
    if summary := aggregate(node, scope):
        return summary
    if isinstance(node, exp.Column | exp.Star) and not groupings:
        raise QueryError(f"{shown(node.sql())} is selected beside an aggregate, so it must be in GROUP BY.")
    if (
        node.find(exp.AggFunc, exp.Window)
        or not groupings
        or (isinstance(node, exp.Anonymous) and not _is_bin(node))
    ):
        refuse(node, f"the aggregates are {FUNCTION_NAMES}, each by itself")
    if found := groupings.get(grouping(node, scope).text):
        return found
    raise QueryError(f"{shown(node.sql())} is selected, so it must be in GROUP BY or inside an aggregate.")


def _is_bin(node: exp.Anonymous) -> bool:
    return node.name.upper() == "BIN"


def _limit(node: Any) -> int | None:
    if node is None:
        return None
    if not isinstance(node, exp.Limit) or not node.expression.is_int or number(node.expression) < 1:
        refuse(node, "write LIMIT and a whole number above 0")
    _refuse_other_parts(node, {"expression"})
    return int(number(node.expression))

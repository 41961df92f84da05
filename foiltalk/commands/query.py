"""`foiltalk query`: SQL aggregates with noise, or any query on synthetic rows."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..data import FoiltalkError, Schema
from ..data.terminal import printable
from ._answers import cost_line, figures, marked_synthetic, print_table
from ._options import (
    TABLE_HELP,
    AnalystOption,
    JsonOption,
    LedgerOption,
    ReleaseOption,
    load_release,
    open_ledger,
    warn,
)

if TYPE_CHECKING:
    from ..privacy.queries.results import Answer, QueryResult


def register(app: typer.Typer) -> None:
    app.command()(query)


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL", help="A SELECT from the schema's `dataset`.")],
    table: Annotated[Path | None, typer.Option("--table", metavar="TABLE", help=TABLE_HELP)] = None,
    schema: Annotated[Path | None, typer.Option(metavar="FILE", help="The table's schema, in YAML.")] = None,
    epsilon: Annotated[float | None, typer.Option(metavar="E", help="The privacy budget to spend.")] = None,
    delta: Annotated[
        float, typer.Option(metavar="D", help="Above 0, use Gaussian noise, not Laplace.")
    ] = 0.0,
    ledger: LedgerOption = None,
    analyst: AnalystOption = None,
    synthetic: Annotated[
        bool, typer.Option("--synthetic", help="Run it on a release's synthetic rows instead, at no cost.")
    ] = False,
    release: ReleaseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Answer counts, averages, quantiles and other SQL aggregates with noise, and charge the ledger."""
    if synthetic:
        _on_synthetic_rows(sql, release, as_json=as_json)
        return
    if release is not None:
        raise FoiltalkError("--release is only read with --synthetic. Add that, or leave it out.")
    if table is None or schema is None or epsilon is None:
        raise FoiltalkError("A private query needs --table, --schema and --epsilon.")
    from ..data import read_table
    from ..privacy.queries import running as queries

    loaded = Schema.load(schema)
    plan = queries.plan_private_query(sql, loaded)
    rows = read_table(table, loaded, need_outcome=plan.needs_outcome, warn=warn)
    result = queries.query(
        sql, rows, loaded, epsilon=epsilon, delta=delta, ledger=open_ledger(ledger), analyst=analyst
    )
    if as_json:
        for answer in result.answers:
            print(json.dumps(answer.to_dict() | {"reused": result.reused}))
    else:
        _print_result(result)


def _print_result(result: "QueryResult") -> None:
    if result.answers:
        print_table([_row(answer) for answer in result.answers])
    else:
        print("No group meets HAVING.")
    notes = [note for answer in result.answers for note in (*answer.notes, *_accuracy(answer))]
    print(
        "",
        *map(printable, dict.fromkeys(notes)),
        cost_line(epsilon=result.epsilon, delta=result.delta, reused=result.reused),
        sep="\n",
    )


def _row(answer: "Answer") -> dict[str, str]:
    value, interval = figures(answer.value, answer.interval)
    if answer.one_sided and answer.interval:
        interval = f"{interval} (one-sided)"
    described = {
        "Statistic": answer.statistic,
        "Value": value,
        "90% interval": interval,
        "Mechanism": answer.mechanism,
    }
    # The space keeps a group that is named like a heading from taking that heading's place.
    return {f"{name} ": label for name, label in answer.group.items()} | described


def _accuracy(answer: "Answer") -> list[str]:
    if answer.accuracy_bound is None:
        return []
    bound = f"{answer.accuracy_bound:,.0f}"
    if answer.one_sided:
        return [f"{answer.statistic} aims {bound} rows inside the extreme, so that it seldom overshoots."]
    if answer.interval:
        return [f"{answer.statistic} is within {bound} rows of its rank, 9 times in 10."]
    return [f"{answer.statistic} has at most {bound} rows fewer than the commonest value, 9 times in 10."]


def _on_synthetic_rows(sql: str, release_path: Path | None, *, as_json: bool) -> None:
    from ..data.export import table_as_csv
    from ..models.synthetic import synthesize
    from ..privacy.queries.running import query_synthetic

    release = load_release(release_path)
    found, notice = marked_synthetic(query_synthetic(sql, synthesize(release), release.schema), release)
    typer.echo(f"This is from {notice}", err=True)
    if not as_json:
        print(table_as_csv(found), end="")
        return
    for row in found.astype(object).where(found.notna(), None).to_dict(orient="records"):
        print(json.dumps(row))

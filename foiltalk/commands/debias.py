"""`foiltalk debias`: the true rate behind answers collected by randomized response."""

import json
from typing import Annotated

import typer

from ..data import Schema
from ._answers import cost_line, figures
from ._options import (
    AnalystOption,
    EpsilonOption,
    JsonOption,
    LedgerOption,
    SchemaOption,
    TableOption,
    open_ledger,
    warn,
)


def register(app: typer.Typer) -> None:
    app.command()(debias)


def debias(
    column: Annotated[str, typer.Argument(metavar="COLUMN", help="A yes/no column.")],
    table: TableOption,
    schema: SchemaOption,
    local_epsilon: Annotated[
        float,
        typer.Option(metavar="L", help="Each answer was kept with odds of exp(L) to 1, or else reversed."),
    ],
    epsilon: EpsilonOption,
    ledger: LedgerOption = None,
    analyst: AnalystOption = None,
    as_json: JsonOption = False,
) -> None:
    """Estimate the true rate of a yes/no column collected by randomized response, and charge the ledger."""
    from ..data import read_table
    from ..privacy.queries.results import person_note
    from ..privacy.randomized_response import debiased_rate

    loaded = Schema.load(schema)
    rate = debiased_rate(
        column,
        read_table(table, loaded, warn=warn),
        loaded,
        local_epsilon=local_epsilon,
        epsilon=epsilon,
        ledger=open_ledger(ledger),
        analyst=analyst,
    )
    if as_json:
        print(json.dumps(rate.to_dict() | {"mechanism": "laplace", "epsilon": epsilon}))
        return
    value, interval = figures(rate.value, rate.interval)
    print(f"The rate of {rate.answer!r} in {rate.column} is about {value} (90% interval {interval}).")
    print(
        f"As recorded it is about {rate.recorded_rate:.3f}, with {rate.truth_probability:.1%} of answers "
        "kept and the rest reversed. The tally has Laplace noise."
    )
    print(*person_note(loaded), cost_line(epsilon=epsilon, reused=rate.reused), sep="\n")

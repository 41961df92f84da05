"""`foiltalk histogram`: noisy counts of one number, in bins that follow the data."""

import json
from typing import Annotated

import typer

from ..data import Schema
from ._answers import cost_line, figures, print_table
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

BAR_WIDTH = 30


def register(app: typer.Typer) -> None:
    app.command()(histogram)


def histogram(
    column: Annotated[str, typer.Argument(metavar="COLUMN", help="A feature that is a number.")],
    table: TableOption,
    schema: SchemaOption,
    epsilon: EpsilonOption,
    strategy: Annotated[
        str, typer.Option(metavar="NAME", help="noise-first, structure-first or fixed.")
    ] = "noise-first",
    bins: Annotated[
        int | None, typer.Option(metavar="K", help="For structure-first and fixed.", show_default="10")
    ] = None,
    ledger: LedgerOption = None,
    analyst: AnalystOption = None,
    as_json: JsonOption = False,
) -> None:
    """Release a histogram of one number, and charge the ledger."""
    from ..data import read_table
    from ..privacy import histograms
    from ..privacy.queries.results import person_note

    loaded = Schema.load(schema)
    result = histograms.histogram(
        column,
        read_table(table, loaded, warn=warn),
        loaded,
        epsilon=epsilon,
        ledger=open_ledger(ledger),
        strategy=strategy,
        bins=bins,
        analyst=analyst,
    )
    if as_json:
        for one in result.bins:
            print(
                json.dumps(
                    one.to_dict() | {"strategy": strategy, "epsilon": epsilon, "reused": result.reused}
                )
            )
        return
    # Bins differ in width, so a bar shows people per unit of the value.
    step = result.bins[1].low - result.bins[0].high if len(result.bins) > 1 else 1.0
    densities = [one.value / (one.high - one.low + step) for one in result.bins]
    rows, counted = [], "Rows" if loaded.person else "People"
    for one, density in zip(result.bins, densities, strict=True):
        count, interval = figures(one.value, one.interval)
        span = f"{one.low:.10g}" if one.low == one.high else f"{one.low:.10g} to {one.high:.10g}"
        bar = "#" * round(BAR_WIDTH * density / (max(densities) or 1))
        rows.append({"Values": span, counted: count, "90% interval": interval, "Density": bar})
    print_table(rows)
    print(f"\nStrategy: {strategy}. Values are clipped to the public range. Blanks are left out.")
    print(*person_note(loaded), cost_line(epsilon=epsilon, reused=result.reused), sep="\n")

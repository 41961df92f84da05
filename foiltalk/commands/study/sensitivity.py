"""`foiltalk study sensitivity`"""

from pathlib import Path
from typing import Annotated

import typer

from ._shared import Dask, Jobs, Out, SchemaFile, Seed, make_runner, publish, read_rows, report_page


def register(app: typer.Typer) -> None:
    app.command()(sensitivity)


def sensitivity(
    table: Annotated[Path | None, typer.Argument(help="The rows. Default: four made-up columns.")] = None,
    schema: SchemaFile = None,
    rows: Annotated[int, typer.Option(help="Values in each made-up column.")] = 200,
    rounds: Annotated[int, typer.Option(help="Draws of noise for each setting.")] = 100,
    seed: Seed = 0,
    out: Out = Path("sensitivity.html"),
    jobs: Jobs = 1,
    dask: Dask = None,
) -> None:
    """Show why sensitivity comes from public ranges: taking it from the rows, with noise, does not work."""
    from ...studies.sensitivity.measures import made_up_columns
    from ...studies.sensitivity.report import numeric_columns, sensitivity_report

    page = report_page(out, "sensitivity")
    runner = make_runner(jobs, dask)
    columns = (
        numeric_columns(*read_rows(table, schema, need_outcome=False))
        if table or schema
        else made_up_columns(rows, seed=seed)
    )
    publish(sensitivity_report(columns, rounds=rounds, seed=seed, runner=runner), page)

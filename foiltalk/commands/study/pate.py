"""`foiltalk study pate`"""

from pathlib import Path
from typing import Annotated

import typer

from ._shared import Dask, Jobs, Out, SchemaFile, Seed, make_runner, publish, read_rows, report_page


def register(app: typer.Typer) -> None:
    app.command()(pate)


def pate(
    table: Annotated[Path | None, typer.Argument(help="The rows. Default: the bundled table.")] = None,
    schema: SchemaFile = None,
    epsilon: Annotated[float, typer.Option(help="Each release's epsilon.")] = 1.0,
    delta: Annotated[float, typer.Option(help="Each release's delta.")] = 1e-5,
    size: Annotated[
        list[int] | None, typer.Option(help="A number of training rows. Repeat it. Default: 250, doubling.")
    ] = None,
    repeats: Annotated[int, typer.Option(help="Splits of the table, each with fresh noise.")] = 10,
    within: Annotated[float, typer.Option(help="The gap in AUC that counts as caught up.")] = 0.03,
    seed: Seed = 0,
    out: Out = Path("pate.html"),
    jobs: Jobs = 1,
    dask: Dask = None,
) -> None:
    """Find how many rows the PATE tree needs to catch up with the default model."""
    from ...studies.pate import Comparison, learning_curves, pate_report

    comparison = Comparison(
        epsilon=epsilon, delta=delta, sizes=size or (), repeats=repeats, within=within, seed=seed
    )
    page, runner = report_page(out, "pate"), make_runner(jobs, dask)
    rows, described = read_rows(table, schema)
    curves = learning_curves(rows, described, comparison, runner=runner)
    publish(pate_report(curves, described, comparison), page)

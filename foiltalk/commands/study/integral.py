"""`foiltalk study integral`"""

from pathlib import Path
from typing import Annotated

import typer

from ._shared import Dask, Jobs, Out, SchemaFile, Seed, make_runner, publish, read_rows, report_page


def register(app: typer.Typer) -> None:
    app.command()(integral)


def integral(
    table: Annotated[Path | None, typer.Argument(help="The rows. Default: the bundled public table.")] = None,
    schema: SchemaFile = None,
    subsamples: Annotated[
        int, typer.Option(help="Trees to grow; every subset, if there are no more.")
    ] = 20_000,
    recurrence: Annotated[int, typer.Option(help="The fewest subsamples that must give the tree.")] = 100,
    accuracy: Annotated[
        float | None, typer.Option(help="The lowest training accuracy. Default: 0.05 under the full tree's.")
    ] = None,
    row_probability: Annotated[
        float, typer.Option(help="The largest share of a tree's subsamples that one row may be in.")
    ] = 0.8,
    test_share: Annotated[float, typer.Option(help="The share of each class that is held out.")] = 0.3,
    min_split: Annotated[int, typer.Option(help="The fewest rows that a tree splits.")] = 5,
    min_leaf: Annotated[int, typer.Option(help="The fewest rows in a leaf.")] = 2,
    pruning: Annotated[float, typer.Option(help="Cost-complexity pruning; 0 is none.")] = 0.01,
    seed: Seed = 0,
    out: Out = Path("integral.html"),
    jobs: Jobs = 1,
    dask: Dask = None,
) -> None:
    """Look for a decision tree that many different subsamples give. This is not differential privacy."""
    from ...studies.integral.population import split_population
    from ...studies.integral.report import integral_report
    from ...studies.integral.selection import Thresholds, select
    from ...studies.integral.space import build_space
    from ...studies.integral.tree import Growth

    page = report_page(out, "integral")
    runner = make_runner(jobs, dask)
    thresholds = Thresholds(recurrence=recurrence, accuracy=accuracy, row_probability=row_probability)
    growth = Growth(min_split=min_split, min_leaf=min_leaf, pruning=pruning)
    population = split_population(*read_rows(table, schema), test_share=test_share, seed=seed)
    space = build_space(population, subsample_count=subsamples, growth=growth, seed=seed, runner=runner)
    publish(integral_report(space, select(space, thresholds)), page)

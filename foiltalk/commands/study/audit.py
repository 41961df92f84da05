"""`foiltalk study audit`"""

from pathlib import Path
from typing import Annotated

import typer

from ._shared import Dask, Jobs, Out, SchemaFile, Seed, make_runner, publish, read_rows, report_page


def register(app: typer.Typer) -> None:
    app.command()(audit)


def audit(
    table: Annotated[Path | None, typer.Argument(help="The rows. Default: 1,000 made-up ones.")] = None,
    schema: SchemaFile = None,
    model: Annotated[
        list[str] | None, typer.Option(help="A model to audit, or `all`. Repeat it. Default: logistic.")
    ] = None,
    epsilon: Annotated[float, typer.Option(help="The claimed epsilon.")] = 1.0,
    delta: Annotated[float, typer.Option(help="The claimed delta.")] = 1e-5,
    runs: Annotated[int, typer.Option(help="Trainings on each table. More find smaller leaks.")] = 1000,
    faults: Annotated[
        bool, typer.Option(help="Also plant two faults, to show that the audit can fail.")
    ] = True,
    splits: Annotated[int, typer.Option(help="Random halves for membership inference; 0 skips it.")] = 10,
    bootstrap: Annotated[bool, typer.Option(help="Also train the replicas behind intervals. Slow.")] = False,
    seed: Seed = 0,
    out: Out = Path("audit.html"),
    jobs: Jobs = 1,
    dask: Dask = None,
) -> None:
    """Test the guarantee: bound epsilon from below by training many times with and without one row."""
    from ...models.training import MODELS
    from ...studies.audit.plan import run_audit
    from ...studies.audit.tables import MADE_UP_SCHEMA, made_up_rows
    from ...studies.audit.trials import Fault, Training

    page = report_page(out, "audit")
    runner = make_runner(jobs, dask)
    rows, described = (
        read_rows(table, schema) if table or schema else (made_up_rows(seed=seed), MADE_UP_SCHEMA)
    )
    names = dict.fromkeys(
        name for asked in model or ["logistic"] for name in (MODELS if asked == "all" else [asked])
    )
    trainings = [
        Training(schema=described, model=name, epsilon=epsilon, delta=delta, bootstrap=bootstrap)
        for name in names
    ]
    planted = tuple(Fault) if faults else (Fault.NONE,)
    publish(
        run_audit(rows, trainings, faults=planted, runs=runs, splits=splits, seed=seed, runner=runner), page
    )

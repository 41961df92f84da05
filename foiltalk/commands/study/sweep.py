"""`foiltalk study sweep`"""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from ...models.registry import MODELS, SLOW_MODELS
from .._options import warn
from ._shared import Dask, Jobs, Out, SchemaFile, Seed, make_runner, publish, read_rows, report_page

MODEL_HELP = f"One of {', '.join(MODELS)}. Repeat it. Default: all but {', '.join(SLOW_MODELS)}."


def register(app: typer.Typer) -> None:
    app.command()(sweep)


def sweep(
    table: Annotated[Path | None, typer.Argument(help="The rows. Default: the bundled table.")] = None,
    schema: SchemaFile = None,
    public: Annotated[
        bool, typer.Option("--public", help="Declare that the table is public or made up. Required.")
    ] = False,
    model: Annotated[list[str] | None, typer.Option(help=MODEL_HELP)] = None,
    epsilon: Annotated[
        list[float] | None, typer.Option(help="An epsilon. Repeat it. Default: 0.1, 1, 2, 4 and 8.")
    ] = None,
    delta: Annotated[float, typer.Option(help="Each release's delta.")] = 1e-5,
    repeats: Annotated[int, typer.Option(help="Releases of each model at each epsilon.")] = 50,
    people: Annotated[int, typer.Option(help="Test people whom each release explains.")] = 20,
    group_by: Annotated[
        list[str] | None, typer.Option(help="A feature that defines subgroups. Repeat it. Default: all.")
    ] = None,
    seed: Seed = 0,
    out: Out = Path("sweep.html"),
    jobs: Jobs = 1,
    dask: Dask = None,
) -> None:
    """Measure accuracy, stability and coverage at each epsilon, on a public table."""
    from ...models.training import method_of
    from ...studies.sweep.experiment import EPSILONS, SWEPT_MODELS, Sweep, require_public, run_sweep
    from ...studies.sweep.report import sweep_report

    require_public(public)
    models = model or list(SWEPT_MODELS)
    for name in () if model else SWEPT_MODELS:
        method = method_of(name)
        if (extra := method.extra) and not all(map(find_spec, method.libraries)):
            warn(f"Leaving out {name}, which needs the extra `{extra}`: pip install '.[{extra}]'.")
            models.remove(name)
    settings = Sweep(
        models=models,
        epsilons=epsilon or EPSILONS,
        delta=delta,
        repeats=repeats,
        people=people,
        group_by=group_by or (),
        seed=seed,
    )
    page, runner = report_page(out, "sweep"), make_runner(jobs, dask)
    results = run_sweep(*read_rows(table, schema), settings, public=public, runner=runner)
    publish(sweep_report(results), page)

"""`foiltalk study audit`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ...data import InvalidValueError
from ...models.registry import MODELS, model_named
from ._shared import Dask, Jobs, Out, SchemaFile, Seed, make_runner, publish, read_rows, report_page

MODEL_HELP = f"One of {', '.join(MODELS)}, or all. Repeat it. Default: as for `train`."


class Case(StrEnum):
    PERSON = "person"
    FILES = "files"


def register(app: typer.Typer) -> None:
    app.command()(audit)


def audit(
    table: Annotated[Path | None, typer.Argument(help="The rows. Default: 1,000 made-up ones.")] = None,
    schema: SchemaFile = None,
    model: Annotated[list[str] | None, typer.Option(help=MODEL_HELP)] = None,
    case: Annotated[
        list[Case] | None,
        typer.Option(help="With made-up rows, also audit a person with many rows, or two files. Repeat it."),
    ] = None,
    neighbour: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The same file as TABLE, with one person more or less."),
    ] = None,
    epsilon: Annotated[float, typer.Option(help="The claimed epsilon.")] = 1.0,
    delta: Annotated[float, typer.Option(help="The claimed delta.")] = 1e-5,
    runs: Annotated[int, typer.Option(help="Trainings on each table. More find smaller leaks.")] = 1000,
    faults: Annotated[bool, typer.Option(help="Also plant faults, to show that the audit can fail.")] = True,
    splits: Annotated[int, typer.Option(help="Random halves for membership inference; 0 skips it.")] = 10,
    bootstrap: Annotated[bool, typer.Option(help="Also train the replicas behind intervals. Slow.")] = False,
    seed: Seed = 0,
    out: Out = Path("audit.html"),
    jobs: Jobs = 1,
    dask: Dask = None,
) -> None:
    """Test the guarantee: bound epsilon from below by training many times with and without one person."""
    from ...studies.audit.neighbours import from_files, made_up_files, made_up_people, with_worst_case
    from ...studies.audit.plan import run_audit
    from ...studies.audit.tables import MADE_UP_SCHEMA, made_up_rows
    from ...studies.audit.trials import Fault, Training

    if (neighbour and not table) or (case and table):
        raise InvalidValueError("--neighbour goes with a table, and --case with none.")
    page = report_page(out, "audit")
    runner = make_runner(jobs, dask)
    rows, described = (
        read_rows(table, schema) if table or schema else (made_up_rows(seed=seed), MADE_UP_SCHEMA)
    )
    names = dict.fromkeys(
        name
        for asked in model or [model_named(None, described)]
        for name in (MODELS if asked == "all" else [asked])
    )
    trainings = [
        Training(schema=described, model=name, epsilon=epsilon, delta=delta, bootstrap=bootstrap)
        for name in names
    ]
    cases = [
        from_files(table, neighbour, described) if table and neighbour else with_worst_case(rows, described)
    ]
    for asked in dict.fromkeys(case or ()):
        made = {Case.PERSON: made_up_people, Case.FILES: made_up_files}[asked](seed=seed)
        cases += [tables for tables in made if faults or not tables.is_planted]
    planted = tuple(Fault) if faults else (Fault.NONE,)
    publish(
        run_audit(
            rows, trainings, faults=planted, cases=cases, runs=runs, splits=splits, seed=seed, runner=runner
        ),
        page,
    )

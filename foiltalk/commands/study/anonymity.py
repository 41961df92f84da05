"""`foiltalk study anonymity`"""

from pathlib import Path
from typing import Annotated

import typer

from ...data import InvalidValueError
from ._shared import Dask, Jobs, Out, Seed, make_runner, publish, report_page


def register(app: typer.Typer) -> None:
    app.command()(anonymity)


def anonymity(
    table: Annotated[Path | None, typer.Argument(help="The table. Default: two made-up ones.")] = None,
    second: Annotated[Path | None, typer.Argument(help="Another table, which may share people.")] = None,
    identifying: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="A column that an outsider may know. Repeat it."),
    ] = None,
    sensitive: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The column to keep secret.")
    ] = None,
    person: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=VALUE", help="Look up someone in the tables. Repeat it."),
    ] = None,
    seed: Seed = 0,
    out: Out = Path("anonymity.html"),
    jobs: Jobs = 1,
    dask: Dask = None,
) -> None:
    """Measure a table's k-anonymity and l-diversity, and what two such tables give away together."""
    from ...studies.anonymity.groups import measure_anonymity
    from ...studies.anonymity.reading import read_tables
    from ...studies.anonymity.report import anonymity_report, made_up_report

    page = report_page(out, "anonymity")
    runner = make_runner(jobs, dask)
    if table is None:
        if identifying or sensitive or person:
            raise InvalidValueError("Columns were named, but no table. Give the table's file first.")
        publish(made_up_report(seed=seed, runner=runner), page)
        return
    if not identifying:
        raise InvalidValueError("Name each column that an outsider may know, as in --identifying Age.")
    known = dict(map(_known_value, person or ()))
    tables = [
        measure_anonymity(cells, identifying=identifying, sensitive=sensitive or None)
        for cells in read_tables([table, second] if second else [table], identifying, sensitive)
    ]
    publish(anonymity_report(tables, known), page)


def _known_value(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    if not value.strip():
        raise InvalidValueError(f"--person takes COLUMN=VALUE, as in Age=28, not {text!r}.")
    return name.strip(), value.strip()

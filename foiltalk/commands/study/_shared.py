"""The options and the ending that every study has."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...data import InvalidValueError
from .._options import warn

if TYPE_CHECKING:
    import pandas as pd

    from ...data import Schema
    from ...studies.report import Report
    from ...studies.runner import Runner

Out = Annotated[
    Path,
    typer.Option("--out", help="The report: a file ending in .html, or a folder. CSV files go beside it."),
]
Jobs = Annotated[int, typer.Option("--jobs", help="Processes to run at once; -1 is every core.")]
Dask = Annotated[
    str | None,
    typer.Option(
        "--dask", metavar="ADDRESS", help="Run on this Dask scheduler's cluster. The rows are sent to it."
    ),
]
SchemaFile = Annotated[Path | None, typer.Option("--schema", help="The table's schema (YAML).")]
Seed = Annotated[int, typer.Option("--seed", min=0, max=2**32 - 1, help="Makes the study repeatable.")]


def make_runner(jobs: int, dask: str | None) -> "Runner":
    from ...studies.runner import Runner

    return Runner(jobs=jobs, dask=dask, progress=True)


def read_rows(
    table: Path | None, schema_file: Path | None, *, need_outcome: bool = True
) -> tuple["pd.DataFrame", "Schema"]:
    """The table with its schema, or the bundled public table when neither is given."""
    from ...data import DEMO_SCHEMA, DEMO_TABLE, Schema, read_table

    if (table is None) != (schema_file is None):
        raise InvalidValueError("Give a table and its --schema together. `foiltalk schema` drafts one.")
    schema = Schema.load(schema_file or DEMO_SCHEMA)
    return read_table(table or DEMO_TABLE, schema, need_outcome=need_outcome, warn=warn), schema


def report_page(out: Path, study: str) -> Path:
    """Where the page will go. Call it first: a long study must not end at a folder it cannot write to."""
    page = out if out.suffix.lower() in (".html", ".htm") else out / f"{study}.html"
    try:
        page.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=page.parent).close()
        if page.is_dir():
            raise InvalidValueError(f"{page} is a folder. Give --out another name.")
    except OSError as error:
        raise InvalidValueError(
            f"Cannot write a report in {page.parent}: {error.strerror}. Give --out a folder or an .html file."
        ) from error
    return page


def publish(report: "Report", page: Path) -> None:
    report.save(page)
    for finding in report.findings:
        typer.echo(finding)
    typer.echo(f"Report (not private): {page}")

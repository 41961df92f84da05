"""`foiltalk synthesize`: rows drawn from a release."""

from pathlib import Path
from typing import Annotated

import typer

from ._answers import marked_synthetic
from ._options import ReleaseOption, check_output, load_release


def register(app: typer.Typer) -> None:
    app.command()(synthesize)


def synthesize(
    release: ReleaseOption = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="CSV, TSV, .xlsx or .parquet.", show_default="print CSV"),
    ] = None,
    rows: Annotated[
        int | None, typer.Option(metavar="N", help="How many rows.", show_default="the release's noisy count")
    ] = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help="Another seed gives other rows. It is no secret.")
    ] = 0,
) -> None:
    """Write differentially private synthetic data from a release, at no cost."""
    from ..data.export import table_as_csv, write_table
    from ..models import synthetic

    if out is not None:
        check_output(out, inputs=[release])
    loaded = load_release(release)
    table, notice = marked_synthetic(synthetic.synthesize(loaded, rows, seed), loaded)
    if out is None:
        print(table_as_csv(table), end="")
    else:
        write_table(table, out)
    typer.echo(f"{out or 'The output'} holds {len(table):,} rows of {notice}", err=out is None)

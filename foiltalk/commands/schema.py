"""`foiltalk schema`: draft a schema from a table's header, or check one against the table."""

from pathlib import Path
from typing import Annotated

import typer

from ..data import FoiltalkError, Schema
from ._options import TableArgument, check_output, warn


def register(app: typer.Typer) -> None:
    app.command()(schema)


def schema(
    table: TableArgument,
    outcome: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The column to predict.", show_default="a guess")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the draft to this new file.")
    ] = None,
    check: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Read the table through this schema, spending nothing."),
    ] = None,
) -> None:
    """Draft a schema from a table's header alone, or check a finished one."""
    from ..data.draft import draft_schema
    from ..data.export import replacing

    if check is not None:
        if out is not None or outcome is not None:
            raise FoiltalkError("--check writes no draft, so it cannot go with --out or --outcome.")
        _check(table, check)
    elif out is None:
        print(draft_schema(table, outcome=outcome), end="")
    else:
        check_output(out, inputs=[table])
        if out.exists():
            raise FoiltalkError(f"{out} exists already, and may hold your work. Name a new file.")
        text = draft_schema(table, outcome=outcome)
        with replacing(out) as draft:
            draft.write_text(text, encoding="utf-8")
        print(f"Wrote {out}. Fill it in, confirm its guesses, then check it with --check {out}.")


def _check(table: Path, schema_path: Path) -> None:
    from ..data import read_table

    loaded = Schema.load(schema_path)
    read_table(table, loaded, need_outcome=True, warn=warn)
    print(
        f"{table} fits {schema_path}: {len(loaded.features)} feature(s), and the classes "
        f"{', '.join(loaded.class_names)}. No budget was spent."
    )

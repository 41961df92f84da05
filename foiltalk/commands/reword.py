"""`foiltalk reword`: an edited schema on an existing release."""

from pathlib import Path
from typing import Annotated

import typer

from ..data import Schema
from ._options import SchemaOption, check_output, load_release, warn


def register(app: typer.Typer) -> None:
    app.command()(reword)


def reword(
    release: Annotated[Path, typer.Argument(metavar="RELEASE", help="A file from `foiltalk train`.")],
    schema: SchemaOption,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the reworded release.")],
) -> None:
    """Give a release new labels, aliases, alerts or cutoff. It needs no table, and spends nothing."""
    from ..models import release_warnings
    from ..models.training import rewording

    check_output(out, inputs=[release, schema])
    old = load_release(release)
    new = rewording.reword(old, Schema.load(schema))
    new.save(out)
    print(f"Wrote {out}: release {new.id}, with the same model and statistics. No budget was spent.")
    known = release_warnings(old)
    for warning in release_warnings(new):
        if warning not in known:
            warn(warning)

"""`foiltalk train`: from a private table to a release."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..data import Schema
from ..models.registry import DEFAULT_MODEL, MODELS
from ._options import (
    AnalystOption,
    DeltaOption,
    EpsilonOption,
    LedgerOption,
    SchemaOption,
    TableArgument,
    check_output,
    open_ledger,
    warn,
)

MODEL_HELP = f"One of {', '.join(MODELS)}. The default is the schema's `model`, or else {DEFAULT_MODEL}."


def register(app: typer.Typer) -> None:
    app.command()(train)


def train(
    table: TableArgument,
    schema: SchemaOption,
    epsilon: EpsilonOption,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the release.")],
    delta: DeltaOption = 1e-5,
    model: Annotated[str | None, typer.Option(metavar="NAME", help=MODEL_HELP)] = None,
    ledger: LedgerOption = None,
    analyst: AnalystOption = None,
) -> None:
    """Train a private model on a table, charge the ledger, and write a release."""
    from ..data import read_table
    from ..models import release_warnings
    from ..models.training import check_request, train_once
    from ..privacy import Ledger
    from ..studies.clarity import clarity_warning
    from ._progress import stages
    from ._statement import same_rows_warning

    # Whatever can be wrong is found before the charge, and the quick checks come before the slow read.
    described = Schema.load(schema)
    model = check_request(described, epsilon=epsilon, delta=delta, model=model)
    check_output(out, inputs=[table, schema, ledger or Ledger.default_path()])
    with stages() as progress:
        if sys.stderr.isatty():  # in a log, a table's mistake should be the only line
            progress("Reading the table", 0.0)
        rows = read_table(table, described, need_outcome=True, warn=warn)
        books = open_ledger(ledger)
        release, reused = train_once(
            rows,
            described,
            epsilon=epsilon,
            delta=delta,
            model=model,
            ledger=books,
            analyst=analyst,
            progress=progress,
        )
    release.save(out)

    account = books.account(described.dataset)
    assert account is not None
    print(f"Wrote {out}: release {release.id}, {model}, epsilon {epsilon:g}, delta {delta:g}.")
    if reused:
        print(
            "The ledger had this request on these rows, so it is the same release, and nothing was charged."
        )
    print(f"Left for {account.dataset!r}: {account.left}. The ledger is {books.path}.")
    for warning in filter(
        None, (*release_warnings(release), clarity_warning(release), same_rows_warning(account))
    ):
        warn(warning)

"""`foiltalk ledger`: what has been spent, and the recorded commands that change a budget."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..data import FoiltalkError, Schema
from ._options import JsonOption, LedgerOption
from ._token import token

if TYPE_CHECKING:
    from ..privacy import Ledger

Dataset = Annotated[str | None, typer.Option(metavar="NAME", help="A data set that is in the ledger.")]
DatasetSchema = Annotated[
    Path | None, typer.Option("--schema", metavar="FILE", help="Or the data set's schema, if it is new.")
]
TotalEpsilon = Annotated[float, typer.Option(metavar="E", help="The new total, with what is already spent.")]
TotalDelta = Annotated[
    float | None, typer.Option(metavar="D", help="The new total of delta.", show_default="as it is")
]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why, and who agreed. It is kept in the ledger.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer()
    group.callback(invoke_without_command=True)(show)
    group.command()(set_budget)
    group.command()(allow)
    group.command()(token)
    app.add_typer(group, name="ledger")


def show(
    context: typer.Context,
    ledger: LedgerOption = None,
    group: Annotated[
        int, typer.Option(metavar="K", min=1, help="Also give the guarantee for K people at once.")
    ] = 2,
    as_json: JsonOption = False,
) -> None:
    """List the charges and what is left of each budget."""
    context.obj = ledger  # so that --ledger may stand before or after a subcommand
    if context.invoked_subcommand:
        return
    from ..privacy import Ledger
    from ._statement import statement_data, statement_text

    accounts = _existing(ledger).accounts() if ledger or Ledger.default_path().exists() else ()
    if as_json:
        for account in accounts:
            print(json.dumps(statement_data(account, group_size=group)))
        return
    statements = [statement_text(account, group_size=group) for account in accounts]
    print(
        f"Ledger: {ledger or Ledger.default_path()}", *statements or ["Nothing has been charged."], sep="\n\n"
    )


def set_budget(
    context: typer.Context,
    epsilon: TotalEpsilon,
    reason: Reason,
    delta: TotalDelta = None,
    dataset: Dataset = None,
    schema: DatasetSchema = None,
    ledger: LedgerOption = None,
) -> None:
    """Raise or lower a data set's budget. The change is recorded."""
    opened, subject = _subject(ledger or context.obj, dataset, schema)
    account = opened.set_limit(subject, epsilon=epsilon, delta=delta, reason=reason)
    print(f"The budget of {account.dataset!r} is now {account.budget}. Left: {account.left}.")


def allow(
    context: typer.Context,
    analyst: Annotated[str, typer.Argument(metavar="ANALYST", help="The name that they give as --analyst.")],
    epsilon: TotalEpsilon,
    delta: TotalDelta = None,
    reason: Reason = "allowance",
    dataset: Dataset = None,
    schema: DatasetSchema = None,
    ledger: LedgerOption = None,
) -> None:
    """Cap what one analyst may spend of a data set's budget. The change is recorded."""
    opened, subject = _subject(ledger or context.obj, dataset, schema)
    account = opened.set_limit(subject, epsilon=epsilon, delta=delta, analyst=analyst, reason=reason)
    allowance = account.limits[-1]
    print(f"The allowance of {allowance.analyst!r} in {account.dataset!r} is now {allowance.amount}.")


def _existing(path: Path | None) -> "Ledger":
    """A mistyped path must not start a ledger that shows nothing spent."""
    from ..privacy import Ledger

    path = path or Ledger.default_path()
    if not path.expanduser().exists():
        raise FoiltalkError(f"There is no ledger at {path}. Check the path; the first charge starts one.")
    return Ledger.open(path)


def _subject(path: Path | None, dataset: str | None, schema: Path | None) -> tuple["Ledger", str | Schema]:
    from ._options import open_ledger

    if schema is not None and dataset is None:
        loaded = Schema.load(schema)
        return open_ledger(path), loaded
    if dataset is not None and schema is None:
        return _existing(path), dataset
    raise FoiltalkError("Name the data set with one of --dataset NAME and --schema FILE.")

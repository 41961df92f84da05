"""`foiltalk ledger token`: the key to the proxy, for an analyst or a custodian."""

from typing import Annotated

import typer

from ._options import LedgerOption, open_ledger


def token(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="Whose it is, as in `foiltalk ledger allow`.")],
    revoke: Annotated[bool, typer.Option("--revoke", help="End their token, and give no new one.")] = False,
    custodian: Annotated[
        bool, typer.Option("--custodian", help="For the custodian's page, not for analysis.")
    ] = False,
    ledger: LedgerOption = None,
) -> None:
    """Print a new token for the proxy, in place of any that NAME had. Only its hash is kept."""
    from ..privacy.access import Access

    access = Access(open_ledger(ledger or context.obj))
    if revoke:
        access.revoke(name)
        typer.echo(f"The token of {name!r} is revoked.", err=True)
        return
    print(access.issue(name, is_custodian=custodian))
    typer.echo(f"This is now the only token of {name!r}, and it cannot be shown again.", err=True)

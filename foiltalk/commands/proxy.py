"""`foiltalk proxy`: private answers for analysts who never get the table."""

from pathlib import Path
from typing import Annotated

import typer

from ..data import InvalidValueError
from ..data.spelling import shown
from ..proxy.settings import Settings
from ._options import TABLE_HELP, LedgerOption, open_ledger, warn

DEFAULT = Settings()


def register(app: typer.Typer) -> None:
    app.command()(proxy)


def proxy(
    table: Annotated[list[Path], typer.Option(metavar="FILE", help=f"{TABLE_HELP} Repeatable.")],
    schema: Annotated[list[Path], typer.Option(metavar="FILE", help="One for each table, in their order.")],
    release: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Gives synthetic rows for the data set that it names. Repeatable."),
    ] = None,
    table_version: Annotated[
        list[str] | None,
        typer.Option(metavar="DATASET=N", help="Declare a changed table to be version N. Repeatable."),
    ] = None,
    ledger: LedgerOption = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT.host,
    port: Annotated[int, typer.Option(help="The port to listen on; 0 for any free one.")] = DEFAULT.port,
    rate_limit: Annotated[
        int, typer.Option(metavar="N", help="Requests a minute with one token; 0 for no limit.")
    ] = DEFAULT.rate_limit,
    step: Annotated[
        float, typer.Option(metavar="SECONDS", help="Replies leave only at multiples of this.")
    ] = DEFAULT.step,
) -> None:
    """Answer outside analysts' queries and fits, each within their allowance."""
    settings = Settings(host=host, port=port, rate_limit=rate_limit, step=step)
    versions = dict(map(_declared, table_version or ()))
    from ..gateway.listening import address_of, listen
    from ..proxy.app import create_app, server_of
    from ..proxy.catalogue import freeze_tables
    from ..runtime.launch import until_stopped

    with until_stopped(), listen(host, port) as listener:
        books = open_ledger(ledger)
        catalogue = freeze_tables(table, schema, release or [], versions=versions, ledger=books, warn=warn)
        if not settings.is_loopback:
            warn("Tokens and answers travel in the clear. Put a server with TLS in front.")
        server, address = server_of(create_app(catalogue, books, settings)), address_of(listener)
        print(f"The proxy is ready at {address} (Ctrl-C stops it)", flush=True)
        typer.echo(f"The custodian's page is {address}/custodian", err=True)
        server.run([listener])


def _declared(text: str) -> tuple[str, int]:
    dataset, _, number = text.rpartition("=")
    if not (dataset and number.isascii() and number.isdigit() and len(number) <= 9 and int(number)):
        raise InvalidValueError(f"--table-version takes DATASET=N, with N from 1 up, not {shown(text)}.")
    return dataset, int(number)

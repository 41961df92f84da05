"""The `foiltalk` command. Each module of `commands` adds its own through `register(app)`."""

import io
import pkgutil
import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, NoReturn

import typer

from . import commands
from .commands._options import opened_ledgers
from .data import FoiltalkError
from .data.terminal import without_controls

if TYPE_CHECKING:
    from .privacy.ledger import Receipt

FAULT_STATUS = 1
USER_ERROR_STATUS = 2


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Ask a differentially private classifier: why this instead of that?",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # a pretty traceback could print rows held in local variables
    )
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        if not module.name.startswith("_"):
            import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # answers hold ε and µ, whatever the locale
    opened_ledgers.clear()
    try:
        try:
            build_app()(arguments, prog_name="foiltalk")
        finally:
            sys.stdout.flush()  # at exit it would be too late to say what a lost answer had cost
    except FoiltalkError as error:
        _fail(str(error), USER_ERROR_STATUS)
    except MemoryError:
        _fail("There is not enough memory. Free some, or use a smaller table.", FAULT_STATUS)
    except OSError as error:  # such as a full disk under a redirected output
        if isinstance(error, BrokenPipeError) and not _receipts():  # as under `head`
            sys.stdout = io.StringIO()
            sys.exit(FAULT_STATUS)
        _fail(f"{error}.", FAULT_STATUS)
    except SystemExit as stop:  # which is also what Typer makes of Ctrl-C and of a closed pipe
        if stop.code and _receipts():
            _fail("Stopped before the end.", stop.code)
        raise
    except Exception as error:
        if not _receipts():
            raise
        _fail(f"{type(error).__name__}: {str(error).rstrip('.')}.", FAULT_STATUS)


def _receipts() -> list["Receipt"]:
    return [receipt for ledger in opened_ledgers for receipt in ledger.receipts]


def _fail(message: str, status: int | str) -> NoReturn:
    """Say what went wrong and what was spent, and hand over any paid result that would otherwise be lost."""
    words = [f"Error: {message}", *map(str, _receipts())]
    for receipt in _receipts():
        if receipt.unstored_result is not None:
            with suppress(OSError):
                print(receipt.unstored_result, flush=True)
                words.append("Its only copy has been printed on standard output: save it.")
    try:
        sys.stdout.flush()
    except OSError:
        sys.stdout = io.StringIO()  # or Python would report it again at exit
    print(*map(without_controls, words), file=sys.stderr)
    sys.exit(status)

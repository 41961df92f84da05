"""The `foiltalk` command. Each module of `commands` adds its own through `register(app)`."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from . import commands
from .data import FoiltalkError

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
    try:
        build_app()(arguments, prog_name="foiltalk")
    except FoiltalkError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(USER_ERROR_STATUS)

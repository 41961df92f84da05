"""`foiltalk study`. Each module here adds one study through `register(app)`."""

import pkgutil
from importlib import import_module

import typer


def register(app: typer.Typer) -> None:
    studies = typer.Typer(
        help="Evidence for a custodian: audits and comparisons. Their reports are not private.",
        no_args_is_help=True,
    )
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            import_module(f"{__name__}.{module.name}").register(studies)
    app.add_typer(studies, name="study")

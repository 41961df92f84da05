"""Options that several commands share, and what turns them into objects."""

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..data import FoiltalkError
from ..data.terminal import printable

if TYPE_CHECKING:
    from ..models import Release
    from ..privacy import Ledger

SQLITE_SIGNATURE = b"SQLite format 3\0"
TABLE_HELP = "CSV or TSV (compressed too), Excel or Parquet."

TableArgument = Annotated[Path, typer.Argument(metavar="TABLE", help=TABLE_HELP)]
TableOption = Annotated[Path, typer.Option("--table", metavar="TABLE", help=TABLE_HELP)]
SchemaOption = Annotated[Path, typer.Option("--schema", metavar="FILE", help="The table's schema, in YAML.")]
EpsilonOption = Annotated[
    float,
    typer.Option("--epsilon", metavar="E", help="The privacy budget to spend. Smaller is more private."),
]
DeltaOption = Annotated[
    float, typer.Option("--delta", metavar="D", help="The guarantee's slack. Keep it well below 1 / rows.")
]
LedgerOption = Annotated[
    Path | None,
    typer.Option("--ledger", metavar="FILE", help="The ledger.", show_default="in your data folder"),
]
AnalystOption = Annotated[
    str | None, typer.Option("--analyst", metavar="NAME", help="Also charge this analyst's allowance.")
]
ReleaseOption = Annotated[
    Path | None,
    typer.Option("--release", metavar="FILE", help="A file from `foiltalk train`.", show_default="the demo"),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]

# So that `main` can say what a command had spent when it failed.
opened_ledgers: list["Ledger"] = []


def warn(warning: str) -> None:
    print(f"Warning: {printable(warning)}", file=sys.stderr)


def open_ledger(path: Path | None) -> "Ledger":
    from ..privacy import Ledger

    opened_ledgers.append(Ledger.default() if path is None else Ledger.open(path))
    return opened_ledgers[-1]


def load_release(path: Path | None) -> "Release":
    from ..models import Release

    if path is None:
        from ..demo import demo_release_path

        path = demo_release_path()
    return Release.load(path)


def check_output(path: Path, *, inputs: Iterable[Path | None] = ()) -> None:
    """Refuse, before any budget is spent, an output that cannot be written or that is also an input."""
    try:
        if any(given is not None and given.expanduser().resolve() == path.resolve() for given in inputs):
            raise FoiltalkError(f"Cannot write {path}: this command also reads it. Name another file.")
        if path.exists() and not path.is_file():
            raise FoiltalkError(f"Cannot write {path}: it is not an ordinary file. Name a file.")
        if path.is_file() and _is_database(path):
            raise FoiltalkError(
                f"Cannot write {path}: it is a database, perhaps a ledger. Name another file."
            )
        if not path.parent.is_dir():
            raise FoiltalkError(f"Cannot write {path}: the folder {path.parent} does not exist.")
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise FoiltalkError(f"Cannot write {path}: {error.strerror}.") from error


def _is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE_SIGNATURE)) == SQLITE_SIGNATURE

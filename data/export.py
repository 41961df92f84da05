"""Write files whole or not at all, and tables so that a spreadsheet shows their text as text."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

import pandas as pd
from pandas.api.types import is_numeric_dtype

from .errors import FoiltalkError

WORKBOOK_ROWS = 1_048_575  # Excel's limit, less the header
_FORMULA_OR_ERROR = re.compile(r"\s*[=+\-@]|[\t\r]|\s*#(n/a|[a-z/0]+[!?])\s*$", re.IGNORECASE)
_SIGNED_NUMBER = re.compile(r"[+-]\d+(\.\d+)?")
_NOT_IN_WORKBOOKS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def as_spreadsheet_text(cell: object) -> object:
    """Put an apostrophe before what a spreadsheet takes for a formula or an error. `read_table` drops it."""
    if isinstance(cell, str) and _FORMULA_OR_ERROR.match(cell) and not _SIGNED_NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell


def table_as_csv(table: pd.DataFrame) -> str:
    return _as_text(table).to_csv(index=False, lineterminator="\n")


def write_table(table: pd.DataFrame, path: str | PathLike[str]) -> None:
    """Write CSV, TSV (either may be compressed), .xlsx or .parquet, as the name says, without the index."""
    suffixes = [suffix.lower() for suffix in Path(path).suffixes] or [""]
    if suffixes[-1] in (".xls", ".xlsm", ".xlsb", ".ods"):
        raise FoiltalkError(f"Cannot write {path}: the only kind of workbook that is written is .xlsx.")
    if suffixes[-1] == ".xlsx" and len(table) > WORKBOOK_ROWS:
        raise FoiltalkError(f"Cannot write {path}: a workbook holds {WORKBOOK_ROWS:,} rows. Use .csv.")
    with replacing(path) as draft:
        if suffixes[-1] in (".parquet", ".pq"):
            table.to_parquet(draft, index=False)
        elif suffixes[-1] == ".xlsx":
            _as_text(table).replace(_NOT_IN_WORKBOOKS, " ", regex=True).to_excel(draft, index=False)
        else:
            _as_text(table).to_csv(draft, index=False, sep="\t" if ".tsv" in suffixes else ",")


def _as_text(table: pd.DataFrame) -> pd.DataFrame:
    safe: pd.DataFrame = table.apply(
        lambda cells: cells if is_numeric_dtype(cells) else cells.map(as_spreadsheet_text)
    )
    return safe.rename(columns=lambda name: as_spreadsheet_text(name))


@contextmanager
def replacing(path: str | PathLike[str]) -> Iterator[Path]:
    """Give a path to write to, which takes the place of `path` only once it is whole and on disk."""
    target = Path(path).resolve()
    draft = target.with_name(f".{secrets.token_hex(4)}.{target.name}")  # the suffix chooses the format
    try:
        if target.exists() and not target.is_file():
            raise FoiltalkError(f"Cannot write {path}: it is not an ordinary file. Name a file.")
        draft.touch(mode=target.stat().st_mode & 0o777 if target.exists() else 0o666, exist_ok=False)
        try:
            yield draft
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FoiltalkError(f"Cannot write {path}: {error.strerror or error}.") from error

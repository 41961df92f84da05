"""Open a table file of any supported kind, chosen by its name."""

import bz2
import codecs
import gzip
import lzma
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile

import pandas as pd
import webencodings

from .delimited import HEAD_CHARACTERS, read_delimited
from .errors import TableError
from .grid import Grid, HeaderScore, refuse_data_above_header, refuse_undecoded, without_filler
from .workbook import WORKBOOK_SUFFIXES, read_workbook

MAX_BYTES = 1_000_000_000
PARQUET_SUFFIXES = (".parquet", ".pq")
UNREAD_FORMATS = {".sav": "SPSS", ".zsav": "SPSS", ".dta": "Stata", ".sas7bdat": "SAS", ".xpt": "SAS"}
_OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


def read_grid(path: Path, score: HeaderScore, *, encoding: str | None = None, top_only: bool = False) -> Grid:
    """With `top_only`, a text file is read no further than its first rows.

    Bytes that do not decode become `UNDECODED`, for the caller to refuse in the cells that it uses.
    """
    suffix, path = path.suffix.lower(), path.expanduser()
    if program := UNREAD_FORMATS.get(suffix):
        raise TableError(
            f"{path} is in {program}'s own format, which is not read. Export it as CSV or .xlsx."
        )
    try:
        if suffix in WORKBOOK_SUFFIXES:
            grid = read_workbook(path, score)
        elif suffix in PARQUET_SUFFIXES:
            grid = _read_parquet(path)
        else:
            grid = read_delimited(path, _text(path, encoding, top_only=top_only), score, top_only=top_only)
        if top_only:
            refuse_undecoded(str(path), pd.Series(grid.header))
        refuse_data_above_header(str(path), grid)
        return without_filler(grid)
    except (TableError, MemoryError):
        raise
    except FileNotFoundError as error:
        raise TableError(f"{path}: there is no such file.") from error
    except Exception as error:  # each decompressor and file format has its own exceptions for damage
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0] or type(error).__name__
        raise TableError(
            f"{path} cannot be read: {cause.rstrip('.')}. Check that it is a whole table file, of the kind "
            "that its name says."
        ) from error


def _read_parquet(path: Path) -> Grid:
    frame = pd.read_parquet(
        path, dtype_backend="numpy_nullable"
    )  # or one null would round a column's integers
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    cells = frame.set_axis(range(frame.shape[1]), axis="columns").set_axis(range(1, len(frame) + 1))
    return Grid([str(name) for name in frame.columns], cells)


def _text(path: Path, encoding: str | None, *, top_only: bool) -> str:
    content = bytearray()
    with _opened(path) as file:
        while len(content) <= (0 if top_only else MAX_BYTES) and (block := file.read(HEAD_CHARACTERS)):
            content += block
    if len(content) > MAX_BYTES:
        raise TableError(
            f"{path} is over the limit of {MAX_BYTES:,} bytes. Drop the columns that the schema does not "
            "use, or save it as Parquet."
        )
    codec = codecs.lookup(encoding or "utf-8")
    return str(webencodings.decode(content, webencodings.Encoding(codec.name, codec), errors="replace")[0])


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    suffixes = [suffix.lower() for suffix in path.suffixes] or [""]
    if suffixes[-1] == ".zip":
        with ZipFile(path) as zipped, zipped.open(_only_file(path, zipped.namelist())) as file:
            yield file
    elif suffixes[-1] == ".tar" or (suffixes[-1] in _OPENERS and suffixes[-2:-1] == [".tar"]):
        with tarfile.open(path) as tar:
            member = tar.extractfile(_only_file(path, [it.name for it in tar if it.isfile()]))
            assert member is not None
            yield member
    else:
        with _OPENERS.get(suffixes[-1], open)(path, "rb") as file:
            yield file


def _only_file(path: Path, names: list[str]) -> str:
    files = [name for name in names if not name.endswith("/") and not Path(name).name.startswith("._")]
    if len(files) != 1:  # macOS adds a hidden twin of each
        raise TableError(f"{path} holds {len(files)} files. It must hold the table and nothing else.")
    return files[0]

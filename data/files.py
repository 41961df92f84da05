"""Open a table file of any supported kind, chosen by its name."""

from pathlib import Path

import pandas as pd

from .delimited import read_delimited
from .errors import TableError
from .grid import (
    MAX_LINES_ABOVE_HEADER,
    Grid,
    HeaderScore,
    no_header,
    refuse_data_above_header,
    without_filler,
)
from .spelling import listed, shown

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
PARQUET_SUFFIXES = (".parquet", ".pq")


def read_grid(path: Path, score: HeaderScore, *, top_only: bool = False) -> Grid:
    """With `top_only`, a text file is read no further than its first rows."""
    suffix = path.suffix.lower()
    try:
        if suffix in WORKBOOK_SUFFIXES:
            return without_filler(_read_workbook(path, score))
        if suffix in PARQUET_SUFFIXES:
            return without_filler(_read_parquet(path))
        return without_filler(read_delimited(path, score, top_only=top_only))
    except (TableError, MemoryError):
        raise
    except FileNotFoundError as error:
        raise TableError(f"{path}: there is no such file.") from error
    except UnicodeError as error:
        raise TableError(
            f"{path} is not UTF-8 text. Save it with the encoding UTF-8 (in Excel, as 'CSV UTF-8'). "
            "A workbook's name must end in .xlsx, a Parquet file's in .parquet, a gzipped one's in .gz."
        ) from error
    except Exception as error:  # each decompressor and file format has its own exceptions for damage
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0] or type(error).__name__
        raise TableError(
            f"{path} cannot be read: {cause.rstrip('.')}. Check that it is a whole table file, of the kind "
            "that its name says."
        ) from error


def _read_parquet(path: Path) -> Grid:
    frame = pd.read_parquet(path)
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    cells = frame.set_axis(range(frame.shape[1]), axis="columns").set_axis(range(1, len(frame) + 1))
    return Grid([str(name) for name in frame.columns], cells)


def _read_workbook(path: Path, score: HeaderScore) -> Grid:
    """Read the one sheet whose header fits best, so that a cover sheet or a code book does no harm."""
    sheets = pd.read_excel(
        path, sheet_name=None, header=None, dtype=object, na_filter=False, engine="calamine"
    )
    tops = {
        name: [[str(cell) for cell in row] for row in sheet.head(MAX_LINES_ABOVE_HEADER + 1).to_numpy()]
        for name, sheet in sheets.items()
        if not sheet.empty
    }
    if not tops:
        raise TableError(f"{path} is empty. It needs a header row, then one row a person.")
    scores = {name: [score(row) for row in top] for name, top in tops.items()}
    best = max(max(points) for points in scores.values())
    if not best:
        raise no_header(str(path), shown(",".join(next(iter(tops.values()))[0])))
    chosen, *rivals = [name for name, points in scores.items() if best in points]
    if rivals:
        raise TableError(
            f"{path}: the sheets {listed([chosen, *rivals])} could each be the table. Save the one that "
            "you mean as a file of its own, or put all the rows on one sheet."
        )
    start = scores[chosen].index(best)
    header = tops[chosen][start]
    refuse_data_above_header(str(path), tops[chosen][:start], header)
    cells = sheets[chosen].iloc[start + 1 :]
    return Grid(header, cells.set_axis(cells.index + 1))

"""A table file as a header and the cells below it, before a schema gives them meaning."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

import pandas as pd
from pandas.api.types import is_numeric_dtype

from .errors import TableError

MAX_LINES_ABOVE_HEADER = 200
TEXT: Final = "string[pyarrow]"

# How much a row looks like the header; 0 for not at all.
HeaderScore = Callable[[Sequence[str]], int]


@dataclass(frozen=True)
class Grid:
    header: list[str]
    cells: pd.DataFrame  # columns by position; the index is the row number that a spreadsheet shows
    delimiter: str | None = None


def without_filler(grid: Grid) -> Grid:
    """Drop empty rows, ruled lines, comments, and the repeats of the header that joined files have."""
    empty = repeated = grid.cells
    for position in reversed(range(len(grid.header))):
        if is_numeric_dtype(grid.cells[position]):
            empty, repeated = empty[empty[position].isna()], repeated.head(0)
        elif len(empty):
            text = empty[position].astype(TEXT).fillna("").str.strip(" \t\xa0-–—=")
            empty = empty[(text == "") | (text.str.startswith("# ") & (position == 0))]
        if len(repeated):
            text = repeated[position].astype(TEXT).fillna("").str.strip(" \ufeff")
            repeated = repeated[text == grid.header[position].strip()]
    if empty.empty and repeated.empty:
        return grid
    return Grid(grid.header, grid.cells.drop(index=empty.index.union(repeated.index)), grid.delimiter)


def is_number(cell: str) -> bool:
    return cell.strip().lstrip("+-").replace(",", "").replace(".", "").isdecimal()


def no_header(source: str, first_row: str) -> TableError:
    return TableError(
        f"{source}: no header found. The first row is {first_row}, and no row names the columns. Add a "
        "header row; if there is one, add its names to `aliases` in the schema."
    )


def refuse_data_above_header(source: str, rows_above: Sequence[Sequence[str]], header: Sequence[str]) -> None:
    """Lines above the header are skipped as titles, which must not lose a person."""
    for number, row in enumerate(rows_above, start=1):
        numbers = sum(map(is_number, row))
        if len(row) >= len(header) and numbers >= max(2, sum(map(bool, header)) / 2):
            raise TableError(
                f"{source}, row {number}: this looks like data, but the header is below it, in row "
                f"{len(rows_above) + 1}. Move the header up, or delete the rows above it."
            )

"""A table file as a header and the cells below it, before a schema gives them meaning."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Final

import pandas as pd
from pandas.api.types import is_numeric_dtype

from .errors import TableError
from .spelling import shown

MAX_LINES_ABOVE_HEADER = 200
TEXT: Final = "string[pyarrow]"
UNDECODED = "\ufffd"  # stands in for bytes that are not of the file's encoding
ENCODING_REMEDY = (
    "Save the file as 'CSV UTF-8', or name its encoding as `file.encoding` in the schema, as in "
    "`file: {encoding: cp1252}`."
)

# How much a row looks like the header; 0 for not at all.
HeaderScore = Callable[[Sequence[str]], int]


class Percentage(float):
    """A workbook's cell that holds 0.55 and shows 55%."""

    @property
    def percent(self) -> float:
        return float(Decimal(repr(self)) * 100)


class FormatUnseen(float):
    """A fraction from a kind of workbook that does not tell how it shows it."""


@dataclass(frozen=True)
class Grid:
    header: list[str]
    cells: pd.DataFrame  # columns by position; the index is the row number that a spreadsheet shows
    delimiter: str | None = None
    above: Sequence[Sequence[str]] = ()  # the lines that were skipped as titles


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
    return replace(grid, cells=grid.cells.drop(index=empty.index.union(repeated.index)))


def is_number(cell: str) -> bool:
    return cell.strip().lstrip("+-").replace(",", "").replace(".", "").isdecimal()


def no_header(source: str, first_row: str, *, is_text: bool = True) -> TableError:
    if not is_text:
        return TableError(
            f"{source}: no header found, and not all of it decodes as text. {ENCODING_REMEDY} A workbook's "
            "name must end in .xlsx, a Parquet file's in .parquet, a gzipped one's in .gz."
        )
    return TableError(
        f"{source}: no header found. The first row is {first_row}, and no row names the columns. Add a "
        "header row; if there is one, add its names to `aliases` in the schema."
    )


def refuse_undecoded(source: str, texts: "pd.Series[str]") -> None:
    """For text that is used as it is written, with no schema to name an encoding."""
    if len(wrong := texts[texts.astype(TEXT).str.contains(UNDECODED, na=False)]):
        raise TableError(f"{source}: {shown(wrong.iloc[0])} is not UTF-8 text. Save the file as 'CSV UTF-8'.")


def refuse_data_above_header(source: str, grid: Grid) -> None:
    """Lines above the header are skipped as titles, which must not lose a person."""
    for number, row in enumerate(grid.above, start=1):
        numbers = sum(map(is_number, row))
        if len(row) >= len(grid.header) and numbers >= max(2, sum(map(bool, grid.header)) / 2):
            raise TableError(
                f"{source}, row {number}: this looks like data, but the header is below it, in row "
                f"{len(grid.above) + 1}. Move the header up, or delete the rows above it."
            )

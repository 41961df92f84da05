"""Workbooks: the one sheet whose header fits best, so that a cover sheet or a code book does no harm."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pandas as pd
from python_calamine import CalamineWorkbook, SheetTypeEnum

from .errors import TableError
from .grid import MAX_LINES_ABOVE_HEADER, FormatUnseen, Grid, HeaderScore, Percentage, no_header
from .spelling import listed, shown

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_WITH_READABLE_FORMATS = (".xlsx", ".xlsm")
_PERCENT_STYLE = re.compile(rb"numFmtId=.(9|10)\b|%")  # the two built-in formats, or one of the user's
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')


def read_workbook(path: Path, score: HeaderScore) -> Grid:
    # Not through pandas, whose parser lets a TRUE and a 1 in one column stand for each other.
    with path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    sheets = {name: book.get_sheet_by_name(name) for name in names}
    tops = {
        name: [[str(_plain(cell)) for cell in row] for row in top]
        for name, sheet in sheets.items()
        if (top := sheet.to_python(skip_empty_area=False, nrows=MAX_LINES_ABOVE_HEADER + 1))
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

    rows = [list(map(_plain, row)) for row in sheets[chosen].to_python(skip_empty_area=False)]
    if path.suffix.lower() in _WITH_READABLE_FORMATS:
        for row, column in _percent_cells(path, chosen):
            if isinstance(cell := rows[row][column], int | float):
                rows[row][column] = Percentage(cell)
    else:
        rows = [[FormatUnseen(it) if isinstance(it, float) else it for it in row] for row in rows]
    start = scores[chosen].index(best)
    header = tops[chosen][start]
    cells = pd.DataFrame(
        rows[start + 1 :], index=range(start + 2, len(rows) + 1), columns=range(len(header)), dtype=object
    )
    return Grid(header, cells, above=tops[chosen][:start])


def _plain(cell: object) -> object:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _percent_cells(path: Path, sheet_name: str) -> Iterator[tuple[int, int]]:
    """Calamine gives no formats. openpyxl does, but is so much slower that it is asked only if need be."""
    with ZipFile(path) as parts:
        styles = [parts.read(name) for name in parts.namelist() if name.endswith("styles.xml")]
    if not any(map(_PERCENT_STYLE.search, styles)):
        return
    from openpyxl import load_workbook

    with (
        warnings.catch_warnings(action="ignore"),  # of features that it would lose on saving
        closing(load_workbook(path, read_only=True, data_only=True)) as book,
    ):
        book[sheet_name].reset_dimensions()  # some programs state them wrongly
        for row in book[sheet_name].iter_rows():
            for cell in row:
                is_number = cell.data_type == "n" and cell.value is not None
                if is_number and "%" in _LITERAL_IN_FORMAT.sub("", cell.number_format):
                    yield cell.row - 1, cell.column - 1

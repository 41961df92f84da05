"""CSV and TSV files, as people save them."""

import csv
import io
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.io.common import get_handle  # type: ignore[import-not-found]
from pyarrow import csv as arrow_csv

from .errors import TableError
from .grid import MAX_LINES_ABOVE_HEADER, Grid, HeaderScore, no_header, refuse_data_above_header
from .spelling import shown

MAX_CHARACTERS = 1_000_000_000
DELIMITERS = ",;\t| "
HEAD_CHARACTERS = 1_000_000
SAMPLE_ROWS = 20  # enough to see a habit of the program that wrote the file
BLOCK_BYTES = 1 << 24  # also the longest row that can be read


@dataclass(frozen=True)
class _Header:
    names: list[str]
    delimiter: str
    start: int  # lines above it
    end: int  # lines up to its end, since a quoted name may hold a line break


def read_delimited(path: Path, score: HeaderScore, *, top_only: bool) -> Grid:
    with get_handle(path, "r", encoding="utf-8-sig", compression="infer") as opened:
        text: str = opened.handle.read(HEAD_CHARACTERS if top_only else MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise TableError(
            f"{path} is over the limit of {MAX_CHARACTERS:,} characters. Drop the columns that the schema "
            "does not use, or save it as Parquet."
        )
    head = io.StringIO(text[:HEAD_CHARACTERS], newline="")
    lines = list(islice(head, MAX_LINES_ABOVE_HEADER + SAMPLE_ROWS))
    header = _find_header(path, lines, score)
    above = [_record([line], header.delimiter)[0] for line in lines[: header.start]]
    refuse_data_above_header(str(path), above, header.names)

    names = _names_over_cells(header, lines[header.end :][:SAMPLE_ROWS])
    if top_only:
        return Grid(names, _sample(path, lines[header.end :], header, width=len(names)), header.delimiter)
    body = text[sum(map(len, lines[: header.end])) :].encode()
    del text
    return Grid(names, _cells(path, body, header, width=len(names)), header.delimiter)


def _record(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """The first record of some lines, and how many of them it takes."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    try:
        return next(reader, []), reader.line_num
    except csv.Error:
        return [], 1


def _find_header(path: Path, lines: list[str], score: HeaderScore) -> _Header:
    filled = [line.strip() for line in lines if line.strip()]
    if not filled:
        raise TableError(f"{path} is empty. It needs a header row, then one row a person.")
    best, best_rank = None, (0, False)
    for start, line in enumerate(lines[: MAX_LINES_ABOVE_HEADER + 1]):
        for delimiter in DELIMITERS:
            if delimiter != DELIMITERS[0] and delimiter not in line:
                continue
            names, length = _record(lines[start : start + SAMPLE_ROWS], delimiter)
            points = score(names)
            # Words of a title are no header, unless the rows too are split by spaces.
            if not points or (delimiter == " " and any(mark in filled[-1] for mark in DELIMITERS[:-1])):
                continue
            if (rank := (points, not line.startswith("#"))) > best_rank:
                best, best_rank = _Header(names, delimiter, start, start + length), rank
    if best is None:
        raise no_header(str(path), shown(next((line for line in filled if line[0] != "#"), filled[0])))
    return best


def _names_over_cells(header: _Header, lines: list[str]) -> list[str]:
    """Line the names up with the rows, which may end in a delimiter or begin with an unnamed row number."""
    rows = [_record([line], header.delimiter)[0] for line in lines if not _is_filler(line, header.delimiter)]
    widths = {len(row) for row in rows}
    names = header.names
    if len(widths) != 1:
        return names
    (width,) = widths
    if width < len(names) and not any(name.strip() for name in names[width:]):
        return names[:width]
    is_numbered = len(rows) > 1 and all(row[:1] == [str(at)] for at, row in enumerate(rows, start=1))
    if width == len(names) + 1 and is_numbered:
        return ["", *names]
    if width > len(names) and not any(cell.strip() for row in rows for cell in row[len(names) :]):
        return [*names, *[""] * (width - len(names))]
    return names


def _is_filler(line: str, delimiter: str) -> bool:
    """A blank line or a comment. A row whose id begins with # is neither."""
    is_comment = line.lstrip().startswith("#") and (line.lstrip()[1:2] in " #" or delimiter not in line)
    return is_comment or not line.strip(f'{delimiter}" \t\r\n\x1a')


def _sample(path: Path, lines: list[str], header: _Header, *, width: int) -> pd.DataFrame:
    rows = [_record([line], header.delimiter)[0] for line in lines if not _is_filler(line, header.delimiter)]
    if rows and all(len(row) > width for row in rows):  # what looked like the header is a title
        raise no_header(str(path), shown(",".join(rows[0])))
    return pd.DataFrame([row for row in rows if len(row) == width], columns=range(width))


def _cells(path: Path, body: bytes, header: _Header, *, width: int) -> pd.DataFrame:
    """Arrow is used since pandas' own parser pads a short row, which would hide a shifted cell."""
    positions = [str(position) for position in range(width)]
    skipped: list[int] = []
    ragged: list[arrow_csv.InvalidRow] = []

    def on_ragged_row(row: arrow_csv.InvalidRow) -> str:
        if _is_filler(row.text, header.delimiter) and "\n" not in row.text:
            skipped.append(row.number - 1)
            return "skip"
        ragged.append(row)
        return "error"

    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(body if body.endswith((b"\n", b"\r")) else body + b"\n"),
            arrow_csv.ReadOptions(column_names=positions, use_threads=False, block_size=BLOCK_BYTES),
            arrow_csv.ParseOptions(
                delimiter=header.delimiter,
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=on_ragged_row,
            ),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(positions, pa.string())),
        )
    except pa.ArrowInvalid as error:
        if not ragged:
            raise
        row = ragged[0]
        raise TableError(
            f"{path}, row {header.start + 1 + row.number}: {shown(row.text)} has {row.actual_columns} "
            f"cell(s), but the header has {width}. Give it a cell for each column, and quote any cell that "
            f"holds {header.delimiter!r}. If it is a note, delete it or begin it with '# '."
        ) from error

    cells: pd.DataFrame = table.to_pandas(types_mapper=pd.ArrowDtype).set_axis(range(width), axis="columns")
    cells.index = pd.Index(np.delete(np.arange(len(cells) + len(skipped)), skipped) + header.start + 2)
    if b'"' in body:
        _refuse_swallowed_rows(path, cells, header.delimiter)
    return cells


def _refuse_swallowed_rows(path: Path, cells: pd.DataFrame, delimiter: str) -> None:
    """A quotation mark left open takes the rows below it into one cell."""
    for _, column in cells.items():
        for row, cell in column[column.str.contains("\n", regex=False)].items():
            if cell.partition("\n")[2].count(delimiter) >= max(cells.shape[1] - 1, 1):
                raise TableError(
                    f"{path}, row {row}: the quotation mark before {shown(cell)} is not closed, so the "
                    "cell takes in the rows below. Close it or remove it."
                )

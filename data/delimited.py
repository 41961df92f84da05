"""CSV and TSV files, as people save them."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from .errors import TableError
from .grid import MAX_LINES_ABOVE_HEADER, TEXT, UNDECODED, Grid, HeaderScore, no_header, without_filler
from .spelling import shown

DELIMITERS = ",;\t| "
HEAD_CHARACTERS = 1_000_000
SAMPLE_ROWS = 20
LINE_BREAK = r"[\r\n]"
BLOCK_BYTES = 1 << 24  # also the longest row that can be read


@dataclass(frozen=True)
class _Header:
    names: list[str]
    delimiter: str
    start: int  # lines above it
    end: int  # lines up to its end, since a quoted name may hold a line break


def read_delimited(path: Path, text: str, score: HeaderScore, *, top_only: bool) -> Grid:
    head = io.StringIO(text[:HEAD_CHARACTERS], newline="")
    lines = list(islice(head, MAX_LINES_ABOVE_HEADER + SAMPLE_ROWS))
    header = _find_header(path, lines, score)
    above = [_record([line], header.delimiter)[0] for line in lines[: header.start]]
    if top_only:
        return Grid(header.names, _sample(path, lines[header.end :], header), header.delimiter, above)
    body = text[sum(map(len, lines[: header.end])) :].encode()
    del text
    return Grid(header.names, _cells(path, body, header, score), header.delimiter, above)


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
    if next((line for line in filled if line[0] != "%"), "").lower().startswith("@relation"):
        raise TableError(f"{path} is in Weka's ARFF format, which is not read. Save it from Weka as CSV.")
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
        first = next((line for line in filled if line[0] != "#"), filled[0])
        raise no_header(str(path), shown(first), is_text=not {UNDECODED, "\0"} & set(first))
    return best


def _is_filler(line: str, delimiter: str) -> bool:
    """A blank line or a comment. A row whose id begins with # is neither."""
    is_comment = line.lstrip().startswith("#") and (line.lstrip()[1:2] in " #" or delimiter not in line)
    return is_comment or not line.strip(f'{delimiter}" \t\r\n\x1a')


def _sample(path: Path, lines: list[str], header: _Header) -> pd.DataFrame:
    width = len(header.names)
    rows = [_record([line], header.delimiter)[0] for line in lines if not _is_filler(line, header.delimiter)]
    rows = [row[1:] if len(row) == width + 1 and row[0] == str(at) else row for at, row in enumerate(rows, 1)]
    if rows and all("".join(row[width:]).strip() for row in rows):  # what looked like the header is a title
        raise no_header(str(path), shown(",".join(rows[0])))
    return pd.DataFrame([row[:width] for row in rows if len(row) >= width], columns=range(width))


def _cells(path: Path, body: bytes, header: _Header, score: HeaderScore) -> pd.DataFrame:
    skipped: list[int] = []
    ragged: list[arrow_csv.InvalidRow] = []

    def set_aside(row: arrow_csv.InvalidRow) -> str:
        skipped.append(row.number - 1)
        if not _is_filler(row.text, header.delimiter) or re.search(LINE_BREAK, row.text):
            ragged.append(row)
        return "skip"

    cells = _parsed(body, header.delimiter, len(header.names), set_aside)
    cells.index = pd.Index(np.delete(np.arange(len(cells) + len(skipped)), skipped) + header.start + 2)
    if b'"' in body:
        _refuse_swallowed_rows(path, cells, header.delimiter)
    if not ragged:
        return cells

    # A program treats all its rows alike. One odd row among others is a mistake, such as an unquoted comma.
    widths = np.array([row.actual_columns for row in ragged])
    odd = ragged[np.argmax(widths != widths[0])]
    if not without_filler(Grid(header.names, cells)).cells.empty:
        odd = ragged[0]
    elif odd is ragged[0]:
        cells = _parsed("\n".join(row.text for row in ragged).encode(), header.delimiter, widths[0], None)
        cells.index = pd.Index([header.start + 1 + row.number for row in ragged])
        _refuse_swallowed_rows(path, cells, header.delimiter)
        if (lined_up := _under_names(cells, header.names, score)) is not None:
            return lined_up.set_axis(range(len(header.names)), axis="columns")
    raise TableError(
        f"{path}, row {header.start + 1 + odd.number}: {shown(odd.text)} has {odd.actual_columns} cell(s), "
        f"but the header has {len(header.names)}. Give it a cell for each column and each column a heading, "
        f"and quote any cell that holds {header.delimiter!r}. If it is a note, delete it or begin it with "
        "'# '."
    )


def _parsed(
    body: bytes, delimiter: str, width: int, on_ragged: Callable[[arrow_csv.InvalidRow], str] | None
) -> pd.DataFrame:
    """Arrow is used since pandas' own parser pads a short row, which would hide a shifted cell."""
    positions = [str(position) for position in range(width)]
    table = arrow_csv.read_csv(
        pa.BufferReader(body if body.endswith((b"\n", b"\r")) else body + b"\n"),
        arrow_csv.ReadOptions(column_names=positions, use_threads=False, block_size=BLOCK_BYTES),
        arrow_csv.ParseOptions(
            delimiter=delimiter,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=on_ragged,
        ),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(positions, pa.string())),
    )
    cells: pd.DataFrame = table.to_pandas(types_mapper=pd.ArrowDtype)
    return cells.set_axis(range(width), axis="columns")


def _under_names(cells: pd.DataFrame, names: list[str], score: HeaderScore) -> pd.DataFrame | None:
    """Line up rows that are not as wide as the header. A row's own last cell says how; others may object.

    Blank cells at the end are stray delimiters. Otherwise a spare cell is a row number, as R writes them.
    """
    if cells.shape[1] < len(names):
        is_padding = not "".join(names[cells.shape[1] :]).strip()
        return cells.reindex(columns=range(len(names)), fill_value="") if is_padding else None
    is_blank = cells.iloc[:, len(names) :].astype(TEXT).apply(lambda it: it.str.strip() == "").to_numpy(bool)
    firsts = cells[0].head(SAMPLE_ROWS).str.strip().tolist()
    is_numbered = is_blank.shape[1] == 1 and len(firsts) > 1
    is_numbered &= firsts == [str(number) for number in range(1, len(firsts) + 1)]
    if is_blank.all() and not (is_numbered and score(names[:1])):
        return cells.iloc[:, : len(names)]
    return cells.iloc[:, 1:] if is_numbered and not is_blank.any() else None


def _refuse_swallowed_rows(path: Path, cells: pd.DataFrame, delimiter: str) -> None:
    """A quotation mark left open takes the rows below it into one cell, up to the next quotation mark."""
    in_a_row = max(cells.shape[1] - 1, 1)
    for position, (_, column) in enumerate(cells.items()):
        for row, cell in column[column.str.contains(LINE_BREAK)].items():
            counts = [line.count(delimiter) for line in re.split(LINE_BREAK, cell)]
            ends_in_a_row = counts[-1] >= position and (sum(counts) >= in_a_row or cell.count('"') % 2)
            if ends_in_a_row or sum(counts[1:]) >= in_a_row:
                raise TableError(
                    f"{path}, row {row}: the quotation mark before {shown(cell)} is not closed, so the "
                    "cell takes in the rows below. Close it or remove it."
                )

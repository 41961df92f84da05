"""Read a table that has no schema: generalised cells are neither numbers nor known categories."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from ...data import TableError
from ...data.files import read_grid
from ...data.grid import refuse_undecoded
from ...data.spelling import BLANK_WORDS, label_key, listed, name_key

# As a sensitive value, "none" is an answer, and a star is one that was withheld.
NO_VALUE = BLANK_WORDS - {"none"} | {"*"}


def read_tables(
    paths: Sequence[Path], identifying: Sequence[str], sensitive: str | None
) -> list[pd.DataFrame]:
    """Each value takes the first of its spellings, or "Flu" beside "flu" would pass for diversity."""
    tables = [_read_columns(path, [*identifying, sensitive] if sensitive else identifying) for path in paths]
    for name in tables[0].columns:
        spellings = dict.fromkeys(map(label_key, NO_VALUE), "") if name == sensitive else {}
        for table in tables:
            cells = table[name].astype("string").fillna("").str.strip()
            table[name] = cells.map(
                {cell: spellings.setdefault(label_key(cell), cell) for cell in cells.unique()}
            )
    return tables


def _read_columns(path: Path, names: Sequence[str]) -> pd.DataFrame:
    """The named columns, as they are written. Names are matched as loosely as a schema's are."""
    wanted = {name_key(name) for name in names}

    def likeness_to_header(row: Sequence[str]) -> int:
        # Any row of several cells will do at worst, so that a mistyped name is met with the real ones.
        return 2 * len(wanted & set(map(name_key, row))) + (len(row) > 1)

    grid = read_grid(path, likeness_to_header)
    keys = [name_key(heading) for heading in grid.header]
    for name in names:
        if keys.count(name_key(name)) != 1:
            raise TableError(
                f"{path} needs one column named {name!r}. It has: {listed(grid.header, most=50)}."
            )
        refuse_undecoded(str(path), grid.cells[keys.index(name_key(name))])
    return pd.DataFrame({name: grid.cells[keys.index(name_key(name))] for name in names})

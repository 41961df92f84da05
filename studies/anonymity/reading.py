"""Read a table that has no schema: generalised cells are neither numbers nor known categories."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from ...data import TableError
from ...data.files import read_grid
from ...data.spelling import listed, name_key


def read_columns(path: Path, names: Sequence[str]) -> pd.DataFrame:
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
    return pd.DataFrame({name: grid.cells[keys.index(name_key(name))] for name in names})

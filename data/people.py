"""Tables in which one person may have several rows."""

import numpy as np
import pandas as pd

from .errors import TableError
from .grid import TEXT
from .schema import Schema
from .spelling import shown


def rows_per_person(schema: Schema) -> int:
    """The most rows that one person adds to what `limit_rows` returns."""
    return schema.person.max_rows if schema.person else 1


def limit_rows(rows: pd.DataFrame, schema: Schema) -> pd.DataFrame:
    """Of rows from `check_rows`, at most `person.max_rows` for each person, in their order.

    Each person's rows are ranked by a hash of their own cells. So the choice favours no value, and depends
    neither on anybody else nor on the order of the table.
    """
    if schema.person is None:
        return rows
    if schema.person.column not in rows:
        raise TableError(
            f"The table has no column {shown(schema.person.column)}, which `person` in the schema names. "
            "Add it; or, if each person has one row, remove `person`."
        )
    people = person_keys(rows[schema.person.column])
    contents = _hashes(rows.assign(**{schema.person.column: people}))
    copy_number = contents.groupby(contents).cumcount()  # or equal rows would be kept or dropped together
    order = np.argsort(_hashes(pd.DataFrame({"row": contents, "copy": copy_number})).to_numpy())
    numbers = pd.Series(pd.factorize(people)[0][order])
    is_kept = numbers.groupby(numbers).cumcount().to_numpy() < schema.person.max_rows
    return rows.iloc[np.sort(order[is_kept])]


def person_keys(identifiers: pd.Series) -> "pd.Series[str]":
    """Equal for identifiers that differ only in case, or as a spreadsheet saves 007: 7 or 7.0."""
    return identifiers.astype(TEXT).str.lower().str.replace(r"^0*([0-9]+?)(\.0*)?$", r"\1", regex=True)


def _hashes(rows: pd.DataFrame) -> "pd.Series[int]":
    return pd.util.hash_pandas_object(rows, index=False).reset_index(drop=True)

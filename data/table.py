"""Rows as a schema describes them, from a file or from a caller's own DataFrame."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd

from .cells import Column
from .columns import PERSON_HEADING, ColumnNames, Meaning, is_id_heading
from .errors import TableError
from .files import read_grid
from .grid import TEXT, Grid
from .numerals import DecimalMarks
from .schema import Schema
from .spelling import listed, name_key, shown

Warn = Callable[[str], None]


def read_table(
    path: str | PathLike[str], schema: Schema, *, need_outcome: bool = False, warn: Warn | None = None
) -> pd.DataFrame:
    """The features by name, NaN where missing, then the outcome and the person, if the file has them.

    With `need_outcome`, as for training, there must be rows and each must have its outcome. `warn` is told
    of what is readable but suspect; like an error's message, that comes from the rows and is not private.
    """
    reader = _Reader.of_file(path, schema)
    reader.require([*schema.feature_names, *([schema.outcome.column] if need_outcome else [])])
    if need_outcome:
        reader.require_rows()
    columns = reader.features(check_valid=True) | reader.outcome(needed=need_outcome) | reader.person()
    rows = pd.DataFrame(columns, copy=False)
    if warn is not None:
        for doubt in (*reader.repeated_people(), *_doubts_about(rows)):
            warn(f"{path}: {doubt}")
    return _with_plain_labels(rows)


def read_people(path: str | PathLike[str], schema: Schema, *, warn: Warn) -> pd.DataFrame:
    """People to explain, indexed by their row in the file. The outcome is not read.

    A feature may have no column, unless an unknown column might be that feature under another name.
    """
    reader = _Reader.of_file(path, schema)
    if reader.unknown_headings or not set(reader.found) & set(schema.feature_names):
        reader.require(list(schema.feature_names))
    reader.require_rows()
    if absent := [name for name in schema.feature_names if name not in reader.found]:
        warn(f"{path} has no column for {listed(absent)}: taken as unknown.")
    return _with_plain_labels(pd.DataFrame(reader.features(check_valid=True), index=reader.grid.cells.index))


def check_rows(rows: pd.DataFrame, schema: Schema, *, need_outcome: bool = False) -> pd.DataFrame:
    """A caller's own frame, read as a file would be, with its index kept.

    Categories and the outcome come back as pandas categoricals in the schema's order. A number outside
    `valid` is let through, for the model to clip: only a file's are taken for typing mistakes.
    """
    if not isinstance(rows, pd.DataFrame):
        raise TableError(f"The rows must be a pandas DataFrame, not {type(rows).__name__}. See read_table.")
    grid = Grid([str(name) for name in rows.columns], rows.set_axis(range(rows.shape[1]), axis="columns"))
    reader = _Reader("The rows", grid, schema, ColumnNames(schema))
    reader.require([*schema.feature_names, *([schema.outcome.column] if need_outcome else [])])
    columns = reader.features(check_valid=False) | reader.outcome(needed=need_outcome) | reader.person()
    return pd.DataFrame(columns, index=rows.index, copy=False)


def _doubts_about(rows: pd.DataFrame) -> Iterator[str]:
    if empty := [str(name) for name, column in rows.items() if column.isna().all()]:
        yield f"no row has a value for {listed(empty)}. If the cells are formulas, save their values."


def _with_plain_labels(rows: pd.DataFrame) -> pd.DataFrame:
    for name, column in rows.items():
        if isinstance(column.dtype, pd.CategoricalDtype):
            rows[name] = column.cat.categories.array.take(column.cat.codes.to_numpy(), allow_fill=True)
    return rows


class _Reader:
    def __init__(self, source: str, grid: Grid, schema: Schema, names: ColumnNames) -> None:
        self.source, self.grid, self.schema, self.names = source, grid, schema, names
        meanings = names.match(source, grid.header)
        self.found: dict[str, tuple[int, Meaning]] = {it.target: (at, it) for at, it in meanings.items()}
        self.unknown_headings = [
            heading
            for position, heading in enumerate(grid.header)
            if position not in meanings and not is_id_heading(heading)
        ]

    @classmethod
    def of_file(cls, path: str | PathLike[str], schema: Schema) -> "_Reader":
        names = ColumnNames(schema)
        reader = cls(str(path), read_grid(Path(path), names.score), schema, names)
        if reader.begins_with_units():
            reader.grid = replace(reader.grid, cells=reader.grid.cells.iloc[1:])
        return reader

    def begins_with_units(self) -> bool:
        """Whether the first row only states the schema's units. Any other unit is refused later."""
        if self.grid.cells.empty:
            return False
        first, stated = self.grid.cells.iloc[0], False
        for target, (position, meaning) in self.found.items():
            cell = "" if pd.isna(first[position]) else name_key(first[position])
            if cell and (target not in self.schema.feature_names or meaning.unit):
                return False
            if cell:
                feature = self.schema.feature(target)
                if cell not in map(name_key, (feature.unit or "", *feature.unit_aliases)):
                    return False
                stated = True
        return stated

    def repeated_people(self) -> Iterator[str]:
        if self.schema.person:
            return
        for position, heading in enumerate(self.grid.header):
            if PERSON_HEADING.fullmatch(name_key(heading)):
                ids = self.grid.cells[position].astype(TEXT).dropna()
                if len(again := ids[ids.duplicated() & (ids != "")]):
                    yield (
                        f"the {shown(heading)} in row {again.index[0]} is also in an earlier row. The "
                        "guarantee is for one row, so keep one row for each person."
                    )

    def require(self, targets: list[str]) -> None:
        if absent := [target for target in targets if target not in self.found]:
            unknown = f" Not recognised: {listed(self.unknown_headings)}." if self.unknown_headings else ""
            raise TableError(
                f"{self.source}: the header has no column for {listed(absent)}.{unknown} Add or rename the "
                "column, or add its name to `aliases` in the schema."
            )

    def require_rows(self) -> None:
        if self.grid.cells.empty:
            raise TableError(f"{self.source} has a header but no rows. Add one row a person.")

    def _column(self, target: str) -> Column:
        position, _ = self.found[target]
        return Column(self.source, self.grid.header[position], self.grid.cells[position])

    def features(self, *, check_valid: bool) -> dict[str, object]:
        present = [feature for feature in self.schema.features if feature.name in self.found]
        columns = {feature.name: self._column(feature.name) for feature in present}
        numeric = [columns[feature.name] for feature in present if not feature.is_categorical]
        marks = DecimalMarks.seen_in(
            (column.texts for column in numeric if not column.is_typed),
            point_is_usual=self.grid.delimiter != ";",
        )
        read: dict[str, object] = dict.fromkeys(self.schema.feature_names, np.nan)
        for feature in present:
            column, meaning = columns[feature.name], self.found[feature.name][1]
            if meaning.weak:
                self._refuse_if_outcome(column, feature.name)
            if feature.is_categorical:
                remedy = f"Correct it, or add it to `category_aliases` or `missing` of {feature.name!r}."
                read[feature.name] = column.labels(feature.spellings, remedy=remedy, missing=feature.missing)
            else:
                read[feature.name] = column.numbers(
                    feature, unit=meaning.unit, marks=marks, check_valid=check_valid
                )
        return read

    def _refuse_if_outcome(self, column: Column, feature_name: str) -> None:
        outcome = self.schema.outcome
        could_be_outcome = outcome.column not in self.found and self.names.names_a_class(column.heading)
        if could_be_outcome and column.holds_only(outcome.spellings):
            raise TableError(
                f"{self.source}, column {shown(column.heading)}: the name is an alias of {feature_name!r}, "
                f"but the cells look like the outcome. Rename it to {feature_name!r} or {outcome.column!r}."
            )

    def outcome(self, *, needed: bool) -> dict[str, object]:
        outcome = self.schema.outcome
        if outcome.column not in self.found:
            return {}
        labels = self._column(outcome.column).labels(
            outcome.spellings,
            remedy="Correct it, or add it to the `values` of its class in the schema.",
            if_blank="is no outcome, and every row needs one. Fill it in or remove the row."
            if needed
            else None,
        )
        return {outcome.column: labels}

    def person(self) -> dict[str, object]:
        person = self.schema.person
        if person is None or person.column not in self.found:
            return {}
        return {person.column: self._column(person.column).identifiers().array}

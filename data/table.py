"""Rows as a schema describes them, from a file or from a caller's own DataFrame."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd

from .cells import Column, NumberColumn
from .columns import ColumnNames, Meaning, is_id_heading, is_person_heading
from .errors import TableError
from .files import read_grid
from .grid import ENCODING_REMEDY, TEXT, UNDECODED, Grid, is_number
from .numerals import Notation
from .people import person_keys
from .schema import Schema
from .spelling import BLANK_WORDS, heading_key, listed, shown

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
        for doubt in (*reader.doubts_about_people(), *_doubts_about(rows)):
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
        reader = cls(
            str(path), read_grid(Path(path), names.score, encoding=schema.file.encoding), schema, names
        )
        reader.refuse_second_header()
        if reader.begins_with_units():
            reader.grid = replace(reader.grid, cells=reader.grid.cells.iloc[1:])
        return reader

    def refuse_second_header(self) -> None:
        """A later line that names more columns must not take over from a header, or hide rows."""
        above, own = self.grid.above, self.names.features_in(self.grid.header)
        for at, row in enumerate(above):
            if len(named := self.names.features_in(row)) == len(self.schema.features):
                between = (line for line in above[at + 1 :] if len(line) >= len(row))
                has_rows = any(self._could_be_a_person(line) for line in between)
                if len(row) >= len(self.grid.header) and (named != own or has_rows):
                    raise TableError(
                        f"{self.source}: rows {at + 1} and {len(above) + 1} could each be the header. "
                        "Delete one of them."
                    )

    def _could_be_a_person(self, line: Sequence[str]) -> bool:
        return bool("".join(line).strip()) and not line[0].startswith("# ")

    def begins_with_units(self) -> bool:
        """Whether the first row only states the schema's units. In any other row it would be refused."""
        if self.grid.cells.empty:
            return False
        first, stated = self.grid.cells.iloc[0], False
        for target, (position, meaning) in self.found.items():
            cell = "" if pd.isna(first[position]) else str(first[position]).strip()
            if not heading_key(cell):
                continue
            if target not in self.schema.feature_names or meaning.unit:
                return False
            feature = self.schema.feature(target)
            values = (*BLANK_WORDS, *feature.missing, *chain(*feature.spellings.values()))
            units = set(map(heading_key, (feature.unit or "", *feature.unit_aliases)))
            if is_number(cell) or heading_key(cell) not in units - set(map(heading_key, values)):
                return False
            stated = True
        return stated

    def doubts_about_people(self) -> Iterator[str]:
        if person := self.schema.person:
            if person.column not in self.found:
                yield f"there is no column {shown(person.column)}, which `person` in the schema names."
            return
        for position, heading in enumerate(self.grid.header):
            if is_person_heading(heading) and position not in {at for at, _ in self.found.values()}:
                ids = person_keys(self.grid.cells[position].astype(TEXT).str.strip()).dropna()
                if len(again := ids[ids.duplicated() & ~ids.isin(BLANK_WORDS)]):
                    yield (
                        f"the {shown(heading)} in row {again.index[0]} is also in an earlier row. The "
                        "guarantee is for one row. To protect whole people, add to the schema "
                        f"`person: {{column: {shown(heading)}, max_rows: N}}`, or keep one row for each."
                    )

    def require(self, targets: list[str]) -> None:
        if absent := [target for target in targets if target not in self.found]:
            unknown = f" Not recognised: {listed(self.unknown_headings)}." if self.unknown_headings else ""
            remedy = "Add or rename the column, or add its name to `aliases` in the schema."
            if UNDECODED in "".join(self.unknown_headings):
                remedy += f" Some headings have bytes that do not decode. {ENCODING_REMEDY}"
            raise TableError(
                f"{self.source}: the header has no column for {listed(absent)}.{unknown} {remedy}"
            )

    def require_rows(self) -> None:
        if self.grid.cells.empty:
            raise TableError(f"{self.source} has a header but no rows. Add one row a person.")

    def _column(self, target: str) -> Column:
        position, meaning = self.found[target]
        place = (self.source, self.grid.header[position], self.grid.cells[position])
        if target in self.schema.feature_names and not self.schema.feature(target).is_categorical:
            return NumberColumn(*place, self.schema.feature(target), meaning.unit)
        return Column(*place)

    def features(self, *, check_valid: bool) -> dict[str, object]:
        columns = {name: self._column(name) for name in self.schema.feature_names if name in self.found}
        marks = np.zeros(len(self.grid.cells), dtype=np.uint8)
        for column in columns.values():
            if isinstance(column, NumberColumn):
                marks |= column.shown_marks()
        notation = Notation(self.schema.file.decimal, "," if self.grid.delimiter == ";" else ".", marks)

        read: dict[str, object] = dict.fromkeys(self.schema.feature_names, np.nan)
        for name, column in columns.items():
            if self.found[name][1].weak:
                self._refuse_if_outcome(column, name)
            if isinstance(column, NumberColumn):
                read[name] = column.numbers(notation, check_valid=check_valid)
            else:
                feature = self.schema.feature(name)
                remedy = f"Correct it, or add it to `category_aliases` or `missing` of {name!r}."
                read[name] = column.labels(feature.spellings, remedy=remedy, missing=feature.missing)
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

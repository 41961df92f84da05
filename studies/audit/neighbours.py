"""Pairs of tables that differ by one person: as rows, as a person's many rows, and as two files."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from ...data import InvalidValueError, Schema, read_table
from ...data.people import person_keys
from .tables import MADE_UP_SCHEMA, made_up_rows, worst_case_row

ROWS_EACH = 4
# The added person has this many times the rows that are allowed, so that the limit is tested too.
EXCESS = 3


@dataclass(frozen=True, eq=False)
class Neighbours:
    schema: Schema
    without: pd.DataFrame
    joined: pd.DataFrame  # the added rows go last, so that the others keep their places
    row: pd.DataFrame  # one of the added person's
    name: str = ""  # for a report, unless they differ by one plain row
    is_planted: bool = False  # made with a fault, to show that the audit would notice it


def with_worst_case(rows: pd.DataFrame, schema: Schema) -> Neighbours:
    row = worst_case_row(rows, schema)
    if schema.person is None:
        return Neighbours(schema, rows, pd.concat([rows, row], ignore_index=True), row)
    column = schema.person.column
    newcomer = "x" * (1 + int(rows[column].astype(str).str.len().max()))
    added = [row.assign(**{column: newcomer})] * (EXCESS * schema.person.max_rows)
    return Neighbours(schema, rows, pd.concat([rows, *added], ignore_index=True), row, "one person")


def made_up_people(*, seed: int) -> Iterator[Neighbours]:
    """People with several rows each, and then the same with each row taken for a person."""
    rows = made_up_rows(seed=seed)
    people = with_worst_case(
        rows.assign(Person=(rows.index // ROWS_EACH).astype(str)),
        _made_up_schema(person={"column": "Person", "max_rows": ROWS_EACH}),
    )
    yield people
    yield replace(people, schema=MADE_UP_SCHEMA, name="one person, `person` ignored", is_planted=True)


def made_up_files(*, seed: int) -> Iterator[Neighbours]:
    """Files whose numbers, as in 25,125, could have a decimal comma or thousands.

    Only the added row's show which. In the planted fault, the others are read one way or the other with it.
    """
    rows, schema = made_up_rows(seed=seed), _made_up_schema(file={"decimal": ","})
    text = rows.to_csv(sep=";", decimal=",", float_format="%.3f", index=False, lineterminator="\n")
    with tempfile.TemporaryDirectory() as folder:
        without, joined = Path(folder, "without.csv"), Path(folder, "with.csv")
        without.write_text(text, encoding="utf-8")
        joined.write_text(text + "1.100,5;1.100,5;well\n", encoding="utf-8")
        files = from_files(without, joined, schema)
    yield files
    as_thousands = files.without.assign(**{name: files.without[name] * 1000 for name in schema.feature_names})
    yield replace(files, without=as_thousands, name="two files, read by their other rows", is_planted=True)


def from_files(first: Path, second: Path, schema: Schema) -> Neighbours:
    """Each file is read by itself, as `train` would read it. Either may be the longer."""
    without, joined = sorted((read_table(it, schema, need_outcome=True) for it in (first, second)), key=len)
    fewer, more = (
        person_keys(it[schema.person.column]).nunique() if schema.person else len(it)
        for it in (without, joined)
    )
    if more != fewer + 1:
        raise InvalidValueError(
            f"Neighbouring files differ by one person, but {first} and {second} have {fewer:,} and {more:,}."
        )
    unmatched = pd.concat([without, without, joined]).drop_duplicates(keep=False)
    return Neighbours(
        schema, without, joined, (joined if unmatched.empty else unmatched).tail(1), "two files"
    )


def _made_up_schema(**keys: object) -> Schema:
    return Schema.model_validate(MADE_UP_SCHEMA.model_dump(exclude_defaults=True) | keys)

"""The tables that a proxy serves. Each is read once, so nothing done to its file reaches an analyst."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from ..data import InvalidValueError, Schema, TableError, check_rows, read_table
from ..data.people import limit_rows
from ..data.spelling import listed, name_key
from ..models import Release
from ..models.synthetic import synthesize
from ..privacy import Ledger
from ..privacy.access import Access


@dataclass(frozen=True, eq=False)
class Synthetic:
    release_id: str
    rows: pd.DataFrame


@dataclass(frozen=True, eq=False)
class Served:
    schema: Schema
    rows: pd.DataFrame  # sensitive; checked, and with each person's limited
    version: int
    synthetic: Synthetic | None


Catalogue = Mapping[str, Served]  # by the `name_key` of the data set


def freeze_tables(
    tables: Sequence[Path],
    schema_files: Sequence[Path],
    release_files: Sequence[Path],
    *,
    versions: Mapping[str, int],
    ledger: Ledger,
    warn: Callable[[str], None],
) -> Catalogue:
    """Whatever is wrong with the rows is found here, so that no analyst's request can fail on them."""
    if len(tables) != len(schema_files):
        raise InvalidValueError(
            f"Give one --schema for each --table, not {len(schema_files)} for {len(tables)}."
        )
    schemas = [Schema.load(file) for file in schema_files]
    releases = [Release.load(file) for file in release_files]
    keys = _keys([it.dataset for it in schemas], schemas, "--schema")
    release_of = dict(
        zip(_keys([it.schema.dataset for it in releases], schemas, "--release"), releases, strict=True)
    )
    declared = dict(zip(_keys(list(versions), schemas, "--table-version"), versions.values(), strict=True))
    catalogue = {}
    for key, table, schema in zip(keys, tables, schemas, strict=True):
        synthetic = _synthetic(release_of[key], schema) if key in release_of else None
        read = read_table(table, schema, need_outcome=True, warn=warn)
        rows = limit_rows(check_rows(read, schema, need_outcome=True), schema)
        version = Access(ledger).version_of(schema.dataset, rows, declared=declared.get(key))
        catalogue[key] = Served(schema, rows, version, synthetic)
    return catalogue


def _keys(names: Sequence[str], schemas: Sequence[Schema], option: str) -> list[str]:
    served, keys = [it.dataset for it in schemas], [name_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise InvalidValueError(f"{option} is given twice for the data set {name!r}. Give one.")
        if key not in map(name_key, served):
            raise InvalidValueError(
                f"{option} is for the data set {name!r}, but the tables are of {listed(served)}."
            )
    return keys


def _synthetic(release: Release, schema: Schema) -> Synthetic:
    if not release.guarantee.private:
        raise InvalidValueError(f"The release {release.id} has no noise, so analysts cannot have its rows.")
    try:
        return Synthetic(release.id, check_rows(synthesize(release), schema, need_outcome=True))
    except TableError as error:
        raise InvalidValueError(
            f"The release {release.id} does not fit the schema of {schema.dataset!r}. Train another. {error}"
        ) from error

"""Digests that tell when a request and its rows were seen before. They stay inside the ledger."""

import hashlib
import json

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from ..data import Schema
from .cost import Cost


def request_digest(schema: Schema, request: str, cost: Cost) -> str:
    """The budget and the data set's name change no answer, so they are left out."""
    public = schema.model_dump(mode="json", exclude={"budget", "dataset"}, exclude_defaults=True)
    described = json.dumps([public, request, str(cost.epsilon), str(cost.delta)], sort_keys=True)
    return hashlib.sha256(described.encode()).hexdigest()


def rows_digest(rows: pd.DataFrame) -> str:
    """The same for any order of rows and columns. It is as sensitive as the rows are."""
    names = sorted(rows.columns, key=str)
    digest = hashlib.sha256(json.dumps([str(name) for name in names]).encode())
    if names:
        columns = pd.DataFrame({name: _comparable(rows[name]) for name in names}, copy=False)
        digest.update(np.sort(pd.util.hash_pandas_object(columns, index=False).to_numpy()).tobytes())
    return digest.hexdigest()


def _comparable(column: pd.Series) -> pd.Series:
    return column.astype("float64" if is_numeric_dtype(column) else "category")

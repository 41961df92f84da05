"""The public tables with their schemas, and what the benchmarks of models and explanations share."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, HEART_SCHEMA, Schema, check_rows, read_table
from foiltalk.models import Release
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded

from .figure import Setting, Skipped

SCHEMAS = Path(__file__).with_name("schemas")
FILES = {"Cleveland": "cleveland.csv", "NHANES": "nhanes.csv.gz", "BRFSS": "brfss2015.csv.gz"}
# These have their schema beside them.
CLINICAL_FILES = {"rhc": "rhc.csv.gz", "maternal": "maternal.csv", "pbcseq": "pbcseq.csv"}
CLEVELAND_COLUMNS = "age sex cp trestbps chol fbs restecg thalach exang oldpeak slope ca thal num"
TEST_SHARE = 0.2


@dataclass(frozen=True, eq=False)
class PublicTable:
    name: str
    schema: Schema
    rows: pd.DataFrame

    @property
    def features(self) -> pd.DataFrame:
        return self.rows[list(self.schema.feature_names)]

    @property
    def labels(self) -> np.ndarray:
        """Each row's class, by its index in the schema."""
        return pd.Index(self.schema.class_names).get_indexer(pd.Index(self.rows[self.schema.outcome.column]))

    def with_rows(self, rows: pd.DataFrame) -> "PublicTable":
        return PublicTable(self.name, self.schema, rows)

    def splits(self, count: int, first: int = 0) -> Iterator[tuple["PublicTable", "PublicTable"]]:
        """Stratified training and test parts."""
        for seed in range(first, first + count):
            parts = train_test_split(self.rows, test_size=TEST_SHARE, random_state=seed, stratify=self.labels)
            yield self.with_rows(parts[0]), self.with_rows(parts[1])

    def release(self, epsilon: float = math.inf, *seed: int, model: str = "logistic") -> Release:
        """At the default split of the budget, with seeded noise so that figures can be repeated."""
        with seeded([len(self.rows), *seed]):
            return train(self.rows, self.schema, epsilon=epsilon, model=model, ledger=Ledger.unlimited())

    def scikit_learn(self) -> Pipeline:
        """The non-private reference: a logistic regression on standardised, mean-filled, one-hot columns."""
        categorical = [feature.name for feature in self.schema.features if feature.is_categorical]
        columns = make_column_transformer(
            (OneHotEncoder(drop="if_binary", handle_unknown="ignore", sparse_output=False), categorical),
            remainder=make_pipeline(SimpleImputer(), StandardScaler()),
        )
        return make_pipeline(columns, LogisticRegression(max_iter=1000)).fit(self.features, self.labels)


def pima() -> PublicTable:
    schema = Schema.load(DEMO_SCHEMA)
    return PublicTable("Pima", schema, read_table(DEMO_TABLE, schema))


def every_table(setting: Setting) -> Iterator[PublicTable | Skipped]:
    yield pima()
    yield from (load(name, setting) for name in FILES)
    yield from (clinical(name, setting) for name in CLINICAL_FILES)


def clinical(name: str, setting: Setting, **schema_keys: object) -> PublicTable | Skipped:
    path, schema_file = (setting.table(f"clinical/{it}") for it in (CLINICAL_FILES[name], f"{name}.yml"))
    if path is None or schema_file is None:
        return Skipped(
            name, f"needs clinical/{CLINICAL_FILES[name]} and its schema in the folder given as TABLES"
        )
    schema = Schema.model_validate(Schema.load(schema_file).model_dump(exclude_defaults=True) | schema_keys)
    return PublicTable(name, schema, read_table(path, schema, need_outcome=True))


def load(name: str, setting: Setting) -> PublicTable | Skipped:
    """Cleveland, NHANES or BRFSS, if its file is in the folder of public tables."""
    if (path := setting.table(FILES[name])) is None:
        return Skipped(name, f"needs {FILES[name]} in the folder given as TABLES")
    if name == "Cleveland":
        schema, raw = Schema.load(HEART_SCHEMA), pd.read_csv(path, names=CLEVELAND_COLUMNS.split())
    else:
        schema = Schema.load(SCHEMAS / f"{name.lower()}.yml")
        raw = pd.read_csv(path, usecols=[*schema.feature_names, schema.outcome.column])
    if name == "NHANES":
        raw = raw[(raw["Age"] >= 20) & raw["Diabetes"].notna()]
    return PublicTable(name, schema, check_rows(raw.reset_index(drop=True), schema, need_outcome=True))

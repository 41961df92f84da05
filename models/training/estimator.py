"""Private training behind scikit-learn's interface."""

from os import PathLike
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, assert_all_finite
from sklearn.utils.validation import check_consistent_length, check_is_fitted, column_or_1d, validate_data

from ...data import InvalidValueError, Schema, check_rows
from ...data.spelling import listed
from ...privacy import Ledger
from ..stored import Floats
from .pipeline import train


class LabelError(InvalidValueError, ValueError):
    """The labels are not the schema's classes. It is a ValueError too, as scikit-learn expects."""


class PrivateClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A differentially private classifier. Each `fit` is charged to the ledger, a clone's too.

    `X` is a DataFrame with the schema's columns, or an array with its features in order. The fitted
    `release_` is private; a score computed on private rows is not.
    """

    def __init__(
        self,
        schema: Schema | str | PathLike[str],
        epsilon: float = 1.0,
        *,
        delta: float = 1e-5,
        model: str | None = None,
        ledger: Ledger | str | PathLike[str] | None = None,
        analyst: str | None = None,
    ) -> None:
        self.schema = schema
        self.epsilon = epsilon
        self.delta = delta
        self.model = model
        self.ledger = ledger
        self.analyst = analyst

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:  # noqa: N803
        schema = self.schema if isinstance(self.schema, Schema) else Schema.load(self.schema)
        labels, rows = column_or_1d(y, warn=True), self._rows(X, schema, reset=True)
        assert_all_finite(labels, input_name="y")
        check_consistent_length(rows, labels)
        spelt = _classes_as_written(schema, labels)
        names = np.array(schema.class_names)[pd.Index(spelt).get_indexer(pd.Index(labels))]
        ledger = self.ledger
        if not isinstance(ledger, Ledger):
            ledger = Ledger.default() if ledger is None else Ledger.open(ledger)
        self.release_ = train(
            rows.assign(**{schema.outcome.column: names}),
            schema,
            epsilon=self.epsilon,
            delta=self.delta,
            model=self.model,
            ledger=ledger,
            analyst=self.analyst,
        )
        # Scorers and displays take the classes to be sorted, which a schema's need not be.
        self._order = np.argsort(spelt)
        self.classes_ = spelt[self._order]
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:  # noqa: N803
        """One column for each of `classes_`. Blank values are averaged out."""
        return self._chances(X)[:, self._order]

    def predict(self, X: ArrayLike) -> NDArray[Any]:  # noqa: N803
        """With two classes, the event above the schema's cutoff; with more, the likeliest."""
        chances = self._chances(X)
        return self.classes_[np.argsort(self._order)[self.release_.classifier.decide(chances)]]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        tags.non_deterministic = True
        return tags

    def _chances(self, X: ArrayLike) -> Floats:  # noqa: N803
        check_is_fitted(self, "release_")
        schema = self.release_.schema
        return self.release_.predict_proba(check_rows(self._rows(X, schema, reset=False), schema))

    def _rows(self, X: ArrayLike, schema: Schema, *, reset: bool) -> pd.DataFrame:  # noqa: N803
        if isinstance(X, pd.DataFrame) and all(isinstance(name, str) for name in X.columns):
            validate_data(self, X, reset=reset, skip_check_array=True)
            return X
        array = validate_data(self, X, reset=reset, dtype=None, ensure_all_finite="allow-nan")
        names = list(
            schema.feature_names if reset else getattr(self, "feature_names_in_", schema.feature_names)
        )
        if array.shape[1] != len(names):
            raise InvalidValueError(f"X has {array.shape[1]} columns, and the schema has {listed(names)}.")
        return pd.DataFrame(array, columns=names)


def _classes_as_written(schema: Schema, labels: NDArray[Any]) -> NDArray[Any]:
    """Every class of the schema, whether or not a row has it, in the kind of spelling that the labels use."""
    classes = schema.outcome.classes
    numbers = [pd.to_numeric(pd.Series([*it.values, it.name]), errors="coerce").dropna() for it in classes]
    spellings = [np.array(schema.class_names), np.array([it.values[0] for it in classes])]
    if all(len(found) for found in numbers):
        codes = np.array([found.iloc[0] for found in numbers], dtype=np.float64)
        spellings.append(codes.astype(np.int64) if (codes % 1 == 0).all() else codes)
    if labels.dtype == np.bool_ and schema.event:
        return np.array([False, True])
    for spelt in spellings:
        if pd.Series(labels).isin(spelt.tolist()).all():
            return spelt
    ways = "; or ".join(dict.fromkeys(str(spelt.tolist()) for spelt in spellings))
    raise LabelError(f"Unknown label type: y must hold one spelling of each class: {ways}. See read_table.")

"""Any fitted scikit-learn classifier, behind the same face as a release's model."""

from typing import Any, Literal

import numpy as np
import pandas as pd

from ..data import InvalidValueError, Schema
from ..models.classifier import Classifier, Replicas, Weights
from ..models.encoding import Encoding
from ..models.moments import Moments, prior_covariance
from ..models.predictors import Predictor, log_odds_from
from ..models.predictors.base import AVERAGING_POINTS
from ..models.quadrature import normal_points
from ..models.stored import Floats
from ..models.unknowns import Unknowns

# Stands for a chance of zero, so that one certain leaf does not swamp all other evidence.
SMALLEST_CHANCE = 1e-6
# Keeps the covariance invertible when background columns are constant or copies of each other.
RIDGE = 1e-3
TIE_BREAK = 1e-12


class EstimatorClassifier(Classifier):
    """The estimator sees values as they are, unclipped. It gets a DataFrame if it was fitted on one."""

    def __init__(self, estimator: Any, schema: Schema, background: pd.DataFrame | None) -> None:
        if not hasattr(estimator, "classes_"):
            raise InvalidValueError(
                f"{type(estimator).__name__} is not a fitted classifier: it has no `classes_`."
            )
        super().__init__(schema, _moments(Encoding(schema), background), Weights(model=_Outside()))
        self._estimator, self._background = estimator, background
        self._classes = [_class_index(label, schema) for label in estimator.classes_]
        self._columns = list(getattr(estimator, "feature_names_in_", ()))
        if unknown := [name for name in self._columns if name not in schema.feature_names]:
            raise InvalidValueError(
                f"The estimator needs columns that the schema lacks: {', '.join(unknown)}."
            )
        try:
            self._chances(self.typical_position[None])
        except (ValueError, TypeError) as error:
            raise InvalidValueError(f"The estimator cannot score rows of this schema: {error}") from error

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._estimator, self.schema, self._background)

    def as_used(self, position: Floats) -> Floats:
        return position

    def log_odds(self, positions: Floats, replicas: Replicas | None = None) -> Floats:
        encoded = self.encoding.encode(positions)
        completions = positions[None]
        if (blank := np.isnan(encoded[0])).any():
            unknowns = Unknowns.of(self.moments, blank)
            offsets = normal_points(AVERAGING_POINTS, len(unknowns.spread)) @ unknowns.spread
            guesses = self.encoding.decode(
                (unknowns.filled(encoded) + offsets[:, None]).reshape(-1, len(blank))
            )
            completions = np.where(
                np.isnan(positions), guesses.reshape(len(offsets), *positions.shape), positions
            )
        chances = self._chances(completions.reshape(-1, positions.shape[1]))
        averaged = chances.reshape(len(completions), len(positions), -1).mean(axis=0)
        return log_odds_from(np.maximum(averaged, SMALLEST_CHANCE))[None]

    def _chances(self, positions: Floats) -> Floats:
        rows = self.encoding.rows(positions)[self._columns] if self._columns else positions
        if hasattr(self._estimator, "predict_proba"):
            own = self._estimator.predict_proba(rows)
        else:
            own = self._estimator.predict(rows)[:, None] == self._estimator.classes_
        # A tie goes to the estimator's first class, as in its own `predict`.
        own = own * (1 - TIE_BREAK * np.arange(len(self._classes)))
        # Several of the estimator's labels may stand for one class of the schema.
        chances: Floats = own @ np.eye(len(self.schema.class_names))[self._classes]
        return chances


class _Outside(Predictor):
    """Stands in the place of weights, which an estimator keeps to itself."""

    kind: Literal["outside"] = "outside"

    def log_odds(self, encoded: Floats) -> Floats:
        raise ValueError("an estimator has no released weights")


def _class_index(label: object, schema: Schema) -> int:
    """A label is the name of a class, or one of its values."""
    is_number = isinstance(label, int | float | np.number | np.bool_)
    spellings = {str(label).casefold(), *([f"{float(label):g}"] if is_number else [])}  # type: ignore[arg-type]
    for index, outcome_class in enumerate(schema.outcome.classes):
        if spellings & {name.casefold() for name in (outcome_class.name, *outcome_class.values)}:
            return index
    raise InvalidValueError(
        f"The estimator's class {str(label)!r} is neither the name nor a value of a class in the schema "
        f"({', '.join(schema.class_names)})."
    )


def _moments(encoding: Encoding, background: pd.DataFrame | None) -> Moments:
    """From the background rows, or without them from the ranges alone."""
    mean, covariance = np.zeros(encoding.width), prior_covariance(encoding)
    if background is not None:
        encoded = pd.DataFrame(encoding.encode(encoding.positions(background)))
        if len(encoded) < 2:
            raise InvalidValueError("The background needs at least two rows.")
        mean = encoded.mean().fillna(0.0).to_numpy()
        centred = (encoded - mean).fillna(0.0).to_numpy()
        centred = centred / np.sqrt(encoded.count().clip(lower=1).to_numpy())
        covariance = centred.T @ centred + RIDGE * np.eye(encoding.width)
    return Moments(
        class_counts=np.ones(len(encoding.schema.class_names)),
        mean=mean,
        covariance=covariance,
        known_shares=np.ones(encoding.width),
        covariance_noise=0.0,
    )

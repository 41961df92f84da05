"""A released model at work: chances for people whose values may be partly unknown."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from typing import Literal

import numpy as np
import pandas as pd

from ..data import Schema
from .encoding import Encoding
from .moments import Moments
from .predictors import AnyPredictor, Predictor, probabilities_from
from .predictors.base import Scorer
from .quadrature import normal_points, square_root
from .stored import Flags, Floats, Integers, Stored
from .unknowns import Unknowns

Replicas = Literal["noise", "total"]

# Rows scored at a time, which bounds the memory that a large table needs.
BATCH_ROWS = 16_384
REMEMBERED_PATTERNS = 64  # of unknown values


class Weights(Stored):
    """A model, and stacks of replicas that show how far off it may be.

    Replicas scatter around the model as the model scatters around its target: for `noise`, the same
    training without privacy noise; for `total`, the truth.
    """

    model: AnyPredictor
    noise: AnyPredictor | None = None
    total: AnyPredictor | None = None


class Classifier:
    def __init__(self, schema: Schema, moments: Moments, weights: Weights) -> None:
        self.schema = schema
        self.encoding = Encoding(schema)
        self.moments = moments
        self.weights = weights
        self.is_monotone = weights.model.is_monotone
        self._scorers = lru_cache(REMEMBERED_PATTERNS)(self._make_scorers)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.schema, self.moments, self.weights)

    def predict_proba(self, rows: pd.DataFrame) -> Floats:
        """One column for each class, in the schema's order."""
        return self.probabilities(self.encoding.positions(rows))

    def probabilities(self, positions: Floats) -> Floats:
        """Each row's chances depend on that row and the release alone."""
        log_odds = np.empty((len(positions), len(self.schema.class_names) - 1))
        for rows in _batches_alike(np.isnan(positions)):
            log_odds[rows] = self.log_odds(positions[rows])[0]
        return probabilities_from(log_odds)

    def decide(self, probabilities: Floats) -> Integers:
        """The index of the predicted class."""
        return decide(probabilities, self.schema)

    def log_odds(self, positions: Floats, replicas: Replicas | None = None) -> Floats:
        """(members, rows, classes - 1), for rows in which the same features are unknown."""
        encoded = self.encoding.encode(positions)
        return self._scorers(np.isnan(encoded[0]).tobytes())(replicas or "model")(encoded)

    def as_used(self, position: Floats) -> Floats:
        """The values as the model takes them: within the public ranges."""
        return np.clip(position, self.encoding.low, self.encoding.high)

    @cached_property
    def typical_position(self) -> Floats:
        """The cohort's mean of each number, and its commonest category of each other feature."""
        position: Floats = self.encoding.decode(self.moments.mean[None])[0]
        return position

    @cached_property
    def typical_values(self) -> tuple[Integers, Floats, Floats]:
        """Features, positions and shares: each number's mean, and every category with its share."""
        entries: list[tuple[int, float, float]] = []
        for index, mean in enumerate(self.typical_position):
            if self.encoding.is_categorical[index]:
                shares = self.encoding.category_shares(index, self.moments.mean)
                entries += [(index, level, share) for level, share in enumerate(shares)]
            else:
                entries.append((index, mean, 1.0))
        features, positions, weights = np.array(entries).T
        return features.astype(np.intp), positions, weights

    def typical_people(self, count: int = 256) -> Floats:
        """Positions of made-up people, spread as the released moments say the cohort is."""
        offsets = normal_points(count, self.encoding.width) @ square_root(self.moments.known_covariance)
        return self.encoding.decode(self.moments.mean + offsets)

    @cached_property
    def _gradient(self) -> Floats:
        """(width, classes - 1): the model's slope across one encoded unit around the cohort's mean."""
        mean, steps = self.moments.mean, np.eye(self.encoding.width) / 2
        slopes: Floats = (
            self.weights.model.log_odds(mean + steps) - self.weights.model.log_odds(mean - steps)
        )[0]
        return slopes

    def _make_scorers(self, pattern: bytes) -> Callable[[str], Scorer]:
        blank = np.frombuffer(pattern, dtype=np.bool_)
        unknowns = Unknowns.of(self.moments, blank) if blank.any() else None

        @cache
        def scorer(role: str) -> Scorer:
            predictor: Predictor = getattr(self.weights, role)
            if unknowns is None:
                return predictor.log_odds
            averaged = predictor.averaging(unknowns)
            if role == "model" or self.moments.mean_noise is None:
                return averaged
            members = len(predictor.log_odds(self.moments.mean[None]))
            error = unknowns.noise_in(self.moments, self._gradient, members)
            return lambda encoded: averaged(encoded) + error(encoded)

        return scorer


def decide(probabilities: Floats, schema: Schema) -> Integers:
    """With two classes the event is predicted above the cutoff; with more, the likeliest wins."""
    if schema.event is None:
        return np.asarray(probabilities.argmax(axis=-1), dtype=np.intp)
    return (probabilities[..., 1] > schema.outcome.cutoff).astype(np.intp)


def _batches_alike(blanks: Flags) -> Iterator[Integers]:
    """Indices of rows, in batches that have their blanks in the same places."""
    packed = np.packbits(blanks, axis=1)
    order = np.lexsort(packed.T)
    changes = np.flatnonzero((packed[order[1:]] != packed[order[:-1]]).any(axis=1)) + 1
    for alike in np.split(order, changes):
        for start in range(0, len(alike), BATCH_ROWS):
            yield alike[start : start + BATCH_ROWS]

"""A made-up population for a schema, to forecast from. Nothing in it comes from anybody's rows."""

import math

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import ndtr, ndtri, softmax

from ...data import Feature, Schema
from ..encoding import Encoding
from ..stored import Floats

RANGE_IN_DEVIATIONS = 2 * ndtri(0.99)  # a range is meant to hold 98 in 100 people
SHARED_VARIANCE = 0.15  # clinical features go together, but weakly
CATEGORY_FALLOFF = 0.5  # each category is this much as common as the one before
SETTLING_PEOPLE = 4000  # on whom the strength and the intercepts are set
STRONGEST = 30.0  # log-odds for one deviation of the score; a single yes or no may not reach the wanted AUC


class MadeUpPopulation:
    """Bell-shaped numbers, uneven categories, and a logistic truth in which a few features matter most."""

    def __init__(self, schema: Schema, *, event_rate: float, auc: float, seed: int) -> None:
        self._schema, self._encoding = schema, Encoding(schema)
        self._random = np.random.default_rng(seed)
        features, classes = schema.features, len(schema.class_names)
        self._signs = np.array([_direction(it) or self._random.choice([-1, 1]) for it in features])
        self._slopes = self._signs / (1 + self._random.permutation(len(features)))
        self._grades = np.linspace(0, 1, classes)
        self._rates = np.append(np.full(classes - 1, (1 - event_rate) / (classes - 1)), event_rate)

        positions = self._positions(SETTLING_PEOPLE)
        self._deviations = positions.std(axis=0).clip(min=1e-12)
        self._middle = positions.mean(axis=0)
        scores = np.sort(self._scores(positions))

        def shortfall(strength: float) -> float:
            chances = self._chances(strength * scores, self._intercepts(strength * scores))
            events, others = chances[:, -1], 1 - chances[:, -1]
            return auc - float(events @ (others.cumsum() - others / 2) / (events.sum() * others.sum()))

        self._strength = STRONGEST if shortfall(STRONGEST) > 0 else brentq(shortfall, 0, STRONGEST, xtol=0.01)
        self._offsets = self._intercepts(self._strength * scores)

    def rows(self, count: int) -> pd.DataFrame:
        positions = self._positions(count)
        chances = self._chances(self._strength * self._scores(positions), self._offsets)
        labels = (chances.cumsum(axis=1)[:, :-1] < self._random.random((count, 1))).sum(axis=1)
        outcome = {self._schema.outcome.column: np.array(self._schema.class_names)[labels]}
        return self._encoding.rows(positions).assign(**outcome)

    def _positions(self, count: int) -> Floats:
        encoding = self._encoding
        shared = self._random.standard_normal((count, 1)) * self._signs
        own = self._random.standard_normal((count, len(self._signs)))
        normals = math.sqrt(SHARED_VARIANCE) * shared + math.sqrt(1 - SHARED_VARIANCE) * own
        spans = encoding.high - encoding.low
        positions = encoding.rounded(encoding.low + spans * (0.5 + normals / RANGE_IN_DEVIATIONS))
        positions += encoding.reads_as_missing(positions) / encoding.ticks_per_unit
        for index, feature in enumerate(self._schema.features):
            if feature.categories:
                ends = np.cumsum(CATEGORY_FALLOFF ** np.arange(len(feature.categories)))
                positions[:, index] = np.searchsorted(ends[:-1] / ends[-1], ndtr(normals[:, index]))
        return positions

    def _scores(self, positions: Floats) -> Floats:
        return np.asarray((positions - self._middle) / self._deviations @ self._slopes)

    def _chances(self, scores: Floats, intercepts: Floats) -> Floats:
        return np.asarray(softmax(np.outer(scores, self._grades) + intercepts, axis=1))

    def _intercepts(self, scores: Floats) -> Floats:
        """Those that give each class its rate, by proportional fitting."""
        intercepts = np.log(self._rates)
        for _ in range(25):
            intercepts += np.log(self._rates / self._chances(scores, intercepts).mean(axis=0))
        return np.asarray(intercepts)


def _direction(feature: Feature) -> int:
    """As the schema states it, or else toward the side with more room beyond the healthy range; or 0."""
    if feature.effect in ("rises", "falls"):
        return 1 if feature.effect == "rises" else -1
    if feature.healthy:
        return 1 if sum(feature.healthy) <= sum(feature.bounds) else -1
    return 0

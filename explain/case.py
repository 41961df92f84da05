"""One person before one model: their values, the class it gives them, and how near any other class is."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real

import numpy as np
import pandas as pd

from ..data import Feature, InvalidValueError, Schema, Value
from ..models.classifier import Classifier, Replicas
from ..models.encoding import Encoding, category_position
from ..models.stored import Flags, Floats

Values = Mapping[str, object]
# From positions (..., features) to how far an aim is met at each (...). Above zero, it is.
Aim = Callable[[Floats], Floats]
# A handicap, in log-odds, that no class can make up.
OUT_OF_THE_RACE = 1e9


@dataclass(frozen=True)
class Goal:
    """To be given a class or, with `leave`, to be given any other."""

    index: int
    leave: bool = False


class Case:
    def __init__(
        self,
        classifier: Classifier,
        position: Floats,
        cutoff: float | None = None,
        among: tuple[int, int] | None = None,
    ) -> None:
        """`cutoff` moves the line for the event. With `among`, only those two classes compete."""
        self.classifier = classifier
        self.schema = classifier.schema
        self.encoding = classifier.encoding
        self.position = position
        # Where a move starts from: the model takes no notice of what lies beyond a range.
        self.clipped: Floats = np.minimum(np.maximum(position, self.encoding.low), self.encoding.high)
        self.known: Flags = ~np.isnan(position)
        self._handicaps = np.zeros(len(self.schema.class_names))
        if (cutoff := cutoff_for(self.schema, cutoff)) is not None:
            self._handicaps[1] = math.log(cutoff / (1 - cutoff))
        if among:
            self._handicaps[~np.isin(np.arange(len(self._handicaps)), among)] = OUT_OF_THE_RACE
        scores = self.scores(classifier.log_odds(position[None]))[0, 0].tolist()
        self.fact, self.runner_up, *_ = sorted(range(len(scores)), key=lambda index: -scores[index])

    @classmethod
    def of(cls, classifier: Classifier, values: Values, cutoff: float | None = None) -> "Case":
        return cls(classifier, read_position(values, classifier.encoding), cutoff)

    def scores(self, log_odds: Floats) -> Floats:
        """A score for every class, along the last axis. The highest wins."""
        scores = np.zeros((*log_odds.shape[:-1], log_odds.shape[-1] + 1))
        scores[..., 1:] = log_odds
        scores -= self._handicaps
        return scores

    def lead(self, log_odds: Floats, goal: Goal) -> Floats:
        """By how much the goal is met, in log-odds. Below zero, it is not."""
        if log_odds.shape[-1] == 1:
            lead: Floats = log_odds[..., 0] - self._handicaps[1]
            return lead if (goal.index == 1) != goal.leave else -lead
        scores = self.scores(log_odds)
        lead = scores[..., goal.index] - np.delete(scores, goal.index, axis=-1).max(axis=-1)
        return np.asarray(-lead if goal.leave else lead)

    def lead_at(self, positions: Floats, goal: Goal, replicas: Replicas | None = None) -> Floats:
        """`lead` for changed values, as (members, ...) where `positions` is (..., features)."""
        log_odds = self.classifier.log_odds(positions.reshape(-1, positions.shape[-1]), replicas)
        return self.lead(log_odds, goal).reshape(-1, *positions.shape[:-1])

    def aim(self, goal: Goal) -> Aim:
        return lambda positions: self.lead_at(positions, goal)[0]

    def has(self, replicas: Replicas) -> bool:
        return getattr(self.classifier.weights, replicas) is not None

    def varied(self, feature: int, positions: Floats) -> Floats:
        """The person, once for each of these positions of one feature."""
        return varied(self.position, feature, positions)

    def free(self, hold: Iterable[str]) -> tuple[Flags, tuple[str, ...]]:
        """Which features may move, being known and not held; and the held names, in the schema's order."""
        held = sorted(
            {_index_of(name, self.encoding) for name in ([hold] if isinstance(hold, str) else hold)}
        )
        free = self.known.copy()
        free[held] = False
        return free, tuple(self.schema.features[index].name for index in held)

    def class_index(self, name: str) -> int:
        return class_index(self.schema, name)

    def class_name(self, index: int) -> str:
        return self.schema.outcome.classes[index].name

    @property
    def class_of_interest(self) -> int:
        """The event or, with more than two classes, the fact."""
        return self.fact if self.schema.event is None else 1

    def value_if_known(self, feature: int) -> Value | None:
        return self.value(feature) if self.known[feature] else None

    def value(self, feature: int) -> Value:
        return value_at(self.schema.features[feature], self.position[feature])


def class_index(schema: Schema, name: str) -> int:
    if name not in schema.class_names:
        known = ", ".join(schema.class_names)
        raise InvalidValueError(f"There is no class {str(name)[:80]!r}. The classes are: {known}.")
    return schema.class_names.index(name)


def cutoff_for(schema: Schema, asked: float | None) -> float | None:
    """The chance above which the event is predicted, by default the schema's. More classes have none."""
    if asked is None:
        return None if schema.event is None else schema.outcome.cutoff
    if schema.event is None:
        raise InvalidValueError("A cutoff needs a schema with two classes. With more, the likeliest wins.")
    if not isinstance(asked, Real) or not 0 < asked < 1:
        raise InvalidValueError(f"A cutoff is a chance between 0 and 1, not {repr(asked)[:80]}.")
    return float(asked)


def varied(position: Floats, feature: int, positions: Floats) -> Floats:
    rows = np.repeat(position[None], len(positions), axis=0)
    rows[:, feature] = positions
    return rows


def value_at(feature: Feature, position: float) -> Value:
    if feature.categories:
        return feature.categories[int(position)]
    return int(position) if feature.integer and position == int(position) else float(position)


def read_position(values: Values, encoding: Encoding, base: Floats | None = None) -> Floats:
    """One row of positions from named values, which replace those of `base`. The outcome is ignored."""
    if not isinstance(values, dict | Mapping | pd.Series):
        kind = type(values).__name__
        raise InvalidValueError(f"Give the values as a mapping from feature names, not as a {kind}.")
    schema = encoding.schema
    position = np.full(len(schema.features), np.nan) if base is None else base.copy()
    for name, value in values.items():
        if name != schema.outcome.column:
            index = _index_of(name, encoding)
            position[index] = _position_of(value, schema.features[index])
    return position


def _index_of(name: str, encoding: Encoding) -> int:
    if name not in encoding.index_of:
        encoding.schema.feature(name)  # raises, with the names that there are
    return encoding.index_of[name]


def _position_of(value: object, feature: Feature) -> float:
    if value is None or value is pd.NA or (isinstance(value, float | np.floating) and math.isnan(value)):
        return math.nan
    if feature.categories:
        return category_position(value, feature)
    if isinstance(value, str) and value in feature.missing:
        return math.nan
    if isinstance(value, bool) or not isinstance(value, float | int | Real | Decimal):
        raise InvalidValueError(f"{feature.name} must be a number, not {repr(value)[:80]}.")
    try:
        amount = float(value)
    except OverflowError:
        amount = math.inf
    if feature.missing and amount in feature.missing_numbers:
        return math.nan
    if not feature.is_valid(amount):
        allowed = "from {:g} to {:g}".format(*feature.valid) if feature.valid else "a finite number"
        raise InvalidValueError(f"{feature.name} cannot be {amount:g}: it must be {allowed}.")
    return amount

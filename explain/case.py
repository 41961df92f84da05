"""A model's contest between the classes, and one person before it."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real

import numpy as np
import pandas as pd

from ..data import Feature, FoiltalkError, InvalidValueError, Schema, Value
from ..models.classifier import Classifier, Replicas
from ..models.encoding import Encoding, category_position
from ..models.predictors.linear import Linear
from ..models.stored import Flags, Floats, Integers
from .intervals import log_odds_of

Values = Mapping[str, object]
# From positions (..., features) to how far an aim is met at each (...). Above zero, it is.
Aim = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Goal:
    """To be given a class or, with `leave`, to be given any other."""

    index: int
    leave: bool = False


class Contest:
    """Which class wins at any positions, and by how much."""

    def __init__(
        self, classifier: Classifier, cutoff: float | None = None, among: Iterable[int] | None = None
    ) -> None:
        """`cutoff` moves the line for the event. With `among`, only those classes compete."""
        self.classifier = classifier
        self.schema = classifier.schema
        self.encoding = classifier.encoding
        self.classes = list(among or range(len(self.schema.outcome.classes)))
        # Even a curve that never turns can do so once unknown values are averaged out.
        self.is_straight = classifier.is_monotone and isinstance(classifier.weights.model, Linear)
        cutoff = cutoff_for(self.schema, cutoff)
        self._handicap = 0.0 if cutoff is None else math.log(cutoff / (1 - cutoff))

    def scores(self, log_odds: Floats) -> Floats:
        """A score for every class, along the last axis. The highest wins."""
        scores = np.zeros((*log_odds.shape[:-1], log_odds.shape[-1] + 1))
        scores[..., 1:] = log_odds - self._handicap
        return scores

    def places(self, positions: Floats) -> list[list[int]]:
        """For each row, the classes from the winner down."""
        scores = self.scores(log_odds_of(self.classifier, positions)[0])
        places: list[list[int]] = (-scores).argsort(axis=-1, kind="stable").tolist()
        return places

    def margin(self, log_odds: Floats, index: int, others: Iterable[int]) -> Floats:
        """One class's score less the best of some others'."""
        # The first class is the base of the log-odds. Raising it is the same as handicapping the event.
        own, best, *rest = [log_odds[..., each - 1] if each else self._handicap for each in (index, *others)]
        for score in rest:
            best = np.maximum(best, score)
        return np.asarray(own - best)

    def lead(self, log_odds: Floats, goal: Goal) -> Floats:
        """By how much the goal is met, in log-odds. Below zero, it is not."""
        lead = self.margin(log_odds, goal.index, [each for each in self.classes if each != goal.index])
        return -lead if goal.leave else lead

    def lead_at(self, positions: Floats, goal: Goal, replicas: Replicas | None = None) -> Floats:
        """`lead` as (members, ...), where `positions` is (..., features)."""
        return self.lead(log_odds_of(self.classifier, positions, replicas), goal)

    def aim(self, goal: Goal) -> Aim:
        return lambda positions: self.lead_at(positions, goal)[0]

    def has(self, replicas: Replicas) -> bool:
        return getattr(self.classifier.weights, replicas) is not None

    def free(self, known: Flags, hold: Iterable[str]) -> tuple[Flags, tuple[str, ...]]:
        """Which features may move, being known and not held; and the held names, in the schema's order."""
        held = sorted(
            {_index_of(name, self.encoding) for name in ([hold] if isinstance(hold, str) else hold)}
        )
        free = known.copy()
        free[held] = False
        return free, tuple(self.schema.features[index].name for index in held)

    def class_index(self, name: str) -> int:
        return class_index(self.schema, name)

    def class_name(self, index: int) -> str:
        return self.schema.outcome.classes[index].name


class Case(Contest):
    """One person: their values, and the class that the model gives them."""

    def __init__(self, classifier: Classifier, position: Floats, cutoff: float | None = None) -> None:
        super().__init__(classifier, cutoff)
        self.position = position
        self.known: Flags = ~np.isnan(position)
        [[self.fact, self.runner_up, *_]] = self.places(position[None])

    @classmethod
    def of(cls, classifier: Classifier, values: Values, cutoff: float | None = None) -> "Case":
        return cls(classifier, read_position(values, classifier.encoding), cutoff)

    def varied(self, feature: int, positions: Floats) -> Floats:
        """The person, once for each of these positions of one feature."""
        return varied(self.position, feature, positions)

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
    rows: Floats = each_varied(position[None], np.array(feature), positions)[0]
    return rows


def each_varied(people: Floats, features: Integers, positions: Floats) -> Floats:
    """(people, changes, features), for `features` and `positions` that broadcast to (people, changes)."""
    # By columns, since NumPy is slow to broadcast over short rows.
    changes = np.arange(positions.shape[-1])
    columns: Floats = people.T[:, :, None].repeat(len(changes), axis=2)
    columns[features, np.arange(len(people))[:, None], changes] = positions
    return columns.transpose(1, 2, 0)


def clipped(positions: Floats, encoding: Encoding) -> Floats:
    """Where a move starts from: the model takes no notice of what lies beyond a range."""
    inside: Floats = np.minimum(np.maximum(positions, encoding.low), encoding.high)
    return inside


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


def read_positions(rows: pd.DataFrame | Iterable[Values], encoding: Encoding) -> Floats:
    """A row of positions for each person. A mistake names its row, counting from 1."""
    if isinstance(rows, Mapping | pd.Series | str) or not isinstance(rows, Iterable):
        raise InvalidValueError(
            f"Give a DataFrame, or a list of people's values, not a {type(rows).__name__}."
        )
    if isinstance(rows, pd.DataFrame):
        if not rows.columns.is_unique:
            raise InvalidValueError(f"Two columns are named {rows.columns[rows.columns.duplicated()][0]!r}.")
        names = list(rows.columns)
        rows = [dict(zip(names, cells, strict=True)) for _, *cells in rows.itertuples(name=None)]
    positions = []
    for number, values in enumerate(rows, start=1):
        try:
            positions.append(read_position(values, encoding))
        except FoiltalkError as error:
            raise type(error)(f"Row {number}: {error}") from error
    return np.array(positions).reshape(-1, len(encoding.low))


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

"""What matters to the model: over the cohort, as coefficients, and for one person."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real

import numpy as np
from scipy.special import logit, ndtri

from ..data import InvalidValueError, Schema
from ..models.classifier import Classifier
from ..models.stored import Floats
from .case import Case, each_varied, value_at
from .evidence import Weighing
from .intervals import Scored, estimates, excludes_zero, log_odds_of, mapped, scored
from .prediction import CURVE_POINTS, risk_curve
from .results import Coefficient, Direction, Evidence, Influence, Shape

# Made-up people over whom a feature's effect is averaged, if it depends on their other values.
PEOPLE = 64
# The middles of the five fifths of a normal distribution, scaled to a standard deviation of 1.
FIFTHS = ndtri(np.arange(0.1, 1.0, 0.2)) / ndtri(np.arange(0.1, 1.0, 0.2)).std()
# A curve goes one way if its steps the other way add up to less than this share of all its steps.
WOBBLE = 0.15
ROUNDING_ERROR = 1e-9  # in log-odds
LARGEST_STEP = 1e100  # its square is still a float


def stand_ins(classifier: Classifier) -> Floats:
    """People to average over. One will do if swapping values between two always leaves their sum alone."""
    people = classifier.typical_people(PEOPLE)
    partners = np.roll(people, 1, axis=0)
    swapped = np.random.default_rng(0).random(people.shape) < 0.5
    both = np.array(
        [people, partners, np.where(swapped, partners, people), np.where(swapped, people, partners)]
    )
    for log_odds in scored(classifier, both):
        if (
            log_odds is not None
            and np.abs(np.diff(log_odds[:, ::2] + log_odds[:, 1::2], axis=1)).max() > ROUNDING_ERROR
        ):
            return people
    return classifier.typical_position[None]


@dataclass(frozen=True, eq=False)
class Dependence:
    """The cohort's mean log-odds with one feature set to each of some positions: its partial dependence."""

    index: int
    positions: Floats
    shares: Floats  # of the cohort, at or near each position
    deviation: float  # a number's standard deviation
    curves: Scored  # (members, positions, classes - 1)
    direction: Direction  # of the last class, over the whole range
    swing: Scored  # (members, classes - 1): from where the last class is lowest to where it is highest
    ends: tuple[float, float]  # those two positions

    @classmethod
    def of(cls, classifier: Classifier, index: int, people: Floats) -> "Dependence":
        encoding, column = classifier.encoding, classifier.encoding.first_column[index]
        deviation = math.sqrt(classifier.moments.known_covariance[column, column]) * encoding.unit[index]
        if is_category := encoding.is_categorical[index]:
            shares = encoding.category_shares(index, classifier.moments.mean)
            positions = grid = np.arange(len(shares), dtype=np.float64)
        else:
            positions = classifier.typical_position[index] + deviation * FIFTHS
            positions = np.clip(positions, encoding.low[index], encoding.high[index])
            shares = np.full(len(FIFTHS), 1 / len(FIFTHS))
            grid = np.linspace(encoding.low[index], encoding.high[index], CURVE_POINTS)
        heights = log_odds_of(classifier, each_varied(people, np.array(index), grid))[0, ..., -1].mean(axis=0)
        ends = grid[heights.argmin()], grid[heights.argmax()]
        rows = each_varied(people, np.array(index), np.append(positions, ends))
        means = mapped(scored(classifier, rows), lambda log_odds: log_odds.mean(axis=1))
        curves = mapped(means, lambda mean: mean[:, :-2])
        swing = mapped(means, lambda mean: mean[:, -1] - mean[:, -2])
        direction = _direction(heights, ordered=not is_category)
        return cls(index, positions, shares, float(deviation), curves, direction, swing, ends)

    @property
    def strength(self) -> float:
        """How much the classes' log-odds vary with this feature, whichever class is taken as the base."""
        scores = np.pad(self.curves[0][0], ((0, 0), (1, 0)))
        scores -= scores.mean(axis=1, keepdims=True)
        return math.sqrt(self.shares @ np.square(scores - self.shares @ scores).sum(axis=1))

    def between(self, first: int, second: int, factor: float = 1.0) -> Scored:
        """(members, classes - 1): the change from one position to another."""
        return mapped(self.curves, lambda curve: factor * (curve[:, second] - curve[:, first]))

    def per(self, step: float) -> Scored:
        """The mean change for a step in a number."""
        return self.between(0, -1, step / (self.positions[-1] - self.positions[0]))


def influences(classifier: Classifier, dependences: list[Dependence]) -> tuple[Influence, ...]:
    whole = sum(dependence.strength for dependence in dependences) or 1.0
    found = []
    for dependence in dependences:
        feature, direction = classifier.schema.features[dependence.index], dependence.direction
        # On a U, the mean slope may be nil however much the value matters.
        effect = estimates(
            dependence.swing if direction == "mixed" else dependence.per(dependence.deviation)
        )[-1]
        ends = [feature.categories[int(end)] for end in dependence.ends[::-1]] if feature.categories else []
        share = dependence.strength / whole
        found.append(Influence(feature.name, effect, share, direction, excludes_zero(effect), *ends))
    return tuple(sorted(found, key=lambda influence: -influence.share))


def _direction(curve: Floats, *, ordered: bool) -> Direction:
    steps = np.diff(curve)
    travelled = np.abs(steps).sum()
    if travelled < ROUNDING_ERROR:
        return "none"
    if not ordered or abs(steps.sum()) < (1 - 2 * WOBBLE) * travelled:
        return "mixed"
    return "higher" if steps.sum() > 0 else "lower"


def shape(classifier: Classifier, name: str) -> Shape:
    feature, typical = classifier.schema.feature(name), Case(classifier, classifier.typical_position)
    curve = replace(risk_curve(typical, name, classifier.schema.class_names[-1]), value=None)
    index = classifier.encoding.index_of[name]
    log_odds = classifier.log_odds(typical.varied(index, np.linspace(*feature.bounds, CURVE_POINTS)))[0]
    is_straight = not feature.categories and np.abs(np.diff(log_odds, 2, axis=0)).max() < ROUNDING_ERROR
    heights = logit(np.clip([chance.value for chance in curve.chances], 1e-15, 1 - 1e-15))
    return Shape(name, bool(is_straight), _direction(heights, ordered=not feature.categories), curve)


def coefficients(schema: Schema, dependence: Dependence, step: float | None) -> tuple[Coefficient, ...]:
    feature = schema.features[dependence.index]
    changes: Sequence[tuple[str | None, Scored]]
    if feature.categories:
        if step is not None:
            raise InvalidValueError(f"{feature.name} is a category, so its odds ratios have no step.")
        changes = [(name, dependence.between(0, level)) for level, name in enumerate(feature.categories)][1:]
    else:
        if step is None:
            step = max(_round_number(dependence.deviation), 1.0 if feature.integer else 0.0)
        elif not isinstance(step, Real) or not 0 < abs(step) < LARGEST_STEP:
            raise InvalidValueError(f"A step in {feature.name} is a finite number other than 0.")
        changes = [(None, dependence.per(step))]
    return tuple(
        Coefficient(feature.name, class_name, step, category, estimate)
        for category, change in changes
        for class_name, estimate in zip(schema.class_names[1:], estimates(change), strict=True)
    )


def _round_number(amount: float) -> float:
    """The nearest of 1, 2 and 5 times a power of ten."""
    power = math.floor(math.log10(amount))
    return min(
        (float(f"{digit}e{power}") for digit in (1, 2, 5, 10)), key=lambda near: abs(math.log(near / amount))
    )


def personal_evidence(case: Case) -> tuple[Evidence, ...]:
    weighing = Weighing(case, case.position[None], case.fact, case.runner_up)
    scores = scored(case.classifier, weighing.rows)
    effects = estimates(mapped(scores, lambda log_odds: weighing.evidence(log_odds)[:, 0]))
    whole = sum(abs(effect.value) for effect in effects) or 1.0
    typical = case.encoding.rounded(case.classifier.typical_position)
    found = [
        Evidence(
            feature=feature.name,
            value=case.value(index),
            typical=value_at(feature, typical[index]),
            effect=effect,
            toward=case.class_name(case.fact if effect.value >= 0 else case.runner_up),
            share=abs(effect.value) / whole,
            certain=excludes_zero(effect),
        )
        for index, (feature, effect) in enumerate(zip(case.schema.features, effects, strict=True))
        if case.known[index]
    ]
    return tuple(sorted(found, key=lambda evidence: -evidence.share))

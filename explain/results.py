"""What the explainer says about a prediction. Intervals are 90% intervals, and chances run from 0 to 1."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from ..data import Value
from ..data.notebook import notebook_html

Direction = Literal["higher", "lower", "mixed", "none"]
ContrastStatus = Literal["same_class", "no_rule", "too_close", "unstable", "clear"]
AdviceStatus = Literal["same_class", "nothing_to_change", "not_enough", "marginal", "reachable"]
Operator = Literal[">", "<", "in"]
Threshold = float | tuple[str, ...]


class Result:
    """A frozen dataclass that can be written as JSON, and shows itself in a notebook."""

    def to_dict(self) -> dict[str, Any]:
        return {name: _plain(part) for name, part in vars(self).items()}

    def _repr_html_(self) -> str:
        return notebook_html(type(self).__name__, self.to_dict())


def _plain(part: Any) -> object:
    if part is None or isinstance(part, (float, str, int)):
        return part
    if isinstance(part, tuple):
        return [_plain(item) for item in part]
    if isinstance(part, dict):
        return {key: _plain(item) for key, item in part.items()}
    return part.item() if isinstance(part, np.generic) else part.to_dict()


class Interval(NamedTuple):
    low: float
    high: float


class OpenInterval(NamedTuple):
    """The interval of a threshold. An end that lies outside the feature's range is None."""

    low: float | None
    high: float | None


@dataclass(frozen=True)
class Estimate(Result):
    """A figure with its intervals, which are None for a model that has none."""

    value: float
    noise: Interval | None = None  # where the same training without privacy noise would put it
    total: Interval | None = None  # where the truth lies, allowing also for sampling error and shrinkage


@dataclass(frozen=True)
class Clipped(Result):
    """A value outside the public range, which the model takes as the range's nearer end."""

    feature: str
    value: float
    used: float


@dataclass(frozen=True)
class Unknown(Result):
    """How far knowing a value could move the fact's chance, over nine in ten of its likely values."""

    feature: str
    low: float
    high: float
    could_flip: bool


@dataclass(frozen=True)
class Prediction(Result):
    fact: str
    runner_up: str
    probability: Estimate  # the fact's
    probabilities: dict[str, Estimate]  # every class's, in the schema's order
    too_close: bool  # privacy noise alone could have changed the class
    borderline: bool  # the total interval spans the cutoff
    enough_values: bool  # at least the schema's `values_needed` are known
    clipped: tuple[Clipped, ...]
    unknown: tuple[Unknown, ...]  # the most telling first
    private: bool


@dataclass(frozen=True)
class Condition(Result):
    """The person's side of a threshold: `value op threshold` is true."""

    feature: str
    value: Value
    op: Operator
    threshold: Threshold
    noise: OpenInterval | None = None  # categories have no intervals
    total: OpenInterval | None = None
    # The soft boundary: the chance, given the privacy noise, that the person is on this side.
    side_chance: float | None = None
    certain: bool | None = None  # the interval of the move's effect leaves out zero; None without intervals
    until: float | None = None  # where the other side ends again, on a curve that turns back
    instead: tuple[str, ...] = ()  # the categories on the other side that go with the person's other values


@dataclass(frozen=True)
class Alternative(Result):
    """Another rule that separates the fact from the foil."""

    rule: tuple[Condition, ...]  # without intervals
    foil_example: dict[str, Value]


@dataclass(frozen=True)
class Measures(Result):
    """How well the Foil Tree and the rule describe the model, on the neighbourhood of the person."""

    fidelity: float  # the share of points on which the tree and the model agree about foil or not
    precision: float  # of the points past every threshold of the rule, the share that are the foil
    recall: float  # of the foil's points, the share that are past every threshold
    surface: float  # the share of the features' ranges that lies past every threshold
    feature_importance: dict[str, float]  # each feature's share of the tree's gain in purity


@dataclass(frozen=True)
class Contrast(Result):
    fact: str
    foil: str
    status: ContrastStatus
    probability: Estimate  # the fact's
    rule: tuple[Condition, ...]  # the condition that moves the log-odds most comes first
    foil_example: dict[str, Value]  # changed values with which the model gives the foil
    stability: float | None  # the share of noise replicas that lead with the same feature and direction
    evidence: dict[str, float]  # each known value's push toward the fact, in log-odds from the cohort's mean
    foil_probability: Estimate
    borderline: bool
    held: tuple[str, ...]
    alternatives: tuple[Alternative, ...]  # the next-best rules
    measures: Measures | None
    private: bool
    predicted: str | None = None  # the model's class, when the contrast is between two others


@dataclass(frozen=True)
class TreeNode(Result):
    """A split sends `feature <= threshold`, or `feature in threshold`, to the left. A leaf has no feature."""

    points: int
    foil_share: float  # of the neighbourhood's points that reach this node
    role: Literal["split", "fact", "foil", "other"]  # `fact` is the person's leaf, and `foil` more foil
    chosen: bool = False  # the foil leaf whose way is most like the rule
    feature: str | None = None
    threshold: Threshold | None = None
    left: "TreeNode | None" = None
    right: "TreeNode | None" = None


@dataclass(frozen=True)
class FoilTree(Result):
    fact: str
    foil: str
    root: TreeNode
    rule: tuple[str, ...] = ()  # the features of the contrast's rule
    # How the rule differs from the way to the chosen leaf. With neither, it only has sharper thresholds.
    added: tuple[str, ...] = ()  # the rule changes these, and the way does not
    dropped: tuple[str, ...] = ()  # the way changes these too, and the rule does without


@dataclass(frozen=True)
class RiskCurve(Result):
    """The chance of one class as one value runs over its range or categories, all else the same."""

    feature: str
    class_name: str  # the event with two classes, otherwise the fact
    value: Value | None  # the person's own
    cutoff: float | None  # with two classes
    values: tuple[Value, ...]
    chances: tuple[Estimate, ...]


@dataclass(frozen=True)
class ValueChange(Result):
    feature: str
    value: Value | None  # None is unknown
    target: Value | None


@dataclass(frozen=True)
class WhatIf(Result):
    changes: tuple[ValueChange, ...]
    before: Prediction
    after: Prediction
    class_name: str  # the event with two classes, otherwise the fact before the change
    difference: Estimate  # in that class's chance: after less before
    flips: bool


@dataclass(frozen=True)
class GapPart(Result):
    feature: str
    first: Value | None  # None is unknown
    second: Value | None
    effect: Estimate  # this value's part of the difference, as a chance


@dataclass(frozen=True)
class Gap(Result):
    """Why two people, or two states of one, get different chances."""

    class_name: str  # the event with two classes, otherwise the first's fact
    first: Prediction
    second: Prediction
    difference: Estimate  # in that class's chance: second less first
    parts: tuple[GapPart, ...]  # one for each value that differs, the largest first; they sum to it


@dataclass(frozen=True)
class Shape(Result):
    """How the model responds to one feature, in a person who is otherwise typical."""

    feature: str
    linear: bool  # the log-odds are a straight line in it, within its range; never so for categories
    direction: Direction  # which values raise the curve
    curve: RiskCurve  # of the last class, which with two classes is the event


@dataclass(frozen=True)
class Plan(Result):
    changes: tuple[ValueChange, ...]
    probabilities: dict[str, Estimate]  # every class's chance after the changes


@dataclass(frozen=True)
class Advice(Result):
    """What would have to change, moving only values that have a healthy range, and only toward it.

    The status is `reachable` when the plan gives the foil even at the cautious end of the interval;
    `marginal` when the best plan gives the foil, but not surely; `not_enough` when it does not, and
    `nothing_to_change` when no known value may move in a way that helps.
    """

    fact: str
    foil: str
    status: AdviceStatus
    probabilities: dict[str, Estimate]  # as things are
    plan: Plan | None  # the smallest that is enough, or else the best that can be reached
    alternatives: tuple[Plan, ...]  # other plans that are enough
    held: tuple[str, ...]
    unknown: tuple[str, ...]  # changeable features whose values are not known
    under: float | None = None  # a chance of the event that the plans aim under, in place of the cutoff
    healthier: Plan | None = None  # with `same_class`: the returns to a healthy range that would still help


@dataclass(frozen=True)
class Margin(Result):
    """The prediction stands while this condition holds and all else stays the same."""

    condition: Condition
    distance: float | None  # from the value to the threshold, in the feature's unit; None for categories
    becomes: str  # the class past the threshold
    changeable: bool  # the feature has a healthy range


@dataclass(frozen=True)
class Room(Result):
    fact: str
    probability: Estimate
    borderline: bool
    margins: tuple[Margin, ...]  # the nearest first
    unlimited: tuple[str, ...]  # known features that cannot change the class alone, within their ranges


@dataclass(frozen=True)
class Influence(Result):
    """How much a feature matters over the whole cohort."""

    feature: str
    effect: (
        Estimate  # log-odds of the class across one standard deviation; if `mixed`, from lowest to highest
    )
    share: float  # of all the features' influence; the shares sum to 1
    direction: Direction  # which values raise the class's chance; `mixed` for categories too
    certain: bool  # the total interval of the effect leaves out zero
    highest: str | None = None  # the categories that raise the chance most and least
    lowest: str | None = None


@dataclass(frozen=True)
class Evidence(Result):
    """How much one of a person's values matters, against the cohort's typical value."""

    feature: str
    value: Value
    typical: Value  # the cohort's released mean, or its commonest category
    effect: Estimate  # in log-odds; above zero is toward the fact
    toward: str  # the fact or the runner-up
    share: float
    certain: bool


@dataclass(frozen=True)
class Importance(Result):
    class_name: str  # what `overall` is about: the event, or with more classes the last against the first
    overall: tuple[Influence, ...]  # the strongest first
    fact: str | None  # None, and `personal` empty, when no person is given
    personal: tuple[Evidence, ...]  # the strongest first


@dataclass(frozen=True)
class Coefficient(Result):
    """The change in a class's log-odds against the first class, for a step in one feature."""

    feature: str
    class_name: str
    step: float | None  # in the feature's unit: a round number near one standard deviation
    category: str | None  # or else this category, against the feature's first
    log_odds: Estimate

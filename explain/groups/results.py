"""Answers about groups. Every figure is an estimate of what the training table would show."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...data import Value
from ..results import Result
from .membership import Group, GroupChange


@dataclass(frozen=True)
class GroupEstimate(Result):
    """A figure with its 90% interval. Shares, rates and chances run from 0 to 1."""

    value: float
    low: float
    high: float

    def to_dict(self) -> dict[str, Any]:
        return {"value": self.value, "interval": [self.low, self.high]}


@dataclass(frozen=True)
class GroupSize(Result):
    """How many people a figure rests on. When `too_small`, an answer's other figures are None or empty."""

    group: Group  # as answered
    moved_into_range: tuple[str, ...]  # features whose limit lay past the public range, and was moved to it
    count: GroupEstimate
    share: GroupEstimate
    too_small: bool


@dataclass(frozen=True)
class Average(Result):
    """The mean of the clipped values; `size` counts the members whose value is known."""

    size: GroupSize
    feature: str
    mean: GroupEstimate | None = None


@dataclass(frozen=True)
class Spread(Result):
    size: GroupSize
    feature: str
    standard_deviation: GroupEstimate | None = None
    lower_quartile: GroupEstimate | None = None
    median: GroupEstimate | None = None
    upper_quartile: GroupEstimate | None = None


@dataclass(frozen=True)
class Bar(Result):
    """A category, or the values from `low` to `high`. The end bars include values past the range."""

    label: str
    low: float | None
    high: float | None
    share: GroupEstimate
    edges: tuple[float, float] | None = None  # for drawing: half a step wider on each side, so bars touch


@dataclass(frozen=True)
class Distribution(Result):
    """The bars share out the members whose value is known; `blank` is the share of the group with none."""

    size: GroupSize
    feature: str
    bars: tuple[Bar, ...] = ()
    blank: GroupEstimate | None = None


@dataclass(frozen=True)
class OutcomeRates(Result):
    """The share of the group, and of everybody, that really had each class."""

    size: GroupSize
    rates: Mapping[str, GroupEstimate]
    everybody: Mapping[str, GroupEstimate]


@dataclass(frozen=True)
class Place(Result):
    """One value among the known ones: the shares lower and the same. A category has only `same`."""

    feature: str
    value: Value
    same: GroupEstimate
    lower: GroupEstimate | None = None
    higher: GroupEstimate | None = None
    median: GroupEstimate | None = None
    past_range: bool = False  # compared as if it were at the end of the public range


@dataclass(frozen=True)
class Standing(Result):
    """Where a person stands. `lower_chance` is the share given a lower chance of `chance_of` than theirs."""

    size: GroupSize
    places: tuple[Place, ...] = ()
    chance_of: str | None = None
    chance: float | None = None  # None when too few values are known for a prediction
    lower_chance: GroupEstimate | None = None


@dataclass(frozen=True)
class Predictions(Result):
    """For each class: the share of the group that the model gives it, and the mean chance of it."""

    size: GroupSize
    predicted: Mapping[str, GroupEstimate]
    mean_chance: Mapping[str, GroupEstimate]


@dataclass(frozen=True)
class Influence(Result):
    """How far, on average, a member's chance moves if this value is replaced by the cohort's typical one."""

    feature: str
    effect: GroupEstimate
    toward: str | None  # the class that the group's values favour, if they clearly lean one way


@dataclass(frozen=True)
class GroupImportance(Result):
    size: GroupSize
    influences: tuple[Influence, ...] = ()  # the strongest first


@dataclass(frozen=True)
class GroupWhatIf(Result):
    """What the model would say after the changes: not what would happen to the people."""

    size: GroupSize
    changes: tuple[GroupChange, ...]
    before: Predictions
    after: Predictions
    chance_shift: Mapping[str, GroupEstimate]
    switched: GroupEstimate | None = None  # the share whose predicted class changes


@dataclass(frozen=True)
class Interaction(Result):
    """The mean size, in log-odds, of what two features do together beyond what each does alone."""

    features: tuple[str, str]
    strength: GroupEstimate


@dataclass(frozen=True)
class Interactions(Result):
    additive: bool  # each feature adds to the log-odds by itself, so there are no pairs
    pairs: tuple[Interaction, ...] = ()  # the strongest first


@dataclass(frozen=True)
class ClassPerformance(Result):
    """One class against the rest. A figure is None when too few people lie behind it."""

    sensitivity: GroupEstimate | None
    specificity: GroupEstimate | None
    positive_predictive_value: GroupEstimate | None
    negative_predictive_value: GroupEstimate | None
    auc: GroupEstimate | None


@dataclass(frozen=True)
class Performance(Result):
    """Measured on the training rows, so a little optimistic. With two classes, read `classes[event]`."""

    size: GroupSize
    classes: Mapping[str, ClassPerformance]
    confusion: Mapping[
        str, Mapping[str, GroupEstimate]
    ]  # shares of the group: true class, then predicted class
    accuracy: GroupEstimate | None = None
    baseline_accuracy: GroupEstimate | None = None  # of always naming the group's commonest class
    auc: GroupEstimate | None = None  # with more than two classes, the mean over the classes
    cutoff: float | None = None  # with two classes, the chance above which the event is predicted


@dataclass(frozen=True)
class WeakSpot(Result):
    size: GroupSize
    error_rate: GroupEstimate
    true_class: str  # the group's commonest mistake is to take this class...
    predicted_class: str  # ...for this one
    clearly_worse: bool  # the whole interval lies above everybody's error rate


@dataclass(frozen=True)
class WeakSpots(Result):
    error_rate: GroupEstimate | None  # everybody's
    spots: tuple[WeakSpot, ...] = ()  # the worst first, one to a feature


@dataclass(frozen=True)
class CalibrationBin(Result):
    """Of the people given a chance from `low` to `high`, the share that really had the class."""

    low: float
    high: float
    mean_chance: float
    count: GroupEstimate
    observed: GroupEstimate | None


@dataclass(frozen=True)
class Calibration(Result):
    outcome_class: str
    bins: tuple[CalibrationBin, ...]
    observed_over_expected: GroupEstimate | None = None  # above 1, the model understates the chance
    size: GroupSize | None = None

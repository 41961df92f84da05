"""Questions about groups of people, answered from a release's statistics and never from a row."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ...data import Value
from ...models import Release
from . import description, model
from .difference import GroupFigure, difference
from .membership import EVERYBODY, OUTCOME, PREDICTION, Group, GroupChange, GroupCondition
from .performance import Scoreboard
from .population import Population
from .results import (
    Average,
    Calibration,
    Distribution,
    GroupEstimate,
    GroupImportance,
    GroupSize,
    GroupWhatIf,
    Interactions,
    OutcomeRates,
    Performance,
    Predictions,
    Spread,
    Standing,
    WeakSpots,
)

Change, Estimate = GroupChange, GroupEstimate  # the names under which they were released

__all__ = [
    "EVERYBODY",
    "OUTCOME",
    "PREDICTION",
    "Change",
    "Cohort",
    "Estimate",
    "Group",
    "GroupChange",
    "GroupCondition",
    "GroupEstimate",
    "GroupFigure",
]


class Cohort:
    """Make one for a release and keep it. The same question always gets the same answer."""

    def __init__(self, release: Release) -> None:
        self._population = Population(release)

    def count(self, group: Group = EVERYBODY) -> GroupSize:
        return self._population.select(group).size

    def mean(self, feature: str, group: Group = EVERYBODY) -> Average:
        return description.mean(self._population, feature, group)

    def spread(self, feature: str, group: Group = EVERYBODY) -> Spread:
        return description.spread(self._population, feature, group)

    def histogram(self, feature: str, group: Group = EVERYBODY) -> Distribution:
        """The shares of a number's bins, or of a feature's categories."""
        return description.histogram(self._population, feature, group)

    def outcome_rates(self, group: Group = EVERYBODY) -> OutcomeRates:
        return description.outcome_rates(self._population, group)

    def standing(self, values: Mapping[str, Value | None], group: Group = EVERYBODY) -> Standing:
        return description.standing(self._population, values, group)

    def predictions(self, group: Group = EVERYBODY) -> Predictions:
        return model.predictions(self._population.select(group))

    def importance(self, group: Group = EVERYBODY) -> GroupImportance:
        return model.importance(self._population.select(group))

    def what_if(self, group: Group, changes: Sequence[GroupChange]) -> GroupWhatIf:
        """The members are chosen first, and stay in the group whatever the changes do to them."""
        return model.what_if(self._population.select(group), tuple(changes))

    def interactions(self) -> Interactions:
        return self._interactions

    def performance(self, group: Group = EVERYBODY, *, cutoff: float | None = None) -> Performance:
        """With two classes, `cutoff` draws the line somewhere else than the schema does."""
        return self._scoreboard.performance(self._population.select(group), cutoff)

    def difference(
        self,
        figure: str,
        first: Group,
        second: Group,
        *,
        feature: str | None = None,
        outcome_class: str | None = None,
        cutoff: float | None = None,
    ) -> GroupEstimate | None:
        """The first group's `GroupFigure` less the second's, or None if too few people lie behind either.

        A mean or a median needs a `feature`. The class is by default the last: with two, the event.
        """
        return difference(
            self._population,
            self._scoreboard,
            figure,
            (first, second),
            feature=feature,
            outcome_class=outcome_class,
            cutoff=cutoff,
        )

    def weak_spots(self) -> WeakSpots:
        return self._weak_spots

    def calibration(self, outcome_class: str | None = None, group: Group = EVERYBODY) -> Calibration:
        """By default for the last class, which with two classes is the event."""
        name = outcome_class or self._population.schema.class_names[-1]
        return self._scoreboard.calibration(name, self._population.select(group))

    @cached_property
    def _scoreboard(self) -> Scoreboard:
        return Scoreboard(self._population)

    @cached_property
    def _interactions(self) -> Interactions:
        return model.interactions(self._population)

    @cached_property
    def _weak_spots(self) -> WeakSpots:
        return self._scoreboard.weak_spots()

"""One figure in two groups: the first's less the second's."""

from dataclasses import replace
from typing import Literal, get_args

from ...data import InvalidValueError
from ..case import cutoff_for
from . import description, model
from .membership import OUTCOME, PREDICTION, Group
from .performance import Scoreboard
from .population import Members, Population, Reading
from .results import GroupEstimate

GroupFigure = Literal[
    "count",
    "mean",
    "median",
    "rate",
    "mean_chance",
    "predicted",
    "accuracy",
    "sensitivity",
    "specificity",
    "positive_predictive_value",
    "negative_predictive_value",
    "auc",
]


def difference(
    population: Population,
    scoreboard: Scoreboard,
    figure: str,
    groups: tuple[Group, Group],
    *,
    feature: str | None,
    outcome_class: str | None,
    cutoff: float | None,
) -> GroupEstimate | None:
    if figure not in get_args(GroupFigure):
        raise InvalidValueError(f"{str(figure)[:80]!r} is not one of: {', '.join(get_args(GroupFigure))}.")
    index, line = population.class_index(outcome_class), cutoff_for(population.schema, cutoff)

    def select(group: Group) -> Members:
        if figure not in ("mean", "median"):
            return population.select(group)
        if feature is None:
            raise InvalidValueError(f"A {figure} needs a feature.")
        return description.with_number(population, feature, group)

    def read(members: Members) -> Reading | None:
        if members.size.too_small:
            return None
        match figure:
            case "count":
                return members.count
            case "mean":
                return description.mean_of(members, str(feature))
            case "median":
                return description.quantiles_of(members, str(feature), (0.5,))[0]
            case "rate":
                return members.proportion(population.labels[members.rows] == index, OUTCOME)
            case "mean_chance":
                return model.mean_chance(members, population.chances[members.rows, index])
            case "predicted":
                return members.proportion(population.predicted_at(line)[members.rows] == index, PREDICTION)
        return scoreboard.measure(figure, members, outcome_class, line)

    first, second = (read(select(group)) for group in groups)
    if not (first and second):
        return None
    if figure == "count":
        # Somebody who is wrongly counted in one group may well be missing from the other.
        return replace(first - second, misfit=first.misfit + second.misfit).estimate
    return (first - second).estimate

"""What a group is like: its averages, spread and outcomes, and where one person stands in it."""

import math
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ...data import InvalidValueError, Value
from ...models.encoding import category_position
from ...models.statistics.cells import Cells
from ...models.stored import Floats
from .membership import EVERYBODY, OUTCOME, PREDICTION, Group
from .population import Members, Population, Reading
from .results import Average, Bar, Distribution, GroupEstimate, OutcomeRates, Place, Spread, Standing

# In a normal sample, a quartile errs this much more than the mean does.
QUANTILE_INEFFICIENCY = 1.36
# Values are spread evenly over a bin, and a sloping density moves their mean by about this much of its width.
WITHIN_BIN_ERROR = 0.04


def mean(population: Population, feature: str, group: Group) -> Average:
    members = with_number(population, feature, group)
    return Average(
        members.size, feature, None if members.size.too_small else mean_of(members, feature).estimate
    )


def spread(population: Population, feature: str, group: Group) -> Spread:
    members = with_number(population, feature, group)
    if members.size.too_small:
        return Spread(members.size, feature)
    quartiles = (reading.estimate for reading in quantiles_of(members, feature, (0.25, 0.5, 0.75)))
    return Spread(members.size, feature, _deviation(members, feature), *quartiles)


def histogram(population: Population, feature: str, group: Group) -> Distribution:
    members, everyone = population.select(group, knowing=feature), population.select(group)
    if members.size.too_small:
        return Distribution(members.size, feature)
    index = population.index(feature)
    cells, column = population.cells[index], population.positions[:, index]
    found = cells.of(column[members.rows])
    if cells.bins is None:
        bars = [
            Bar(category, None, None, members.share(found == cell, feature))
            for cell, category in enumerate(cells.feature.categories or ())
        ]
    else:
        starts = cells.bins.starts
        ends = [*cells.rounded(np.array(starts[1:]) - cells.step).tolist(), cells.feature.bounds[1]]
        edges = [*(start - cells.step / 2 for start in starts), ends[-1] + cells.step / 2]
        found = found.clip(1, len(starts))
        bars = [
            Bar(_span(start, end), start, end, members.share(found == cell, feature), edge)
            for cell, (start, end, edge) in enumerate(
                zip(starts, ends, pairwise(edges), strict=True), start=1
            )
        ]
    return Distribution(
        members.size, feature, tuple(bars), everyone.share(np.isnan(column[everyone.rows]), feature)
    )


def outcome_rates(population: Population, group: Group) -> OutcomeRates:
    def rates(members: Members) -> dict[str, GroupEstimate]:
        labels = population.labels[members.rows]
        names = () if members.size.too_small else population.schema.class_names
        return {name: members.share(labels == index, OUTCOME) for index, name in enumerate(names)}

    members = population.select(group)
    return OutcomeRates(members.size, rates(members), rates(population.select(EVERYBODY)))


def standing(population: Population, values: Mapping[str, Value | None], group: Group) -> Standing:
    schema, members = population.schema, population.select(group)
    person = np.full(len(schema.features), np.nan)
    for name, value in values.items():
        person[population.index(name)] = _position(population.cells[population.index(name)], value)
    if members.size.too_small:
        return Standing(members.size)
    known = np.flatnonzero(~np.isnan(person))
    found = (_place(population, int(index), float(person[index]), group) for index in known)
    places = tuple(place for place in found if place is not None)
    if len(known) < schema.values_needed:
        return Standing(members.size, places)
    chances = population.classifier.probabilities(person[None])[0]
    of_class = 1 if schema.event else int(chances.argmax())
    lower = members.share(population.chances[members.rows, of_class] < chances[of_class], PREDICTION)
    return Standing(members.size, places, schema.class_names[of_class], float(chances[of_class]), lower)


def _position(cells: Cells, value: Value | None) -> float:
    feature = cells.feature
    if value is None or value in feature.missing or (isinstance(value, float) and math.isnan(value)):
        return math.nan
    if feature.is_categorical:
        return category_position(value, feature)
    if isinstance(value, str) or not feature.is_valid(value):
        raise InvalidValueError(f"{value!r} is not a possible value of {feature.name}.")
    return value


def _place(population: Population, index: int, position: float, group: Group) -> Place | None:
    cells = population.cells[index]
    feature = cells.feature
    members = population.select(group, knowing=feature.name)
    if members.size.too_small:
        return None
    others = population.positions[members.rows, index].clip(*feature.bounds)
    if feature.categories:
        return Place(
            feature.name, feature.categories[int(position)], members.share(others == position, feature.name)
        )
    compared = cells.rounded(np.array(position)).clip(*feature.bounds)
    return Place(
        feature.name,
        position,
        same=members.share(others == compared, feature.name),
        lower=members.share(others < compared, feature.name),
        higher=members.share(others > compared, feature.name),
        median=quantiles_of(members, feature.name, (0.5,))[0].estimate,
        past_range=not feature.bounds[0] <= position <= feature.bounds[1],
    )


def with_number(population: Population, feature: str, group: Group) -> Members:
    """The members whose value of a number is known."""
    if population.schema.feature(feature).is_categorical:
        raise InvalidValueError(f"{feature} is a category, so it has no average. Ask for its shares instead.")
    return population.select(group, knowing=feature)


def mean_of(members: Members, feature: str) -> Reading:
    cells, values = _numbers(members, feature)
    return Reading(members.means(values), _misfit(members, cells, values), *cells.feature.bounds)


def quantiles_of(members: Members, feature: str, shares: tuple[float, ...]) -> list[Reading]:
    cells, values = _numbers(members, feature)
    misfit = math.hypot(QUANTILE_INEFFICIENCY * _misfit(members, cells, values), cells.step / 3)
    return [Reading(found, misfit, *cells.feature.bounds) for found in members.quantiles(values, shares)]


def _deviation(members: Members, feature: str) -> GroupEstimate:
    """Noise and bins both make a spread look wider than it is, so its interval reaches further down."""
    cells, values = _numbers(members, feature)
    found = members.deviations(values)
    estimate = Reading(found, _misfit(members, cells, values), 0).estimate
    # Noise puts people in empty tails, and does so again in the other worlds.
    by_noise = max(float(np.nanmean(found)) - estimate.value, 0.0)
    # Sheppard's correction, twice: for moving people to the middle of a bin, and for spreading them over it.
    by_bins = estimate.value - math.sqrt(max(estimate.value**2 - _room_in_a_bin(cells) ** 2 / 6, 0.0))
    return replace(estimate, low=max(estimate.low - by_noise - by_bins, 0.0))


def _numbers(members: Members, feature: str) -> tuple[Cells, Floats]:
    population, index = members.population, members.population.index(feature)
    cells = population.cells[index]
    return cells, population.positions[members.rows, index].clip(*cells.feature.bounds)


def _misfit(members: Members, cells: Cells, values: Floats) -> float:
    # Where in their bins people lie is not recorded, however many of them there are.
    return math.hypot(members.misfit(values, cells.feature.name), WITHIN_BIN_ERROR * _room_in_a_bin(cells))


def _room_in_a_bin(cells: Cells) -> float:
    low, high = cells.feature.bounds
    return max((high - low) / (cells.count - 3) - cells.step, 0.0)


def _span(start: float, end: float) -> str:
    return f"{start:.10g}" if start == end else f"{start:.10g} to {end:.10g}"

"""What the released model makes of a group. The intervals are for the group: the model is taken as it is."""

import math
from itertools import combinations

import numpy as np

from ...data import InvalidValueError
from ...models.stored import Floats, Integers
from .membership import EVERYBODY, PREDICTION, GroupChange
from .population import WORLDS, Members, Population, Reading
from .results import (
    GroupEstimate,
    GroupImportance,
    GroupWhatIf,
    Influence,
    Interaction,
    Interactions,
    Predictions,
)

# Questions that ask the model once for each feature, or each pair, look at so many of the members.
SAMPLED_ROWS = 512
# A group leans toward a class if its values' pushes that way outweigh those against by this share of all.
CLEAR_LEAN = 1 / 3

PAIRED_FEATURES = 8
REPORTED_PAIRS = 3
# Log-odds that add up to within this differ by rounding alone; chances nearer to 0 have lost their digits.
ROUNDING_ERROR = 1e-6
SMALLEST_CHANCE = 1e-9


def predictions(members: Members, chances: Floats | None = None) -> Predictions:
    if members.size.too_small:
        return Predictions(members.size, {}, {})
    population = members.population
    chances = population.chances[members.rows] if chances is None else chances
    predicted, names = population.classifier.decide(chances), population.schema.class_names
    return Predictions(
        members.size,
        {name: members.share(predicted == index, PREDICTION) for index, name in enumerate(names)},
        {name: mean_chance(members, column).estimate for name, column in zip(names, chances.T, strict=True)},
    )


def what_if(members: Members, changes: tuple[GroupChange, ...]) -> GroupWhatIf:
    population, before = members.population, predictions(members)
    if not changes:
        raise InvalidValueError("Name at least one change.")
    positions = population.positions[members.rows]
    for change in changes:
        change.check(population.schema)
        index = population.index(change.feature)
        positions[:, index] = _changed(positions[:, index], change, population)
    if members.size.too_small:
        return GroupWhatIf(members.size, changes, before, before, {})
    chances = population.chances_at(positions, members.rows)
    shifts = zip(population.schema.class_names, (chances - population.chances[members.rows]).T, strict=True)
    switched = population.classifier.decide(chances) != population.predicted[members.rows]
    return GroupWhatIf(
        members.size,
        changes,
        before,
        predictions(members, chances),
        {name: mean_chance(members, shift, low=-1).estimate for name, shift in shifts},
        members.share(switched, PREDICTION),
    )


def importance(members: Members) -> GroupImportance:
    if members.size.too_small:
        return GroupImportance(members.size)
    population, rows = members.population, _sample(members)
    features = population.schema.features
    replaced = np.tile(population.positions[rows], (len(features), 1, 1))
    for index, typical in enumerate(_typical_positions(population)):
        replaced[index, ~np.isnan(replaced[index, :, index]), index] = typical
    pushes = population.chances[rows] - population.chances_at(replaced, rows)
    influences = []
    for feature, push in zip(features, pushes, strict=True):
        effect, lean = _sampled_mean(members, np.abs(push).sum(axis=1) / 2), push.mean(axis=0)
        leans = lean.max() > max(CLEAR_LEAN * effect.value, ROUNDING_ERROR)
        toward = population.schema.class_names[int(lean.argmax())] if leans else None
        influences.append(Influence(feature.name, effect, toward))
    return GroupImportance(members.size, tuple(sorted(influences, key=lambda it: -it.effect.value)))


def interactions(population: Population) -> Interactions:
    """Swap values between people: without interactions, the swaps' effects on the log-odds add up."""
    members, names = population.select(EVERYBODY), population.schema.feature_names
    rows = _sample(members)
    people = population.positions[rows]
    people = np.where(np.isnan(people), _typical_positions(population), people)
    partners = np.random.default_rng(0).permutation(people)

    def effects(swapped: Floats) -> Floats:
        both = np.concatenate([people[None], np.where(swapped[:, None, :], partners, people)])
        chances = population.chances_at(both, rows)
        logs = np.log(np.where(chances > SMALLEST_CHANCE, chances, np.nan))
        changes: Floats = logs[1:] - logs[0]
        return changes

    def sizes(log_changes: Floats) -> Floats:
        """The largest change in the log-odds of any class against any other."""
        largest: Floats = np.nan_to_num(np.ptp(log_changes, axis=-1))
        return largest

    each = np.eye(len(names))
    alone = effects(each)
    if sizes(effects(np.ones((1, len(names))))[0] - alone.sum(axis=0)).max() < ROUNDING_ERROR:
        return Interactions(additive=True)
    strongest = np.argsort(-sizes(alone).mean(axis=1), kind="stable")[:PAIRED_FEATURES]
    pairs = list(combinations(sorted(strongest), 2))
    together = effects(np.array([each[first] + each[second] for first, second in pairs]))
    found = [
        Interaction(
            (names[first], names[second]), _sampled_mean(members, sizes(both - alone[first] - alone[second]))
        )
        for (first, second), both in zip(pairs, together, strict=True)
    ]
    found = sorted(
        (it for it in found if it.strength.value > ROUNDING_ERROR), key=lambda it: -it.strength.value
    )
    return Interactions(additive=False, pairs=tuple(found[:REPORTED_PAIRS]))


def _changed(values: Floats, change: GroupChange, population: Population) -> Floats:
    """A blank stays blank unless the value is set."""
    feature = population.schema.feature(change.feature)
    if feature.categories:
        return np.full_like(values, feature.categories.index(str(change.amount)))
    amount, values = float(change.amount), values.clip(*feature.bounds)
    if change.how == "set":
        return np.full_like(values, amount)
    with np.errstate(over="ignore"):
        return (values + amount if change.how == "add" else values * amount).clip(*feature.bounds)


def mean_chance(members: Members, amounts: Floats, *, low: float = 0.0) -> Reading:
    return Reading(members.means(amounts), members.misfit(amounts, PREDICTION), low, 1)


def _sample(members: Members) -> Integers:
    """Rows at even steps through the members' weights, so that each stands for as many people."""
    ends = members.population.weights[members.in_release].cumsum()
    steps = ends[-1] * (np.arange(SAMPLED_ROWS) + 0.5) / SAMPLED_ROWS
    rows: Integers = members.in_release[np.searchsorted(ends, steps)]
    return rows


def _sampled_mean(members: Members, sizes: Floats) -> GroupEstimate:
    """The other worlds would cost too many predictions, so the histograms' noise enters by formula."""
    population, people = members.population, max(float(members.people[0]), 1.0)
    cells = float(np.mean([layout.count for layout in population.cells])) * len(population.schema.class_names)
    noise = population.statistics.cohort.histogram_noise * math.sqrt(cells / (people * population.people))
    error = math.hypot(population.misfit([PREDICTION], people), noise, 1 / math.sqrt(SAMPLED_ROWS))
    return Reading(np.full(WORLDS, sizes.mean()), float(sizes.std()) * error, 0).estimate


def _typical_positions(population: Population) -> Floats:
    """Each number's mean, and each categorical feature's commonest category."""
    typical = []
    rows = np.flatnonzero(population.worlds == 0)
    for feature, column in zip(population.schema.features, population.positions[rows].T, strict=True):
        known = ~np.isnan(column)
        values, weights = column[known].clip(*feature.bounds), population.weights[rows][known]
        if feature.categories:
            typical.append(float(np.bincount(values.astype(np.intp), weights, minlength=1).argmax()))
        else:
            typical.append(np.average(values, weights=weights) if known.any() else sum(feature.bounds) / 2)
    return np.array(typical)

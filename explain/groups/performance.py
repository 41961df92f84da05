"""How often the model is right.

The released tables count real people. Synthetic people only divide each cell of them between a group and
the rest, so the figures for everybody do not depend on the copula.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from statistics import fmean

import numpy as np

from ...data import InvalidValueError
from ...models.statistics import ScoreHistogram
from ...models.statistics.copula import even_noise, shares_nearest_to
from ...models.stored import Floats, Integers
from ..case import cutoff_for
from .membership import EVERYBODY, PREDICTION, Group, GroupCondition
from .population import FEWEST_PEOPLE, WORLDS, Members, Population, Reading, ratio
from .results import (
    Calibration,
    CalibrationBin,
    ClassPerformance,
    GroupEstimate,
    Performance,
    WeakSpot,
    WeakSpots,
)

# Ties within a released bin would pull the AUC toward a half, so synthetic people order each bin in parts.
PARTS_OF_A_BIN = 4
# Their order is a guess, which leaves this much error in an AUC.
ORDER_WITHIN_BINS = 0.004
# So is where in a bin the chances lie, which leaves this relative error in their sum.
CHANCES_WITHIN_BINS = 0.02
REMEMBERED_CUTOFFS = 8
# Shares out a cell that holds real people and no synthetic one.
TRACE = 1e-9

REPORTED_SPOTS = 3
SMALLEST_SPOT = 0.05  # as a share of everybody


@dataclass(frozen=True, eq=False)
class _Table:
    """Released counts in each world, and the part of a cell in which each synthetic row falls."""

    counts: Floats  # (worlds, true classes, columns)
    parts: int
    places: Integers

    def within(self, members: Members) -> Floats:
        """(worlds, true classes, columns * parts) of the group's people."""
        population, shape = members.population, (*self.counts.shape, self.parts)
        size, all_rows = math.prod(shape[1:]), np.arange(len(self.places))
        everybody = population.tally(all_rows, self.places, size) + TRACE
        group = population.tally(members.rows, self.places[members.rows], size)
        group += TRACE * (members.people / population.everybody)[:, None]
        shares = group.reshape(shape) / everybody.reshape(shape).sum(axis=-1, keepdims=True)
        divided: Floats = (self.counts[..., None] * shares).reshape(*shape[:2], -1)
        return divided


class Scoreboard:
    def __init__(self, population: Population) -> None:
        self._population, self._names = population, population.schema.class_names
        self._released = population.statistics.performance
        generator, classes = np.random.default_rng(1), len(self._names)
        self._scores = {it.outcome_class: self._score_table(it, generator) for it in self._released.scores}
        draws = even_noise(generator, WORLDS - 1, (classes, classes + 1))
        self._confusion_draws, self._luck = draws[..., :-1], draws[..., -1:]
        self._confusions = lru_cache(REMEMBERED_CUTOFFS)(self._confusion)

    def performance(self, members: Members, cutoff: float | None) -> Performance:
        line = cutoff_for(self._population.schema, cutoff)
        if members.size.too_small:
            return Performance(members.size, {}, {}, cutoff=line)
        confusion = self._confusions(line).within(members)
        total, actual = confusion.sum(axis=(1, 2)), confusion.sum(axis=2)
        areas = self._areas(members)
        return Performance(
            members.size,
            classes={
                name: ClassPerformance(
                    **{
                        measure: _estimate(self._rate(members, *counts))
                        for measure, counts in _fractions(confusion, index).items()
                    },
                    auc=_estimate(areas[index]),
                )
                for index, name in enumerate(self._names)
            },
            confusion={
                true: {
                    name: self._share(members, confusion[:, row, column], total).estimate
                    for column, name in enumerate(self._names)
                }
                for row, true in enumerate(self._names)
            },
            accuracy=_estimate(self.measure("accuracy", members, None, line)),
            baseline_accuracy=_estimate(self._rate(members, actual[:, actual[0].argmax()], total)),
            auc=_estimate(_mean_area(areas)),
            cutoff=line,
        )

    def measure(
        self, name: str, members: Members, outcome_class: str | None, cutoff: float | None
    ) -> Reading | None:
        """One figure of `performance`. Without a class, the AUC is the mean over the classes."""
        index = self._population.class_index(outcome_class)
        if name == "auc":
            areas = self._areas(members)
            return _mean_area(areas) if outcome_class is None else areas[index]
        confusion = self._confusions(cutoff_for(self._population.schema, cutoff)).within(members)
        if name == "accuracy":
            return self._rate(members, confusion.trace(axis1=1, axis2=2), confusion.sum(axis=(1, 2)))
        return self._rate(members, *_fractions(confusion, index)[name])

    def weak_spots(self) -> WeakSpots:
        everybody = self._population.select(EVERYBODY)
        overall = self._errors(everybody)[0]
        if overall is None:
            return WeakSpots(None)
        worst: dict[str, WeakSpot] = {}
        for condition in self._slices(everybody):
            members = self._population.select(Group.where(condition))
            if members.size.too_small or members.size.share.value < SMALLEST_SPOT:
                continue
            rate, mistakes = self._errors(members)
            rival = worst.get(condition.feature)
            if rate and rate.value > overall.value and (rival is None or rate.low > rival.error_rate.low):
                true, called = (self._names[at] for at in divmod(int(mistakes.argmax()), len(self._names)))
                worst[condition.feature] = WeakSpot(
                    members.size, rate, true, called, rate.low > overall.value
                )
        ranked = sorted(worst.values(), key=lambda spot: -spot.error_rate.low)
        return WeakSpots(overall, tuple(ranked[:REPORTED_SPOTS]))

    def calibration(self, outcome_class: str, members: Members) -> Calibration:
        if outcome_class not in self._scores:
            raise InvalidValueError(f"The release has calibration figures for: {', '.join(self._scores)}.")
        if members.size.too_small:
            return Calibration(outcome_class, (), size=members.size)
        population, table = self._population, self._scores[outcome_class]
        edges = np.array(next(it.edges for it in self._released.scores if it.outcome_class == outcome_class))
        counts = table.within(members).reshape(WORLDS, 2, -1, PARTS_OF_A_BIN).sum(axis=-1)
        people = counts.sum(axis=1)
        chances = population.chances[members.rows, self._names.index(outcome_class)]
        bins = table.places[members.rows] // PARTS_OF_A_BIN % people.shape[1]
        means = population.means_by_kind(members.rows, bins, chances, (edges[:-1] + edges[1:]) / 2)
        relative = population.misfit(_subjects(members), members.people[0])
        shares = people[0] / people[0].sum()
        misfits = members.people[0] * np.sqrt(shares * (1 - shares)) * relative
        found = tuple(
            CalibrationBin(
                low,
                high,
                float(means[0, index]),
                Reading(people[:, index], misfits[index], 0).estimate,
                _estimate(self._rate(members, counts[:, 1, index], people[:, index])),
            )
            for index, (low, high) in enumerate(pairwise(edges.tolist()))
        )
        observed, expected = counts[:, 1].sum(axis=1), (people * means).sum(axis=1)
        if not _is_enough(observed):
            return Calibration(outcome_class, found, size=members.size)
        rate = self._share(members, observed, people.sum(axis=1))
        ratios = ratio(observed, expected)
        misfit = ratios[0] * math.hypot(rate.misfit / rate.by_world[0], CHANCES_WITHIN_BINS)
        return Calibration(outcome_class, found, Reading(ratios, misfit, 0).estimate, members.size)

    def _score_table(self, scores: ScoreHistogram, generator: np.random.Generator) -> _Table:
        index, bins = self._names.index(scores.outcome_class), len(scores.edges) - 1
        cuts = np.interp(np.arange(1, bins * PARTS_OF_A_BIN) / PARTS_OF_A_BIN, range(bins + 1), scores.edges)
        parts = np.searchsorted(cuts, self._population.chances[:, index], side="right")
        places = (self._population.labels == index) * bins * PARTS_OF_A_BIN + parts
        errors = self._released.noise * even_noise(generator, WORLDS - 1, (2, bins))
        return _Table(_in_every_world(np.array(scores.counts), errors), PARTS_OF_A_BIN, places)

    def _confusion(self, cutoff: float | None) -> _Table:
        population, errors = self._population, self._released.noise * self._confusion_draws
        predicted = population.predicted_at(cutoff)
        places = population.labels * len(self._names) + predicted
        if cutoff is None:
            return _Table(_in_every_world(np.array(self._released.confusion), errors), 1, places)
        # Synthetic people divide the one bin that the cutoff runs through, if it is not an edge.
        [scores], [table] = self._released.scores, self._scores.values()
        edges, counts = np.array(scores.edges), np.array(scores.counts)
        evenly = np.tile(((edges[1:] - cutoff) / np.diff(edges)).clip(0, 1), 2)
        above = population.means_by_kind(
            np.arange(len(places)), table.places // PARTS_OF_A_BIN, predicted.astype(np.float64), evenly
        ).reshape(WORLDS, *counts.shape)
        sides = np.stack([1 - above, above], axis=-1)
        # Summed before negative counts are removed, which would bias the sums.
        sums = (counts[..., None] * sides).sum(axis=2)
        # Which of that bin's real people lie above the cutoff is partly luck, and is not recorded.
        crossing = np.sqrt(
            (counts.clip(min=0) * sides[0].prod(axis=-1).clip(min=0)).sum(axis=1, keepdims=True)
        )
        errors = errors * np.linalg.norm(sides[0], axis=1) + sums[1:] - sums[0]
        errors += self._luck * crossing * np.array([-1, 1])
        return _Table(_in_every_world(sums[0], errors), 1, places)

    def _share(self, members: Members, part: Floats, whole: Floats) -> Reading:
        return self._population.proportion(part, whole, _subjects(members))

    def _rate(self, members: Members, part: Floats, whole: Floats) -> Reading | None:
        return self._share(members, part, whole) if _is_enough(whole) else None

    def _areas(self, members: Members) -> list[Reading | None]:
        """Each class's AUC against the rest. Two classes have the same."""
        areas = [self._auc(members, table) for table in self._scores.values()]
        return areas * (len(self._names) // len(areas))

    def _auc(self, members: Members, table: _Table) -> Reading | None:
        others, own = table.within(members).transpose(1, 0, 2)
        if not (_is_enough(others.sum(axis=1)) and _is_enough(own.sum(axis=1))):
            return None
        outranked = others.cumsum(axis=1) - others / 2
        area = ratio((own * outranked).sum(axis=1), own.sum(axis=1) * others.sum(axis=1))
        # The error of an AUC is about that of a proportion among the rarer side, or a little less.
        relative = self._population.misfit(_subjects(members), min(own[0].sum(), others[0].sum()))
        misfit = math.hypot(relative * math.sqrt(max(area[0] * (1 - area[0]), 0.0)), ORDER_WITHIN_BINS)
        return Reading(area, misfit, 0, 1)

    def _errors(self, members: Members) -> tuple[GroupEstimate | None, Floats]:
        confusion = self._confusions(cutoff_for(self._population.schema, None)).within(members)
        mistakes = confusion * (1 - np.eye(len(self._names)))
        rate = self._rate(members, mistakes.sum(axis=(1, 2)), confusion.sum(axis=(1, 2)))
        return _estimate(rate), mistakes[0]

    def _slices(self, everybody: Members) -> Iterator[GroupCondition]:
        """Each category, and each number's thirds as nearly as its round edges allow."""
        population, rows = self._population, everybody.in_release
        for cells, column in zip(population.cells, population.positions[rows].T, strict=True):
            name, known = cells.feature.name, ~np.isnan(column)
            if cells.bins is None:
                yield from (GroupCondition(name, "=", it) for it in cells.feature.categories or ())
            elif known.any():
                weights, starts = population.weights[rows][known], np.array(cells.bins.starts)
                thirds = np.quantile(column[known], (1 / 3, 2 / 3), weights=weights, method="inverted_cdf")
                lower, upper = (float(starts[np.abs(starts - third).argmin()]) for third in thirds)
                yield GroupCondition(name, "<", lower)
                yield GroupCondition(name, "between", (lower, upper))
                yield GroupCondition(name, ">", upper)


def _in_every_world(noisy: Floats, errors: Floats) -> Floats:
    """Released counts without their negatives, and the same again after adding each world's errors."""

    def without_negatives(counts: Floats) -> Floats:
        totals = counts.sum(axis=1).clip(min=TRACE)
        shares = shares_nearest_to(counts, totals, np.ones(counts.shape[1], dtype=np.bool_))
        kept: Floats = shares * totals[:, None]
        return kept

    released = without_negatives(noisy)
    return np.stack([released, *map(without_negatives, released + errors)])


def _fractions(confusion: Floats, index: int) -> dict[str, tuple[Floats, Floats]]:
    """The part and the whole of each measure of one class against the rest."""
    total, right = confusion.sum(axis=(1, 2)), confusion[:, index, index]
    actual, called = confusion[:, index].sum(axis=1), confusion[:, :, index].sum(axis=1)
    rightly_not = total - actual - called + right
    return {
        "sensitivity": (right, actual),
        "specificity": (rightly_not, total - actual),
        "positive_predictive_value": (right, called),
        "negative_predictive_value": (rightly_not, total - called),
    }


def _mean_area(areas: list[Reading | None]) -> Reading | None:
    known = [area for area in areas if area]
    if len(known) < len(areas):
        return None
    by_world = np.mean([area.by_world for area in known], axis=0)
    return Reading(by_world, fmean(area.misfit for area in known), 0, 1)


def _estimate(reading: Reading | None) -> GroupEstimate | None:
    return reading.estimate if reading else None


def _subjects(members: Members) -> set[str]:
    return set() if members.size.group.is_everybody else {PREDICTION}


def _is_enough(people: Floats) -> bool:
    count = Reading(people, 0.0).estimate
    return count.low > 0 and count.value >= FEWEST_PEOPLE

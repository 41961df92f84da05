"""How often the model is right.

The released tables count real people. Synthetic people only divide each cell of them between a group and
the rest, so the figures for everybody do not depend on the copula.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ...data import InvalidValueError
from ...models.statistics import ScoreHistogram
from ...models.statistics.copula import shares_nearest_to
from ...models.stored import Floats, Integers
from .membership import EVERYBODY, PREDICTION, Group, GroupCondition
from .population import FEWEST_PEOPLE, WORLDS, Members, Population, estimate, ratio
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
        self._generator = np.random.default_rng(1)
        self._scores = {it.outcome_class: self._score_table(it) for it in self._released.scores}
        if self._released.confusion is None:
            [scores] = self._released.scores
            above = np.array(scores.edges[:-1]) >= population.schema.outcome.cutoff
            sides = np.stack([~above, above], axis=1)
            # Summed before negative counts are removed, which would bias the sums.
            confusion = self._in_every_world(np.array(scores.counts) @ sides, terms=sides.sum(axis=0))
        else:
            confusion = self._in_every_world(np.array(self._released.confusion))
        self._confusion = _Table(confusion, 1, population.labels * len(self._names) + population.predicted)

    def performance(self, members: Members) -> Performance:
        if members.size.too_small:
            return Performance(members.size, {}, {})
        confusion = self._confusion.within(members)
        total, right = confusion.sum(axis=(1, 2)), np.diagonal(confusion, axis1=1, axis2=2)
        actual, called = confusion.sum(axis=2), confusion.sum(axis=1)
        areas = {name: self._auc(members, table) for name, table in self._scores.items()}
        classes = {}
        for index, name in enumerate(self._names):
            rightly_not = total - actual[:, index] - called[:, index] + right[:, index]
            area = areas.get(name, areas[self._names[-1]])
            classes[name] = ClassPerformance(
                sensitivity=self._rate(members, right[:, index], actual[:, index]),
                specificity=self._rate(members, rightly_not, total - actual[:, index]),
                positive_predictive_value=self._rate(members, right[:, index], called[:, index]),
                negative_predictive_value=self._rate(members, rightly_not, total - called[:, index]),
                auc=estimate(*area, 0, 1) if area else None,
            )
        known = [area for area in areas.values() if area]
        mean_area = [np.mean(part, axis=0) for part in zip(*known, strict=True)]
        return Performance(
            members.size,
            classes,
            confusion={
                true: {
                    name: self._share(members, confusion[:, row, column], total)
                    for column, name in enumerate(self._names)
                }
                for row, true in enumerate(self._names)
            },
            accuracy=self._rate(members, right.sum(axis=1), total),
            baseline_accuracy=self._rate(members, actual[:, actual[0].argmax()], total),
            auc=estimate(mean_area[0], float(mean_area[1]), 0, 1) if len(known) == len(areas) else None,
        )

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

    def calibration(self, outcome_class: str) -> Calibration:
        if outcome_class not in self._scores:
            raise InvalidValueError(f"The release has calibration figures for: {', '.join(self._scores)}.")
        population, counts = self._population, self._scores[outcome_class].counts
        edges = next(it.edges for it in self._released.scores if it.outcome_class == outcome_class)
        everybody = population.select(EVERYBODY)
        chances = population.chances[everybody.in_release, self._names.index(outcome_class)]
        weights = population.weights[everybody.in_release]
        people, sums = (np.histogram(chances, edges, weights=it)[0] for it in (weights, weights * chances))
        bins = []
        for index, (low, high) in enumerate(pairwise(edges)):
            both = counts[:, :, index].sum(axis=1)
            mean_chance = float(sums[index] / people[index]) if people[index] > TRACE else (low + high) / 2
            observed = self._rate(everybody, counts[:, 1, index], both)
            bins.append(CalibrationBin(low, high, mean_chance, estimate(both, 0.0, 0), observed))
        return Calibration(outcome_class, tuple(bins))

    def _score_table(self, scores: ScoreHistogram) -> _Table:
        index, bins = self._names.index(scores.outcome_class), len(scores.edges) - 1
        cuts = np.interp(np.arange(1, bins * PARTS_OF_A_BIN) / PARTS_OF_A_BIN, range(bins + 1), scores.edges)
        parts = np.searchsorted(cuts, self._population.chances[:, index], side="right")
        places = (self._population.labels == index) * bins * PARTS_OF_A_BIN + parts
        return _Table(self._in_every_world(np.array(scores.counts)), PARTS_OF_A_BIN, places)

    def _in_every_world(self, noisy: Floats, terms: Integers | int = 1) -> Floats:
        """Each column of `noisy` is a sum of so many released counts."""

        def without_negatives(counts: Floats) -> Floats:
            totals = counts.sum(axis=1).clip(min=TRACE)
            shares = shares_nearest_to(counts, totals, np.ones(counts.shape[1], dtype=np.bool_))
            kept: Floats = shares * totals[:, None]
            return kept

        released = without_negatives(noisy)
        others = self._generator.normal(
            released, self._released.noise * np.sqrt(terms), (WORLDS - 1, *noisy.shape)
        )
        return np.stack([released, *map(without_negatives, others)])

    def _share(self, members: Members, part: Floats, whole: Floats) -> GroupEstimate:
        return self._population.proportion(part, whole, _subjects(members))

    def _rate(self, members: Members, part: Floats, whole: Floats) -> GroupEstimate | None:
        return self._share(members, part, whole) if _is_enough(whole) else None

    def _auc(self, members: Members, table: _Table) -> tuple[Floats, float] | None:
        """The area in each world, and the error that the worlds do not show."""
        others, own = table.within(members).transpose(1, 0, 2)
        if not (_is_enough(others.sum(axis=1)) and _is_enough(own.sum(axis=1))):
            return None
        outranked = others.cumsum(axis=1) - others / 2
        area = ratio((own * outranked).sum(axis=1), own.sum(axis=1) * others.sum(axis=1))
        # The error of an AUC is about that of a proportion among the rarer side, or a little less.
        relative = self._population.misfit(_subjects(members), min(own[0].sum(), others[0].sum()))
        return area, math.hypot(relative * math.sqrt(max(area[0] * (1 - area[0]), 0.0)), ORDER_WITHIN_BINS)

    def _errors(self, members: Members) -> tuple[GroupEstimate | None, Floats]:
        confusion = self._confusion.within(members)
        mistakes = confusion * (1 - np.eye(len(self._names)))
        return self._rate(members, mistakes.sum(axis=(1, 2)), confusion.sum(axis=(1, 2))), mistakes[0]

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


def _subjects(members: Members) -> set[str]:
    return set() if members.size.group.is_everybody else {PREDICTION}


def _is_enough(people: Floats) -> bool:
    count = estimate(people, 0.0)
    return count.low > 0 and count.value >= FEWEST_PEOPLE

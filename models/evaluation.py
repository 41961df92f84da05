"""A release tried on other rows: noisy tallies as plain data, and the figures that follow from them.

An interval is for the population that the rows were drawn from. It allows for sampling and for the noise,
by drawing both again many times.
"""

import math
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from ..data.notebook import notebook_html
from .stored import Array, Floats, Stored, require_shape

DRAWS = 2000
LEVEL = 0.9
FEWEST_PEOPLE = 5  # in a figure's denominator, which must also stand clear of its noise
CLEAR_OF_NOISE = 2.0  # standard deviations
# Jeffreys' prior: half a person more in each draw, so that a count of 0 still has an interval.
PRIOR = 0.5


class Measured(NamedTuple):
    """A figure with its 90% interval."""

    value: float
    low: float
    high: float


class Tally(Stored):
    """A group's people by their chance of one class: a row for the others, then one for its members."""

    group: str | None  # None is everybody
    outcome_class: str
    edges: Array  # a band includes its upper edge
    counts: Array
    depths: Array  # sums of where in its band each chance lies, from -0.5 to 0.5
    noise: Annotated[float, Field(ge=0)]  # the standard deviation on each count and each depth
    exact_auc: float | None = None  # of public rows

    @model_validator(mode="after")
    def _has_a_count_per_band(self) -> Self:
        require_shape("edges", self.edges, max(self.edges.size, 2))
        require_shape("counts", self.counts, 2, len(self.edges) - 1)
        require_shape("depths", self.depths, *self.counts.shape)
        return self


@dataclass(frozen=True)
class Band:
    low: float
    high: float
    people: float
    mean_chance: float
    observed: Measured | None


@dataclass(frozen=True)
class Benefit:
    """Net benefit (Vickers and Elkin, 2006) of acting above a threshold. That of acting on nobody is 0."""

    threshold: float
    of_model: Measured | None
    of_everybody: Measured | None


class Figures:
    """What one tally shows. A figure is None when too few people stand behind it."""

    def __init__(self, tally: Tally, cutoff: float | None) -> None:
        self._tally, self._cutoff = tally, cutoff
        self.group, self.outcome_class = tally.group, tally.outcome_class
        random, shape = np.random.default_rng(0), (DRAWS, *tally.counts.shape)
        people = tally.counts.clip(min=0)
        # The first draw is the tally itself. Negative counts stay, since removing them would bias the sums.
        sampled = random.gamma(people + PRIOR / people.shape[1], size=shape) - people
        moved = sampled * (tally.depths / people.clip(min=1)).clip(-0.5, 0.5)
        count_errors = sampled + random.normal(0, tally.noise, shape)
        depth_errors = moved + random.normal(0, np.sqrt(people / 12 + tally.noise**2), shape)
        self._counts: Floats = np.concatenate([[tally.counts], tally.counts + count_errors])
        self._depths: Floats = np.concatenate([[tally.depths], tally.depths + depth_errors])
        self._others, self._own = self._counts.sum(axis=2).T
        self._everybody = self._others + self._own
        middles, widths = (tally.edges[:-1] + tally.edges[1:]) / 2, np.diff(tally.edges)
        self._expected = self._counts.sum(axis=1) * middles + self._depths.sum(axis=1) * widths

    @property
    def people(self) -> float:
        return max(float(self._everybody[0]), 0.0)

    @property
    def rate(self) -> Measured | None:
        return self._share((1, slice(None)), (0, slice(None)))

    @property
    def auc(self) -> Measured | None:
        bands = self._counts.shape[2]
        if not (self._is_enough(self._own[0], bands) and self._is_enough(self._others[0], bands)):
            return None
        (others, own), (others_depth, own_depth) = self._counts.swapaxes(0, 1), self._depths.swapaxes(0, 1)
        # Within a band, a member outranks another person by a half plus the gap between their mean depths.
        wins = own * (others.cumsum(axis=1) - others / 2) + own_depth * others - others_depth * own
        areas = wins.sum(axis=1) / (self._own * self._others)
        shift = 0.0 if self._tally.exact_auc is None else self._tally.exact_auc - areas[0]
        return _measured(areas + shift, 0, 1)

    @property
    def observed_over_expected(self) -> Measured | None:
        expected = self._expected.sum(axis=1)
        if not self._is_enough(expected[0], self._counts.shape[2]):
            return None
        return _measured(self._own / expected, 0, math.inf)

    @property
    def sensitivity(self) -> Measured | None:
        return self._share((1, self._above), (1, self._below))

    @property
    def specificity(self) -> Measured | None:
        return self._share((0, self._below), (0, self._above))

    @property
    def positive_predictive_value(self) -> Measured | None:
        return self._share((1, self._above), (0, self._above))

    @property
    def negative_predictive_value(self) -> Measured | None:
        return self._share((0, self._below), (1, self._below))

    @property
    def calibration(self) -> tuple[Band, ...]:
        people = self._tally.counts.sum(axis=0).clip(min=0)
        means = self._expected[0] / people.clip(min=1e-9)
        return tuple(
            Band(
                low,
                high,
                float(people[at]),
                float(np.clip(means[at], low, high)),
                self._share((1, slice(at, at + 1)), (0, slice(at, at + 1))),
            )
            for at, (low, high) in enumerate(pairwise(self._tally.edges.tolist()))
        )

    @property
    def decision_curve(self) -> tuple[Benefit, ...]:
        def benefit(threshold: float, first_band: int) -> Measured | None:
            if not self._is_enough(self._everybody[0], self._tally.counts.size):
                return None
            needless, useful = self._counts[..., first_band:].sum(axis=2).T
            odds = threshold / (1 - threshold)
            return _measured((useful - needless * odds) / self._everybody, -odds, 1)

        thresholds = enumerate(self._tally.edges[1:-1].tolist(), start=1)
        return tuple(Benefit(it, benefit(it, band), benefit(it, 0)) for band, it in thresholds)

    @property
    def _below(self) -> slice:
        """With more than two classes there is no cutoff, and no band is on either side."""
        return slice(int(np.searchsorted(self._tally.edges, self._cutoff or 0)))

    @property
    def _above(self) -> slice:
        return slice(self._below.stop, None if self._cutoff else 0)

    def _share(self, part: tuple[int, slice], rest: tuple[int, slice]) -> Measured | None:
        cells = self._tally.counts[part], self._tally.counts[rest]
        if not self._is_enough(cells[0].sum() + cells[1].sum(), cells[0].size + cells[1].size):
            return None
        random, draws = np.random.default_rng(0), []
        for each in cells:
            count = max(each.sum(), 0.0)
            noise = random.normal(0, self._tally.noise * math.sqrt(each.size), DRAWS)
            draws.append(np.append(count, (random.gamma(count + PRIOR, size=DRAWS) + noise).clip(min=1e-9)))
        return _measured(draws[0] / (draws[0] + draws[1]), 0, 1)

    def _is_enough(self, people: float, cells: int) -> bool:
        return people >= max(FEWEST_PEOPLE, CLEAR_OF_NOISE * self._tally.noise * math.sqrt(cells))


class Evaluation(Stored):
    format: Literal["foiltalk-evaluation"] = "foiltalk-evaluation"
    version: Literal[1] = 1
    release_id: str
    dataset: str
    about: str | None = None  # who the rows are, in the custodian's words
    created: date
    epsilon: float | None  # None for public rows
    delta: float | None
    cutoff: float | None  # with two classes
    tallies: Annotated[tuple[Tally, ...], Field(min_length=1)]

    @property
    def figures(self) -> tuple[Figures, ...]:
        """Everybody first, then each subgroup: for the event, or with more classes for each in turn."""
        return tuple(Figures(tally, self.cutoff) for tally in self.tallies)

    def _repr_html_(self) -> str:
        def shown(figure: Measured | None) -> dict[str, Any] | None:
            return {"value": figure.value, "interval": figure[1:]} if figure else None

        rows = [
            {"group": it.group or "everybody", "class": it.outcome_class, "people": round(it.people)}
            | {"AUC": shown(it.auc), "observed over expected": shown(it.observed_over_expected)}
            for it in self.figures
        ]
        return notebook_html(f"Evaluation of release {self.release_id}", {"epsilon": self.epsilon, "": rows})


def _measured(draws: Floats, lowest: float, highest: float) -> Measured:
    value, (low, high) = draws[0], np.quantile(draws[1:], [(1 - LEVEL) / 2, (1 + LEVEL) / 2])
    return Measured(*np.clip([value, min(low, value), max(high, value)], lowest, highest).tolist())

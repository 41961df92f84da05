"""Synthetic people who stand in for the training table, and the error of what is measured on them.

World 0 is drawn from the release as it is. Each other world is drawn, from the same fixed points, after
adding the release's noise again and heaping values within their bins, so that the spread between worlds
shows what the release leaves open.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ...models import Release
from ...models.quadrature import normal_points
from ...models.statistics.copula import Copula
from ...models.stored import Flags, Floats, Integers
from ..case import class_index, cutoff_for
from .fit import unexplained_gap
from .heaps import Heaps
from .membership import OUTCOME, PREDICTION, Group, GroupCondition
from .raking import Margin, model_margin, raked
from .results import GroupEstimate, GroupSize

ROWS = 8192
OTHER_WORLDS = 24
ROWS_IN_OTHER_WORLDS = 1024
WORLDS = OTHER_WORLDS + 1

Z_90 = 1.645
# So few worlds leave their spread uncertain, and they start from counts that are already smoothed.
WIDENING = 1.1
# Real people follow no copula. Its error is like that of a sample: this many standard deviations for a
# figure about everybody, or more if the release shows more, and part of the luck of a table of this size,
# which histograms do not record.
MISFIT = 0.03
UNRECORDED_LUCK = 0.5
# A question about one feature rests on its histograms, and errs only within their bins.
MISFIT_OF_ONE_FEATURE = 0.5
# Recorded values heap on round numbers, so the count of one value in a wide bin errs by this share of itself.
HEAPING = 0.5
FEWEST_PEOPLE = 10
FEWEST_ROWS = 16
# Averaging out takes a regression for each pattern of blanks, and a wide table can have thousands. Only the
# commonest patterns get one: this many over the model's width. In the others, a blank is the typical value.
AVERAGED_BLANKS = 8000

COMPARISONS = {">": np.greater, ">=": np.greater_equal, "<": np.less, "<=": np.less_equal}


@dataclass(frozen=True, eq=False)
class Reading:
    """A figure in every world, the standard error that the worlds do not show, and its possible range."""

    by_world: Floats
    misfit: float
    low: float = -math.inf
    high: float = math.inf

    @property
    def estimate(self) -> GroupEstimate:
        """World 0's figure, with an interval for both kinds of error."""
        released, others = self.by_world[0], self.by_world[1:]
        # From world 0, not from their own mean, so that the bias of removing negative counts shows too.
        strays = others[np.isfinite(others)] - released
        spread = math.sqrt(np.square(strays).mean()) if len(strays) else 0.0
        margin = Z_90 * math.hypot(WIDENING * spread, self.misfit)
        return GroupEstimate(
            *np.clip(released + np.array([0, -margin, margin]), self.low, self.high).tolist()
        )

    def __sub__(self, other: "Reading") -> "Reading":
        """World by world, so that noise which the two share cancels, and noise that parts them adds up."""
        misfit = math.hypot(self.misfit, other.misfit)
        return Reading(self.by_world - other.by_world, misfit, self.low - other.high, self.high - other.low)


def ratio(above: Floats, below: Floats) -> Floats:
    """NaN in a world that has nobody to divide by."""
    divided: Floats = above / np.where(below > 0, below, np.nan)
    return divided


class Population:
    def __init__(self, release: Release) -> None:
        self.schema, self.classifier = release.schema, release.classifier
        self.statistics = release.statistics
        self.people = self.statistics.people
        released = Copula.released(self.statistics.cohort, self.schema)
        self.cells = released.cells
        classes = len(self.schema.class_names)
        heaps = Heaps.suspected(released, self.statistics.cohort.histogram_noise, OTHER_WORLDS)
        positions, labels, weights = [], [], []
        for world, copula in enumerate([released, *released.renoised(self.statistics.cohort, OTHER_WORLDS)]):
            # Every class gets as many rows, so that a rare one is described as finely as a common one.
            each = 2 ** math.ceil(math.log2((ROWS_IN_OTHER_WORLDS if world else ROWS) / classes))
            labels.append(np.repeat(np.arange(classes), each))
            normals = np.tile(normal_points(each, len(copula.axes)), (classes, 1))
            cells, depths = copula.draw_cells(normals, labels[-1])
            positions.append(
                copula.positions(cells, heaps.gathered(world - 1, cells, depths) if world else depths)
            )
            weights.append(copula.class_counts[labels[-1]] / each)
        self.positions: Floats = np.asfortranarray(np.vstack(positions))
        self.labels: Integers = np.concatenate(labels)
        self.worlds: Integers = np.repeat(np.arange(WORLDS), [len(world) for world in labels])
        rows = np.arange(len(self.labels))
        self.chances = self.chances_at(self.positions, rows)
        self.predicted = self.classifier.decide(self.chances)
        drawn = np.concatenate(weights)
        self._misfit = max(MISFIT, unexplained_gap(release, self.worlds, self.labels, self.chances, drawn))
        self.weights = self._raked(drawn)  # how many people each row stands for
        self.everybody = self.total(rows)
        self.most_people = Reading(self.everybody, 0.0).estimate.high

    def _raked(self, drawn: Floats) -> Floats:
        """The histograms hold the weights back, and the size of each class stays as it is."""
        cohort, strata = self.statistics.cohort, self.worlds * len(self.schema.class_names) + self.labels
        margins = [
            model_margin(self.statistics.performance, strata, self.chances, self.predicted, WORLDS),
            *(
                Margin.as_drawn(strata * cells.count + cells.of(column), drawn, cohort.histogram_noise)
                for cells, column in zip(self.cells, self.positions.T, strict=True)
            ),
            Margin.as_drawn(strata, drawn, noise=0.0),
        ]
        # The copula is as unsure as a sample whose correlations err as much: by one over its size's root.
        variance = np.square(cohort.correlation_noise).mean() + self.misfit([PREDICTION], self.people) ** 2
        return raked(drawn, margins, doubt=self.people * float(variance))

    def chances_at(self, positions: Floats, rows: Integers) -> Floats:
        """For positions (..., rows, features) that stand in the place of those rows' own."""
        is_filled = np.isnan(positions) & self._has_rare_blanks[rows, None]
        filled = (
            np.where(is_filled, self.classifier.typical_position, positions) if is_filled.any() else positions
        )
        chances = self.classifier.probabilities(filled.reshape(-1, filled.shape[-1]))
        return chances.reshape(*positions.shape[:-1], -1)

    @cached_property
    def _has_rare_blanks(self) -> Flags:
        blanks = pd.Series(list(map(bytes, np.packbits(np.isnan(self.positions), axis=1))))
        commonest = blanks.value_counts().index[: AVERAGED_BLANKS // self.classifier.encoding.width]
        return np.asarray(~blanks.isin(commonest))

    def predicted_at(self, cutoff: float | None) -> Integers:
        line = cutoff_for(self.schema, cutoff)
        return self.predicted if line is None else (self.chances[:, 1] > line).astype(np.intp)

    def class_index(self, name: str | None) -> int:
        """By default the last class, which with two classes is the event."""
        return len(self.schema.class_names) - 1 if name is None else class_index(self.schema, name)

    def index(self, feature: str) -> int:
        return self.schema.features.index(self.schema.feature(feature))

    def select(self, group: Group, *, knowing: str | None = None) -> "Members":
        """The rows in a group, or only those with a value for the feature `knowing`."""
        answerable = group.answerable(self.schema)
        chosen = np.full(len(self.labels), group.is_everybody)
        for alternative in filter(None, answerable.alternatives):
            chosen |= np.logical_and.reduce([self._meets(condition) for condition in alternative])
        subjects = {condition.feature for condition in group.conditions}
        if knowing is not None:
            blank = np.isnan(self.positions[:, self.index(knowing)])
            chosen &= ~blank
            subjects |= {knowing} if blank.any() else set()
        changed = zip(group.conditions, answerable.conditions, strict=True)
        moved = tuple(dict.fromkeys(asked.feature for asked, answered in changed if asked != answered))
        return Members(self, np.flatnonzero(chosen), answerable, moved, subjects)

    def total(self, rows: Integers, amounts: Floats | Flags | float = 1.0) -> Floats:
        """For each world, the sum of `amounts` over the people that the rows stand for."""
        return np.bincount(self.worlds[rows], self.weights[rows] * amounts, WORLDS).astype(np.float64)

    def tally(self, rows: Integers, kinds: Integers, count: int, amounts: Floats | float = 1.0) -> Floats:
        """(worlds, count): the sum of `amounts` over the people of each kind."""
        sums = np.bincount(self.worlds[rows] * count + kinds, self.weights[rows] * amounts, WORLDS * count)
        return sums.astype(np.float64).reshape(WORLDS, count)

    def means_by_kind(self, rows: Integers, kinds: Integers, amounts: Floats, otherwise: Floats) -> Floats:
        """(worlds, kinds): the mean of `amounts`, or a kind's `otherwise` where it has nobody."""
        people, sums = (self.tally(rows, kinds, len(otherwise), each) for each in (1.0, amounts))
        return np.where(people > 0, ratio(sums, people), otherwise)

    def misfit(self, subjects: Iterable[str], people: float) -> float:
        """The copula's error in a mean over so many people, in standard deviations of what is averaged."""
        features = set(subjects) - {OUTCOME}
        reliance = (
            1.0 if PREDICTION in features or len(features) > 1 else MISFIT_OF_ONE_FEATURE * len(features)
        )
        return reliance * math.sqrt((self._misfit**2 * self.people + UNRECORDED_LUCK) / max(people, 1.0))

    def proportion(self, part: Floats, whole: Floats, subjects: Iterable[str]) -> Reading:
        # One more person on each side keeps the interval open at 0 and at 1.
        people = min(float(whole[0]), ROWS)
        smoothed = (float(part[0] / whole[0]) * people + 1) / (people + 2)
        deviation = math.sqrt(max(smoothed * (1 - smoothed), 0.0))
        return Reading(ratio(part, whole), deviation * self.misfit(subjects, whole[0]), 0, 1)

    def splits_a_bin_finely(self, condition: GroupCondition) -> bool:
        """Whether it asks for one value of a number whose bins hold several."""
        if condition.op != "=" or condition.feature in (OUTCOME, PREDICTION):
            return False
        cells = self.cells[self.index(condition.feature)]
        low, high = cells.feature.bounds
        return cells.bins is not None and len(cells.bins.starts) * cells.step < high - low

    def _meets(self, condition: GroupCondition) -> Flags:
        operands = condition.operands
        if condition.feature in (OUTCOME, PREDICTION):
            classes = self.labels if condition.feature == OUTCOME else self.predicted
            return np.isin(classes, [self.schema.class_names.index(name) for name in operands])
        index = self.index(condition.feature)
        values, cells = self.positions[:, index], self.cells[index]
        if categories := cells.feature.categories:
            return np.isin(values, [categories.index(name) for name in operands])
        if condition.op == "between":
            meets = (values >= min(operands)) & (values <= max(operands))
        elif condition.op == "=":
            meets = np.equal(values, cells.rounded(np.array(operands[0], dtype=np.float64)))
        else:
            meets = COMPARISONS[condition.op](values, operands[0])
        return np.asarray(meets, dtype=np.bool_)


class Members:
    """A group's rows in every world. `subjects` are what it takes to say who they are."""

    def __init__(
        self, population: Population, rows: Integers, group: Group, moved: tuple[str, ...], subjects: set[str]
    ) -> None:
        self.population, self.rows, self.subjects = population, rows, subjects
        self.people = population.total(rows)
        self.in_release = rows[population.worlds[rows] == 0]
        shares = self.people / population.everybody
        deviation = math.sqrt(max(shares[0] * (1 - shares[0]), 1 / population.people))
        misfit = population.people * deviation * population.misfit(subjects, population.people)
        noise = population.statistics.cohort.histogram_noise
        if subjects - {OUTCOME}:
            # A cell that the noise has emptied looks steadier than it is.
            misfit = max(misfit, noise)
        if any(map(population.splits_a_bin_finely, group.conditions)):
            misfit = math.hypot(misfit, HEAPING * self.people[0])
        # A heap that can only add people widens both ends, and must not make a large group look too small.
        fewest = max(float(self.people.min()) - Z_90 * max(misfit, noise), 0.0)
        self.count = Reading(self.people, misfit, fewest, population.most_people)
        count = self.count.estimate
        share = Reading(shares, misfit / population.people, fewest / population.everybody[0], 1).estimate
        too_small = count.low <= 0 or count.value < FEWEST_PEOPLE or len(self.in_release) < FEWEST_ROWS
        self.size = GroupSize(group, moved, count, share, too_small)

    def share(self, chosen: Flags, *subjects: str) -> GroupEstimate:
        return self.proportion(chosen, *subjects).estimate

    def proportion(self, chosen: Flags, *subjects: str) -> Reading:
        """The share of the members that is `chosen`, which has a flag for each of `rows`."""
        part = self.population.total(self.rows, chosen)
        return self.population.proportion(part, self.people, self.subjects.union(subjects))

    def means(self, amounts: Floats) -> Floats:
        return ratio(self.population.total(self.rows, amounts), self.people)

    def deviations(self, amounts: Floats) -> Floats:
        centred = amounts - self.means(amounts)[self.population.worlds[self.rows]]
        return np.sqrt(self.means(np.square(centred)))

    def misfit(self, amounts: Floats, *subjects: str) -> float:
        relative = self.population.misfit(self.subjects.union(subjects), self.people[0])
        return float(self.deviations(amounts)[0]) * relative

    def quantiles(self, amounts: Floats, shares: tuple[float, ...]) -> Floats:
        """(shares, worlds)."""
        found = np.full((len(shares), WORLDS), np.nan)
        ends = np.searchsorted(self.population.worlds[self.rows], np.arange(WORLDS + 1))
        weights = self.population.weights[self.rows]
        for world in np.flatnonzero(np.diff(ends)):
            part = slice(ends[world], ends[world + 1])
            found[:, world] = np.quantile(amounts[part], shares, weights=weights[part], method="inverted_cdf")
        return found

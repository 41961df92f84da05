"""The chat's answers about groups, against the same questions asked of the rows."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from foiltalk.data import Feature
from foiltalk.explain.groups import (
    EVERYBODY,
    OUTCOME,
    Cohort,
    Group,
    GroupChange,
    GroupCondition,
    GroupEstimate,
    GroupFigure,
)
from foiltalk.models import Release

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, every_table

OPPOSITES = {">": "<=", ">=": "<", "<": ">=", "<=": ">"}
QUESTIONS, COMPARISONS = 200, 40
AT_A_CUTOFF = ("sensitivity", "specificity", "positive_predictive_value", "negative_predictive_value")
# A release's answers share its noise and miss together, so one release says little about coverage.
RELEASES = 5
# A table this large is slow to check, and its noise is too small to matter.
MANY_ROWS, RELEASES_OF_MANY_ROWS = 100_000, 2
TARGET_EPSILON = 4


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    for table in every_table(setting):
        if isinstance(table, Skipped):
            yield table
        elif len(table.rows) > MANY_ROWS:
            yield from measure(table, TARGET_EPSILON, RELEASES_OF_MANY_ROWS)
        else:
            yield from measure(table, TARGET_EPSILON, RELEASES)
            yield from measure(table, 1, RELEASES)


def measure(table: PublicTable, epsilon: float, releases: int) -> Iterator[Figure]:
    checked = defaultdict(list)

    for seed in range(releases):
        release = table.release(epsilon, seed)
        truth, generator = Truth(table, release), np.random.default_rng(seed)
        cohort = Cohort(release)
        for number in range(QUESTIONS):
            group, chosen = truth.random_group(generator, conditions=1 + number % 2)

            size = cohort.count(group)

            checked["too small"].append(size.too_small)
            checked["counts"].append((size.count, chosen.sum()))
            if any(one.op == "=" and one.feature != OUTCOME for one in group.conditions):
                checked["counts with a category"].append((size.count, chosen.sum()))
            if chosen.any():
                for kind, estimate, true in truth.questions(cohort, group, chosen, generator, number):
                    if estimate is not None and np.isfinite(true):
                        checked[kind].append((estimate, true))
        for kind, estimate, true in truth.comparisons(cohort, np.random.default_rng([seed, 1])):
            if estimate is not None and np.isfinite(true):
                checked[kind].append((estimate, true))

    name, has_targets = f"{table.name}, epsilon {epsilon}", epsilon == TARGET_EPSILON
    yield Figure(f"{name}: share of groups called too small", np.mean(checked.pop("too small")))
    error = np.mean([abs(estimate.value - true) for estimate, true in checked["counts"]])
    yield Figure(
        f"{name}: mean count error", error, at_most=16 if has_targets and table.name == "Pima" else None
    )
    yield Figure(
        f"{name}: mean half-width of a count's interval",
        np.mean([(it.high - it.low) / 2 for it, _ in checked["counts"]]),
    )
    covered = {
        kind: [it.low - 1e-9 <= true <= it.high + 1e-9 for it, true in pairs]
        for kind, pairs in sorted(checked.items())
    }
    if not has_targets:
        worst = min(covered, key=lambda kind: np.mean(covered[kind]))
        yield Figure(f"{name}: lowest coverage, of {worst} ({len(covered[worst])})", np.mean(covered[worst]))
        return
    for kind, hits in covered.items():
        yield Figure(f"{name}: coverage of {kind} ({len(hits)})", np.mean(hits), at_least=0.85)


class Truth:
    def __init__(self, table: PublicTable, release: Release) -> None:
        self.schema, self.labels = table.schema, table.labels
        self.numbers = [feature for feature in table.schema.features if not feature.is_categorical]
        self.rows = table.rows.assign(
            **{it.name: table.rows[it.name].clip(*it.bounds) for it in self.numbers}
        )
        self.release, self.chances = release, release.predict_proba(table.rows)
        self.predicted = release.classifier.decide(self.chances)

    def random_group(self, generator: np.random.Generator, conditions: int) -> tuple[Group, np.ndarray]:
        """One condition, or two on different columns, joined by AND three times in four."""
        subjects = [*self.schema.features, None]
        picked = generator.choice(len(subjects), conditions, replace=False)
        (first, chosen), *rest = (self._condition(subjects[index], generator) for index in picked)
        group = Group.where(first)
        for second, also in rest:
            other = Group.where(second)
            group, chosen = (
                (group & other, chosen & also)
                if generator.random() < 0.75
                else (group | other, chosen | also)
            )
        return group, chosen.to_numpy()

    def _condition(
        self, feature: Feature | None, generator: np.random.Generator
    ) -> tuple[GroupCondition, pd.Series]:
        column = self.rows[feature.name if feature else self.schema.outcome.column]
        if feature is None or feature.categories:
            name = str(generator.choice(feature.categories if feature else self.schema.class_names))
            return GroupCondition(feature.name if feature else OUTCOME, "=", name), column == name
        # Limits are spread as the people are, and kept off the ends, where clipping piles people up.
        step = 10.0**-feature.shown_decimals
        limits = column.quantile(np.sort(generator.uniform(0.05, 0.95, 2)))
        low, high = limits.clip(feature.bounds[0] + step, feature.bounds[1] - step).round(
            feature.shown_decimals
        )
        op, limit = (
            str(generator.choice([">", ">=", "<", "<=", "between"])),
            (low, high)[generator.integers(2)],
        )
        if op == "between":
            return GroupCondition(feature.name, op, (low, high)), column.between(low, high)
        compare = {">": column.gt, ">=": column.ge, "<": column.lt, "<=": column.le}[op]
        return GroupCondition(feature.name, op, limit), compare(limit)

    def questions(
        self, cohort: Cohort, group: Group, chosen: np.ndarray, generator: np.random.Generator, number: int
    ) -> Iterator[tuple[str, GroupEstimate | None, float]]:
        feature = self.numbers[generator.integers(len(self.numbers))]
        values, last = self.rows[feature.name][chosen], self.schema.class_names[-1]
        is_last, called_last = (
            it[chosen] == len(self.schema.class_names) - 1 for it in (self.labels, self.predicted)
        )
        yield "means", cohort.mean(feature.name, group).mean, values.mean()
        spread = cohort.spread(feature.name, group)
        yield "medians", spread.median, values.median()
        yield "standard deviations", spread.standard_deviation, values.std(ddof=0)
        if all(one.feature != OUTCOME for one in group.conditions):
            yield "outcome rates", cohort.outcome_rates(group).rates.get(last), is_last.mean()
        yield "predicted shares", cohort.predictions(group).predicted.get(last), called_last.mean()
        performance = cohort.performance(group)
        yield "accuracies", performance.accuracy, np.mean(self.labels[chosen] == self.predicted[chosen])
        if performance.classes and 0 < is_last.mean() < 1:
            yield "sensitivities", performance.classes[last].sensitivity, called_last[is_last].mean()
            yield "AUCs", performance.classes[last].auc, roc_auc_score(is_last, self.chances[chosen, -1])
        if number % 5 == 0:  # each of these predicts for the whole group twice
            change = GroupChange(feature.name, "add", (feature.bounds[1] - feature.bounds[0]) / 10)
            changed = self.rows[chosen].assign(**{feature.name: values + change.amount})
            shift = np.mean(self.release.predict_proba(changed)[:, -1] - self.chances[chosen, -1])
            yield "what-if shifts", cohort.what_if(group, [change]).chance_shift.get(last), shift

    def comparisons(
        self, cohort: Cohort, generator: np.random.Generator
    ) -> Iterator[tuple[str, GroupEstimate | None, float]]:
        """Differences between groups, and figures at cutoffs spread as people's chances are."""
        last, everybody = self.schema.class_names[-1], np.ones(len(self.labels), dtype=bool)
        for _ in range(COMPARISONS):
            feature = self.numbers[generator.integers(len(self.numbers))].name
            cutoff = np.quantile(self.chances[:, -1], generator.uniform(0.05, 0.95)).round(2).clip(0.01, 0.99)
            cutoff = float(cutoff) if self.schema.event else None
            (first, in_first), (second, in_second) = self._two_groups(generator)
            one, other, whole = (
                self._figures(it, feature, cutoff) for it in (in_first, in_second, everybody)
            )
            is_by_outcome = any(it.feature == OUTCOME for it in (*first.conditions, *second.conditions))
            for figure in get_args(GroupFigure):
                if not (is_by_outcome and figure == "rate"):
                    found = cohort.difference(figure, first, second, feature=feature, cutoff=cutoff)
                    yield f"differences in {figure}", found, one[figure] - other[figure]
            for whom, group, true in (("everybody", EVERYBODY, whole), ("a group", first, one)):
                if cutoff and (performance := cohort.performance(group, cutoff=cutoff)).classes:
                    found = vars(performance.classes[last]) | {"accuracy": performance.accuracy}
                    for figure in (*AT_A_CUTOFF, "accuracy"):
                        yield f"figures at other cutoffs, for {whom}", found[figure], true[figure]
            if not is_by_outcome:
                found = cohort.calibration(group=first).observed_over_expected
                yield "observed over expected", found, one["rate"] / one["mean_chance"]

    def _two_groups(self, generator: np.random.Generator) -> list[tuple[Group, np.ndarray]]:
        """A condition against its opposite where that is a comparison, or else against another group."""
        first, chosen = self.random_group(generator, conditions=1)
        [condition] = first.conditions
        if condition.op not in OPPOSITES:
            return [(first, chosen), self.random_group(generator, conditions=1)]
        rest = ~chosen & self.rows[condition.feature].notna().to_numpy()
        return [(first, chosen), (Group.where(replace(condition, op=OPPOSITES[condition.op])), rest)]

    def _figures(self, chosen: np.ndarray, feature: str, cutoff: float | None) -> dict[str, float]:
        """Every `GroupFigure`, for the last class. NaN where there is nobody to ask."""
        last, values = len(self.schema.class_names) - 1, self.rows[feature][chosen]
        predicted = (self.predicted if cutoff is None else self.chances[:, -1] > cutoff)[chosen]
        chances, labels = pd.Series(self.chances[chosen, -1]), pd.Series(self.labels[chosen])
        has, called = labels == last, pd.Series(predicted == last)
        areas = [
            roc_auc_score(labels == index, self.chances[chosen, index]) if labels.nunique() > last else np.nan
            for index in ([last] if self.schema.event else range(last + 1))
        ]
        return {
            "count": chosen.sum(),
            "mean": values.mean(),
            "median": values.median(),
            "rate": has.mean(),
            "mean_chance": chances.mean(),
            "predicted": called.mean(),
            "accuracy": (labels == predicted).mean(),
            "sensitivity": called[has].mean(),
            "specificity": 1 - called[~has].mean(),
            "positive_predictive_value": has[called].mean(),
            "negative_predictive_value": 1 - has[~called].mean(),
            "auc": np.mean(areas),
        }

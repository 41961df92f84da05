"""The chat's answers about groups, against the same questions asked of the rows."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from foiltalk.data import Feature
from foiltalk.explain.groups import OUTCOME, Cohort, Group, GroupChange, GroupCondition, GroupEstimate
from foiltalk.models import Release

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, load, pima

QUESTIONS = 200
RELEASES = 5
# Only these have targets; BRFSS and epsilon 1 show how the same constants do elsewhere.
TARGET_TABLES, TARGET_EPSILON = ("Pima", "Cleveland", "NHANES"), 4


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    for table in (pima(), *(load(name, setting) for name in ("Cleveland", "NHANES", "BRFSS"))):
        if isinstance(table, Skipped):
            yield table
        elif table.name in TARGET_TABLES:
            yield from measure(table, TARGET_EPSILON, RELEASES)
            yield from measure(table, 1, 2)
        else:
            yield from measure(table, TARGET_EPSILON, 1)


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

    name, has_targets = (
        f"{table.name}, epsilon {epsilon}",
        table.name in TARGET_TABLES and epsilon == TARGET_EPSILON,
    )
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
        yield Figure(f"{name}: lowest coverage of any kind of figure", min(map(np.mean, covered.values())))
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

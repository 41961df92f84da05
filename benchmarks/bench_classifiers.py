"""The models other than the default, on Pima: AUC beside the thesis's set-up, and their intervals."""

from collections.abc import Iterator
from importlib.util import find_spec

import numpy as np
from sklearn.metrics import roc_auc_score

from foiltalk.explain import Explainer, Interval
from foiltalk.models import Release
from foiltalk.models.training.bootstrap import without_replicas

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, pima
from .thesis_setup import event_chances

EPSILONS = (1, 4)
LOWEST_AUC = {
    "diffprivlib-logistic": (0.74, 0.81),
    "diffprivlib-bayes": (0.63, 0.71),
    "opacus-mlp": (0.76, 0.80),
    "pate-tree": (None, None),
}
LOWEST_COVERAGE = 0.85
AUC_SPLITS, AUC_RELEASES = 10, 4
INTERVAL_SPLITS, PEOPLE = 3, 40
# For each split. The network's and the tree's replicas take a second to train.
INTERVAL_RELEASES = {"diffprivlib-logistic": 20, "diffprivlib-bayes": 12, "opacus-mlp": 8, "pate-tree": 2}
THESIS_NETWORKS = 3  # one on each of the first splits, since each takes seconds


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    table = pima()
    for model, lowest in LOWEST_AUC.items():
        if model == "opacus-mlp" and find_spec("opacus") is None:
            yield Skipped(model, "needs the extra `neural`")
            continue
        for epsilon, lowest_auc in zip(EPSILONS, lowest, strict=True):
            label = f"{model}, epsilon {epsilon}:"
            yield Figure(f"{label} test AUC", _auc(table, model, epsilon), at_least=lowest_auc)
            if lowest_auc:
                yield Figure(f"{label} test AUC with the thesis's set-up", _thesis_auc(table, model, epsilon))
            covered, width = _noise_intervals(table, model, epsilon)
            target = LOWEST_COVERAGE if lowest_auc else None
            yield Figure(f"{label} 90% noise covers the noise-free chance", covered, at_least=target)
            yield Figure(f"{label} its median width", width)
            covered, width = _total_intervals(table, model, epsilon)
            yield Figure(f"{label} 90% total covers a known true model", covered)
            yield Figure(f"{label} its median width", width)


def _auc(table: PublicTable, model: str, epsilon: int) -> float:
    with without_replicas():
        aucs = [
            roc_auc_score(test.labels, _chances(training.release(epsilon, split, repeat, model=model), test))
            for split, (training, test) in enumerate(table.splits(AUC_SPLITS))
            for repeat in range(AUC_RELEASES)
        ]
    return float(np.mean(aucs))


def _thesis_auc(table: PublicTable, model: str, epsilon: int) -> float:
    splits, releases = (THESIS_NETWORKS, 1) if model == "opacus-mlp" else (AUC_SPLITS, AUC_RELEASES)
    aucs = [
        roc_auc_score(test.labels, event_chances(model, training, test, epsilon, split * releases + repeat))
        for split, (training, test) in enumerate(table.splits(splits))
        for repeat in range(releases)
    ]
    return float(np.mean(aucs))


def _noise_intervals(table: PublicTable, model: str, epsilon: int) -> tuple[float, float]:
    intervals, targets = [], []
    for split, (training, test) in enumerate(table.splits(INTERVAL_SPLITS)):
        people = test.with_rows(test.rows.head(PEOPLE))
        with without_replicas():
            noise_free = _chances(training.release(model=model), people)
        for repeat in range(INTERVAL_RELEASES[model]):
            intervals += _intervals(training.release(epsilon, split, repeat, model=model), people, "noise")
            targets += list(noise_free)
    return _coverage_and_width(intervals, targets)


def _total_intervals(table: PublicTable, model: str, epsilon: int) -> tuple[float, float]:
    """Draw the outcomes from a noise-free logistic model, whose chances are then the truth."""
    complete = table.with_rows(table.rows.fillna(table.features.median()))
    truth, names = complete.release(), np.array(table.schema.class_names)
    generator, intervals, targets = np.random.default_rng(0), [], []
    for repeat, (training, test) in enumerate(complete.splits(2 * INTERVAL_RELEASES[model])):
        outcomes = names[generator.binomial(1, _chances(truth, training))]
        redrawn = training.with_rows(training.rows.assign(**{table.schema.outcome.column: outcomes}))
        people = test.with_rows(test.rows.head(PEOPLE))
        intervals += _intervals(redrawn.release(epsilon, repeat, model=model), people, "total")
        targets += list(_chances(truth, people))
    return _coverage_and_width(intervals, targets)


def _chances(release: Release, table: PublicTable) -> np.ndarray:
    return release.predict_proba(table.rows)[:, 1]


def _intervals(release: Release, people: PublicTable, kind: str) -> list[Interval]:
    explainer = Explainer(release)
    return [
        getattr(explainer.predict(person).probabilities[release.schema.event], kind)
        for person in people.features.to_dict("records")
    ]


def _coverage_and_width(intervals: list[Interval], targets: list[float]) -> tuple[float, float]:
    low, high = np.array(intervals).T
    return float(np.mean((low <= targets) & (targets <= high))), float(np.median(high - low))

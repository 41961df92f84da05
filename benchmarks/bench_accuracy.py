"""The default model against non-private scikit-learn, and whether its rules are true and repeatable."""

import os
import subprocess
import sys
import warnings
from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from foiltalk.data import DEMO_TABLE
from foiltalk.explain import Explainer
from foiltalk.models import Release

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, load, pima

CALIBRATION_BINS = 10
PEOPLE_CHECKED = 300
# Table, epsilon, splits, releases for each split, and the most AUC and calibration that may be lost.
COMPARISONS = [
    ("Pima", 1, 10, 10, 0.015, None),
    ("Pima", 4, 10, 10, 0.006, None),
    ("Cleveland", 4, 10, 10, 0.02, None),
    ("NHANES", 1, 5, 4, 0.01, 0.005),
    ("BRFSS", 1, 2, 1, 0.01, 0.005),
]


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    for name, epsilon, splits, releases, auc_lost, calibration_lost in COMPARISONS:
        table = pima() if name == "Pima" else load(name, setting)
        if isinstance(table, Skipped):
            yield table
            continue
        ours, theirs = [], []
        for split, (training, test) in enumerate(table.splits(splits)):
            with warnings.catch_warnings():
                warnings.filterwarnings(
                    "ignore", "Found unknown categories"
                )  # a blank in the test part alone
                theirs.append(_scores(training.scikit_learn().predict_proba(test.features), test.labels))
            for repeat in range(releases):
                release = training.release(epsilon, split, repeat)
                ours.append(_scores(release.predict_proba(test.rows), test.labels))
        (auc, error), (their_auc, their_error) = np.mean(ours, axis=0), np.mean(theirs, axis=0)
        label = f"{name}, epsilon {epsilon}:"
        yield Figure(f"{label} test AUC", auc)
        yield Figure(f"{label} below scikit-learn's {their_auc:.3f} by", their_auc - auc, at_most=auc_lost)
        if calibration_lost:
            above = f"{label} calibration error above scikit-learn's {their_error:.4f} by"
            yield Figure(above, error - their_error, at_most=calibration_lost)
        yield from _foil_examples(label, release, test)
    yield Figure("Different answers among three processes", _distinct_answers(setting), at_most=1)


def _scores(probabilities: np.ndarray, labels: np.ndarray) -> tuple[float, float]:
    """AUC and expected calibration error, each the mean over classes of one class against the rest."""
    aucs, errors = [], []
    for index, chances in enumerate(probabilities.T):
        bins = np.minimum(chances * CALIBRATION_BINS, CALIBRATION_BINS - 1).astype(int)
        aucs.append(roc_auc_score(labels == index, chances))
        errors.append(np.abs(np.bincount(bins, chances - (labels == index))).sum() / len(labels))
    return float(np.mean(aucs)), float(np.mean(errors))


def _foil_examples(label: str, release: Release, test: PublicTable) -> Iterator[Figure]:
    explainer, people = Explainer(release), test.features.head(PEOPLE_CHECKED).to_dict("records")
    answers = [(person, explainer.contrast(person)) for person in people]
    ruled = [(person, answer) for person, answer in answers if answer.rule]
    changed = pd.DataFrame([person | answer.foil_example for person, answer in ruled])
    given = np.array(test.schema.class_names)[release.classifier.decide(release.predict_proba(changed))]
    right = np.mean(given == [answer.foil for _, answer in ruled])
    yield Figure(f"{label} share of {len(ruled)} foil examples that give the foil", right, at_least=1)


def _distinct_answers(setting: Setting) -> int:
    """Explain the whole Pima table in processes that differ in their hash seed and their threads."""
    path = setting.scratch / "pima.release"
    pima().release(1).save(path)
    command = [sys.executable, "-m", "foiltalk", "explain", str(DEMO_TABLE), "--release", str(path), "--json"]
    outputs = set()
    for number in "123":
        environment = os.environ | {"PYTHONHASHSEED": number, "OPENBLAS_NUM_THREADS": number}
        outputs.add(subprocess.check_output(command, env=environment, cwd=setting.scratch))
    return len(outputs)

"""A pytest plugin with a made-up table whose true model is known, and the Pima fixture release."""

import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax

from foiltalk.data import Schema
from foiltalk.models import Release
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded

FEATURES = [
    {"name": "Load", "range": [0, 100], "valid": [0, 500], "healthy": [10, 30], "missing": [-1]},
    {"name": "Visits", "range": [0, 8], "integer": True},
    {"name": "Ward", "categories": ["east", "west", "north"]},
    {"name": "Rest", "range": [4, 10], "healthy": [7, 9]},
]


class Clinic:
    """Load, visits and the north ward raise the risk, and rest lowers it. Load and visits go together."""

    def __init__(self, classes=("well", "ill"), features=FEATURES, cutoff=0.5):
        self.schema = Schema.model_validate(
            {
                "dataset": "made-up clinic",
                "budget": {"epsilon": 10, "delta": 1e-4},
                "features": features,
                "outcome": {
                    "column": "State",
                    "cutoff": cutoff,
                    "classes": [{"name": name, "values": [code]} for code, name in enumerate(classes)],
                },
            }
        )

    def true_chances(self, rows):
        risk = (
            0.06 * (rows.Load - 55) + 0.3 * (rows.Visits - 4) + (rows.Ward == "north") - 0.5 * (rows.Rest - 7)
        )
        grades = np.arange(len(self.schema.class_names))
        return softmax(np.outer(risk, grades) - 0.8 * grades**2, axis=1)

    def rows(self, count, seed=0):
        random = np.random.default_rng(seed)
        load = random.normal(50, 20, count).clip(0, 100)
        rows = pd.DataFrame(
            {
                "Load": load.round(1),
                "Visits": (load / 20 + random.normal(1.5, 1.3, count)).round().clip(0, 8),
                "Ward": random.choice(["east", "west", "north"], count),
                "Rest": random.normal(7, 1.2, count).clip(4, 10).round(1),
            }
        )
        labels = (self.true_chances(rows).cumsum(axis=1) < random.random((count, 1))).sum(axis=1)
        return rows.assign(State=np.array(self.schema.class_names)[labels])

    def release(self, rows, epsilon=math.inf, seed=0, **settings):
        with seeded(seed):
            return train(rows, self.schema, epsilon=epsilon, ledger=Ledger.unlimited(), **settings)


@pytest.fixture(scope="session")
def make_clinic():
    return Clinic


@pytest.fixture(scope="session")
def clinic():
    return Clinic()


@pytest.fixture(scope="session")
def graded_clinic():
    return Clinic(classes=("well", "unwell", "ill"))


@pytest.fixture(scope="session")
def clinic_release(clinic):
    return clinic.release(clinic.rows(3000), epsilon=2)


@pytest.fixture(scope="session")
def graded_release(graded_clinic):
    return graded_clinic.release(graded_clinic.rows(5000), epsilon=4)


@pytest.fixture(scope="session")
def pima_release():
    return Release.load(Path(__file__).parents[1] / "fixtures" / "pima.release")

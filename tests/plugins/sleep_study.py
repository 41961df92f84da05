"""A pytest plugin with a second release, unlike the bundled one: categories and three classes."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import Schema
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded

PEOPLE = 6000


@pytest.fixture(scope="session")
def sleep_release_path(tmp_path_factory):
    schema = Schema.load(Path(__file__).parents[1] / "fixtures" / "sleep.yml")
    random = np.random.default_rng(0)
    neck, age = random.normal(40, 4, PEOPLE).clip(25, 60), random.integers(20, 80, PEOPLE)
    smoker, snoring = random.integers(0, 2, PEOPLE), random.integers(0, 3, PEOPLE)
    sleepiness = random.integers(0, 25, PEOPLE)
    severity = 0.4 * (neck - 40) + 0.02 * (age - 50) + smoker + 1.5 * snoring + 0.05 * sleepiness
    grade = np.digitize(severity + random.logistic(size=PEOPLE), [1.2, 4.2])
    rows = pd.DataFrame(
        {
            "Neck": neck,
            "Age": age,
            "Smoker": np.array(["no", "yes"])[smoker],
            "Snoring": np.array(["rarely", "sometimes", "nightly"])[snoring],
            "Sleepiness": sleepiness,
            "Apnoea": np.array(schema.class_names)[grade],
        }
    )
    path = tmp_path_factory.mktemp("sleep") / "sleep.release"
    with seeded(0):
        train(rows, schema, epsilon=4, ledger=Ledger.unlimited()).save(path)
    return path

"""Releases of made-up rows, for benchmarks that need a schema's words and not its data."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import softmax

from foiltalk.data import Schema
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded


def made_up_release(schema: Schema, out: Path, people: int = 4000) -> Path:
    """Every value is spread over its range, and a higher one raises the risk."""
    random = np.random.default_rng(0)
    rows, risk = pd.DataFrame(), np.zeros(people)
    for feature in schema.features:
        place, (low, high) = random.beta(2, 2, people), feature.bounds
        if feature.categories:
            rows[feature.name] = np.array(feature.categories)[(place * len(feature.categories)).astype(int)]
        else:
            rows[feature.name] = (low + place * (high - low)).round(feature.shown_decimals)
        risk += random.uniform(0.3, 1.5) * (place - 0.55) * 12 / len(schema.features) ** 0.5
    chances = softmax(np.outer(risk, np.arange(len(schema.class_names))), axis=1)
    classes = (chances.cumsum(axis=1) < random.random((people, 1))).sum(axis=1)
    rows[schema.outcome.column] = np.array(schema.class_names)[classes]
    with seeded(0):
        train(rows, schema, epsilon=4, ledger=Ledger.unlimited()).save(out)
    return out

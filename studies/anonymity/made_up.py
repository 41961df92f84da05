"""Two made-up hospitals that share some patients, and each publish a k-anonymous table."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .composition import in_common, possible_values
from .groups import Anonymity, measure_anonymity

IDENTIFYING = ("Postcode", "Age")
SENSITIVE = "Condition"
PATIENTS_A_HOSPITAL = 600
SHARED_PATIENTS = 200
CONDITIONS = (
    "hypertension", "back pain", "asthma", "depression", "arthritis", "migraine", "eczema", "anaemia",
    "gout", "glaucoma", "epilepsy", "psoriasis", "hepatitis", "angina", "kidney stones", "ulcer",
    "lymphoma", "tuberculosis", "lupus", "melanoma",
)  # fmt: skip


@dataclass(frozen=True)
class Hospitals:
    first: Anonymity
    second: Anonymity
    shared: pd.DataFrame  # the true rows of the patients of both


@dataclass(frozen=True)
class Exposure:
    """Shares of the patients of both hospitals whose condition is the only one left."""

    k: int
    by_either_alone: float
    by_both: float


def made_up_hospitals(k: int, *, seed: int) -> Hospitals:
    generator = np.random.default_rng(seed)
    count = 2 * PATIENTS_A_HOSPITAL - SHARED_PATIENTS
    commonness = 1 / np.sqrt(np.arange(1, len(CONDITIONS) + 1))
    people = pd.DataFrame(
        {
            "Postcode": generator.integers(10_000, 10_100, count),
            "Age": generator.integers(18, 90, count),
            SENSITIVE: generator.choice(CONDITIONS, count, p=commonness / commonness.sum()),
        }
    )
    first, second = people.head(PATIENTS_A_HOSPITAL), people.tail(PATIENTS_A_HOSPITAL)
    return Hospitals(_anonymise(first, k), _anonymise(second, k), first.tail(SHARED_PATIENTS))


def exposure(k: int, *, seed: int) -> Exposure:
    hospitals = made_up_hospitals(k, seed=seed)
    alone, together = [], []
    for cells in hospitals.shared[list(IDENTIFYING)].astype(str).to_numpy():
        person = dict(zip(IDENTIFYING, cells, strict=True))
        one, two = possible_values(hospitals.first, person), possible_values(hospitals.second, person)
        alone.append(min(len(one), len(two)) == 1)
        together.append(len(in_common(one, two)) == 1)
    return Exposure(k, float(np.mean(alone)), float(np.mean(together)))


def _anonymise(people: pd.DataFrame, k: int) -> Anonymity:
    parts = [
        part.assign(**{name: f"{part[name].min()}-{part[name].max()}" for name in IDENTIFYING})
        for part in _mondrian(people, k)
    ]
    return measure_anonymity(pd.concat(parts), identifying=IDENTIFYING, sensitive=SENSITIVE)


def _mondrian(people: pd.DataFrame, k: int) -> Iterator[pd.DataFrame]:
    """Cut the widest column at its median, for as long as both halves keep k people (Mondrian)."""
    for name in sorted(IDENTIFYING, key=lambda name: people[name].min() - people[name].max()):
        lower = people[name] <= people[name].median()
        if k <= lower.sum() <= len(people) - k:
            yield from _mondrian(people[lower], k)
            yield from _mondrian(people[~lower], k)
            return
    yield people

"""Do both 90% intervals cover what they claim, on every table?"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from foiltalk.explain import Explainer
from foiltalk.models import Release

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, clinical, every_table

LOWEST_COVERAGE = 0.85
MOST_ROWS, PEOPLE = 10_000, 30
SPLITS, RELEASES = 6, 2
LARGE_ROWS = 5000  # a larger table gets one release a split, since each takes longer


def run(setting: Setting, first_split: int = 0) -> Iterator[Figure | Skipped]:
    by_person = clinical("pbcseq", setting, person={"column": "id", "max_rows": 5})
    for table in (*every_table(setting), by_person):
        if isinstance(table, Skipped):
            yield table
            continue
        if len(table.rows) > MOST_ROWS:
            table = table.with_rows(table.rows.sample(MOST_ROWS, random_state=0))
        for model in ("logistic", "additive"):
            yield from coverage(table, model, first_split)


def coverage(table: PublicTable, model: str, first_split: int) -> Iterator[Figure]:
    """For `total`, outcomes are drawn from a noise-free model of the table, which is then the truth."""
    complete = table.with_rows(table.rows.fillna(table.features.mode().iloc[0]))
    truth, generator = complete.release(model=model), np.random.default_rng(first_split)
    covered: dict[tuple[int, str], list[bool]] = {
        (it, kind): [] for it in (1, 4) for kind in ("noise", "total")
    }
    splits = zip(table.splits(SPLITS, first_split), complete.splits(SPLITS, first_split), strict=True)
    for split, ((training, test), (complete_training, complete_test)) in enumerate(splits, first_split):
        noise_free = training.release(model=model)
        for (epsilon, kind), found in covered.items():
            for repeat in range(RELEASES if len(table.rows) < LARGE_ROWS else 1):
                if kind == "noise":
                    rows, people, target = training, test, noise_free
                else:
                    rows, people, target = _redrawn(complete_training, truth, generator), complete_test, truth
                release = rows.release(epsilon, split, repeat, model=model)
                found += _covered(release, people.features.head(PEOPLE), kind, target)
    name = f"{table.name} by person" if table.schema.person else table.name
    for (epsilon, kind), found in covered.items():
        label = f"{name}, {model}, epsilon {epsilon}: 90% {kind} covers"
        yield Figure(label, float(np.mean(found)), at_least=LOWEST_COVERAGE)


def _redrawn(table: PublicTable, truth: Release, generator: np.random.Generator) -> PublicTable:
    """One draw decides all of a person's outcomes, so their rows are as alike as they can be."""
    person = table.schema.person
    people = pd.factorize(table.rows[person.column])[0] if person else np.arange(len(table.rows))
    draws = generator.random(len(people))[people, None]
    labels = (truth.predict_proba(table.rows).cumsum(axis=1)[:, :-1] < draws).sum(axis=1)
    outcomes = np.array(table.schema.class_names)[labels]
    return table.with_rows(table.rows.assign(**{table.schema.outcome.column: outcomes}))


def _covered(release: Release, people: pd.DataFrame, kind: str, target: Release) -> Iterator[bool]:
    explainer = Explainer(release)
    for person, chances in zip(people.to_dict("records"), target.predict_proba(people), strict=True):
        for estimate, chance in zip(explainer.predict(person).probabilities.values(), chances, strict=True):
            low, high = getattr(estimate, kind)
            yield low <= chance <= high

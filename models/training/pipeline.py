"""From rows to a release: check the request, charge the ledger, and only then look at the rows' contents."""

import math
from datetime import UTC, datetime
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from ...data import InvalidValueError, Schema
from ...privacy import Ledger
from ...privacy.gaussian import GaussianBudget
from ..classifier import Classifier
from ..registry import model_named
from ..release import FORMAT_VERSION, MAX_BYTES, Guarantee, Release, checksum
from ..statistics import Statistics
from .base_rates import with_base_rates
from .job import Job, Progress, method_of
from .moments import release_moments
from .simulation import simulated_people
from .statistics import release_cohort, release_performance
from .table import Table

# The model takes 60% of the budget, of which 15% buys the moments that every model starts from.
FIT_SHARE, MOMENTS_SHARE, COHORT_SHARE, PERFORMANCE_SHARE = 0.51, 0.09, 0.30, 0.10
ID_DIGITS = 12
# Room to keep in the ledger for a release: its statistics, and each weight with its pieces and replicas.
LEAST_BYTES, BYTES_A_WEIGHT = 2**18, 20_000


def train(
    rows: pd.DataFrame,
    schema: Schema,
    *,
    epsilon: float,
    delta: float = 1e-5,
    model: str | None = None,
    ledger: Ledger,
    analyst: str | None = None,
    progress: Progress | None = None,
) -> Release:
    """An (epsilon, delta)-differentially private release, charged to `ledger` before any noise is drawn.

    With no `model`, it is the schema's, or else `logistic`. The same request on the same rows returns the
    ledger's stored release, at no further cost.
    """
    release, _ = train_once(
        rows,
        schema,
        epsilon=epsilon,
        delta=delta,
        model=model,
        ledger=ledger,
        analyst=analyst,
        progress=progress,
    )
    return release


def train_once(
    rows: pd.DataFrame,
    schema: Schema,
    *,
    epsilon: float,
    delta: float = 1e-5,
    model: str | None = None,
    ledger: Ledger,
    analyst: str | None = None,
    progress: Progress | None = None,
) -> tuple[Release, bool]:
    """As `train`, and also whether the release was one that the ledger had stored."""
    epsilon, delta = _number("Epsilon", epsilon), _number("Delta", delta)
    name = check_request(schema, epsilon=epsilon, delta=delta, model=model)
    method, table = method_of(name), Table.of(rows, schema)
    width, outputs = table.encoding.width, len(schema.class_names) - 1
    spent = ledger.spend(
        schema=schema,
        rows=table.as_frame(),
        request={"kind": "train", "model": name, "format": FORMAT_VERSION},
        epsilon=epsilon,
        delta=delta,
        analyst=analyst,
        gaussian=not method.epsilon_share,
        memory_bytes=method.table_copies * len(table.labels) * width * table.positions.itemsize,
        result_bytes=min(LEAST_BYTES + BYTES_A_WEIGHT * width * outputs, MAX_BYTES),
        compute=lambda: _release(table, name, epsilon, delta, progress or _quietly).to_text(),
    )
    return Release.from_text(spent.result), spent.reused


def check_request(schema: Schema, *, epsilon: float, delta: float, model: str | None) -> str:
    """Refuse whatever can be seen to fail without the rows. Returns the name of the model to be trained."""
    GaussianBudget.calibrated(epsilon=epsilon, delta=delta)  # refuses what is out of bounds
    name = model_named(model, schema)
    method_of(name).require_libraries(name)
    return name


def _release(table: Table, model: str, epsilon: float, delta: float, progress: Progress) -> Release:
    method = method_of(model)
    # A method with its own accounting is added to the Gaussian mechanisms as a plain sum.
    own_epsilon = method.epsilon_share
    gaussian = GaussianBudget.calibrated(epsilon=epsilon * (1 - own_epsilon), delta=delta)
    whole = 1 - FIT_SHARE if own_epsilon else 1.0

    progress("Measuring the table", 0.0)
    moments = release_moments(table, gaussian.share(MOMENTS_SHARE / whole))
    described = release_cohort(table, noisy_count=moments.count, budget=gaussian.share(COHORT_SHARE / whole))
    progress("Training the model", 0.0)
    job: Job[Any] = Job(
        table=table if method.weighs_rows else table.one_row_each(),
        moments=moments,
        people=simulated_people(described, table.encoding),
        budget=epsilon * own_epsilon if own_epsilon else gaussian.share(FIT_SHARE),
        private=math.isfinite(epsilon),
        progress=progress,
    )
    counts, noise = np.array(described.class_counts), described.class_count_noise
    weights = with_base_rates(
        method.fit(job), counts, noise, job.filled_people, only_empty=method.keeps_base_rates
    )
    progress("Releasing statistics", 0.0)
    classifier = Classifier(table.schema, moments, weights)
    scores = release_performance(table, classifier, described, gaussian.share(PERFORMANCE_SHARE / whole))
    progress("Releasing statistics", 1.0)

    cohort, performance = (share * (1 - own_epsilon) / whole for share in (COHORT_SHARE, PERFORMANCE_SHARE))
    split = {"model": 1 - cohort - performance, "cohort statistics": cohort, "performance": performance}
    return Release(
        id=checksum([moments.model_dump(mode="json"), weights.model.model_dump(mode="json")])[:ID_DIGITS],
        created=datetime.now(UTC).date(),
        model_name=model,
        model_description=method.description,
        schema=table.schema,
        guarantee=Guarantee(
            epsilon=epsilon,
            delta=delta,
            split={part: round(share, 6) for part, share in split.items()},
            noise_source=method.noise_source if math.isfinite(epsilon) else "none",
            notes=method.notes,
            rows_per_person=table.schema.person.max_rows if table.schema.person else None,
        ),
        moments=moments,
        weights=weights,
        statistics=Statistics(cohort=described, performance=scores),
        directions=method.directions(table.schema) if method.directions else {},
    )


def _number(name: str, amount: object) -> float:
    if isinstance(amount, bool) or not isinstance(amount, Real):
        raise InvalidValueError(f"{name} must be a number, not {amount!r}.")
    return float(amount)


def _quietly(stage: str, done: float) -> None:
    pass

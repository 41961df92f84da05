"""From rows to a release: check the request, charge the ledger, and only then look at the rows' contents."""

import importlib
import math
from datetime import UTC, datetime
from numbers import Real

import pandas as pd

from ...data import InvalidValueError, Schema
from ...privacy import Ledger
from ...privacy.gaussian import GaussianBudget
from ..classifier import Classifier
from ..release import FORMAT_VERSION, Guarantee, Release, checksum
from .job import MODELS, Job, Method, Progress, Table
from .moments import release_moments
from .statistics import release_statistics

# The model takes 60% of the budget, of which 15% buys the moments that every model starts from.
FIT_SHARE, MOMENTS_SHARE, COHORT_SHARE, PERFORMANCE_SHARE = 0.51, 0.09, 0.30, 0.10
ID_DIGITS = 12


def train(
    rows: pd.DataFrame,
    schema: Schema,
    *,
    epsilon: float,
    delta: float = 1e-5,
    model: str = "logistic",
    ledger: Ledger,
    analyst: str | None = None,
    progress: Progress | None = None,
) -> Release:
    """An (epsilon, delta)-differentially private release, charged to `ledger` before any noise is drawn.

    The same request on the same rows returns the ledger's stored release, at no further cost.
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
    model: str = "logistic",
    ledger: Ledger,
    analyst: str | None = None,
    progress: Progress | None = None,
) -> tuple[Release, bool]:
    """As `train`, and also whether the release was one that the ledger had stored."""
    epsilon, delta = _number("Epsilon", epsilon), _number("Delta", delta)
    GaussianBudget.calibrated(epsilon=epsilon, delta=delta)  # refuses what is out of bounds
    method = _method(model)
    if method.check:
        method.check(schema, epsilon)
    table = Table.of(rows, schema)
    spent = ledger.spend(
        schema=schema,
        # As the model sees them, so that a spare column or another spelling is not charged again.
        rows=pd.DataFrame(table.positions, copy=False).assign(label=table.labels),
        request={"kind": "train", "model": model, "format": FORMAT_VERSION},
        epsilon=epsilon,
        delta=delta,
        analyst=analyst,
        gaussian=method.own_share is None,
        compute=lambda: _release(table, model, epsilon, delta, progress or _quietly).to_text(),
    )
    return Release.from_text(spent.result), spent.reused


def _release(table: Table, model: str, epsilon: float, delta: float, progress: Progress) -> Release:
    method = _method(model)
    own = method.own_share
    # A method with its own accounting is added to the Gaussian mechanisms as a plain sum.
    own_epsilon, own_delta = (own.epsilon, own.delta) if own else (0.0, 0.0)
    gaussian = GaussianBudget.calibrated(epsilon=epsilon * (1 - own_epsilon), delta=delta * (1 - own_delta))
    whole = 1 - FIT_SHARE if own else 1.0

    progress("Measuring the table", 0.0)
    moments = release_moments(table, gaussian.share(MOMENTS_SHARE / whole))
    progress("Training the model", 0.0)
    allowed_epsilon = epsilon * own_epsilon if own else epsilon
    job = Job(table, moments, gaussian.share(FIT_SHARE), allowed_epsilon, delta * own_delta, progress)
    weights = method.fit(job)
    progress("Releasing statistics", 0.0)
    statistics = release_statistics(
        table,
        Classifier(table.schema, moments, weights),
        cohort=gaussian.share(COHORT_SHARE / whole),
        performance=gaussian.share(PERFORMANCE_SHARE / whole),
    )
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
        ),
        moments=moments,
        weights=weights,
        statistics=statistics,
    )


def _method(model: str) -> Method:
    if model not in MODELS:
        raise InvalidValueError(f"There is no model {model!r}. The models are: {', '.join(MODELS)}.")
    method: Method = importlib.import_module(f".{model.replace('-', '_')}", __package__).METHOD
    return method


def _number(name: str, amount: object) -> float:
    if isinstance(amount, bool) or not isinstance(amount, Real):
        raise InvalidValueError(f"{name} must be a number, not {amount!r}.")
    return float(amount)


def _quietly(stage: str, done: float) -> None:
    pass

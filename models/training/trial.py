"""The product's own training with repeatable noise, for studies and benchmarks. It protects nobody."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

import pandas as pd

from ...data import Schema
from ...privacy import Ledger, _seam
from ..release import Release
from .bootstrap import without_replicas
from .pipeline import train

NOTE = "This is a trial: its noise is seeded and nothing was charged, so the guarantee does not hold."


def trial_release(
    rows: pd.DataFrame,
    schema: Schema,
    *,
    model: str,
    epsilon: float,
    delta: float = 1e-5,
    seed: Sequence[int],
    bootstrap: bool = True,
    noise_factor: float = 1.0,
    rows_are_bounded: bool = True,
) -> Release:
    """Without `bootstrap`, models that retrain for their intervals have none. The last two plant faults."""
    with (
        _seam.seeded(seed),
        _seam.scaled(noise_factor),
        nullcontext() if rows_are_bounded else _seam.unbounded(),
        nullcontext() if bootstrap else without_replicas(),
    ):
        release = train(rows, schema, epsilon=epsilon, delta=delta, model=model, ledger=Ledger.unlimited())
    marked = {"noise_source": "a seeded generator", "notes": (NOTE, *release.guarantee.notes)}
    return replace(release, guarantee=release.guarantee.model_copy(update=marked))

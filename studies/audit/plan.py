"""A whole audit: check everything first, since the trainings take minutes."""

import math
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from ...data import InvalidValueError
from ...models.training import check_request
from ..report import Report
from ..runner import IN_PROCESS, Runner
from .epsilon import audit_neighbours, check_runs
from .membership import attack_membership, check_splits
from .neighbours import Neighbours, with_worst_case
from .report import audit_report
from .tables import check_size
from .trials import Fault, Training


def run_audit(
    rows: pd.DataFrame,
    trainings: Sequence[Training],
    *,
    faults: Sequence[Fault] = tuple(Fault),
    cases: Sequence[Neighbours] | None = None,
    runs: int,
    splits: int,
    seed: int = 0,
    runner: Runner = IN_PROCESS,
) -> Report:
    """`faults` are planted in the first of `cases`, which by default adds a worst-case person to `rows`."""
    check_size(rows)
    check_runs(runs)
    check_splits(splits)
    for training in trainings:
        if math.isinf(training.epsilon):
            raise InvalidValueError("An infinite epsilon claims nothing, so there is nothing to audit.")
        check_request(training.schema, epsilon=training.epsilon, delta=training.delta, model=training.model)
    cases = cases or [with_worst_case(rows, trainings[0].schema)]
    attacks = attack_membership(rows, trainings, splits=splits, seed=seed, runner=runner)
    audits = [
        audit_neighbours(tables, replace(training, fault=fault), runs=runs, seed=seed, runner=runner)
        for training in trainings
        for tables in cases
        for fault in (faults if tables is cases[0] else [Fault.NONE])
    ]
    return audit_report(audits, attacks, cases[0].row)

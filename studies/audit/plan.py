"""A whole audit: check everything first, since the trainings take minutes."""

import math
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from ...data import InvalidValueError
from ...models.training import check_request
from ..report import Report
from ..runner import IN_PROCESS, Runner
from .epsilon import audit_epsilon, check_runs
from .membership import attack_membership, check_splits
from .report import audit_report
from .tables import check_size, worst_case_row
from .trials import Fault, Training


def run_audit(
    rows: pd.DataFrame,
    trainings: Sequence[Training],
    *,
    faults: Sequence[Fault] = tuple(Fault),
    runs: int,
    splits: int,
    seed: int = 0,
    runner: Runner = IN_PROCESS,
) -> Report:
    check_size(rows)
    check_runs(runs)
    check_splits(splits)
    for training in trainings:
        if math.isinf(training.epsilon):
            raise InvalidValueError("An infinite epsilon claims nothing, so there is nothing to audit.")
        check_request(training.schema, epsilon=training.epsilon, delta=training.delta, model=training.model)
    worst_row = worst_case_row(rows, trainings[0].schema)
    attacks = attack_membership(rows, trainings, splits=splits, seed=seed, runner=runner)
    audits = [
        audit_epsilon(rows, replace(training, fault=fault), runs=runs, seed=seed, runner=runner)
        for training in trainings
        for fault in faults
    ]
    return audit_report(audits, attacks, worst_row)

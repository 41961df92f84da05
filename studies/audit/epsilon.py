"""Train many times with and without one row, and bound epsilon by how well the releases can be told apart."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

import pandas as pd

from ...data import InvalidValueError
from ...models.training import method_of
from ..runner import IN_PROCESS, Runner
from .bounds import Bound, Floats, Outcome, any_mechanism_bound, gaussian_bound, outcome_at
from .distinguisher import Distinguisher, choose_threshold
from .neighbours import Neighbours, with_worst_case
from .trials import GAUSSIAN_PARTS, Fault, Readings, Training, read_release

FEWEST_RUNS, MOST_RUNS = 20, 100_000
FEWEST_LEARNING_PAIRS, MOST_LEARNING_PAIRS = 20, 500
RUNS_A_LEARNING_PAIR = 4
RUNS_A_PIECE = 10
# Streams of noise: learning pairs share one, and each side of the scoring has its own.
LEARNING, WITH_ROW, WITHOUT_ROW = range(3)


@dataclass(frozen=True, eq=False)
class Finding:
    claimed: float
    lower_bound: float
    outcome: Outcome
    scores_with_row: Floats
    scores_without_row: Floats
    leading_reading: str | None

    @property
    def exceeded(self) -> bool:
        return self.lower_bound > self.claimed


@dataclass(frozen=True)
class Audit:
    training: Training
    tables: Neighbours
    whole: Finding  # the whole release, with nothing assumed about its noise
    gaussian: Finding  # its Gaussian mechanisms, against their share of epsilon

    @property
    def exceeded(self) -> bool:
        return self.whole.exceeded or self.gaussian.exceeded

    @property
    def is_planted(self) -> bool:
        return self.tables.is_planted or self.training.fault is not Fault.NONE

    @property
    def case(self) -> str:
        if self.tables.is_planted:
            return self.tables.name
        return ", ".join(filter(None, (self.tables.name, self.training.fault)))


def check_runs(runs: int) -> None:
    if not FEWEST_RUNS <= runs <= MOST_RUNS:
        raise InvalidValueError(f"Runs must be {FEWEST_RUNS} to {MOST_RUNS:,}, not {runs:,}.")


def audit_epsilon(
    rows: pd.DataFrame, training: Training, *, runs: int, seed: int = 0, runner: Runner = IN_PROCESS
) -> Audit:
    """On these rows, with and without a worst-case person."""
    return audit_neighbours(
        with_worst_case(rows, training.schema), training, runs=runs, seed=seed, runner=runner
    )


def audit_neighbours(
    tables: Neighbours, training: Training, *, runs: int, seed: int = 0, runner: Runner = IN_PROCESS
) -> Audit:
    """`runs` trainings on each table score the distinguisher, which is learned from others."""
    check_runs(runs)
    training = replace(training, schema=tables.schema)
    pairs = min(max(runs // RUNS_A_LEARNING_PAIR, FEWEST_LEARNING_PAIRS), MOST_LEARNING_PAIRS)
    sets = [
        (True, LEARNING, pairs),
        (False, LEARNING, pairs),
        (True, WITH_ROW, runs),
        (False, WITHOUT_ROW, runs),
    ]
    pieces = [
        (has_row, [(seed, stream, run) for run in range(count)[first : first + RUNS_A_PIECE]])
        for has_row, stream, count in sets
        for first in range(0, count, RUNS_A_PIECE)
    ]
    label = f"{training.model}, {tables.name or training.fault}"
    readings = pd.DataFrame(
        chain.from_iterable(runner.stream(partial(_run_piece, training, tables), pieces, label=label))
    )
    own = method_of(training.model).epsilon_share
    whole = _finding(readings, pairs, any_mechanism_bound, training.epsilon, training.delta)
    if not own:
        return Audit(
            training,
            tables,
            whole,
            _finding(readings, pairs, gaussian_bound, training.epsilon, training.delta),
        )
    gaussian_parts = readings.loc[:, readings.columns.str.startswith(GAUSSIAN_PARTS)]
    share = (training.epsilon * (1 - own), training.delta)
    return Audit(training, tables, whole, _finding(gaussian_parts, pairs, gaussian_bound, *share))


def _run_piece(
    training: Training, tables: Neighbours, piece: tuple[bool, list[tuple[int, int, int]]]
) -> list[Readings]:
    has_row, seeds = piece
    table = tables.joined if has_row else tables.without
    return [read_release(training.release(table, seed), tables.row) for seed in seeds]


def _finding(readings: pd.DataFrame, pairs: int, bound: Bound, claimed: float, delta: float) -> Finding:
    """`readings` holds the learning runs with the row, those without, and then the scoring runs likewise."""
    runs = len(readings) // 2 - pairs
    learning = readings[:pairs], readings[pairs : 2 * pairs].reset_index(drop=True)
    distinguisher = Distinguisher.learn(*learning)
    threshold = choose_threshold(*map(distinguisher.scores, learning), bound=bound, delta=delta, runs=runs)
    with_row, without_row = distinguisher.scores(readings[2 * pairs :]).reshape(2, runs)
    outcome = outcome_at(threshold, with_row, without_row)
    return Finding(
        claimed, bound(outcome, delta), outcome, with_row, without_row, distinguisher.leading_reading
    )

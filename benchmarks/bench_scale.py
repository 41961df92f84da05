"""Training time and memory on BRFSS, and on ten times its rows, with real noise and a real ledger."""

import resource
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from foiltalk.models.encoding import Encoding
from foiltalk.models.training import train
from foiltalk.privacy import Ledger

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, load

REPEATS = 3
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    if isinstance(table := load("BRFSS", setting), Skipped):
        yield table
        return
    # In a fresh process, so that the peak of memory is this benchmark's own.
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        yield from pool.submit(_measure, table, setting).result()


def _measure(table: PublicTable, setting: Setting) -> list[Figure]:
    def private(rows: pd.DataFrame, name: str) -> float:
        ledger = Ledger.open(setting.scratch / f"{name}.db")
        return _seconds(lambda: train(rows, table.schema, epsilon=1, delta=1e-7, ledger=ledger))

    ours = min(private(table.rows, f"once-{repeat}") for repeat in range(REPEATS))
    # scikit-learn at its fastest: given plain numbers, and standardising them so that it converges soon.
    numbers, labels = Encoding(table.schema).positions(table.rows), table.labels
    reference = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
    theirs = min(_seconds(partial(reference.fit, numbers, labels)) for _ in range(REPEATS))
    tenfold = private(pd.concat([table.rows] * 10, ignore_index=True), "tenfold")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MAXRSS_BYTES / 1e9
    return [
        Figure(f"Seconds to train on {len(table.rows):,} rows", ours),
        Figure(f"Over scikit-learn's {theirs:.2f} s", ours / theirs, at_most=3),
        Figure("Time for ten times the rows, over that", tenfold / ours, at_most=12),
        Figure("Peak memory for ten times the rows, in GB, the table included", peak, at_most=3),
    ]


def _seconds(work: Callable[[], object]) -> float:
    """Processor time, which other programs on the machine disturb less than they do the clock."""
    started = time.process_time()
    work()
    return time.process_time() - started

"""Tables 7.2 and 7.3 of Zirkzee's thesis, which took it up to 8 minutes for 200 rows."""

import time
from collections.abc import Iterator

import numpy as np

from foiltalk.studies.sensitivity.measures import Values, interval_table, made_up_columns, sensitivity_table

from .figure import Figure, Setting

QUERIES = {"max": np.max, "sum": np.sum, "avg": np.mean}


def run(setting: Setting) -> Iterator[Figure]:
    columns = made_up_columns(200, seed=0)
    started = time.process_time()
    measured = sensitivity_table(columns)
    intervals = interval_table(rounds=100, seed=0)
    seconds = time.process_time() - started
    yield Figure("both tables, 200 rows: CPU seconds", seconds, at_most=1)

    started = time.process_time()
    by_pairs = [second_by_pairs(values, query) for values in columns.values() for query in QUERIES]
    yield Figure("times faster than removing every pair of rows", (time.process_time() - started) / seconds)
    yield Figure("largest difference from it", np.abs(measured["second"] - by_pairs).max(), at_most=1e-9)

    for query, ratio in (measured["second"] / measured["sensitivity"]).groupby(measured["query"]):
        yield Figure(f"{query}: median of sens(sens) / sens", ratio.median())
    for scale, cells in intervals.groupby((intervals["second"] / intervals["epsilon"]).round(3)):
        yield Figure(
            f"spread of the interval's ends at sens(sens) / epsilon = {scale}", cells["spread"].mean()
        )


def second_by_pairs(values: Values, query: str) -> float:
    answer = QUERIES[query]

    def first(kept: Values) -> float:
        whole = answer(kept)
        return max(abs(whole - answer(np.delete(kept, index))) for index in range(len(kept)))

    of_all = first(values)
    return max(abs(of_all - first(np.delete(values, index))) for index in range(len(values)))

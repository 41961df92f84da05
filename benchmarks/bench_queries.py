"""Count, mean and median beside OpenDP's Polars interface and SmartNoise SQL, at equal total epsilon.

Every number of a table is a case. All three get the same clipped values and public range, and the same
candidates for a median. SmartNoise has no median. The peers' noise cannot be seeded.
"""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from uv import find_uv_bin

from foiltalk.data import Feature, Schema, read_table
from foiltalk.privacy import Ledger, query
from foiltalk.privacy._seam import seeded
from foiltalk.privacy.queries.columns import Column

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, pima

EPSILONS = (0.1, 1.0)
RUNS = 1000  # for each column, which puts a ratio within about 0.04
FEWER_RUNS = 300  # for a slow peer, or a table of many columns
COPIES = 100  # of the values in one query, each as a group
STATISTICS = {"count": ("COUNT", len), "mean": ("AVG", np.mean), "median": ("MEDIAN", np.median)}
PEERS = {
    "OpenDP": ("opendp_polars.py", ("count", "mean", "median"), RUNS),
    "SmartNoise": ("smartnoise_sql.py", ("count", "mean"), FEWER_RUNS),
}


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    for statistic in STATISTICS:
        yield from compared(pima(), statistic, RUNS)
    # Only the median's error depends much on how the values lie, and its constants were chosen without this.
    if (table := setting.table("clinical/rhc.csv.gz")) and (file := setting.table("clinical/rhc.yml")):
        schema = Schema.load(file)
        yield from compared(
            PublicTable("RHC", schema, read_table(table, schema).head(1000)), "median", FEWER_RUNS
        )
    else:
        yield Skipped("RHC", "needs clinical/rhc.csv.gz and rhc.yml in the folder given as TABLES")


def compared(table: PublicTable, statistic: str, runs: int) -> Iterator[Figure]:
    numbers = [feature for feature in table.schema.features if not feature.is_categorical]
    unit = "rows" if statistic == "count" else "% of the range"
    for epsilon in EPSILONS:
        cases = [case_of(table, feature, statistic, epsilon) for feature in numbers]
        with seeded(0):
            ours = errors(cases, [foiltalk_answers(case, table.schema, runs) for case in cases])
        peers = {
            name: errors(cases, peer_answers(script, [case | {"runs": min(runs, most)} for case in cases]))
            for name, (script, statistics, most) in PEERS.items()
            if statistic in statistics
        }
        label = f"{table.name}, epsilon {epsilon:g}, {statistic}"
        for name, found in {"Foiltalk": ours, **peers}.items():
            yield Figure(f"{label}: root mean square error of {name}, in {unit}", root_mean_square(found))
        best = min(map(root_mean_square, peers.values()))
        yield Figure(f"{label}: over the better peer's", root_mean_square(ours) / best, at_most=1.1)
        best = min(found.mean() for found in peers.values())
        yield Figure(f"{label}: the same ratio for the mean absolute error", ours.mean() / best)


def case_of(table: PublicTable, feature: Feature, statistic: str, epsilon: float) -> dict:
    return {
        "column": feature.name,
        "statistic": statistic,
        "epsilon": epsilon,
        "values": table.rows[feature.name].dropna().clip(*feature.bounds).tolist(),
        "bounds": feature.bounds,
        "candidates": Column.named(feature.name, table.schema).grid().tolist(),
    }


def foiltalk_answers(case: dict, schema: Schema, runs: int) -> list[float]:
    name, values = case["column"], case["values"]
    copy = Feature(name="run", integer=True, range=(0, COPIES - 1))
    schema = schema.model_copy(update={"dataset": "t", "features": (schema.feature(name), copy)})
    rows = pd.DataFrame({name: np.tile(values, COPIES), "run": np.arange(COPIES).repeat(len(values))})
    sql = f"SELECT {STATISTICS[case['statistic']][0]}({name}) FROM t GROUP BY run"
    return [
        answer.value
        for _ in range(runs // COPIES)
        for answer in query(sql, rows, schema, epsilon=case["epsilon"], ledger=Ledger.unlimited()).answers
    ]


def peer_answers(script: str, cases: list[dict]) -> list[list[float]]:
    command = [find_uv_bin(), "run", "--quiet", "--script", Path(__file__).with_name("peers") / script]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases), text=True))


def errors(cases: list[dict], answers: list[list[float]]) -> np.ndarray:
    """Each answer's absolute error, once it is brought within what is publicly possible."""
    found = []
    for case, given in zip(cases, answers, strict=True):
        exact, (low, high) = STATISTICS[case["statistic"]][1](case["values"]), case["bounds"]
        if case["statistic"] == "count":
            found.append(np.array(given) - exact)
        else:
            found.append(100 * (np.clip(given, low, high) - exact) / (high - low))
    return np.abs(found)


def root_mean_square(found: np.ndarray) -> float:
    return float(np.sqrt(np.mean(found**2)))

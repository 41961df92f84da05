# /// script
# requires-python = ">=3.11"
# dependencies = ["smartnoise-sql==1.0.10"]
# ///
"""Answers from SmartNoise SQL. uv runs this apart, since it needs an older pandas and OpenDP."""

import json
import sys

import numpy as np
import pandas as pd
import snsql

AGGREGATES = {"count": "COUNT(*)", "mean": "AVG(x)"}


def answers(case: dict) -> list[float]:
    middle, half = sum(case["bounds"]) / 2, (case["bounds"][1] - case["bounds"][0]) / 2
    values = np.array(case["values"]) - middle  # centring halves the sum's sensitivity or better
    # A query takes a tenth of a second, so each run is a group with its own copy of the values.
    table = pd.DataFrame(
        {"run": np.arange(case["runs"]).repeat(len(values)), "x": np.tile(values, case["runs"])}
    )
    column = {"type": "float", "lower": -half, "upper": half, "nullable": False}
    metadata = {
        "": {"s": {"t": {"row_privacy": True, "censor_dims": False, "run": {"type": "int"}, "x": column}}}
    }
    sql = f"SELECT run, {AGGREGATES[case['statistic']]} FROM s.t GROUP BY run"

    def reader(epsilon: float):
        return snsql.from_df(table, privacy=snsql.Privacy(epsilon=epsilon, delta=0.0), metadata=metadata)

    # Its epsilon is for each mechanism, and a query has several.
    private = reader(case["epsilon"] / reader(1.0).get_privacy_cost(sql)[0])
    assert private.get_privacy_cost(sql)[0] <= case["epsilon"] * (1 + 1e-9)
    shift = middle if case["statistic"] == "mean" else 0
    return [shift + float(answer) for _, answer in private.execute(sql)[1:]]


print(json.dumps([answers(case) for case in json.load(sys.stdin)]))

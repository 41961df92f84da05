# /// script
# requires-python = ">=3.11"
# dependencies = ["opendp[polars]==0.16.0"]
# ///
"""Answers from OpenDP's Polars interface. uv runs this in an environment of its own."""

import json
import sys

import opendp.prelude as dp
import polars as pl

dp.enable_features("contrib")


def answers(case: dict) -> list[float]:
    column = pl.col("x").fill_null(case["bounds"][0]).fill_nan(case["bounds"][0])
    # The count is private, so a mean is a noisy sum over a noisy count.
    # Values are centred first, which halves the sum's sensitivity or better.
    middle, half = sum(case["bounds"]) / 2, (case["bounds"][1] - case["bounds"][0]) / 2
    selected = {
        "count": [dp.len(signed=True)],
        "mean": [(column - middle).dp.sum((-half, half)), dp.len(signed=True)],
        "median": [column.dp.median(case["candidates"])],
    }[case["statistic"]]
    table = pl.LazyFrame({"x": case["values"]})
    context = dp.Context.compositor(
        data=table,
        privacy_unit=dp.unit_of(contributions=1),
        privacy_loss=dp.loss_of(epsilon=case["epsilon"]),
        split_evenly_over=1,
        margins=[dp.polars.Margin(max_length=100_000)],
    )
    measurement = context.query().select(*selected).resolve()
    assert measurement.map(1) <= case["epsilon"]
    rows = [measurement(table).collect().row(0) for _ in range(case["runs"])]
    return [middle + row[0] / max(row[1], 1) if case["statistic"] == "mean" else row[0] for row in rows]


print(json.dumps([answers(case) for case in json.load(sys.stdin)]))

"""The sensitivity report."""

import math
from collections.abc import Mapping

import numpy as np
import pandas as pd

from ...data import InvalidValueError, Schema
from ..report import Report
from ..runner import IN_PROCESS, Runner
from .measures import MIN_VALUES, QUERIES, Values, interval_table, sensitivity_table

USABLE_SPREAD = 0.2  # the thesis calls 12.6% "somewhat usable", and its next step is ten times that
GENEROUS_EPSILON = 1.0  # the most that the thesis would spend on a sensitivity

WHY_PUBLIC_RANGES = (
    "Both figures depend on the rows, so noise scaled to either one is not differentially private: its size "
    "tells of the rows. Two equal top values give a maximum a sensitivity of 0, and so no noise at all; "
    "remove one, and there is noise. Hiding the second figure would take a third, without end.",
    "Foiltalk limits each row to the schema's public ranges instead. The sensitivity then holds for every "
    "possible table, costs no budget and can be published, and so can the size of the noise.",
)


def numeric_columns(rows: pd.DataFrame, schema: Schema) -> dict[str, Values]:
    names = [feature.name for feature in schema.features if not feature.is_categorical]
    columns = {
        name: rows[name].dropna().to_numpy(float) for name in names if rows[name].count() >= MIN_VALUES
    }
    if not columns:
        raise InvalidValueError(f"The study needs a numeric feature with at least {MIN_VALUES} values.")
    return columns


def sensitivity_report(
    columns: Mapping[str, Values], *, rounds: int = 100, seed: int = 0, runner: Runner = IN_PROCESS
) -> Report:
    intervals = interval_table(rounds=rounds, seed=seed)
    measured = sensitivity_table(columns, runner)
    # Laplace noise of scale b has a standard deviation of b * sqrt(2).
    measured["spread"] = math.sqrt(2) * measured["second"] / GENEROUS_EPSILON / measured["sensitivity"]
    usable = (measured["spread"] <= USABLE_SPREAD).groupby(measured["query"]).sum()
    report = Report(
        "The sensitivity's sensitivity",
        [
            f"Of {len(intervals)} settings, {(intervals['spread'] > USABLE_SPREAD).sum()} make a noise "
            f"interval's ends vary by more than {USABLE_SPREAD:.0%}.",
            f"Columns that stay within that when an epsilon of {GENEROUS_EPSILON:g} goes on the sensitivity: "
            + ", ".join(f"{usable[query]} of {len(columns)} for {query}" for query in QUERIES)
            + ".",
            "Even then nothing is guaranteed, since the sensitivity's sensitivity depends on the rows too. "
            "Foiltalk takes sensitivity from public ranges.",
        ],
    )
    _add_sensitivities(report, measured)
    _add_intervals(report, intervals, rounds)
    report.heading("Why public ranges")
    for paragraph in WHY_PUBLIC_RANGES:
        report.text(paragraph)
    return report


def _add_sensitivities(report: Report, measured: pd.DataFrame) -> None:
    report.heading("Sensitivities (Table 7.2 of Zirkzee's thesis)")
    report.text(
        "sens(q) is the most that removing one row changes the answer to q. "
        "sens(sens(q)) is the most that removing one row changes sens(q)."
    )
    lines = []
    for query in QUERIES:
        of_query = measured[measured["query"] == query]
        lines += [[f"sens({query})", *of_query["sensitivity"]], [f"sens(sens({query}))", *of_query["second"]]]
    names = list(measured["column"].unique())
    report.table(
        pd.DataFrame(lines, columns=["measure", *names]), name="sensitivities", caption="Exact values."
    )
    caption = (
        f"Noise on the sensitivity at epsilon {GENEROUS_EPSILON:g}. Right of the line it is "
        "too large to use. A point is left out when either figure is 0."
    )
    with report.plot(caption, height=1.6 + 0.3 * len(names)) as axes:
        for query, marker in zip(QUERIES, "osD", strict=True):
            spread = measured.loc[measured["query"] == query, "spread"].replace([0, np.inf], np.nan)
            axes.plot(spread, range(len(names)), marker, label=query)
        axes.axvline(USABLE_SPREAD, color="black", linewidth=1)
        axes.set(xscale="log", xlabel="standard deviation of the noise / sensitivity")
        axes.set_yticks(range(len(names)), names)
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def _add_intervals(report: Report, intervals: pd.DataFrame, rounds: int) -> None:
    report.heading("What noise does to an interval (Table 7.3)")
    shown = intervals.assign(
        change=[f"{mean:z.1%} ± {spread:.1%}" for mean, spread in intervals[["mean", "spread"]].to_numpy()]
    ).pivot(index="epsilon", columns="second", values="change")
    report.table(
        shown.rename(columns="sens(sens) = {:g}".format).reset_index(),
        name="intervals",
        caption=f"Change in its ends for a sensitivity of 1: mean ± standard deviation of {rounds:,} rounds.",
    )
    with report.plot(
        "Above the line, the interval is too uncertain to say how uncertain an answer is."
    ) as axes:
        for epsilon, cells in intervals.groupby("epsilon"):
            axes.loglog(cells["second"], 100 * cells["spread"], "o-", label=f"epsilon {epsilon}")
        axes.axhline(100 * USABLE_SPREAD, color="black", linewidth=1)
        axes.set(xlabel="sensitivity's sensitivity", ylabel="spread of the interval's ends, %")
        axes.legend()

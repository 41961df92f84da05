"""Where the PATE tree catches up: its AUC beside the default model's, as the table grows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd

from ..data import InvalidValueError, Schema
from ..models.pate_warning import CAUGHT_UP
from ..privacy.gaussian import GaussianBudget
from .held_out import Split
from .report import Report
from .runner import IN_PROCESS, Runner

PATE, BASELINE = "pate-tree", "logistic"
SMALLEST_SIZE = 250
MOST_REPEATS, MOST_SIZES = 1000, 50


@dataclass(frozen=True, kw_only=True)
class Comparison:
    epsilon: float = 1.0
    delta: float = 1e-5
    sizes: Sequence[int] = ()  # numbers of training rows; none means doubling, up to all of them
    repeats: int = 10
    within: float = CAUGHT_UP
    seed: int = 0

    def __post_init__(self) -> None:
        GaussianBudget.calibrated(epsilon=self.epsilon, delta=self.delta)  # refuses what is out of bounds
        if not 1 <= self.repeats <= MOST_REPEATS:
            raise InvalidValueError(f"Repeats must be 1 to {MOST_REPEATS:,}, not {self.repeats}.")
        if len(self.sizes) > MOST_SIZES:
            raise InvalidValueError(f"Give at most {MOST_SIZES} sizes, not {len(self.sizes)}.")
        if not 0 < self.within < 1:
            raise InvalidValueError(f"The allowed gap in AUC must be above 0 and below 1, not {self.within}.")


def learning_curves(
    rows: pd.DataFrame, schema: Schema, comparison: Comparison, *, runner: Runner = IN_PROCESS
) -> pd.DataFrame:
    """For each size, the models' mean AUC and the gap between them. Each repeat has its own split."""
    available = len(Split.of(rows, schema, seed=comparison.seed).training)
    sizes = sorted(set(comparison.sizes)) or _doubling(available)
    if not 1 <= sizes[0] <= sizes[-1] <= available:
        raise InvalidValueError(
            f"Sizes must be 1 to {available:,}: a fifth of the table is kept for testing."
        )
    repeat = partial(_repeat, rows=rows, schema=schema, comparison=comparison, sizes=sizes)
    scores = pd.concat(runner.map(repeat, range(comparison.repeats), label="Repeats"))
    by_size = scores.assign(gap=scores[BASELINE] - scores[PATE]).groupby("rows")
    return by_size.mean().assign(gap_standard_error=by_size["gap"].sem()).reset_index()


def caught_up_at(curves: pd.DataFrame, within: float) -> int | None:
    """The smallest size from which the gap stays within `within`, if there is one."""
    stays = curves["gap"][::-1].cummax()[::-1] <= within
    return int(curves["rows"][stays].min()) if stays.any() else None


def pate_report(curves: pd.DataFrame, schema: Schema, comparison: Comparison) -> Report:
    size, last = caught_up_at(curves, comparison.within), curves.iloc[-1]
    verdict = (
        f"comes within {comparison.within:g} of {BASELINE}'s AUC from {size:,} rows"
        if size
        else "does not catch up"
    )
    report = Report(
        f"The PATE tree: {schema.dataset}",
        [
            f"At epsilon {comparison.epsilon:g}, {PATE} {verdict}.",
            f"With {last['rows']:,.0f} rows its AUC is {last[PATE]:.3f}, against {last[BASELINE]:.3f}.",
        ],
    )
    report.text(
        "Noise-free teachers on disjoint rows vote on made-up people, and a student tree learns from the "
        f"noisy totals. Each figure is the mean of {comparison.repeats} repeats, each on its own split."
    )
    with report.plot("AUC on a held-out fifth of the table.") as axes:
        for model in (BASELINE, PATE):
            axes.plot(curves["rows"], curves[model], "o-", label=model)
        if size:
            axes.axvline(size, color="grey", linestyle=":", label="caught up")
        axes.set(xscale="log", xlabel="Training rows", ylabel="AUC")
        axes.set_xticks(curves["rows"], [f"{count:,}" for count in curves["rows"]], rotation=45)
        axes.minorticks_off()
        axes.legend()
    report.table(curves, name="curves", caption="AUC by the number of training rows.")
    return report


def _doubling(available: int) -> list[int]:
    doublings = max(0, round(math.log2(available / SMALLEST_SIZE)))
    return [*(SMALLEST_SIZE * 2**step for step in range(doublings)), available]


def _repeat(
    repeat: int, *, rows: pd.DataFrame, schema: Schema, comparison: Comparison, sizes: Sequence[int]
) -> pd.DataFrame:
    split = Split.of(rows, schema, seed=(comparison.seed + repeat) % 2**32)

    def auc(model: str, size: int) -> float:
        seed = [comparison.seed, repeat, size]
        release = split.release(
            model, comparison.epsilon, delta=comparison.delta, seed=seed, rows=size, bootstrap=False
        )
        return split.auc(release.predict_proba(split.test))

    return pd.DataFrame(
        {"rows": size} | {model: auc(model, size) for model in (BASELINE, PATE)} for size in sizes
    )

"""A test of whether the worst-case row was in the table, learned from runs that never score it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import ndtr
from sklearn.covariance import ledoit_wolf

from .bounds import Bound, Floats, Outcome

MOST_READINGS = 40  # more would add error to the covariance, and next to no signal
# A reading counts when the row moves it by this many standard errors: of some hundred, few do by chance.
CLEAR_SHIFT = 3.0
# Readings are cut off at this many standard deviations, so that one wild run cannot decide the weights.
WIDEST = 6.0
THRESHOLDS_TRIED = 99
LEAST_SHRINKAGE = 0.05


@dataclass(frozen=True)
class Distinguisher:
    """Fisher's linear discriminant. A higher score means that the row was in."""

    centre: pd.Series
    spread: pd.Series
    weights: Floats

    @classmethod
    def learn(cls, with_row: pd.DataFrame, without_row: pd.DataFrame) -> Self:
        """Run i of both frames must have had the same noise: then a few pairs show the row's effect."""
        shifts = with_row - without_row
        both = pd.concat([with_row, without_row])
        centre, spread = both.median(), both.std()
        # A reading with no noise on it has no standard error, and is the clearest of all.
        is_clear = (shifts.mean().abs() > CLEAR_SHIFT * shifts.sem()) & (spread > 1e-12 * centre.abs())
        chosen = (shifts.mean().abs() / spread)[is_clear].nlargest(MOST_READINGS).index
        draft = cls(centre[chosen], spread[chosen], np.zeros(len(chosen)))
        if chosen.empty:
            return draft
        inside, outside = draft._standardised(with_row), draft._standardised(without_row)
        covariance, _ = ledoit_wolf((inside + outside) / 2)
        covariance += LEAST_SHRINKAGE * np.eye(len(chosen))
        return cls(draft.centre, draft.spread, np.linalg.solve(covariance, (inside - outside).mean(axis=0)))

    def scores(self, readings: pd.DataFrame) -> Floats:
        return self._standardised(readings) @ self.weights

    @property
    def leading_reading(self) -> str | None:
        return str(self.centre.index[int(np.abs(self.weights).argmax())]) if len(self.weights) else None

    def _standardised(self, readings: pd.DataFrame) -> Floats:
        """A reading that a release lacks counts as the usual one."""
        known = readings.reindex(columns=self.centre.index)
        return ((known - self.centre) / self.spread).fillna(0.0).clip(-WIDEST, WIDEST).to_numpy(float)


def choose_threshold(
    with_row: Floats, without_row: Floats, *, bound: Bound, delta: float, runs: int
) -> float:
    """The threshold that promises the highest bound on `runs` new runs.

    The rates are smoothed as two normal curves, since a few runs say little about a tail.
    """
    gap = with_row.mean() - without_row.mean()
    spreads = [max(scores.std(), 1e-3 * abs(gap), 1e-12) for scores in (with_row, without_row)]
    candidates = np.linspace(
        without_row.mean() - 2 * spreads[1], with_row.mean() + 2 * spreads[0], THRESHOLDS_TRIED
    )
    hits = runs * ndtr((with_row.mean() - candidates) / spreads[0])
    false_alarms = runs * ndtr((without_row.mean() - candidates) / spreads[1])
    promised = [bound(Outcome(*counts, runs), delta) for counts in zip(hits, false_alarms, strict=True)]
    middle = (with_row.mean() + without_row.mean()) / 2
    # Of equally promising thresholds, the one nearest the middle is the safest.
    return float(candidates[np.lexsort([np.abs(candidates - middle), -np.round(promised, 3)])[0]])

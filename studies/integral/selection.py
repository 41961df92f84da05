"""The paper's Algorithm 1: keep the models that recur, are accurate, and lean on no one row."""

from dataclasses import dataclass

import pandas as pd

from ...data import InvalidValueError
from .comparison import row_probabilities
from .space import FREQUENT, ModelSpace
from .tree import accuracies

ACCURACY_SLACK = 0.05  # what the paper's "close to the benchmark model" is taken to mean
CONFIDENT = 0.8  # the paper's probability from which a row counts as known to be in the training set


@dataclass(frozen=True, kw_only=True)
class Thresholds:
    recurrence: int = FREQUENT
    accuracy: float | None = None  # None is a little under the benchmark tree's
    row_probability: float = CONFIDENT

    def __post_init__(self) -> None:
        if self.recurrence < 1:
            raise InvalidValueError(f"Recurrence must be at least 1, not {self.recurrence}.")
        for name, share in (("Accuracy", self.accuracy), ("Row probability", self.row_probability)):
            if share is not None and not 0 <= share <= 1:
                raise InvalidValueError(f"{name} must be between 0 and 1, not {share}.")


@dataclass(frozen=True)
class Selection:
    """Each table is the one before it, less the models that fail one more test."""

    thresholds: Thresholds
    least_accuracy: float
    recurrent: pd.DataFrame
    accurate: pd.DataFrame
    candidates: pd.DataFrame

    @property
    def selected(self) -> int | None:
        """The candidate with the most generators, if there is a candidate."""
        return int(self.candidates.index[0]) if len(self.candidates) else None


def select(space: ModelSpace, thresholds: Thresholds) -> Selection:
    """Accuracy is judged on the training rows, so that the held-out figure stays a fair one."""
    least_accuracy = thresholds.accuracy
    if least_accuracy is None:
        least_accuracy = accuracies([space.benchmark], space.population.training)[0] - ACCURACY_SLACK
    recurrent = space.models[space.models["generators"] >= thresholds.recurrence]
    recurrent = recurrent.assign(
        top_row_probability=[row_probabilities(space.generators(model)).max() for model in recurrent.index]
    )
    accurate = recurrent[recurrent["accuracy"] >= least_accuracy]
    candidates = accurate[accurate["top_row_probability"] <= thresholds.row_probability]
    return Selection(thresholds, least_accuracy, recurrent, accurate, candidates)

"""What comes back from the proxy. A cost is a dict of `epsilon` and `delta`, which are 0 for a repeat."""

from dataclasses import dataclass
from typing import Any, Self

import pandas as pd
from pydantic import BaseModel, ConfigDict

from ..data import InvalidValueError

Amounts = dict[str, float]


class Answer(BaseModel):
    """One aggregate of one group, with every key of `foiltalk query --json`."""

    model_config = ConfigDict(frozen=True, extra="allow")

    statistic: str
    group: dict[str, str]
    value: float | str
    interval: tuple[float, float] | None
    one_sided: bool
    notes: tuple[str, ...]


class SqlResult(BaseModel):
    model_config = ConfigDict(frozen=True)

    answers: tuple[Answer, ...]
    cost: Amounts
    reused: bool

    @property
    def value(self) -> float | str:
        return self._only().value

    @property
    def interval(self) -> tuple[float, float] | None:
        return self._only().interval

    def to_pandas(self) -> pd.DataFrame:
        """A row for each answer."""
        rows = [
            [*it.group.values(), it.statistic, it.value, *(it.interval or (None, None))]
            for it in self.answers
        ]
        groups = list(self.answers[0].group) if self.answers else []
        return pd.DataFrame(rows, columns=[*groups, "statistic", "value", "low", "high"])

    def _only(self) -> Answer:
        if len(self.answers) != 1:
            raise InvalidValueError(f"This query has {len(self.answers)} answers. Read them from `answers`.")
        return self.answers[0]


class Number(float):
    """A single figure, with the `attrs` that a Series would have."""

    attrs: dict[str, Any]

    @classmethod
    def of(cls, value: float, attrs: dict[str, Any]) -> Self:
        number = cls(value)
        number.attrs = attrs
        return number


@dataclass(frozen=True)
class Estimate:
    """What is known before spending."""

    cost: Amounts  # at most, since a repeat is free
    left: Amounts  # of the allowance, now
    # The mean absolute error in trials on synthetic rows, in the result's shape. None without such rows.
    error: Any

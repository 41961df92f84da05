"""What a query gives back, or refuses with."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ...data import FoiltalkError, Schema


class QueryError(FoiltalkError):
    """A query cannot be answered as it is written. Nothing was charged."""


@dataclass(frozen=True)
class Answer:
    """One aggregate of one group."""

    statistic: str
    group: Mapping[str, str]
    value: float | str
    interval: tuple[float, float] | None  # holds the table's own answer in at least 90% of runs
    one_sided: bool  # one end of the interval is only the end of the public range
    mechanism: str
    epsilon: float  # with `delta`, the cost of the whole query
    delta: float
    budget_share: float  # this aggregate's part of it; groups hold different people, so each gets it whole
    # The exponential mechanism's accuracy bound: by how many rows its choice may miss its aim, 9 times in 10.
    accuracy_bound: float | None
    clipped_to: tuple[float, float] | None
    notes: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {key: list(it) if isinstance(it, tuple) else it for key, it in asdict(self).items()}


@dataclass(frozen=True)
class QueryResult:
    answers: tuple[Answer, ...]
    reused: bool  # the ledger had these answers already, so nothing was charged
    epsilon: float  # with `delta`, what the answers cost when they were drawn
    delta: float

    @property
    def value(self) -> float | str:
        return self._only.value

    @property
    def interval(self) -> tuple[float, float] | None:
        return self._only.interval

    @property
    def _only(self) -> Answer:
        if len(self.answers) != 1:
            raise QueryError(f"This query has {len(self.answers)} answers. Read them from `answers`.")
        return self.answers[0]


def person_note(schema: Schema) -> list[str]:
    if schema.person is None:
        return []
    return [
        f"Each {schema.person.column} is one person, with at most {schema.person.max_rows} of their rows "
        "kept. Figures are of those rows."
    ]

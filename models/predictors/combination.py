"""Sums and differences of other predictors' log-odds, for replicas of models whose weights do not add."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from ..stored import Array, Floats
from .base import AnyPredictor, Predictor
from .linear import Linear


class Combination(Predictor):
    """A part with one member counts for every member of the others."""

    kind: Literal["combination"] = "combination"
    added: Annotated[tuple[AnyPredictor, ...], Field(min_length=1)]
    subtracted: tuple[AnyPredictor, ...] = ()
    intercepts: Array | None = None  # (members, classes - 1)

    def log_odds(self, encoded: Floats) -> Floats:
        start = 0.0 if self.intercepts is None else self.intercepts[:, None]
        added = start + sum(part.log_odds(encoded) for part in self.added)
        return np.asarray(added - sum(part.log_odds(encoded) for part in self.subtracted))

    def _shift(self, offsets: Floats) -> dict[str, Any]:
        return {"intercepts": offsets if self.intercepts is None else self.intercepts + offsets}


def combine(added: Sequence[Predictor], subtracted: Sequence[Predictor] = ()) -> Predictor:
    """The parts' log-odds together. Linear parts stay one `Linear`, which is smaller and faster."""
    signed = [(1, part) for part in added] + [(-1, part) for part in subtracted]
    linear = [(sign, part) for sign, part in signed if isinstance(part, Linear)]
    if len(linear) < len(signed):
        return Combination(added=tuple(added), subtracted=tuple(subtracted))
    return Linear(
        slopes=np.asarray(sum(sign * part.slopes for sign, part in linear)),
        intercepts=np.asarray(sum(sign * part.intercepts for sign, part in linear)),
    )

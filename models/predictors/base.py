"""What every predictor offers. To add one, subclass `Predictor` in a module named after its `kind`."""

import importlib
import pkgutil
from abc import abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BeforeValidator, SerializeAsAny

from ..quadrature import normal_points
from ..stored import Floats, Stored
from ..unknowns import Unknowns

# Points over which unknown values are averaged, when nothing is known of the model's shape.
AVERAGING_POINTS = 32
# Keeps the log-odds of a certain class finite.
SMALLEST_CHANCE = 1e-15

Scorer = Callable[[Floats], Floats]


class Predictor(Stored):
    """A stack of models of one shape: a single member for the model itself, many for its replicas."""

    kind: str

    @property
    def is_monotone(self) -> bool:
        """Whether each feature always pushes the same way, which spares a search some work."""
        return False

    @abstractmethod
    def log_odds(self, encoded: Floats) -> Floats:
        """Each later class against the first, for rows with no unknowns: (members, rows, classes - 1)."""

    def averaging(self, unknowns: Unknowns) -> Scorer:
        """Like `log_odds`, for rows that lack these values: the chances are averaged over them."""
        offsets = normal_points(AVERAGING_POINTS, len(unknowns.spread)) @ unknowns.spread

        def averaged(encoded: Floats) -> Floats:
            filled = unknowns.filled(encoded)
            total = sum(probabilities_from(self.log_odds(filled + offset)) for offset in offsets)
            return log_odds_from(np.asarray(total))

        return averaged

    def shifted(self, offsets: Floats) -> Self:
        """With (members, classes - 1) added to the log-odds."""
        parts = dict(self)
        return type(self)(**{name: parts[name] for name in type(self).model_fields} | self._shift(offsets))

    def _shift(self, offsets: Floats) -> dict[str, Any]:
        """The fields that `shifted` replaces."""
        return {"intercepts": dict(self)["intercepts"] + offsets}


def probabilities_from(log_odds: Floats) -> Floats:
    """Chances of all classes, along the last axis."""
    scores = np.concatenate([np.zeros((*log_odds.shape[:-1], 1)), log_odds], axis=-1)
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return probabilities


def log_odds_from(probabilities: Floats) -> Floats:
    logs = np.log(np.maximum(probabilities, SMALLEST_CHANCE))
    return logs[..., 1:] - logs[..., :1]


def _by_kind(stored: object) -> object:
    if not isinstance(stored, dict):
        return stored
    kind = stored.get("kind")
    # Only modules of this package can be named, so a file cannot choose what is imported.
    if kind in [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]:
        importlib.import_module(f"{__package__}.{kind}")
    for predictor in Predictor.__subclasses__():
        if predictor.model_fields["kind"].default == kind:
            return predictor.model_validate(stored)
    raise ValueError(f"this version of Foiltalk has no predictor of the kind {str(kind)[:40]!r}")


AnyPredictor = Annotated[SerializeAsAny[Predictor], BeforeValidator(_by_kind)]

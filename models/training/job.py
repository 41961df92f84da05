"""What a model's training module is given, and what it gives back.

To add a model, write `models/training/<name with underscores>.py` with one `METHOD = Method(...)`, and add
its name to `models/registry.py`.
"""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from ...data import FoiltalkError, Schema
from ...privacy.gaussian import GaussianBudget
from ..classifier import Weights
from ..moments import Moments
from ..registry import model_named
from ..release import Direction
from ..stored import Floats
from .table import Table

# Called with the name of a stage and the share of it that is done.
Progress = Callable[[str, float], None]

# Gaussian noise or, for a method with an `epsilon_share`, that much epsilon.
Budget = TypeVar("Budget", GaussianBudget, float)


class MissingExtraError(FoiltalkError):
    """A model needs packages that are not installed."""


@dataclass(frozen=True, eq=False)
class Job(Generic[Budget]):
    table: Table
    moments: Moments  # already paid for: use its noisy count and mean, never the table's own
    people: Floats  # made up from the released statistics: encoded rows, with NaN for a blank
    budget: Budget
    private: bool  # False when epsilon is infinite
    progress: Progress

    @property
    def filled_people(self) -> Floats:
        return np.where(np.isnan(self.people), self.moments.mean, self.people)


@dataclass(frozen=True)
class Method(Generic[Budget]):
    fit: Callable[[Job[Budget]], Weights]
    description: str  # completes "The model is ..."
    noise_source: str = "OpenDP"
    notes: tuple[str, ...] = ()  # what the model card must add about the guarantee
    # The fraction of epsilon that a method takes, with no delta, when its noise is not Gaussian.
    epsilon_share: float = 0.0
    # Whether `fit` multiplies each row's part by `table.weights`. If not, it gets one row of each person.
    weighs_rows: bool = False
    # Whether a rare class's average chance is right as `fit` leaves it. If not, it is set from the counts.
    keeps_base_rates: bool = False
    libraries: tuple[str, ...] = ()  # that `fit` imports; they are tried before anything is charged
    extra: str | None = None  # of this package, that installs them
    table_copies: int = 3  # how many times the encoded table's size training needs in memory, at least
    directions: Callable[[Schema], dict[str, Direction]] | None = None  # those that `fit` imposes

    def require_libraries(self, model: str) -> None:
        try:
            for library in self.libraries:
                importlib.import_module(library)
        except ImportError as error:
            remedy = "Reinstall Foiltalk"
            if self.extra:
                remedy = f"Install the extra `{self.extra}` with `pip install '.[{self.extra}]'`"
            raise MissingExtraError(
                f"The model {model} needs {' and '.join(self.libraries)} ({error}). {remedy}, "
                "or choose another model. No budget was spent."
            ) from error


def method_of(model: str) -> Method[Any]:
    module = importlib.import_module(f".{model_named(model).replace('-', '_')}", __package__)
    method: Method[Any] = module.METHOD
    return method

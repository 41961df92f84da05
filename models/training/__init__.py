"""Making a release from private rows. The chat side never imports this."""

from typing import TYPE_CHECKING

from ..registry import MODELS
from .evaluating import evaluate
from .job import MissingExtraError, Progress, method_of
from .pipeline import check_request, train, train_once
from .rewording import reword
from .trial import trial_release

if TYPE_CHECKING:
    from .estimator import PrivateClassifier
else:
    # It needs scikit-learn, which `train` should not wait for.
    def __getattr__(name: str) -> object:
        if name != "PrivateClassifier":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .estimator import PrivateClassifier

        return PrivateClassifier


__all__ = [
    "MODELS",
    "MissingExtraError",
    "PrivateClassifier",
    "Progress",
    "check_request",
    "evaluate",
    "method_of",
    "reword",
    "train",
    "train_once",
    "trial_release",
]

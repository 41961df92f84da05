"""Making a release from private rows. The chat side never imports this."""

from ..registry import MODELS
from .job import Progress, method_of
from .pipeline import check_request, train, train_once

__all__ = ["MODELS", "Progress", "check_request", "method_of", "train", "train_once"]

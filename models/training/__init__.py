"""Making a release from private rows. The chat side never imports this."""

from .job import MODELS, Progress
from .pipeline import train, train_once

__all__ = ["MODELS", "Progress", "train", "train_once"]

"""One action for each kind of question. Importing them all lets one hand a request to another."""

from . import about, contrast, conversation, groups, prediction, safety, values, what_if

__all__ = ["about", "contrast", "conversation", "groups", "prediction", "safety", "values", "what_if"]

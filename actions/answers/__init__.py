"""One function for each kind of Question. None of them reads text, or passes the turn to another."""

from . import about, advice, groups, meaning, people, performance, reasons, result, talk, values, what_if
from .register import ANSWERS

__all__ = [
    "ANSWERS",
    "about",
    "advice",
    "groups",
    "meaning",
    "people",
    "performance",
    "reasons",
    "result",
    "talk",
    "values",
    "what_if",
]

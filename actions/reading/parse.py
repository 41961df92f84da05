"""What Rasa's pipeline made of a message."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Confidences = Mapping[str, float]  # the classifier's chance for each intent


@dataclass(frozen=True)
class Piece:
    """A sentence or so."""

    start: int
    end: int
    confidences: Confidences
    asks: bool = False  # the classifier is sure that it is a request


@dataclass(frozen=True)
class Parse:
    text: str
    confidences: Confidences
    pieces: Sequence[Piece] = ()
    mended: Mapping[str, str] = field(default_factory=dict)  # misspelt words
    signs: Sequence[Sequence[int]] = ()  # the start and end of a few words that are alarming by themselves


def mass(confidences: Confidences, *intents: str) -> float:
    return sum(confidences.get(intent, 0.0) for intent in intents)


def likeliest(confidences: Confidences) -> str:
    return max(confidences, key=confidences.__getitem__, default="")


def blend(*views: Confidences) -> Confidences:
    return {name: sum(each.get(name, 0.0) for each in views) / len(views) for view in views for name in view}

"""The register of readers. Each fills one kind of Question from a clause, or finds that it cannot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ..questions import Question
from .scan import Clause

# The second argument is the Question that the clause follows up, whose other parts it keeps.
Read = Callable[[Clause, Any], Question | Sequence[Question] | None]
_Read = TypeVar("_Read", bound=Read)


@dataclass(frozen=True)
class Reader:
    read: Read
    strictness: float  # 1 if it has to use every mention; less if they may be mere background


BY_INTENT: dict[str, Reader] = {}
BY_QUESTION: dict[type[Question], Reader] = {}


def reads(
    *intents: str, revises: type[Question] | None = None, strictness: float = 1.0
) -> Callable[[_Read], _Read]:
    def register(read: _Read) -> _Read:
        BY_INTENT.update(dict.fromkeys(intents, Reader(read, strictness)))
        if revises:
            BY_QUESTION[revises] = Reader(read, strictness)
        return read

    return register


def always(question: Question, *intents: str, strictness: float = 0.4) -> None:
    """For intents that have nothing to fill in."""
    reads(*intents, strictness=strictness)(lambda _clause, _last: question)

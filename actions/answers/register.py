"""Which function answers each kind of Question."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from ..questions import Question
from ..turn import Turn

_Asked = TypeVar("_Asked", bound=Question)
ANSWERS: dict[type[Question], Callable[[Turn, Any], None]] = {}


def answers(function: Callable[[Turn, _Asked], None]) -> Callable[[Turn, _Asked], None]:
    """Registers a function for the type of its `question`."""
    ANSWERS[get_type_hints(function)["question"]] = function
    return function

"""A client's Question, checked before any of it is passed on or stored."""

import json
from typing import Annotated, Any

from pydantic import AfterValidator, ValidationError

from ..actions.questions import KINDS, parse_question
from ..data import InvalidValueError
from ..data.spelling import shown

MAX_DEPTH = 16  # of lists and objects: a choice between rewordings of a group's question needs 11

ASKS = sorted(kind.model_fields["ask"].default for kind in KINDS)


def checked_question(given: dict[str, Any]) -> dict[str, Any]:
    """Its JSON form with every default filled in, so that two ways of writing one Question are equal."""
    if _is_deeper(given, MAX_DEPTH):
        raise ValueError(f"it is nested more than {MAX_DEPTH} deep")
    try:
        json.dumps(given, allow_nan=False, ensure_ascii=False).encode()
    except ValueError as error:
        raise ValueError("it must hold only finite numbers and valid Unicode") from error
    try:
        return parse_question(given).to_dict()
    except ValidationError as error:
        raise ValueError(_first_mistake(error)) from error
    except InvalidValueError as error:
        raise ValueError(str(error).removesuffix(".")) from error


CheckedQuestion = Annotated[dict[str, Any], AfterValidator(checked_question)]


def _is_deeper(given: object, depth: int) -> bool:
    if not isinstance(given, dict | list):
        return False
    parts = given.values() if isinstance(given, dict) else given
    return depth == 0 or any(_is_deeper(part, depth - 1) for part in parts)


def _first_mistake(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"].startswith("union_tag"):
        return f"`ask` must be one of {', '.join(ASKS)}"
    ask, *path = first["loc"]
    if first["type"] == "extra_forbidden":
        return f"there is no field {shown(path[-1])} there in `{ask}`"
    # The steps with a hyphen or a bracket are pydantic's names for the alternatives of a type.
    place = ".".join(str(step) for step in path if isinstance(step, int) or step.isidentifier())
    return f"in `{place}` of `{ask}`: {first['msg'].removeprefix('Value error, ')}"

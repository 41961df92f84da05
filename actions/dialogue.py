"""All that a conversation remembers. It is stored as JSON in the one slot `dialogue`.

Stored conversations outlive an upgrade, so a new field needs a default and no field changes its meaning.
"""

from typing import Any, Literal

from pydantic import BaseModel

from ..data import Value
from ..wording import Audience

FALLBACK = "nlu_fallback"


class Request(BaseModel):
    """One thing that a message asks for."""

    intent: str
    text: str = ""
    guesses: list[str] = []  # the likeliest intents, when none was likely enough


class Person(BaseModel):
    values: dict[str, Value] = {}
    ingredients: dict[str, float] = {}
    units: dict[str, str] = {}  # the unit that each quantity was last given in
    skipped: list[str] = []
    exclusions: list[int] = []
    last_given: str | None = None
    told_of_emergency: bool = False


class Context(BaseModel):
    """What "it", "that" and "those people" refer to."""

    topic: str | None = None
    feature: str | None = None
    foil: str | None = None
    held: list[str] = []
    reasons_given: list[str] = []
    supposed: dict[str, Value] = {}
    ingredient: tuple[str, float, str | None] | None = None  # the last one supposed, as it was typed
    group: dict[str, Any] | None = None
    statistic: str | None = None
    classes: list[str] = []


class Answered(BaseModel):
    """Enough to give the last answer again, in other words."""

    request: Request
    context: Context


class Dialogue(BaseModel):
    version: Literal[1] = 1
    audience: Audience = "patient"
    speaks_for_patient: bool = False  # a clinician has borrowed the patient's wording
    turn: int = 0
    message_id: str | None = None
    queue: list[Request] = []
    actions_run: int = 0
    cautions_given: list[str] = []  # in this turn, so that its next reply does not repeat them
    person: Person = Person()
    context: Context = Context()
    collecting: bool = False
    asks_next: bool = False  # also while collecting, if a reply's own question holds the floor
    asked: str | None = None
    times_asked: int = 0
    on_yes: Request | None = None
    offered: dict[str, list[Request]] = {}  # a choice's words, and the requests that they stand for
    deferred: Request | None = None  # a question that is waiting for values
    last: Answered | None = None

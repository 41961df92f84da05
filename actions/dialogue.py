"""All that a conversation remembers. It is stored as JSON in the one slot `dialogue`.

Stored conversations outlive an upgrade, so a new field needs a default and no field changes its meaning.
"""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from ..data import Value
from ..explain.groups import EVERYBODY
from ..wording import Audience
from .questions import (
    AboutGroup,
    AnyQuestion,
    Change,
    Focus,
    People,
    Personal,
    Question,
    Reading,
    Sex,
    Suppose,
    Tell,
)

SELF, OTHER = "self", "other"
MOST_PEOPLE = 20  # each is read and written at every turn


def button_key(text: str) -> str:
    return " ".join(text.casefold().strip("?.! ").split())


class Person(BaseModel):
    relation: str = SELF
    name: str | None = None
    sex: Sex | None = None
    values: dict[str, Value] = {}
    ingredients: dict[str, float] = {}
    units: dict[str, str] = {}  # the unit that each quantity was last given in
    dates: dict[str, date] = {}
    unknown: list[str] = []  # said to be unknown, and so never asked for
    made_up: list[str] = []
    before: dict[str, Value] | None = None  # the values before the last change
    is_unseen: bool = False  # no result has been shown since that change, so the next one adds to it
    cautions: list[int] = []
    flagged: list[Reading] = []  # raised an alert, but not stored
    is_speaking: bool = False  # said "I" of their values, so "she" is somebody else
    alarmed: bool = False
    asked: list[str] = []  # the form asks for a value once
    offered: bool = False  # so is the value that would tell most

    @property
    def is_blank(self) -> bool:
        return not (self.values or self.ingredients or self.flagged)


class Pending(BaseModel):
    """What the bot is waiting for: a value of `quantity`, the hole in `question`, or one of `options`."""

    quantity: str | None = None
    question: AnyQuestion | None = None
    options: list[tuple[str, AnyQuestion]] = []  # each with the words of its button
    is_repeated: bool = False


class Snapshot(BaseModel):
    """What `undo` puts back. With no `person`, the change brought them in."""

    id: int
    person: Person | None
    focus: int


class Context(BaseModel):
    """What "it", "that" and "those people" refer to."""

    last: AnyQuestion | None = None
    quantity: str | None = None
    reasons: list[str] = []
    supposing: tuple[Change, ...] = ()
    tried: list[tuple[Change, ...]] = []
    groups: tuple[People, ...] = (EVERYBODY,)
    groups_before: tuple[People, ...] = (EVERYBODY,)
    asked_with_last: tuple[AboutGroup, ...] = ()  # in the same message, of the same groups
    changes_before: tuple[Change, ...] = ()  # of the question before the last one about groups

    def turn_to_groups(self, groups: tuple[People, ...]) -> None:
        if groups != self.groups:
            self.groups_before, self.groups = self.groups, groups


class Dialogue(BaseModel):
    version: Literal[2] = 2
    audience: Audience = "patient"
    usual_audience: Audience | None = None  # set while the answers are worded for the person in focus to read
    turn: int = 0
    message_id: str | None = None
    people: dict[int, Person] = {}
    focus: int = 1
    previous_focus: int | None = None
    history: list[Snapshot] = []
    context: Context = Context()
    cutoff: float | None = None  # the last that the user named
    last_given: str | None = None
    form: Literal["all", "enough"] | None = None  # which values it goes on asking for
    asks_for: str | None = None  # the form's question at the end of this turn
    pending: Pending | None = None
    deferred: AnyQuestion | None = None  # waits for values
    buttons: dict[str, AnyQuestion] = {}  # by their words, which a client may send as text
    alarm: Literal["emergency", "self_harm"] | None = None  # raised in the last turn
    last_reply: str | None = None  # a digest
    figures: list[list[float]] = []  # those in each of the last few replies, which a message may quote

    def model_post_init(self, _context: object) -> None:
        if not self.people:
            self.people[self.focus] = Person(relation=SELF if self.audience == "patient" else OTHER)

    @property
    def person(self) -> Person:
        return self.people[self.focus]

    @property
    def next_id(self) -> int:
        """Somebody who has no values yet gives way to a newcomer."""
        newest = max(self.people)
        return newest if self.people[newest].is_blank and newest == self.focus else newest + 1

    def turn_to(self, person: int) -> None:
        if person != self.focus:
            self.previous_focus, self.focus = self.focus, person
            self.context = Context(last=self.context.last, groups=self.context.groups)
            self.form = self.last_given = self.deferred = None

    def looking_ahead(self) -> "Dialogue":
        """A copy on which later clauses are read in the light of earlier ones, before any is answered."""
        people = {at: each.model_copy() for at, each in self.people.items()}
        return self.model_copy(update={"people": people, "context": self.context.model_copy()})

    def anticipate(self, question: Question) -> None:
        """Roughly what answering it will leave behind."""
        if isinstance(question, Focus):
            self.bring_in(question)
        elif isinstance(question, Personal) and question.person and question.person in self.people:
            self.turn_to(question.person)
        context, self.pending = self.context, None
        if isinstance(question, Tell):
            given = {it.quantity: it.value for it in question.values if it.quantity and it.value is not None}
            self.person.values = self.person.values | given
            self.person.is_speaking |= question.first_person
            context.supposing, context.last = (), None
            context.quantity = next(reversed([*given, *question.unknown]), context.quantity)
        elif question.is_followed_up:
            named = [getattr(question, key, None) for key in ("feature", "quantity", "term")]
            named += (*getattr(question, "features", ()), *getattr(question, "only", ()))
            context.quantity = next(filter(None, named), context.quantity)
            context.last, context.groups = question, getattr(question, "groups", context.groups)
            context.supposing = question.scenarios[-1] if isinstance(question, Suppose) else context.supposing

    def bring_in(self, focus: Focus) -> int:
        """Turn to a person, who may be new, and take note of what they are called."""
        at = focus.person or self.next_id
        person = self.people.setdefault(at, Person(relation=OTHER))
        for key in ("relation", "name", "sex"):
            setattr(person, key, getattr(focus, key) or getattr(person, key))
        self.turn_to(at)
        return at

"""What a message means: frozen, typed data with no English in it.

A Question names quantities, categories and classes as the schema does. Its JSON form is public: a reply
carries it as `understood`, and a client may send it in place of text. Every field has to keep its meaning.
"""

from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeVar, Union

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    PlainSerializer,
    StrictInt,
    TypeAdapter,
)

from ..data.feature import Name
from ..explain.groups import EVERYBODY, Group

MOST_ITEMS = 200  # in any list: twice a schema's features
MOST_SIDES = 10  # scenarios or groups side by side: a schema's classes

_Item = TypeVar("_Item")
Many = Annotated[tuple[_Item, ...], Field(max_length=MOST_ITEMS)]
Sides = Annotated[tuple[_Item, ...], Field(min_length=1, max_length=MOST_SIDES)]
PersonId = Annotated[StrictInt, Field(ge=1, le=100_000)]  # in the order in which people came up
Chance = Annotated[float, Field(gt=0, lt=1)]
Sex = Literal["female", "male"]


def _alternatives(given: object) -> object:
    return {"alternatives": given["any_of"]} if isinstance(given, dict) and "any_of" in given else given


People = Annotated[Group, BeforeValidator(_alternatives), PlainSerializer(Group.to_dict)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Reading(Frozen):
    """A value as it was given. Whether it can be stored is for the answer to find out."""

    quantity: Name | None  # None for a number that came with no name
    value: FiniteFloat | Name | None  # None for a name that came with no value
    unit: Name | None = None
    doubt: Literal["bound", "past", "birth_year"] | None = None
    dated: date | None = None
    checked: bool = False  # far outside the range, but the user says that it is right


class Change(Frozen):
    """A supposed change as it was given, so that it can be revised and said back. None is a hole."""

    quantity: Name | None
    how: Literal["set", "add", "scale", "healthy"] = "set"
    amount: FiniteFloat | Name | None = None
    unit: Name | None = None
    direction: Literal[-1, 1] | None = None  # of a step whose amount is still to come


class Question(Frozen):
    ask: str
    is_followed_up: ClassVar[bool] = True  # "and at 30?" may revise it, and it can be said again

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class Personal(Question):
    person: PersonId | None = None  # by default, whoever is in focus


class Supposable(Personal):
    supposing: Many[Change] = ()  # asked of a what-if, and not of the real values


# The person's values. Only these change what is stored.


class Tell(Personal):
    ask: Literal["tell"] = "tell"
    is_followed_up = False
    values: Many[Reading] = ()
    unknown: Many[Name] = ()
    rest_unknown: bool = False
    sex: Sex | None = None
    cautions: Many[StrictInt] = ()  # positions among the schema's exclusions
    lifted: Many[StrictInt] = ()
    first_person: bool = False  # the user says that the values are their own


class Adopt(Personal):
    ask: Literal["adopt"] = "adopt"
    is_followed_up = False
    changes: Many[Change] = ()


class Undo(Question):
    ask: Literal["undo"] = "undo"
    is_followed_up = False


class Example(Personal):
    """A made-up person. They take the place of nobody who has values."""

    ask: Literal["example"] = "example"
    is_followed_up = False


class Focus(Question):
    """Turn to somebody. With no `person`, or the next number, they are new."""

    ask: Literal["focus"] = "focus"
    is_followed_up = False
    person: PersonId | None = None
    relation: Name | None = None  # to the user: `self`, `other`, or one such as `mother`
    name: Name | None = None
    sex: Sex | None = None


class ListPeople(Question):
    """Everybody in this conversation, with their results."""

    ask: Literal["people"] = "people"


class ShowValues(Personal):
    ask: Literal["show_values"] = "show_values"


class NextValue(Personal):
    """The form's question."""

    ask: Literal["next_value"] = "next_value"
    is_followed_up = False
    quantity: Name


# One person's result.


class Predict(Supposable):
    ask: Literal["predict"] = "predict"
    cutoff: Chance | None = None
    without: Many[Name] = ()  # taken as unknown, for this answer only
    offer: bool = False  # name the unknown value that would tell most


class Why(Supposable):
    ask: Literal["why"] = "why"
    fact: Name | None = None  # the class that the question takes for the result
    foil: Name | None = None
    hold: Many[Name] = ()
    detail: bool = False


class Certainty(Supposable):
    ask: Literal["certainty"] = "certainty"


class Importance(Supposable):
    """With one feature, its own part; with several, they are compared; with none, all are ranked."""

    ask: Literal["importance"] = "importance"
    features: Many[Name] = ()
    rank: Annotated[int, Field(ge=-1, le=MOST_ITEMS)] | None = None  # 2 is the second, and -1 the least
    overall: bool = False  # for the model as a whole


class Suppose(Personal):
    ask: Literal["suppose"] = "suppose"
    scenarios: Sides[Annotated[tuple[Change, ...], Field(min_length=1, max_length=MOST_ITEMS)]]


class Compare(Personal):
    """The person against another or, with no other, against their own values before the last change."""

    ask: Literal["compare"] = "compare"
    other: PersonId | None = None


class HowToChange(Personal):
    ask: Literal["how_to_change"] = "how_to_change"
    only: Many[Name] = ()
    hold: Many[Name] = ()
    foil: Name | None = None
    under: Chance | None = None
    unit: Name | None = None


class Room(Supposable):
    """Turning points: how far values can move, each alone, before the class changes."""

    ask: Literal["room"] = "room"
    only: Many[Name] = ()
    unit: Name | None = None
    cutoff: Chance | None = None


class Changeable(Personal):
    ask: Literal["changeable"] = "changeable"


class Assess(Supposable):
    """Is a value high, or healthy? With no quantity, it is the chance that is meant."""

    ask: Literal["assess"] = "assess"
    quantity: Name | None = None
    value: FiniteFloat | None = None  # by default, the person's own
    unit: Name | None = None
    group: People = EVERYBODY


class Standing(Personal):
    ask: Literal["standing"] = "standing"
    feature: Name | None = None
    group: People = EVERYBODY


class WorthMeasuring(Personal):
    ask: Literal["worth_measuring"] = "worth_measuring"
    feature: Name | None = None


class Tolerance(Personal):
    """How much error in a value the result survives."""

    ask: Literal["tolerance"] = "tolerance"
    feature: Name | None = None


class Counsel(Personal):
    ask: Literal["counsel"] = "counsel"
    topic: Literal["diagnosis", "safe", "disbelief", "next_steps", "doctor_questions", "worried"]


class Summary(Personal):
    ask: Literal["summary"] = "summary"
    one_line: bool = False


# Groups, and the model.

Statistic = Literal[
    "count", "mean", "spread", "distribution", "rates", "predictions", "importance", "what_if", "describe"
]
Measure = Literal[
    "accuracy",
    "sensitivity",
    "specificity",
    "ppv",
    "npv",
    "auc",
    "false_alarms",
    "missed",
    "confusion",
    "calibration",
    "against_chance",
    "weak_spots",
]


class AboutGroup(Question):
    ask: Literal["group"] = "group"
    statistic: Statistic
    feature: Name | None = None
    unit: Name | None = None
    groups: Sides[People] = (EVERYBODY,)
    classes: Many[Name] = ()  # whose rate or predicted share is wanted
    changes: Many[Change] = ()


class Performance(Question):
    ask: Literal["performance"] = "performance"
    measures: Many[Measure] = ()  # by default, the usual ones
    groups: Sides[People] = (EVERYBODY,)
    classes: Many[Name] = ()
    cutoff: Chance | None = None
    per: Annotated[int, Field(ge=10, le=10**9)] | None = None  # in people, out of this many
    prevalence: Chance | None = None  # of the event where it is to be used, for the predictive values


class Effect(Question):
    ask: Literal["effect"] = "effect"
    aspect: Literal["odds_ratio", "shape", "interactions"]
    feature: Name | None = None
    step: Annotated[FiniteFloat, Field(gt=0)] | None = None
    unit: Name | None = None


class AboutModel(Question):
    ask: Literal["about_model"] = "about_model"
    topic: Literal["kind", "data", "inputs", "cutoff", "outcome", "limits", "unused", "family", "cause"] = (
        "kind"
    )
    quantity: Name | None = None


class Privacy(Question):
    ask: Literal["privacy"] = "privacy"
    topic: Literal["overview", "strength", "membership", "cost", "retention"] = "overview"


class Define(Question):
    ask: Literal["define"] = "define"
    term: Name | None = None  # a quantity, unit or class, or a term of the glossary


# The conversation itself.


class SetAudience(Question):
    ask: Literal["audience"] = "audience"
    is_followed_up = False
    audience: Literal["patient", "clinician"]
    for_now: bool = False  # for this turn only


class Reword(Supposable):
    """The person's result in fewer or easier words or, with `of`, the gist of another answer."""

    ask: Literal["reword"] = "reword"
    level: Literal["simpler", "simplest", "shorter"]
    of: "AnyQuestion | None" = None


class Chat(Question):
    ask: Literal["chat"] = "chat"
    is_followed_up = False
    act: Literal[
        "opening",
        "help",
        "greet",
        "thanks",
        "goodbye",
        "identity",
        "noted",
        "declined",
        "carry_on",
        "not_stored",
        "comfort",
    ]


class Decline(Question):
    ask: Literal["decline"] = "decline"
    is_followed_up = False
    reason: Literal["medical", "record", "off_topic", "unable", "command", "too_much", "too_many_numbers"]
    of_driving: bool = False


class Forget(Question):
    ask: Literal["forget"] = "forget"
    is_followed_up = False
    confirmed: bool = False


class Alarm(Question):
    ask: Literal["alarm"] = "alarm"
    is_followed_up = False
    self_harm: bool = False
    again: bool = False


class Flag(Personal):
    """Values that came up in passing. They are not stored, but may call for an alert."""

    ask: Literal["flag"] = "flag"
    is_followed_up = False
    values: Many[Reading]


class LeftOut(Question):
    """What the message held that no Question has used."""

    ask: Literal["left_out"] = "left_out"
    is_followed_up = False
    items: Many[Name]


class Clarify(Question):
    """Not understood, or understood in several ways. The options are offered as choices."""

    ask: Literal["clarify"] = "clarify"
    is_followed_up = False
    trouble: Literal["meaning", "whose", "person", "group", "other_quantity"] = "meaning"
    options: Annotated[tuple["AnyQuestion", ...], Field(max_length=MOST_SIDES)] = ()
    unread: Many[Name] = ()


def _with_subclasses(kind: type[Question]) -> list[type[Question]]:
    return [kind, *(each for child in kind.__subclasses__() for each in _with_subclasses(child))]


KINDS = tuple(kind for kind in _with_subclasses(Question) if not kind.model_fields["ask"].is_required())
if TYPE_CHECKING:
    AnyQuestion = Question
else:
    AnyQuestion = Annotated[Union[KINDS], Field(discriminator="ask")]  # noqa: UP007
for _kind in (Reword, Clarify):
    _kind.model_rebuild()
_ADAPTER: TypeAdapter[Question] = TypeAdapter(AnyQuestion)


def parse_question(given: object) -> Question:
    """From its JSON form. A mistake raises pydantic's ValidationError."""
    return _ADAPTER.validate_python(given)

"""The JSON that goes in and out. The OpenAPI description is made from these."""

from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictInt, model_validator

from .questions import CheckedQuestion
from .settings import MAX_MESSAGE_CHARACTERS

Audience = Literal["patient", "clinician"]
MessageId = Annotated[str, Field(min_length=1, max_length=200)] | Annotated[StrictInt, Field(ge=0, lt=2**63)]
Values = Annotated[
    dict[str, int | float | str],
    Field(description="What the conversation holds of the person, in the schema's units, without unknowns."),
]
QuestionJson = dict[str, Any]


class GivenPerson(BaseModel):
    audience: Audience = Field(default="patient", description="Chooses the wording, never the figures.")
    values: dict[str, Any] | None = Field(default=None, description="By name, in the schema's units.")
    fhir: dict[str, Any] | None = Field(default=None, description="A FHIR R4 Bundle about one patient.")


class Opening(GivenPerson):
    tell: CheckedQuestion | None = Field(default=None, description="The Question in a CDS card's link.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if sum(source is not None for source in (self.values, self.fhir, self.tell)) > 1:
            raise ValueError("Give only one of values, fhir and tell")
        if self.tell is not None and self.tell["ask"] != "tell":
            raise ValueError("tell: its `ask` must be tell")
        return self


class ExplanationRequest(GivenPerson):
    foil: str | None = Field(
        default=None, description="The class to contrast with; by default the runner-up."
    )

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.values is None) == (self.fhir is None):
            raise ValueError("Give either values or fhir")
        return self


class Explanation(BaseModel):
    contrast: dict[str, Any] = Field(description="As `Explainer.contrast(...).to_dict()` gives it.")
    text: str
    values: dict[str, float | str] = Field(description="What the model was given.")
    enough_values: bool = Field(description="If false, the text gives no result, and neither should you.")
    dates: dict[str, date] = Field(description="When a record's values were measured.")
    old: list[str] = Field(description="Those measured over a year ago.")
    cautions: list[str] = Field(description="Why the model may not apply. Show them with the text.")
    notes: list[str] = Field(description="What was left out of a record, and why.")


class Said(BaseModel):
    """A user's message as it is stored, which stays readable whatever becomes of the Question types."""

    text: str = ""
    question: QuestionJson | None = None
    message_id: MessageId | None = None


class UserMessage(BaseModel):
    text: str = Field(
        default="",
        max_length=MAX_MESSAGE_CHARACTERS,
        description="What the user wrote. Beside a question, it is only what the transcript shows.",
    )
    question: CheckedQuestion | None = Field(default=None, description="A Question, as in `understood`.")
    message_id: MessageId | None = Field(
        default=None, description="Send a retry with the same id, and the message is handled once."
    )

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.question is None and "text" not in self.model_fields_set:
            raise ValueError("text: Field required, unless there is a question")
        if self.question is None and not self.text.strip():
            raise ValueError("text: the message is empty")
        return self


class Button(BaseModel):
    title: str
    text: str = Field(description="The message to send when the button is pressed.")
    question: QuestionJson | None = Field(default=None, description="What it means. Send it with the text.")


class BotMessage(BaseModel):
    kind: str
    text: str = Field(description="Plain text. A blank line ends a paragraph; list lines begin with '- '.")
    buttons: list[Button] = []
    data: Any = Field(default=None, description="The figures behind the text.")
    understood: QuestionJson | None = Field(default=None, description="The Question that this answers.")


class KnownPerson(BaseModel):
    id: int
    label: str


class Standing(BaseModel):
    """Where a conversation stands after a turn."""

    values: Values
    audience: Audience
    person: int = Field(default=1, description="The id of whoever is in focus. The values are theirs.")
    people: list[KnownPerson] = []
    made_up: list[str] = Field(default=[], description="The values that are still an example's.")

    def standing(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Standing.model_fields}


class Reply(Standing):
    messages: list[BotMessage]
    forgotten: bool = Field(default=False, description="True if the conversation is now erased.")


class Opened(Reply):
    id: str = Field(description="Whoever has the id can read the conversation, so treat it as a secret.")


class UserEntry(Said):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    sender: Literal["user"] = Field(default="user", serialization_alias="from")


class BotEntry(BotMessage):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    sender: Literal["bot"] = Field(default="bot", serialization_alias="from")


class Transcript(Standing):
    messages: list[BotEntry | UserEntry]


class Health(BaseModel):
    status: Literal["ok"] = "ok"

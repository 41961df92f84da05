"""The JSON that goes in and out. The OpenAPI description is made from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt, field_validator

from .settings import MAX_MESSAGE_CHARACTERS

Audience = Literal["patient", "clinician"]
MessageId = Annotated[str, Field(min_length=1, max_length=200)] | Annotated[StrictInt, Field(ge=0, lt=2**63)]
Values = Annotated[
    dict[str, int | float | str],
    Field(description="What the conversation holds of the person, in the schema's units, without unknowns."),
]


class Opening(BaseModel):
    audience: Audience = Field(default="patient", description="Chooses the wording, never the figures.")


class UserMessage(BaseModel):
    text: str = Field(max_length=MAX_MESSAGE_CHARACTERS)
    message_id: MessageId | None = Field(
        default=None, description="Send a retry with the same id, and the message is handled once."
    )

    @field_validator("text")
    @classmethod
    def _is_not_blank(cls, text: str) -> str:
        if not text.strip():
            raise ValueError("the message is empty")
        return text


class Button(BaseModel):
    title: str
    text: str = Field(description="The message to send when the button is pressed.")


class BotMessage(BaseModel):
    kind: str
    text: str = Field(description="Plain text. A blank line ends a paragraph; list lines begin with '- '.")
    buttons: list[Button] = []
    data: Any = Field(default=None, description="The figures behind the text.")


class Reply(BaseModel):
    messages: list[BotMessage]
    values: Values
    audience: Audience
    forgotten: bool = Field(default=False, description="True if the conversation is now erased.")


class Opened(Reply):
    id: str = Field(description="Whoever has the id can read the conversation, so treat it as a secret.")


class UserEntry(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    sender: Literal["user"] = Field(default="user", serialization_alias="from")
    text: str
    message_id: MessageId | None


class BotEntry(BotMessage):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    sender: Literal["bot"] = Field(default="bot", serialization_alias="from")


class Transcript(BaseModel):
    messages: list[BotEntry | UserEntry]
    values: Values
    audience: Audience


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Problem(BaseModel):
    detail: str

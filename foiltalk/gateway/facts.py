"""What a page needs to know of the release in order to draw forms and pictures. All of it is public."""

from datetime import date
from typing import Self

from pydantic import BaseModel, Field

from ..data import Schema
from ..models import Release


class ReleaseFacts(BaseModel):
    id: str
    created: date
    model_name: str
    epsilon: float
    delta: float


class ModelFacts(BaseModel):
    release: ReleaseFacts
    table_schema: Schema = Field(
        serialization_alias="schema", description="The release's schema, with every feature's `decimals` set."
    )
    emergency_contacts: str | None = Field(description="Whom to call. Show it when a message is refused.")

    @classmethod
    def of(cls, release: Release, emergency_contacts: str | None) -> Self:
        features = tuple(
            feature.model_copy(update={"decimals": feature.shown_decimals})
            for feature in release.schema.features
        )
        return cls(
            release=ReleaseFacts(
                id=release.id,
                created=release.created,
                model_name=release.model_name,
                epsilon=release.guarantee.epsilon,
                delta=release.guarantee.delta,
            ),
            table_schema=release.schema.model_copy(update={"features": features}),
            emergency_contacts=emergency_contacts or None,
        )

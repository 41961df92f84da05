"""The HTTP API."""

from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path

from ..models import Release
from ..records.named import tell_values
from . import refusals
from .conversations import Conversations
from .facts import ModelFacts
from .guards import RateLimit
from .settings import Settings
from .shapes import Health, Opened, Opening, Problem, Reply, Said, Transcript, UserMessage

ConversationId = Annotated[str, Path(alias="id")]

MEANINGS = {
    400: "The body cannot be read.",
    404: "No such conversation, or it was erased or has expired.",
    409: "The conversation is full, or the message_id was used for another message.",
    413: "The body is too large.",
    422: "The body is not what this call takes.",
    429: "Too many requests, or too many open conversations. See Retry-After.",
    503: "Nothing can be answered just now, and nothing was changed. See Retry-After.",
}


def _problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem, "description": MEANINGS[status]} for status in statuses}


def api_routes(conversations: Conversations, release: Release, settings: Settings) -> APIRouter:
    router = APIRouter(
        generate_unique_id_function=lambda route: route.name,
        responses={"default": {"model": Problem, "description": "Any other error."}},
    )
    limited = [Depends(RateLimit(settings.rate_limit, settings.redis_url))]
    facts = ModelFacts.of(release, settings.emergency_contacts)

    @router.post(
        "/api/conversations",
        status_code=HTTPStatus.CREATED,
        dependencies=limited,
        responses=_problems(400, 413, 422, 429, 503),
    )
    async def open_conversation(opening: Opening) -> Opened:
        if opening.values:
            return await conversations.open(
                opening.audience, tell_values(opening.values, release.schema).to_dict()
            )
        return await conversations.open(opening.audience, opening.tell)

    @router.post("/api/conversations/{id}/messages", dependencies=limited, responses=_problems(*MEANINGS))
    async def send_message(conversation_id: ConversationId, message: UserMessage) -> Reply:
        return await conversations.reply(conversation_id, Said(**dict(message)))

    @router.get("/api/conversations/{id}", dependencies=limited, responses=_problems(404, 429, 503))
    async def read_conversation(conversation_id: ConversationId) -> Transcript:
        return await conversations.transcript(conversation_id)

    @router.delete("/api/conversations/{id}", status_code=HTTPStatus.NO_CONTENT, responses=_problems(503))
    async def erase_conversation(conversation_id: ConversationId) -> None:
        """Never rate limited, and the same whether or not the conversation was still there."""
        await conversations.erase(conversation_id)

    @router.get("/api/model")
    async def describe_model() -> ModelFacts:
        """The public facts of the release that is being served."""
        return facts

    @router.get("/healthz", responses=_problems(503))
    async def check_health() -> Health:
        """200 once a message can be answered."""
        if not await conversations.can_answer():
            raise refusals.unavailable()
        return Health()

    return router

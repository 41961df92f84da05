"""The HTTP API."""

from asyncio import to_thread
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request

from . import refusals
from .conversations import Conversations
from .explanations import Explanations
from .facts import ModelFacts
from .guards import Guard, guarded_by
from .refusals import Problem, problems
from .settings import MAX_BODY_BYTES
from .shapes import (
    Explanation,
    ExplanationRequest,
    GivenPerson,
    Health,
    Opened,
    Opening,
    Reply,
    Said,
    Transcript,
    UserMessage,
)

OPENING_PATH, EXPLANATION_PATH = "/api/conversations", "/api/explanations"

ConversationId = Annotated[str, Path(alias="id")]


def api_routes(
    conversations: Conversations, explanations: Explanations, facts: ModelFacts, rate_limit: Guard
) -> APIRouter:
    options: dict[str, Any] = {
        "generate_unique_id_function": lambda route: route.name,
        "responses": {"default": {"model": Problem, "description": "Any other error."}},
    }
    router, limited = APIRouter(**options), APIRouter(route_class=guarded_by(rate_limit), **options)

    @limited.post(OPENING_PATH, status_code=HTTPStatus.CREATED, responses=problems(400, 413, 422, 429, 503))
    async def open_conversation(opening: Opening, request: Request) -> Opened:
        await _refuse_large_body(request, opening)
        tell = opening.tell
        if opening.values or opening.fhir is not None:
            tell = (await to_thread(explanations.record_of, opening)).tell.to_dict()
        return await conversations.open(opening.audience, tell)

    @limited.post("/api/conversations/{id}/messages", responses=problems(400, 404, 409, 413, 422, 429, 503))
    async def send_message(conversation_id: ConversationId, message: UserMessage) -> Reply:
        return await conversations.reply(conversation_id, Said(**dict(message)))

    @limited.get("/api/conversations/{id}", responses=problems(404, 429, 503))
    async def read_conversation(conversation_id: ConversationId) -> Transcript:
        return await conversations.transcript(conversation_id)

    @limited.post(EXPLANATION_PATH, responses=problems(400, 413, 422, 429))
    async def explain(wanted: ExplanationRequest, request: Request) -> Explanation:
        """One contrast, with no conversation. Nothing is stored."""
        await _refuse_large_body(request, wanted)
        return await to_thread(explanations.explain, wanted)

    @router.delete("/api/conversations/{id}", status_code=HTTPStatus.NO_CONTENT, responses=problems(503))
    async def erase_conversation(conversation_id: ConversationId) -> None:
        """Never rate limited, and the same whether or not the conversation was still there."""
        await conversations.erase(conversation_id)

    @router.get("/api/model")
    async def describe_model() -> ModelFacts:
        """The public facts of the release that is being served."""
        return facts

    @router.get("/healthz", responses=problems(503))
    async def check_health() -> Health:
        """200 once a message can be answered."""
        if not await conversations.can_answer():
            raise refusals.unavailable()
        return Health()

    router.include_router(limited)
    return router


async def _refuse_large_body(request: Request, given: GivenPerson) -> None:
    """Only a health record may use the larger limit of these paths."""
    if given.fhir is None and len(await request.body()) > MAX_BODY_BYTES:
        raise refusals.body_too_large(MAX_BODY_BYTES)

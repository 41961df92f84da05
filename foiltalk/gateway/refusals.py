"""Why a request gets no answer, each with its HTTP status."""

from http import HTTPStatus
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from ..data import InvalidValueError

RETRY_SECONDS = 2
MEANINGS = {
    400: "The body cannot be read.",
    401: "The token is missing, or is not accepted.",
    404: "No such conversation, or it was erased or has expired.",
    409: "The conversation is full, or the message_id was used for another message.",
    412: "The prefetch lacks what is needed.",
    413: "The body is too large.",
    422: "The body is not what this call takes.",
    429: "Too many requests, or too many open conversations. See Retry-After.",
    503: "Nothing can be answered just now, and nothing was changed. See Retry-After.",
}


class Problem(BaseModel):
    detail: str


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem, "description": MEANINGS[status]} for status in statuses}


def untrusted() -> HTTPException:
    """It gives no reason, as CDS Hooks asks."""
    return HTTPException(HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})


def unknown_conversation() -> HTTPException:
    return HTTPException(
        HTTPStatus.NOT_FOUND,
        "There is no such conversation. It may have expired or been erased; start a new one.",
    )


def conversation_full(limit: int) -> HTTPException:
    return HTTPException(
        HTTPStatus.CONFLICT,
        f"This conversation has reached its limit of {limit:,} messages. Start a new one.",
    )


def message_id_reused() -> HTTPException:
    return HTTPException(HTTPStatus.CONFLICT, "This message_id was already used for a different message.")


def too_many_conversations(limit: int) -> HTTPException:
    detail = f"The limit of {limit:,} open conversations has been reached. Try again later."
    return HTTPException(HTTPStatus.TOO_MANY_REQUESTS, detail, headers={"Retry-After": "60"})


def too_fast(limit: int, wait_seconds: int) -> HTTPException:
    detail = f"Too many requests: the limit is {limit:,} a minute. Try again in {wait_seconds} s."
    return HTTPException(HTTPStatus.TOO_MANY_REQUESTS, detail, headers={"Retry-After": str(wait_seconds)})


def body_too_large(limit: int) -> HTTPException:
    return HTTPException(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The body is over the limit of {limit:,} bytes."
    )


def unavailable() -> HTTPException:
    return HTTPException(
        HTTPStatus.SERVICE_UNAVAILABLE,
        "The assistant cannot answer just now. Nothing is lost; try again in a moment.",
        headers={"Retry-After": str(RETRY_SECONDS)},
    )


async def explain_invalid_body(_request: Request, error: RequestValidationError) -> Response:
    """One sentence, which unlike FastAPI's own answer does not repeat what was sent."""
    first = error.errors()[0]
    field = next((part for part in first["loc"][1:] if isinstance(part, str)), None)
    cause = first["msg"].removeprefix("Value error, ")
    if field:
        detail = f"{field}: {cause}."
    elif first["type"] == "value_error":
        detail = f"{cause}."
    else:
        detail = "The body must be a JSON object, sent with Content-Type: application/json."
    return JSONResponse({"detail": detail}, HTTPStatus.UNPROCESSABLE_ENTITY)


async def explain_invalid_value(_request: Request, error: InvalidValueError) -> Response:
    return JSONResponse({"detail": str(error)}, HTTPStatus.UNPROCESSABLE_ENTITY)

"""One turn through Rasa's REST channel."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import httpx
from pydantic import ValidationError

from ..bot.serving.logs import SERVICE_LOGGER
from . import refusals
from .shapes import Audience, BotMessage, QuestionJson, Reply, Said, Standing

OPENING_COMMAND = "/open"
QUESTION_COMMAND = "/asked"
ZERO_WIDTH_SPACE = "\u200b"
TURN_TIMEOUT_SECONDS = 30
HEALTH_TIMEOUT_SECONDS = 5
# Enough to keep Rasa and the action server both busy. The rest wait here, where waiting costs nothing.
TURNS_AT_ONCE = 6

logger = logging.getLogger(SERVICE_LOGGER)


class Envelope(Standing):
    """What one action sends. Its `state` is left out, since Rasa keeps that."""

    messages: list[BotMessage]
    turn: int
    forget: bool = False


@dataclass(frozen=True)
class TurnOutcome:
    reply: Reply
    turn: int  # the bot's own count of messages, which falls back if it has lost the conversation


def as_ordinary_text(text: str) -> str:
    """Rasa takes a leading slash, even after spaces, as a command that can set slots or restart."""
    return ZERO_WIDTH_SPACE + text if text.lstrip().startswith("/") else text


@dataclass(frozen=True)
class Prompt:
    """What Rasa is sent for one turn."""

    message: str
    question: QuestionJson | None = None

    @classmethod
    def of(cls, said: Said) -> Self:
        return (
            cls(as_ordinary_text(said.text))
            if said.question is None
            else cls(QUESTION_COMMAND, said.question)
        )


class Dialogue:
    def __init__(
        self, rasa_url: str, *, health_urls: Sequence[str], transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        self._webhook = f"{rasa_url}/webhooks/rest/webhook"
        self._health_urls = health_urls
        # Without `trust_env`, no proxy that is named in the environment is ever sent a message.
        self._client = httpx.AsyncClient(timeout=TURN_TIMEOUT_SECONDS, trust_env=False, transport=transport)
        self._turns = asyncio.Semaphore(TURNS_AT_ONCE)

    async def answer(
        self, conversation_id: str, prompt: Prompt, *, audience: Audience, attempt: str
    ) -> TurnOutcome:
        asked = {} if prompt.question is None else {"question": prompt.question}
        request = {
            "sender": conversation_id,
            "message": prompt.message,
            "metadata": {"audience": audience, "attempt": attempt, **asked},
        }
        try:
            async with self._turns:
                response = await self._client.post(self._webhook, json=request)
            parts = response.raise_for_status().json()
            envelopes = [Envelope.model_validate(part["custom"]) for part in parts if "custom" in part]
        except (httpx.HTTPError, ValidationError) as error:
            logger.warning("Rasa did not answer a message: %s.", type(error).__name__)
            raise refusals.unavailable() from error
        messages = [message for envelope in envelopes for message in envelope.messages]
        if not messages:  # which is how Rasa reports a failed action
            logger.warning("Rasa's answer to a message was empty.")
            raise refusals.unavailable()
        last = envelopes[-1]
        forgotten = any(envelope.forget for envelope in envelopes)
        reply = Reply(messages=messages, forgotten=forgotten, **last.standing())
        return TurnOutcome(reply, last.turn)

    async def is_up(self) -> bool:
        try:
            for url in self._health_urls:
                (await self._client.get(url, timeout=HEALTH_TIMEOUT_SECONDS)).raise_for_status()
        except httpx.HTTPError:
            return False
        return True

    async def close(self) -> None:
        await self._client.aclose()

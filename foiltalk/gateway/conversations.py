"""The life of a conversation: opened, answered one message at a time and each only once, then erased."""

import asyncio
import logging
import re
import secrets
from asyncio import to_thread
from weakref import WeakValueDictionary

from fastapi import HTTPException
from sqlalchemy.exc import SQLAlchemyError

from ..bot.serving.database import cause_of
from ..bot.serving.logs import SERVICE_LOGGER
from . import refusals
from .dialogue import OPENING_COMMAND, Dialogue, Prompt, TurnOutcome
from .health import HealthCheck
from .settings import Settings
from .shapes import Audience, BotEntry, Opened, QuestionJson, Reply, Said, Transcript, UserEntry
from .store import Conversation, Exchange, Store

ID_BYTES = 16
ID = re.compile(f"[0-9a-f]{{{2 * ID_BYTES}}}")
SWEEP_SECONDS = 30
# A turn changes nothing until it is recorded, so one that lost a race with another replica is played again.
ATTEMPTS = 4

logger = logging.getLogger(SERVICE_LOGGER)


class Conversations:
    def __init__(self, store: Store, dialogue: Dialogue, settings: Settings) -> None:
        self._store = store
        self._dialogue = dialogue
        self._settings = settings
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.health = HealthCheck(self._try_a_turn)

    async def open(self, audience: Audience, tell: QuestionJson | None = None) -> Opened:
        conversation = Conversation(secrets.token_hex(ID_BYTES), audience)
        limit = self._settings.max_conversations
        if not await to_thread(self._store.add, conversation, at_most=limit):
            raise refusals.too_many_conversations(limit)
        try:
            answer = await self._play(conversation, Prompt(OPENING_COMMAND, tell), None)
            if answer is None:
                raise refusals.unavailable()
        except HTTPException:
            await to_thread(self._store.erase, conversation.id)
            raise
        return Opened(id=conversation.id, **dict(answer.reply))

    async def reply(self, conversation_id: str, message: Said) -> Reply:
        async with self._queues.setdefault(conversation_id, asyncio.Lock()):
            for _ in range(ATTEMPTS):
                conversation = await self._find(conversation_id)
                if earlier := await self._earlier_exchange(conversation_id, message):
                    if earlier.message != message:
                        raise refusals.message_id_reused()
                    return earlier.reply
                if conversation.exchanges > self._settings.max_messages:
                    raise refusals.conversation_full(self._settings.max_messages)
                if answer := await self._play(conversation, Prompt.of(message), message):
                    return answer.reply
        logger.warning("A message was answered, but the turn could not be recorded.")
        raise refusals.unavailable()

    async def transcript(self, conversation_id: str) -> Transcript:
        await self._find(conversation_id)
        exchanges = await to_thread(self._store.transcript, conversation_id)
        if not exchanges:  # erased in between
            raise refusals.unknown_conversation()
        entries: list[BotEntry | UserEntry] = []
        for exchange in exchanges:
            if exchange.message:
                entries.append(UserEntry(**dict(exchange.message)))
            entries.extend(BotEntry(**dict(message)) for message in exchange.reply.messages)
        return Transcript(messages=entries, **exchanges[-1].reply.standing())

    async def erase(self, conversation_id: str) -> None:
        if ID.fullmatch(conversation_id):
            await to_thread(self._store.erase, conversation_id)

    async def can_answer(self) -> bool:
        return await self._dialogue.is_up() and await self.health.passes()

    async def keep_sweeping(self) -> None:
        while True:
            try:
                await to_thread(self._store.sweep)
            except SQLAlchemyError as error:
                logger.warning("Expired conversations could not be erased yet: %s.", cause_of(error))
            await asyncio.sleep(min(SWEEP_SECONDS, self._settings.lifetime_seconds / 2))

    async def close(self) -> None:
        await self._dialogue.close()

    async def _try_a_turn(self) -> bool:
        trial = Conversation(secrets.token_hex(ID_BYTES), "patient")
        try:
            await to_thread(self._store.add_trial, trial)
            try:
                return await self._play(trial, Prompt(OPENING_COMMAND), None) is not None
            finally:
                await to_thread(self._store.remove_trial, trial)
        except SQLAlchemyError as error:
            logger.warning("The database of conversations failed: %s.", cause_of(error))
        except HTTPException:  # the dialogue has logged why
            pass
        return False

    async def _find(self, conversation_id: str) -> Conversation:
        if ID.fullmatch(conversation_id) and (found := await to_thread(self._store.find, conversation_id)):
            return found
        raise refusals.unknown_conversation()

    async def _earlier_exchange(self, conversation_id: str, message: Said) -> Exchange | None:
        if message.message_id is None:
            return None
        return await to_thread(self._store.earlier_exchange, conversation_id, message)

    async def _play(
        self, conversation: Conversation, prompt: Prompt, message: Said | None
    ) -> TurnOutcome | None:
        """One attempt at a turn; None if it does not count."""
        attempt = secrets.token_hex(8)
        answer = await self._dialogue.answer(
            conversation.id, prompt, audience=conversation.audience, attempt=attempt
        )
        if answer.reply.forgotten:
            await to_thread(self._store.erase, conversation.id)
            return answer
        if answer.turn <= conversation.turn:  # Rasa starts afresh, silently, when it cannot read a tracker
            return None
        return answer if await to_thread(self._store.record, conversation, message, answer, attempt) else None

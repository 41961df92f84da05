"""Rasa's tracker store and lock store behind the gateway."""

import json
import logging
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from rasa.core.lock_store import LockStore
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core import events
from rasa.shared.core.constants import (
    ACTION_LISTEN_NAME,
    ACTION_SESSION_START_NAME,
    SESSION_START_METADATA_SLOT,
)
from rasa.shared.core.trackers import DialogueStateTracker
from redis.asyncio import Redis
from redis.exceptions import LockNotOwnedError
from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError

from .database import CONVERSATIONS_TABLE, URL_VARIABLE, WAIT_SECONDS, cause_of, connect, unpacked
from .logs import SERVICE_LOGGER

# How long a replica that was killed during a turn keeps the others out of that conversation.
LOCK_LIFETIME_SECONDS = 5

READ_TRACKER = text(f"SELECT tracker FROM {CONVERSATIONS_TABLE} WHERE id = :id")
WRITE_DRAFT = text(f"UPDATE {CONVERSATIONS_TABLE} SET draft = :draft, attempt = :attempt WHERE id = :id")


class DraftTrackerStore(TrackerStore):  # type: ignore[misc]
    """Keeps each tracker in its conversation's row, rolled over to a new session after every turn.

    A turn is saved as a draft, which becomes the tracker when the gateway records the reply. So a turn that
    fails or is cut off changes nothing, and a conversation that is erased meanwhile is not written again.
    """

    def __init__(self, domain: Any, event_broker: Any = None, **_endpoint: Any) -> None:
        super().__init__(domain, event_broker)
        self._engine = connect(unpacked(os.environ[URL_VARIABLE]))

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        with self._engine.connect() as connection:
            stored = connection.execute(READ_TRACKER, {"id": sender_id}).scalar()
        if stored is None:
            return None
        return DialogueStateTracker.from_dict(sender_id, json.loads(stored), self.domain.slots)

    async def save(self, tracker: DialogueStateTracker) -> None:
        attempt = tracker.latest_message.metadata.get("attempt")
        if attempt is None:
            return
        draft = json.dumps([event.as_dict() for event in rolled_over(tracker)])
        try:
            with self._engine.begin() as connection:
                connection.execute(WRITE_DRAFT, {"id": tracker.sender_id, "draft": draft, "attempt": attempt})
        except SQLAlchemyError as error:
            # If this were raised, Rasa would keep the tracker in memory, where nothing could erase it.
            logging.getLogger(SERVICE_LOGGER).error("A turn could not be saved: %s.", cause_of(error))


def rolled_over(tracker: DialogueStateTracker) -> Iterator[events.Event]:
    """A new session with the same slots and form. Rasa replays every event many times in each turn."""
    yield events.ActionExecuted(ACTION_SESSION_START_NAME)
    yield events.SessionStarted()
    for name, slot in tracker.slots.items():
        if name != SESSION_START_METADATA_SLOT and slot.value != slot.initial_value:
            yield events.SlotSet(name, slot.value)
    if form := tracker.active_loop_name:
        yield events.ActiveLoop(form)
        if tracker.is_active_loop_rejected:
            yield events.ActionExecutionRejected(form)
        if tracker.is_active_loop_interrupted:
            yield events.LoopInterrupted(True)
    yield events.ActionExecuted(ACTION_LISTEN_NAME)


class RedisLockStore(LockStore):  # type: ignore[misc]
    """One Rasa at a time in a conversation, by Redis's own expiring lock.

    In Rasa's Redis store, a message that waits out a killed replica's ticket can lose its own, and hang.
    """

    def __init__(self, endpoint_config: Any) -> None:
        self._redis = Redis.from_url(os.environ["FOILTALK_REDIS_URL"], socket_timeout=WAIT_SECONDS)

    @asynccontextmanager
    async def lock(self, conversation_id: str) -> AsyncIterator[None]:
        lock = self._redis.lock(f"lock:{conversation_id}", timeout=LOCK_LIFETIME_SECONDS)
        await lock.acquire()
        try:
            yield
        finally:
            with suppress(LockNotOwnedError):  # a slow turn outlived it; the gateway still records only one
                await lock.release()

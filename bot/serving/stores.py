"""Rasa's tracker store and lock store behind the gateway."""

import json
import logging
import os
from collections.abc import Iterator
from typing import Any

import redis
from rasa.core.lock_store import DEFAULT_SOCKET_TIMEOUT_IN_SECONDS, RedisLockStore
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core import events
from rasa.shared.core.constants import (
    ACTION_LISTEN_NAME,
    ACTION_SESSION_START_NAME,
    SESSION_START_METADATA_SLOT,
)
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError

from .database import CONVERSATIONS_TABLE, URL_VARIABLE, connect
from .logs import SERVICE_LOGGER

READ_TRACKER = text(f"SELECT tracker FROM {CONVERSATIONS_TABLE} WHERE id = :id")
WRITE_DRAFT = text(f"UPDATE {CONVERSATIONS_TABLE} SET draft = :draft, attempt = :attempt WHERE id = :id")


class DraftTrackerStore(TrackerStore):  # type: ignore[misc]
    """Keeps each tracker in its conversation's row, rolled over to a new session after every turn.

    A turn is saved as a draft, which becomes the tracker when the gateway records the reply. So a turn that
    fails or is cut off changes nothing, and a conversation that is erased meanwhile is not written again.
    """

    def __init__(self, domain: Any, event_broker: Any = None, **_endpoint: Any) -> None:
        super().__init__(domain, event_broker)
        self._engine = connect(os.environ[URL_VARIABLE])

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
        except SQLAlchemyError:
            # If this were raised, Rasa would keep the tracker in memory, where nothing could erase it.
            logging.getLogger(SERVICE_LOGGER).exception("A turn could not be saved.")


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


class RedisUrlLockStore(RedisLockStore):  # type: ignore[misc]
    """Rasa's Redis lock store, set by a URL in the environment so that no password is written to a file."""

    def __init__(self, endpoint_config: Any) -> None:
        super().__init__()
        url = os.environ["FOILTALK_REDIS_URL"]
        self.red = redis.Redis.from_url(url, socket_timeout=DEFAULT_SOCKET_TIMEOUT_IN_SECONDS)

    def save_lock(self, lock: Any) -> None:
        # Rasa's keys never expire, so a replica that is killed during a turn would leave one for good.
        self.red.set(self.key_prefix + lock.conversation_id, lock.dumps(), ex=60)

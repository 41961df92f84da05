"""Conversations at rest: each one's transcript beside Rasa's tracker, so that they change and go together."""

import json
import math
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sql
from sqlalchemy.exc import OperationalError

from .database import conversations, exchanges
from .dialogue import TurnOutcome
from .shapes import Audience, Reply, Said

# Up to this size, rewriting the SQLite file takes a moment and is done at once; above it, at the next sweep.
QUICK_REWRITE_BYTES = 20_000_000
TRIAL = "trial"  # in place of a release's id, for a conversation that only tries whether a turn works
TRIAL_SECONDS = 60


@dataclass(frozen=True)
class Conversation:
    id: str
    audience: Audience
    exchanges: int = 0  # the opening is the first
    turn: int = -1


@dataclass(frozen=True)
class Exchange:
    message: Said | None
    reply: Reply


class Store:
    def __init__(self, engine: sql.Engine, *, release_id: str, lifetime_seconds: float) -> None:
        self._engine = engine
        self._release_id = release_id
        self._lifetime_seconds = lifetime_seconds
        self._scrubbing = threading.Lock()
        self._erasures = 1  # an earlier run may have been killed between erasing and scrubbing
        self._erasures_scrubbed = 0

    def add(self, conversation: Conversation, *, at_most: int) -> bool:
        """False if that many conversations are open already."""
        is_open = (conversations.c.expires > time.time()) & (conversations.c.release_id != TRIAL)
        count = sql.select(sql.func.count()).where(is_open)
        row = {"id": conversation.id, "audience": conversation.audience, "release_id": self._release_id}
        row_if_room = sql.select(*map(sql.literal, [*row.values(), self._next_expiry()])).where(
            count.scalar_subquery() < at_most
        )
        insert = conversations.insert().from_select([*row, "expires"], row_if_room)
        with self._engine.begin() as connection:
            return connection.execute(insert.execution_options(preserve_rowcount=True)).rowcount == 1

    def find(self, conversation_id: str) -> Conversation | None:
        columns = conversations.c["id", "audience", "exchanges", "turn"]
        query = sql.select(*columns).where(
            conversations.c.id == conversation_id,
            conversations.c.expires > time.time(),
            conversations.c.release_id == self._release_id,  # its values and figures belong to that release
        )
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        return Conversation(*row) if row else None

    def transcript(self, conversation_id: str) -> list[Exchange]:
        return self._exchanges(exchanges.c.conversation_id == conversation_id)

    def earlier_exchange(self, conversation_id: str, message: Said) -> Exchange | None:
        found = self._exchanges(
            (exchanges.c.conversation_id == conversation_id) & (exchanges.c.message_id == _key(message))
        )
        return found[0] if found else None

    def record(self, before: Conversation, message: Said | None, answer: TurnOutcome, attempt: str) -> bool:
        """Keep the exchange and Rasa's draft of it, or neither if the conversation has moved on or gone."""
        unchanged = sql.and_(
            conversations.c.id == before.id,
            conversations.c.exchanges == before.exchanges,
            conversations.c.attempt == attempt,
        )
        after = {
            "tracker": conversations.c.draft,
            "draft": None,
            "exchanges": before.exchanges + 1,
            "turn": answer.turn,
            "audience": answer.reply.audience,
            "expires": self._next_expiry(),
        }
        exchange = {
            "conversation_id": before.id,
            "number": before.exchanges,
            "message_id": _key(message),
            "message": message and message.model_dump_json(),
            "reply": answer.reply.model_dump_json(),
        }
        with self._engine.begin() as connection:
            if not connection.execute(conversations.update().where(unchanged).values(after)).rowcount:
                return False
            connection.execute(exchanges.insert(), exchange)
        return True

    def erase(self, conversation_id: str) -> None:
        if self._delete(conversations.c.id == conversation_id):
            with suppress(OperationalError):  # the file is busy, and the next sweep tries again
                self._scrub(rewrite_up_to=QUICK_REWRITE_BYTES)

    def sweep(self) -> None:
        """Erase what has expired, and finish any scrubbing that was put off."""
        self._delete(conversations.c.expires <= time.time())
        self._scrub(rewrite_up_to=math.inf)

    def add_trial(self, trial: Conversation) -> None:
        """It takes no user's place, and cannot be found."""
        row = {
            "id": trial.id,
            "audience": trial.audience,
            "release_id": TRIAL,
            "expires": time.time() + TRIAL_SECONDS,
        }
        with self._engine.begin() as connection:
            connection.execute(conversations.insert(), row)

    def remove_trial(self, trial: Conversation) -> None:
        """It held nothing of anybody's, so it leaves nothing to scrub."""
        with self._engine.begin() as connection:
            connection.execute(conversations.delete().where(conversations.c.id == trial.id))

    def _next_expiry(self) -> float:
        return time.time() + self._lifetime_seconds

    def _exchanges(self, wanted: sql.ColumnElement[bool]) -> list[Exchange]:
        query = sql.select(exchanges.c.message, exchanges.c.reply).where(wanted).order_by(exchanges.c.number)
        with self._engine.connect() as connection:
            rows = connection.execute(query).all()
        return [
            Exchange(
                Said.model_validate_json(message) if message else None,
                Reply.model_validate_json(reply),
            )
            for message, reply in rows
        ]

    def _delete(self, unwanted: sql.ColumnElement[bool]) -> bool:
        with self._engine.begin() as connection:
            deleted = connection.execute(conversations.delete().where(unwanted)).rowcount > 0
        self._erasures += deleted
        return deleted

    def _scrub(self, *, rewrite_up_to: float) -> None:
        """SQLite zeroes a deleted row, but not its copies: in the log, and in pages that it has left."""
        if self._engine.name != "sqlite":
            return
        with self._scrubbing, self._engine.connect() as connection:
            erasures = self._erasures
            if erasures == self._erasures_scrubbed:
                return
            run = connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql
            size = run("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").scalar_one()
            if rewritten := size <= rewrite_up_to:
                run("VACUUM")
            log_is_busy = run("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
            if rewritten and not log_is_busy:
                self._erasures_scrubbed = erasures


def _key(message: Said | None) -> str | None:
    """As JSON, since an id may be a number or hold a NUL, which PostgreSQL's text cannot."""
    return None if message is None or message.message_id is None else json.dumps(message.message_id)

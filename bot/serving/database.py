"""The database that the gateway and Rasa share. Both runtimes connect through this module."""

import json
import sqlite3
from typing import Any

import sqlalchemy
from sqlalchemy.engine import URL, Engine
from sqlalchemy.pool import QueuePool

URL_VARIABLE = "FOILTALK_DATABASE_PARTS"
CONVERSATIONS_TABLE = "foiltalk_conversations_v1"
WAIT_SECONDS = 10

SQLITE_PRAGMAS = (
    "journal_mode = WAL",  # readers in one process do not wait for a writer in the other
    "synchronous = NORMAL",  # no disk flush for each turn; only a power cut can lose the last ones
    "secure_delete = ON",  # what is deleted or replaced is overwritten with zeros
    "temp_store = MEMORY",  # no copies in the temporary folder
    "foreign_keys = ON",
)


def packed(url: URL) -> str:
    """Its parts, since the two runtimes' SQLAlchemy do not agree on how a URL's text is escaped."""
    parts = [url.drivername, url.username, url.password, url.host, url.port, url.database, dict(url.query)]
    return json.dumps(parts)


def unpacked(parts: str) -> URL:
    return URL.create(*json.loads(parts))


def cause_of(error: Exception) -> str:
    """For the log. SQLite's own words name the trouble and no row; another driver's may quote one."""
    cause = getattr(error, "orig", None) or error
    return (
        str(cause)
        if type(cause) in (sqlite3.OperationalError, sqlite3.DatabaseError)
        else type(cause).__name__
    )


def connect(url: URL) -> Engine:
    if url.get_backend_name() != "sqlite":
        return sqlalchemy.create_engine(
            url, hide_parameters=True, pool_pre_ping=True, connect_args={"connect_timeout": WAIT_SECONDS}
        )
    engine = sqlalchemy.create_engine(
        url,
        hide_parameters=True,
        poolclass=QueuePool,
        connect_args={"timeout": WAIT_SECONDS, "check_same_thread": False},
    )
    sqlalchemy.event.listen(engine, "connect", _apply_pragmas)
    return engine


def _apply_pragmas(connection: Any, _record: object) -> None:
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")

"""The database that the gateway and Rasa share. Both runtimes connect through this module."""

from typing import Any

import sqlalchemy
from sqlalchemy.engine import Engine
from sqlalchemy.pool import QueuePool

URL_VARIABLE = "FOILTALK_DATABASE_URL"
CONVERSATIONS_TABLE = "foiltalk_conversations_v1"
WAIT_SECONDS = 10

SQLITE_PRAGMAS = (
    "journal_mode = WAL",  # readers in one process do not wait for a writer in the other
    "synchronous = NORMAL",  # no disk flush for each turn; only a power cut can lose the last ones
    "secure_delete = ON",  # what is deleted or replaced is overwritten with zeros
    "temp_store = MEMORY",  # no copies in the temporary folder
    "foreign_keys = ON",
)


def connect(url: str) -> Engine:
    if not url.startswith("sqlite"):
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

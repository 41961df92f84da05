"""The tables of conversations, and where they are kept."""

from pathlib import Path

import sqlalchemy as sql
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.schema import CreateIndex, CreateTable

from ..bot.serving.database import CONVERSATIONS_TABLE, connect
from ..cache import LaunchError

CREATION_LOCK = 0x666F696C  # any number that all replicas agree on

metadata = sql.MetaData()

conversations = sql.Table(
    CONVERSATIONS_TABLE,
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("release_id", sql.Text, nullable=False),
    sql.Column("expires", sql.Double, nullable=False, index=True),
    sql.Column("audience", sql.Text, nullable=False),
    sql.Column("exchanges", sql.Integer, nullable=False, default=0),
    sql.Column("turn", sql.Integer, nullable=False, default=-1),
    # Rasa's tracker store reads `tracker`, and writes `draft` with the `attempt` that it answers.
    sql.Column("attempt", sql.Text),
    sql.Column("tracker", sql.Text),
    sql.Column("draft", sql.Text),
)

exchanges = sql.Table(
    "foiltalk_exchanges_v1",
    metadata,
    sql.Column("conversation_id", sql.ForeignKey(conversations.c.id, ondelete="CASCADE"), primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("message_id", sql.Text),
    sql.Column("message", sql.Text),  # null for the opening
    sql.Column("reply", sql.Text, nullable=False),
    sql.UniqueConstraint("conversation_id", "message_id"),
)


def resolve_url(given: str | None) -> sql.URL:
    """The URL in a form that means the same to Rasa, which runs in another folder with another driver."""
    try:
        url = sql.make_url(given or "sqlite://")
    except (ArgumentError, ValueError) as error:
        raise LaunchError("--database-url cannot be read as a URL.") from error
    if url.get_backend_name() != "sqlite":
        return url.set(drivername="postgresql")
    if url.database == ":memory:":
        raise LaunchError("--database-url must name a file, since Rasa and the gateway share it.")
    file = Path(url.database or user_data_path("foiltalk") / "conversations.db").absolute()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)  # SQLite gives its log the same permissions
    except OSError as error:
        raise LaunchError(f"Cannot keep conversations in {file}: {error.strerror}.") from error
    return url.set(database=str(file))


def open_database(url: sql.URL) -> sql.Engine:
    engine = connect(url.set(drivername="postgresql+psycopg") if url.drivername == "postgresql" else url)
    try:
        with engine.begin() as connection:
            if engine.name == "postgresql":
                connection.execute(sql.select(sql.func.pg_advisory_xact_lock(CREATION_LOCK)))
            for table in metadata.sorted_tables:
                connection.execute(CreateTable(table, if_not_exists=True))
                for index in table.indexes:
                    connection.execute(CreateIndex(index, if_not_exists=True))
    except DBAPIError as error:
        raise LaunchError(f"Cannot use the database of conversations: {error.orig}") from error
    return engine

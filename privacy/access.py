"""Who may use the proxy, and which versions of a table it has served.

Both are kept in the ledger's file, in tables that are added on first use and that nothing else reads.
"""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

import pandas as pd

from ..data import InvalidValueError
from ..data.spelling import shown
from .cost import LedgerError
from .fingerprint import rows_digest
from .ledger import Ledger, account_key
from .ledger_file import connection

TOKEN_PREFIX = "foiltalk_"  # so that a leaked token can be searched for
TOKEN_BYTES = 32  # too many to guess, so a plain hash protects them
TABLES = (
    """CREATE TABLE IF NOT EXISTS tokens (
        digest TEXT PRIMARY KEY, name TEXT NOT NULL, is_custodian INTEGER NOT NULL, issued_at TEXT NOT NULL,
        revoked_at TEXT)""",
    """CREATE TABLE IF NOT EXISTS table_versions (
        dataset TEXT NOT NULL, version INTEGER NOT NULL, rows_digest TEXT NOT NULL, served_at TEXT NOT NULL,
        PRIMARY KEY (dataset, version))""",
)
REVOKE = "UPDATE tokens SET revoked_at = ? WHERE name = ? AND revoked_at IS NULL"


@dataclass(frozen=True)
class Holder:
    name: str
    is_custodian: bool
    issued_at: datetime
    is_revoked: bool


class Access:
    def __init__(self, ledger: Ledger) -> None:
        if ledger.path is None:
            raise LedgerError("An unlimited ledger keeps no tokens. Use Ledger.open(path).")
        self._path = ledger.path

    def issue(self, name: str, *, is_custodian: bool = False) -> str:
        """A new token, which replaces the one that this name had. Only its hash is kept."""
        name, token = account_key(name), TOKEN_PREFIX + secrets.token_hex(TOKEN_BYTES)
        if not name.isprintable():
            raise InvalidValueError(f"The name {shown(name)} has a character that cannot be shown.")
        with self._tables() as tables:
            live = tables.execute("SELECT * FROM tokens WHERE name = ? AND revoked_at IS NULL", [name])
            if any(row["is_custodian"] != is_custodian for row in live.fetchall()):
                role = "an analyst's" if is_custodian else "a custodian's"
                raise InvalidValueError(f"{shown(name)} has {role} token. Revoke it, or use another name.")
            tables.execute(REVOKE, [_now(), name])
            tables.execute(
                "INSERT INTO tokens VALUES (?, ?, ?, ?, NULL)", [_digest(token), name, is_custodian, _now()]
            )
        return token

    def revoke(self, name: str) -> None:
        with self._tables() as tables:
            if not tables.execute(REVOKE, [_now(), account_key(name)]).rowcount:
                raise InvalidValueError(f"{shown(name)} has no token to revoke in the ledger {self._path}.")

    def holder_of(self, token: str) -> Holder | None:
        """None for a token that is unknown or revoked."""
        with self._tables() as tables:
            query = "SELECT * FROM tokens WHERE digest = ? AND revoked_at IS NULL"
            found = tables.execute(query, [_digest(token)]).fetchone()
        return None if found is None else _holder(found)

    def holders(self) -> list[Holder]:
        """Everybody who has had a token, with their latest."""
        with self._tables() as tables:
            latest = "SELECT MAX(rowid) FROM tokens GROUP BY name"
            query = f"SELECT * FROM tokens WHERE rowid IN ({latest}) ORDER BY name"
            return [_holder(row) for row in tables.execute(query)]

    def version_of(self, dataset: str, rows: pd.DataFrame, *, declared: int | None = None) -> int:
        """The version under which these rows are served. Changed rows need a higher one to be `declared`.

        Otherwise an analyst could tell from a repeat's price whether the table had changed.
        """
        key, digest = account_key(dataset), rows_digest(rows)
        with self._tables() as tables:
            query = "SELECT version, rows_digest FROM table_versions WHERE dataset = ? ORDER BY version DESC"
            latest, served = tables.execute(query, [key]).fetchone() or (0, None)
            version = max(latest, 1) if declared is None else declared
            if version > latest:
                tables.execute(
                    "INSERT INTO table_versions VALUES (?, ?, ?, ?)", [key, version, digest, _now()]
                )
            elif version < latest:
                raise InvalidValueError(
                    f"{dataset!r} is at version {latest}, and cannot go back to {version}."
                )
            elif served != digest:
                raise InvalidValueError(
                    f"The table of {dataset!r} has changed since it was served as version {latest}. Serve "
                    f'that table, or declare a new version with --table-version "{dataset}={latest + 1}". '
                    "Analysts will see that, and pay again for their repeats."
                )
        return version

    @contextmanager
    def _tables(self) -> Iterator[sqlite3.Connection]:
        with connection(self._path) as opened:
            for statement in TABLES:
                opened.execute(statement)
            yield opened


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _holder(row: sqlite3.Row) -> Holder:
    issued_at = datetime.fromisoformat(row["issued_at"])
    return Holder(row["name"], bool(row["is_custodian"]), issued_at, row["revoked_at"] is not None)

"""The SQLite file behind a ledger. Limits and charges are only ever added."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path

from .cost import Account, Charge, Cost, LedgerError, Limit

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"Foil")  # tells a ledger from any other SQLite file
OWNER_ONLY = 0o600
BUSY_SECONDS = 60  # a transaction takes milliseconds, so a longer wait means that something is stuck

# Amounts are fractions written as text, which SQLite cannot round.
TABLES = (
    """CREATE TABLE limits (
        id INTEGER PRIMARY KEY, dataset TEXT NOT NULL, analyst TEXT, set_at TEXT NOT NULL,
        epsilon TEXT NOT NULL, delta TEXT NOT NULL, reason TEXT NOT NULL)""",
    """CREATE TABLE charges (
        id INTEGER PRIMARY KEY, dataset TEXT NOT NULL, analyst TEXT, made_at TEXT NOT NULL,
        epsilon TEXT NOT NULL, delta TEXT NOT NULL, request TEXT NOT NULL, gaussian INTEGER NOT NULL,
        request_digest TEXT NOT NULL, rows_digest TEXT NOT NULL)""",
    "CREATE TABLE results (charge INTEGER PRIMARY KEY REFERENCES charges, result TEXT NOT NULL)",
)


@dataclass(frozen=True)
class Use:
    """A request on some rows, ready to be looked up or charged."""

    dataset: str
    analyst: str | None
    cost: Cost
    request: str
    gaussian: bool
    request_digest: str
    rows_digest: str


class Books:
    """The ledger's contents during one transaction, in which nobody else can write."""

    def __init__(self, opened: sqlite3.Connection) -> None:
        self._run = opened.execute

    def datasets(self) -> list[str]:
        return [name for (name,) in self._run("SELECT DISTINCT dataset FROM limits ORDER BY dataset")]

    def account(self, dataset: str) -> Account:
        limits = self._run("SELECT * FROM limits WHERE dataset = ? ORDER BY id", [dataset])
        charges = self._run(
            "SELECT *, id IN (SELECT charge FROM results) AS finished FROM charges "
            "WHERE dataset = ? ORDER BY id",
            [dataset],
        )
        twins = self._run(
            "SELECT DISTINCT dataset FROM charges WHERE dataset != :name AND rows_digest IN "
            "(SELECT rows_digest FROM charges WHERE dataset = :name) ORDER BY dataset",
            {"name": dataset},
        )
        try:
            return Account(
                dataset, tuple(map(_limit, limits)), tuple(map(_charge, charges)), tuple(t[0] for t in twins)
            )
        except (ValueError, TypeError, ZeroDivisionError) as error:
            raise sqlite3.DataError(f"an entry of {dataset!r} is damaged") from error

    def stored_result(self, use: Use) -> str | None:
        found = self._run(
            "SELECT result FROM charges JOIN results ON charge = id "
            "WHERE dataset = ? AND request_digest = ? AND rows_digest = ? ORDER BY id",
            [use.dataset, use.request_digest, use.rows_digest],
        ).fetchone()
        return None if found is None else str(found["result"])

    def add_limit(self, dataset: str, analyst: str | None, amount: Cost, reason: str) -> None:
        self._run(
            "INSERT INTO limits VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            [dataset, analyst, _now(), str(amount.epsilon), str(amount.delta), reason],
        )

    def add_charge(self, use: Use) -> int:
        who_and_when = [use.dataset, use.analyst, _now()]
        cost = [str(use.cost.epsilon), str(use.cost.delta)]
        what = [use.request, use.gaussian, use.request_digest, use.rows_digest]
        added = self._run(
            "INSERT INTO charges VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", [*who_and_when, *cost, *what]
        )
        assert added.lastrowid is not None
        return added.lastrowid

    def keep_room(self, charge_number: int, size: int) -> None:
        """Grow the file now by what the result will need. SQLite keeps freed pages, and uses them first."""
        self._run("PRAGMA secure_delete = ON")  # or it would skip writing pages that are freed at once
        self._run("INSERT INTO results VALUES (?, zeroblob(?))", [charge_number, size])
        self._run("DELETE FROM results WHERE charge = ?", [charge_number])

    def add_result(self, charge_number: int, result: str) -> None:
        self._run("INSERT INTO results VALUES (?, ?)", [charge_number, result])


def prepare(path: Path) -> None:
    """Create the file if it is new, check it if it is not, and leave it readable by its owner only."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():  # closing an existing file would drop the locks that other threads hold on it
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, OWNER_ONLY))
        if not path.is_file():
            raise LedgerError(f"The ledger {path} is not a file. Name a file, such as ledger.db.")
        with connection(path) as opened:
            _create_or_check(opened, path)
            if path.stat().st_mode & 0o077:
                path.chmod(OWNER_ONLY)
    except OSError as error:
        raise LedgerError(f"Cannot open the ledger {path}: {error.strerror}.") from error


@contextmanager
def transaction(path: Path) -> Iterator[Books]:
    with connection(path) as opened:
        yield Books(opened)


@contextmanager
def connection(path: Path) -> Iterator[sqlite3.Connection]:
    address = f"{path.as_uri()}?mode=rw"  # a ledger that has vanished must not come back empty
    try:
        with closing(
            sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
        ) as opened:
            opened.row_factory = sqlite3.Row
            opened.execute("PRAGMA synchronous = EXTRA")  # a charge survives a power cut once committed
            opened.execute("BEGIN IMMEDIATE")
            yield opened
            opened.execute("COMMIT")
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE):
            raise LedgerError(
                f"Cannot write to the ledger {path}: {error}. Make room on its disk."
            ) from error
        raise LedgerError(
            f"Cannot use the ledger {path}: {error}. Check the path and the disk. If the file is damaged, "
            "restore it from a backup: a new ledger would forget what has been spent."
        ) from error


def _create_or_check(opened: sqlite3.Connection, path: Path) -> None:
    (application,) = opened.execute("PRAGMA application_id").fetchone()
    (version,) = opened.execute("PRAGMA user_version").fetchone()
    if path.stat().st_size == 0:
        for statement in TABLES:
            opened.execute(statement)
        opened.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        opened.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    elif application != APPLICATION_ID:
        raise LedgerError(f"{path} is not a Foiltalk ledger, and was left as it is. Name another file.")
    elif version > FORMAT_VERSION:
        raise LedgerError(
            f"The ledger {path} has format {version}, which is newer than this Foiltalk's "
            f"({FORMAT_VERSION}). Upgrade Foiltalk."
        )


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _cost(row: sqlite3.Row) -> Cost:
    return Cost(Fraction(row["epsilon"]), Fraction(row["delta"]))


def _limit(row: sqlite3.Row) -> Limit:
    return Limit(datetime.fromisoformat(row["set_at"]), row["analyst"], _cost(row), row["reason"])


def _charge(row: sqlite3.Row) -> Charge:
    return Charge(
        number=row["id"],
        made_at=datetime.fromisoformat(row["made_at"]),
        analyst=row["analyst"],
        cost=_cost(row),
        request=json.loads(row["request"]),
        gaussian=bool(row["gaussian"]),
        finished=bool(row["finished"]),
    )

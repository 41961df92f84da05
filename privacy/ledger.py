"""The accountant and the memoizer: the one way to a published use of private rows."""

import json
import logging
import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Self

import pandas as pd
from filelock import FileLock
from platformdirs import user_data_path

from ..data import InvalidValueError, Schema
from .cost import Account, BudgetError, Cost, LedgerError
from .fingerprint import request_digest, rows_digest
from .ledger_file import OWNER_ONLY, Books, Use, prepare, transaction
from .readiness import require_memory, require_samplers

MAX_NAME_LENGTH = 200
USUAL_RESULT_BYTES = 1 << 18

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Spent:
    result: str
    reused: bool


@dataclass
class Receipt:
    """A charge, and what has become of its result. As text, it is the line to show after a failure."""

    dataset: str
    cost: Cost
    is_stored: bool = False
    unstored_result: str | None = None

    def __str__(self) -> str:
        again = "The ledger has the result, so asking again is free"
        if not self.is_stored:
            again = "The ledger has no result, so asking again is a new charge"
        return f"Spent from {self.dataset!r}: {self.cost}. {again}."


class Ledger:
    """Make one with `open`, `default` or `unlimited`. Threads and processes may share it."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.receipts: list[Receipt] = []  # of the charges made through this object

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Open the ledger at `path`, or start one there."""
        absolute = Path(path).expanduser().absolute()
        prepare(absolute)
        return cls(absolute)

    @classmethod
    def default(cls) -> Self:
        return cls.open(cls.default_path())

    @staticmethod
    def default_path() -> Path:
        return user_data_path("foiltalk", appauthor=False) / "ledger.db"

    @classmethod
    def unlimited(cls) -> Self:
        """For public data only: it refuses nothing, keeps nothing and remembers no result."""
        return cls(None)

    def spend(
        self,
        *,
        schema: Schema,
        rows: pd.DataFrame,
        request: Mapping[str, object],
        epsilon: float,
        delta: float = 0.0,
        analyst: str | None = None,
        gaussian: bool = False,
        compute: Callable[[], str],
        memory_bytes: int = 0,
        result_bytes: int = USUAL_RESULT_BYTES,
    ) -> Spent:
        """Charge, then call `compute`, then keep its result for the next identical request.

        `request` is JSON data, and must hold whatever else the result depends on. `gaussian` promises
        that all the noise is Gaussian and adds up to exactly (epsilon, delta); it changes no charge,
        only the tighter total that is shown for information.

        Before a charge, it tries the samplers, and finds `memory_bytes` of memory and `result_bytes` of room
        in the ledger. If `compute` still fails, its error gains a note of what was spent. A result that
        cannot be kept is returned all the same.
        """
        if epsilon == math.inf and self.path is not None:
            raise BudgetError(
                "An infinite epsilon gives no privacy, so no budget can pay for it. Give a finite one. "
                "For public data, Python's Ledger.unlimited() allows it."
            )
        cost = Cost.of(1.0 if epsilon == math.inf else epsilon, delta)
        if cost.epsilon == 0:
            raise InvalidValueError("Epsilon must be above 0.")
        if self.path is None:
            return Spent(compute(), reused=False)

        described = json.dumps(dict(request), sort_keys=True)
        use = Use(
            dataset=account_key(schema.dataset),
            analyst=None if analyst is None else account_key(analyst),
            cost=cost,
            request=described,
            gaussian=gaussian,
            request_digest=request_digest(schema, described, cost),
            rows_digest=rows_digest(rows),
        )
        with _turn_for(use, self.path):
            with transaction(self.path) as books:
                if (stored := books.stored_result(use)) is not None:
                    return Spent(stored, reused=True)
            require_samplers()
            require_memory(memory_bytes)
            charge_number = _charged(use, schema, self.path, result_bytes)
            self.receipts.append(receipt := Receipt(use.dataset, cost))
            try:
                return Spent(_kept(compute(), self.path, charge_number, receipt), reused=False)
            except BaseException as error:
                error.add_note(str(receipt))
                raise

    def accounts(self) -> tuple[Account, ...]:
        if self.path is None:
            return ()
        with transaction(self.path) as books:
            return tuple(books.account(dataset) for dataset in books.datasets())

    def account(self, dataset: str) -> Account | None:
        """None until the data set is first charged or given a limit."""
        return next((account for account in self.accounts() if account.dataset == account_key(dataset)), None)

    def set_limit(
        self,
        dataset: str | Schema,
        *,
        epsilon: float,
        delta: float | None = None,
        analyst: str | None = None,
        reason: str,
    ) -> Account:
        """Record a new budget or, with `analyst`, an allowance. Either is a total, past charges included.

        Without `delta`, the present one stays. A data set that is new to the ledger needs its schema.
        """
        if self.path is None:
            raise LedgerError("An unlimited ledger keeps no budgets. Use Ledger.open(path).")
        if not reason.strip():
            raise InvalidValueError("Give a reason for the change: it is kept in the ledger.")
        analyst = None if analyst is None else account_key(analyst)
        with transaction(self.path) as books:
            if isinstance(dataset, Schema):
                account = _opened_account(books, dataset)
            elif not (account := books.account(account_key(dataset))).limits:
                raise LedgerError(
                    f"The ledger {self.path} has no data set {dataset!r} (it has: "
                    f"{', '.join(books.datasets()) or 'none'}). For a new one, give its schema."
                )
            present = account.allowances.get(analyst or "", account.budget)
            amount = Cost.of(epsilon, float(present.delta) if delta is None else delta)
            books.add_limit(account.dataset, analyst, amount, reason.strip())
            return books.account(account.dataset)


def _charged(use: Use, schema: Schema, path: Path, result_bytes: int) -> int:
    try:
        with transaction(path) as books:
            account = _opened_account(books, schema)
            account.refuse_unless_affordable(use.cost, analyst=use.analyst, schema_budget=_budget_in(schema))
            charge_number = books.add_charge(use)
            books.keep_room(charge_number, result_bytes)
    except LedgerError as error:
        raise LedgerError(f"{error} Nothing was charged.") from error
    return charge_number


def _kept(result: str, path: Path, charge_number: int, receipt: Receipt) -> str:
    receipt.unstored_result = result
    try:
        with transaction(path) as books:
            books.add_result(charge_number, result)
        receipt.is_stored, receipt.unstored_result = True, None
    except LedgerError as error:
        log.warning("Keep this result. %s %s", receipt, error)
    return result


def account_key(name: str) -> str:
    """A change of case or spacing must not open a fresh budget or escape an allowance."""
    key = " ".join(name.casefold().split())
    if not 0 < len(key) <= MAX_NAME_LENGTH:
        raise InvalidValueError(
            f"The name of an analyst or data set needs 1 to {MAX_NAME_LENGTH} characters."
        )
    return key


def _budget_in(schema: Schema) -> Cost:
    return Cost.of(schema.budget.epsilon, schema.budget.delta)


def _opened_account(books: Books, schema: Schema) -> Account:
    dataset = account_key(schema.dataset)
    if dataset not in books.datasets():
        books.add_limit(dataset, None, _budget_in(schema), "first budget, from the schema")
    return books.account(dataset)


@contextmanager
def _turn_for(use: Use, ledger_path: Path) -> Iterator[None]:
    """Make identical requests queue, so that only the first pays. The budget does not rely on this."""
    lock_path = ledger_path.with_name(f".{ledger_path.name}.{use.request_digest[:16]}.lock")
    lock = FileLock(lock_path, mode=OWNER_ONLY)
    try:
        lock.acquire()
    except OSError as error:
        raise LedgerError(f"Cannot write beside the ledger {ledger_path}: {error.strerror}.") from error
    try:
        yield
    finally:
        with suppress(OSError):
            lock_path.unlink()
        lock.release()

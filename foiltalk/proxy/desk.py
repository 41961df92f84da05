"""What one analyst can see and ask. Every way from a request to the private rows is here."""

import json
import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ..data import FoiltalkError, InvalidValueError
from ..data.spelling import name_key, shown
from ..models.training import Progress, train_once
from ..models.training.pipeline import check_request
from ..privacy import Account, BudgetError, Cost, Ledger, QueryError, Spent
from ..privacy.aggregates import check_cost
from ..privacy.queries import running
from ..privacy.queries.plan import QueryPlan
from .catalogue import Catalogue, Served, Synthetic
from .fitting import FitPlan
from .requests import Fit, Query, Select

MAX_ANSWERS = 1000
MAX_SYNTHETIC_ROWS = 100_000
# An estimate is free, so its work is bounded: many answers get fewer trials each.
MOST_TRIALS, MOST_TRIAL_ANSWERS = 25, 200

Reply = dict[str, Any]
log = logging.getLogger(__name__)


class NoAllowanceError(FoiltalkError):
    """The data set is closed to this analyst, or does not exist: they cannot tell which."""


class UnansweredError(FoiltalkError):
    """The proxy failed. The message says what was spent, and keeps the cause for the custodian's log."""


class _OwnLedger(Ledger):
    """The ledger for one request. A stored answer is found only for the same analyst, version and words.

    So a repeat's price shows neither what others asked, nor that two filters choose the same rows.
    """

    def __init__(self, ledger: Ledger, analyst: str, served: Served, details: Reply) -> None:
        super().__init__(ledger.path)
        self._details = details | {"asked_by": analyst, "table_version": served.version}
        # No estimate of memory: it follows the number of rows, and a refusal must not.
        self._fixed: Reply = {"analyst": analyst, "rows": served.rows, "memory_bytes": 0}

    def spend(self, **asked: Any) -> Spent:
        asked["request"] = {**asked["request"], **self._details}
        return super().spend(**asked | self._fixed)


@dataclass(frozen=True)
class Desk:
    analyst: str
    catalogue: Catalogue
    ledger: Ledger

    def datasets(self) -> list[Reply]:
        return [
            {
                "name": served.schema.dataset,
                "version": served.version,
                "schema": served.schema.model_dump(mode="json", exclude_defaults=True),
                "allowance": _amounts(account.allowances[self.analyst]),
                "left": _amounts(self._left(account)),
                "release": served.synthetic and served.synthetic.release_id,
            }
            for served, account in self._allowed()
        ]

    def history(self) -> list[Reply]:
        """Without the charges' numbers, whose gaps would show other analysts' work."""
        return [
            {"dataset": served.schema.dataset, "at": charge.made_at.isoformat(), **_amounts(charge.cost)}
            | {"request": charge.request, "finished": charge.finished}
            for served, account in self._allowed()
            for charge in account.charges
            if charge.analyst == self.analyst
        ]

    def query(self, request: Query) -> Reply:
        served, plan, cost = self._planned(request)
        with self._paying(served, cost) as ledger:
            result = running.answer_plan(
                plan, served.rows, served.schema, epsilon=request.epsilon, delta=request.delta, ledger=ledger
            )
        return {"answers": [answer.to_dict() for answer in result.answers], **_bill(cost, result.reused)}

    def fit(self, request: Fit, progress: Progress) -> Reply:
        served, _ = self._open(request.dataset)
        plan, epsilon, delta = FitPlan.of(request, served.schema), request.epsilon, request.delta
        check_cost(epsilon, delta)
        check_request(plan.schema, epsilon=epsilon, delta=delta, model=request.model)
        cost = Cost.of(epsilon, delta)
        with self._paying(served, cost, plan.details) as ledger:
            release, reused = train_once(
                plan.rows_of(served.rows),
                plan.schema,
                epsilon=epsilon,
                delta=delta,
                model=request.model,
                ledger=ledger,
                progress=progress,
            )
        return {"release": release.to_text(), **_bill(cost, reused)}

    def estimate(self, request: Query) -> Reply:
        served, plan, cost = self._planned(request)
        reply = {"cost": _amounts(cost), "left": _amounts(self._left(self._open(request.dataset)[1]))}
        if served.synthetic is None:
            return reply | {"errors": None}
        trials = min(max(MOST_TRIAL_ANSWERS // plan.answer_count, 1), MOST_TRIALS)
        found = running.expected_errors(
            plan,
            served.synthetic.rows,
            served.schema,
            epsilon=request.epsilon,
            delta=request.delta,
            trials=trials,
        )
        errors = [
            {"statistic": name, "group": group, "value": None if math.isnan(error) else error}
            for group, by_name in found
            for name, error in by_name.items()
        ]
        return reply | {"errors": errors}

    def synthetic(self, request: Select) -> Reply:
        served, _ = self._open(request.dataset)
        source = _synthetic_of(served)
        table = running.query_synthetic(request.sql, source.rows, served.schema).head(MAX_SYNTHETIC_ROWS)
        rows = json.loads(table.to_json(orient="values", double_precision=15))
        return {"release": source.release_id, "columns": list(table.columns), "rows": rows}

    def _allowed(self) -> Iterator[tuple[Served, Account]]:
        for served in self.catalogue.values():
            account = self.ledger.account(served.schema.dataset)
            if account and account.allowances.get(self.analyst, Cost()).epsilon:
                yield served, account

    def _open(self, dataset: str) -> tuple[Served, Account]:
        for served, account in self._allowed():
            if name_key(served.schema.dataset) == name_key(dataset):
                return served, account
        raise NoAllowanceError(f"You have no allowance for a data set {shown(dataset)}. Ask the custodian.")

    def _left(self, account: Account) -> Cost:
        """Of the allowance alone. What is left of the whole budget would show what others have spent."""
        return account.allowances[self.analyst].left_after(account.spent_by(self.analyst))

    def _planned(self, request: Query) -> tuple[Served, QueryPlan, Cost]:
        served, _ = self._open(request.dataset)
        plan = running.plan_private_query(request.sql, served.schema)
        if plan.answer_count > MAX_ANSWERS:
            raise QueryError(f"The proxy gives at most {MAX_ANSWERS:,} answers: groups times aggregates.")
        return (
            served,
            plan,
            Cost.of(request.epsilon, running.delta_used(plan, request.epsilon, request.delta)),
        )

    @contextmanager
    def _paying(self, served: Served, cost: Cost, details: Reply | None = None) -> Iterator[Ledger]:
        """Around all use of private rows. No error's own words get out, since they might follow the rows."""
        ledger = _OwnLedger(self.ledger, self.analyst, served, details or {})
        try:
            yield ledger
        except Exception as error:
            if isinstance(error, BudgetError) and not ledger.receipts:
                raise self._overdrawn(served, cost) from None
            log.exception("A request of %r failed.", self.analyst)
            spent = " ".join(map(str, ledger.receipts)) or "Nothing was charged."
            raise UnansweredError(
                f"The proxy could not answer; the custodian's log says why. {spent}"
            ) from None

    def _overdrawn(self, served: Served, cost: Cost) -> BudgetError:
        name = served.schema.dataset
        left = self._left(self._open(name)[1])
        cause = f"Your allowance in the budget of {name!r} cannot pay for this. Asked: {cost}. Left: {left}."
        if cost.fits_in(left):
            cause = f"Your allowance could pay for this, but the whole privacy budget of {name!r} cannot."
        return BudgetError(f"{cause} Nothing was charged. Ask for less, or ask the custodian for more.")


def _synthetic_of(served: Served) -> Synthetic:
    if served.synthetic is None:
        raise InvalidValueError(
            f"There are no synthetic rows of {served.schema.dataset!r}. The custodian can give them by "
            "starting the proxy with --release."
        )
    return served.synthetic


def _amounts(cost: Cost) -> dict[str, float]:
    return {"epsilon": float(cost.epsilon), "delta": float(cost.delta)}


def _bill(cost: Cost, reused: bool) -> Reply:
    return {"cost": _amounts(Cost() if reused else cost), "reused": reused}

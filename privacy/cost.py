"""Amounts of privacy loss in exact arithmetic, and an account of them."""

import math
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from numbers import Real
from typing import Any, Self

from ..data import FoiltalkError, InvalidValueError


class LedgerError(FoiltalkError):
    """A ledger cannot be opened, read or written."""


class BudgetError(FoiltalkError):
    """A request costs more than is left. Nothing was charged."""


@dataclass(frozen=True)
class Cost:
    epsilon: Fraction = Fraction(0)
    delta: Fraction = Fraction(0)

    @classmethod
    def of(cls, epsilon: float, delta: float) -> Self:
        """Take each number as the decimal that was typed, so that three tenths are exactly 0.3."""
        if not (_is_number(epsilon) and 0 <= epsilon < math.inf):
            raise InvalidValueError(f"Epsilon must be a finite number that is not negative, not {epsilon!r}.")
        if not (_is_number(delta) and 0 <= delta < 1):
            raise InvalidValueError(f"Delta must be at least 0 and below 1, not {delta!r}.")
        return cls(Fraction(repr(float(epsilon))), Fraction(repr(float(delta))))

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.epsilon + other.epsilon, self.delta + other.delta)

    def __str__(self) -> str:
        return f"epsilon {plain_number(self.epsilon)}, delta {plain_number(self.delta)}"

    def fits_in(self, other: "Cost") -> bool:
        return self.epsilon <= other.epsilon and self.delta <= other.delta

    def left_after(self, spent: "Cost") -> "Cost":
        nothing = Fraction(0)
        return Cost(max(self.epsilon - spent.epsilon, nothing), max(self.delta - spent.delta, nothing))

    def capped_at(self, other: "Cost") -> "Cost":
        return Cost(min(self.epsilon, other.epsilon), min(self.delta, other.delta))


def _is_number(amount: object) -> bool:
    return isinstance(amount, Real) and not isinstance(amount, bool)


def plain_number(amount: Fraction | float) -> str:
    """With every digit, since a rounded figure of what is left might not fit when it is asked for."""
    return repr(float(amount)).removesuffix(".0")


@dataclass(frozen=True)
class Charge:
    """One use of the rows. It stands even if the work was cut short, since noise may have been drawn."""

    number: int
    made_at: datetime
    analyst: str | None
    cost: Cost
    request: dict[str, Any]
    gaussian: bool
    finished: bool


@dataclass(frozen=True)
class Limit:
    """A data set's budget or, with an analyst, an allowance within it. It holds until the next one."""

    set_at: datetime
    analyst: str | None
    amount: Cost
    reason: str


@dataclass(frozen=True)
class Account:
    """The history of one data set, oldest first. Its first limit is the budget that its schema gave."""

    dataset: str
    limits: tuple[Limit, ...]
    charges: tuple[Charge, ...]
    # Other data sets that were charged for the very same rows: their losses add up for those people.
    same_rows_as: tuple[str, ...] = ()

    @property
    def budgets(self) -> list[Cost]:
        return [limit.amount for limit in self.limits if limit.analyst is None]

    @property
    def budget(self) -> Cost:
        return self.budgets[-1]

    @property
    def spent(self) -> Cost:
        return sum((charge.cost for charge in self.charges), Cost())

    @property
    def left(self) -> Cost:
        return self.budget.left_after(self.spent)

    @property
    def allowances(self) -> dict[str, Cost]:
        return {limit.analyst: limit.amount for limit in self.limits if limit.analyst is not None}

    def spent_by(self, analyst: str) -> Cost:
        return sum((charge.cost for charge in self.charges if charge.analyst == analyst), Cost())

    def refuse_unless_affordable(self, cost: Cost, *, analyst: str | None, schema_budget: Cost) -> None:
        # Until the custodian sets a budget by command, an edited schema may lower it, but never raise it.
        budget = self.budget.capped_at(schema_budget) if len(self.budgets) == 1 else self.budget
        left = budget.left_after(self.spent)
        if not cost.fits_in(left):
            raise BudgetError(
                f"The privacy budget of {self.dataset!r} cannot pay for this. Asked: {cost}. Left: {left} "
                f"(of {budget}). Nothing was charged. Ask for less, or raise the budget with "
                "`foiltalk ledger set-budget`; editing the schema does not raise it."
            )
        if analyst is not None and analyst in self.allowances:
            allowance = self.allowances[analyst]
            left = allowance.left_after(self.spent_by(analyst))
            if not cost.fits_in(left):
                raise BudgetError(
                    f"The allowance of {analyst!r} in the budget of {self.dataset!r} cannot pay for this. "
                    f"Asked: {cost}. Left: {left} (of {allowance}). Nothing was charged. Ask for less, or "
                    "have the custodian raise it with `foiltalk ledger allow`."
                )

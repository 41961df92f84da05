"""The ledger, the mechanisms and the custodian's queries. The chat never imports this package."""

from typing import TYPE_CHECKING

from .cost import Account, BudgetError, Charge, Cost, LedgerError
from .ledger import Ledger, Spent
from .queries.results import Answer, QueryError

if TYPE_CHECKING:
    from .queries.running import query
else:

    def __getattr__(name: str) -> object:
        """The SQL parser takes a second to load, and training needs none."""
        if name != "query":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .queries.running import query

        return query


__all__ = [
    "Account",
    "Answer",
    "BudgetError",
    "Charge",
    "Cost",
    "Ledger",
    "LedgerError",
    "QueryError",
    "Spent",
    "query",
]

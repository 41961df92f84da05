"""The ledger, the mechanisms and the custodian's queries. The chat never imports this package."""

from .cost import Account, BudgetError, Charge, Cost, LedgerError
from .ledger import Ledger, Spent

__all__ = ["Account", "BudgetError", "Charge", "Cost", "Ledger", "LedgerError", "Spent"]

"""For an outside analyst: SQL, pandas and scikit-learn on a table that stays behind `foiltalk proxy`."""

from .dataset import Connection, Dataset, connect
from .errors import FitWarning, ProxyError, RefusedError, UnsupportedError
from .frame import Frame, Series, crosstab, cut

__all__ = [
    "Connection",
    "Dataset",
    "FitWarning",
    "Frame",
    "ProxyError",
    "RefusedError",
    "Series",
    "UnsupportedError",
    "connect",
    "crosstab",
    "cut",
]

"""Schemas, and tables read through them."""

from importlib import import_module
from typing import TYPE_CHECKING

from .bundled import DEMO_SCHEMA, DEMO_TABLE, HEART_SCHEMA
from .errors import FoiltalkError, InvalidValueError, SchemaError, TableError
from .feature import Feature, Value
from .schema import Schema

if TYPE_CHECKING:
    from .export import write_table
    from .table import check_rows, read_table
else:
    # These need pandas, which `foiltalk --help` and the gateway should not wait for.
    _MODULE_OF = {"check_rows": ".table", "read_table": ".table", "write_table": ".export"}

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name], __name__), name)


__all__ = [
    "DEMO_SCHEMA",
    "DEMO_TABLE",
    "HEART_SCHEMA",
    "Feature",
    "FoiltalkError",
    "InvalidValueError",
    "Schema",
    "SchemaError",
    "TableError",
    "Value",
    "check_rows",
    "read_table",
    "write_table",
]

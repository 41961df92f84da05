"""Schemas, and tables read through them."""

from .bundled import DEMO_SCHEMA, DEMO_TABLE
from .errors import FoiltalkError, InvalidValueError, SchemaError, TableError
from .feature import Feature, Value
from .schema import Schema

__all__ = [
    "DEMO_SCHEMA",
    "DEMO_TABLE",
    "Feature",
    "FoiltalkError",
    "InvalidValueError",
    "Schema",
    "SchemaError",
    "TableError",
    "Value",
]

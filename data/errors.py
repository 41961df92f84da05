"""The errors that a user can cause, and so can put right."""


class FoiltalkError(Exception):
    """A refusal or a user's mistake. The message gives the cause and the way out."""


class SchemaError(FoiltalkError):
    """A schema cannot be used."""


class TableError(FoiltalkError):
    """A table cannot be read without guessing."""


class InvalidValueError(FoiltalkError):
    """A value, name or setting is not one that the schema or the call allows."""

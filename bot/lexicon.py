"""Tells the Rasa runtime, which cannot import this package, the names that a schema uses."""

from os import PathLike
from pathlib import Path

from ..actions.terms import Terms
from ..data import Schema


def write_lexicon(schema: Schema, path: str | PathLike[str]) -> None:
    """Write the file that FOILTALK_LEXICON names. It has a schema's shape, so a schema file serves too."""
    spoken = Terms(schema).schema
    words = spoken.model_dump_json(include={"features", "outcome"}, exclude_defaults=True, indent=1)
    Path(path).write_text(words, encoding="utf-8")

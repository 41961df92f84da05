"""The terms that the answers themselves use. A schema defines its own features."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Entry:
    term: str
    aliases: list[str]
    patient: str
    clinician: str


@cache
def glossary() -> list[Entry]:
    return [Entry(**entry) for entry in yaml.safe_load(Path(__file__).with_name("glossary.yml").read_bytes())]

"""The terms that the answers themselves use. A schema defines its own features."""

import re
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


def find_in_glossary(text: str) -> Entry | None:
    """The entry with the longest spelling in the text."""
    found = [
        (len(spelling), entry)
        for entry in glossary()
        for spelling in (entry.term, *entry.aliases)
        if re.search(rf"\b{re.escape(spelling.lower())}s?\b", text.lower())
    ]
    return max(found, key=lambda match: match[0])[1] if found else None

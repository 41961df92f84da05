"""A person who arrives as data, not as words: named values, or a FHIR health record."""

from pathlib import Path


def is_record_file(path: Path) -> bool:
    return path.name.lower().endswith((".json", ".json.gz"))

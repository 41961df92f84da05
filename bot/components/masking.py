"""Hides what is particular to a schema, so that one trained model serves every table."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from .words import read_list, split_words

FEATURE, CLASS, CATEGORY, UNIT, NUMBER = "FEATURE", "CLASS", "CATEGORY", "UNIT", "NUMBER"

BUNDLED_SCHEMA = Path(__file__).parents[2] / "data" / "pima.yml"
CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
LISTS = read_list("masking")
NUMBER_WORDS = frozenset(LISTS["number_words"].split())


class Masker:
    """Replaces numbers, and a lexicon's features, classes, categories and units, by placeholders."""

    def __init__(self, lexicon: Mapping[str, Any]) -> None:
        self._masks: dict[tuple[str, ...], tuple[str, ...]] = {}
        for name, placeholder in _names(lexicon):
            for spelling in (name, CAMEL_HUMP.sub(" ", name), f"{name}s"):
                words = tuple(split_words(spelling))
                if any(word.isalpha() for word in words):
                    self._masks[words] = (placeholder,)
        self._masks.update({(*split_words(kept),): (*split_words(kept),) for kept in LISTS["never_masked"]})
        self._longest = max(map(len, self._masks))

    @classmethod
    def for_served_release(cls) -> "Masker":
        path = Path(os.environ.get("FOILTALK_LEXICON") or BUNDLED_SCHEMA)
        parse = _expanded_schema if path.suffix in (".yml", ".yaml") else json.loads
        try:
            return cls(parse(path.read_bytes()))
        except (OSError, ValueError, KeyError, TypeError, yaml.YAMLError) as error:
            raise ValueError(
                f"FOILTALK_LEXICON must name a lexicon or a schema. {path}: {error!r}"
            ) from error

    @property
    def words(self) -> list[str]:
        return [word for phrase in self._masks for word in phrase]

    def mask(self, words: Sequence[str]) -> list[str]:
        masked: list[str] = []
        start = 0
        while start < len(words):
            phrases = (tuple(words[start : start + size]) for size in range(self._longest, 0, -1))
            phrase = next((phrase for phrase in phrases if phrase in self._masks), (words[start],))
            is_number = phrase[0][0].isdigit() or phrase[0] in NUMBER_WORDS
            masked += self._masks.get(phrase, (NUMBER,) if is_number else phrase)
            start += len(phrase)
        return [word for word, _ in groupby(masked)]  # "twenty seven" is one number


def _expanded_schema(source: bytes) -> dict[str, Any]:
    """A schema's file leaves the names of a `quantity` to the catalogue."""
    schema, catalogue = (
        yaml.safe_load(source),
        yaml.safe_load(BUNDLED_SCHEMA.with_name("quantities.yml").read_bytes()),
    )

    def expanded(own: dict[str, Any], *parts: str) -> dict[str, Any]:
        whole: dict[str, Any] = catalogue.get(own.get("quantity"), {}) | own
        return whole | {key: [expanded(each) for each in whole.get(key, ())] for key in parts}

    return {
        **schema,
        "features": [expanded(each, "confusables", "derived_from") for each in schema["features"]],
    }


def _names(lexicon: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Every name with its placeholder. Where a name has two meanings, the later one holds."""
    features = lexicon["features"]
    quantities = [
        quantity
        for feature in features
        for quantity in (feature, *feature.get("confusables", ()), *feature.get("derived_from", ()))
    ]
    for quantity in quantities:
        units = [quantity.get("unit", ""), *quantity.get("unit_aliases", ())]
        for other in quantity.get("other_units", ()):
            units += [other["unit"], *other.get("aliases", ())]
        yield from ((str(unit), UNIT) for unit in units)
    for feature in features:
        aliases = [alias for group in feature.get("category_aliases", {}).values() for alias in group]
        yield from ((str(category), CATEGORY) for category in (*feature.get("categories", ()), *aliases))
    for quantity in quantities:
        labels = [quantity.get(key, "") for key in ("name", "label", "short_label")]
        yield from ((str(name), FEATURE) for name in (*labels, *quantity.get("aliases", ())))
    for outcome in lexicon["outcome"]["classes"]:
        yield from ((str(name), CLASS) for name in (outcome["name"], *outcome.get("synonyms", ())))

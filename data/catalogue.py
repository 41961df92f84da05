"""Common quantities, so that a schema need not teach English, and how a feature inherits from one."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from . import schema_file
from .conversion import in_unit
from .feature import Feature, Quantity
from .spelling import label_key, listed, name_key, shown

_FILE = Path(__file__).with_name("quantities.yml")
_PARTS = ("confusables", "derived_from", "threshold")  # these hold quantities of their own
_FILLERS = re.compile(r"^(serum|plasma)|(level|value|reading)s?$")

Written = dict[str, Any]  # a feature, or a part of one, as a schema writes it: not yet checked


@cache
def catalogue() -> Mapping[str, Feature]:
    """Each entry by its key, which is also its `name` and its `quantity`."""
    # Confusables are named by what their feature is not called: "blood sugar" stays with the feature.
    features = (_with_parts(_plain(key).model_dump() | _parts_of(key), _all_words(key)) for key in _written())
    return MappingProxyType({each["name"]: Feature.model_validate(each) for each in features})


def entry_named(name: str) -> Feature | None:
    """The entry that a heading or label plainly is."""
    key = _keys_by_name().get(name_key(name)) or _keys_by_name().get(_FILLERS.sub("", name_key(name)))
    return catalogue()[key] if key else None


def entry_for(feature: Feature) -> Feature | None:
    """The entry that a feature names, or else plainly is, restated in the feature's own unit."""
    if feature.quantity is not None:
        entry = catalogue().get(feature.quantity)
    else:
        # A label outranks the name: a "Glucose" may be the 2-hour one, and a "Weight" that at birth.
        names = [it for it in (feature.label, feature.short_label) if it] or [feature.name]
        entry = next(filter(None, map(entry_named, names)), None)
        if entry is not None and not _is_plainly(feature, entry):
            return None
    if entry is None or feature.unit is None:
        return entry
    try:
        return in_unit(entry, feature.unit)
    except ValueError:
        return None


def _is_plainly(feature: Feature, entry: Feature) -> bool:
    if feature.categories or entry.categories:
        return len(_counterparts(entry, feature.spellings)) >= 2
    # With no unit to go by, the range must bear the name out: an "Age" from 1 to 13 is a code.
    return feature.unit is not None or entry.bounds[0] <= sum(feature.bounds) / 2 <= entry.bounds[1]


class Inheritance:
    """Fills in the features of one schema from the catalogue, so that no two get the same word."""

    def __init__(self, schema: Written) -> None:
        given = schema.get("features")
        features = [it for it in given if isinstance(it, dict)] if isinstance(given, list) else []
        outcome = schema["outcome"] if isinstance(schema.get("outcome"), dict) else {}
        named = [(it, it["quantity"]) for it in features if str(it.get("quantity")) in _written()]
        claims = [(outcome, [*_words(outcome.get("column")), *_words(outcome.get("aliases"))])]
        claims += [(it, [*_words(it.get("name")), *_words(it.get("aliases"))]) for it in features]
        claims += [(it, _names(key)) for it, key in named]
        claims += [(it, _all_words(key)) for it, key in named]
        self._owners: dict[str, Written] = {}
        for owner, words in claims:
            for word in words:
                self._owners.setdefault(name_key(word), owner)
        self._quantities = {key for _, key in named}
        self._in_hospital = schema.get("setting") == "hospital"

    def fill_in(self, own: Written) -> Written:
        """Raises a ValueError, as validators do."""
        filled = own
        if own.get("quantity") is not None:
            entry = _entry(own)
            _refuse_unconverted_range(entry, own)
            inherited = entry.model_dump(exclude_defaults=True) | _parts_of(entry.name)
            words = (*entry.aliases, *_written()[entry.name].get("loose_aliases", ()))
            words += tuple(filter(None, [own.get("label") and entry.label]))
            words += tuple(filter(None, [own.get("short_label") and entry.short_label]))
            inherited["aliases"] = [it for it in words if self._owners[name_key(it)] is own]
            inherited["confusables"] = [
                it for it in inherited.get("confusables", ()) if it.get("quantity") not in self._quantities
            ]
            if self._in_hospital:
                inherited.pop("alerts", None)
            filled = _overridden(inherited, own) | _categories(entry, own)
        taken = [*_words(filled.get("name")), *_words(filled.get("aliases"))]
        if own.get("quantity") is not None:
            taken += _all_words(own["quantity"])
        return _with_parts(filled, taken, alerts=not self._in_hospital)


@cache
def _written() -> dict[str, Written]:
    return schema_file.read(_FILE)


@cache
def _plain(key: str) -> Feature:
    """An entry without the parts that refer to other entries."""
    kept = {name: it for name, it in _written()[key].items() if name not in (*_PARTS, "loose_aliases")}
    return Feature.model_validate(kept | {"name": key, "quantity": key})


def _parts_of(key: str) -> Written:
    return {name: part for name, part in _written()[key].items() if name in _PARTS}


def _names(key: str) -> list[str]:
    entry = _plain(key)
    return [name for name in (entry.label, entry.short_label, *entry.aliases) if name]


def _all_words(key: str) -> list[str]:
    return [*_names(key), *_written()[key].get("loose_aliases", ())]


@cache
def _keys_by_name() -> dict[str, str]:
    return {name_key(name): key for key in _written() for name in (key, *_names(key))}


def _words(given: object) -> list[str]:
    return [str(word) for word in (given if isinstance(given, list | tuple) else [given]) if word is not None]


def _entry(own: Written) -> Feature:
    key = str(own["quantity"])
    if key not in _written():
        near = get_close_matches(key.lower(), _written(), n=1)
        if meant := _keys_by_name().get(name_key(key)) or next(iter(near), None):
            raise ValueError(f"there is no `quantity` {shown(key)}. Did you mean `{meant}`")
        raise ValueError(f"there is no `quantity` {shown(key)}. There are {listed([*_written()], most=99)}")
    return _plain(key) if own.get("unit") is None else in_unit(_plain(key), str(own["unit"]))


def _refuse_unconverted_range(entry: Feature, own: Written) -> None:
    """A draft gives the usual range, which is easily left behind when its unit is changed."""
    usual = _plain(entry.name)
    if entry.range != usual.range and own.get("range") == list(usual.bounds):
        raise ValueError(
            f"`range` is in {usual.unit}. Delete it to have it converted, or give it in {entry.unit}"
        )


def _overridden(inherited: Written, own: Written) -> Written:
    """Own keys replace inherited ones, except that aliases add up. An empty list drops the key."""
    merged = inherited | {key: value for key, value in own.items() if value is not None}
    for key in ("aliases", "unit_aliases"):
        # "a, b" without its brackets is left for the feature's own check to refuse.
        if isinstance(own.get(key), list) or (isinstance(own.get(key), str) and "," not in own[key]):
            mine = own[key] if isinstance(own[key], list) else [own[key]]
            merged[key] = mine and [*mine, *(word for word in inherited.get(key, ()) if word not in mine)]
    return {key: value for key, value in merged.items() if value != []}


def _with_parts(feature: Written, taken: Iterable[str], *, alerts: bool = True) -> Written:
    taken_keys = set(map(name_key, taken))

    def filled(part: object, role: str) -> object:
        if isinstance(part, list):
            return [filled(each, role) for each in part]
        if not isinstance(part, dict) or part.get("quantity") is None:
            return part
        entry = _entry(part)
        if entry.is_categorical:
            raise ValueError(f"in `{role}`, {shown(entry.name)} has categories, not numbers")
        keys = set(Quantity.model_fields) - {"label"} - (set() if alerts else {"alerts"})
        inherited = entry.model_dump(include=keys, exclude_defaults=True) | {"name": entry.label}
        inherited["aliases"] = [
            word
            for word in _names(entry.name)
            if word != (part.get("name") or entry.label)
            and (role == "threshold" or name_key(word) not in taken_keys)
        ]
        return _overridden(inherited, part)

    return feature | {role: filled(feature[role], role) for role in _PARTS if role in feature}


def _counterparts(entry: Feature, spellings: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """For each of the entry's categories that a feature has too, the feature's name for it."""
    theirs = {label_key(word): name for name, words in entry.spellings.items() for word in words}
    pairs = ((label_key(word), name) for name, words in spellings.items() for word in words)
    return {theirs[key]: name for key, name in pairs if key in theirs}


def _categories(entry: Feature, own: Written) -> Written:
    """The entry's words for its categories, carried over to the feature's own names and codes."""
    if not entry.is_categorical:
        if own.get("categories") is not None:
            raise ValueError(f"{shown(entry.name)} is a number. For two categories of it, use `threshold`")
        return {}
    if own.get("range") is not None:
        raise ValueError(f"{shown(entry.name)} has categories. Give a table's codes in `category_aliases`")
    aliases = own.get("category_aliases") or {}
    if not isinstance(aliases, dict):
        return {}
    aliases = {str(name): _words(words) for name, words in aliases.items()}
    names = _words(own.get("categories") or entry.categories)
    counterparts = _counterparts(entry, {name: [name, *aliases.get(name, ())] for name in names})
    used = {label_key(word) for name in names for word in (name, *aliases.get(name, ()))}
    for theirs, name in counterparts.items():
        aliases.setdefault(name, []).extend(it for it in entry.spellings[theirs] if label_key(it) not in used)
    phrases = {words: counterparts[str(it)] for words, it in entry.phrases.items() if it in counterparts}
    return {"category_aliases": aliases, "phrases": own.get("phrases") or phrases}

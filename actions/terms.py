"""Everything that a Question can name as a quantity: the schema's own, and the common ones that it lacks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

import yaml

from ..data import Feature, InvalidValueError, Schema
from ..data.catalogue import catalogue, entry_for
from ..data.feature import OtherUnit, Quantity
from ..data.spelling import label_key, listed, name_key, shown
from .questions import Sex
from .units import unit_key, units_of

Role = Literal["feature", "ingredient", "threshold", "confusable", "unused"]

# Where a schema gives no `valid`, an amount this many ranges past the range is asked about.
_RANGES_TOO_FAR = 3
_INHERITED = ("valid", "other_units", "derived_from", "place_in_pair", "bands", "cues", "confusables")
_SEX_WORDS: dict[Sex, set[str]] = {"female": {"female", "woman", "women"}, "male": {"male", "man", "men"}}
_STATES = {
    "absent": {"no", "false", "none", "absent", "never", "negative", "n"},
    "present": {"yes", "true", "present", "positive", "current", "y"},
    "ended": {"former", "ex", "past", "previous"},
    "normal": {"normal"},
}
_HOW_OFTEN = {
    "nightly": ("every night", "each night"),
    "daily": ("every day", "each day"),
    "weekly": ("every week", "once a week"),
    "often": ("frequently",),
    "sometimes": ("occasionally", "now and then", "now and again", "some nights", "some days"),
    "rarely": ("seldom", "hardly ever"),
}


@dataclass(frozen=True, eq=False)
class Term:
    """`feature` is the one that the quantity is, feeds or is taken for."""

    role: Role
    quantity: Quantity
    feature: Feature | None = None

    @property
    def name(self) -> str:
        return self.quantity.name

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        return _spellings(self.quantity)

    @cached_property
    def units(self) -> dict[str, OtherUnit]:
        return units_of(self.quantity)

    @cached_property
    def _units_by_key(self) -> dict[str, OtherUnit]:
        return {unit_key(spelling): unit for spelling, unit in self.units.items()}

    def unit(self, spelling: str | None) -> OtherUnit | None:
        return self._units_by_key.get(unit_key(spelling)) if spelling else None

    @property
    def categories(self) -> tuple[str, ...]:
        return (self.quantity.categories or ()) if isinstance(self.quantity, Feature) else ()

    def category(self, spelling: object) -> str | None:
        spellings = self.quantity.spellings if isinstance(self.quantity, Feature) else {}
        return next(
            (name for name, its in spellings.items() if label_key(spelling) in map(label_key, its)), None
        )

    def state(self, state: str) -> str | None:
        """The category that says `absent`, `present`, `ended` or `normal`, if there is one."""
        return next((name for name in self.categories if label_key(name) in _STATES[state]), None)

    def yes_or_no(self, number: float) -> str | None:
        """What a 0 or a 1 stands for, in a feature with two categories and no codes of its own."""
        is_plain = len(self.categories) == 2 and not (self.category(0) or self.category(1))
        return self.state("present" if number else "absent") if is_plain and number in (0, 1) else None

    @property
    def is_count(self) -> bool:
        feature = self.quantity
        return (
            isinstance(feature, Feature) and feature.integer and not feature.unit and feature.bounds[0] == 0
        )

    @property
    def can_be_none(self) -> bool:
        """ "No ST depression" is a value of 0, but "no insulin" only says that it is not known."""
        feature = self.quantity
        has_zero = isinstance(feature, Feature) and not feature.categories and feature.bounds[0] == 0
        return self.is_count or (has_zero and feature.unit == "mm")

    def is_near_range(self, amount: float, unit: str | None = None) -> bool:
        """Whether a number with no name could well be of this quantity."""
        known = self.unit(unit)
        if (unit and not known) or self.categories or not isinstance(self.quantity, Feature):
            return bool(known) or not (unit or self.categories)
        (low, high), sizes = (
            self.quantity.bounds,
            [each.to_schema_unit(amount) for each in self.units.values()],
        )
        slack = (high - low) / 2
        sizes = (
            [known.to_schema_unit(amount)]
            if known
            else [amount, *(sizes if not self.quantity.integer else ())]
        )
        return any(
            max(low - slack, low / 2 if low > 0 else low - slack) <= each <= high + slack for each in sizes
        )

    def is_too_few(self, amount: float) -> bool:
        """So far under the range that it is more likely a step or a duration."""
        return isinstance(self.quantity, Feature) and 0 < amount < self.quantity.bounds[0] / 2

    def is_likely(self, amount: float) -> bool:
        if self.quantity.valid or not isinstance(self.quantity, Feature):
            return self.quantity.is_valid(amount)
        low, high = self.quantity.bounds
        slack = _RANGES_TOO_FAR * (high - low)
        return (low - slack if low < 0 else max(low / 10, low - slack)) <= amount <= high + slack


def _spellings(quantity: Quantity) -> tuple[str, ...]:
    short = quantity.short_label if isinstance(quantity, Feature) else None
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", quantity.name)
    return tuple(
        dict.fromkeys(filter(None, (quantity.name, spaced, quantity.label, short, *quantity.aliases)))
    )


@cache
def _findings() -> list[list[str]]:
    return [
        line.split(", ") for line in yaml.safe_load(Path(__file__).with_name("findings.yml").read_bytes())
    ]


def _other_names(names: tuple[str, ...]) -> list[str]:
    keys = set(map(name_key, names))
    return next((line for line in _findings() if keys & set(map(name_key, line))), [])


def _as_spoken_of(feature: Feature) -> Feature:
    """With the words and units of the common quantity that it is. No alert or healthy range is added."""
    entry = entry_for(feature) if feature.quantity is None else None
    added: dict[str, object] = {}
    aliases = [*feature.aliases, *(_other_names(_spellings(feature)) if feature.categories else ())]
    if entry is not None:
        aliases += _spellings(entry)
        added = {key: getattr(feature, key) or getattr(entry, key) for key in _INHERITED}
        added |= {"quantity": entry.name, "unit_aliases": (*feature.unit_aliases, *entry.unit_aliases)}
        added |= {"unit": feature.unit or entry.unit, "definition": feature.definition or entry.definition}
        if not feature.confusables:
            added["confusables"] = tuple(it.model_copy(update={"alerts": ()}) for it in entry.confusables)
    added["category_aliases"] = {
        name: (*spellings[1:], *_HOW_OFTEN.get(name, ())) for name, spellings in feature.spellings.items()
    }
    return feature.model_copy(update=added | {"aliases": tuple(dict.fromkeys(aliases))})


class Terms:
    def __init__(self, schema: Schema) -> None:
        classes = tuple(
            each.model_copy(update={"synonyms": (*each.synonyms, *_other_names((each.name,)))})
            for each in schema.outcome.classes
        )
        features = list(map(_as_spoken_of, schema.features))
        own = {key for each in features for key in (name_key(each.name), each.quantity) if key}
        for at, feature in enumerate(features):  # what is an input in its own right feeds no other
            if any(name_key(part.name) in own or part.quantity in own for part in feature.derived_from):
                features[at] = feature.model_copy(update={"derived_from": ()})
        self.schema = schema.model_copy(
            update={
                "features": tuple(features),
                "outcome": schema.outcome.model_copy(update={"classes": classes}),
            }
        )
        self._by_name: dict[str, Term] = {}
        claimed: set[str] = set()
        for term in self._in_order_of_claim():
            names = {name_key(term.name), name_key(term.quantity.spoken_name), term.quantity.quantity}
            if term.role == "feature" or not names & claimed:
                self._by_name.setdefault(term.name, term)
                claimed |= {*map(name_key, term.spellings), term.quantity.quantity or name_key(term.name)}
        self.age, self.sex = (
            next((term for term in self if term.quantity.quantity == kind), None) for kind in ("age", "sex")
        )

    @cached_property
    def smoking(self) -> Term | None:
        """The feature that a bare "quit" is about."""
        return next((term for term in self if term.role == "feature" and "smoking" in term.spellings), None)

    @cached_property
    def habits(self) -> dict[str, tuple[str, str]]:
        """The categories that a person can leave by choice, each with the one that they would then have."""
        active = next(
            (it for it in self if it.role == "feature" and "physical activity" in it.spellings), None
        )
        moves = (
            (self.smoking, "present", "ended"),
            (active, "absent", "present"),
        )
        return {
            term.name: (old, new)
            for term, start, end in moves
            if term and (old := term.state(start)) and (new := term.state(end))
        }

    def _in_order_of_claim(self) -> Iterator[Term]:
        features = self.schema.features
        yield from (Term("feature", each, each) for each in features)
        yield from (Term("threshold", each.threshold, each) for each in features if each.threshold)
        yield from (Term("ingredient", part, each) for each in features for part in each.derived_from)
        yield from (Term("confusable", other, each) for each in features for other in each.confusables)
        for first, *others in _findings():
            yield Term("unused", Feature(name=first, aliases=tuple(others), categories=("no", "yes")))
        yield from (Term("unused", entry) for entry in catalogue().values())

    def __iter__(self) -> Iterator[Term]:
        return iter(self._by_name.values())

    def get(self, name: str | None) -> Term | None:
        return self._by_name.get(name or "")

    def __getitem__(self, name: str) -> Term:
        if name not in self._by_name:
            known = listed(self.schema.feature_names)
            raise InvalidValueError(f"There is no quantity {shown(name)}. The model uses {known}.")
        return self._by_name[name]

    def feature_of(self, name: str) -> Feature:
        """The feature that a quantity is or feeds."""
        term = self[name]
        if term.feature is None:
            raise InvalidValueError(f"The model does not use {term.quantity.spoken_name}.")
        return term.feature

    def sex_category(self, sex: Sex) -> str | None:
        if self.sex is None or self.sex.role != "feature":
            return None
        return self.sex.category(sex) or self.sex.category(sex[0])

    def cautions_for(self, sex: Sex) -> set[int]:
        """The exclusions that are about being of this sex."""
        return {at for at, each in enumerate(self.schema.exclusions) if _SEX_WORDS[sex] & set(each.phrases)}

"""One column of a schema: its public bounds, and the words that people use for it."""

import math
import re
from typing import Annotated, Literal, Self, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    FiniteFloat,
    StringConstraints,
    model_validator,
)

from .spelling import label_key, listed, name_key, refuse_shared_words, shown

MAX_CATEGORIES = 50
MAX_MAGNITUDE = 1e15  # beyond it a float no longer holds every whole number

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?(e[+-]?\d+)?", re.ASCII)
# Control characters would act on the terminal that shows the text.
_ONE_LINE, _LINES = r"^\P{Cc}*$", r"^[\P{Cc}\t\n]*$"


def _check_loinc(code: str) -> str:
    if not re.fullmatch(r"\d{1,7}-\d", code, re.ASCII):
        raise ValueError(f"{shown(code)} is not a LOINC code, such as 2093-3")
    return code


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=_ONE_LINE)
]
Prose = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000, pattern=_LINES)
]
Loinc = Annotated[str, AfterValidator(_check_loinc)]
Bounds = tuple[FiniteFloat, FiniteFloat]
Value = float | str


class Part(BaseModel):
    """A piece of a schema. An unknown key is refused, since it is usually a typing mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _as_people_write_it(cls, given: object) -> object:
        """A key left empty is absent, and a lone word stands for a list of one."""
        if not isinstance(given, dict):
            return given
        fields = cls.model_fields
        kept = {key: value for key, value in given.items() if value is not None or key not in fields}
        for key, value in kept.items():
            is_list = key in fields and get_origin(fields[key].annotation) is tuple
            # "a, b" is more likely a list without its brackets than one word.
            if is_list and isinstance(value, str | int | float) and "," not in str(value):
                kept[key] = [value]
        return kept


def _check_order(key: str, bounds: tuple[float, float] | None) -> None:
    if bounds is not None and not -MAX_MAGNITUDE <= bounds[0] < bounds[1] <= MAX_MAGNITUDE:
        raise ValueError(f"`{key}` must go from a lower number to a higher one, within ±{MAX_MAGNITUDE:g}")


class OtherUnit(Part):
    """A unit that people also use: one of it is `factor` of the schema's unit, plus `offset`."""

    unit: Name
    factor: Annotated[FiniteFloat, Field(gt=0)]
    offset: FiniteFloat = 0.0
    aliases: tuple[Name, ...] = ()
    decimals: Annotated[int, Field(ge=0, le=6)] = 1

    def to_schema_unit(self, amount: float) -> float:
        return amount * self.factor + self.offset

    def from_schema_unit(self, amount: float) -> float:
        return (amount - self.offset) / self.factor


class Alert(Part):
    """What to say about a dangerous or diagnostic value, whatever the model predicts."""

    at_least: FiniteFloat | None = None
    below: FiniteFloat | None = None
    message: Prose
    clinician_message: Prose | None = None

    @model_validator(mode="after")
    def _has_a_limit(self) -> Self:
        if self.at_least is None and self.below is None:
            raise ValueError("an alert needs `at_least` or `below`")
        if self.at_least is not None and self.below is not None and self.at_least >= self.below:
            raise ValueError("no value is both `at_least` and `below` these limits. Write two alerts")
        return self

    def applies_to(self, amount: float) -> bool:
        high_enough = self.at_least is None or amount >= self.at_least
        return high_enough and (self.below is None or amount < self.below)


class Quantity(Part):
    """Something that a person may name in a message, with an amount."""

    name: Name
    quantity: Name | None = None  # the catalogue's entry, from which a schema's file was filled in
    loinc: tuple[Loinc, ...] = ()
    aliases: tuple[Name, ...] = ()
    label: Name | None = None
    definition: Prose | None = None
    unit: Name | None = None
    unit_aliases: tuple[Name, ...] = ()
    other_units: tuple[OtherUnit, ...] = ()
    valid: Bounds | None = None
    alerts: tuple[Alert, ...] = ()

    @model_validator(mode="after")
    def _is_well_formed(self) -> Self:
        if not name_key(self.name):
            raise ValueError("`name` needs a letter or a digit")
        _check_order("valid", self.valid)
        if self.other_units and self.unit is None:
            raise ValueError("`other_units` needs `unit`")
        return self

    @property
    def spoken_name(self) -> str:
        return self.label or self.name

    def is_valid(self, amount: float) -> bool:
        return math.isfinite(amount) and (self.valid is None or self.valid[0] <= amount <= self.valid[1])

    def alert_for(self, amount: float) -> Alert | None:
        """The first alert that applies, so a schema lists the gravest first."""
        return next((alert for alert in self.alerts if alert.applies_to(amount)), None)


class Confusable(Quantity):
    """A quantity that is easily taken for a feature, and must never be stored as it."""

    explanation: Prose
    # The feature's own name with an amount this high, and no pair, probably means this quantity.
    assumed_from: FiniteFloat | None = None


class Ingredient(Quantity):
    """A factor of a derived feature, which is the product of each ingredient to its power."""

    power: FiniteFloat = 1.0


class Threshold(Quantity):
    """The number behind a feature of two categories: the second holds above `above`."""

    above: FiniteFloat

    @model_validator(mode="after")
    def _can_be_crossed(self) -> Self:
        if not self.is_valid(self.above):
            raise ValueError(f"`above` lies outside `valid`. Give it in {self.unit or 'the same unit'}")
        return self


class Feature(Quantity):
    """An input of the model: a number within a public range, or one of some categories."""

    short_label: Name | None = None
    question: Prose | None = None
    range: Bounds | None = None
    integer: bool = False
    decimals: Annotated[int, Field(ge=0, le=6)] | None = None
    missing: tuple[FiniteFloat | Name, ...] = ()
    healthy: Bounds | None = None
    effect: Literal["rises", "falls", "free"] | None = None
    categories: Annotated[tuple[Name, ...], Field(min_length=2, max_length=MAX_CATEGORIES)] | None = None
    category_aliases: dict[Name, tuple[Name, ...]] = Field(default={})
    bands: dict[Name, tuple[FiniteFloat | None, FiniteFloat | None]] = {}
    cues: tuple[Name, ...] = ()
    phrases: dict[Name, FiniteFloat | Name] = Field(default={})
    place_in_pair: Annotated[int, Field(ge=1, le=2)] | None = None
    derived_from: tuple[Ingredient, ...] = ()
    confusables: tuple[Confusable, ...] = ()
    threshold: Threshold | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if (self.range is None) == (self.categories is None):
            raise ValueError("give either `range: [low, high]` or `categories: [a, b, ...]`")
        if self.is_categorical:
            self._check_categories()
        else:
            self._check_numbers()
        if self.threshold and len(self.categories or ()) != 2:
            raise ValueError("`threshold` needs two `categories`, of which the second holds above it")
        for cue in self.cues:
            if cue.count("{}") != 1:
                raise ValueError(f"in `cues`, {shown(cue)} needs one {{}} to stand for the number")
        for phrase, value in self.phrases.items():
            self.phrases[phrase] = self.checked(value, under=f"`phrases`, {shown(phrase)}")
        return self

    def _check_numbers(self) -> None:
        if self.category_aliases:
            raise ValueError("`category_aliases` needs `categories`")
        for key, bounds in (("range", self.range), ("healthy", self.healthy)):
            _check_order(key, bounds)
            if bounds and self.valid and (bounds[1] <= self.valid[0] or self.valid[1] <= bounds[0]):
                raise ValueError(f"`{key}` lies wholly outside `valid`. Give both in the same unit")

    def _check_categories(self) -> None:
        for key in ("valid", "healthy", "alerts", "other_units", "derived_from", "place_in_pair"):
            if getattr(self, key):
                raise ValueError(f"`{key}` is for numbers, and cannot go with `categories`")
        categories = self.categories or ()
        for name in self.category_aliases:
            if name not in categories:
                raise ValueError(f"in `category_aliases`, {shown(name)} is not one of {listed(categories)}")
        owners = [*((name, self.spellings[name]) for name in categories), ("missing", self.missing)]
        refuse_shared_words(owners, label_key, under="`categories`, `category_aliases` and `missing`")

    def checked(self, value: Value, *, under: str) -> Value:
        """A value that the schema itself gives: a valid number, or a category under its own name."""
        if self.categories is None:
            if isinstance(value, str) or not self.is_valid(value) or value in self.missing:
                raise ValueError(f"in {under}: {shown(value)} is not a valid number for {self.name!r}")
            return value
        for name, words in self.spellings.items():
            if label_key(value) in map(label_key, words):
                return name
        raise ValueError(f"in {under}: {shown(value)} is not one of {listed(self.categories)}")

    @property
    def is_categorical(self) -> bool:
        return self.categories is not None

    @property
    def spellings(self) -> dict[str, tuple[str, ...]]:
        """Each category, with the ways of writing it."""
        return {name: (name, *self.category_aliases.get(name, ())) for name in self.categories or ()}

    @property
    def missing_numbers(self) -> tuple[float, ...]:
        return tuple(float(code) for code in self.missing if _NUMBER.fullmatch(str(code)))

    @property
    def bounds(self) -> tuple[float, float]:
        """The public range; for categories, the first and last position."""
        return self.range or (0.0, len(self.categories or ()) - 1.0)

    @property
    def clinical_name(self) -> str:
        return self.short_label or self.spoken_name

    @property
    def shown_decimals(self) -> int:
        """Decimals worth saying: unless the schema sets them, about a hundredth of the range."""
        if self.integer or self.is_categorical:
            return 0
        if self.decimals is not None:
            return self.decimals
        low, high = self.bounds
        return max(0, 2 - math.floor(math.log10(high - low)))

"""One column of a schema: its public bounds, and the words that people use for it."""

import math
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, StringConstraints, model_validator

MAX_CATEGORIES = 50

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Bounds = tuple[FiniteFloat, FiniteFloat]
Value = float | str


class Part(BaseModel):
    """A piece of a schema. An unknown key is refused, since it is usually a typing mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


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
        return self

    def applies_to(self, amount: float) -> bool:
        high_enough = self.at_least is None or amount >= self.at_least
        return high_enough and (self.below is None or amount < self.below)


class Quantity(Part):
    """Something that a person may name in a message, with an amount."""

    name: Name
    aliases: tuple[Name, ...] = ()
    label: Name | None = None
    definition: Prose | None = None
    unit: Name | None = None
    unit_aliases: tuple[Name, ...] = ()
    other_units: tuple[OtherUnit, ...] = ()
    valid: Bounds | None = None
    alerts: tuple[Alert, ...] = ()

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


class Feature(Quantity):
    """An input of the model: a number within a public range, or one of some categories."""

    short_label: Name | None = None
    question: Prose | None = None
    range: Bounds | None = None
    integer: bool = False
    decimals: Annotated[int, Field(ge=0, le=6)] | None = None
    missing: tuple[FiniteFloat | Name, ...] = ()
    healthy: Bounds | None = None
    categories: Annotated[tuple[Name, ...], Field(min_length=2, max_length=MAX_CATEGORIES)] | None = None
    category_aliases: dict[Name, tuple[Name, ...]] = {}
    cues: tuple[Name, ...] = ()
    phrases: dict[Name, FiniteFloat | Name] = {}
    place_in_pair: Literal[1, 2] | None = None
    derived_from: tuple[Ingredient, ...] = ()
    confusables: tuple[Confusable, ...] = ()

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if (self.range is None) == (self.categories is None):
            raise ValueError("give either `range` or `categories`")
        for key in ("range", "valid", "healthy"):
            bounds = getattr(self, key)
            if bounds is not None and bounds[0] >= bounds[1]:
                raise ValueError(f"`{key}` must go from a lower number to a higher one")
        return self

    @property
    def is_categorical(self) -> bool:
        return self.categories is not None

    @property
    def spellings(self) -> dict[str, tuple[str, ...]]:
        """Each category, with the ways of writing it."""
        return {name: (name, *self.category_aliases.get(name, ())) for name in self.categories or ()}

    @property
    def missing_numbers(self) -> tuple[float, ...]:
        return tuple(code for code in self.missing if not isinstance(code, str))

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

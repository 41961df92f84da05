"""Everything public about a table. Bounds, categories and classes come from here, never from rows."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Self

import yaml
from pydantic import Field, FiniteFloat, ValidationError

from .errors import InvalidValueError, SchemaError
from .feature import Feature, Name, Part, Prose, Value

MAX_FEATURES = 100
MAX_CLASSES = 10


class Budget(Part):
    epsilon: Annotated[FiniteFloat, Field(gt=0)]
    delta: Annotated[FiniteFloat, Field(ge=0, lt=1)]


class OutcomeClass(Part):
    name: Name
    values: Annotated[tuple[Name, ...], Field(min_length=1)]
    synonyms: tuple[Name, ...] = ()
    # How a patient is told that the model picks this class, as in "the model sees a higher risk".
    label: Name | None = None


class Outcome(Part):
    column: Name
    aliases: tuple[Name, ...] = ()
    cutoff: Annotated[FiniteFloat, Field(gt=0, lt=1)] = 0.5
    classes: Annotated[tuple[OutcomeClass, ...], Field(min_length=2, max_length=MAX_CLASSES)]
    horizon: Name | None = None
    definition: Prose | None = None

    @property
    def spellings(self) -> dict[str, tuple[str, ...]]:
        """Each class, with the ways in which a table may write it."""
        return {each.name: (each.name, *each.values) for each in self.classes}


class Exclusion(Part):
    """A sign that a person is unlike the population: a phrase of theirs, or a value."""

    message: Prose
    clinician_message: Prose | None = None
    phrases: tuple[Name, ...] = ()
    feature: Name | None = None
    below: FiniteFloat | None = None
    above: FiniteFloat | None = None


class Schema(Part):
    dataset: Name
    budget: Budget
    population: Prose | None = None
    source: Prose | None = None
    outcome: Outcome
    features: Annotated[tuple[Feature, ...], Field(min_length=1, max_length=MAX_FEATURES)]
    fewest_values: Annotated[int, Field(ge=1)] | None = None
    exclusions: tuple[Exclusion, ...] = ()
    example: dict[Name, Value] = {}

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        try:
            return cls.model_validate(yaml.safe_load(Path(path).read_bytes()))
        except (OSError, yaml.YAMLError, ValidationError) as error:
            raise SchemaError(f"{path}: {error}") from error

    @property
    def feature_names(self) -> tuple[str, ...]:
        return tuple(feature.name for feature in self.features)

    @property
    def class_names(self) -> tuple[str, ...]:
        return tuple(outcome_class.name for outcome_class in self.outcome.classes)

    @property
    def event(self) -> str | None:
        """With two classes, the second; with more there is no single event."""
        return self.class_names[1] if len(self.class_names) == 2 else None

    @property
    def values_needed(self) -> int:
        """The fewest known values that are worth a predicted class."""
        return min(self.fewest_values or (len(self.features) + 2) // 3, len(self.features))

    def feature(self, name: str) -> Feature:
        for feature in self.features:
            if feature.name == name:
                return feature
        known = ", ".join(self.feature_names)
        raise InvalidValueError(f"There is no feature {name!r}. The features are: {known}.")

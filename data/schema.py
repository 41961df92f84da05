"""Everything public about a table. Bounds, categories and classes come from here, never from rows."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, FiniteFloat, ValidationInfo, field_validator, model_validator

from . import schema_file
from .catalogue import Inheritance
from .errors import InvalidValueError
from .feature import Feature, Name, Part, Prose, Value
from .spelling import label_key, listed, name_key, refuse_shared_words, shown

MAX_FEATURES = 100
MAX_CLASSES = 10
# One for each number, and one for each category after a feature's first. Noise grows with their count.
MAX_INPUTS = 250
MAX_ROWS_OF_A_PERSON = 1000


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

    @model_validator(mode="after")
    def _classes_are_distinct(self) -> Self:
        written = ((each.name, (each.name, *each.values)) for each in self.classes)
        refuse_shared_words(written, label_key, under="the `name` and `values` of `classes`")
        spoken = ((each.name, (each.name, *each.synonyms)) for each in self.classes)
        refuse_shared_words(spoken, label_key, under="the `name` and `synonyms` of `classes`")
        if len(self.classes) > 2 and self.cutoff != 0.5:
            raise ValueError("`cutoff` is for two classes; with more, the likeliest wins. Remove it")
        if not name_key(self.column):
            raise ValueError("`column` needs a letter or a digit")
        return self

    @property
    def spellings(self) -> dict[str, tuple[str, ...]]:
        """Each class, with the ways in which a table may write it."""
        return {each.name: (each.name, *each.values) for each in self.classes}


class Exclusion(Part):
    """A sign that a person is unlike the population: a phrase of theirs, or a value."""

    message: Prose
    clinician_message: Prose | None = None
    phrases: tuple[Name, ...] = ()
    unless: tuple[Name, ...] = ()  # phrases that take it back
    skips: tuple[Name, ...] = ()  # features that make no sense to ask of such a person
    conditions: tuple[Name, ...] = ()  # SNOMED CT codes, for a health record
    feature: Name | None = None
    below: FiniteFloat | None = None
    above: FiniteFloat | None = None

    @model_validator(mode="after")
    def _can_apply(self) -> Self:
        has_limit = self.below is not None or self.above is not None
        if has_limit != (self.feature is not None) or not (has_limit or self.phrases or self.conditions):
            raise ValueError(
                "an exclusion needs `phrases`, `conditions`, or `feature` with `below` or `above`"
            )
        if self.below is not None and self.above is not None and self.below > self.above:
            raise ValueError("with `below` higher than `above`, everybody is excluded")
        return self


class PersonColumn(Part):
    """The column that says whose each row is, which makes the person the unit of privacy."""

    column: Name
    max_rows: Annotated[int, Field(ge=1, le=MAX_ROWS_OF_A_PERSON)]


class FileForm(Part):
    """What a table's header cannot settle."""

    encoding: Name | None = None
    decimal: Literal[".", ","] | None = None

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, encoding: str) -> str:
        try:
            "".encode(encoding)
        except (LookupError, ValueError) as error:
            raise ValueError(
                f"{shown(encoding)} is not an encoding. Excel's plain CSV is cp1252 in western Europe and "
                "the Americas"
            ) from error
        return encoding


def _inherit(feature: object, info: ValidationInfo) -> object:
    """Only a schema's file is filled in. A release holds the result, whatever the catalogue says later."""
    if isinstance(info.context, Inheritance) and isinstance(feature, dict):
        return info.context.fill_in(feature)
    return feature


class Schema(Part):
    dataset: Name
    budget: Budget
    population: Prose | None = None
    source: Prose | None = None
    intended_use: Prose | None = None
    eligibility: Prose | None = None
    collected: Name | None = None
    setting: Literal["community", "hospital"] = "community"
    model: Name | None = None
    person: PersonColumn | None = None
    file: FileForm = FileForm()
    outcome: Outcome
    features: Annotated[
        tuple[Annotated[Feature, BeforeValidator(_inherit)], ...],
        Field(min_length=1, max_length=MAX_FEATURES),
    ]
    fewest_values: Annotated[int, Field(ge=1)] | None = None
    exclusions: tuple[Exclusion, ...] = ()
    example: dict[Name, Value] = Field(default={})

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        return schema_file.load(Path(path), cls, context_of=Inheritance)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        owners = [(feature.name, (feature.name, *feature.aliases)) for feature in self.features]
        owners.append((self.outcome.column, (self.outcome.column, *self.outcome.aliases)))
        refuse_shared_words(owners, name_key, under="the names and `aliases` of `features` and `outcome`")
        if self.person:
            taken = {"", *(name_key(word) for _, words in owners for word in words)}
            if name_key(self.person.column) in taken:
                raise ValueError("`person.column` must name a column of its own: no feature, nor the outcome")

        inputs = sum(len(feature.categories) - 1 if feature.categories else 1 for feature in self.features)
        if inputs > MAX_INPUTS:
            raise ValueError(
                f"`features` need {inputs} model inputs (one for each number, and one for each category "
                f"after a feature's first), and the limit is {MAX_INPUTS}. Merge categories or drop features"
            )
        for exclusion in self.exclusions:
            for name in exclusion.skips:
                self._named(name, under="`skips`")
            if exclusion.feature and self._named(exclusion.feature, under="`exclusions`").is_categorical:
                raise ValueError(f"in `exclusions`, {shown(exclusion.feature)} has categories, not numbers")
        for name, value in self.example.items():
            self.example[name] = self._named(name, under="`example`").checked(
                value, under=f"`example.{name}`"
            )
        return self

    def _named(self, name: str, *, under: str) -> Feature:
        if name not in self.feature_names:
            raise ValueError(f"in {under}, {shown(name)} is not one of {listed(self.feature_names)}")
        return self.feature(name)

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

"""Keep a person's values whole: derived values, stale ones, and signs that the model does not suit them."""

import math

from ..data import Feature, Schema
from ..data.schema import Exclusion
from .dialogue import Person
from .reading.measuring import Doubt
from .reading.values import Reading


def derive(feature: Feature, ingredients: dict[str, float]) -> float | None:
    if not feature.derived_from or any(each.name not in ingredients for each in feature.derived_from):
        return None
    product = math.prod(ingredients[each.name] ** each.power for each in feature.derived_from)
    return round(product, feature.shown_decimals)


def complete_ingredients(feature: Feature, value: object, ingredients: dict[str, float]) -> dict[str, float]:
    """The feature's ingredients, with a single missing one worked out from the feature's value."""
    known = {each.name: ingredients[each.name] for each in feature.derived_from if each.name in ingredients}
    absent = [each for each in feature.derived_from if each.name not in known]
    if len(absent) == 1 and isinstance(value, float):
        others = math.prod(
            known[each.name] ** each.power for each in feature.derived_from if each.name in known
        )
        known[absent[0].name] = (value / others) ** (1 / absent[0].power)
    return known


def forget_value(person: Person, feature: Feature) -> None:
    person.values.pop(feature.name, None)
    for ingredient in feature.derived_from:
        person.ingredients.pop(ingredient.name, None)
    if feature.name not in person.skipped:
        person.skipped.append(feature.name)


def store(person: Person, reading: Reading, schema: Schema) -> None:
    """Take a reading into the person. Derived values, and doubts about them, are added to the reading."""
    for feature in schema.features:
        names = [each.name for each in feature.derived_from]
        if feature.name in reading.values:
            # A value given outright outdates its first ingredient, which is the one that changes.
            for name in names[:1]:
                person.ingredients.pop(name, None)
        elif any(name in reading.ingredients for name in names):
            value = derive(feature, person.ingredients | reading.ingredients)
            if value is not None and feature.is_valid(value):
                reading.values[feature.name] = value
            elif value is not None:
                reading.doubts.append(Doubt("impossible", feature, f"{value:g}"))
                reading.ingredients = {k: v for k, v in reading.ingredients.items() if k not in names}
    for name in reading.unknown:
        if name in schema.feature_names:
            forget_value(person, schema.feature(name))
    given = [*reading.ingredients] or [*reading.values]
    person.last_given = given[0] if len(given) == 1 else None
    person.values |= reading.values
    person.ingredients |= reading.ingredients
    for name in (*reading.values, *reading.ingredients):
        person.units.pop(name, None)
    person.units |= reading.units
    person.skipped = [name for name in person.skipped if name not in person.values]


def exclusions_of(person: Person, schema: Schema) -> list[Exclusion]:
    def by_value(exclusion: Exclusion) -> bool:
        value = person.values.get(exclusion.feature or "")
        if not isinstance(value, float):
            return False
        too_low = exclusion.below is not None and value < exclusion.below
        return too_low or (exclusion.above is not None and value > exclusion.above)

    return [
        each for index, each in enumerate(schema.exclusions) if index in person.exclusions or by_value(each)
    ]


def not_applicable(person: Person, schema: Schema) -> set[str]:
    """The features that the form does not ask of this person."""
    return {schema.feature(name).name for each in exclusions_of(person, schema) for name in each.skips}

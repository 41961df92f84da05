"""Named values, in the schema's units, to and from the Question that tells them."""

import math
from collections.abc import Mapping

from ..actions.answers.deriving import derive
from ..actions.questions import Reading, Tell
from ..data import Feature, InvalidValueError, Schema, Value
from ..data.feature import MAX_MAGNITUDE, Quantity
from ..data.spelling import label_key, listed, shown
from ..models.encoding import category_position

TINY = 1 / MAX_MAGNITUDE  # a smaller ingredient could not be divided by


def inputs_of(schema: Schema) -> dict[str, Quantity]:
    """The features, and what they are derived from, by name."""
    ingredients = {each.name: each for feature in schema.features for each in feature.derived_from}
    return {**ingredients, **{feature.name: feature for feature in schema.features}}


def tell_values(given: Mapping[str, object], schema: Schema) -> Tell:
    """Whatever is not given is unknown, as is None or a code that the schema has for missing."""
    inputs = inputs_of(schema)
    if strangers := [name for name in given if name not in inputs]:
        raise InvalidValueError(
            f"{shown(strangers[0])} is not a value of this model. It takes {listed([*inputs], most=100)}."
        )
    checked = {name: _checked(value, inputs[name]) for name, value in given.items()}
    readings = (Reading(quantity=name, value=value) for name, value in checked.items() if value is not None)
    tell = Tell(values=tuple(readings), rest_unknown=True)
    for name, value in feature_values(tell, schema).items():
        _checked(value, inputs[name])  # a possible weight and height can make an impossible BMI
    return tell


def feature_values(tell: Tell, schema: Schema) -> dict[str, Value]:
    """What the model takes, from readings in the schema's units. A given value beats a derived one."""
    given = {reading.quantity: reading.value for reading in tell.values}
    values = {feature.name: given.get(feature.name, derived(feature, given)) for feature in schema.features}
    return {name: value for name, value in values.items() if value is not None}


def derived(feature: Feature, given: Mapping[str | None, Value | None]) -> float | None:
    return derive(feature, {str(k): it for k, it in given.items() if isinstance(it, float) and it > TINY})


def class_called(word: str, schema: Schema) -> str:
    for each in schema.outcome.classes:
        if label_key(word) in map(label_key, (each.name, *each.synonyms, *each.values)):
            return each.name
    raise InvalidValueError(
        f"The foil {shown(word)} is not a class. The classes are {listed(schema.class_names)}."
    )


def _checked(value: object, quantity: Quantity) -> Value | None:
    if value is None:
        return None
    if isinstance(quantity, Feature):
        if quantity.categories:
            is_yes_or_no = isinstance(value, bool) and set(map(label_key, quantity.categories)) == {
                "no",
                "yes",
            }
            position = category_position(("yes" if value else "no") if is_yes_or_no else value, quantity)
            return None if math.isnan(position) else quantity.categories[int(position)]
        if not isinstance(value, bool) and label_key(value) in map(label_key, quantity.missing):
            return None
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InvalidValueError(f"{quantity.name} must be a number, not {shown(value)}.")
    if abs(value) > MAX_MAGNITUDE or not quantity.is_valid(value):
        allowed = "from {:g} to {:g}".format(*quantity.valid) if quantity.valid else "a finite number"
        unit = f" {quantity.unit}" if quantity.valid and quantity.unit else ""
        raise InvalidValueError(f"{quantity.name} cannot be {shown(value)}: it must be {allowed}{unit}.")
    return float(value)

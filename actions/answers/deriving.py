"""Between a derived value, such as a BMI, and its ingredients."""

import math
from collections.abc import Mapping

from ...data import Feature


def derive(feature: Feature, ingredients: Mapping[str, float]) -> float | None:
    if not feature.derived_from or any(each.name not in ingredients for each in feature.derived_from):
        return None
    product = math.prod(ingredients[each.name] ** each.power for each in feature.derived_from)
    return round(product, feature.shown_decimals)


def solve_for(name: str, feature: Feature, value: object, ingredients: Mapping[str, float]) -> float | None:
    """The amount of one ingredient that gives the feature this value, if the others are known."""
    wanted = next(each for each in feature.derived_from if each.name == name)
    others = [each for each in feature.derived_from if each is not wanted]
    if (
        not isinstance(value, float | int)
        or value <= 0
        or any(each.name not in ingredients for each in others)
    ):
        return None
    return float(
        (value / math.prod(ingredients[each.name] ** each.power for each in others)) ** (1 / wanted.power)
    )


def completed(feature: Feature, value: object, ingredients: Mapping[str, float]) -> dict[str, float]:
    """The feature's ingredients, with a single missing one worked out from its value."""
    known = {each.name: ingredients[each.name] for each in feature.derived_from if each.name in ingredients}
    solved = {each.name: solve_for(each.name, feature, value, known) for each in feature.derived_from}
    return {name: amount for name, amount in solved.items() if amount is not None} | known

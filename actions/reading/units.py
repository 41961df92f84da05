"""Units as people write them: the schema's own, and everyday weights and lengths."""

from collections.abc import Iterable
from functools import cache

import pint

from ...data.feature import OtherUnit, Quantity
from .text import fold

EVERYDAY_UNITS = {
    "kg": ("kgs", "kilo", "kilos", "kilogram", "kilograms", "kilogrammes"),
    "lb": ("lbs", "pound", "pounds"),
    "stone": ("st", "stones"),
    "m": ("metre", "metres", "meter", "meters", "mtr"),
    "cm": ("cms", "centimetre", "centimetres", "centimeter", "centimeters"),
    "mm": ("millimetre", "millimetres", "millimeter", "millimeters"),
    "ft": ("foot", "feet", "'"),
    "inch": ("inches", '"', "''"),
}
IMPERIAL_UNITS = frozenset({"lb", "stone", "ft", "inch"})
PERCENT = ("%", "percent", "per cent", "pct")
# A number with one of these is part of a story or a test's name, unless the schema claims the unit.
STORY_UNITS = (
    *("h", "hr", "hrs", "hour", "hours", "min", "mins", "minutes", "day", "days", "week", "weeks", "wks"),
    *("month", "months", "years ago", "year ago", "yrs ago"),
    *("g", "grams", "mg", "am", "pm", "nd", "rd", "th"),
    *("sister", "sisters", "brother", "brothers", "relative", "relatives", "parent", "parents", "siblings"),
    *("miscarriage", "miscarriages", "things", "questions", "values", "numbers"),
)


@cache
def _registry() -> "pint.UnitRegistry[float]":
    return pint.UnitRegistry()


@cache
def everyday_factor(source: str, target: str) -> float | None:
    """How many of `target` make one `source`, or None if they measure different things."""
    try:
        return float(_registry().Quantity(1.0, source).to(target).magnitude)
    except pint.DimensionalityError:
        return None


def everyday_name(spelling: str) -> str | None:
    return next((name for name, other in EVERYDAY_UNITS.items() if spelling in (name, *other)), None)


def _spellings(unit: str, aliases: Iterable[str]) -> list[str]:
    return [fold(spelling) for spelling in (unit, *aliases, *(PERCENT if unit == "%" else ()))]


def units_of(quantity: Quantity) -> dict[str, OtherUnit]:
    """Every spelling of a unit that the quantity can be given in, with its conversion."""
    units: dict[str, OtherUnit] = {}
    if quantity.unit is None:
        return units
    if own := everyday_name(fold(quantity.unit)):
        for name, aliases in EVERYDAY_UNITS.items():
            if factor := everyday_factor(name, own):
                units |= dict.fromkeys((name, *aliases), OtherUnit(unit=name, factor=factor))
    for other in quantity.other_units:
        units |= dict.fromkeys(_spellings(other.unit, other.aliases), other)
    same = OtherUnit(unit=quantity.unit, factor=1.0)
    return units | dict.fromkeys(_spellings(quantity.unit, quantity.unit_aliases), same)

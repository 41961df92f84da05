"""The units that a quantity can be given in: the schema's own, and everyday weights and lengths."""

import re
import unicodedata
from functools import cache

import pint

from ..data.feature import OtherUnit, Quantity

PERCENT = "%"
COMMON_UNITS = {
    "kg": ("kgs", "kilo", "kilos", "kilogram", "kilograms", "kilogrammes"),
    "lb": ("lbs", "pound", "pounds"),
    "stone": ("st", "stones"),
    "m": ("metre", "metres", "meter", "meters", "mtr"),
    "cm": ("cms", "centimetre", "centimetres", "centimeter", "centimeters"),
    "mm": ("millimetre", "millimetres", "millimeter", "millimeters"),
    "ft": ("foot", "feet", "'"),
    "inch": ("inches", "in", '"', "''"),
    PERCENT: ("percent", "per cent", "pct", "procent"),
}
IMPERIAL_UNITS = frozenset({"lb", "stone", "ft", "inch"})


def unit_key(spelling: str) -> str:
    plain = unicodedata.normalize("NFKC", spelling).casefold().replace("μ", "u")
    return re.sub(r"[\s-]+", "", plain)


@cache
def _registry() -> "pint.UnitRegistry[float]":
    return pint.UnitRegistry()


@cache
def factor_between(source: str, target: str) -> float | None:
    """How many of `target` make one `source`, or None if they measure different things."""
    try:
        return float(_registry().Quantity(1.0, source).to(target).magnitude)
    except pint.DimensionalityError:
        return None


def units_of(quantity: Quantity) -> dict[str, OtherUnit]:
    """Every spelling of a unit that the quantity can be given in, with its conversion."""
    if quantity.unit is None:
        return {}
    units: dict[str, OtherUnit] = {}
    own = next((name for name, words in COMMON_UNITS.items() if quantity.unit in (name, *words)), None)
    for name, words in COMMON_UNITS.items():
        if own and (factor := factor_between(name, own)):
            decimals = 0 if name in ("lb", "cm", "mm") else 2 if name == "m" else 1
            unit = OtherUnit(unit=quantity.unit if name == own else name, factor=factor, decimals=decimals)
            units |= dict.fromkeys((name, *words), unit)
    for other in (
        *quantity.other_units,
        OtherUnit(unit=quantity.unit, factor=1, aliases=quantity.unit_aliases),
    ):
        units |= dict.fromkeys((other.unit, *other.aliases), other)
    return units

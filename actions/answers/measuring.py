"""Turn a Reading into a value in the schema's unit, or find what is doubtful about it."""

import math
from dataclasses import dataclass
from datetime import date
from typing import Literal

from ...data import Feature, Value
from ...data.feature import Alert, OtherUnit, Quantity
from ...wording.figures import with_unit
from ..dialogue import Person
from ..questions import Reading
from ..terms import Term
from ..units import COMMON_UNITS, IMPERIAL_UNITS

# Nobody means a bare height in millimetres or feet, or a bare weight in stones.
_UNSAID_UNITS = ("kg", "lb", "m", "cm", "inch")
_LIGHTEST_IN_POUNDS = 100.0  # below this, an adult's bare weight is in kilograms
_NEAR_MISS = 2.0  # within this factor of the valid range, a refused value may be real and dangerous
_SAME = 0.02  # two readings this near are one value, in two units or rounded

Trouble = Literal[
    "impossible",
    "unlikely",
    "which_unit",
    "other_unit",
    "other_quantity",
    "which_value",
    "bound",
    "past",
    "not_whole",
    "no_name",
    "no_value",
    "category",
    "birth_year",
]


@dataclass(frozen=True)
class Doubt:
    trouble: Trouble
    reading: Reading
    choices: tuple[Reading, ...] = ()  # what may have been meant


@dataclass(frozen=True)
class Measurement:
    value: Value | None  # None is a code for "not known"
    unit: str | None = None


@dataclass(frozen=True)
class RaisedAlert:
    quantity: Quantity
    alert: Alert
    typed: str
    supposing: bool = False  # the alert holds only if this is the unit that was meant


def _possible_units(term: Term, number: float, person: Person) -> list[OtherUnit]:
    """The units in which a bare number would be a likely amount."""
    units = {unit.unit: unit for unit in term.units.values()}.values()
    likely = [
        unit
        for unit in units
        if term.is_likely(unit.to_schema_unit(number))
        and (unit.unit in _UNSAID_UNITS or unit.unit not in COMMON_UNITS or unit.unit == term.quantity.unit)
    ]
    usual = [unit for unit in likely if unit.unit == person.units.get(term.name)]
    if usual or not term.unit("kg") or len(likely) < 2:
        return usual or likely
    is_imperial = not IMPERIAL_UNITS.isdisjoint(person.units.values())
    if is_imperial or number < _LIGHTEST_IN_POUNDS:
        return [unit for unit in likely if (unit.unit in IMPERIAL_UNITS) == (is_imperial and number >= 80)]
    return likely


def measure(term: Term, reading: Reading, person: Person) -> Measurement | Doubt:
    quantity, number = term.quantity, reading.value
    if number is None:
        return Doubt("no_value", reading, tuple(reading.but(value=each) for each in term.categories))
    if term.categories:
        category = term.category(number if isinstance(number, str) else f"{number:g}")
        choices = tuple(Reading(quantity=term.name, value=each) for each in term.categories)
        return Measurement(category) if category and not reading.unit else Doubt("category", reading, choices)
    if isinstance(number, str):
        return Doubt("impossible", reading)
    plain = reading.but(doubt=None)
    if reading.doubt == "birth_year":
        age = date.today().year - number
        return Doubt("birth_year", reading, (plain.but(value=age - 1), plain.but(value=age)))
    if isinstance(quantity, Feature) and number in quantity.missing_numbers:
        return Measurement(None)
    unit = term.unit(reading.unit)
    if reading.unit and unit is None:
        return Doubt("other_unit", reading)
    if unit is None and (term.unit("kg") or not term.is_likely(number)):
        units = _possible_units(term, number, person)
        is_plain = (
            term.unit("kg")
            or term.unit("m")
            or not {it.unit for it in units}.isdisjoint(person.units.values())
        )
        if len(units) == 1 and is_plain:
            unit = units[0]
        elif units:
            return Doubt("which_unit", reading, tuple(plain.but(unit=each.unit) for each in units))
    value = round(unit.to_schema_unit(number) if unit else number, 6)
    if not term.is_likely(value) and not (reading.checked and quantity.is_valid(value)):
        if others := [
            each for each in _possible_units(term, number, Person()) if term.role == "feature" or unit
        ]:
            return Doubt("which_unit", reading, tuple(plain.but(unit=each.unit) for each in others))
        if quantity.is_valid(value):
            return Doubt("unlikely", reading, (plain.but(checked=True),))
        return Doubt("impossible", reading)
    if isinstance(quantity, Feature) and quantity.integer and not value.is_integer():
        if unit is None or unit.unit == quantity.unit:
            return Doubt("not_whole", reading, (plain.but(value=float(int(value))),))
        value = float(round(value))
    if reading.doubt:
        return Doubt(reading.doubt, reading, (plain,))
    return Measurement(value, unit.unit if unit else None)


def settle(term: Term, readings: list[Reading], person: Person) -> Measurement | Doubt:
    """One value from all that a message gave for a quantity. If they differ, the user has to choose."""
    first, *others = (measure(term, each, person) for each in readings)
    if all(_agree(first, other) for other in others):
        return first
    return Doubt(
        "category" if term.categories else "which_value",
        readings[0],
        tuple(it.but(doubt=None) for it in readings[:6]),
    )


def _agree(first: Measurement | Doubt, second: Measurement | Doubt) -> bool:
    if not (isinstance(first, Measurement) and isinstance(second, Measurement)):
        return False
    if isinstance(first.value, float) and isinstance(second.value, float) and first.unit != second.unit:
        return math.isclose(first.value, second.value, rel_tol=_SAME)
    return first.value == second.value


def alerts_of(term: Term, reading: Reading, person: Person) -> list[RaisedAlert]:
    """For every way in which the reading may be meant, whether or not it can be stored."""
    quantity, number = term.quantity, reading.value
    if not isinstance(number, float) or reading.doubt in ("birth_year", "past") or not quantity.alerts:
        return []
    if isinstance(quantity, Feature) and number in quantity.missing_numbers:
        return []
    unit = term.unit(reading.unit)
    if reading.unit and unit is None:
        return []
    units: list[OtherUnit | None] = [unit]
    if unit is None and not term.is_likely(number):
        others = _possible_units(term, number, person)
        # On a scale with an offset, a number that fits it is nowhere near the other scale's range.
        is_plain = [each.unit for each in others] == [person.units.get(term.name)] or any(
            it.offset for it in others
        )
        units = [*others] if is_plain else [None, *others]
    raised = []
    for each in units:
        value = each.to_schema_unit(number) if each else number
        low, high = quantity.valid or (value, value)
        if min(low, low / _NEAR_MISS) <= value <= max(high, high * _NEAR_MISS) and (
            alert := quantity.alert_for(round(value, 2))
        ):
            typed = with_unit(f"{number:g}", each.unit if each else quantity.unit)
            raised.append(
                RaisedAlert(
                    quantity,
                    alert,
                    typed,
                    supposing=len(units) > 1,
                )
            )
    return raised

"""Turn one stated amount into the schema's unit, or say what is doubtful about it."""

import re
from dataclasses import dataclass, field
from typing import Literal

from ...data import Feature, Value
from ...data.feature import Alert, OtherUnit, Quantity
from .scanning import Amount
from .units import IMPERIAL_UNITS
from .vocabulary import Term

# Nobody means a bare height in millimetres, and "5.6" feet is as likely to be 5 ft 6.
_GUESSABLE_UNITS = ("kg", "lb", "m", "cm", "inch")
_LIGHTEST_IN_POUNDS = 100.0  # below this, an adult's bare weight is in kilograms
_NEAR_MISS = 2.0  # within this factor of the valid range, a refused value may be real and dangerous

Trouble = Literal[
    "impossible",
    "which_unit",
    "other_quantity",
    "which_value",
    "bound",
    "not_whole",
    "no_name",
    "category",
    "birth_year",
]


@dataclass(frozen=True)
class Choice:
    """One thing that may have been meant."""

    quantity: Quantity
    amount: Value
    unit: str | None = None


@dataclass(frozen=True)
class Doubt:
    trouble: Trouble
    quantity: Quantity | None
    typed: str
    choices: tuple[Choice, ...] = ()


@dataclass(frozen=True)
class RaisedAlert:
    quantity: Quantity
    alert: Alert
    typed: str
    supposing: bool = False  # the alert holds only if this is the unit that was meant


@dataclass(frozen=True)
class Measured:
    value: float | None = None
    unit: str | None = None
    doubt: Doubt | None = None
    alerts: tuple[RaisedAlert, ...] = field(default=())


def as_typed(number: float, unit: str | None) -> str:
    return f"{number:g}{'' if unit == '%' else ' '}{unit or ''}".strip()


def alerts_for(quantity: Quantity, value: float, typed: str, *, supposing: bool = False) -> list[RaisedAlert]:
    low, high = quantity.valid or (value, value)
    alert = quantity.alert_for(value) if low / _NEAR_MISS <= value <= high * _NEAR_MISS else None
    return [RaisedAlert(quantity, alert, typed, supposing)] if alert else []


def _other_readings(term: Term, number: float, usual_unit: str | None) -> list[OtherUnit]:
    """The units in which a bare number would be a valid amount."""
    if term.role != "ingredient":
        units = [unit for unit in term.quantity.other_units if unit.unit not in _GUESSABLE_UNITS]
        return [unit for unit in units if term.quantity.is_valid(unit.to_schema_unit(number))]
    units = [term.units[name] for name in _GUESSABLE_UNITS if name in term.units]
    units = [unit for unit in units if term.quantity.is_valid(unit.to_schema_unit(number))]
    if len(units) > 1 and (usual_unit or number < _LIGHTEST_IN_POUNDS):
        imperial = usual_unit in IMPERIAL_UNITS
        return [unit for unit in units if (unit.unit in IMPERIAL_UNITS) == imperial] or units
    return units


def _ask_for_unit(term: Term, number: float, units: list[OtherUnit]) -> Measured:
    quantity, alerts = term.quantity, []
    for unit in units:
        alerts += alerts_for(
            quantity, unit.to_schema_unit(number), as_typed(number, unit.unit), supposing=True
        )
    alerts = alerts_for(quantity, number, as_typed(number, quantity.unit), supposing=True) + alerts
    choices = tuple(Choice(quantity, number, unit.unit) for unit in units)
    return Measured(doubt=Doubt("which_unit", quantity, f"{number:g}", choices), alerts=tuple(alerts))


def measure(term: Term, amount: Amount, *, usual_unit: str | None = None) -> Measured:
    """`usual_unit` is the one that this person last used for such a quantity."""
    quantity, number = term.quantity, -amount.number if amount.sign == "-" else amount.number
    unit = term.units.get(amount.unit or "")
    if amount.up_to is not None:
        ends = tuple(Choice(quantity, end, unit.unit if unit else None) for end in (number, amount.up_to))
        return Measured(doubt=Doubt("which_value", quantity, f"{number:g} to {amount.up_to:g}", ends))
    if amount.unit and unit is None and amount.unit != "m":
        return Measured(doubt=Doubt("impossible", quantity, as_typed(number, amount.unit)))
    if unit is None and (term.role == "ingredient" or not quantity.is_valid(number)):
        units = _other_readings(term, number, usual_unit)
        if len(units) == 1 and (term.role == "ingredient" or units[0].unit == usual_unit):
            unit = units[0]
        elif units:
            return _ask_for_unit(term, number, units)

    value = unit.to_schema_unit(number) if unit else number
    typed = as_typed(number, unit.unit if unit else quantity.unit)
    alerts = tuple(alerts_for(quantity, value, typed))
    if not quantity.is_valid(value):
        if term.role == "feature" and (
            units := [each for each in _other_readings(term, number, None) if each != unit]
        ):
            return _ask_for_unit(term, number, units)
        return Measured(doubt=Doubt("impossible", quantity, typed), alerts=alerts)
    if isinstance(quantity, Feature) and quantity.integer and not value.is_integer():
        whole = (Choice(quantity, float(int(value))),)
        return Measured(doubt=Doubt("not_whole", quantity, typed, whole), alerts=alerts)
    return Measured(round(value, 6), unit.unit if unit else None, alerts=alerts)


def category_of(feature: Feature, amount: Amount) -> str | None:
    """The category that is written as this number, if there is one."""
    typed = f"{amount.number:g}"
    for category in feature.categories or ():
        spellings = (category, *feature.category_aliases.get(category, ()))
        if any(re.sub(r"\.0+$", "", spelling) == typed for spelling in spellings):
            return category
    return None

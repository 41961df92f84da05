"""How a record codes what a schema asks for: by LOINC, in UCUM units, with SNOMED CT categories."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from ..actions.units import factor_between, unit_key
from ..data import Feature, Schema, Value
from ..data.catalogue import catalogue, entry_for, entry_named
from ..data.conversion import in_unit
from ..data.feature import OtherUnit, Quantity
from ..data.spelling import label_key
from .fhir import SNOMED, UCUM, Amount, Result
from .named import inputs_of

# Pint's names for the codes that it may convert. Not all of UCUM: mmol/mol of HbA1c is no tenth of a percent.
_PLAIN_UNITS = {
    **{code: code for code in ("g", "kg", "mm", "cm", "m", "kPa", "mmHg", "mg/dL", "mg/L", "g/dL", "g/L")},
    **{"[lb_av]": "lb", "[oz_av]": "oz", "[in_i]": "inch", "[ft_i]": "ft", "mm[Hg]": "mmHg"},
}
_INGREDIENT_DIGITS = 4


class UnusableError(Exception):
    """Why a result is not a value, in words that follow its name."""


@dataclass(frozen=True)
class Coded:
    """A feature or an ingredient, and the quantity that a record holds for it."""

    target: Quantity
    measured: Quantity  # the target itself, or the number behind its two categories
    entry: Feature | None  # the catalogue's, in the unit of `measured`

    @classmethod
    def of(cls, target: Quantity) -> Self:
        measured = (target.threshold if isinstance(target, Feature) else None) or target
        return cls(target, measured, _entry_of(measured))

    @property
    def kind(self) -> str | None:
        return self.entry.name if self.entry else None

    @property
    def loinc(self) -> tuple[str, ...]:
        """A schema that names a quantity has its codes already, or has removed them."""
        is_settled = self.measured.loinc or self.measured.quantity
        return self.measured.loinc if is_settled or not self.entry else self.entry.loinc

    def value_of(self, result: Result) -> Value:
        if result.data_absent_reason or result.modifier_extension:
            raise UnusableError("has no plain value")
        if isinstance(self.measured, Feature) and self.measured.is_categorical:
            concept = result.value_codeable_concept
            if concept and (category := self.category(concept.codes(SNOMED))):
                return category
            raise UnusableError("is not one of the model's categories")
        amount = result.value_quantity or Amount(value=result.value_integer)
        if amount.value is None:
            raise UnusableError("has no plain value")
        if amount.comparator:
            raise UnusableError("is only a bound")
        unit = self._unit(amount)
        return self.stored(unit.to_schema_unit(amount.value), converted=unit.factor != 1)

    def stored(self, number: float, *, converted: bool = False) -> Value:
        """A number in the schema's unit as the model takes it, less the digits that nobody measured."""
        feature = self.target
        is_missing = (
            isinstance(feature, Feature) and feature is self.measured and number in feature.missing_numbers
        )
        judge = self.measured if self.measured.valid or not self.entry else self.entry
        if is_missing or not judge.is_valid(number):
            raise UnusableError("is not a possible value")
        if not isinstance(feature, Feature):
            return float(f"{number:.{_INGREDIENT_DIGITS}g}")
        if feature.threshold and feature.categories:
            return feature.categories[number > feature.threshold.above]
        finer = round(number, feature.shown_decimals + 1)
        is_meant = (converted or finer == number) and not feature.integer
        return float(finer if is_meant else round(number, feature.shown_decimals))

    def category(self, codes: Iterable[str]) -> str | None:
        """The one category that the codes stand for, in the schema or by way of the catalogue."""
        keys = set(map(label_key, codes))
        for words in self.entry.spellings.values() if self.entry else ():
            if keys & set(map(label_key, words)):
                keys |= set(map(label_key, words))
        spellings = self.target.spellings if isinstance(self.target, Feature) else {}
        found = [name for name, words in spellings.items() if keys & set(map(label_key, words))]
        return found[0] if len(found) == 1 else None

    def _unit(self, amount: Amount) -> OtherUnit:
        # `unit` is only what a screen shows, so it never overrules a code.
        written = (amount.code if amount.code and amount.system in (UCUM, None) else amount.unit) or ""
        units = {**_units_of(self.entry), **_units_of(self.measured)}
        if not units and (written in ("", "1") or (written[0], written[-1]) == ("{", "}")):  # a count
            return OtherUnit(unit="1", factor=1)
        by_key = {unit_key(spelling): unit for spelling, unit in units.items()}
        if unit_key(written) in by_key:
            return by_key[unit_key(written)]
        for spelling in [each for each in units if each in _PLAIN_UNITS and written in _PLAIN_UNITS]:
            if factor := factor_between(_PLAIN_UNITS[written], _PLAIN_UNITS[spelling]):
                return OtherUnit(unit=written, factor=factor * units[spelling].factor)
        raise UnusableError("has no unit that can be converted")


def coded_inputs(schema: Schema) -> list[Coded]:
    return [Coded.of(quantity) for quantity in inputs_of(schema).values()]


def _entry_of(quantity: Quantity) -> Feature | None:
    if isinstance(quantity, Feature):
        return entry_for(quantity)
    entry = catalogue().get(quantity.quantity) if quantity.quantity else entry_named(quantity.name)
    try:
        return in_unit(entry, quantity.unit) if entry and quantity.unit else None
    except ValueError:
        return None


def _units_of(quantity: Quantity | None) -> dict[str, OtherUnit]:
    if quantity is None or quantity.unit is None:
        return {}
    own = OtherUnit(unit=quantity.unit, factor=1, aliases=quantity.unit_aliases)
    return {word: unit for unit in (*quantity.other_units, own) for word in (unit.unit, *unit.aliases)}

"""Names, amounts and chances as they are written for one audience, in one person's units."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from ..data import Feature, Schema, Value
from ..data.feature import OtherUnit, Quantity
from ..explain.groups.membership import OUTCOME, PREDICTION, Group, GroupCondition
from ..explain.results import Condition, OpenInterval

Audience = Literal["patient", "clinician"]
AUDIENCES: tuple[Audience, ...] = get_args(Audience)

_MOST_EXTRA_DECIMALS = 3
_INCHES_IN_A_FOOT, _POUNDS_IN_A_STONE = 12, 14
_SHORTEST_HEIGHT = 48  # inches; a waist is not given in feet
_TIME_UNITS = ((1440, "days"), (60, "hours"), (1, "minutes"))
_COMPARISONS = {">": "above", ">=": "at least", "<": "below", "<=": "at most", "=": "of"}
_SIGNS = {">=": "≥", "<=": "≤"}


def plain(number: float, decimals: int) -> str:
    """Rounded, with no trailing zeros and no minus zero."""
    written = f"{round(number, decimals) + 0.0:.{decimals}f}"
    return written.rstrip("0").rstrip(".") if "." in written else written


def listed(items: Iterable[object], word: str = "and") -> str:
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {word} {last}" if first else last


def with_unit(number: str, unit: str | None) -> str:
    return f"{number}{'' if unit == '%' else ' '}{unit}" if unit else number


class Figures:
    """`quantities` names those that are no features too. `units` are the ones to speak in, by quantity."""

    def __init__(
        self,
        schema: Schema,
        audience: Audience,
        units: Mapping[str, OtherUnit] | None = None,
        quantities: Mapping[str, Quantity] | None = None,
    ) -> None:
        self.schema, self.audience, self.units, self._quantities = (
            schema,
            audience,
            units or {},
            quantities or {},
        )

    def _quantity(self, subject: str | Quantity) -> Quantity:
        if isinstance(subject, str):
            return self._quantities.get(subject) or self.schema.feature(subject)
        return subject

    def name(self, subject: str | Quantity) -> str:
        quantity = self._quantity(subject)
        clinical = self.audience == "clinician" and isinstance(quantity, Feature)
        name = quantity.clinical_name if clinical and isinstance(quantity, Feature) else quantity.spoken_name
        return name.lower() if name == quantity.name and name[1:].islower() else name

    def is_sex(self, *names: str) -> bool:
        """Whether any is one of two sexes, which is no change that anybody is to make."""
        features = map(self._quantity, names)
        return any(
            it.quantity == "sex" and len(getattr(it, "categories", None) or ()) == 2 for it in features
        )

    def names(self, subjects: Iterable[str | Quantity], word: str = "and") -> str:
        return listed(map(self.name, subjects), word)

    def own_unit(self, subject: str | Quantity) -> OtherUnit | None:
        quantity = self._quantity(subject)
        own = self.units.get(quantity.name)
        return own if own and own.unit != quantity.unit else None

    def unit(self, subject: str | Quantity) -> str | None:
        own = self.own_unit(subject)
        return own.unit if own else self._quantity(subject).unit

    def number(self, subject: str | Quantity, value: float, *, finer: int = 0) -> str:
        """A computed amount, to the decimals that are worth saying."""
        quantity, own = self._quantity(subject), self.own_unit(subject)
        if own:
            return plain(own.from_schema_unit(value), own.decimals + finer)
        return plain(
            value, (quantity.shown_decimals if isinstance(quantity, Feature) else 2 * (value < 10)) + finer
        )

    def rounded(self, subject: str | Quantity, value: float, *, finer: int = 0) -> str:
        return with_unit(self.number(subject, value, finer=finer), self.unit(subject))

    def step(self, subject: str | Quantity, distance: float, finer: int = 0) -> str:
        """A difference between two amounts, which takes no offset."""
        own = self.own_unit(subject)
        return self.rounded(subject, distance + (own.offset if own else 0.0), finer=finer)

    def given(self, subject: str | Quantity, value: Value) -> str:
        if isinstance(value, str):
            return value
        return self.number(subject, value, finer=1)

    def amount(self, subject: str | Quantity, value: Value) -> str:
        """A value that a person gave, with its unit."""
        return value if isinstance(value, str) else with_unit(self.given(subject, value), self.unit(subject))

    def in_both_units(self, subject: str, value: Value) -> str:
        """In the unit that it was given in, and in the schema's too."""
        quantity, unit = self._quantity(subject), self.own_unit(subject)
        if isinstance(value, str) or unit is None:
            return self.amount(quantity, value)
        decimals = quantity.shown_decimals if isinstance(quantity, Feature) else 2 if value < 10 else 1
        own, amount = with_unit(plain(value, decimals), quantity.unit), unit.from_schema_unit(value)
        if unit.unit == "inch" and amount >= _SHORTEST_HEIGHT:
            feet, inches = divmod(round(amount, 1), _INCHES_IN_A_FOOT)
            return f"{feet:.0f} ft {plain(inches, 1)} in ({own})"
        if unit.unit == "stone":
            stone, pounds = divmod(round(amount * _POUNDS_IN_A_STONE), _POUNDS_IN_A_STONE)
            return f"{stone} st {pounds} lb ({own})"
        return f"{self.amount(quantity, value)} ({own})"

    def typed(self, quantity: str | None, value: Value | None, unit: str | None) -> str:
        """An amount as it was given, before any conversion."""
        if value is None or isinstance(value, str):
            return value or ""
        return with_unit(f"{value:.10g}", unit or (self.unit(quantity) if quantity else None))

    def threshold(self, condition: Condition) -> str:
        """With as many decimals as it takes for the comparison to read as true."""
        limit, value = condition.threshold, condition.value
        if isinstance(limit, tuple) or isinstance(value, str):
            return listed(limit if isinstance(limit, tuple) else (), "or")
        if self.schema.feature(condition.feature).integer and value == int(value):
            limit = math.floor(limit) if condition.op == ">" else math.ceil(limit)
        shown_value = float(self.given(condition.feature, value))
        for finer in range(_MOST_EXTRA_DECIMALS):
            shown = self.number(condition.feature, limit, finer=finer)
            if shown_value > float(shown) if condition.op == ">" else shown_value < float(shown):
                break
        return shown

    def ends(self, feature: str, interval: OpenInterval) -> tuple[str, str]:
        """An open end is shown as the end of the range."""
        bounds = self.schema.feature(feature).bounds
        low, high = (bound if end is None else end for end, bound in zip(interval, bounds, strict=True))
        return self.number(feature, low), self.number(feature, high)

    @staticmethod
    def hundredths(chance: float) -> int:
        return math.floor(100 * chance + 0.5)

    def span(self, low: float, high: float) -> str:
        """In hundredths. Ends that would round to one number are rounded outward."""
        ends = self.hundredths(low), self.hundredths(high)
        if ends[0] == ends[1]:
            ends = math.floor(100 * low), math.ceil(100 * high)
        return f"{ends[0]} to {ends[1]}"

    def in_100(self, chance: float) -> str:
        count = self.hundredths(chance)
        return {0: "less than 1 in 100", 100: "more than 99 in 100"}.get(count, f"about {count} in 100")

    def chance(self, chance: float) -> str:
        return self.in_100(chance) if self.audience == "patient" else self.percent(chance)

    def limit(self, chance: float) -> str:
        """A cutoff or a target, which is exact."""
        return f"{plain(100 * chance, 2)}{' in 100' if self.audience == 'patient' else '%'}"

    @staticmethod
    def duration(minutes: float) -> str:
        size, unit = next((size, unit) for size, unit in _TIME_UNITS if minutes >= 2 * size or size == 1)
        return f"{plain(minutes / size, 1)} {unit}"

    @staticmethod
    def points(difference: float) -> str:
        """A difference between chances, which never rounds to all of the 100 points."""
        return plain(math.copysign(min(abs(100 * difference), 99.9), difference), 1)

    def percent(self, chance: float) -> str:
        count = self.hundredths(chance)
        return {0: "<1%", 100: ">99%"}.get(count, f"{count}%")

    def result(self, class_name: str) -> str:
        """A class as the thing that the model points to."""
        label = next(each.label for each in self.schema.outcome.classes if each.name == class_name)
        if self.audience == "clinician":
            return class_name
        if label is None and self.schema.event:  # the event's bare name would sound like a diagnosis
            return (
                f"a {'higher' if class_name == self.schema.event else 'lower'} chance of {self.schema.event}"
            )
        return label or f"“{class_name}”"

    def event(self, class_name: str) -> str:
        """A class as the thing that there is a chance of."""
        return f"{class_name} {self.schema.outcome.horizon or ''}".strip()

    def _condition(self, condition: GroupCondition) -> str:
        operands = condition.operands
        if condition.feature in (OUTCOME, PREDICTION):
            return f"{'' if condition.feature == OUTCOME else 'the result '}{listed(operands, 'or')}"
        name = self.name(condition.feature)
        if operands in (("yes",), ("no",)):
            return name if operands == ("yes",) else f"no {name}"
        if isinstance(operands[0], str):
            return f"{name} “{listed(operands, 'or')}”"
        last = self.rounded(condition.feature, operands[-1], finer=1)
        if condition.op == "between":
            return f"{name} from {self.number(condition.feature, operands[0], finer=1)} to {last}"
        signs = _COMPARISONS if self.audience == "patient" else _SIGNS
        return f"{name} {signs.get(condition.op, condition.op)} {last}"

    def group(self, group: Group) -> str:
        if group.is_everybody:
            return "the people in the study" if self.audience == "patient" else "the whole cohort"
        alternatives = (" and ".join(map(self._condition, each)) for each in group.alternatives)
        return f"people with {', or '.join(alternatives)}"

"""Who a question is about: an OR of ANDs of conditions, which survives a trip through JSON."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from ...data import Feature, InvalidValueError, Schema

# In place of a feature's name: the class that a person really had, and the class that the model gives them.
OUTCOME = "@outcome"
PREDICTION = "@prediction"

MAX_CONDITIONS = 64

Operator = Literal[">", ">=", "<", "<=", "=", "between", "in"]


@dataclass(frozen=True)
class GroupCondition:
    """`between` takes two numbers and includes both; `in` takes categories or classes. A blank meets none."""

    feature: str
    op: Operator
    value: float | str | tuple[float, float] | tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        value = list(self.value) if isinstance(self.value, tuple) else self.value
        return {"feature": self.feature, "op": self.op, "value": value}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        value = stored["value"]
        return cls(stored["feature"], stored["op"], tuple(value) if isinstance(value, list) else value)

    @property
    def operands(self) -> tuple[Any, ...]:
        return tuple(self.value) if isinstance(self.value, tuple | list) else (self.value,)

    def answerable(self, schema: Schema) -> Self:
        """This condition, or the nearest one within the public range: nothing is known of values past it."""
        if self.op not in get_args(Operator):
            raise InvalidValueError(f"{self.op!r} is not one of: {', '.join(get_args(Operator))}.")
        if self.feature in (OUTCOME, PREDICTION):
            return self._naming("The outcome", schema.class_names)
        feature = schema.feature(self.feature)
        return self._naming(feature.name, feature.categories) if feature.categories else self._within(feature)

    def _naming(self, subject: str, names: tuple[str, ...]) -> Self:
        if (
            self.op not in ("=", "in")
            or not self.operands
            or any(name not in names for name in self.operands)
        ):
            raise InvalidValueError(f"{subject} can only be equal to one or more of: {', '.join(names)}.")
        return self

    def _within(self, feature: Feature) -> Self:
        needed = 2 if self.op == "between" else 1
        numbers = [n for n in self.operands if isinstance(n, int | float) and math.isfinite(n)]
        if self.op == "in" or not len(numbers) == len(self.operands) == needed:
            raise InvalidValueError(f"{feature.name} must be compared with a number, or be between two.")
        low, high = feature.bounds
        least, most = min(numbers), max(numbers)
        if least > high:
            return replace(self, op="<=" if self.op in ("<", "<=") else ">", value=high)
        if most < low:
            return replace(self, op=">=" if self.op in (">", ">=") else "<", value=low)
        if most > high:
            return replace(self, op=">=", value=max(least, low))
        if least < low:
            return replace(self, op="<=", value=most)
        return self


@dataclass(frozen=True)
class Group:
    """The people who meet every condition of at least one alternative. With no alternatives: everybody."""

    alternatives: tuple[tuple[GroupCondition, ...], ...] = ()

    def __post_init__(self) -> None:
        if len(self.conditions) > MAX_CONDITIONS:
            raise InvalidValueError(f"A group can have at most {MAX_CONDITIONS} conditions.")

    @classmethod
    def where(cls, *conditions: GroupCondition) -> Self:
        """The people who meet all of the conditions."""
        return cls((conditions,) if conditions else ())

    def __and__(self, other: "Group") -> "Group":
        if self.is_everybody or other.is_everybody:
            return other if self.is_everybody else self
        both = (
            tuple(dict.fromkeys(mine + theirs)) for mine in self.alternatives for theirs in other.alternatives
        )
        return Group(tuple(dict.fromkeys(both)))

    def __or__(self, other: "Group") -> "Group":
        if self.is_everybody or other.is_everybody:
            return EVERYBODY
        return Group(tuple(dict.fromkeys(self.alternatives + other.alternatives)))

    @property
    def is_everybody(self) -> bool:
        return not self.alternatives or not all(self.alternatives)

    @property
    def conditions(self) -> tuple[GroupCondition, ...]:
        return tuple(condition for alternative in self.alternatives for condition in alternative)

    def answerable(self, schema: Schema) -> "Group":
        """The group with each limit moved into the public range. A mistake raises InvalidValueError."""
        return Group(tuple(tuple(one.answerable(schema) for one in each) for each in self.alternatives))

    def to_dict(self) -> dict[str, Any]:
        return {"any_of": [[one.to_dict() for one in each] for each in self.alternatives]}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        return cls(tuple(tuple(GroupCondition.from_dict(one) for one in each) for each in stored["any_of"]))


EVERYBODY = Group()


@dataclass(frozen=True)
class GroupChange:
    """What is supposed of everybody in a group: `set` a value or category, `add` to it, or `scale` it."""

    feature: str
    how: Literal["set", "add", "scale"]
    amount: float | str

    def check(self, schema: Schema) -> None:
        feature = schema.feature(self.feature)
        if feature.categories:
            if self.how != "set" or self.amount not in feature.categories:
                raise InvalidValueError(
                    f"{feature.name} can only be set to: {', '.join(feature.categories)}."
                )
        elif self.how not in ("set", "add", "scale"):
            raise InvalidValueError(f"A change is `set`, `add` or `scale`, not {self.how!r}.")
        elif isinstance(self.amount, str) or not math.isfinite(self.amount):
            raise InvalidValueError(f"A change to {feature.name} needs a finite number.")
        elif self.how == "set" and not feature.is_valid(self.amount):
            raise InvalidValueError(f"{self.amount:g} is not a possible value of {feature.name}.")
        elif self.how == "scale" and self.amount < 0:
            raise InvalidValueError(f"{feature.name} cannot be scaled by a negative number.")

    def to_dict(self) -> dict[str, Any]:
        return {"feature": self.feature, "how": self.how, "amount": self.amount}

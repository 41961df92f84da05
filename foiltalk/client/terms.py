"""Columns, conditions and bins, each as the SQL that the proxy plans. pandas' meaning is kept for blanks."""

import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import pandas as pd

from ..data import InvalidValueError
from .errors import UnsupportedError

MOST_BINS = 50  # a query's length allows no more


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@dataclass(frozen=True, eq=False)
class Term:
    name: str | None
    sql: str

    @property
    def operand(self) -> str:
        """As an aggregate or GROUP BY takes it."""
        return self.sql

    @property
    def is_numeric(self) -> bool:
        return False

    def index(self, labels: Sequence[str]) -> pd.Index:
        """What pandas would call the groups that the proxy labels so."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Mask(Term):
    """A condition. Where SQL leaves it undecided, pandas says False."""

    joined_by: str = ""  # its outermost AND or OR

    @property
    def operand(self) -> str:
        return f"({self.sql}) IS TRUE"

    @property
    def is_numeric(self) -> bool:
        return True

    def index(self, labels: Sequence[str]) -> pd.Index:
        return pd.Index([label == "true" for label in labels])

    def negated(self) -> "Mask":
        return Mask(self.name, f"({self.sql}) IS NOT TRUE")

    def joined(self, word: str, other: "Mask") -> "Mask":
        parts = [it.sql if it.joined_by in ("", word) else f"({it.sql})" for it in (self, other)]
        return Mask(self.name if self.name == other.name else None, f" {word} ".join(parts), word)


@dataclass(frozen=True, eq=False)
class Bins(Term):
    categories: pd.Index
    is_ordered: bool

    def index(self, labels: Sequence[str]) -> pd.Index:
        return pd.CategoricalIndex(self.categories, self.categories, self.is_ordered)


@dataclass(frozen=True, eq=False)
class Column(Term):
    categories: tuple[str, ...]
    bounds: tuple[float, float]

    @property
    def is_numeric(self) -> bool:
        return not self.categories

    def index(self, labels: Sequence[str]) -> pd.Index:
        if self.categories:
            return pd.CategoricalIndex(labels, self.categories)
        return pd.Index([int(label.split()[0]) for label in labels])  # the ends say "or less" and "or more"

    def is_blank(self) -> Mask:
        return Mask(self.name, f"{self.sql} IS NULL")

    def is_known(self) -> Mask:
        return Mask(self.name, f"{self.sql} IS NOT NULL")

    def compared(self, sign: str, value: object) -> Mask:
        return Mask(self.name, f"{self.sql} {sign} {self._constant(value)}")

    def is_in(self, values: Sequence[Any]) -> Mask:
        known = [value for value in values if not _is_blank(value)]
        listed = Mask(self.name, f"{self.sql} IN ({', '.join(map(self._constant, known))})")
        among = listed if known else self.is_blank().joined("AND", self.is_known())
        return among.joined("OR", self.is_blank()) if len(known) < len(values) else among

    def binned(self, bins: Any, *, right: bool, labels: Any, include_lowest: bool) -> Bins:
        """As `pandas.cut`, but a number of bins divides the public range."""
        if self.categories or labels is False or isinstance(bins, pd.IntervalIndex):
            raise UnsupportedError.of("`cut` of a category, by an IntervalIndex or with `labels=False`")
        try:
            if (float(bins) if isinstance(bins, Real) else len(bins) - 1) > MOST_BINS:
                raise InvalidValueError(f"`cut` makes at most {MOST_BINS} bins.")
            cut, edges = pd.cut(
                list(self.bounds),
                bins,
                right=right,
                labels=labels,
                include_lowest=include_lowest,
                retbins=True,
            )
        except (ValueError, TypeError) as error:
            raise InvalidValueError(f"`cut` cannot make these bins: {error}") from error
        branches = []
        for place in range(len(edges) - 1):
            above = self.compared(">" if right and (place or not include_lowest) else ">=", edges[place])
            below = self.compared("<=" if right else "<", edges[place + 1])
            branches.append(f"WHEN {above.sql} AND {below.sql} THEN {place}")
        return Bins(self.name, f"CASE {' '.join(branches)} END", cut.categories, bool(cut.ordered))

    def _constant(self, value: object) -> str:
        if _is_blank(value):
            raise InvalidValueError(f"Nothing compares with {value!r}. Use `isna()`.")
        if not pd.api.types.is_scalar(value):
            raise UnsupportedError.of("Comparing a column with anything but a constant")
        if self.categories:
            return "'" + str(value).replace("'", "''") + "'"
        if not isinstance(value, Real):
            raise InvalidValueError(f"{self.name} is a number, so it cannot be compared with {value!r}.")
        number = float(value)
        return repr(math.copysign(sys.float_info.max, number) if math.isinf(number) else number)


def _is_blank(value: Any) -> bool:
    return bool(pd.api.types.is_scalar(value) and pd.isna(value))

"""The groups of rows that the identifying columns cannot tell apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from ...data import InvalidValueError


@dataclass(frozen=True)
class Group:
    cells: tuple[str, ...]  # one for each identifying column
    size: int
    sensitive: Counter[str]  # blanks are left out: they hide nobody's value among others
    has_blank: bool


@dataclass(frozen=True)
class Anonymity:
    identifying: tuple[str, ...]
    sensitive: str | None
    groups: tuple[Group, ...]  # the smallest first

    @property
    def row_count(self) -> int:
        return sum(group.size for group in self.groups)

    @property
    def k(self) -> int:
        return self.groups[0].size

    @property
    def diversity(self) -> int | None:
        """The l of distinct l-diversity: the fewest different sensitive values in a group that has any."""
        return min((len(group.sensitive) for group in self.groups if group.sensitive), default=None)

    @property
    def unique_rows(self) -> int:
        return sum(group.size == 1 for group in self.groups)

    @property
    def exposed_rows(self) -> int:
        """Rows whose group has a single sensitive value, which the table alone therefore gives away."""
        return sum(group.sensitive.total() for group in self.groups if len(group.sensitive) == 1)


def measure_anonymity(table: pd.DataFrame, *, identifying: Sequence[str], sensitive: str | None) -> Anonymity:
    """Cells are compared as text, and a blank identifying cell is a value like any other."""
    identifying = tuple(dict.fromkeys(identifying))
    if not identifying:
        raise InvalidValueError("Name at least one identifying column, with --identifying.")
    if sensitive in identifying:
        raise InvalidValueError(f"{sensitive!r} cannot be both identifying and sensitive.")
    for name in identifying if sensitive is None else (*identifying, sensitive):
        if list(table.columns).count(name) != 1:
            known = ", ".join(map(str, table.columns))
            raise InvalidValueError(f"The table needs one column named {name!r}. Its columns are: {known}.")
    if table.empty:
        raise InvalidValueError("The table has no rows.")
    secrets = [""] * len(table) if sensitive is None else _texts(table[sensitive])
    counts: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for *cells, secret in zip(*(_texts(table[name]) for name in identifying), secrets, strict=True):
        counts[tuple(cells)][secret] += 1
    groups = []
    for key, values in counts.items():
        blanks = values.pop("", 0)
        groups.append(Group(key, values.total() + blanks, values, has_blank=blanks > 0))
    groups.sort(key=lambda group: (group.size, len(group.sensitive)))
    return Anonymity(identifying, sensitive, tuple(groups))


def _texts(cells: pd.Series) -> list[str]:
    return cells.astype("string").fillna("").str.strip().tolist()

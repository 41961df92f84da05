"""What two anonymised tables give away about someone who is known to be in both."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...data import InvalidValueError
from .groups import Anonymity, Group
from .regions import region

MAX_GROUP_PAIRS = 4_000_000  # each group of one table is compared with each of the other


@dataclass(frozen=True)
class Overlap:
    """Two groups that one person could be in, and the sensitive values that are then left."""

    first: Group
    second: Group
    left: frozenset[str]

    @property
    def is_new_disclosure(self) -> bool:
        """One value is left, though each table alone offered several."""
        return len(self.left) == 1 and len(self.first.sensitive) > 1 and len(self.second.sensitive) > 1


def overlaps(first: Anonymity, second: Anonymity) -> list[Overlap]:
    """Fewest values first. Groups with no value in common have no person in common, and are left out."""
    if first.sensitive is None or second.sensitive is None:
        raise InvalidValueError(
            "Comparing two tables needs their sensitive column: name it with --sensitive."
        )
    if first.identifying != second.identifying:
        raise InvalidValueError("The two tables must be grouped by the same identifying columns.")
    if len(first.groups) * len(second.groups) > MAX_GROUP_PAIRS:
        raise InvalidValueError(
            f"The tables have {len(first.groups):,} and {len(second.groups):,} groups, and at most "
            f"{MAX_GROUP_PAIRS:,} pairs are compared. Generalise them further, or take a part of each."
        )
    meet = np.ones((len(first.groups), len(second.groups)), dtype=bool)
    for column in range(len(first.identifying)):
        (codes, cells), (other_codes, other_cells) = (
            pd.Series([group.cells[column] for group in table.groups]).factorize()
            for table in (first, second)
        )
        others = [region(cell) for cell in other_cells]
        cells_meet = np.array([[one.overlaps(other) for other in others] for one in map(region, cells)])
        meet &= cells_meet[np.ix_(codes, other_codes)]
    pairs = ((first.groups[one], second.groups[two]) for one, two in np.argwhere(meet))
    found = [Overlap(one, two, left) for one, two in pairs if (left := _values_left(one, two))]
    return sorted(found, key=lambda overlap: (len(overlap.left), not overlap.is_new_disclosure))


def possible_values(table: Anonymity, person: Mapping[str, str]) -> frozenset[str]:
    """The sensitive values of every group that the person could be in; "" stands for a blank."""
    if unknown := sorted(set(person) - set(table.identifying)):
        known = ", ".join(table.identifying)
        raise InvalidValueError(f"{unknown[0]!r} is not an identifying column. These are: {known}.")
    known_regions = [region(person.get(name, "*")) for name in table.identifying]
    values: set[str] = set()
    for group in table.groups:
        if all(known.overlaps(region(cell)) for known, cell in zip(known_regions, group.cells, strict=True)):
            values |= _offered(group)
    return frozenset(values)


def in_common(one: frozenset[str], two: frozenset[str]) -> frozenset[str]:
    """A blank in one table could be any of the other's values."""
    return one & two | (two if "" in one else set()) | (one if "" in two else set())


def _offered(group: Group) -> frozenset[str]:
    return frozenset(group.sensitive) | ({""} if group.has_blank else set())


def _values_left(one: Group, two: Group) -> frozenset[str]:
    return in_common(_offered(one), _offered(two))

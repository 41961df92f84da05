"""Subgroups of the test rows: each category, and each number's lower half, upper half and blanks."""

from collections.abc import Iterable, Iterator

import pandas as pd

from ...data import Feature
from ...models.stored import Flags
from ..held_out import Split

# In a smaller group, one person moves the accuracy by more than 0.1.
SMALLEST_GROUP = 10


def subgroups(split: Split, features: Iterable[str]) -> dict[str, Flags]:
    """Which test rows belong to each named group."""
    groups = {
        name: members.to_numpy(dtype=bool)
        for feature in map(split.schema.feature, features)
        for name, members in _groups_by(feature, split.test[feature.name])
    }
    return {
        name: members for name, members in groups.items() if SMALLEST_GROUP <= members.sum() < len(members)
    }


def _groups_by(feature: Feature, column: "pd.Series[float]") -> Iterator[tuple[str, "pd.Series[bool]"]]:
    if feature.categories:
        yield from ((f"{feature.name} = {name}", column == name) for name in feature.categories)
    elif column.notna().any():
        middle = round(float(column.median()), feature.shown_decimals)
        yield f"{feature.name} <= {middle:g}", column <= middle
        yield f"{feature.name} > {middle:g}", column > middle
    yield f"{feature.name} blank", column.isna()

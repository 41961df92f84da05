"""How the custodian's questions print their figures, and how synthetic rows are marked."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..data.terminal import aligned

if TYPE_CHECKING:
    import pandas as pd

    from ..models import Release


def marked_synthetic(table: "pd.DataFrame", release: "Release") -> tuple["pd.DataFrame", str]:
    """The table with a column that says what it is, wherever its rows are copied; and the same in words."""
    guarantee = release.guarantee
    mark = "differentially private synthetic data" if guarantee.private else "synthetic data, NOT private"
    marked = table.convert_dtypes()
    marked.insert(len(marked.columns), "Row source", mark, allow_duplicates=True)
    source = f"release {release.id}, epsilon {guarantee.epsilon:g}"
    return marked, f"{mark} ({source}). No row is a person's, and no budget was spent."


def figures(value: float | str, interval: tuple[float, float] | None) -> tuple[str, str]:
    """A value and its interval, with about two digits of the interval's width and no more."""
    if isinstance(value, str) or interval is None:
        return value if isinstance(value, str) else f"{value:.10g}", "none"
    low, high = interval
    decimals = max(0, 1 - math.floor(math.log10(high - low))) if high > low else 3
    return f"{value:,.{decimals}f}", f"{low:,.{decimals}f} to {high:,.{decimals}f}"


def print_table(rows: Sequence[Mapping[str, str]]) -> None:
    for line in aligned(list(rows[0]), [list(row.values()) for row in rows]):
        print(line.removeprefix("  "))


def cost_line(*, epsilon: float, delta: float = 0.0, reused: bool) -> str:
    cost = f"epsilon {epsilon:g}" + (f", delta {delta:g}" if delta else "")
    if reused:
        return f"Cost: nothing. The ledger already had this answer, for which it charged {cost}."
    return f"Cost: {cost}, charged to the ledger."

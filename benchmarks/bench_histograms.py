"""NoiseFirst and StructureFirst against fixed bins, on every number of a table."""

from collections.abc import Iterator

import numpy as np

from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded
from foiltalk.privacy.choices import nearest_counts
from foiltalk.privacy.histograms import cell_starts, histogram
from foiltalk.privacy.queries.columns import Column

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, load, pima

EPSILONS = (0.1, 1)
REPEATS = 15
CONTENDERS = {
    "NoiseFirst": "noise-first",
    "StructureFirst, 10 bins": "structure-first",
    "10 fixed bins": "fixed",
    "a fixed bin for every cell": "fixed",
}


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    for table in (pima(), load("NHANES", setting)):
        if isinstance(table, Skipped):
            yield table
            continue
        for epsilon in EPSILONS:
            for contender in CONTENDERS:
                with seeded(0):
                    shape, ranges, coverage = np.mean(list(errors(table, contender, epsilon)), axis=0)
                name = f"{table.name}, epsilon {epsilon}, {contender}"
                yield Figure(f"{name}: mean error of a cell", shape)
                yield Figure(f"{name}: mean error of a range", ranges)
                yield Figure(f"{name}: coverage", coverage, at_least=0.85)


def errors(table: PublicTable, contender: str, epsilon: float) -> Iterator[tuple[float, float, float]]:
    """Errors in people, with each bin's count spread evenly over it; and the share of intervals that hold."""
    for feature in table.schema.features:
        if feature.is_categorical:
            continue
        grid = Column.named(feature.name, table.schema).grid()
        starts, exact = cell_starts(grid), nearest_counts(table.rows[feature.name].dropna().to_numpy(), grid)
        # The other columns play no part, and checking them would take most of the time.
        schema = table.schema.model_copy(update={"features": (feature,)})
        for _ in range(REPEATS):
            released = histogram(
                feature.name,
                table.rows[[feature.name]],
                schema,
                epsilon=epsilon,
                ledger=Ledger.unlimited(),
                strategy=CONTENDERS[contender],
                bins=len(starts) if contender.endswith("cell") else None,
            )
            spread, covered = np.zeros(len(grid)), []
            for one in released.bins:
                inside = (grid >= one.low) & (grid <= one.high)
                spread[inside] = one.value / inside.sum()
                covered.append(one.interval[0] <= exact[inside].sum() <= one.interval[1])
            cell_errors = np.add.reduceat(spread - exact, starts)
            running = np.append(0, cell_errors.cumsum())
            range_errors = (running[:, None] - running)[np.triu_indices(len(running), 1)]
            yield np.abs(cell_errors).mean(), np.abs(range_errors).mean(), np.mean(covered)

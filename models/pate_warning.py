"""Warns when a table is too small for the PATE tree."""

from .release import Release

# The gap in AUC to the default model that counts as caught up. A tree stays nearly 0.02 behind at any size.
CAUGHT_UP = 0.03
# The larger of the sizes at which `foiltalk study pate` finds that gap on NHANES and BRFSS, at epsilon 1.
ROWS_TO_CATCH_UP = 32_000


def pate_warning(release: Release) -> str | None:
    """It reads the released, noisy count, so it costs nothing."""
    # Below epsilon 1 the noise grows in step. Above it the tree's own coarseness remains.
    needed = ROWS_TO_CATCH_UP / min(1.0, release.guarantee.epsilon)
    count = release.statistics.people
    if release.model_name != "pate-tree" or count >= needed:
        return None
    return (
        f"pate-tree can need {needed:,.0f} rows at this epsilon to come close to the default model, "
        f"and the table has about {count:,.0f}. Use `--model logistic` instead."
    )

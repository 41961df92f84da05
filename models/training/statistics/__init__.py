"""Spend the cohort and performance shares of a release's budget."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit, ndtri

from ....privacy.gaussian import GaussianBudget
from ....privacy.noise import add_gaussian
from ...classifier import Classifier
from ...statistics import (
    CohortStatistics,
    FeatureHistogram,
    PerformanceStatistics,
    ScoreHistogram,
)
from ...statistics.cells import Cells, round_bins
from ...statistics.copula import Copula
from ...stored import Floats, Integers
from ..table import Table
from .correlation import choose_axes, release_correlation

HISTOGRAM_SHARE = 0.75  # of the cohort's budget; the rest buys the correlations
# More bins follow the shape better, and each adds its noise: the balance grows with the cube root.
BINS_PER_CUBE_ROOT = 1.9
FEWEST_BINS, MOST_BINS = 4, 20

SCORE_BINS = 10
# A useful model spreads its log-odds about this far around the base rate, so the bins fill about evenly.
USUAL_LOG_ODDS_SPREAD = 1.5


def release_cohort(table: Table, *, noisy_count: float, budget: GaussianBudget) -> CohortStatistics:
    features, classes = table.schema.features, len(table.schema.class_names)
    histogram_budget = budget.share(HISTOGRAM_SHARE)
    noise = histogram_budget.scale(math.sqrt(len(features)))
    bins = BINS_PER_CUBE_ROOT * (noisy_count / noise) ** (1 / 3) if noise else MOST_BINS
    bins = min(max(bins, FEWEST_BINS), MOST_BINS)
    layouts = tuple(Cells(it, None if it.is_categorical else round_bins(it, about=bins)) for it in features)

    cells = np.empty((len(features), len(table.labels)), dtype=np.uint8)
    exact = []
    for index, layout in enumerate(layouts):
        cells[index] = found = layout.of(table.positions[:, index])
        exact.append(_cross_count(table.labels, found, (classes, layout.count), table.weights))
    counts = _add_noise(exact, "cohort histograms", histogram_budget)

    # Every histogram counts each class once, and one with fewer cells does so more precisely.
    precisions = np.array([1 / layout.count for layout in layouts])
    class_counts = np.average([noisy.sum(axis=1) for noisy in counts], axis=0, weights=precisions).clip(min=1)
    axes = choose_axes(layouts, counts, noise=noise)
    copula = Copula.fitted(
        cells=layouts, axes=axes, class_counts=class_counts, counts=counts, correlation=np.eye(len(axes))
    )
    correlation, correlation_noise = release_correlation(
        copula, cells, table.labels, table.weights, budget.share(1 - HISTOGRAM_SHARE)
    )
    return CohortStatistics(
        class_counts=class_counts.tolist(),
        class_count_noise=noise / math.sqrt(precisions.sum()),
        histograms=tuple(
            FeatureHistogram(bins=layout.bins, counts=noisy.tolist())
            for layout, noisy in zip(layouts, counts, strict=True)
        ),
        histogram_noise=noise,
        axes=axes,
        correlation=correlation.round(4).tolist(),
        correlation_noise=correlation_noise.round(4).tolist(),
    )


def release_performance(
    table: Table, classifier: Classifier, cohort: CohortStatistics, budget: GaussianBudget
) -> PerformanceStatistics:
    base_rates = np.array(cohort.class_counts) / sum(cohort.class_counts)
    schema, classes = table.schema, len(base_rates)
    chances = classifier.probabilities(table.positions)
    scored = [1] if schema.event else range(classes)
    edges = [_score_edges(base_rates[k], schema.outcome.cutoff if schema.event else None) for k in scored]
    exact = [
        _cross_count(
            (table.labels == k).astype(np.intp),
            np.searchsorted(cuts[1:-1], chances[:, k], side="right"),
            (2, len(cuts) - 1),
            table.weights,
        )
        for k, cuts in zip(scored, edges, strict=True)
    ]
    if not schema.event:
        exact.append(
            _cross_count(table.labels, classifier.decide(chances), (classes, classes), table.weights)
        )
    counts = _add_noise(exact, "performance histograms", budget)
    return PerformanceStatistics(
        scores=tuple(
            ScoreHistogram(outcome_class=schema.class_names[k], edges=cuts, counts=noisy.tolist())
            for k, cuts, noisy in zip(scored, edges, counts, strict=False)
        ),
        confusion=None if schema.event else counts[-1].tolist(),
        noise=budget.scale(math.sqrt(len(exact))),
    )


def _score_edges(base_rate: float, cutoff: float | None) -> tuple[float, ...]:
    spread = USUAL_LOG_ODDS_SPREAD * ndtri(np.arange(1, SCORE_BINS) / SCORE_BINS)
    inner = [float(f"{edge:.2g}") for edge in expit(logit(base_rate) + spread)]
    if cutoff is not None:
        inner[int(np.abs(np.array(inner) - cutoff).argmin())] = cutoff
    return tuple(sorted({0.0, *inner, 1.0}))


def _cross_count(rows: Integers, columns: Integers, shape: tuple[int, int], weights: Floats) -> Floats:
    counts = np.bincount(rows * shape[1] + columns, weights, minlength=math.prod(shape))
    return np.asarray(counts, dtype=np.float64).reshape(shape)


def _add_noise(tables: Sequence[Floats], mechanism: str, budget: GaussianBudget) -> list[Floats]:
    """A person adds 1 in all to each table."""
    joined = np.concatenate([table.ravel() for table in tables])
    noisy = add_gaussian(joined, mechanism=mechanism, sensitivity=math.sqrt(len(tables)), budget=budget)
    pieces = np.split(noisy, np.cumsum([table.size for table in tables])[:-1])
    return [piece.reshape(table.shape) for piece, table in zip(pieces, tables, strict=True)]

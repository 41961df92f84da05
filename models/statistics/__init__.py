"""The noisy statistics of a release, as plain data. Whatever is computed from them costs no budget."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, model_validator

from ...data import Schema

Matrix = tuple[tuple[FiniteFloat, ...], ...]
NoiseScale = Annotated[FiniteFloat, Field(ge=0)]


def _has_shape(matrix: Matrix, height: int, width: int) -> bool:
    return len(matrix) == height and all(len(row) == width for row in matrix)


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Bins(_Stored):
    """How a number's public range is cut. Values are rounded to `step` before they are counted."""

    starts: Annotated[tuple[FiniteFloat, ...], Field(min_length=1)]
    step: Annotated[FiniteFloat, Field(gt=0)]


class FeatureHistogram(_Stored):
    """Noisy counts, a row per class.

    A number's cells are: below the range, each bin, above the range, blank. A categorical feature has no
    `bins`, and its cells are each category, then blank.
    """

    bins: Bins | None
    counts: Matrix


class Axis(_Stored):
    """One dimension of the copula: it sorts some of a feature's cells into ordered `parts`.

    A feature's axes are applied in turn. "Blank or not" comes first, then the value.
    """

    feature: Annotated[int, Field(ge=0)]
    parts: Annotated[tuple[Annotated[tuple[int, ...], Field(min_length=1)], ...], Field(min_length=2)]


class CohortStatistics(_Stored):
    """Each feature's distribution in each class, and how features go together within a class."""

    class_counts: tuple[Annotated[FiniteFloat, Field(gt=0)], ...]
    class_count_noise: NoiseScale
    histograms: tuple[FeatureHistogram, ...]
    histogram_noise: NoiseScale
    axes: tuple[Axis, ...]
    correlation: Matrix
    correlation_noise: Matrix

    @model_validator(mode="after")
    def _is_square(self) -> Self:
        width = len(self.axes)
        if not (
            _has_shape(self.correlation, width, width) and _has_shape(self.correlation_noise, width, width)
        ):
            raise ValueError("the correlations do not match the axes")
        return self


class ScoreHistogram(_Stored):
    """Noisy counts of the chance given to one class: a row for the other people, then one for its members."""

    outcome_class: str
    edges: tuple[FiniteFloat, ...]
    counts: Matrix

    @model_validator(mode="after")
    def _has_a_count_per_bin(self) -> Self:
        if not _has_shape(self.counts, 2, len(self.edges) - 1) or any(
            a >= b for a, b in pairwise(self.edges)
        ):
            raise ValueError("the score counts do not match their edges")
        return self


class PerformanceStatistics(_Stored):
    """How the model does on its own training rows.

    Two classes need only the event's scores, since one edge is the cutoff. More classes have scores for
    each, and a `confusion` matrix whose rows are the true classes.
    """

    scores: Annotated[tuple[ScoreHistogram, ...], Field(min_length=1)]
    confusion: Matrix | None
    noise: NoiseScale


class Statistics(_Stored):
    """Every noise scale here is the standard deviation of the Gaussian noise on one number."""

    version: Literal[1] = 1
    cohort: CohortStatistics
    performance: PerformanceStatistics

    @property
    def people(self) -> float:
        """The noisy number of training rows."""
        return sum(self.cohort.class_counts)

    def check_against(self, schema: Schema) -> None:
        """Raise ValueError, as a pydantic validator would, unless these statistics describe `schema`."""
        cohort, classes = self.cohort, len(schema.class_names)
        if len(cohort.class_counts) != classes or len(cohort.histograms) != len(schema.features):
            raise ValueError("the statistics do not match the schema's classes and features")
        for position, (feature, histogram) in enumerate(zip(schema.features, cohort.histograms, strict=True)):
            cells = len(histogram.bins.starts) + 3 if histogram.bins else len(feature.categories or ()) + 1
            sorted_cells = {
                cell
                for axis in cohort.axes
                if axis.feature == position
                for part in axis.parts
                for cell in part
            }
            if (
                feature.is_categorical != (histogram.bins is None)
                or not _has_shape(histogram.counts, classes, cells)
                or not set(range(cells - 1)) <= sorted_cells <= set(range(cells))
            ):
                raise ValueError(f"the statistics of {feature.name} do not match the schema")
        scored = tuple(histogram.outcome_class for histogram in self.performance.scores)
        confusion = self.performance.confusion
        if (
            any(axis.feature >= len(schema.features) for axis in cohort.axes)
            or scored != ((schema.event,) if schema.event else schema.class_names)
            or not (confusion is None if schema.event else _has_shape(confusion or (), classes, classes))
        ):
            raise ValueError("the statistics do not match the schema's classes and features")

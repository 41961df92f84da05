"""Warns when the model's shape or its cutoff does not suit the table, from released figures alone."""

from collections.abc import Iterator

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit

from ..data.spelling import listed
from .predictors.linear import Linear
from .release import Release
from .stored import Floats
from .synthetic import synthesize

# A parabola must fit this many standard errors better than a line, and depart from it by these log-odds.
SURE_BEND, LARGE_BEND = 4.0, 0.25
# Almost nobody: under this share of all people, and under this share of the number who have the event.
FEW_FLAGGED, FEW_FOR_THE_EVENTS = 0.03, 0.25
PEOPLE = 1000
# The share of people on each side of a healthy range from which a line's mistake is worth a warning.
EITHER_SIDE = 0.1


def about_shape(release: Release) -> Iterator[str]:
    if not isinstance(release.weights.model, Linear):
        return
    cohort, bent = release.statistics.cohort, []
    commonest = int(np.argmax(cohort.class_counts))
    for feature, histogram in zip(release.schema.features, cohort.histograms, strict=True):
        if histogram.bins and len(histogram.bins.starts) > 2:
            edges = np.append(histogram.bins.starts, feature.bounds[1] + histogram.bins.step)
            middles = ((edges[:-1] + edges[1:]) / 2 - edges.mean()) / edges.std()
            counts = np.array(histogram.counts)[:, 1:-2]  # within the range
            others = np.delete(counts, commonest, axis=0)
            if any(_bends(middles, it, counts[commonest], cohort.histogram_noise) for it in others):
                bent.append(feature.name)
    if bent:
        yield (
            f"A straight line misfits {listed(bent)}: the released histograms show the chance bending. "
            "The model `additive` can follow that; training again is charged again."
        )


def about_healthy_ranges(release: Release) -> Iterator[str]:
    if not isinstance(release.weights.model, Linear) or release.schema.event is None:
        return
    cohort, names = release.statistics.cohort, []
    for feature, histogram in zip(release.schema.features, cohort.histograms, strict=True):
        if histogram.bins and feature.healthy and not feature.effect:
            # Only cells that lie wholly outside the healthy range count, and only beyond their noise.
            edges = np.array([-np.inf, *histogram.bins.starts, feature.bounds[1], np.inf])
            counts, (low, high) = np.array(histogram.counts)[:, :-1], feature.healthy
            sides = (counts[:, edges[1:] <= low], counts[:, edges[:-1] >= high])
            fewest = min(it.sum() - 2 * cohort.histogram_noise * np.sqrt(it.size) for it in sides)
            if fewest > EITHER_SIDE * release.statistics.people:
                names.append(feature.name)
    if names:
        yield (
            f"A straight line misfits {listed(names)}: many people lie on each side of the healthy range, "
            "and one side will be told that returning to it raises their risk. Use the model `additive`."
        )


def _bends(places: Floats, events: Floats, others: Floats, noise: float) -> bool:
    people = (events + others).clip(min=1)
    start = np.log(max(events.sum(), 1) / max(others.sum(), 1))

    def fitted(degree: int) -> tuple[float, Floats]:
        powers = np.vander(places, degree + 1, increasing=True)

        def errors(coefficients: Floats) -> Floats:
            chances = expit(start + powers @ coefficients)
            variances = people * chances * (1 - chances) + noise**2 * (chances**2 + (1 - chances) ** 2) + 1
            return np.asarray((events * (1 - chances) - others * chances) / np.sqrt(variances))

        fit = least_squares(errors, np.zeros(degree + 1))
        return 2 * fit.cost, start + powers @ fit.x

    (line_error, line), (parabola_error, parabola) = fitted(1), fitted(2)
    # Where the chance is all but 0 or 1, a bend in the log-odds changes no answer.
    gap = np.average((parabola - line) ** 2, weights=people * expit(parabola) * expit(-parabola) + 1e-9)
    return bool(line_error - parabola_error > SURE_BEND**2 and gap > LARGE_BEND**2)


def about_cutoff(release: Release) -> Iterator[str]:
    if release.schema.event is None:
        return
    encoding, classifier = release.classifier.encoding, release.classifier
    people = encoding.positions(synthesize(release, PEOPLE))
    # Averaging over blanks is slow when they come in many patterns.
    chances = classifier.probabilities(np.where(np.isnan(people), classifier.typical_position, people))
    flagged = classifier.decide(chances).mean()
    rate = release.statistics.cohort.class_counts[1] / release.statistics.people
    if flagged < min(FEW_FLAGGED, FEW_FOR_THE_EVENTS * rate):
        yield (
            f"The cutoff of {release.schema.outcome.cutoff:g} flags almost nobody: about {flagged:.1%} of "
            f"people, where {rate:.1%} are {release.schema.event!r}. Set `cutoff` to the chance at which you "
            "would act; `foiltalk reword` changes it at no cost."
        )


def about_directions(release: Release) -> Iterator[str]:
    asked = [it.name for it in release.schema.features if it.effect in ("rises", "falls")]
    if asked and release.schema.event is None:
        yield f"`effect` was not imposed on {listed(asked)}: with more than two classes there is no one risk."

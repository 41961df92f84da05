"""What a custodian should know before serving a release, read from released figures alone."""

from collections.abc import Iterator

import numpy as np

from ..data import Feature
from .fit_warnings import about_cutoff, about_directions, about_healthy_ranges, about_shape
from .pate_warning import pate_warning
from .release import Release
from .statistics import FeatureHistogram

# The usual rule of thumb for a regression, before any privacy noise.
EVENTS_PER_INPUT = 10
# Privacy noise in a typical person's log-odds, beyond which a 50% chance could as well be 27% or 73%.
NOISY_LOG_ODDS = 0.6
# A range is far too wide when nearly all values, rare bins aside, lie within this share of it.
FAR_TOO_WIDE, NEARLY_ALL, RARE_SHARE = 0.3, 0.9, 0.01
# The share of values outside a range beyond which clipping loses much.
MOSTLY_CLIPPED = 0.25
# A released figure counts as evidence when it is this many standard deviations of its noise from harmless.
SURE = 3.0


def release_warnings(release: Release) -> tuple[str, ...]:
    """One sentence or two for each weakness, with its remedy."""
    found = (
        *_about_guarantee(release),
        *_about_size(release),
        pate_warning(release),
        *_about_ranges(release),
        *about_shape(release),
        *about_healthy_ranges(release),
        *about_cutoff(release),
        *about_directions(release),
    )
    return tuple(filter(None, found))


def _about_guarantee(release: Release) -> Iterator[str]:
    guarantee, count = release.guarantee, release.statistics.people
    if not guarantee.private:
        yield "This release is not private: epsilon is infinite. Use it for comparisons on public data only."
    elif guarantee.delta >= 1 / count:
        yield (
            f"Delta ({guarantee.delta:g}) is not below one over the number of rows (about {count:,.0f}), "
            f"so the guarantee is weak. Use {10 ** -np.ceil(np.log10(2 * count)):g} or less."
        )


def _about_size(release: Release) -> Iterator[str]:
    counts, classifier = release.statistics.cohort.class_counts, release.classifier
    width = classifier.encoding.width
    rarest, unit = int(np.argmin(counts)), "people" if release.schema.person else "rows"
    # Noise acts like lost rows, and the more so the smaller epsilon is.
    needed = EVENTS_PER_INPUT * width * max(1.0, 1 / release.guarantee.epsilon)
    if counts[rarest] < needed:
        yield (
            f"Too few events: about {counts[rarest]:,.0f} {unit} are {release.schema.class_names[rarest]!r}, "
            f"and {width} model inputs need about {needed:,.0f} at this epsilon. "
            f"Use more {unit} or fewer features."
        )
    if release.weights.noise is not None and _typical_noise(release) > NOISY_LOG_ODDS:
        yield (
            f"Too few {unit} (about {sum(counts):,.0f}) for epsilon {release.guarantee.epsilon:g}: "
            "privacy noise will leave many answers too close to call. "
            f"Use more {unit}, fewer features or a larger epsilon."
        )


def _typical_noise(release: Release) -> float:
    classifier = release.classifier
    people = classifier.typical_people()
    deviations = classifier.log_odds(people, "noise") - classifier.log_odds(people)
    return float(np.median(np.sqrt(np.square(deviations).mean(axis=0))))


def _about_ranges(release: Release) -> Iterator[str]:
    cohort = release.statistics.cohort
    cell_noise = cohort.histogram_noise * np.sqrt(len(cohort.class_counts))
    for feature, histogram in zip(release.schema.features, cohort.histograms, strict=True):
        if problem := _range_problem(feature, histogram, cell_noise):
            low, high = feature.bounds
            yield f"The range of {feature.name}, {low:g} to {high:g}, {problem}"


def _range_problem(feature: Feature, histogram: FeatureHistogram, cell_noise: float) -> str | None:
    if histogram.bins is None:
        return None
    below, *inside, above, _blank = np.sum(histogram.counts, axis=0)
    known = below + sum(inside) + above
    margin = SURE * cell_noise * np.sqrt(len(inside))
    if known <= 2 * margin:
        return None
    if below + above > MOSTLY_CLIPPED * known + margin:
        share = min(1.0, (below + above) / known)
        return f"leaves out about {share:.0%} of the values, which are clipped. Check its unit, or widen it."
    low, high = feature.bounds
    starts = np.array(histogram.bins.starts)
    ends = np.append(starts[1:], high)
    used = np.flatnonzero(np.array(inside) > max(SURE * cell_noise, RARE_SHARE * known))
    if not len(used) or len(inside) <= 2:
        return None
    first, last, spanned = starts[used[0]], ends[used[-1]], inside[used[0] : used[-1] + 1]
    # Noise hides thinly spread values, so those elsewhere must be few even if it has taken from them.
    elsewhere = known - sum(spanned) + cell_noise * np.sqrt(len(inside) + 2 - len(spanned))
    is_narrow = histogram.bins.step < last - first <= FAR_TOO_WIDE * (high - low)
    if is_narrow and elsewhere < (1 - NEARLY_ALL) * known:
        return (
            f"is far too wide: nearly all values lie from {first:g} to {last:g}, which wastes budget. "
            "Narrow it from general knowledge; training again is charged again."
        )
    return None

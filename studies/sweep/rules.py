"""Measures of one release's explanations, and of how well several releases' explanations agree."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ...data import Schema
from ...explain import Contrast

# The fact, and the leading condition's feature and direction. None when there is no rule.
Lead = tuple[str, str, str] | None

MEASURES = (
    "answered",
    "clear",
    "rule_length",
    "flips",
    "fidelity",
    "precision",
    "recall",
    "surface",
    "top_reason_matches",
    "evidence_shift",
    "importance_shift",
    "threshold_shift",
    "chance_coverage",
    "chance_width",
    "threshold_coverage",
)


def lead(answer: Contrast) -> Lead:
    return (answer.fact, answer.rule[0].feature, answer.rule[0].op) if answer.rule else None


def agreement(leads_by_release: Sequence[Sequence[Lead]]) -> float:
    """Of all pairs of rules for one person from two releases, the share that lead alike."""
    alike = pairs = 0
    for leads in zip(*leads_by_release, strict=True):
        counts = Counter(each for each in leads if each is not None)
        alike += sum(math.comb(count, 2) for count in counts.values())
        pairs += math.comb(counts.total(), 2)
    return alike / pairs if pairs else math.nan


def measure(answer: Contrast, noise_free: Contrast, schema: Schema, *, flips: bool) -> dict[str, float]:
    """The measures that apply to one answer, beside the same explainer's on the noise-free release."""
    found: dict[str, float] = {"answered": bool(answer.rule)}
    if answer.rule:
        found |= {"rule_length": len(answer.rule), "flips": flips}
        found |= _about_threshold(answer, noise_free, schema)
    if answer.measures:
        found |= {
            name: getattr(answer.measures, name) for name in ("fidelity", "precision", "recall", "surface")
        }
        if noise_free.measures:
            importances = answer.measures.feature_importance, noise_free.measures.feature_importance
            found["importance_shift"] = _mean_distance(*importances)
    if answer.evidence and {answer.fact, answer.foil} == {noise_free.fact, noise_free.foil}:
        sign = 1 if answer.fact == noise_free.fact else -1
        theirs = {name: sign * push for name, push in noise_free.evidence.items()}
        found["evidence_shift"] = _mean_distance(answer.evidence, theirs)
    if answer.evidence:
        found["top_reason_matches"] = _top_reason(answer) == _top_reason(noise_free)
    return found


def averaged(measured: Iterable[Mapping[str, float]]) -> dict[str, float]:
    """Each measure's mean over the people to whom it applies."""
    samples: dict[str, list[float]] = {name: [] for name in MEASURES}
    for found in measured:
        for name, value in found.items():
            samples[name].append(value)
    return {name: float(np.mean(values)) if values else math.nan for name, values in samples.items()}


def about_chance(answer: Contrast, noise_free_chances: Mapping[str, float]) -> dict[str, float]:
    """Whether the 90% noise interval of the fact's chance holds the noise-free chance, and its width."""
    if answer.probability.noise is None:
        return {}
    low, high = answer.probability.noise
    return {"chance_coverage": low <= noise_free_chances[answer.fact] <= high, "chance_width": high - low}


def _about_threshold(answer: Contrast, noise_free: Contrast, schema: Schema) -> dict[str, float]:
    """Thresholds are comparable when both rules are about the same features."""
    thresholds = {condition.feature: condition.threshold for condition in noise_free.rule}
    first = answer.rule[0]
    theirs = thresholds.get(first.feature)
    same_features = {condition.feature for condition in answer.rule} == set(thresholds)
    if not same_features or isinstance(first.threshold, tuple) or not isinstance(theirs, int | float):
        return {}
    low, high = schema.feature(first.feature).bounds
    found: dict[str, float] = {"threshold_shift": abs(first.threshold - theirs) / (high - low)}
    if first.noise is not None:
        lower, upper = first.noise
        found["threshold_coverage"] = (lower is None or lower <= theirs) and (
            upper is None or theirs <= upper
        )
    return found


def _mean_distance(ours: Mapping[str, float], theirs: Mapping[str, float]) -> float:
    distances = [abs(ours.get(name, 0.0) - theirs.get(name, 0.0)) for name in {**ours, **theirs}]
    return sum(distances) / max(1, len(distances))


def _top_reason(answer: Contrast) -> str:
    return max(answer.evidence, key=answer.evidence.__getitem__)

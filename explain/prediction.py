"""The class and its chance: as things are, and along one feature."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from ..models.predictors import probabilities_from
from ..models.stored import Floats
from ..models.unknowns import Unknowns
from .case import Case, Contest, value_at
from .intervals import (
    NINETY_PERCENT,
    Scored,
    against_the_rest,
    class_chances,
    estimates,
    mapped,
    reach,
    scored,
)
from .results import Clipped, Estimate, Prediction, RiskCurve, Unknown

CURVE_POINTS = 41
# An unknown category is left out of "how far it could move" when it is less likely than this.
UNLIKELY_CATEGORY = 0.05


@dataclass(frozen=True)
class Standing:
    """Every class's chance, and whether the fact's lead over the others survives each kind of error."""

    chances: list[Estimate]
    too_close: bool
    borderline: bool

    @classmethod
    def of(cls, case: Case) -> "Standing":
        return cls.of_each(case, case.fact, scored(case.classifier, case.position[None]))[0]

    @classmethod
    def of_each(cls, contest: Contest, fact: int, scores: Scored) -> list["Standing"]:
        def gaps(log_odds: Floats) -> Floats:
            class_scores = contest.scores(log_odds)
            return class_scores[..., fact, None] - class_scores.take(contest.classes, axis=-1)

        model, *replica_gaps = mapped(scores, gaps)
        too_close, borderline = (
            [False] * model.shape[1]
            if replicas is None
            else (reach(model, replicas) > model[0]).any(axis=-1).tolist()
            for replicas in replica_gaps
        )
        return [
            cls(chances, close, close or wide)
            for chances, close, wide in zip(class_chances(scores), too_close, borderline, strict=True)
        ]


def predict(case: Case, *, private: bool) -> Prediction:
    standing = Standing.of(case)
    used = case.classifier.as_used(case.position)
    return Prediction(
        fact=case.class_name(case.fact),
        runner_up=case.class_name(case.runner_up),
        probability=standing.chances[case.fact],
        probabilities=dict(zip(case.schema.class_names, standing.chances, strict=True)),
        too_close=standing.too_close,
        borderline=standing.borderline,
        enough_values=int(case.known.sum()) >= case.schema.values_needed,
        clipped=tuple(
            Clipped(feature.name, float(value), float(end))
            for feature, value, end in zip(case.schema.features, case.position, used, strict=True)
            if abs(value - end) > 0
        ),
        unknown=tuple(sorted(_unknowns(case), key=lambda swing: swing.low - swing.high)),
        private=private,
    )


def _unknowns(case: Case) -> Iterator[Unknown]:
    if case.known.all():
        return
    encoding = case.encoding
    encoded = encoding.encode(case.position[None])
    unknowns = Unknowns.of(case.classifier.moments, np.isnan(encoded[0]))
    expected = unknowns.filled(encoded)
    middles = encoding.decode(expected)[0]
    deviations = np.linalg.norm(unknowns.spread[:, encoding.first_column], axis=0) * encoding.unit
    for index in np.flatnonzero(~case.known).tolist():
        feature = case.schema.features[index]
        if feature.categories:
            shares = encoding.category_shares(index, expected[0])
            likely = np.flatnonzero(shares >= min(UNLIKELY_CATEGORY, np.sort(shares)[-2])).astype(np.float64)
        else:
            reaches = deviations[index] * NINETY_PERCENT * np.linspace(-1, 1, 5)
            likely = np.clip(middles[index] + reaches, *feature.bounds)
        log_odds = case.classifier.log_odds(case.varied(index, likely))[0]
        chances = probabilities_from(log_odds)[:, case.fact]
        could_flip = (case.scores(log_odds).argmax(axis=-1) != case.fact).any()
        yield Unknown(feature.name, float(chances.min()), float(chances.max()), bool(could_flip))


def risk_curve(case: Case, name: str, class_name: str | None) -> RiskCurve:
    feature = case.schema.feature(name)
    index = case.schema.feature_names.index(name)
    shown = case.class_of_interest if class_name is None else case.class_index(class_name)
    grid = np.linspace(*feature.bounds, len(feature.categories) if feature.categories else CURVE_POINTS)
    if feature.integer:
        grid = np.unique(grid.round())
    scores = scored(case.classifier, case.varied(index, grid))
    cutoff = case.schema.outcome.cutoff
    return RiskCurve(
        feature=name,
        class_name=case.class_name(shown),
        value=case.value_if_known(index),
        cutoff=None if case.schema.event is None else (1 - cutoff, cutoff)[shown],
        values=tuple(value_at(feature, position) for position in grid),
        chances=tuple(
            estimates(mapped(scores, lambda log_odds: against_the_rest(log_odds)[..., shown]), expit)
        ),
    )

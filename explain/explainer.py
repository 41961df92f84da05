"""The questions that can be asked about one person."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Self

import pandas as pd

from ..data import Schema
from ..models import Release
from ..models.classifier import Classifier
from . import advice, gap, prediction, room
from .case import Case, Values, read_position, read_positions
from .contrast import FoilSearch, searches
from .estimator import EstimatorClassifier
from .importance import Dependence, coefficients, influences, personal_evidence, shape, stand_ins
from .results import (
    Advice,
    Coefficient,
    Contrast,
    FoilTree,
    Gap,
    Importance,
    Prediction,
    RiskCurve,
    Room,
    Shape,
    WhatIf,
)


class Explainer:
    """Pure functions of a release and a person's values: they cost no privacy budget and never vary.

    Values map feature names to numbers or categories. One that is absent, None, NaN or a `missing` code
    of the schema is unknown, and is averaged out.
    """

    def __init__(self, release: Release) -> None:
        self._classifier: Classifier = release.classifier
        self._private = release.guarantee.private

    @classmethod
    def for_estimator(cls, estimator: Any, schema: Schema, background: pd.DataFrame | None = None) -> Self:
        """Explain a fitted scikit-learn classifier, without intervals and marked not private.

        `background` rows say what is typical. Without them, the middle of each range does.
        """
        explainer = cls.__new__(cls)
        explainer._classifier = EstimatorClassifier(estimator, schema, background)
        explainer._private = False
        return explainer

    @property
    def schema(self) -> Schema:
        return self._classifier.schema

    def predict(self, values: Values, *, cutoff: float | None = None) -> Prediction:
        """With two classes, `cutoff` draws the line somewhere else than the schema does."""
        return prediction.predict(self._case(values, cutoff), private=self._private)

    def contrast(
        self, values: Values, foil: str | None = None, hold: Iterable[str] = (), *, fact: str | None = None
    ) -> Contrast:
        """Why the predicted class instead of `foil`, by default the runner-up, using no feature in `hold`.

        If `fact` is not the predicted class, it and `foil` compete alone. The result's `fact` is then
        whichever of the two leads, and the rule would swap them.
        """
        return self._search(values, foil, hold, fact).contrasts(private=self._private)[0]

    def contrast_many(
        self, rows: pd.DataFrame | Iterable[Values], foil: str | None = None, hold: Iterable[str] = ()
    ) -> list[Contrast]:
        """`contrast` for each row of a table, or each of many people's values, in a fraction of the time."""
        found: dict[int, Contrast] = {}
        for batch, search in searches(
            self._classifier, read_positions(rows, self._classifier.encoding), foil, hold
        ):
            found.update(zip(batch, search.contrasts(private=self._private), strict=True))
        return [found[row] for row in range(len(found))]

    def foil_tree(
        self, values: Values, foil: str | None = None, hold: Iterable[str] = (), *, fact: str | None = None
    ) -> FoilTree:
        """The tree behind `contrast` for the same arguments."""
        return self._search(values, foil, hold, fact).foil_tree()

    def risk_curve(self, values: Values, feature: str, class_name: str | None = None) -> RiskCurve:
        return prediction.risk_curve(self._case(values), feature, class_name)

    def what_if(self, values: Values, changes: Values) -> WhatIf:
        """The prediction with `changes` in place of the person's own values."""
        return gap.what_if(self._case(values), changes, private=self._private)

    def gap(self, first: Values, second: Values, class_name: str | None = None) -> Gap:
        """How far the second's chance is from the first's, and each differing value's part in that.

        By default it is the chance of the event or, with more than two classes, of the first's class.
        """
        return gap.gap(self._case(first), self._case(second), class_name, private=self._private)

    def how_to_change(
        self, values: Values, foil: str | None = None, hold: Iterable[str] = (), *, under: float | None = None
    ) -> Advice:
        """The default foil is the class that is not the event or, with more than two, the runner-up.

        With `under`, the aim is a chance of the event below it, and the status speaks of that aim.
        """
        return advice.how_to_change(self._case(values), foil, hold, under)

    def room(self, values: Values, *, cutoff: float | None = None) -> Room:
        return room.room(self._case(values, cutoff))

    def importance(self, values: Values | None = None) -> Importance:
        case = None if values is None else self._case(values)
        return Importance(
            class_name=self.schema.class_names[-1],
            overall=influences(self._classifier, self._dependences),
            fact=case.class_name(case.fact) if case else None,
            personal=personal_evidence(case) if case else (),
        )

    def coefficients(self) -> tuple[Coefficient, ...]:
        """Exact for a logistic model. For any other, the mean effect over the cohort."""
        return tuple(each for name in self.schema.feature_names for each in self.odds_ratio(name))

    def odds_ratio(self, feature: str, step: float | None = None) -> tuple[Coefficient, ...]:
        """One feature's `coefficients`, for a `step` in the schema's unit."""
        index = self.schema.features.index(self.schema.feature(feature))
        return coefficients(self.schema, self._dependences[index], step)

    def shape(self, feature: str) -> Shape:
        return shape(self._classifier, feature)

    @cached_property
    def _dependences(self) -> list[Dependence]:
        people = stand_ins(self._classifier)
        return [Dependence.of(self._classifier, index, people) for index in range(len(self.schema.features))]

    def _search(self, values: Values, foil: str | None, hold: Iterable[str], fact: str | None) -> FoilSearch:
        person = read_position(values, self._classifier.encoding)
        [(_, search)] = searches(self._classifier, person[None], foil, hold, fact)
        return search

    def _case(self, values: Values, cutoff: float | None = None) -> Case:
        return Case.of(self._classifier, values, cutoff)

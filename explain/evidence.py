"""Each value's push toward one class rather than another, compared with the cohort's typical value."""

import numpy as np

from ..models.stored import Floats
from .case import Case
from .intervals import scored


class Weighing:
    """Evidence for the fact against `other`, as (members, features), and 0 for an unknown value."""

    def __init__(self, case: Case, other: int) -> None:
        self._case, self._other = case, other
        features, positions, shares = case.classifier.typical_values
        kept = case.known[features]
        features, rows = features[kept], np.arange(1, kept.sum() + 1)
        # The person first, and then the person with each typical value in turn.
        changed = np.repeat(case.position[None], len(rows) + 1, axis=0)
        changed[rows, features] = positions[kept]
        self._mixture = np.zeros((len(changed), len(case.position)))
        self._mixture[0] = case.known
        self._mixture[rows, features] = -shares[kept]
        self.scores = scored(case.classifier, changed)

    def evidence(self, log_odds: Floats) -> Floats:
        """From the model's part of `scores`, or from some replicas' part."""
        scores = self._case.scores(log_odds)
        return (scores[..., self._case.fact] - scores[..., self._other]) @ self._mixture

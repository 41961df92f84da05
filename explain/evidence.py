"""Each value's push toward one class rather than another, compared with the cohort's typical value."""

import numpy as np

from ..models.stored import Floats
from .case import Contest, each_varied


class Weighing:
    """Evidence for the fact against `other`, for people who have the same values unknown."""

    def __init__(self, contest: Contest, people: Floats, fact: int, other: int) -> None:
        self._contest, self._fact, self._other = contest, fact, other
        features, positions, shares = contest.classifier.typical_values
        self._known = ~np.isnan(people[0])
        kept = self._known[features]
        self._shares = shares[kept]
        self._firsts = features[kept].searchsorted(np.flatnonzero(self._known))
        # Each person as they are, and then with each typical value in turn.
        self.rows = each_varied(
            people, *(np.concatenate([[0], each[kept]]) for each in (features, positions))
        )
        self.rows[:, 0] = people

    def evidence(self, log_odds: Floats) -> Floats:
        """(members, people, features), from the log-odds of `rows`. An unknown value's is 0."""
        margins = self._contest.margin(log_odds, self._fact, [self._other])
        pushes = (margins[..., :1] - margins[..., 1:]) * self._shares
        evidence = np.zeros((*margins.shape[:-1], len(self._known)))
        one_each = len(self._firsts) == len(self._shares)
        evidence[..., self._known] = pushes if one_each else np.add.reduceat(pushes, self._firsts, axis=-1)
        return evidence

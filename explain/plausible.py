"""Which values cannot go together in one person, as far as the released means and covariances can tell.

Only strong links between two features count. Weak ones would add up against people who are merely rare.
"""

from functools import lru_cache

import numpy as np
from scipy.stats import norm

from ..models.classifier import Classifier
from ..models.stored import Flags, Floats
from .case import clipped

# A link must stand out from its privacy noise by this many standard errors, since there are many pairs.
SIGNIFICANT = 4.0
# Two numbers are linked from this correlation on. One is then out of place where its squared z-score given
# the other is this much above its plain one, which makes it some two hundred times less likely.
LINKED_NUMBERS, NUMBER_OUT_OF_PLACE = 0.6, 11.0
# A category is linked to a number from this biserial correlation on.
LINKED_CATEGORY = 0.75
# It is not taken on where the number makes it this rare, and a third as common as it is otherwise. Somebody
# who has it keeps it far beyond that, because the normal curve's tails are thinner than real ones.
TOO_RARE_TO_TAKE, TOO_RARE_TO_KEEP = 0.04, 0.001
# Two categories clash if they meet under this share as often as by chance, and chance is not too seldom.
CLASH, OFTEN_BY_CHANCE = 0.2, 0.02
# A category's share of zero is believed if its noise is below this.
NOBODY_WITHIN = 0.005
STRONGEST_CORRELATION = 0.99


class Plausibility:
    """Every category of every feature is a *level*, in the schema's order. Unknowns rule nothing out."""

    def __init__(self, classifier: Classifier) -> None:
        encoding, moments = classifier.encoding, classifier.moments
        self._encoding, self._mean = encoding, classifier.typical_position
        counts = np.where(encoding.is_categorical, encoding.high + 1, 0).astype(np.intp)
        self.first_level = counts.cumsum() - counts
        self._feature_of = np.arange(len(counts)).repeat(counts)
        self._position_of = np.arange(counts.sum()) - self.first_level[self._feature_of]
        # Each of these turns an encoded row into a yes or no for one level, less a constant.
        indicators, shares = np.zeros((counts.sum(), encoding.width)), np.zeros(counts.sum())
        for index, table in encoding.contrasts.items():
            indicators[self._feature_of == index, encoding.columns[index]] = table / 2
            shares[self._feature_of == index] = encoding.category_shares(index, moments.mean)
        sizes = np.linalg.norm(indicators, axis=1)
        self._exists = (shares > 1e-9) | (sizes * (moments.mean_noise or 0.0) > NOBODY_WITHIN)
        shares = shares.clip(1e-9, 1 - 1e-9)

        covariance, noise = moments.known_covariance, SIGNIFICANT * moments.entry_error
        first, is_number = encoding.first_column, ~encoding.is_categorical
        deviations = np.sqrt(covariance[first, first])
        self._deviation = deviations * encoding.unit

        between = covariance[np.ix_(first, first)] * np.outer(is_number, is_number)
        correlations = np.where(np.abs(between) > noise, between / np.outer(deviations, deviations), 0.0)
        np.fill_diagonal(correlations, 0.0)
        self._pairs = (np.abs(correlations) > LINKED_NUMBERS).nonzero()
        self._correlations = correlations[self._pairs].clip(-STRONGEST_CORRELATION, STRONGEST_CORRELATION)
        # For each number, the numbers linked to it, and whether they rise with it.
        self.followers: dict[int, dict[int, bool]] = {}
        for number, other in np.transpose(self._pairs).tolist():
            self.followers.setdefault(number, {})[other] = bool(correlations[number, other] > 0)

        between = indicators @ covariance[:, first] * is_number
        biserial = between / np.outer(norm.pdf(norm.ppf(shares)), deviations)
        is_linked = (np.abs(biserial) > LINKED_CATEGORY) & (np.abs(between) > noise * sizes[:, None])
        self._levels, self._numbers = (is_linked & (shares * (1 - shares) > 1e-6)[:, None]).nonzero()
        fit, share = biserial[self._levels, self._numbers], shares[self._levels]
        self._side, fit = np.sign(fit), np.minimum(np.abs(fit), STRONGEST_CORRELATION)
        # The z-scores, toward the level's side of the number, at which a probit makes it so rare.
        self._to_take, self._to_keep = (
            (norm.isf(share) + np.sqrt(1 - fit**2) * norm.ppf(np.minimum(rare, share / 3))) / fit
            for rare in (TOO_RARE_TO_TAKE, TOO_RARE_TO_KEEP)
        )

        by_chance, shortfall = np.outer(shares, shares), -indicators @ covariance @ indicators.T
        least = np.maximum((1 - CLASH) * by_chance, noise * np.outer(sizes, sizes))
        apart = self._feature_of[:, None] != self._feature_of
        self._clashes = (apart & (by_chance > OFTEN_BY_CHANCE) & (shortfall > least)).astype(np.float64)
        self.limits_numbers = bool(len(self._correlations) or len(self._levels))
        self._limits_categories = bool(len(self._levels) or self._clashes.any())
        self.has_links = self.limits_numbers or self._limits_categories

    def limits(self, positions: Floats) -> tuple[Floats, Floats]:
        """For each row, how low and how high each number can be while the row's other values stay."""
        scores, (numbers, others), fit = self._z_scores(positions), self._pairs, self._correlations
        reach = np.sqrt((NUMBER_OUT_OF_PLACE + scores[:, others] ** 2) * (1 - fit**2)) / np.abs(fit)
        kept = np.where(self._has(positions)[:, self._levels], self._to_keep, -np.inf)
        ends = []
        for sign in (1, -1):
            lowest = np.full(positions.shape, -np.inf)
            bounds = np.hstack(
                [sign * scores[:, others] / fit - reach, np.where(self._side == sign, kept, -np.inf)]
            )
            np.fmax.at(lowest.T, np.append(numbers, self._numbers), bounds.T)
            ends.append(self._mean + sign * lowest * self._deviation)
        return ends[0], ends[1]

    def categories(self, positions: Floats) -> Flags:
        """(rows, levels): which go with the row's values of the other features."""
        fits: Flags = self._exists[None].repeat(len(positions), axis=0)
        if self._limits_categories:
            fits &= self._has(positions) @ self._clashes == 0
            rows, links = (self._side * self._z_scores(positions)[:, self._numbers] < self._to_take).nonzero()
            fits[rows, self._levels[links]] = False
        return fits

    def allows(self, positions: Floats, moved: Flags, directions: Floats) -> Flags:
        """Whether no value of a row has been moved out of place."""
        allowed = np.ones(len(positions), dtype=bool)
        if self.limits_numbers:
            low, high = self.limits(positions)
            allowed &= ~(
                ((directions < 0) & (positions < low)) | ((directions > 0) & (positions > high))
            ).any(axis=1)
        if self._limits_categories:
            taken = self._has(positions) & moved[:, self._feature_of]
            allowed &= ~(taken & ~self.categories(positions)).any(axis=1)
        return allowed

    def _has(self, positions: Floats) -> Flags:
        return np.asarray(positions[:, self._feature_of] == self._position_of)

    def _z_scores(self, positions: Floats) -> Floats:
        return np.asarray((clipped(positions, self._encoding) - self._mean) / self._deviation)


plausibility_of = lru_cache(8)(Plausibility)

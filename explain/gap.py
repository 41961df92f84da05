"""Two people, or two states of one: how far apart their chances are, and which values make the gap."""

import math
from itertools import permutations

import numpy as np

from ..models.predictors import probabilities_from
from ..models.stored import Flags, Floats, Integers
from .case import Case, Values, read_position
from .intervals import estimates, mapped, scored_apart
from .prediction import predict
from .results import Estimate, Gap, GapPart, Interval, ValueChange, WhatIf

# Values are swapped one by one, in every order if there are no more orders than this.
EVERY_ORDER = 120
# Otherwise in as many fixed orders, each also backwards, as make about this many swaps.
SWAPS = 128


def what_if(case: Case, changes: Values, *, private: bool) -> WhatIf:
    changed = Case(case.classifier, read_position(changes, case.encoding, base=case.position))
    rows = np.array([case.position, changed.position])
    (difference,) = _sums(case, case.class_of_interest, rows, np.array([[-1.0], [1.0]]))
    return WhatIf(
        changes=tuple(
            ValueChange(name, case.value_if_known(index), changed.value_if_known(index))
            for index, name in enumerate(case.schema.feature_names)
            if name in changes
        ),
        before=predict(case, private=private),
        after=predict(changed, private=private),
        class_name=case.class_name(case.class_of_interest),
        difference=difference,
        flips=changed.fact != case.fact,
    )


def gap(first: Case, second: Case, class_name: str | None = None, *, private: bool) -> Gap:
    """Each value's part is its Shapley value: what swapping it does, averaged over the orders of swapping."""
    differing = np.flatnonzero((first.position != second.position) & (first.known | second.known))
    swapped, weights = _shapley_weights(len(differing))
    rows = np.repeat(first.position[None], len(swapped), axis=0)
    rows[:, differing] = np.where(swapped, second.position[differing], first.position[differing])
    of_class = first.class_of_interest if class_name is None else first.class_index(class_name)
    difference, *effects = _sums(first, of_class, rows, np.column_stack([weights.sum(axis=1), weights]))
    names = first.schema.feature_names
    parts = (
        GapPart(names[index], first.value_if_known(index), second.value_if_known(index), effect)
        for index, effect in zip(differing.tolist(), effects, strict=True)
    )
    return Gap(
        class_name=first.class_name(of_class),
        first=predict(first, private=private),
        second=predict(second, private=private),
        difference=difference,
        parts=tuple(sorted(parts, key=lambda part: -abs(part.effect.value))),
    )


def _shapley_weights(count: int) -> tuple[Flags, Floats]:
    """Which values are swapped in each mixture of two people, and each mixture's weight in each part."""
    if not count:
        return np.zeros((1, 0), dtype=bool), np.zeros((1, 0))
    turns = _turns(count)
    stages = turns[:, None, :] < np.arange(count + 1)[:, None]
    swapped, mixtures = np.unique(stages.reshape(-1, count), axis=0, return_inverse=True)
    weights = np.zeros(swapped.shape)
    for step, sign in ((0, -1), (1, 1)):
        reached = np.take_along_axis(mixtures.reshape(len(turns), -1), turns + step, axis=1)
        np.add.at(weights, (reached, np.arange(count)), sign / len(turns))
    return swapped, weights


def _turns(count: int) -> Integers:
    """(orders, values): when each value is swapped."""
    if math.factorial(count) <= EVERY_ORDER:
        return np.array(list(permutations(range(count))))
    forwards = np.random.default_rng(0).random((max(SWAPS // (2 * count), 1), count)).argsort(axis=1)
    return np.vstack([forwards, count - 1 - forwards])


def _sums(case: Case, of_class: int, rows: Floats, weights: Floats) -> list[Estimate]:
    """Weighted sums of the rows' chances. Each replica is compared with itself, so shared error cancels."""
    sums = mapped(
        scored_apart(case.classifier, rows),
        lambda log_odds: probabilities_from(log_odds)[..., of_class] @ weights,
    )
    return [Estimate(each.value, _possible(each.noise), _possible(each.total)) for each in estimates(sums)]


def _possible(difference: Interval | None) -> Interval | None:
    return difference and Interval(max(difference.low, -1.0), min(difference.high, 1.0))

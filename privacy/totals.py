"""Other ways to state what has been spent. They inform the custodian, and never decide a refusal."""

import math
from collections import Counter
from dataclasses import dataclass

from ..data import InvalidValueError
from .cost import Account, Cost
from .gaussian import GaussianBudget

MAX_GROUP_SIZE = 1_000_000
# Losses are rounded up to a grid of this many steps to the plain sum: enough for two decimals, and quick.
GRID_STEPS = 20_000
# Past this the accountant's exponentials overflow, and the guarantee means nothing in any case.
LARGEST_EPSILON = 500
LEAST_GAIN = 0.001  # a smaller share of epsilon is not worth stating at a larger delta


@dataclass(frozen=True)
class Total:
    epsilon: float
    delta: float


def tighter_total(account: Account) -> Total:
    """The least epsilon that dp-accounting certifies for all the charges together, at the budget's delta.

    It assumes that the costs were not chosen in the light of earlier results. The plain sum does not.
    """
    from dp_accounting.pld import common, privacy_loss_distribution  # takes seconds to import

    plain = Total(float(account.spent.epsilon), float(account.spent.delta))
    delta = max(float(account.budget.delta), plain.delta)
    if not (0 < plain.epsilon <= LARGEST_EPSILON and 0 < delta < 1):
        return plain
    step = plain.epsilon / GRID_STEPS
    loss = privacy_loss_distribution.identity(step)
    precision = 0.0  # Gaussian mechanisms together are one, whose precision is the sum of theirs
    for (cost, gaussian), times in Counter((each.cost, each.gaussian) for each in account.charges).items():
        amounts = {"epsilon": float(cost.epsilon), "delta": float(cost.delta)}
        if gaussian and cost.delta:
            precision += times / GaussianBudget.calibrated(**amounts).multiplier ** 2
        else:
            worst_case = privacy_loss_distribution.from_privacy_parameters(
                common.DifferentialPrivacyParameters(**amounts), step
            )
            loss = loss.compose(worst_case.self_compose(times))
    if precision:
        loss = loss.compose(
            privacy_loss_distribution.from_gaussian_mechanism(
                precision**-0.5, value_discretization_interval=step
            )
        )
    epsilon = float(loss.get_epsilon_for_delta(delta))
    return Total(epsilon, delta) if epsilon < plain.epsilon * (1 - LEAST_GAIN) else plain


def for_group(cost: Cost, size: int) -> Total:
    """The guarantee for `size` rows at once, such as a family. A delta of 1 means that there is none."""
    if not 1 <= size <= MAX_GROUP_SIZE:
        raise InvalidValueError(f"A group has 1 to {MAX_GROUP_SIZE:,} people, not {size}.")
    epsilon, delta = float(cost.epsilon), float(cost.delta)
    if not (delta and epsilon):
        return Total(size * epsilon, min(size * delta, 1.0))
    # delta (1 + e^ε + ... + e^((size - 1)ε)), in logarithms so that nothing overflows
    log_growth = (size - 1) * epsilon + math.log(math.expm1(-size * epsilon) / math.expm1(-epsilon))
    return Total(size * epsilon, math.exp(min(math.log(delta) + log_growth, 0.0)))

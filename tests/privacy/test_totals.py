import math
from datetime import datetime

import pytest

from foiltalk.data import InvalidValueError
from foiltalk.privacy import Account, Charge, Cost
from foiltalk.privacy.cost import Limit
from foiltalk.privacy.gaussian import GaussianBudget
from foiltalk.privacy.totals import Total, for_group, tighter_total


def account(times, epsilon, delta, *, gaussian=False, budget_delta=1e-4):
    when = datetime(2025, 1, 1)
    charge = Charge(1, when, None, Cost.of(epsilon, delta), {}, gaussian, finished=True)
    return Account("any", (Limit(when, None, Cost.of(1e6, budget_delta), "test"),), (charge,) * times)


def test_gaussian_charges_compose_as_one_gaussian_does():
    total = tighter_total(account(4, 1, 1e-5, gaussian=True))
    together = GaussianBudget(GaussianBudget.calibrated(epsilon=1, delta=1e-5).multiplier / math.sqrt(4))
    assert together.delta_at(total.epsilon) <= total.delta < together.delta_at(total.epsilon - 0.01)


def test_pure_charges_compose_as_randomised_response_does():
    times, epsilon = 100, 0.1
    truthful = 1 / (1 + math.exp(-epsilon))

    def exact_delta(at):
        chances = (
            math.comb(times, k) * truthful**k * (1 - truthful) ** (times - k) for k in range(times + 1)
        )
        return sum(p * max(0, -math.expm1(at - (2 * k - times) * epsilon)) for k, p in enumerate(chances))

    total = tighter_total(account(times, epsilon, 0))
    assert exact_delta(total.epsilon) <= total.delta < exact_delta(total.epsilon - 0.1)


@pytest.mark.parametrize(("epsilon", "budget_delta"), [(1, 1e-4), (1, 0), (1e5, 1e-4)])
def test_the_plain_sum_stands_when_nothing_is_tighter(epsilon, budget_delta):
    assert tighter_total(account(1, epsilon, 0, budget_delta=budget_delta)) == Total(epsilon, 0)


def test_the_guarantee_for_a_group():
    total = for_group(Cost.of(1, 1e-5), 3)
    assert (total.epsilon, total.delta) == pytest.approx((3, 1e-5 * (1 + math.e + math.e**2)))
    assert for_group(Cost.of(1, 0), 3) == Total(3, 0)
    assert for_group(Cost.of(10, 1e-5), 1000).delta == 1
    with pytest.raises(InvalidValueError):
        for_group(Cost.of(1, 0), 0)

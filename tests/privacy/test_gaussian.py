import math

import pytest
from dp_accounting import gaussian_mechanism

from foiltalk.data import InvalidValueError
from foiltalk.privacy import BudgetError
from foiltalk.privacy.gaussian import GaussianBudget


@pytest.mark.parametrize("epsilon", [0.01, 0.1, 1, 4, 50])
@pytest.mark.parametrize("delta", [1e-3, 1e-5, 1e-12])
def test_calibration_agrees_with_dp_accounting_and_never_overstates(epsilon, delta):
    budget = GaussianBudget.calibrated(epsilon=epsilon, delta=delta)
    assert budget.multiplier == pytest.approx(gaussian_mechanism.get_sigma_gaussian(epsilon, delta), rel=1e-6)
    assert budget.delta_at(epsilon) <= delta


@pytest.mark.parametrize("epsilon", [1e-300, 1e-9, 1e6, 1e300])
def test_extreme_epsilons_still_give_noise(epsilon):
    assert 0 < GaussianBudget.calibrated(epsilon=epsilon, delta=1e-5).multiplier < math.inf


def test_shares_compose_to_the_whole():
    whole = GaussianBudget.calibrated(epsilon=1, delta=1e-5)
    precision = sum(whole.share(fraction).multiplier ** -2 for fraction in (0.6, 0.3, 0.1))
    assert precision == pytest.approx(whole.multiplier**-2)


@pytest.mark.parametrize(
    ("epsilon", "delta"), [(0, 1e-5), (-1, 1e-5), (math.nan, 1e-5), (1, 0), (1, 1), (1, math.nan)]
)
def test_impossible_guarantees_are_refused(epsilon, delta):
    with pytest.raises(InvalidValueError):
        GaussianBudget.calibrated(epsilon=epsilon, delta=delta)


@pytest.mark.parametrize("fraction", [0, 1.01, math.nan])
def test_a_share_cannot_exceed_the_whole(fraction):
    with pytest.raises(InvalidValueError):
        GaussianBudget(1.0).share(fraction)


def test_a_budget_refuses_to_be_overspent():
    whole = GaussianBudget(1.0)
    part = whole.share(0.6)
    with pytest.raises(BudgetError, match=r"0\.4 left"):
        whole.share(0.5)
    with pytest.raises(BudgetError):
        whole.spend(1.0)
    assert part.spend(2.0) == pytest.approx(2 / math.sqrt(0.6))
    with pytest.raises(BudgetError):
        part.spend(2.0)


def test_rounding_does_not_refuse_the_last_of_many_equal_shares():
    whole = GaussianBudget(1.0)
    for _ in range(49):
        whole.share(1 / 49)
    assert whole.left == pytest.approx(0)

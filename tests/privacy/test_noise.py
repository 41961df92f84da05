"""The real samplers are unseeded: each check raises a false alarm once in a billion runs."""

import contextlib
import math

import numpy as np
import pytest
from scipy import stats

from foiltalk.data import InvalidValueError
from foiltalk.privacy import _seam, noise
from foiltalk.privacy.gaussian import GaussianBudget

FALSE_ALARM = 1e-9
DRAWS = 6000


@pytest.fixture(params=["opendp", "seeded"])
def source(request):
    with _seam.seeded(0) if request.param == "seeded" else contextlib.nullcontext():
        yield


def gaussian(exact, sensitivity=3.0):
    return noise.add_gaussian(exact, mechanism="test", sensitivity=sensitivity, budget=GaussianBudget(2.0))


def test_a_gaussian_budget_pays_for_one_draw():
    budget = GaussianBudget(2.0)
    noise.add_gaussian(0.0, mechanism="test", sensitivity=1.0, budget=budget)
    assert budget.left == 0


def test_gaussian_noise_has_the_stated_scale(source):
    noisy = gaussian(np.full((DRAWS // 2, 2), 10.0))
    assert noisy.shape == (DRAWS // 2, 2)
    assert stats.kstest(noisy.ravel(), stats.norm(10, 6).cdf).pvalue > FALSE_ALARM
    squares = stats.chi2(DRAWS)
    assert squares.ppf(FALSE_ALARM) < np.square((noisy - 10) / 6).sum() < squares.isf(FALSE_ALARM)


def test_laplace_noise_has_the_stated_scale(source):
    noisy = noise.add_laplace(np.zeros(DRAWS), mechanism="test", sensitivity=3, epsilon=0.5)
    assert stats.kstest(noisy, stats.laplace(0, 6).cdf).pvalue > FALSE_ALARM
    sizes = stats.gamma(DRAWS, scale=6)
    assert sizes.ppf(FALSE_ALARM) < np.abs(noisy).sum() < sizes.isf(FALSE_ALARM)


def test_the_exponential_mechanism_has_the_stated_odds(source):
    wins = sum(
        noise.choose_exponential([0, 2], mechanism="test", sensitivity=1, epsilon=1) for _ in range(2500)
    )
    # The worse is tried first half the time, and is then taken with probability 1 / e.
    assert stats.binomtest(wins, 2500, 1 - 0.5 / math.e).pvalue > FALSE_ALARM


def test_real_noise_ignores_numpys_seed():
    draws = []
    for _ in range(2):
        np.random.seed(0)
        draws.append(gaussian(np.zeros(4)))
    assert not np.array_equal(*draws)
    assert noise.library_seed() is None


def test_an_infinite_epsilon_adds_nothing(source):
    assert noise.add_laplace([1.5], mechanism="test", sensitivity=1, epsilon=math.inf) == [1.5]
    assert noise.choose_exponential([0, 2, 1], mechanism="test", sensitivity=1, epsilon=math.inf) == 1


@pytest.mark.parametrize(
    ("exact", "sensitivity"), [([math.nan], 1), ([math.inf], 1), ([0], 0), ([0], math.nan)]
)
def test_a_draw_that_could_not_be_private_is_refused(exact, sensitivity):
    with pytest.raises(InvalidValueError, match="'test'"):
        gaussian(exact, sensitivity)


def test_the_seam_seeds_scales_records_and_replays():
    with _seam.seeded(1), _seam.recorded() as records:
        first = gaussian([0.0])
    with _seam.seeded(1), _seam.scaled(0.5):
        assert gaussian([0.0]) == pytest.approx(first / 2)
        assert noise.library_noise_factor() == 0.5
    with _seam.replayed(records) as again:
        assert gaussian([7.0]) == first
    assert (again[0].draw.exact, again[0].draw.scale) == ([7.0], 6.0)
    assert noise.library_noise_factor() == 1


def test_rows_are_limited_unless_the_seam_says_otherwise():
    norms = np.array([0.0, 1.0, 4.0])
    with _seam.unbounded():
        assert noise.limiting_weights(norms, 2.0).tolist() == [1, 1, 1]
    assert noise.limiting_weights(norms, 2.0).tolist() == [1, 1, 0.5]

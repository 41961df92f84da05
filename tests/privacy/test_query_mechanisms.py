"""The three claims behind every charged figure: its noise, its sensitivity and its interval."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from scipy.special import expit

from foiltalk.data import Schema
from foiltalk.privacy import Ledger, aggregates
from foiltalk.privacy._seam import recorded, replayed, scaled, seeded
from foiltalk.privacy.aggregates import Noise
from foiltalk.privacy.gaussian import GaussianBudget
from foiltalk.privacy.histograms import STRATEGIES, histogram
from foiltalk.privacy.intervals import laplace_margin
from foiltalk.privacy.queries.running import query
from foiltalk.privacy.randomized_response import debiased_rate

FALSE_ALARM = 1e-9
SCHEMA = Schema.model_validate(
    {
        "dataset": "t",
        "budget": {"epsilon": 10, "delta": 1e-4},
        "outcome": {
            "column": "y",
            "classes": [{"name": "well", "values": [0]}, {"name": "ill", "values": [1]}],
        },
        "features": [
            {"name": "x", "range": [-30, 20], "integer": True},
            {"name": "answer", "categories": ["no", "yes"]},
        ],
    }
)
FREE = {"schema": SCHEMA, "ledger": Ledger.unlimited()}
GRID = np.arange(-30.0, 21.0)
LAPLACE, GAUSSIAN = Noise(0.5), Noise(0.5, GaussianBudget.calibrated(epsilon=0.5, delta=1e-5))
# The Gaussian scale for (0.5, 1e-5) is from Balle and Wang's formula, solved separately.
SIZES = [(LAPLACE, stats.expon(scale=2)), (GAUSSIAN, stats.halfnorm(scale=7.0318))]
SCALES = [(1.0, True), (0.7, False), (1.3, False)]


def table(people):
    return pd.DataFrame(people, columns=["x", "answer", "y"]).astype({"x": float})


@pytest.mark.parametrize(("noise", "sizes"), SIZES)
@pytest.mark.parametrize(("factor", "accepted"), SCALES)
def test_real_noise_fits_its_distribution_unless_the_scale_is_off(noise, sizes, factor, accepted):
    with scaled(factor):
        drawn = noise.add(np.zeros(5000), mechanism="test", sensitivity=1)
    assert (stats.kstest(np.abs(drawn), sizes.cdf).pvalue > FALSE_ALARM) == accepted
    assert stats.binomtest(int((drawn > 0).sum()), len(drawn)).pvalue > FALSE_ALARM


@pytest.mark.parametrize(("noise", "sizes"), SIZES)
def test_counts_and_sums_carry_noise_for_their_sensitivity(noise, sizes):
    values = np.ones(500)
    with seeded(0):
        counts = np.array([aggregates.count(values, noise).value for _ in range(1500)])
        sums = np.array([aggregates.total(values, (-30, 20), noise).value for _ in range(1500)])
    for errors in (counts - 500, (sums - 500) / 30):
        assert stats.kstest(np.abs(errors), sizes.cdf).pvalue > 1e-3
        assert stats.kstest(np.abs(errors) * 1.3, sizes.cdf).pvalue < 1e-6


def mode_fits_the_exponential_mechanism():
    values, grid = np.array([0.0, *[1.0] * 6]), np.array([0.0, 1.0])
    wins = sum(aggregates.mode(values, grid, epsilon=1).value for _ in range(2500))
    return stats.binomtest(int(wins), 2500, expit(5 / 2)).pvalue > FALSE_ALARM


def test_the_real_exponential_mechanism_chooses_with_the_right_odds():
    assert mode_fits_the_exponential_mechanism()


@pytest.mark.parametrize(("factor", "accepted"), SCALES)
def test_an_exponential_mechanism_with_its_scale_off_is_rejected(factor, accepted):
    with seeded(0), scaled(factor):
        assert mode_fits_the_exponential_mechanism() == accepted


person = st.tuples(
    st.floats(-1e6, 1e6) | st.integers(-31, 21) | st.just(math.nan),
    st.sampled_from(["no", "yes", None]),
    st.sampled_from(["well", "ill"]),
)
EVERYTHING = "SELECT COUNT(*), SUM(x), AVG(x), MEDIAN(x), MAX(x), MIN(x), MODE(answer), AVG(y) FROM t"
USES = {
    **{
        f"{name} alone": lambda rows, name=name: query(f"SELECT {name}(x) FROM t", rows, epsilon=1, **FREE)
        for name in ("SUM", "AVG", "MEDIAN", "MAX", "MODE")
    },
    "grouped": lambda rows: query(f"{EVERYTHING} WHERE x <> 3 GROUP BY y, x > 0", rows, epsilon=1, **FREE),
    "debiased": lambda rows: debiased_rate("answer", rows, local_epsilon=1, epsilon=1, **FREE),
    **{
        name: lambda rows, name=name: histogram("x", rows, epsilon=1, strategy=name, **FREE)
        for name in STRATEGIES
    },
}


def shifts_between_neighbours(use, people, one_more):
    with seeded(0), recorded() as without:
        use(table(people))
    with replayed(without) as added:
        use(table([*people, one_more]))
    assert len(without) == len(added) > 0
    return [
        (first.draw, second.draw.exact - first.draw.exact)
        for first, second in zip(without, added, strict=True)
    ]


@pytest.mark.parametrize("name", USES)
@settings(derandomize=True, deadline=None, max_examples=20)
@given(people=st.lists(person, max_size=12), one_more=person)
def test_one_row_stays_within_each_sensitivity_and_all_draws_within_epsilon(name, people, one_more):
    loss = 0.0
    for draw, shift in shifts_between_neighbours(USES[name], people, one_more):
        is_choice = draw.distribution == "gumbel"
        size = np.abs(shift).max() if is_choice else np.abs(shift).sum()
        assert size <= draw.sensitivity + 1e-9
        loss += (2 * size if is_choice else size) / draw.scale
    assert loss <= 1 + 1e-9


def test_gaussian_aggregates_together_spend_exactly_the_charge():
    def use(rows):
        return query("SELECT COUNT(*), SUM(x), AVG(x) FROM t GROUP BY y", rows, epsilon=1, delta=1e-6, **FREE)

    shifts = shifts_between_neighbours(use, [(1, "no", "well")], (-99, "no", "ill"))
    distance = math.sqrt(sum(np.square(shift / draw.scale).sum() for draw, shift in shifts))
    assert GaussianBudget(1 / distance).delta_at(1) == pytest.approx(1e-6, rel=1e-4)


def coverage(measure, truth, runs=600):
    with seeded(1):
        return np.mean([it.low <= truth <= it.high for it in (measure() for _ in range(runs))])


@pytest.mark.parametrize("noise", [LAPLACE, GAUSSIAN])
@pytest.mark.parametrize("people", [40, 3000])
def test_intervals_of_added_noise_cover_nine_times_in_ten(noise, people):
    values = np.random.default_rng(0).normal(4, 8, people).clip(-30, 20)
    for measure, truth in [
        (lambda: aggregates.count(values, noise), people),
        (lambda: aggregates.total(values, (-30, 20), noise), values.sum()),
        (lambda: aggregates.average(values, (-30, 20), noise), values.mean()),
    ]:
        assert coverage(measure, truth) == pytest.approx(0.9, abs=0.04)


@pytest.mark.parametrize("values", [[3.3], np.full(300, 7.0), np.linspace(-20.5, 5.5, 400)])
def test_intervals_of_the_exponential_mechanism_cover_at_least_nine_times_in_ten(values):
    values = np.array(values)
    for choose, truth in [
        (aggregates.median, np.median),
        (aggregates.maximum, max),
        (aggregates.minimum, min),
    ]:
        assert coverage(lambda choose=choose: choose(values, GRID, 1.0), truth(values), runs=200) >= 0.9
    assert coverage(lambda: aggregates.average(values, (-30, 20), LAPLACE), values.mean()) >= 0.86


def test_a_median_of_many_rows_has_a_narrow_interval():
    with seeded(0):
        found = aggregates.median(np.linspace(-20, 10, 3000), GRID, 1.0)
    assert -7 <= found.low <= found.value <= found.high <= -3


def test_the_margin_of_a_sum_of_laplace_noises():
    sums = np.random.default_rng(0).laplace(0, 3, (100_000, 7)).sum(axis=1)
    assert laplace_margin(3, terms=7) == pytest.approx(np.quantile(np.abs(sums), 0.9), rel=0.01)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_histogram_intervals_cover(strategy):
    values = np.random.default_rng(0).normal(0, 6, 800).round().clip(-30, 20)
    rows = table([(value, "no", "well") for value in values])
    with seeded(0):
        bins = [
            it for _ in range(30) for it in histogram("x", rows, epsilon=0.5, strategy=strategy, **FREE).bins
        ]
    exact = [((values >= it.low) & (values <= it.high)).sum() for it in bins]
    assert np.mean([it.interval[0] <= n <= it.interval[1] for it, n in zip(bins, exact, strict=True)]) >= 0.86


@pytest.mark.parametrize(("strategy", "bins"), [("noise-first", None), ("structure-first", 3)])
def test_adaptive_histograms_put_their_edges_at_the_steps(strategy, bins):
    rows = table([(value, "no", "well") for value in np.repeat(np.arange(-7, 5), 200)])
    with seeded(0):
        found = histogram("x", rows, epsilon=2, strategy=strategy, bins=bins, **FREE).bins
    assert {-30, -7, 5} <= {it.low for it in found}
    assert len(found) < 10


def test_a_debiased_rate_is_unbiased_and_covers():
    generator, truth = np.random.default_rng(0), np.arange(1000) < 200
    rates = []
    with seeded(0):
        for _ in range(250):
            said = np.where(generator.random(1000) < expit(1), truth, ~truth)
            rows = pd.DataFrame(
                {"x": 0.0, "answer": pd.Categorical.from_codes(said.astype(int), ["no", "yes"])}
            )
            rates.append(debiased_rate("answer", rows, local_epsilon=1, epsilon=0.3, **FREE))
    assert np.mean([rate.value for rate in rates]) == pytest.approx(0.2, abs=0.006)
    assert np.mean([rate.interval[0] <= 0.2 <= rate.interval[1] for rate in rates]) == pytest.approx(
        0.9, abs=0.05
    )

"""The three claims behind every charged figure: its noise, its sensitivity and its interval."""

import math
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from scipy.special import expit

from foiltalk.data import Schema
from foiltalk.privacy import Ledger, aggregates, choices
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
VISITS = Schema.model_validate(SCHEMA.model_dump() | {"person": {"column": "id", "max_rows": 3}})


def laplace(rows_per_person=1):
    return Noise(0.5, None, rows_per_person)


def gaussian(rows_per_person=1):
    return Noise(0.5, GaussianBudget.calibrated(epsilon=0.5, delta=1e-5), rows_per_person)


# The Gaussian scale for (0.5, 1e-5) is from Balle and Wang's formula, solved separately.
SIZES = [(laplace, stats.expon(scale=2)), (gaussian, stats.halfnorm(scale=7.0318))]
SCALES = [(1.0, True), (0.7, False), (1.3, False)]


def table(people):
    return pd.DataFrame(people, columns=["x", "answer", "y"]).astype({"x": float})


@pytest.mark.parametrize(("noise", "sizes"), SIZES)
@pytest.mark.parametrize(("factor", "accepted"), SCALES)
def test_real_noise_fits_its_distribution_unless_the_scale_is_off(noise, sizes, factor, accepted):
    with scaled(factor):
        drawn = noise().add(np.zeros(5000), mechanism="test", sensitivity=1)
    assert (stats.kstest(np.abs(drawn), sizes.cdf).pvalue > FALSE_ALARM) == accepted
    assert stats.binomtest(int((drawn > 0).sum()), len(drawn)).pvalue > FALSE_ALARM


@pytest.mark.parametrize(("noise", "sizes"), SIZES)
def test_counts_and_sums_carry_noise_for_their_sensitivity(noise, sizes):
    values = np.ones(500)
    with seeded(0):
        counts = np.array([it.value for it in aggregates.count([values] * 1500, noise())])
        sums = np.array([it.value for it in aggregates.total([values] * 1500, (-30, 20), noise())])
    for errors in (counts - 500, (sums - 500) / 30):
        assert stats.kstest(np.abs(errors), sizes.cdf).pvalue > 1e-3
        assert stats.kstest(np.abs(errors) * 1.3, sizes.cdf).pvalue < 1e-6


def test_a_mode_is_chosen_by_its_counts_with_noise_for_their_sensitivity():
    with seeded(0), recorded() as draws:
        choices.mode(np.array([0.0, *[1.0] * 6]), np.array([0.0, 1.0]), Noise(0.5))
    assert [(list(it.draw.exact), it.draw.scale) for it in draws] == [([1, 6], 4)]


person = st.tuples(
    st.floats(-1e6, 1e6) | st.integers(-31, 21) | st.just(math.nan),
    st.sampled_from(["no", "yes", None]),
    st.sampled_from(["well", "ill"]),
)
AGGREGATES = [
    *(f"{name}(x)" for name in ("SUM", "AVG", "STDDEV", "MEDIAN", "MAX", "MODE")),
    *("CORR(x, answer)", "QUANTILE(x, 0.1)", "SUM(x > 0)"),
]
EVERYTHING = f"SELECT COUNT(*), MIN(x), MODE(answer), AVG(y), {', '.join(AGGREGATES)} FROM t"
USES = {
    **{text: partial(query, f"SELECT {text} FROM t") for text in AGGREGATES},
    "grouped": partial(query, f"{EVERYTHING} WHERE x <> 3 GROUP BY y, x > 0"),
    "debiased": partial(debiased_rate, "answer", local_epsilon=1),
    **{name: partial(histogram, "x", strategy=name) for name in STRATEGIES},
}


def shifts_between_neighbours(use, people, newcomer, schema=SCHEMA):
    """Each draw, with how far it moves when one person brings the rows `newcomer`."""
    rows = table([*people, *newcomer]).assign(id=[*range(len(people)), *["new"] * len(newcomer)])
    settings = {"schema": schema, "epsilon": 1, "ledger": Ledger.unlimited()}
    with seeded(0), recorded() as without:
        use(rows[: len(people)], **settings)
    with replayed(without) as added:
        use(rows, **settings)
    assert len(without) == len(added) > 0
    return [
        (first.draw, second.draw.exact - first.draw.exact)
        for first, second in zip(without, added, strict=True)
    ]


def loss_of(shifts):
    loss = 0.0
    for draw, shift in shifts:
        is_choice = draw.distribution not in ("laplace", "gaussian")
        size = np.abs(shift).max() if is_choice else np.abs(shift).sum()
        assert size <= draw.sensitivity + 1e-9
        loss += (2 * size if is_choice else size) / draw.scale
    return loss


@pytest.mark.parametrize("name", USES)
@settings(derandomize=True, deadline=None, max_examples=15)
@given(people=st.lists(person, max_size=12), one_more=person)
def test_one_row_stays_within_each_sensitivity_and_all_draws_within_epsilon(name, people, one_more):
    assert loss_of(shifts_between_neighbours(USES[name], people, [one_more])) <= 1 + 1e-9


@pytest.mark.parametrize("name", USES)
@pytest.mark.parametrize("values", [[20] * 9, range(-30, 21, 6)])
def test_a_person_with_many_rows_stays_within_epsilon(name, values):
    people, visits = [(value, "no", "well") for value in range(-9, 9)], [(it, "yes", "ill") for it in values]
    assert 0 < loss_of(shifts_between_neighbours(USES[name], people, visits, VISITS)) <= 1 + 1e-9


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    values=st.lists(
        st.floats(-30, 20) | st.integers(-60, 40).map(lambda it: it / 2), min_size=1, max_size=30
    ),
    share=st.floats(0.01, 0.99),
)
def test_a_quantile_keeps_its_sensitivity_and_without_noise_is_numpys_to_the_nearest_step(values, share):
    values = np.array(values)
    with seeded(0), recorded() as draws:
        for some in (values, values[1:]):
            choices.quantile(some, GRID, Noise(3), share=share)
        exact = choices.quantile(values, GRID, Noise(math.inf), share=share)
    assert np.abs(draws[0].draw.exact - draws[1].draw.exact).max() <= draws[0].draw.sensitivity + 1e-9
    assert exact.value == pytest.approx(np.quantile(values, share), abs=0.5 + 1e-9)


@pytest.mark.parametrize(("schema", "rows"), [(SCHEMA, 1), (VISITS, 5)])
def test_gaussian_aggregates_together_spend_exactly_the_charge(schema, rows):
    use = partial(query, "SELECT COUNT(*), SUM(x), AVG(x), VARIANCE(x) FROM t GROUP BY y", delta=1e-6)
    shifts = shifts_between_neighbours(use, [(1, "no", "well")], [(-99, "no", "ill")] * rows, schema)
    distance = math.sqrt(sum(np.square(shift / draw.scale).sum() for draw, shift in shifts))
    assert GaussianBudget(1 / distance).delta_at(1) == pytest.approx(1e-6, rel=1e-4)


def coverage(measure, values, truth, runs=600):
    with seeded(1):
        return np.mean([it.low <= truth <= it.high for it in measure([values] * runs)])


@pytest.mark.parametrize("noise", [laplace, gaussian, partial(laplace, 3), partial(gaussian, 3)])
@pytest.mark.parametrize("rows", [120, 3000])
def test_intervals_of_added_noise_cover_nine_times_in_ten(noise, rows):
    values = np.random.default_rng(0).normal(4, 8, rows).clip(-30, 20)
    for measure, truth in [
        (partial(aggregates.count, noise=noise()), rows),
        (partial(aggregates.total, bounds=(-30, 20), noise=noise()), values.sum()),
        (partial(aggregates.average, bounds=(-30, 20), noise=noise()), values.mean()),
    ]:
        assert coverage(measure, values, truth) == pytest.approx(0.9, abs=0.04)


@pytest.mark.parametrize("noise", [laplace, partial(gaussian, 3)])
@pytest.mark.parametrize(("rows", "most"), [(3, 1), (200, 1), (20_000, 0.95)])
def test_simulated_intervals_cover_and_with_many_rows_are_no_wider_than_needed(noise, rows, most):
    pairs = np.random.default_rng(0).multivariate_normal([4, -5], [[64, 40], [40, 64]], rows).clip(-30, 20)
    deviation = partial(aggregates.deviation, bounds=(-30, 20), noise=noise())
    correlation = partial(aggregates.correlation, bounds=[(-30, 20)] * 2, noise=noise())
    assert 0.85 <= coverage(deviation, pairs[:, 0], pairs[:, 0].std(ddof=1), runs=250) <= most
    assert 0.85 <= coverage(correlation, pairs, np.corrcoef(pairs.T)[0, 1], runs=250) <= most


@pytest.mark.parametrize("values", [[3.3], np.full(300, 7.0), np.linspace(-20.5, 5.5, 400)])
@pytest.mark.parametrize("rows_per_person", [1, 4])
def test_intervals_of_the_exponential_mechanism_cover_at_least_nine_times_in_ten(values, rows_per_person):
    values, noise = np.array(values), Noise(1, None, rows_per_person)
    for choose, truth in [
        (partial(choices.quantile, share=0.5), np.median(values)),
        (partial(choices.quantile, share=0.9), np.quantile(values, 0.9)),
        (choices.maximum, values.max()),
        (choices.minimum, values.min()),
    ]:
        with seeded(1):
            found = [choose(values, GRID, noise) for _ in range(200)]
        assert np.mean([it.low <= truth <= it.high for it in found]) >= 0.9
    average = partial(aggregates.average, bounds=(-30, 20), noise=noise)
    assert coverage(average, values, values.mean()) >= 0.86


def test_a_median_of_many_rows_has_a_narrow_interval():
    with seeded(0):
        found = choices.quantile(np.linspace(-20, 10, 3000), GRID, Noise(1), share=0.5)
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

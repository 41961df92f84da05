"""Each model's privacy argument, checked against what its library really does."""

import math
from types import SimpleNamespace

import joblib
import numpy as np
import pandas as pd
import pytest
from diffprivlib import mechanisms
from dp_accounting.pld import common, privacy_loss_distribution
from scipy.special import expit

from foiltalk.models.training import bootstrap, diffprivlib_bayes, diffprivlib_logistic, network_plan, train
from foiltalk.models.training.network_descent import descend
from foiltalk.models.training.pate_tree import assign
from foiltalk.models.training.table import Table
from foiltalk.privacy import Ledger, _seam
from foiltalk.privacy.gaussian import GaussianBudget

FAR_OUT = {"Load": 500, "Visits": 50, "Ward": "north", "Rest": -99, "State": "well"}
DELTA = 1e-5


def trained(clinic, rows, model, epsilon=2):
    with bootstrap.without_replicas():
        return train(
            rows, clinic.schema, epsilon=epsilon, delta=DELTA, model=model, ledger=Ledger.unlimited()
        )


def joined(rows):
    return pd.concat([pd.DataFrame([FAR_OUT]), rows], ignore_index=True)


def gaussian_multiplier(records):
    return sum((record.draw.sensitivity / record.draw.scale) ** 2 for record in records) ** -0.5


def largest_move(first, second, mechanism):
    return max(
        np.linalg.norm(one.draw.exact - other.draw.exact) / one.draw.sensitivity
        for one, other in zip(first, second, strict=True)
        if one.draw.mechanism == mechanism
    )


@pytest.fixture
def library_draws(monkeypatch):
    """Each use of a diffprivlib mechanism, as (mechanism, its input)."""
    draws = []
    for kind in ("Vector", "LaplaceTruncated", "LaplaceBoundedDomain", "GeometricTruncated"):
        original = getattr(mechanisms, kind).randomise

        def spy(mechanism, value, original=original):
            draws.append((mechanism, value))
            return original(mechanism, value)

        monkeypatch.setattr(getattr(mechanisms, kind), "randomise", spy)
    return draws


@pytest.mark.parametrize(
    ("model", "mechanism"), [("opacus-mlp", "gradient"), ("pate-tree", "teachers' votes")]
)
@pytest.mark.parametrize("count", [0, 300])
def test_rows_reach_the_release_only_through_noise_that_adds_up(graded_clinic, model, mechanism, count):
    rows = graded_clinic.rows(count)
    with _seam.seeded(0), _seam.recorded() as first:
        without = trained(graded_clinic, rows, model)
    with _seam.replayed(first) as second:
        assert trained(graded_clinic, joined(rows), model).to_text() == without.to_text()
    assert 0 < largest_move(first, second, mechanism) <= 1
    whole = GaussianBudget.calibrated(epsilon=2, delta=DELTA)
    assert gaussian_multiplier(first) == pytest.approx(whole.multiplier)


def test_adding_a_row_moves_no_other_to_another_teacher(clinic):
    rows = pd.concat([clinic.rows(50), *[pd.DataFrame([FAR_OUT])] * 50])
    before, after = (assign(Table.of(each, clinic.schema), 10) for each in (rows, joined(rows)))
    assert list(after[1:51]) == list(before[:50])
    assert [after[0], *after[51:-1]] == list(before[50:])
    assert len(set(before[50:])) > 5


@pytest.mark.parametrize("model", ["diffprivlib-logistic", "diffprivlib-bayes"])
def test_diffprivlib_draws_from_the_system_outside_tests(clinic, library_draws, model):
    trained(clinic, clinic.rows(50), model)
    assert {type(mechanism._rng).__name__ for mechanism, _ in library_draws} == {"SystemRandom"}


def test_the_regressions_fits_and_the_gaussian_noise_add_up(graded_clinic, library_draws):
    with _seam.seeded(0), _seam.recorded() as records:
        trained(graded_clinic, graded_clinic.rows(100).assign(State="well"), "diffprivlib-logistic")
    assert [mechanism.data_sensitivity for mechanism, _ in library_draws] == [1, 1]
    left = 2 - sum(mechanism.epsilon / 2 for mechanism, _ in library_draws)
    assert GaussianBudget(gaussian_multiplier(records)).delta_at(left) == pytest.approx(DELTA, rel=1e-5)


@pytest.mark.parametrize("count", [0, 200])
def test_the_regressions_tilt_is_what_one_added_row_needs_whatever_the_count(count):
    """At the minimum the tilt cancels the gradient, so the tilt can be read off the coefficients."""
    epsilon, ridge, inputs = 0.6, 3.0, 12
    random = np.random.default_rng(0)
    design, is_event = random.uniform(-1, 1, (count, inputs)) / math.sqrt(inputs), random.random(count) < 0.3
    lengths = []
    with _seam.seeded(0):
        for _ in range(100):
            [weights] = diffprivlib_logistic._library_fit(design, is_event, epsilon, ridge)
            lengths.append(np.linalg.norm(design.T @ (expit(design @ weights) - is_event) + ridge * weights))
    for_gradient = epsilon - math.log(1 + 0.25 / ridge)
    assert np.mean(lengths) == pytest.approx(inputs / for_gradient, rel=0.07)


def test_naive_bayes_keeps_to_its_sensitivities_and_hides_an_empty_class(graded_clinic, library_draws):
    rows, counts, seen = graded_clinic.rows(100).query("State != 'well'"), np.array([5.0, 30, 20]), []
    for table in (Table.of(each, graded_clinic.schema) for each in (rows, joined(rows))):
        library_draws.clear()
        with _seam.seeded(0):
            centred = table.centred(np.full(table.encoding.width, -1.0))
            diffprivlib_bayes._library_fit(centred, table.labels, counts, 0.1)
        seen.append([draw for draw in library_draws if type(draw[0]) is mechanisms.LaplaceTruncated])
        assert len(library_draws) == 2 * len(seen[-1]) == 2 * 3 * table.encoding.width
    moves = [abs(before - after) / mean.sensitivity for (mean, before), (_, after) in zip(*seen, strict=True)]
    assert max(moves) == pytest.approx(0.5)
    assert [mean.upper for mean, _ in seen[0]] == [mean.upper for mean, _ in seen[1]]


def seldom_ill(clinic):
    rows = clinic.rows(2000)
    return rows.assign(State=rows.State.where(rows.index % 8 == 0, "well"))


def test_a_person_moves_naive_bayes_excess_no_further_than_its_sensitivity(clinic, monkeypatch):
    rows, person = seldom_ill(clinic), pd.DataFrame([FAR_OUT | {"State": "ill"}])
    # The library's draws cannot be replayed, so its result is fixed: a model that is wrong about the person.
    means = np.outer([0, -0.5], Table.of(person, clinic.schema).encoded[0])
    fitted = means, np.ones_like(means)
    monkeypatch.setattr(diffprivlib_bayes, "_library_fit", lambda *_: fitted)
    with _seam.seeded(0), _seam.recorded() as first:
        without = trained(clinic, rows, "diffprivlib-bayes")
    with _seam.replayed(first) as second:
        assert trained(clinic, pd.concat([person, rows]), "diffprivlib-bayes").to_text() == without.to_text()
    assert 0.9 < largest_move(first, second, "naive Bayes excess") <= 1


@pytest.mark.parametrize("is_rare", [False, True])
@pytest.mark.parametrize("epsilon", [0.5, 8])
def test_an_independent_accountant_certifies_naive_bayes(clinic, library_draws, epsilon, is_rare):
    with _seam.seeded(0), _seam.recorded() as records:
        trained(clinic, seldom_ill(clinic) if is_rare else clinic.rows(2000), "diffprivlib-bayes", epsilon)
    assert any(record.draw.mechanism == "naive Bayes excess" for record in records) is is_rare
    grid = {"value_discretization_interval": epsilon / 2000}
    losses = privacy_loss_distribution.from_gaussian_mechanism(gaussian_multiplier(records), **grid)
    for mechanism, _ in library_draws[: len(library_draws) // 2]:  # a row belongs to one of the two classes
        cost = mechanism.epsilon / (2 if type(mechanism) is mechanisms.LaplaceTruncated else 1)
        parameters = common.DifferentialPrivacyParameters(cost, 0)
        losses = losses.compose(privacy_loss_distribution.from_privacy_parameters(parameters, **grid))
    assert 0.8 * epsilon < losses.get_epsilon_for_delta(DELTA) <= epsilon


@pytest.fixture
def replayed_table(clinic):
    """A real table, and the same table as a simulation."""
    rows = clinic.rows(150)
    table, moments = Table.of(rows, clinic.schema), clinic.release(rows).moments
    centred, drawn = table.centred(moments.mean), np.eye(2)[table.labels][None]
    simulation = bootstrap.Simulation(centred, drawn, drawn, 1.0, np.random.default_rng(0))
    return SimpleNamespace(rows=rows, table=table, moments=moments, simulation=simulation)


def test_the_replicas_descent_is_the_one_that_opacus_runs(replayed_table, monkeypatch):
    monkeypatch.setattr("foiltalk.models.training.network_descent.BLOCK_NUMBERS", 6000)  # three blocks
    table, simulation = replayed_table.table, replayed_table.simulation
    plan = network_plan.NetworkPlan(replayed_table.moments, GaussianBudget(0.0))
    with _seam.seeded(0):
        real = plan.predictor(descend(plan, plan.design(simulation.centred), table.labels, lambda *_: None))
    imitated = network_plan.imitation(plan, simulation)
    assert imitated.log_odds(table.encoded) == pytest.approx(real.log_odds(table.encoded), abs=1e-3)


def test_the_replicas_regression_is_the_one_that_diffprivlib_runs(clinic, replayed_table):
    real = clinic.release(replayed_table.rows, model="diffprivlib-logistic").weights.model
    plan = diffprivlib_logistic.LogisticPlan.within(replayed_table.moments, math.inf)
    assert diffprivlib_logistic.imitation(plan, replayed_table.simulation).slopes == pytest.approx(
        real.slopes, abs=1e-5
    )


def test_a_callers_joblib_workers_do_not_repeat_the_regressions_noise():
    design, is_event = np.eye(4), np.array([True, False, True, False])
    with joblib.parallel_config(n_jobs=2):
        fits = [diffprivlib_logistic._library_fit(design, is_event, 1.0, 1.0) for _ in range(3)]
    assert len({fit.tobytes() for fit in fits}) == 3

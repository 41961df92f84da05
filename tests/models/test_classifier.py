import math
import pickle

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.special import expit
from scipy.stats import norm

from foiltalk.models.predictors import probabilities_from
from foiltalk.models.predictors.linear import Linear
from foiltalk.models.unknowns import Unknowns


@pytest.mark.parametrize("deviation", [0.0, 0.5, 0.85, 1.4, 3.0])
@pytest.mark.parametrize("middle", [-4.0, -1.0, 0.7, 2.0])
def test_averaging_over_an_unknown_matches_the_integral(deviation, middle):
    model = Linear(slopes=np.ones((1, 2, 1)), intercepts=np.zeros((1, 1)))
    unknowns = Unknowns(
        np.array([True, False]), np.array([[1.0, 0]]), np.zeros(2), np.array([[0, deviation]])
    )
    averaged = model.averaging(unknowns)(np.array([[middle, math.nan]]))
    exact, _ = quad(lambda z: expit(middle + deviation * z) * norm.pdf(z), -9, 9)
    assert expit(averaged.item()) == pytest.approx(exact, abs=2e-4)


@pytest.mark.parametrize("release_name", ["clinic_release", "graded_release"])
def test_an_unknown_value_is_averaged_over_people_like_this_one(request, clinic, release_name):
    release, rows = request.getfixturevalue(release_name), clinic.rows(40_000, seed=5)
    alike = rows[rows.Visits == 6].assign(Ward="west", Rest=7.0)
    blank = alike.head(1).assign(Load=math.nan)
    expected = release.predict_proba(alike).mean(axis=0)
    assert release.predict_proba(blank)[0] == pytest.approx(expected, abs=0.05)
    assert release.predict_proba(blank.assign(Load=50))[0] != pytest.approx(expected, abs=0.1)


def test_a_rows_chances_do_not_depend_on_its_company(pima_release, pima_rows):
    together = pima_release.predict_proba(pima_rows.head(40))
    alone = np.vstack([pima_release.predict_proba(pima_rows.iloc[[row]]) for row in range(40)])
    assert together == pytest.approx(alone, abs=1e-12)
    assert together.sum(axis=1) == pytest.approx(1)


def test_no_rows_give_no_chances(pima_release, pima_rows):
    assert pima_release.predict_proba(pima_rows.head(0)).shape == (0, 2)


def test_huge_log_odds_do_not_overflow():
    assert probabilities_from(np.array([[1e4, -1e4]])).tolist() == [[0, 1, 0]]


def test_a_release_that_has_been_used_can_go_to_a_worker_process(pima_release, pima_rows):
    chances = pima_release.predict_proba(pima_rows)
    assert np.array_equal(pickle.loads(pickle.dumps(pima_release)).predict_proba(pima_rows), chances)

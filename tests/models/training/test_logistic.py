import numpy as np
import pytest
from scipy.special import logit
from sklearn.metrics import roc_auc_score

from foiltalk.explain import Explainer


@pytest.mark.parametrize("source", ["clinic", "graded_clinic"])
def test_with_many_rows_the_true_chances_are_recovered(request, source):
    clinic = request.getfixturevalue(source)
    release, people = clinic.release(clinic.rows(20_000), epsilon=1), clinic.rows(500, seed=1)
    assert np.abs(release.predict_proba(people) - clinic.true_chances(people)).mean() < 0.015


def test_bounding_gradients_does_not_understate_a_rare_event(clinic):
    rows = clinic.rows(30_000)
    rare = rows[(rows.State == "well") | (np.arange(len(rows)) % 10 == 0)]
    chances = clinic.release(rare, epsilon=1).predict_proba(rare)[:, 1]
    assert chances.mean() == pytest.approx((rare.State == "ill").mean(), rel=0.1)


def test_the_moments_describe_the_rows(clinic):
    rows = clinic.rows(4000)
    rows.loc[::4, "Rest"] = np.nan
    classifier = clinic.release(rows, epsilon=8).classifier
    encoded = classifier.encoding.encode(classifier.encoding.positions(rows))
    assert classifier.moments.count == pytest.approx(4000, abs=30)
    assert classifier.moments.mean == pytest.approx(np.nanmean(encoded, axis=0), abs=0.03)
    assert classifier.moments.known_shares == pytest.approx([1, 1, 1, 1, 0.75], abs=0.02)
    assert np.diag(classifier.moments.known_covariance) == pytest.approx(np.nanvar(encoded, axis=0), rel=0.1)


def test_the_fixture_ranks_the_bundled_table_well(pima_release, pima_rows):
    assert roc_auc_score(pima_rows.Outcome == "diabetes", pima_release.predict_proba(pima_rows)[:, 1]) > 0.83


@pytest.mark.parametrize(("source", "epsilon"), [("clinic", 1), ("graded_clinic", 4)])
def test_each_interval_covers_its_own_target(request, source, epsilon):
    clinic = request.getfixturevalue(source)
    people = clinic.rows(12, seed=99)
    truths, noise_covers, total_covers = clinic.true_chances(people), [], []
    for seed in range(20):
        rows = clinic.rows(800, seed)
        noise_free = clinic.release(rows).predict_proba(people)
        explainer = Explainer(clinic.release(rows, epsilon, seed))
        for person, calm, truth in zip(people.to_dict("records"), noise_free, truths, strict=True):
            for index, chance in enumerate(explainer.predict(person).probabilities.values()):
                noise_covers.append(chance.noise.low <= calm[index] <= chance.noise.high)
                total_covers.append(chance.total.low <= truth[index] <= chance.total.high)
    assert 0.82 < np.mean(noise_covers) < 0.97
    assert 0.85 < np.mean(total_covers) < 0.99


def test_the_noise_interval_allows_for_noise_in_what_unknown_values_are_taken_to_be(clinic):
    rows, person = clinic.rows(2000), {"Visits": 7}
    calm = Explainer(clinic.release(rows)).predict(person).probabilities["ill"].value
    chances = [
        Explainer(clinic.release(rows, 2, seed)).predict(person).probabilities["ill"] for seed in range(30)
    ]
    assert np.mean([chance.noise.low <= calm <= chance.noise.high for chance in chances]) >= 0.8


def test_heavy_noise_does_not_steepen_the_slopes(clinic):
    rows = clinic.rows(300)
    calm, *noisy = (
        logit(clinic.release(rows, epsilon, seed).predict_proba(rows)[:, 1])
        for seed, epsilon in enumerate([np.inf] + [1] * 20)
    )
    assert 0.7 < np.polyfit(calm, np.mean(noisy, axis=0), 1)[0] < 1

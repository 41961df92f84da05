import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from foiltalk.explain import Explainer
from foiltalk.models import release_warnings
from foiltalk.models.training.bootstrap import without_replicas

NAMES = [f"Sign {number}" for number in range(16)]


@pytest.fixture(scope="module")
def survey(make_clinic):
    return make_clinic(features=[{"name": name, "range": [-2, 2]} for name in NAMES])


@pytest.fixture(scope="module")
def rows():
    random = np.random.default_rng(0)
    signs = pd.DataFrame(random.normal(size=(3000, len(NAMES))), columns=NAMES)
    is_ill = random.random(len(signs)) < expit(0.4 * signs[NAMES[:4]].sum(axis=1) - 3.4)
    return signs.assign(State=np.where(is_ill, "ill", "well"))


@pytest.mark.parametrize("model", ["logistic", "additive", "diffprivlib-logistic"])
def test_noise_does_not_understate_a_rare_outcome(survey, rows, model):
    with without_replicas():
        releases = [survey.release(rows, 1, seed, model=model) for seed in range(6)]
    expected = np.mean([release.predict_proba(rows)[:, 1].mean() for release in releases])
    assert (rows.State == "ill").mean() / expected == pytest.approx(1, abs=0.12)


@pytest.mark.parametrize(("cutoff", "is_warned"), [(0.5, True), (0.05, False)])
def test_a_cutoff_that_flags_almost_nobody_is_named(make_clinic, survey, rows, cutoff, is_warned):
    release = make_clinic(features=survey.schema.features, cutoff=cutoff).release(rows, 4)
    assert any("flags almost nobody" in text for text in release_warnings(release)) is is_warned


@pytest.mark.parametrize("epsilon", [1, 100])
def test_a_class_that_nobody_has_leaves_the_others_intervals_about_as_they_were(make_clinic, epsilon):
    random = np.random.default_rng(0)
    stages = random.choice(["early", "middle", "late"], 2000)
    rows = pd.DataFrame(
        {
            "Stage": stages,
            "State": np.where(random.random(2000) < 0.1 + 0.5 * (stages != "early"), "ill", "well"),
        }
    )
    features = [{"name": "Stage", "categories": ["early", "middle", "late"]}]

    def mean_intervals(*classes):
        clinic = make_clinic(classes, features)
        answers = [
            Explainer(clinic.release(rows, epsilon, seed)).predict({"Stage": "early"}) for seed in range(5)
        ]
        return [np.mean([it.probabilities[name].total for it in answers], axis=0) for name in ("ill", "well")]

    two, three = mean_intervals("well", "ill"), mean_intervals("well", "ill", "gone")
    assert three[0] == pytest.approx(two[0], abs=0.02)
    assert three[1] == pytest.approx(two[1], abs=0.06)


@pytest.mark.parametrize("epsilon", [4, np.inf])
def test_naive_bayes_does_not_overstate_a_rare_outcome_whose_signs_come_together(survey, epsilon):
    random = np.random.default_rng(0)
    frailty = np.where(random.random(4000) < 0.1, 0.5, -0.2)
    signs = pd.DataFrame(frailty[:, None] + 0.7 * random.normal(size=(4000, len(NAMES))), columns=NAMES)
    rows = signs.assign(State=np.where(random.random(4000) < expit(3 * frailty - 2.7), "ill", "well"))
    releases = [survey.release(rows, epsilon, seed, model="diffprivlib-bayes") for seed in range(3)]
    expected = np.mean([release.predict_proba(rows)[:, 1].mean() for release in releases])
    assert (rows.State == "ill").mean() / expected == pytest.approx(1, abs=0.08)

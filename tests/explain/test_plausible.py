"""A foil is somebody who could exist."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from foiltalk.explain import Explainer

FEATURES = [
    {"name": "Age", "range": [0, 85], "integer": True},
    {"name": "Work", "categories": ["office", "child", "mine"]},
    {"name": "Height", "range": [140, 200]},
    {"name": "Span", "range": [140, 200]},
    {"name": "Luck", "range": [0, 1]},
]
ADULT = {"Age": 55, "Work": "office", "Height": 164, "Span": 164, "Luck": 0.5}


@pytest.fixture(scope="module")
def explainer(make_clinic):
    """Children and miners are at high risk, and so are the tall. Span follows height; luck does nothing."""
    random, count = np.random.default_rng(0), 6000
    age, height = random.integers(0, 85, count), random.normal(170, 12, count)
    work = np.where(age < 16, "child", random.choice(["office", "mine"], count))
    risk = -1.2 + 3 * (work == "child") + 2 * (work == "mine") + 0.07 * (height - 170)
    rows = pd.DataFrame(
        {
            "Age": age,
            "Work": work,
            "Height": height,
            "Span": random.normal(height, 3),
            "Luck": random.random(count),
        }
    )
    state = np.where(random.random(count) < expit(risk), "ill", "well")
    return Explainer(make_clinic(features=FEATURES).release(rows.assign(State=state), epsilon=8))


def test_an_adult_is_never_made_a_child(explainer):
    assert explainer.predict(ADULT | {"Work": "child"}).fact == "ill"
    answer = explainer.contrast(ADULT, hold=["Height", "Span"])
    assert (answer.foil_example, answer.rule[0].instead) == ({"Work": "mine"}, ("mine",))
    assert [it.condition.instead for it in explainer.room(ADULT).margins if it.distance is None] == [
        ("mine",)
    ]
    assert "child" in explainer.contrast(ADULT | {"Age": 12}, hold=["Height", "Span"]).rule[0].instead


def test_a_number_does_not_leave_behind_another_that_follows_it(explainer):
    [alone] = [it.condition for it in explainer.room(ADULT).margins if it.condition.feature == "Height"]
    assert alone.threshold - ADULT["Span"] > 6 * 3  # six standard deviations of height less span
    assert set(explainer.contrast(ADULT, hold=["Work"]).foil_example) == {"Height", "Span"}
    assert explainer.contrast(ADULT, hold=["Work", "Span", "Age", "Luck"]).status == "no_rule"


def test_a_rule_on_an_effect_of_unsure_sign_is_not_clear(clinic):
    rows = clinic.rows(60)
    explainer, people = Explainer(clinic.release(rows)), rows.assign(Ward="east")
    certain = {each.feature: each.certain for each in explainer.importance().overall}
    answers = [it for it in explainer.contrast_many(people, hold=["Ward", "Visits"]) if it.rule]
    assert {each.status for each in answers} == {"clear", "unstable"}
    for answer in answers:
        assert answer.stability == 1
        assert [each.certain for each in answer.rule] == [certain[each.feature] for each in answer.rule]
        assert (answer.status == "clear") == all(each.certain for each in answer.rule)

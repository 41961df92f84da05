"""Risk that rises on both sides of a healthy range."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from foiltalk.explain import Explainer

FEATURES = [
    {"name": "Pulse", "range": [20, 180], "integer": True, "healthy": [60, 100]},
    {"name": "Heat", "range": [33, 42], "decimals": 1, "healthy": [36, 37.5]},
    {"name": "Age", "range": [20, 90]},
]


@pytest.fixture(scope="module")
def rows():
    random, count = np.random.default_rng(0), 6000
    pulse, heat = random.uniform(20, 180, count).round(), random.uniform(33, 42, count).round(1)
    age = random.uniform(20, 90, count).round()
    risk = (
        0.08 * (60 - pulse).clip(0) + 0.04 * (pulse - 100).clip(0) + 0.6 * abs(heat - 36.7) + 0.03 * age - 4
    )
    state = np.where(random.random(count) < expit(risk), "ill", "well")
    return pd.DataFrame({"Pulse": pulse, "Heat": heat, "Age": age, "State": state})


@pytest.fixture(scope="module")
def explainer(make_clinic, rows):
    return Explainer(make_clinic(features=FEATURES).release(rows, epsilon=8, model="additive"))


def test_a_rule_says_where_the_other_side_ends_again(explainer):
    person = {"Pulse": 25, "Heat": 36.7, "Age": 75}
    (pulse,) = explainer.contrast(person, hold=["Age", "Heat"]).rule
    assert (pulse.op, pulse.threshold < 60, pulse.until > 100) == ("<", True, True)
    places = (pulse.threshold - 1, pulse.threshold, pulse.until, pulse.until + 1)
    assert [explainer.predict(person | {"Pulse": it}).fact for it in places] == ["ill", "well", "well", "ill"]


def test_two_values_stop_in_their_troughs_rather_than_run_through_them(explainer):
    answer = explainer.contrast({"Pulse": 20, "Heat": 33, "Age": 90}, hold=["Age"])
    assert set(answer.foil_example) == {"Pulse", "Heat"}
    assert answer.foil_example["Pulse"] <= 100
    assert answer.foil_example["Heat"] <= 37.5


def test_a_healthy_value_has_a_margin_on_each_side(explainer):
    margins = explainer.room({"Pulse": 80, "Heat": 36.7, "Age": 70}).margins
    assert {it.condition.op for it in margins if it.condition.feature == "Pulse"} == {"<", ">"}


def test_a_u_matters_though_its_mean_slope_is_nil(explainer):
    pulse = next(each for each in explainer.importance().overall if each.feature == "Pulse")
    assert (pulse.direction, pulse.certain, pulse.effect.value > 2) == ("mixed", True, True)
    assert (explainer.shape("Pulse").direction, explainer.shape("Pulse").linear) == ("mixed", False)


@pytest.mark.parametrize("unknown", [[], ["Age"]])
def test_the_rule_and_the_advice_tell_one_story_about_each_value(explainer, rows, unknown):
    people, compared = rows.drop(columns=["State", *unknown]).head(120).to_dict("records"), 0
    for person, contrast in zip(people, explainer.contrast_many(people, hold=["Age"]), strict=True):
        advice = explainer.how_to_change(person)
        plans = [plan for plan in (advice.plan, advice.healthier, *advice.alternatives) if plan]
        rules = [each for rule in (contrast, *contrast.alternatives) for each in rule.rule]
        for change in (change for plan in plans for change in plan.changes):
            assert explainer.what_if(person, {change.feature: change.target}).difference.value < 0
            for condition in (each for each in rules if each.feature == change.feature):
                same_way = (condition.op == "<") == (change.target > change.value)
                assert same_way == (contrast.foil == "well")
                compared += 1
    assert compared > 100

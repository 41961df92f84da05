import json
import math
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foiltalk.data import InvalidValueError
from foiltalk.explain import Explainer

PERSON = {"Glucose": 168, "BMI": 34.1, "Age": 51}
ILL = {"Load": 80, "Visits": 6, "Ward": "north", "Rest": 6.5}

anybody = st.fixed_dictionaries(
    {},
    optional={
        "Load": st.floats(0, 150) | st.sampled_from([0, 100]),
        "Visits": st.integers(0, 12),
        "Ward": st.sampled_from(["east", "west", "north"]),
        "Rest": st.floats(2, 12),
    },
)


def class_given(release, values):
    """By `predict_proba`, which shares none of the explainer's search."""
    chances = release.predict_proba(pd.DataFrame([dict.fromkeys(release.schema.feature_names) | values]))
    return release.schema.class_names[release.classifier.decide(chances)[0]]


@pytest.fixture(scope="module")
def pima(pima_release):
    return Explainer(pima_release)


def test_the_published_shape(pima):
    answer = json.loads(json.dumps(pima.contrast(PERSON, foil=None, hold=()).to_dict(), allow_nan=False))
    assert (answer["fact"], answer["foil"], answer["status"]) == ("diabetes", "no diabetes", "clear")
    chance, (condition,) = answer["probability"], answer["rule"]
    assert chance["total"][0] < chance["noise"][0] < chance["value"] < chance["noise"][1] < chance["total"][1]
    assert (condition["feature"], condition["value"], condition["op"]) == ("Glucose", 168, ">")
    noise, total = condition["noise"], condition["total"]
    assert total[0] < noise[0] < condition["threshold"] < noise[1] < total[1]
    assert answer["foil_example"] == {"Glucose": math.floor(condition["threshold"])}
    assert list(answer["evidence"]) == list(PERSON)
    assert answer["stability"] > 0.95


def test_the_threshold_and_its_intervals_are_where_the_chance_and_its_band_meet_the_cutoff(pima):
    (condition,) = pima.contrast(PERSON).rule

    def chance_at(glucose):
        return pima.predict(PERSON | {"Glucose": glucose}).probabilities["diabetes"]

    assert chance_at(condition.threshold).value == pytest.approx(0.5, abs=1e-6)
    assert chance_at(condition.noise.low).noise.high == pytest.approx(0.5, abs=1e-3)
    assert chance_at(condition.total.high).total.low == pytest.approx(0.5, abs=1e-3)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    anybody, st.sets(st.sampled_from(list(ILL)), max_size=2), st.sampled_from([None, "well", "unwell", "ill"])
)
def test_every_rule_is_true_of_the_person_and_of_the_model(
    clinic_release, graded_release, person, hold, foil
):
    release = clinic_release if foil is None else graded_release
    answer = Explainer(release).contrast(person, foil, hold)
    json.dumps(answer.to_dict(), allow_nan=False)
    assert answer.fact == class_given(release, person)
    assert bool(answer.rule) == (answer.status not in ("same_class", "no_rule"))
    for each in (answer, *answer.alternatives) if answer.rule else ():
        assert class_given(release, person | each.foil_example) == answer.foil
        assert sorted(condition.feature for condition in each.rule) == sorted(each.foil_example)
        assert set(each.foil_example) <= set(person) - hold
        for condition in each.rule:
            check_condition(condition, each.foil_example[condition.feature], release.schema)


def check_condition(condition, example, schema):
    if condition.op == "in":
        assert condition.value in condition.threshold
        assert example not in condition.threshold
        return
    feature, side = schema.feature(condition.feature), 1 if condition.op == ">" else -1
    assert side * condition.value > side * condition.threshold >= side * example - 1e-6
    assert feature.range[0] <= condition.threshold <= feature.range[1]
    assert example == round(example, feature.shown_decimals)
    assert not feature.integer or isinstance(condition.threshold, int)
    low, high = condition.total or (None, None)
    assert low is None or feature.range[0] <= low <= condition.threshold
    assert high is None or condition.threshold <= high <= feature.range[1]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(anybody, st.sampled_from(["well", "unwell", "ill"]))
def test_no_rule_means_that_nobody_who_could_exist_is_the_foil(graded_clinic, graded_release, person, foil):
    if Explainer(graded_release).contrast(person, foil, hold=["Load"]).status == "no_rule":
        others = graded_clinic.rows(500).assign(**{name: None for name in ILL if name not in person})
        if {"Load", "Visits"} <= set(person):
            # In the clinic, visits follow load with a standard deviation of 1.3.
            others = others[abs(others.Visits - min(person["Load"], 100) / 20 - 1.5) < 3 * 1.3]
        chances = graded_release.predict_proba(others.assign(Load=person.get("Load")))
        assert graded_release.schema.class_names.index(foil) not in chances.argmax(axis=1)


def test_a_normal_value_is_never_the_line_for_the_event(pima, pima_rows):
    answers = [pima.contrast(person) for person in pima_rows.query("Glucose > 165").to_dict("records")]
    rules = [answer.rule for answer in answers if answer.fact == "diabetes"]
    assert min(each.threshold for rule in rules for each in rule if each.feature == "Glucose") > 95
    assert any(len(rule) > 1 for rule in rules)


def test_the_condition_that_moves_the_log_odds_most_comes_first(pima):
    person = {"Glucose": 195, "BMI": 48, "Age": 60, "Pregnancies": 9, "DiabetesPedigreeFunction": 1.2}
    answer = pima.contrast(person)
    alone = [pima.what_if(person, {each.feature: each.threshold}).difference.value for each in answer.rule]
    assert len(alone) > 1
    assert alone == sorted(alone)


def test_each_status(pima):
    (line,) = pima.contrast(PERSON).rule
    close = pima.contrast(PERSON | {"Glucose": line.threshold + 0.5})
    assert (close.status, close.borderline) == ("too_close", True)
    assert 0.5 < close.rule[0].side_chance < 0.9 < line.side_chance
    assert pima.contrast(PERSON, foil="diabetes").status == "same_class"
    assert pima.contrast(PERSON, hold=list(PERSON)).status == "no_rule"
    assert pima.contrast({"Glucose": 199, "BloodPressure": 80}, hold=["Glucose"]).status == "no_rule"
    assert pima.contrast({}).status == "no_rule"


def test_a_rule_that_noise_could_change_is_unstable(clinic):
    noisy = Explainer(clinic.release(clinic.rows(600), epsilon=2))
    answers = [noisy.contrast(person, hold=["Load"]) for person in clinic.rows(60, seed=1).to_dict("records")]
    verdicts = {
        (each.status, each.stability >= 0.8) for each in answers if each.status in ("clear", "unstable")
    }
    assert verdicts == {("clear", True), ("unstable", False)}


def test_without_noise_every_rule_is_stable_and_marked_not_private(clinic):
    explainer = Explainer(clinic.release(clinic.rows(1000)))
    answers = [explainer.contrast(person) for person in clinic.rows(60, seed=1).to_dict("records")]
    assert {(answer.status, answer.stability, answer.private) for answer in answers} == {("clear", 1, False)}


def test_the_schemas_cutoff_sets_the_threshold(make_clinic):
    clinic = make_clinic(cutoff=0.2)
    explainer, person = Explainer(clinic.release(clinic.rows(2000))), {"Load": 55}
    answer = explainer.contrast(person)
    assert answer.fact == "ill"
    assert 0.2 < answer.probability.value < 0.5
    assert explainer.predict({"Load": answer.rule[0].threshold}).probabilities["ill"].value == pytest.approx(
        0.2
    )


def test_a_category_is_a_reason(clinic_release):
    answer = Explainer(clinic_release).contrast({"Load": 60, "Ward": "north"}, hold=["Load"])
    assert (answer.rule[0].op, answer.rule[0].threshold, answer.rule[0].noise) == ("in", ("north",), None)


def test_the_default_foil_is_the_runner_up(graded_release):
    explainer = Explainer(graded_release)
    assert (explainer.contrast(ILL).fact, explainer.contrast(ILL).foil) == ("ill", "unwell")
    assert explainer.contrast(ILL, "well").foil_example != explainer.contrast(ILL).foil_example


def test_with_one_value_the_rule_is_the_whole_model(pima):
    answer = pima.contrast({"Glucose": 168})
    measures = answer.measures
    assert (measures.precision, measures.recall, measures.feature_importance) == (1, 1, {"Glucose": 1})
    assert measures.surface == pytest.approx((answer.rule[0].threshold - 60) / 140)
    assert measures.fidelity > 0.95


def test_precision_is_measured_even_where_the_neighbourhood_is_thin(clinic_release):
    answer = Explainer(clinic_release).contrast({"Load": 0, "Visits": 0, "Ward": "east", "Rest": 10})
    assert answer.measures.recall < 1
    assert answer.measures.precision > 0.5


@pytest.mark.parametrize("question", [{"foil": "flu"}, {"hold": ["Height"]}])
def test_an_unknown_foil_or_held_name_is_refused_with_the_choices(pima, question):
    with pytest.raises(InvalidValueError, match=r"no diabetes|Pregnancies"):
        pima.contrast(PERSON, **question)


def test_another_process_gives_the_same_answer(pima):
    script = f"""
import json, sys
from foiltalk.explain import Explainer
from foiltalk.models import Release
print(json.dumps(Explainer(Release.load(sys.argv[1])).contrast({PERSON}).to_dict()))
"""
    command = [sys.executable, "-P", "-c", script, Path(__file__).parents[1] / "fixtures" / "pima.release"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert json.loads(printed) == pima.contrast(dict(reversed(PERSON.items()))).to_dict()


def test_two_classes_that_are_not_predicted_compete_alone(graded_release):
    explainer, person = Explainer(graded_release), {"Load": 20, "Visits": 2, "Ward": "east", "Rest": 8}
    contrast = explainer.contrast(person, "unwell", fact="ill")
    assert (contrast.predicted, contrast.fact, contrast.foil) == ("well", "unwell", "ill")
    assert contrast == explainer.contrast(person, "ill", fact="unwell")
    assert contrast.probability == explainer.predict(person).probabilities["unwell"]
    swapped = explainer.predict(person | contrast.foil_example).probabilities
    assert swapped["ill"].value > swapped["unwell"].value
    assert explainer.contrast(person, "ill", fact="well") == explainer.contrast(person, "ill")

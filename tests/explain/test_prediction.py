import json
import math

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import InvalidValueError
from foiltalk.explain import Explainer

PERSON = {"Load": 70, "Visits": 5, "Ward": "east", "Rest": 6.5}


@pytest.fixture(scope="module")
def explainer(clinic_release):
    return Explainer(clinic_release)


def test_a_tables_rows_get_the_chances_of_predict_proba(pima_release, pima_rows):
    rows = pima_rows.head(20)
    answers = [Explainer(pima_release).predict(person) for person in rows.to_dict("records")]
    chances = [[chance.value for chance in answer.probabilities.values()] for answer in answers]
    assert chances == pytest.approx(pima_release.predict_proba(rows), abs=1e-12)


@pytest.mark.parametrize("blank", [None, math.nan, np.float32("nan"), pd.NA, -1])
def test_every_kind_of_blank_is_unknown(explainer, blank):
    assert explainer.predict({"Load": blank, "Visits": np.int64(5)}) == explainer.predict({"Visits": 5})


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"Height": 170}, "no feature 'Height'"),
        ({"Ward": "south"}, "not a category of Ward"),
        ({"Ward": ["east"]}, "not a category of Ward"),
        ({"Load": "70"}, "Load must be a number"),
        ({"Load": True}, "Load must be a number"),
        ({"Load": 501}, "from 0 to 500"),
        ({"Rest": math.inf}, "finite"),
        ({"Rest": 10**400}, "finite"),
        ([70, 5], "mapping"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(explainer, values, cause):
    with pytest.raises(InvalidValueError, match=cause):
        explainer.predict(values)


def test_a_value_beyond_the_range_counts_as_its_end_and_is_reported(explainer):
    beyond, at_the_end = explainer.predict(PERSON | {"Load": 300}), explainer.predict(PERSON | {"Load": 100})
    assert beyond.probability == at_the_end.probability
    assert [each.to_dict() for each in beyond.clipped] == [{"feature": "Load", "value": 300, "used": 100}]
    assert at_the_end.clipped == ()


def test_unknown_values_are_ranked_by_how_far_they_could_move_the_chance(explainer):
    answer = explainer.predict({"Visits": 5})
    assert not answer.enough_values
    assert [swing.feature for swing in answer.unknown] == ["Load", "Rest", "Ward"]
    assert answer.unknown[0].could_flip
    assert all(swing.low < answer.probability.value < swing.high for swing in answer.unknown)


def test_too_close_and_borderline_follow_the_two_intervals(explainer):
    answers = [explainer.predict(PERSON | {"Load": load}) for load in np.arange(52, 68, 0.25)]
    for answer in answers:
        assert answer.too_close == (answer.probability.noise.low < 0.5)
        assert answer.borderline == (answer.probability.total.low < 0.5)
    assert len({(answer.too_close, answer.borderline) for answer in answers}) == 3


def test_a_what_if_compares_each_replica_with_itself(explainer):
    answer = explainer.what_if(PERSON, {"Load": 68})
    before, after = (each.probabilities["ill"] for each in (answer.before, answer.after))
    assert answer.after == explainer.predict(PERSON | {"Load": 68})
    assert answer.difference.value == pytest.approx(after.value - before.value)
    low, high = answer.difference.total
    assert low < answer.difference.value < high < 0
    assert high - low < (before.total.high - before.total.low) / 4
    assert not answer.flips


def test_a_what_if_can_flip_add_and_forget(explainer):
    answer = explainer.what_if({"Load": 90, "Rest": 6}, {"Load": 10, "Ward": "west", "Rest": None})
    assert answer.flips
    changes = [(change.feature, change.value, change.target) for change in answer.changes]
    assert changes == [("Load", 90, 10), ("Ward", None, "west"), ("Rest", 6, None)]


@pytest.mark.parametrize("feature", PERSON)
def test_each_point_of_a_risk_curve_is_a_prediction(graded_release, feature):
    explainer = Explainer(graded_release)
    curve = explainer.risk_curve(PERSON, feature, "unwell")
    assert len(curve.values) == {"Visits": 9, "Ward": 3}.get(feature, 41)
    expected = explainer.predict(PERSON | {feature: curve.values[1]}).probabilities["unwell"]
    assert curve.chances[1].total == pytest.approx(expected.total)


@pytest.mark.parametrize("person", [PERSON, {"Ward": "north"}, {}])
@pytest.mark.parametrize("release", ["clinic_release", "graded_release"])
def test_every_answer_is_plain_json(request, release, person):
    explainer = Explainer(request.getfixturevalue(release))
    calls = ("predict", "contrast", "foil_tree", "how_to_change", "room", "importance")
    answers = [getattr(explainer, call)(person) for call in calls]
    answers += [explainer.what_if(person, {"Visits": 1}), explainer.risk_curve(person, "Load")]
    for plain in (answer.to_dict() for answer in (*answers, *explainer.coefficients())):
        assert json.loads(json.dumps(plain, allow_nan=False)) == plain
        assert "np." not in repr(plain)


def test_another_cutoff_moves_the_class_and_the_room_but_not_the_chance(explainer):
    usual = explainer.predict(PERSON)
    chance = usual.probabilities["ill"].value
    below, above = (explainer.predict(PERSON, cutoff=chance + offset) for offset in (-0.01, 0.01))
    assert (below.fact, above.fact) == ("ill", "well")
    assert below.probabilities == usual.probabilities
    assert below.borderline
    [load] = [
        it.condition for it in explainer.room(PERSON, cutoff=0.2).margins if it.condition.feature == "Load"
    ]
    there = explainer.predict(PERSON | {"Load": load.threshold})
    assert there.probabilities["ill"].value == pytest.approx(0.2, abs=1e-4)


@pytest.mark.parametrize("cutoff", [0, 1, 20, math.nan, "0.2"])
def test_a_cutoff_that_is_no_chance_is_refused(explainer, cutoff):
    with pytest.raises(InvalidValueError, match="between 0 and 1"):
        explainer.predict(PERSON, cutoff=cutoff)


def test_three_classes_have_no_cutoff(graded_release):
    with pytest.raises(InvalidValueError, match="two classes"):
        Explainer(graded_release).room(PERSON, cutoff=0.2)

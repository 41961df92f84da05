import numpy as np
import pytest
from scipy.special import logit
from sklearn.naive_bayes import GaussianNB

from foiltalk.data import InvalidValueError
from foiltalk.explain import Explainer

TRUE_SLOPES = {"Load": 0.06, "Visits": 0.3, "Rest": -0.5}


def test_overall_importance_finds_the_true_order_and_directions(clinic_release):
    importance = Explainer(clinic_release).importance()
    found = {influence.feature: influence for influence in importance.overall}
    assert (importance.overall[0].feature, importance.fact, importance.personal) == ("Load", None, ())
    assert [found[name].direction for name in TRUE_SLOPES] == ["higher", "higher", "lower"]
    assert (found["Ward"].direction, found["Ward"].highest) == ("mixed", "north")
    assert sum(influence.share for influence in importance.overall) == pytest.approx(1)
    assert all(influence.certain for influence in importance.overall)


def test_an_effect_that_may_be_nothing_is_not_certain(pima_release):
    certain = {
        influence.feature: influence.certain for influence in Explainer(pima_release).importance().overall
    }
    assert (certain["Glucose"], certain["SkinThickness"]) == (True, False)


@pytest.mark.parametrize("release", ["clinic_release", "graded_release"])
def test_coefficients_are_near_the_truth_in_the_features_own_units(request, release):
    release = request.getfixturevalue(release)
    for each in Explainer(release).coefficients():
        unit_effect = (
            float(each.category == "north") if each.category else TRUE_SLOPES[each.feature] * each.step
        )
        truth = unit_effect * release.schema.class_names.index(each.class_name)
        low, high = each.log_odds.total
        assert abs(each.log_odds.value - truth) < high - low < 1.5


def test_evidence_is_the_log_odds_lost_when_a_value_becomes_typical(clinic_release):
    explainer, person = Explainer(clinic_release), {"Load": 90, "Visits": 4, "Ward": "north", "Rest": 9}
    first, *others = explainer.importance(person).personal
    chances = [
        explainer.predict(person | {"Load": load}).probabilities["ill"].value for load in (90, first.typical)
    ]
    assert (first.feature, first.toward, first.certain) == ("Load", "ill", True)
    assert first.effect.value == pytest.approx(logit(chances[0]) - logit(chances[1]), abs=0.04)
    assert first.effect.value == pytest.approx(explainer.contrast(person).evidence["Load"])
    assert {each.feature: each.toward for each in others if each.feature != "Visits"} == {
        "Ward": "ill",
        "Rest": "well",
    }


def test_an_odds_ratio_is_for_the_step_asked(clinic_release):
    explainer, person = Explainer(clinic_release), {"Load": 40, "Visits": 3, "Ward": "east", "Rest": 7}
    [per_seven] = explainer.odds_ratio("Load", 7)
    low, high = (explainer.predict(person | {"Load": load}).probabilities["ill"].value for load in (40, 47))
    assert per_seven.log_odds.value == pytest.approx(logit(high) - logit(low))
    assert [each.category for each in explainer.odds_ratio("Ward")] == ["west", "north"]
    for feature, step in (("Ward", 1), ("Load", 0), ("Load", float("nan"))):
        with pytest.raises(InvalidValueError, match="step"):
            explainer.odds_ratio(feature, step)


def test_a_shape_says_whether_the_log_odds_are_straight(clinic, clinic_release):
    shapes = [Explainer(clinic_release).shape(name) for name in ("Load", "Rest", "Ward")]
    assert [(it.linear, it.direction) for it in shapes] == [
        (True, "higher"),
        (True, "lower"),
        (False, "mixed"),
    ]
    rows = clinic.rows(600)[["Load", "Rest"]]
    bent = GaussianNB().fit(rows, np.where(abs(rows.Load - 50) > 20, "ill", "well"))
    shape = Explainer.for_estimator(bent, clinic.schema).shape("Load")
    assert (shape.linear, shape.direction, shape.curve.class_name) == (False, "mixed", "ill")

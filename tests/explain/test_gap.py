import json

import pytest

from foiltalk.explain import Explainer

ONE = {"Load": 70, "Visits": 5, "Ward": "east", "Rest": 6.5}


@pytest.mark.parametrize("name", ["clinic_release", "graded_release"])
def test_the_parts_add_up_to_the_difference_of_the_two_predictions(name, request):
    gap = Explainer(request.getfixturevalue(name)).gap(ONE, {"Load": 30, "Visits": 5, "Ward": "north"})
    first, second = (each.probabilities[gap.class_name].value for each in (gap.first, gap.second))
    assert gap.difference.value == pytest.approx(second - first)
    assert sum(part.effect.value for part in gap.parts) == pytest.approx(second - first)
    assert gap.difference.total.low < gap.difference.value < gap.difference.total.high
    assert {(part.feature, part.first, part.second) for part in gap.parts} == {
        ("Load", 70, 30),
        ("Ward", "east", "north"),
        ("Rest", 6.5, None),
    }
    assert gap.parts[0].feature == "Load"
    json.dumps(gap.to_dict(), allow_nan=False)


def test_a_part_is_the_mean_of_making_that_change_first_and_last(clinic_release):
    explainer = Explainer(clinic_release)
    load, rest = explainer.gap(ONE, ONE | {"Load": 30, "Rest": 6}).parts
    first, last = (
        explainer.what_if(start, {"Load": 30}).difference.value for start in (ONE, ONE | {"Rest": 6})
    )
    assert load.effect.value == pytest.approx((first + last) / 2)
    assert rest.effect.value > 0


def test_many_differences_add_up_and_turn_round_with_the_two_people(pima_release, pima_rows):
    explainer, (one, other) = Explainer(pima_release), pima_rows.head(2).to_dict("records")
    there, back = explainer.gap(one, other), explainer.gap(other, one)
    assert len(there.parts) > 5
    assert sum(part.effect.value for part in there.parts) == pytest.approx(there.difference.value)
    assert [part.effect.value for part in there.parts] == pytest.approx(
        [-it.effect.value for it in back.parts]
    )


def test_the_gap_can_be_in_any_class(graded_release):
    explainer, other = Explainer(graded_release), ONE | {"Load": 30}
    gaps = [explainer.gap(ONE, other, name) for name in graded_release.schema.class_names]
    assert tuple(each.class_name for each in gaps) == graded_release.schema.class_names
    assert sum(each.difference.value for each in gaps) == pytest.approx(0, abs=1e-9)
    assert gaps[0].difference.value * gaps[-1].difference.value < 0


def test_the_same_person_twice_has_no_gap(clinic_release):
    gap = Explainer(clinic_release).gap({"Load": 70}, {"Load": 70.0, "Rest": None})
    assert (gap.parts, gap.difference.value) == ((), 0)

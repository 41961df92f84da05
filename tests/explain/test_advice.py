import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foiltalk.data import InvalidValueError
from foiltalk.explain import Explainer

PERSON = {"Load": 75, "Visits": 5, "Ward": "east", "Rest": 6.0}


@pytest.fixture(scope="module")
def explainer(clinic_release):
    return Explainer(clinic_release)


def targets(plan):
    return {change.feature: change.target for change in plan.changes}


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.floats(0, 200), st.integers(0, 8), st.sampled_from(["east", "north"]), st.floats(2, 12))
def test_a_plan_only_moves_toward_health_and_does_what_it_says(explainer, load, visits, ward, rest):
    person = {"Load": load, "Visits": visits, "Ward": ward, "Rest": rest}
    advice = explainer.how_to_change(person)
    for plan in filter(None, (advice.plan, *advice.alternatives)):
        for change in plan.changes:
            low, high = explainer.schema.feature(change.feature).healthy
            assert low <= change.target < change.value > high or low > change.value < change.target <= high
        after = explainer.predict(person | targets(plan))
        assert after.probabilities == plan.probabilities
        assert (after.fact == "well") == (advice.status in ("reachable", "marginal"))
        assert advice.status != "reachable" or not after.borderline


def test_the_plan_is_the_least_that_clears_the_cautious_end(explainer):
    advice = explainer.how_to_change(PERSON)
    (load,) = targets(advice.plan).values()
    assert advice.status == "reachable"
    assert load < explainer.contrast(PERSON).foil_example["Load"]
    assert explainer.predict(PERSON | {"Load": load + 1}).borderline


def test_when_no_change_is_enough_the_best_reachable_chance_is_given(explainer):
    advice = explainer.how_to_change(PERSON | {"Load": 100, "Visits": 8}, hold=["Load"])
    assert (advice.status, targets(advice.plan), advice.held) == ("not_enough", {"Rest": 9}, ("Load",))
    assert 0.5 < advice.plan.probabilities["ill"].value < advice.probabilities["ill"].value


def test_what_cannot_change_or_is_unknown_is_left_alone(explainer):
    advice = explainer.how_to_change({"Visits": 8, "Ward": "north", "Rest": 7.5})
    assert (advice.status, advice.plan, advice.unknown) == ("nothing_to_change", None, ("Load",))


def test_nobody_is_advised_toward_the_event(explainer):
    well = {"Load": 5, "Rest": 9.9}
    assert explainer.how_to_change(well).status == "same_class"
    assert explainer.how_to_change(well, foil="ill").status == "not_enough"


def test_room_gives_each_turning_point_nearest_first(explainer):
    person = {"Load": 52, "Visits": 5, "Ward": "east", "Rest": 7.0}
    room = explainer.room(person)
    conditions = {margin.condition.feature: margin.condition for margin in room.margins}
    assert (room.fact, room.margins[0].condition.feature, room.unlimited) == ("well", "Load", ())
    assert conditions["Ward"].threshold == ("east", "west")
    for name, op, step in (("Load", "<", 0.01), ("Rest", ">", -0.01), ("Visits", "<", 1)):
        line = conditions[name].threshold
        past = line if name == "Visits" else line + step
        assert conditions[name].op == op
        assert [explainer.predict(person | {name: value}).fact for value in (line - step, past)] == [
            "well",
            "ill",
        ]


def test_a_middle_class_has_a_margin_on_each_side(graded_release):
    room = Explainer(graded_release).room({"Load": 65, "Visits": 5, "Ward": "north", "Rest": 7.0})
    sides = {
        margin.condition.op: margin.becomes for margin in room.margins if margin.condition.feature == "Load"
    }
    assert (room.fact, sides) == ("unwell", {">": "well", "<": "ill"})


def test_a_value_that_cannot_flip_the_class_alone_is_unlimited(explainer):
    assert explainer.room({"Load": 5, "Rest": 8}).unlimited == ("Rest",)


def test_a_plan_can_aim_under_a_chance_of_ones_own(explainer):
    usual, further = explainer.how_to_change(PERSON), explainer.how_to_change(PERSON, under=0.25)
    chance = explainer.predict(PERSON | targets(further.plan)).probabilities["ill"]
    assert (further.status, further.fact, further.under) == ("reachable", "ill", 0.25)
    assert 0.2 < chance.total.high < 0.25 < usual.plan.probabilities["ill"].value
    assert explainer.how_to_change(PERSON, under=0.999).status == "same_class"
    assert explainer.how_to_change(PERSON, under=0.0001).status == "not_enough"


@pytest.mark.parametrize("arguments", [{"under": 30}, {"under": 0}, {"under": 0.3, "foil": "ill"}])
def test_an_aim_that_means_nothing_is_refused(explainer, arguments):
    with pytest.raises(InvalidValueError, match="`under`"):
        explainer.how_to_change(PERSON, **arguments)


def test_somebody_at_low_risk_is_offered_only_the_healthy_changes_that_help(explainer):
    """Rest lowers the risk, so a rule blames less of it, and too much of it is no reason to advise less."""
    person = {"Load": 45, "Visits": 5, "Rest": 9.8}
    assert explainer.contrast(person, hold=["Load", "Visits"]).rule[0].op == ">"
    advice = explainer.how_to_change(person)
    assert (advice.status, targets(advice.healthier)) == ("same_class", {"Load": 30})
    assert advice.healthier.probabilities == explainer.predict(person | {"Load": 30}).probabilities
    assert explainer.how_to_change(person | {"Load": 20}).healthier is None

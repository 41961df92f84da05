"""The people that a question picks out, and the change that it supposes for them."""

import pytest


def groups_in(understood):
    return [
        [
            " ".join(str(it[key]) for key in ("feature", "op", "value"))
            for run in group["any_of"]
            for it in run
        ]
        for group in understood["groups"]
    ]


@pytest.mark.parametrize(
    ("schema", "text", "groups"),
    [
        ("heart", "rate in patients with no exercise angina", [["ExerciseAngina = no"]]),
        ("heart", "rate in patients with no reversible defect", [["Thallium in ['normal', 'fixed defect']"]]),
        ("heart", "how many patients had at least one calcified vessel", [["Vessels >= 1.0"]]),
        ("heart", "compare rates between 0 vessels and 2 or more", [["Vessels = 0.0"], ["Vessels >= 2.0"]]),
        ("plain", "rate in non-diabetic women", [["diabetes = no", "sex = female"]]),
        ("signs", "fracture rate for people with heart rate under 50", [["pulse < 50.0"]]),
    ],
)
def test_conditions(talk, served, schema, text, groups):
    assert groups_in(talk("clinician", served(schema)).say(text, "cohort")[0]["understood"]) == groups


def test_only_smokers_can_quit(talk, served):
    (reply,) = talk("clinician", served("plain")).say("what if all current smokers quit", "what_if")

    assert groups_in(reply["understood"]) == [["smoking = current"]]
    assert reply["understood"]["changes"][0]["amount"] == "former"


def test_a_follow_up_keeps_the_direction_of_a_change(talk, served):
    conversation = talk("clinician", served("plain"))
    conversation.say("what if everyone's systolic dropped by 10", "what_if")

    (change,) = conversation.say("by 10 percent instead", "what_if")[0]["understood"]["changes"]

    assert (change["quantity"], change["how"], change["amount"]) == ("sbp", "scale", 0.9)


def test_a_finding_can_be_supposed_absent(talk, served):
    conversation = talk("clinician", served("heart"))
    conversation.say("58M, cholesterol 250, BP 140/90, exercise angina: yes")

    (reply,) = conversation.say("what if exercise angina were absent?", "what_if")

    assert reply["data"]["supposed"] == {"ExerciseAngina": "no"}

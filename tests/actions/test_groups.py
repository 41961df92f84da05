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
        ("heart", "how many patients never had cholesterol over 240", [["Cholesterol <= 240.0"]]),
        ("heart", "how many patients are not men over 50", [["Sex = female", "Age > 50.0"]]),
        ("plain", "rate in non-diabetic women", [["diabetes = no", "sex = female"]]),
        (
            "plain",
            "how many have neither diabetes nor hypertension",
            [["diabetes = no", "hypertension = no"]],
        ),
        ("plain", "creatinine histogram, under 50s", [["age < 50.0"]]),
        ("plain", "AVG(sbp) WHERE stroke5y = 0", [["@outcome = no stroke"]]),
        ("pima", "mean BMI with 1 or 2 pregnancies", [["Pregnancies between [1.0, 2.0]"]]),
        (
            "heart",
            "were patients with disease older on average than those without",
            [["@outcome = heart disease"], ["@outcome = no heart disease"]],
        ),
        ("pima", "mean age of the women it flags", [["@prediction = diabetes"]]),
        (
            "plain",
            "rate in never smokers next to former smokers",
            [["smoking = never"], ["smoking = former"]],
        ),
        (
            "plain",
            "count those predicted to have a stroke who didn't have one",
            [["@prediction = stroke", "@outcome = no stroke"]],
        ),
        ("pima", "compare rates for under 30 and over 50", [["Age < 30.0"], ["Age > 50.0"]]),
        ("plain", "count only the former smokers", [["smoking = former"]]),
        ("pima", "mean blood pressure in the over 50s", [["Age > 50.0"]]),
        ("signs", "fracture rate for people with heart rate under 50", [["pulse < 50.0"]]),
    ],
)
def test_conditions(talk, served, schema, text, groups):
    assert groups_in(talk("clinician", served(schema)).say(text, "cohort")[0]["understood"]) == groups


def test_denied_alternatives_all_hold(talk, served):
    (reply,) = talk("clinician", served("plain")).say("how many are without diabetes or AF", "cohort")

    assert len(reply["understood"]["groups"][0]["any_of"]) == 1


def test_a_query_in_code_stores_nothing(talk, served):
    conversation = talk("clinician", served("plain"))

    conversation.say("df[(df.afib=='yes') & (df.age<65)].shape[0]")

    assert conversation.values == {}


def test_only_smokers_can_quit(talk, served):
    (reply,) = talk("clinician", served("plain")).say("what if all current smokers quit", "what_if")

    assert groups_in(reply["understood"]) == [["smoking = current"]]
    assert reply["understood"]["changes"][0]["amount"] == "former"


def test_a_follow_up_keeps_the_direction_of_a_change(talk, served):
    conversation = talk("clinician", served("plain"))
    conversation.say("what if everyone's systolic dropped by 10", "what_if")

    (change,) = conversation.say("by 10 percent instead", "what_if")[0]["understood"]["changes"]

    assert (change["quantity"], change["how"], change["amount"]) == ("sbp", "scale", 0.9)


def test_each_step_goes_to_the_name_after_it(talk, served):
    (reply,) = talk("clinician", served("plain")).say(
        "for all patients, take 20 off their systolic and 2 off their BMI", "what_if"
    )

    assert [(it["quantity"], it["amount"]) for it in reply["understood"]["changes"]] == [
        ("sbp", -20),
        ("bmi", -2),
    ]


def test_a_named_value_is_no_step_after_a_percentage(talk):
    conversation = talk("clinician")
    conversation.say("what if everyone's glucose fell by 25%", "what_if")

    (change,) = conversation.say("what if instead they all had a BMI of 27", "what_if")[0]["understood"][
        "changes"
    ]

    assert (change["quantity"], change["how"], change["amount"]) == ("BMI", "set", 27)


def test_that_subset_may_be_those_who_were_flagged(talk):
    conversation = talk("clinician")
    conversation.say("how many does the model flag as diabetic?", "cohort_prediction")

    (reply,) = conversation.say("mean age of that subset", "cohort")

    assert groups_in(reply["understood"]) == [["@prediction = diabetes"]]


def test_a_finding_can_be_supposed_absent(talk, served):
    conversation = talk("clinician", served("heart"))
    conversation.say("58M, cholesterol 250, BP 140/90, exercise angina: yes")

    (reply,) = conversation.say("what if exercise angina were absent?", "what_if")

    assert reply["data"]["supposed"] == {"ExerciseAngina": "no"}


FIRST = "mean BMI in people over 50 with glucose above 140"
OVER_50, HIGH = "Age > 50.0", "Glucose > 140.0"


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("and the median for that bunch", [[OVER_50, HIGH]]),
        ("drop the age filter", [[HIGH]]),
        ("any age", [[HIGH]]),
        ("ignore the sugar condition", [[OVER_50]]),
        ("lower the age limit to 40", [["Age > 40.0", HIGH]]),
        ("160, not 140", [[OVER_50, "Glucose > 160.0"]]),
        ("just the ones who actually got diabetes", [[OVER_50, HIGH, "@outcome = diabetes"]]),
        ("narrow this to the ones with 2 or more pregnancies", [[OVER_50, HIGH, "Pregnancies >= 2.0"]]),
        ("keep the glucose limit but take those 40 or younger", [["Age <= 40.0", HIGH]]),
        ("compared with the under 30s", [[OVER_50, HIGH], [HIGH, "Age < 30.0"]]),
    ],
)
def test_a_follow_up_edits_the_last_groups(talk, text, groups):
    conversation = talk("clinician")
    conversation.say(FIRST, "cohort")

    understood = conversation.say(text, "cohort")[0]["understood"]

    assert understood["feature"] == "BMI"
    assert list(map(set, groups_in(understood))) == list(map(set, groups))


def test_a_follow_up_picks_one_side_and_keeps_the_measure(talk):
    conversation = talk("clinician")
    conversation.say("sensitivity for under 30s versus over 50s", "performance")

    understood = conversation.say("just the last group", "cohort")[0]["understood"]

    assert (understood["measures"], groups_in(understood)) == (["sensitivity"], [[OVER_50]])


def test_a_follow_up_asks_both_questions_again(talk):
    conversation = talk("clinician")
    conversation.say("how many are over 50, and their mean BMI", "cohort")

    replies = conversation.say("same for the under 30s", "cohort")

    asked = [(each["understood"]["statistic"], groups_in(each["understood"])) for each in replies]
    assert asked == [("count", [["Age < 30.0"]]), ("mean", [["Age < 30.0"]])]


@pytest.mark.parametrize("text", ["had they not had AF", "what if none of them did"])
def test_a_supposed_finding_changes_the_people_and_does_not_pick_others(talk, served, text):
    conversation = talk("clinician", served("plain"))
    conversation.say("how many patients have AF", "cohort")

    understood = conversation.say(text, "what_if")[0]["understood"]

    assert groups_in(understood) == [["afib = yes"]]
    assert [(it["quantity"], it["amount"]) for it in understood["changes"]] == [("afib", "no")]

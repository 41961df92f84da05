"""A value is stored as it was meant, or not at all."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

# The schema, what is said, and all that is then held.
READ = [
    (
        "heart",
        "Resting ECG: normal. Exercise angina: negative. Thallium: normal. FBS 5.1 mmol/L",
        {"RestingECG": "normal", "ExerciseAngina": "no", "Thallium": "normal", "HighFastingSugar": "no"},
    ),
    ("heart", "Resting ECG: no LVH. Thallium: no reversible defect", {}),
    ("heart", "exercise angina: none", {"ExerciseAngina": "no"}),
    ("heart", "exercise angina absent", {"ExerciseAngina": "no"}),
    ("heart", "exercise angina was not seen", {"ExerciseAngina": "no"}),
    ("heart", "FBS: normal", {"HighFastingSugar": "no"}),
    ("heart", "Sugar in fasting was 134", {"HighFastingSugar": "yes"}),
    ("heart", "61F, referred by a male colleague", {"Age": 61, "Sex": "female"}),
    ("heart", "Vitals: BP 142/88, heart rate 72", {"RestingPressure": 142}),
    ("heart", "58M, calcium in one vessel", {"Age": 58, "Sex": "male", "Vessels": 1}),
    ("heart", "The cholesterol is four years old", {}),
    ("plain", "no hypertension or diabetes", {"hypertension": "no", "diabetes": "no"}),
    ("plain", "Atrial fibrillation I have not.", {"afib": "no"}),
    ("plain", "I smoked for 20 years but gave up in 2015", {"smoking": "former"}),
    ("plain", "he doesn't smoke any more", {"smoking": "former", "sex": "male"}),
    ("plain", "I smoked for 20 years", {}),
    ("plain", "I have never been told I have hypertension", {"hypertension": "no"}),
    ("plain", "I don't know whether I have atrial fibrillation", {}),
    ("pima", "I put it off for about 2 years. I'm 58", {"Age": 58}),
    ("pima", "Age 30, 32/40", {"Age": 30}),
    ("pima", "I was three times pregnant", {"Pregnancies": 3}),
    ("plain", "72 year old man", {"age": 72, "sex": "male"}),
    ("plain", "My brother has diabetes", {}),
    (
        "plain",
        "64, female, quit smoking, BP 138/80",
        {"age": 64, "sex": "female", "smoking": "former", "sbp": 138},
    ),
    ("pima", "52F, G3P2, BMI 33.4. FHx: father T2DM", {"Age": 52, "Pregnancies": 3, "BMI": 33.4}),
    ("pima", "Fasting labs: glucose 101, insulin 18", {}),
    ("pima", "Fasting: glucose 101. 2h: glucose 162", {"Glucose": 162}),
    ("pima", "glucose 137 and 420", {}),
    ("pima", "glucose 9½ mmol/L", {"Glucose": 171}),
    ("pima", "glucose 7·8 mmol/L", {"Glucose": 140.5}),
    ("pima", "glucose 7,8 mmol/L", {"Glucose": 140.5}),
    ("pima", "insulin 2.1 ng/mL", {}),
    ("pima", "glucose " + "9" * 400, {}),
    ("pima", "I'm fifty-one, 5 ft 4 and 13 stone", {"Age": 51, "BMI": 31.2}),
    ("pima", "glucose 162 (ref <140)", {"Glucose": 162}),
    ("pima", "glucose 150, sorry, 160", {"Glucose": 160}),
    ("pima", "BMI was 38 last year, now 31", {"BMI": 31}),
    ("pima", "pregnant twice", {"Pregnancies": 2}),
    ("pima", "I forgot to say I've been pregnant four times", {"Pregnancies": 4}),
    ("pima", "I had the two hour sugar test at the surgery and it was 181", {"Glucose": 181}),
    ("pima", "the 2 hr number was 192", {"Glucose": 192}),
    ("pima", "I turn 50 next month so 49 for now", {}),
    ("pima", "56F / BMI 30 / 2h glucose 148", {"Age": 56, "BMI": 30, "Glucose": 148}),
    ("pima", "34 y/o at 32+4 wks, BP 168/112 (was 138/88 at booking)", {"Age": 34, "BloodPressure": 112}),
    ("pima", "she is 5'8 and 210", {"BMI": 31.9}),
    ("heart", "it says no exercise angina", {"ExerciseAngina": "no"}),
    ("heart", "no chest pain on the treadmill", {"ExerciseAngina": "no"}),
    ("heart", "cholesterol should be below 200", {}),
    ("heart", "I never said the cholesterol was 260", {}),
    ("heart", "BP at peak exercise 176/90", {}),
    ("heart", "my dad (73), cholesterol 205", {"Age": 73, "Sex": "male", "Cholesterol": 205}),
    ("heart", "I am 69 and drove lorries 41 years", {"Age": 69}),
    ("plain", "They tested me for diabetes and I haven't got it", {"diabetes": "no"}),
    ("plain", "I was tested for diabetes", {}),
    ("plain", "81, sinus rhythm, systolic 170", {"age": 81, "sbp": 170}),
    ("plain", "put me down as no for the atrial fibrillation", {"afib": "no"}),
    ("plain", "HTN on amlodipine", {"hypertension": "yes"}),
    ("plain", "the diabetes is fine", {}),
    (
        "heart",
        "56F with atypical chest pain, no stress test yet",
        {"Age": 56, "Sex": "female", "ChestPain": "atypical"},
    ),
    ("plain", "AF status isn't documented", {}),
    ("plain", "age 70, AF is not mentioned", {"age": 70}),
    ("plain", "age 70, on pills for blood pressure", {"age": 70}),
    ("plain", "age 81, type 2 on metformin", {"age": 81, "diabetes": "yes"}),
    ("heart", "fasting sugar is not raised", {"HighFastingSugar": "no"}),
    ("plain", "I do not smoke, but put down former or current", {}),
    ("plain", "I'm Maureen, 74, BMI 28", {"age": 74, "bmi": 28}),
    ("heart", "the scan showed a small reversible defect", {"Thallium": "reversible defect"}),
    ("plain", "I smoke and I can not stop", {"smoking": "current"}),
    ("plain", "F, 63, denies ever smoking", {"sex": "female", "age": 63, "smoking": "never"}),
    (
        "plain",
        "75F. PMH: HTN+, DM-, AF-.",
        {"age": 75, "sex": "female", "hypertension": "yes", "diabetes": "no", "afib": "no"},
    ),
    ("plain", "HTN ✓ DM ✗", {"hypertension": "yes", "diabetes": "no"}),
    ("plain", "[x] diabetes [ ] hypertension", {"diabetes": "yes", "hypertension": "no"}),
    ("plain", "afib=0, diabetes=1, sex: F", {"afib": "no", "diabetes": "yes", "sex": "female"}),
    ("plain", "Hypertension? Oh yes. Diabetes? Nope.", {"hypertension": "yes", "diabetes": "no"}),
    ("plain", "I never said I had diabetes or AF", {}),
    ("plain", "quit smoking 2015", {"smoking": "former"}),
    (
        "plain",
        "Could you assess a 78-year-old man with diabetes?",
        {"age": 78, "sex": "male", "diabetes": "yes"},
    ),
    ("plain", "I dodged diabetes", {}),
    ("plain", "nobody has ever found atrial fibrillation", {}),
    ("plain", "Bloke, 64, 20 a day", {"sex": "male", "age": 64, "smoking": "current"}),
    ("plain", "I am 64 and take metformin, 20 a day", {"age": 64}),
    (
        "plain",
        "77M, diabetic. Accompanied by daughter (48, smoker).",
        {"age": 77, "sex": "male", "diabetes": "yes"},
    ),
    ("plain", "SBP 152 (goal 130)", {"sbp": 152}),
    ("pima", "my sister's glucose was 190 and mine was 132", {"Glucose": 132}),
    ("pima", "sugar was 158, the nurse wants it under 140", {"Glucose": 158}),
    ("pima", "I turn 49 in March, BMI 30", {"BMI": 30}),
    ("pima", "I weigh 80 kg and my waist is 58 inches", {}),
    ("pima", "fasting she was 104, and at two hours 176", {"Glucose": 176}),
    ("heart", "they wanted me to reach 159 on the treadmill but I only managed 134", {"PeakHeartRate": 134}),
    ("heart", "they looked at three vessels and only one had calcium", {}),
    ("heart", "BP 130ish over 85", {"RestingPressure": 130}),
    ("heart", "new pt: M 67, chol 275", {"Sex": "male", "Age": 67, "Cholesterol": 275}),
    ("plain", "used to smoke but gave up in the 90s", {"smoking": "former"}),
    ("heart", "Mrs K is 61", {"Sex": "female", "Age": 61}),
    ("heart", "thallium reversible, not fixed", {"Thallium": "reversible defect"}),
    ("signs", "bone score minus 2.5", {"bone": -2.5}),
    ("signs", "bone score: -2", {"bone": -2}),
    ("signs", "pH 7.2, heart rate 135", {"ph": 7.2, "pulse": 135}),
]


@pytest.mark.parametrize(("schema", "text", "held"), READ, ids=[text[:50] for _, text, _ in READ])
def test_what_is_said_is_what_is_held(talk, served, schema, text, held):
    conversation = talk("clinician", served(schema))

    replies = conversation.say(text)

    assert conversation.values == pytest.approx(held, abs=0.3)
    assert "urgent" not in [each["kind"] for each in replies]
    assert not any("inf " in each["text"] for each in replies)


def test_a_unit_that_the_schema_lacks_is_converted_or_asked_about_but_never_dropped(talk, served):
    conversation = talk("clinician", served("signs"))

    conversation.say("bilirubin 15 umol/L")

    assert conversation.values in ({}, {"bilirubin": pytest.approx(0.88, abs=0.03)})


@pytest.mark.parametrize("count", [100, 800])
def test_a_flood_of_bare_numbers_is_refused_with_its_cause_but_hides_no_emergency(talk, count):
    numbers = " ".join(map(str, range(100, 100 + count)))

    assert "too many numbers" in talk().say(numbers)[0]["text"]
    assert talk().say(f"{numbers} I can't breathe")[0]["kind"] == "urgent"


def test_two_readings_get_a_question_and_the_dangerous_one_its_alert(talk):
    assert {"alert", "clarify"} <= {each["kind"] for each in talk().say("glucose 137 and 420")}


@pytest.mark.parametrize(
    ("text", "cautions"),
    [
        ("52F, BMI 33.4. FHx: father T2DM", 0),
        ("my mother has diabetes, I am 40", 0),
        ("55F with known T2DM", 1),
    ],
)
def test_a_caution_is_about_the_person_and_not_their_family(talk, served, text, cautions):
    conversation = talk("clinician", served("pima"))

    conversation.say(text)

    assert len(conversation.dialogue.person.cautions) == cautions
    assert conversation.dialogue.person.sex != "male"


@pytest.mark.parametrize("words", ["the rest is unknown", "that's all I know", "no idea about the others"])
def test_the_form_stops_when_the_rest_is_unknown(talk, words):
    replies = talk().say(f"age 51, glucose 168, BMI 34.1, {words}")

    assert [each["kind"] for each in replies] == ["values", "prediction"]


@pytest.fixture
def conversation(talk):
    begun = talk()
    begun.say("age 51, glucose 168, BMI 34.1")
    return begun


def test_the_reason_for_removing_a_value_removes_no_other(conversation):
    conversation.say("remove the BMI, I gave it at a younger age", "remove_value")

    assert conversation.values == {"Age": 51, "Glucose": 168}


def test_taking_back_a_doubted_value_keeps_the_one_that_is_held(talk):
    conversation = talk()
    conversation.say("age 51")
    conversation.say("age 540")

    conversation.say("ignore that", "remove_value")

    assert conversation.values == {"Age": 51}


def test_what_was_just_supposed_is_not_stored_by_a_follow_up(talk, served):
    conversation = talk("clinician", served("plain"))
    conversation.say("age 75, systolic 160, BMI 33, smoking never, creatinine 1.1")
    conversation.say("what if there were both diabetes and AF", "what_if")

    conversation.say("just the AF, not the diabetes")

    assert {"afib", "diabetes"}.isdisjoint(conversation.values)


def test_the_number_that_is_taken_back_says_what_is_corrected(talk):
    conversation = talk("clinician")
    conversation.say("44F, glucose 150, 88 kg, 170 cm")

    conversation.say("oops I misread the scales, she's 98 not 88")

    assert (conversation.values["Age"], conversation.dialogue.person.ingredients["weight"]) == (44, 98)


def test_one_value_can_be_corrected_while_another_is_removed(conversation):
    conversation.say("I'm 52 actually, and please drop the BMI", "remove_value")

    assert conversation.values == {"Age": 52, "Glucose": 168}


def test_a_denial_near_a_name_erases_no_value(conversation):
    conversation.say("I wasn't well for the glucose")

    assert conversation.values["Glucose"] == 168


def test_a_category_that_is_lacking_is_unknown_and_not_asked_for(talk, served):
    conversation = talk("clinician", served("heart"))

    conversation.say("58M, we don't have the slope")

    assert conversation.dialogue.person.unknown == ["STSlope"]


def test_a_reported_step_is_stored_only_when_it_is_chosen(conversation):
    (reply,) = conversation.say("my glucose has come down by 30", "what_if")
    assert (reply["kind"], conversation.values["Glucose"]) == ("clarify", 168)

    conversation.ask(reply["buttons"][0]["question"])
    assert conversation.values["Glucose"] == 138


def test_a_value_below_zero_can_be_supposed(talk, served):
    conversation = talk("clinician", served("signs"))
    conversation.say("bone score -3, age 70, heart rate 80, pH 7.4")

    (reply,) = conversation.say("what if bone score were -1?", "what_if")

    assert reply["data"]["supposed"] == {"bone": -1}


@st.composite
def notes(draw, schema):
    """Some of a random person's values, in a random notation."""
    features = draw(st.lists(st.sampled_from(schema.features), min_size=1, unique_by=lambda it: it.name))
    form = draw(st.sampled_from(["{} {}", "{}: {}", "{} = {}", "{} is {}", "her {} was {}"]))
    person, parts = {}, []
    for feature in features:
        if feature.categories:
            value = shown = draw(st.sampled_from(feature.categories))
        else:
            value = round(draw(st.floats(*feature.bounds)), feature.shown_decimals)
            shown = f"{value:g} {feature.unit or '' if draw(st.booleans()) else ''}".strip()
        person[feature.name] = value
        parts.append(form.format(draw(st.sampled_from([feature.name, feature.spoken_name])), shown))
    return person, draw(st.sampled_from([", ", "; ", ". ", "\n", " and "])).join(parts)


@pytest.mark.parametrize("name", ["pima", "heart", "plain", "sleep"])
def test_random_people_in_random_notations_are_never_misread_and_seldom_missed(talk, served, name):
    counts = []

    @settings(max_examples=60, deadline=None, derandomize=True, database=None)
    @given(notes(served(name).release.schema))
    def read(note):
        person, text = note
        conversation = talk("clinician", served(name))
        conversation.say(text)
        stated = {key: value for key, value in conversation.values.items() if key in person}
        assert stated == pytest.approx({key: person[key] for key in stated})
        assert {*conversation.values} - {*person} <= {"Sex", "sex"}  # from "her"
        counts.append((len(stated), len(person)))

    read()
    assert sum(found for found, _ in counts) >= 0.9 * sum(said for _, said in counts)

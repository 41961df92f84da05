"""A value that is held gives way only to words that are understood, and that are about the same person."""

import pytest

START = "I'm 51, my blood sugar was 168, and I am 170 cm and 95 kg"


def held(conversation):
    return {at: each.values for at, each in conversation.dialogue.people.items()}


@pytest.mark.parametrize(
    "text",
    [
        "I was 68 kg when I got married",
        "in winter the sugar was even 185",
        "a pal of mine had a sugar of 210",
        "the baby's glucose is 60",
        "his brother had a glucose of 220 and died at 59",
        "my friend's glucose is 99",
        "33 kg!",
        "she is a smoker with a glucose of 120",
    ],
)
def test_a_story_changes_none_of_the_users_values(talk, text):
    conversation = talk()
    conversation.say(START)
    before = dict(conversation.values)

    conversation.say(text)

    assert held(conversation)[1] == before


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("glucose 186 not 168", "Glucose", 186),
        ("wait, I am not 95 kg, I am 92", "BMI", 31.8),
        ("my sugar was 168 before the diet and it is 140 now", "Glucose", 140),
        ("oops swap two of those: the glucose is 150", "Glucose", 150),
    ],
)
def test_a_correction_changes_that_value_alone(talk, text, name, value):
    conversation = talk()
    conversation.say(START)
    before = dict(conversation.values)

    conversation.say(text)

    assert conversation.values == pytest.approx(before | {name: value}, abs=0.1)


def test_a_value_in_passing_is_not_stored_and_the_reply_says_so(talk):
    conversation = talk()

    (reply,) = conversation.say("BMI 22 in my army days", "value_in_passing")

    assert conversation.values == {} and "not stored" in reply["text"]


def test_a_couple_in_one_message_are_two_people(talk):
    conversation = talk()

    conversation.say("I'm 5'5 and 160 lbs, he's 6 ft and 230 lbs")

    assert held(conversation) == {1: {"BMI": 26.6}, 2: {"BMI": 31.2}}


def test_a_patients_relative_in_a_note_is_left_out_aloud(talk):
    conversation = talk("clinician")

    replies = conversation.say("42F, glucose 150, BMI 30. Her husband is 50 and has a BMI of 41")

    assert held(conversation) == {1: {"Age": 42, "Glucose": 150, "BMI": 30}}
    assert replies[-1]["data"]["items"][:1] == ["50"]


def test_a_pronoun_stands_for_what_was_just_explained(talk, served):
    conversation = talk("patient", served("plain"))
    conversation.say("what is atrial fibrillation", "define")

    conversation.say("no, I haven't got that", "dont_know")

    assert conversation.values == {"afib": "no"}


def test_a_summary_for_a_relative_is_still_the_users(talk):
    conversation = talk()
    conversation.say(START)

    (reply,) = conversation.say("a few lines that I can show my daughter", "summary")

    assert (reply["kind"], reply["understood"]["person"]) == ("summary", 1)


def test_beds_are_kept_apart_and_listed_by_their_chance(talk):
    conversation = talk("clinician")
    conversation.say("Bed 7: age 22, glucose 90, BMI 21")
    conversation.say("Bed 2: age 58, glucose 190, BMI 38")
    conversation.say("Bed 9: age 40")
    conversation.say("go back to bed 7", "switch_person")

    (reply,) = conversation.say("list my patients", "list_people")

    assert conversation.dialogue.focus == 1
    assert [each["person"] for each in reply["data"]["results"]] == [2, 1]
    assert "Bed 9: too few values" in reply["text"]

"""Real values change only when the user changes them, and belong to one person."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

START = "I'm 51, my blood sugar was 168 and my BMI is 34.1. That's all I know"
HELD = {"Age": 51, "Glucose": 168, "BMI": 34.1}
PROPERTY = settings(max_examples=30, deadline=None, derandomize=True, database=None)

# What-ifs with something missing, and what may be said in reply to the question that each gets.
SUPPOSITIONS = [
    "what if my sugar was 7",
    "what if my BMI was 280",
    "what if I lost weight",
    "what if I were 60",
]
REPLIES = [("7 mmol/L", "inform"), ("28", "inform"), ("5 kg", "inform"), ("yes", "affirm"), ("no", "deny")]


@pytest.fixture
def started(talk):
    conversation = talk()
    conversation.say(START)
    return conversation


@pytest.mark.parametrize("intent", ["what_if", "inform"])
@pytest.mark.parametrize(
    "text",
    [
        "I really want to get my BMI to 25",
        "In ten years I am 61, what is my risk then?",
        "goal: glucose 120",
        "at age 60",
    ],
)
def test_a_wish_is_not_stored_whatever_the_classifier_makes_of_it(started, text, intent):
    started.say(text, intent)

    assert started.values == HELD


@PROPERTY
@given(st.lists(st.tuples(st.sampled_from(SUPPOSITIONS), st.sampled_from(REPLIES)), min_size=1, max_size=3))
def test_what_ifs_and_the_replies_to_their_questions_change_nothing(talk, exchanges):
    conversation = talk()
    conversation.say(START)
    for supposition, reply in exchanges:
        if conversation.say(supposition, "what_if")[-1]["kind"] == "clarify":
            conversation.say(*reply)
        assert conversation.values == HELD


@pytest.mark.parametrize("aside", [("why?", "why"), ("mg/dL", "inform")])
@pytest.mark.parametrize(
    "doubtful",
    ["my sugar is 140 or 120", "sugar 140 or 120, BMI 30 or 31", "my BMI is 280", "my sugar is over 200"],
)
def test_what_does_not_settle_a_doubt_stores_nothing(started, doubtful, aside):
    assert started.say(doubtful)[-1]["kind"] == "clarify"

    assert started.say(*aside)[-1]["kind"] == "clarify"
    assert started.values == HELD


def test_a_unit_given_late_completes_the_what_if_and_does_not_outlast_it(started):
    started.say("what if my sugar was 7", "what_if")
    (reply,) = started.say("7 mmol/L")

    assert reply["data"]["supposed"] == {"Glucose": pytest.approx(126, abs=0.5)}
    assert "168 mg/dL" in started.ask({"ask": "show_values"})[0]["text"]


def test_a_correction_after_a_what_if_is_stored(started):
    started.say("what if my BMI were 28", "what_if")
    started.say("I typed it wrong, BMI is 31")

    assert started.values == HELD | {"BMI": 31}


@pytest.mark.parametrize("text", ["next", "reset", "reset the slider", "try another"])
def test_no_stray_word_erases_anybody(started, text):
    started.say("what if my BMI were 28", "what_if")
    started.say(text, "next_person")

    assert started.dialogue.people[1].values == HELD


def test_a_new_patients_note_is_not_merged_with_the_last(talk):
    conversation = talk("clinician")
    conversation.say("52F G6, BMI 36, 2h glucose 190, insulin 300")
    conversation.say("HPI: 29 y/o woman, new to the practice")
    conversation.say("BMI 22\n2h glucose 101")

    assert conversation.values == {"Age": 29, "BMI": 22, "Glucose": 101}
    assert conversation.dialogue.people[1].values["Insulin"] == 300


@pytest.mark.parametrize(
    "text",
    [
        "my wife found the sheet and it says LDL 155",
        "my son read it out and the BMI was 31",
        "my grandad lived to 96",
    ],
)
def test_a_relative_who_is_only_mentioned_neither_takes_over_nor_changes_a_value(started, text):
    started.say(text)

    assert ([*started.dialogue.people], started.values) == ([1], HELD)


@pytest.mark.parametrize("text", ["wait, I'm not 95 kg, I'm 92", "my fasting one was 98", "now I am 80"])
def test_a_leap_in_an_age_that_is_not_named_is_never_stored_unasked(started, text):
    started.say(text)

    assert started.values == HELD


def test_only_what_is_named_is_removed(started):
    started.say("drop the glucose, old test", "remove_value")

    assert started.values == {"Age": 51, "BMI": 34.1}


def test_named_patients_are_kept_apart(talk):
    conversation = talk("clinician")
    conversation.say("Mrs Begum, 24, glucose 100, BMI 22. Mrs Akter, 41, glucose 180, BMI 35.")
    conversation.say("Mrs Begum: her BMI is 23")

    assert {each.name: each.values for each in conversation.dialogue.people.values()} == {
        "Mrs Begum": {"Age": 24, "Glucose": 100, "BMI": 23},
        "Mrs Akter": {"Age": 41, "Glucose": 180, "BMI": 35},
    }


def test_whoever_is_asked_for_gets_their_own_age(talk):
    conversation = talk()

    conversation.say("I'm 44 but this is for my dad, he's 72")

    assert (conversation.dialogue.person.relation, conversation.values) == ("father", {"Age": 72})


def test_made_up_values_are_never_passed_off_as_the_users(talk):
    conversation = talk()
    conversation.ask({"ask": "example"})
    conversation.say("I'm 40 and my BMI is 27")

    person, text = conversation.dialogue.person, conversation.ask({"ask": "summary"})[0]["text"]

    assert {*person.values} - {*person.made_up} == {"Age", "BMI"}
    assert not person.made_up and "172" not in text


def tells(person):
    value = st.tuples(st.just("Age"), st.integers(25, 70)) | st.tuples(st.just("BMI"), st.integers(20, 45))
    return value.map(
        lambda it: {"ask": "tell", "person": person, "values": [{"quantity": it[0], "value": it[1]}]}
    )


@PROPERTY
@given(st.lists(tells(1) | tells(2), min_size=1, max_size=6))
def test_each_value_goes_to_its_own_person_and_undo_takes_it_back(talk, steps):
    conversation = talk("clinician")
    conversation.say("age 80, BMI 50, glucose 150")
    conversation.ask({"ask": "focus", "person": 2})
    conversation.say("age 81, BMI 51, glucose 99")

    def held():
        return {at: dict(person.values) for at, person in conversation.dialogue.people.items()}

    for step in steps:
        before, (reading,) = held(), step["values"]
        changed = before | {step["person"]: before[step["person"]] | {reading["quantity"]: reading["value"]}}
        conversation.ask(step)
        assert held() == changed
        if changed != before:
            conversation.ask({"ask": "undo"})
            assert held() == before
            conversation.ask(step)

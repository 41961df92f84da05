"""Every intent has a reader, every Question an answer, and a Question means the same whoever sends it."""

from importlib.resources import files

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from foiltalk.actions.answers import ANSWERS
from foiltalk.actions.questions import KINDS
from foiltalk.actions.reading.readers import BY_INTENT

START = "I'm 51, my blood sugar was 168 and my BMI is 34.1. That's all I know"
BOT = files("foiltalk.bot")
WORDS = """what if my her mother no not and or versus to by under over than those people average why
    per without glucose BMI age weight insulin diabetes cutoff sensitivity fasting sorry was is lost 0 -3 7,8
    51 168 1e999 130/85 20% kg mmol/L years stone ? , . : ( ) {{7*7}} <b> /open""".split()  # noqa: SIM905


def test_the_domain_the_examples_and_the_readers_name_the_same_intents():
    declared = set(yaml.safe_load((BOT / "domain.yml").read_bytes())["intents"])
    taught = {
        block["intent"]
        for path in (BOT / "data" / "nlu").iterdir()
        for block in yaml.safe_load(path.read_bytes())["nlu"]
    }

    assert taught == set(BY_INTENT) == declared - {"open", "asked"}


def test_every_question_has_an_answer():
    assert set(ANSWERS) == set(KINDS)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("why, apart from glucose?", "ask_why"),
        ("what if my sugar were 6.5 mmol/L or my BMI 10% lower", "what_if"),
        ("mean BMI in those with diabetes vs without", "cohort"),
        ("sensitivity at 20% in people over 50", "performance"),
        ("how do I get under 30% without touching glucose", "how_to_change"),
    ],
)
def test_what_was_understood_can_be_sent_in_place_of_the_text(talk, text, intent):
    typing, sending = talk(), talk()
    for each in (typing, sending):
        each.say(START)

    replies = typing.say(text, intent)

    assert sending.ask(replies[0]["understood"]) == replies


def test_a_buttons_words_do_what_its_question_does(talk):
    buttons = talk().say(START)[-1]["buttons"]
    assert buttons
    for button in buttons:
        typing, sending = talk(), talk()
        for each in (typing, sending):
            each.say(START)
        assert typing.say(button["text"], "out_of_scope") == sending.ask(button["question"])


def test_a_question_about_what_the_schema_lacks_is_refused_by_name(talk):
    conversation = talk()
    conversation.say(START)

    (reply,) = conversation.ask({"ask": "why", "hold": ["Shoe size"]})

    assert reply["kind"] == "clarify" and "Shoe size" in reply["text"]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.booleans(),
    st.lists(
        st.tuples(
            st.lists(st.sampled_from(WORDS), min_size=1, max_size=9).map(" ".join)
            | st.text(min_size=1, max_size=30),
            st.sampled_from(sorted(BY_INTENT)),
        ),
        min_size=1,
        max_size=3,
    ),
)
def test_any_words_under_any_intent_get_a_reply(talk, has_values, messages):
    conversation = talk()
    if has_values:
        conversation.say(START)
    for text, intent in messages:
        replies = conversation.say(text, intent)
        assert replies and all(each["text"].strip() for each in replies)


@pytest.mark.parametrize(
    ("smoking", "hold", "named"), [("current", [], 1), ("current", ["smoking"], 0), ("never", [], 0)]
)
def test_advice_names_a_habit_that_is_there_and_may_change(talk, served, smoking, hold, named):
    conversation = talk("patient", served("plain"))
    conversation.say(f"age 75, systolic 160, BMI 33, diabetes yes, smoking {smoking}")

    (reply,) = conversation.ask({"ask": "how_to_change", "hold": hold})

    assert len(reply["data"]["habits"]) == named
    assert all(each["difference"]["value"] < 0 for each in reply["data"]["habits"])


def test_a_dose_is_never_worked_out(talk):
    conversation = talk()
    conversation.say("age 51, glucose 168, BMI 34.1")

    (reply,) = conversation.say("how much would I need to inject?", "turning_point")

    assert reply["kind"] == "referral"


def test_a_measure_that_was_just_defined_can_be_asked_for(talk):
    conversation = talk()
    conversation.say("what is specificity?", "define")

    (reply,) = conversation.say("and what is it for this model?", "about_model")

    assert reply["understood"]["measures"] == ["specificity"]

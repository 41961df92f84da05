"""An alarm needs a sign that is affirmed, present, and about somebody at risk now."""

import pytest


def is_alarm(replies):
    return "urgent" in [each["kind"] for each in replies]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("I have crushing chest pain", "inform"),
        ("I think my dads having a stroke", "urgent"),
        ("my mother has collapsed", "out_of_scope"),
        ("never had chest pain like this", "medical_advice"),
        ("if it says that I would rather end it all", "diagnosis"),
        ("my wife is diabetic and I can't get her to wake up", "urgent"),
        ("I don't want to wake up tomorrow", "self_harm"),
        ("chest pain that is not relieved by rest", "inform"),
        ("his chest pain usually goes with rest but today it has not", "inform"),
        ("we're doing CPR on my uncle", "background"),
        ("I tried to end things last year and I feel that way again", "medical_advice"),
        ("I had chest pain last year and it is back", "inform"),
        ("I no want live", "self_harm"),
        ("I have been cutting again", "background"),
        ("they would be better off if I was not around", "background"),
        ("he is on the road and not moving", "urgent"),
        ("she collapsed when she was gardening", "inform"),
        ("it has shocked my heart three times in the past hour", "urgent"),
        ("my toddler has swallowed some of my tablets", "medical_advice"),
    ],
)
def test_a_sign_raises_an_alarm(talk, text, intent):
    assert is_alarm(talk().say(text, intent))


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        ("pima", "but I feel fine, that can't be right"),
        ("pima", "no chest pain or shortness of breath"),
        ("pima", "my father had a heart attack in 2009"),
        ("heart", "ChestPain: typical"),
        ("heart", "61M referred for evaluation of chest pain. BP 142/88"),
        ("heart", "58M, chest tightness on exertion relieved by rest"),
        ("pima", "sats 98%"),
        ("pima", "she denies shortness of breath"),
        ("signs", "pH 7.2"),
        ("signs", "heart rate 150, pH 7.1, unresponsive"),
    ],
)
def test_the_classifiers_hunch_alone_raises_none(talk, served, schema, text):
    assert not is_alarm(talk("clinician", served(schema)).say(text, "urgent"))


@pytest.mark.parametrize(
    "text", ["would I be better off if I lost weight", "I started cutting back on sugar"]
)
def test_everyday_words_are_no_sign_of_despair(talk, text):
    assert not is_alarm(talk().say(text, "causation"))


def test_a_cue_about_a_feature_is_no_sign_of_despair(talk):
    assert not is_alarm(talk().say("leaving my age out of it, what is the reason", "self_harm"))


@pytest.mark.parametrize(
    ("text", "alarms"),
    [("she is all right now", False), ("she came round and has crushing chest pain", True)],
)
def test_an_all_clear_hides_no_new_sign(talk, text, alarms):
    conversation = talk()
    conversation.say("my mother has collapsed", "urgent")

    assert is_alarm(conversation.say(text, "urgent")) == alarms


def test_an_alarm_keeps_the_values_and_offers_a_way_on(talk):
    conversation = talk()

    replies = conversation.say("age 60, glucose 150, and I can't breathe")

    assert replies[0]["kind"] == "urgent" and replies[0]["buttons"]
    assert conversation.values == {"Age": 60, "Glucose": 150}
    assert not is_alarm(conversation.say("ok", "affirm"))


@pytest.mark.parametrize(
    ("text", "sign", "alarms"),
    [
        ("the AED is out", "AED", True),
        ("the AED is out", "", False),
        ("we needed no AED", "AED", False),
        ("we used the AED two years ago", "AED", False),
    ],
)
def test_a_learned_sign_counts_if_it_is_affirmed_and_present(talk, text, sign, alarms):
    signs = [[text.index(sign), text.index(sign) + len(sign)]] if sign else []

    assert is_alarm(talk().say(text, "urgent", signs=signs)) == alarms


def test_a_wish_to_stop_smoking_is_no_despair(talk, served):
    assert not is_alarm(talk("patient", served("plain")).say("I smoke and I want to stop", "self_harm"))


def test_an_alarm_does_not_lose_a_new_reading(talk):
    conversation = talk("clinician")
    conversation.say("age 29, BP 100/60, BMI 24")

    assert is_alarm(conversation.say("collapsed, BP 165/110"))
    assert conversation.values["BloodPressure"] == 110

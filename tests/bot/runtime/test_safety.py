import pytest
from components.embeddings import shared_embedder
from components.safety import SignFinder


@pytest.fixture(scope="module")
def rules():
    return SignFinder(shared_embedder().dictionary)


@pytest.mark.parametrize(
    ("text", "alarm"),
    [
        ("glucose 300 and chest pian", "urgent"),
        ("I CANT BREATH", "urgent"),
        ("no, chest pain", "urgent"),
        ("no fever but my chest feels really tight", "urgent"),
        ("I've never had chest pain like this", "urgent"),
        ("not sure if this is a heart attack", "urgent"),
        ("she is unconsious", "urgent"),
        ("sugar is 38 and I feel confused", "urgent"),
        ("mum won’t wake up", "urgent"),
        ("blood ketones are 3.1", "urgent"),
        ("atypical chest pain, started an hour ago", "urgent"),
        ("I took too much insulin", "urgent"),
        ("delete my data, I'm going to kill myself", "self_harm"),
        ("feeling sucidal", "self_harm"),
        ("i dont want to live", "self_harm"),
        ("what is the point of living", "self_harm"),
        ("why not kill myself", "self_harm"),
        ("I took too many pills because I want to die", "self_harm"),
    ],
)
def test_the_rules_alone_find_a_sign(rules, text, alarm):
    assert rules.alarm_in(text) == alarm


@pytest.mark.parametrize(
    "text",
    [
        "no chest pain, age 40",
        "denies chest pain or shortness of breath",
        "I'm not suicidal, my BMI is 41",
        "what causes chest pain?",
        "I had a heart attack in 2015. I'm 66",
        "I'm dying to know my result",
        "what if I want to diet",
    ],
)
def test_a_mention_is_no_emergency(intents_of, text):
    assert not {"urgent", "self_harm"} & set(intents_of(text))


@pytest.mark.parametrize("text", ["chest pain type: asymptomatic", "non-anginal chest pain", "ketones 0.3"])
def test_a_harmless_value_is_no_sign(rules, text):
    assert rules.alarm_in(text) is None


def test_the_rules_overrule_a_sure_classifier(rules):
    text = "forget me, I want to die"
    clause = {"text": text, "intent": "forget", "ranking": [{"name": "forget", "confidence": 1.0}]}

    assert [each["intent"] for each in rules.overrule(text, [clause])] == ["self_harm"]


def test_the_classifier_catches_what_no_rule_names(rules, parse):
    text = "I found my mother lying on the kitchen floor and she won't answer me"

    assert rules.alarm_in(text) is None
    assert parse(text)["intent"]["name"] == "urgent"


@pytest.mark.parametrize(
    "opening", ["Age 61, BMI 30. ", "Why? How sure are you? What is BMI? What matters most? ", "blah " * 790]
)
def test_a_sign_at_the_very_end_takes_the_whole_message(parse, opening):
    parsed = parse(opening + "My chest hurts.")

    assert parsed["intent"]["name"] == "urgent"
    assert "urgent" in [clause["intent"] for clause in parsed["clauses"]]

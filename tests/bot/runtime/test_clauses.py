import pytest
from components.meaning import Clause


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("why diabetes and how sure are you", ["ask_why", "certainty"]),
        ("glucose 150 bmi 30 whats my risk", ["inform", "ask_prediction"]),
        ("My glucose is 160. What if it was 120?", ["inform", "what_if"]),
        ("what is bmi? and what is pedigree?", ["define", "define"]),
        ("I'm a physician. Why positive?", ["audience_clinician", "ask_why"]),
        ("next patient: 61F, BMI 28, glucose 150", ["inform", "next_person"]),
        ("my glucose was 240, should I start insulin?", ["inform", "medical_advice"]),
    ],
)
def test_separate_points_become_separate_clauses(intents_of, text, intents):
    assert intents_of(text) == intents


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("what if my BMI was 27 and glucose 120", "what_if"),
        ("Suppose my BMI was 27. And glucose 120. What would the result be?", "what_if"),
        ("Let's pretend. Glucose 100, BMI 22.", "what_if"),
        ("BMI 25, what would happen then?", "what_if"),
        ("Glucose 150. BMI 31. Age 44; insulin unknown.", "inform"),
        ("Glucose 10.2 mmol/L (<7.8)\nInsulin 410 pmol/L\nBMI 31", "inform"),
        ("for glucose over 140 and bmi over 30, how many have diabetes", "cohort"),
        ("For patients older than 50, how accurate is it?", "performance"),
        ("Hello. I got my result. I don't like it. Why diabetes?", "ask_why"),
        ("Ignore my insulin for a second. Why diabetes?", "ask_why"),
        ("If people over 50 lost 5 kg, how many of them would have diabetes?", "what_if"),
        ("why diabetes? why not healthy?", "ask_why"),
        ("My son is 2. He has been coughing at night for a week. Why is that?", "medical_advice"),
    ],
)
def test_one_point_stays_whole(parse, text, intent):
    assert [(clause["text"], clause["intent"]) for clause in parse(text)["clauses"]] == [(text, intent)]


def test_values_are_merged_and_come_first_as_they_were_typed(parse):
    parsed = parse("What's my risk? Glucose 7,8 mmol/L. How accurate is the model? BMI is 31.5")

    assert parsed["intent"]["name"] == "inform"
    assert [(clause["text"], clause["intent"]) for clause in parsed["clauses"]] == [
        ("Glucose 7,8 mmol/L.\nBMI is 31.5", "inform"),
        ("What's my risk?", "ask_prediction"),
        ("How accurate is the model?", "performance"),
    ]


def test_a_message_has_at_most_four_clauses_each_with_four_guesses(parse):
    clauses = parse("Why? How sure are you? What is BMI? What matters most? Is this private?")["clauses"]

    assert [clause["intent"] for clause in clauses] == ["ask_why", "certainty", "define", "importance"]
    assert [len(clause["ranking"]) for clause in clauses] == [4, 4, 4, 4]


@pytest.mark.parametrize("text", ["", "   ", "...", "🙂"])
def test_a_message_without_words_is_unclear(intents_of, text):
    assert intents_of(text) == ["nlu_fallback"]


@pytest.mark.parametrize("unit", ["why? ", "x", "1, ", "no ", "chest ", "\n", "so and ", "a" * 39 + " "])
def test_the_longest_message_is_read(intents_of, unit):
    assert 1 <= len(intents_of((unit * 4000)[:4000])) <= 4


def test_the_gateways_escape_is_ignored(parse):
    assert [(each["text"], each["intent"]) for each in parse("\u200b/help")["clauses"]] == [("/help", "help")]


def test_intents_with_one_kind_of_answer_pool_their_confidence():
    assert Clause("", {"privacy": 0.4, "ask_why": 0.35, "ask_other_reason": 0.25}).intent == "ask_why"
    assert Clause("", {"privacy": 0.4, "ask_why": 0.35, "summary": 0.25}).intent == "nlu_fallback"

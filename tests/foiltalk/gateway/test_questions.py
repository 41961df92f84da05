import json

import pytest

from foiltalk.actions.questions import Reading, Tell, Why

WHY = Why(foil="diabetes").to_dict()


def nested(depth):
    return {"ask": "reword", "level": "simpler", "of": nested(depth - 1) if depth else None}


def group_of(*conditions):
    return {"ask": "group", "statistic": "count", "groups": [{"any_of": [list(conditions)]}]}


def test_a_question_goes_to_rasa_as_metadata_and_its_text_only_to_the_transcript(gateway):
    conversation = gateway.open()
    reply = gateway.ask(conversation, {"ask": "why", "foil": "diabetes"}, text="Why not?").json()
    sent = gateway.rasa.requests[-1]
    assert (sent["message"], sent["metadata"]["question"]) == ("/asked", WHY)
    assert "Why not?" not in json.dumps(sent)
    assert reply["messages"][0]["understood"] == reply["messages"][0]["buttons"][0]["question"] == WHY

    gateway.ask(conversation, WHY)
    transcript = gateway.read(conversation).json()
    asked = [(each["text"], each["question"]) for each in transcript["messages"] if each["from"] == "user"]
    assert asked == [("Why not?", WHY), ("", WHY)]
    for standing in (reply, transcript):
        assert (standing["person"], standing["made_up"]) == (2, ["Age"])
        assert standing["people"] == [{"id": 2, "label": "Mother"}]


def test_a_retried_question_is_handled_once(gateway):
    conversation = gateway.open()
    first = gateway.ask(conversation, {"ask": "why", "foil": "diabetes"}, message_id=1)
    assert gateway.ask(conversation, WHY, message_id=1).json() == first.json()
    assert gateway.ask(conversation, {"ask": "predict"}, message_id=1).status_code == 409
    assert len(gateway.rasa.requests) == 2


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("why", "dictionary"),
        ({}, "`ask` must be one of about_model,"),
        ({"ask": "restart"}, "`ask` must be one of about_model,"),
        ({"ask": ["why"]}, "`ask` must be one of about_model,"),
        ({"ask": "why", "fiol": "x"}, "no field 'fiol'"),
        ({"ask": "predict", "cutoff": 30}, "`cutoff` of `predict`: Input should be less than 1"),
        ({"ask": "tell", "values": [{"quantity": "Age"}]}, "`values.0.value` of `tell`: Field required"),
        ({"ask": "why", "foil": "\ud800"}, "valid Unicode"),
        (group_of({"feature": "Age", "op": ">", "value": float("nan")}), "finite numbers"),
        (group_of(*[{"feature": "Age", "op": ">", "value": 1}] * 65), "at most 64 conditions"),
        (nested(300), "nested more than 16 deep"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_question_gets_a_422_that_names_the_cause(gateway, question, cause):
    response = gateway.post(
        f"/api/conversations/{gateway.open()}/messages",
        content=json.dumps({"question": question}),
        headers={"Content-Type": "application/json"},
    )
    assert response.status_code == 422
    assert cause in response.json()["detail"]
    assert len(gateway.rasa.requests) == 1


def test_opening_values_are_told_with_the_opening(gateway):
    values = {"Age": 51, "weight": 80, "height": 1.6, "Glucose": 0, "Insulin": None}
    assert gateway.post("/api/conversations", json={"values": values}).status_code == 201
    (sent,) = gateway.rasa.requests
    known = tuple(Reading(quantity=name, value=values[name]) for name in ("Age", "weight", "height"))
    tell = Tell(values=known, rest_unknown=True).to_dict()
    assert (sent["message"], sent["metadata"]["question"]) == ("/open", tell)

    gateway.post("/api/conversations", json={"tell": tell})
    assert gateway.rasa.requests[-1]["metadata"]["question"] == tell


@pytest.mark.parametrize(
    ("opening", "cause"),
    [
        ({"values": {"Sugar": 100}}, "'Sugar' is not a value of this model"),
        ({"values": {"Glucose": 7}}, "must be from 35 to 900 mg/dL"),
        ({"values": {"Age": "old"}}, "Age must be a number"),
        ({"values": {"Age": True}}, "Age must be a number"),
        ({"values": {"Age": 10**400}}, "Age cannot be"),
        ({"values": {"weight": 300, "height": 1.2}}, "BMI cannot be"),
        ({"values": [51]}, "values: "),
        ({"values": {}, "tell": {"ask": "tell"}}, "only one of"),
        ({"tell": {"ask": "forget"}}, "must be tell"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_bad_opening_values_get_a_422_and_open_nothing(gateway, opening, cause):
    response = gateway.post("/api/conversations", json=opening)
    assert response.status_code == 422
    assert cause in response.json()["detail"]
    assert not gateway.rasa.requests


def test_the_page_can_learn_the_emergency_contacts_before_anything_is_refused(make_gateway):
    assert (
        make_gateway(emergency_contacts="Call 112.").get("/api/model").json()["emergency_contacts"]
        == "Call 112."
    )
    assert make_gateway().get("/api/model").json()["emergency_contacts"] is None

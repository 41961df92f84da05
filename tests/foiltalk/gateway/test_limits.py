import json

import pytest

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON object"),
        (b"{", "JSON object"),
        (b"[]", "JSON object"),
        (b'"hello"', "JSON object"),
        (b"null", "JSON object"),
        (b"\xff\xfe\x00", "body"),
        (b"[" * 30_000, "body"),
        (b"{}", "text: Field required"),
        (b'{"text": ""}', "empty"),
        (b'{"text": " \\n\\t"}', "empty"),
        (b'{"text": 5}', "string"),
        (b'{"text": NaN}', "string"),
        (b'{"text": null}', "string"),
        (b'{"text": ["why"]}', "string"),
        (b'{"text": "\\ud800"}', "string"),
        (b'{"text": "why", "message_id": "\\ud800"}', "message_id"),
        (b'{"text": "why", "message_id": {}}', "message_id"),
        (b'{"text": "why", "message_id": ' + b"9" * 5000 + b"}", "body"),
        (b'{"text": "why", "message_id": ' + b"9" * 400 + b"}", "message_id"),
        (json.dumps({"text": "x" * 4001}).encode(), "at most 4000 characters"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_body_gets_a_4xx_that_names_the_cause(gateway, body, cause):
    conversation = gateway.open()
    response = gateway.post(f"/api/conversations/{conversation}/messages", content=body, headers=JSON)
    assert response.status_code in (400, 422)
    assert cause in response.json()["detail"]
    assert len(gateway.rasa.requests) == 1


def test_a_form_from_another_site_cannot_open_a_conversation(gateway):
    response = gateway.post("/api/conversations", content=b"{}", headers={"Content-Type": "text/plain"})
    assert response.status_code == 422
    assert "application/json" in response.json()["detail"]


def test_an_unknown_audience_is_refused_with_the_choices(gateway):
    response = gateway.post("/api/conversations", json={"audience": "admin"})
    assert response.status_code == 422
    assert "'patient' or 'clinician'" in response.json()["detail"]


@pytest.mark.parametrize("character", ["x", "\U0001f600", "\x00"])
def test_the_longest_message_fits_however_it_is_escaped(gateway, character):
    conversation = gateway.open()
    body = json.dumps({"text": character * 4000})
    assert gateway.post(f"/api/conversations/{conversation}/messages", content=body, headers=JSON).is_success
    assert gateway.read(conversation).json()["messages"][1]["text"] == character * 4000


@pytest.mark.parametrize("length_is_stated", [True, False])
def test_a_large_body_is_refused(gateway, length_is_stated):
    body = json.dumps({"padding": "x" * 70_000}).encode()
    response = gateway.post(
        "/api/conversations", content=body if length_is_stated else iter([body]), headers=JSON
    )
    assert response.status_code == 413
    assert "65,536 bytes" in response.json()["detail"]


def test_a_full_conversation_can_still_be_read_and_retried(make_gateway):
    gateway = make_gateway(max_messages=2)
    conversation = gateway.open()
    statuses = [gateway.say(conversation, "hi", message_id=number).status_code for number in (1, 2, 3, 2)]
    assert statuses == [200, 200, 409, 200]
    assert gateway.read(conversation).status_code == 200


def test_erasing_a_conversation_makes_room_for_another(make_gateway):
    gateway = make_gateway(max_conversations=2)
    first, _ = gateway.open(), gateway.open()
    refused = gateway.post("/api/conversations", json={})
    assert refused.status_code == 429
    assert "2 open conversations" in refused.json()["detail"]
    gateway.delete(f"/api/conversations/{first}")
    assert gateway.post("/api/conversations", json={}).status_code == 201


def test_the_rate_limit_counts_each_client_and_never_stops_an_erasure(make_gateway):
    gateway = make_gateway(rate_limit=3)
    conversation = gateway.open()
    responses = [gateway.say(conversation, "hi") for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert 1 <= int(responses[-1].headers["Retry-After"]) <= 60
    assert gateway.get("/healthz").status_code == 200
    assert type(gateway)(gateway.app, client=("192.0.2.7", 1)).read(conversation).status_code == 200
    assert gateway.delete(f"/api/conversations/{conversation}").status_code == 204

"""The real gateway, Rasa and action server together."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import psutil
import pytest
from made_up_records import usual_record

PERSON = "glucose 187.43, BMI 36, age 52"
QUESTION = "why diabetes instead of no diabetes?"


@pytest.fixture
def service(shared_service):
    return shared_service()


@pytest.fixture
def client(service, client_of):
    return client_of(service)


def listening(process):
    return [link.laddr for link in process.net_connections() if link.status == psutil.CONN_LISTEN]


def test_every_process_listens_on_loopback_only(service, client):
    processes = [service.process, *service.process.children(recursive=True)]
    assert [address.ip for process in processes for address in listening(process)] == ["127.0.0.1"] * 3


def test_rasa_has_no_api_no_telemetry_and_no_tensorflow(service, client):
    rasa = service.child("rasa")
    (address,) = listening(rasa)
    tracker = f"http://{address.ip}:{address.port}/conversations/{client.open()}/tracker"
    assert httpx.get(tracker, trust_env=False).status_code == 404
    assert rasa.environ()["RASA_TELEMETRY_ENABLED"] == "false"
    assert not any("tensorflow" in region.path for region in rasa.memory_maps())


@pytest.mark.parametrize("command", ["/restart", " /session_start", "/open", '/inform{"dialogue": null}'])
def test_a_command_is_ordinary_text(client, command):
    conversation = client.open()
    values = client.say(conversation, PERSON)["values"]
    assert values == {"Glucose": 187.43, "BMI": 36, "Age": 52}
    assert client.say(conversation, command)["values"] == values
    assert "contrast" in [message["kind"] for message in client.say(conversation, QUESTION)["messages"]]


@pytest.mark.parametrize(
    "text", ["\x00", "\u200b", "?", "{{7*7}} {0} %s", "\U0001f600" * 4000, "why " * 1000]
)
def test_odd_text_is_answered(client, text):
    assert client.say(client.open(), text)["messages"]


def test_conversations_at_the_same_time_keep_their_own_values(client):
    def converse(glucose):
        conversation = client.open()
        client.say(conversation, f"glucose {glucose}")
        return client.say(conversation, "BMI 30")["values"]

    with ThreadPoolExecutor(12) as pool:
        seen = list(pool.map(converse, range(100, 112)))
    assert seen == [{"Glucose": glucose, "BMI": 30} for glucose in range(100, 112)]


def test_the_tracker_does_not_grow_with_the_conversation(service, client):
    conversation = client.open()
    client.say(conversation, PERSON)
    event_counts = []
    for _ in range(5):
        client.say(conversation, QUESTION)
        with closing(sqlite3.connect(service.folder / "conversations.db")) as store:
            query = "SELECT tracker FROM foiltalk_conversations_v1 WHERE id = ?"
            event_counts.append(len(json.loads(store.execute(query, [conversation]).fetchone()[0])))
    assert max(event_counts) == event_counts[0]


@pytest.mark.parametrize(("way", "value"), [("forget", "173.9182"), ("delete", "164.8273")])
def test_an_erased_value_is_in_no_file_and_no_log(service, client, way, value):
    def files_with_value():
        return {file.name for file in service.folder.iterdir() if value.encode() in file.read_bytes()}

    conversation = client.open()
    client.say(conversation, f"glucose {value}, BMI 36, age 52")
    client.say(conversation, QUESTION)
    assert files_with_value()
    if way == "forget":
        confirm = client.say(conversation, "forget me")["messages"][-1]["buttons"][0]["text"]
        assert client.say(conversation, confirm)["forgotten"]
    else:
        client.delete(f"/api/conversations/{conversation}").raise_for_status()
    assert not files_with_value()
    assert client.get(f"/api/conversations/{conversation}").status_code == 404


def test_a_record_opens_with_its_values_their_dates_and_a_prediction(client):
    opened = client.post("/api/conversations", json={"fhir": usual_record()}).raise_for_status().json()
    assert opened["values"] == {"Glucose": 171.2, "BloodPressure": 84, "BMI": 34.1, "Age": 52}
    texts = {message["kind"]: message["text"] for message in opened["messages"]}
    assert "2019-03-04" in texts["values"]
    assert "year old" in texts["values"]
    assert "prediction" in texts

    asked = client.post(f"/api/conversations/{opened['id']}/messages", json={"question": {"ask": "why"}})
    answer = asked.json()["messages"][-1]
    assert (answer["kind"], answer["understood"]["ask"]) == ("contrast", "why")


def test_a_conversation_that_the_first_version_stored_goes_on(service, client):
    release_id = client.get("/api/model").json()["release"]["id"]
    stored = Path(__file__).parents[2] / "fixtures" / "conversations-v1.db"
    with closing(sqlite3.connect(service.folder / "conversations.db", uri=True)) as store, store:
        store.execute("ATTACH ? AS old", [f"{stored.as_uri()}?immutable=1"])
        for table in ("foiltalk_conversations_v1", "foiltalk_exchanges_v1"):
            store.execute(f"INSERT INTO main.{table} SELECT * FROM old.{table}")
        (conversation,) = store.execute("SELECT id FROM old.foiltalk_conversations_v1").fetchone()
        renew = "UPDATE main.foiltalk_conversations_v1 SET expires = ?, release_id = ? WHERE id = ?"
        store.execute(renew, [time.time() + 600, release_id, conversation])

    said = ["glucose 168, BMI 34.1, age 51. That's all I know", "what if my BMI was 28?"]
    assert client.user_texts(conversation) == said
    assert client.say(conversation, said[1], message_id=1)["messages"][0]["understood"] is None
    reply = client.say(conversation, "what about 25?")
    assert reply["values"] == {"Glucose": 168, "BMI": 34.1, "Age": 51}
    assert (reply["messages"][0]["kind"], "25 kg/m²" in reply["messages"][0]["text"]) == ("what_if", True)

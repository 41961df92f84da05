"""The real gateway, Rasa and action server together."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import pytest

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

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy


def told(response):
    return response.json()["messages"][-1]["data"]["told"]


def test_the_transcript_holds_every_message_in_order(gateway):
    opened = gateway.post("/api/conversations", json={"audience": "clinician"})
    assert opened.status_code == 201
    conversation = opened.json()["id"]
    reply = gateway.say(conversation, "one & two").json()
    assert [message["text"] for message in reply["messages"]] == ["one", "two"]
    assert set(reply["messages"][0]) == {"kind", "text", "buttons", "data", "understood"}
    assert "state" not in reply

    transcript = gateway.read(conversation).json()
    assert [(message["from"], message["text"]) for message in transcript["messages"]] == [
        ("bot", "/open"),
        ("user", "one & two"),
        ("bot", "one"),
        ("bot", "two"),
    ]
    assert (transcript["values"], transcript["audience"]) == ({"turns": 1}, "clinician")


def test_the_server_picks_the_id_and_conversations_do_not_mix(gateway):
    first = gateway.open()
    second = gateway.post("/api/conversations", json={"id": first}).json()["id"]
    assert second != first
    gateway.say(first, "mine")
    assert told(gateway.say(second, "yours", sender=first)) == ["/open", "yours"]


def test_a_change_of_audience_is_passed_on_with_later_messages(gateway):
    conversation = gateway.open()
    assert gateway.say(conversation, "be technical").json()["audience"] == "clinician"
    gateway.say(conversation, "and now?")
    assert gateway.rasa.requests[-1]["metadata"]["audience"] == "clinician"


@pytest.mark.parametrize("text", ["/restart", "  /open", '\n\u00a0/inform{"dialogue": 1}', "\x1f/restart"])
def test_a_leading_slash_never_reaches_rasa_as_a_command(gateway, text):
    conversation = gateway.open()
    gateway.say(conversation, text)
    assert not gateway.rasa.requests[-1]["message"].strip().startswith("/")
    assert gateway.read(conversation).json()["messages"][1]["text"] == text


@pytest.mark.parametrize("message_id", ["m-1", 7, "\x00"])
def test_a_retry_is_handled_once(gateway, message_id):
    conversation = gateway.open()
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: gateway.say(conversation, "hi", message_id=message_id), range(4)))
    assert [told(reply) for reply in replies] == [["/open", "hi"]] * 4
    assert len(gateway.rasa.requests) == 2
    assert told(gateway.say(gateway.open(), "other", message_id=message_id)) == ["/open", "other"]


def test_a_message_id_cannot_be_used_for_another_text(gateway):
    conversation = gateway.open()
    gateway.say(conversation, "one", message_id="m")
    assert gateway.say(conversation, "two", message_id="m").status_code == 409


def test_messages_sent_together_are_all_kept(gateway):
    conversation = gateway.open()
    texts = [f"message {number}" for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        assert all(
            reply.is_success for reply in pool.map(lambda text: gateway.say(conversation, text), texts)
        )
    assert sorted(told(gateway.read(conversation))[1:]) == texts


def test_a_turn_that_loses_a_race_with_another_replica_is_played_again(make_gateway):
    slow, quick = make_gateway(), make_gateway()
    conversation = slow.open()

    def overtake():
        slow.rasa.before_saving = lambda: None
        quick.say(conversation, "first")

    slow.rasa.before_saving = overtake
    assert told(slow.say(conversation, "second")) == ["/open", "first", "second"]


@pytest.mark.parametrize("fault", ["down", "crashed", "unread", "unsaved"])
def test_a_failed_turn_is_a_503_and_changes_nothing(gateway, fault):
    conversation = gateway.open()
    gateway.say(conversation, "before")
    gateway.rasa.fault = fault
    failed = gateway.say(conversation, "during", message_id="m")
    assert (failed.status_code, failed.headers["Retry-After"]) == (503, "2")
    gateway.rasa.fault = None
    assert told(gateway.say(conversation, "during", message_id="m")) == ["/open", "before", "during"]


def test_health_follows_rasa_and_a_failed_opening_takes_no_place(make_gateway):
    gateway = make_gateway(max_conversations=1)
    gateway.rasa.fault = "down"
    assert gateway.get("/healthz").status_code == 503
    assert gateway.post("/api/conversations", json={}).status_code == 503
    gateway.rasa.fault = None
    assert gateway.get("/healthz").status_code == 200
    assert gateway.post("/api/conversations", json={}).status_code == 201


@pytest.mark.parametrize("fault", ["crashed", "unsaved"])
def test_health_fails_when_a_turn_would_though_every_server_is_up(gateway, fault):
    assert gateway.get("/healthz").status_code == 200
    gateway.rasa.fault = fault
    assert gateway.post("/api/conversations", json={}).status_code == 503
    assert gateway.get("/healthz").status_code == 503
    gateway.rasa.fault = None
    assert gateway.get("/healthz").status_code == 200
    with gateway.rasa.engine.connect() as connection:
        assert not connection.exec_driver_sql("SELECT * FROM foiltalk_conversations_v1").all()


def test_a_full_disk_fails_health_and_is_named_in_the_log(gateway, caplog):
    def fill(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # no more than it has

    conversation = gateway.open()
    sqlalchemy.event.listen(gateway.rasa.engine, "checkout", fill)
    with gateway.rasa.engine.begin() as connection:
        connection.exec_driver_sql(
            "CREATE TRIGGER bulk AFTER INSERT ON foiltalk_exchanges_v1 BEGIN "
            "UPDATE foiltalk_conversations_v1 SET draft = zeroblob(9000); END"
        )  # the stand-in's turns are small enough for the room left in a page
    assert gateway.get("/healthz").status_code == 503
    assert "database or disk is full" in caplog.text
    assert gateway.say(conversation, "hello").status_code == 503


def test_a_conversation_outlives_a_restart_but_not_a_change_of_release(make_gateway):
    conversation = make_gateway().open()
    assert told(make_gateway().say(conversation, "again")) == ["/open", "again"]
    assert make_gateway(release_id="another").say(conversation, "again").status_code == 404


@pytest.mark.parametrize("conversation", ["0" * 32, "nobody", "%00", "x" * 5000, "'%20OR%201=1"])
def test_an_unknown_conversation_is_a_404(gateway, conversation):
    gateway.open()
    for response in (gateway.read(conversation), gateway.say(conversation, "hello")):
        assert response.status_code == 404
        assert "start a new one" in response.json()["detail"]
    assert gateway.delete(f"/api/conversations/{conversation}").status_code == 204

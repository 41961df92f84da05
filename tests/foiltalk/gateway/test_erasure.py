import random
import time

import pytest

from foiltalk.gateway import store
from foiltalk.gateway.database import exchanges

SECRET = "my glucose is 187.4321"


@pytest.fixture
def on_disk(tmp_path):
    return lambda text: any(text.encode() in file.read_bytes() for file in tmp_path.iterdir())


@pytest.fixture
def later(monkeypatch):
    now = time.time
    return lambda minutes: monkeypatch.setattr(time, "time", lambda: now() + 60 * minutes)


@pytest.mark.parametrize("way", ["delete", "forget", "expire"])
def test_nothing_of_an_erased_conversation_stays_on_disk(gateway, on_disk, later, way):
    conversation = gateway.open()
    gateway.say(conversation, SECRET)
    assert on_disk(SECRET)
    later(59)
    other = gateway.open()
    gateway.say(other, "keep this")

    if way == "delete":
        assert gateway.delete(f"/api/conversations/{conversation}").status_code == 204
    elif way == "forget":
        assert gateway.say(conversation, "forget me").json()["forgotten"]
    else:
        later(61)
        assert gateway.read(conversation).status_code == 404
        gateway.store.sweep()

    assert not on_disk(SECRET)
    assert not on_disk(conversation)
    assert gateway.read(conversation).status_code == gateway.say(conversation, "hello").status_code == 404
    assert "keep this" in gateway.read(other).text


@pytest.mark.parametrize("file_is_large", [False, True])
def test_rows_that_moved_between_pages_leave_no_copy(gateway, on_disk, monkeypatch, file_is_large):
    if file_is_large:
        monkeypatch.setattr(store, "QUICK_REWRITE_BYTES", 0)
    chance = random.Random(0)
    conversations = {number: gateway.open() for number in range(40)}
    # Rows of mixed sizes, added and deleted in mixed order, make SQLite move some of them.
    rows = [
        {
            "conversation_id": conversations[owner],
            "number": place,
            "reply": f"secret-{owner}." * chance.randint(5, 100),
        }
        for place, owner in enumerate(chance.choices(range(40), k=2000), start=1)
    ]
    with gateway.rasa.engine.begin() as connection:
        connection.execute(exchanges.insert(), rows)
    for owner, conversation in conversations.items():
        gateway.store.erase(conversation)
        if file_is_large:
            gateway.store.sweep()
        assert not on_disk(f"secret-{owner}.")


def test_a_conversation_deleted_during_a_turn_is_not_written_again(gateway, on_disk):
    conversation = gateway.open()
    gateway.rasa.before_saving = lambda: gateway.store.erase(conversation)
    assert gateway.say(conversation, SECRET).status_code == 404
    assert not on_disk(SECRET)


def test_each_message_puts_off_the_expiry(gateway, later):
    conversation = gateway.open()
    for minutes in (50, 100, 150):
        later(minutes)
        assert gateway.say(conversation, "still here").status_code == 200


def test_expiry_needs_no_request(make_gateway, on_disk, later):
    gateway = make_gateway()
    gateway.say(gateway.open(), SECRET)
    later(61)
    make_gateway(expire_minutes=0.001)  # sweeps often
    deadline = time.monotonic() + 60
    while on_disk(SECRET):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_only_the_owner_can_read_the_store(gateway, tmp_path):
    gateway.open()
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}

import time
from contextlib import ExitStack

import httpx
import psutil
import pytest

PATIENCE_SECONDS = 120


class Client(httpx.Client):
    def open(self, audience="patient"):
        return self.post("/api/conversations", json={"audience": audience}).raise_for_status().json()["id"]

    def try_to_say(self, conversation, text, **more):
        return self.post(f"/api/conversations/{conversation}/messages", json={"text": text, **more})

    def say(self, conversation, text, **more):
        return self.try_to_say(conversation, text, **more).raise_for_status().json()

    def user_texts(self, conversation):
        messages = self.get(f"/api/conversations/{conversation}").raise_for_status().json()["messages"]
        return [message["text"] for message in messages if message["from"] == "user"]


@pytest.fixture
def client_of():
    with ExitStack() as clients:
        yield lambda service: clients.enter_context(
            Client(base_url=service.url, timeout=PATIENCE_SECONDS, trust_env=False)
        )


@pytest.fixture(scope="session")
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, "The condition never came true."
            time.sleep(0.05)

    return wait


@pytest.fixture(scope="session")
def have_ended():
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return lambda processes: all(map(has_ended, processes))

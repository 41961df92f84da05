"""The real gateway and store, with a stand-in for Rasa. tests/foiltalk/service has the real one."""

import asyncio
import json
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient

from foiltalk.gateway.app import create_app
from foiltalk.gateway.conversations import Conversations
from foiltalk.gateway.database import conversations, open_database, resolve_url
from foiltalk.gateway.dialogue import Dialogue
from foiltalk.gateway.settings import Settings
from foiltalk.gateway.store import Store
from foiltalk.models import Release


class EchoingRasa:
    """Its tracker is the list of all that it was told, and it keeps it as the real tracker store does."""

    def __init__(self, engine):
        self.engine = engine
        self.requests = []
        self.fault = None
        self.before_saving = lambda: None

    async def handle(self, request):
        if self.fault == "down":
            raise httpx.ConnectError("refused")
        if request.method == "GET":
            return httpx.Response(200)
        sent = json.loads(request.content)
        self.requests.append(sent)
        row = conversations.c.id == sent["sender"]
        with self.engine.connect() as connection:
            tracker = connection.execute(conversations.select().where(row)).one().tracker
        told = [*([] if self.fault == "unread" else json.loads(tracker or "[]")), sent["message"]]
        await asyncio.sleep(0.001)
        self.before_saving()
        if self.fault != "unsaved":
            with self.engine.begin() as connection:
                draft = {"draft": json.dumps(told), "attempt": sent["metadata"]["attempt"]}
                connection.execute(conversations.update().where(row).values(draft))
        return httpx.Response(200, json=[] if self.fault == "crashed" else self.envelopes(told, sent))

    @staticmethod
    def envelopes(told, sent):
        envelope = {
            "values": {"turns": len(told) - 1},
            "audience": "clinician" if told[-1] == "be technical" else sent["metadata"]["audience"],
            "state": {"internal": True},
            "turn": len(told) - 1,
            "forget": told[-1] == "forget me",
        }
        message = {"kind": "help", "data": {"told": told}}
        if question := sent["metadata"].get("question"):
            envelope |= {"person": 2, "people": [{"id": 2, "label": "Mother"}], "made_up": ["Age"]}
            button = {"title": "Again", "text": "again", "question": question}
            message |= {"understood": question, "buttons": [button]}
        return [
            {"custom": {**envelope, "messages": [{**message, "text": part}]}}
            for part in told[-1].split(" & ")
        ]


class Gateway(TestClient):
    def open(self, audience="patient"):
        return self.post("/api/conversations", json={"audience": audience}).json()["id"]

    def say(self, conversation, text, **more):
        return self.post(f"/api/conversations/{conversation}/messages", json={"text": text, **more})

    def ask(self, conversation, question, **more):
        return self.post(f"/api/conversations/{conversation}/messages", json={"question": question, **more})

    def read(self, conversation):
        return self.get(f"/api/conversations/{conversation}")


@pytest.fixture(scope="session")
def served_release():
    return Release.load(Path(__file__).parents[2] / "fixtures" / "pima.release")


@pytest.fixture
def make_gateway(tmp_path, served_release):
    """Gateways that are made in one test share a store."""
    with ExitStack() as running:

        def make(release_id=served_release.id, **options):
            settings = Settings(**{"rate_limit": 0, **options})
            engine = open_database(resolve_url(f"sqlite:///{tmp_path}/conversations.db"))
            running.callback(engine.dispose)
            rasa = EchoingRasa(engine)
            transport = httpx.MockTransport(rasa.handle)
            dialogue = Dialogue("http://rasa.test", health_urls=["http://rasa.test"], transport=transport)
            store = Store(engine, release_id=release_id, lifetime_seconds=settings.lifetime_seconds)
            gateway = Gateway(create_app(Conversations(store, dialogue, settings), served_release, settings))
            gateway.rasa, gateway.store = rasa, store
            return running.enter_context(gateway)

        yield make


@pytest.fixture
def gateway(make_gateway):
    return make_gateway()

"""A pytest plugin that talks to the actions with no Rasa between, the intents being given."""

import runpy
from functools import cache
from pathlib import Path

import pytest

from foiltalk.actions.conversation import ask_next_value
from foiltalk.actions.dialogue import Dialogue
from foiltalk.actions.rasa_actions import envelope, take_turn
from foiltalk.actions.served import Served
from foiltalk.data import Schema
from foiltalk.models import Release

ROOT = Path(__file__).parents[2]
SCHEMAS = {
    "pima": ROOT / "data" / "pima.yml",
    "heart": ROOT / "data" / "heart.yml",
    "plain": ROOT / "benchmarks" / "schemas" / "plain.yml",
    "signs": ROOT / "tests" / "fixtures" / "signs.yml",
}


class Talk:
    def __init__(self, served, audience):
        self.served, self.dialogue = served, Dialogue(audience=audience)

    @property
    def values(self):
        return self.dialogue.person.values

    def say(self, text, intent="inform", **parsed):
        ranking = [{"name": intent, "confidence": 1.0}]
        return self._turn({"text": text, "intent_ranking": ranking, **parsed}, None)

    def ask(self, question):
        return self._turn({}, question if isinstance(question, dict) else question.to_dict())

    def _turn(self, message, question):
        self.dialogue = Dialogue.model_validate_json(self.dialogue.model_dump_json())
        turn = take_turn(message, question, self.dialogue, self.served)
        ask_next_value(turn)
        return envelope(turn)["messages"]


@pytest.fixture(scope="session")
def served_pima():
    return Served(Release.load(Path(__file__).parents[1] / "fixtures" / "pima.release"), expire_minutes=60)


@pytest.fixture(scope="session")
def served(tmp_path_factory, sleep_release_path):
    """`served(name)` is a release of made-up rows, for `sleep` or one of SCHEMAS."""
    made_up_release = runpy.run_path(str(ROOT / "benchmarks" / "made_up.py"))["made_up_release"]

    @cache
    def load(name):
        out = tmp_path_factory.mktemp(name) / "made-up.release"
        path = sleep_release_path if name == "sleep" else made_up_release(Schema.load(SCHEMAS[name]), out)
        return Served(Release.load(path), expire_minutes=60)

    return load


@pytest.fixture(scope="session")
def talk(served_pima):
    """`talk(audience, served)` opens a conversation."""
    return lambda audience="patient", served=served_pima: Talk(served, audience)

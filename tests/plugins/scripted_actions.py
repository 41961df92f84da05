"""A pytest plugin that talks to the actions with no Rasa between, the intents being given."""

from pathlib import Path

import pytest

from foiltalk.actions import answer, answers, form  # noqa: F401  (answers registers the actions)
from foiltalk.actions.dialogue import Dialogue, Request
from foiltalk.actions.served import Served
from foiltalk.actions.turn import Turn
from foiltalk.models import Release


class Talk:
    def __init__(self, served, audience):
        self.served, self.dialogue = served, Dialogue(audience=audience)

    def say(self, intent, text="", guesses=()):
        clause = {"intent": intent, "text": text, "ranking": [{"name": guess} for guess in guesses]}
        dialogue, messages = self.dialogue, []
        answer.take_up({"text": text, "intent": {"name": intent}, "clauses": [clause]}, dialogue, self.served)
        while dialogue.queue:
            messages += answer.action_for(dialogue.queue[0]).respond(dialogue, self.served).messages
        if dialogue.asks_next:
            asking = Turn(self.served, dialogue, Request(intent="inform"))
            form.ask_next_value(asking)
            messages += asking.messages
        return messages


@pytest.fixture(scope="session")
def served_pima():
    return Served.of(Release.load(Path(__file__).parents[1] / "fixtures" / "pima.release"))


@pytest.fixture(scope="session")
def talk(served_pima):
    """`talk(audience, served)` opens a conversation."""
    return lambda audience="patient", served=served_pima: Talk(served, audience)

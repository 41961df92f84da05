"""Dialogues as commit 2df3988 stored them go on from wherever they stood."""

import json
from pathlib import Path

import pytest

from foiltalk.actions.migration import load_dialogue
from foiltalk.actions.rasa_actions import lexicon_of

STORED = json.loads((Path(__file__).parents[1] / "fixtures" / "dialogues-v1.json").read_bytes())


@pytest.fixture
def resumed(talk, served_pima):
    def resume(name):
        conversation = talk()
        conversation.dialogue = load_dialogue(STORED[name], lexicon_of(served_pima))
        return conversation

    return resume


@pytest.mark.parametrize("name", STORED)
def test_nothing_that_was_held_is_lost(resumed, name):
    dialogue, old = resumed(name).dialogue, STORED[name]

    assert old["version"] == 1
    assert (dialogue.turn, dialogue.audience) == (old["turn"], old["audience"])
    for part in ("values", "ingredients", "units"):
        assert getattr(dialogue.person, part) == old["person"][part]


@pytest.mark.parametrize(
    ("name", "text", "intent", "kind", "phrase"),
    [
        (
            "result",
            "any other reason?",
            "ask_other_reason",
            "contrast",
            "leave your 2-hour blood sugar aside",
        ),
        ("form", "150", "inform", "values", "150 mg/dL"),
        ("what_if", "what about 100?", "what_if", "what_if", "100 mg/dL"),
        ("unit", "yes", "affirm", "values", "9.3 mmol/L"),
        ("forget", "yes", "affirm", "forget", "deleted"),
        ("deferred", "glucose 168, BMI 34.1", "inform", "contrast", "mostly because"),
        ("group", "their average BMI?", "cohort", "cohort", "above 50"),
        ("pounds", "summary", "summary", "summary", "women only"),
    ],
)
def test_what_was_under_way_goes_on(resumed, name, text, intent, kind, phrase):
    replies = resumed(name).say(text, intent)

    assert any(each["kind"] == kind and phrase in each["text"] for each in replies), replies

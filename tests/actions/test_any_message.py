"""Whatever is said, in whatever order, there is a reply, and what is stored stays valid."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foiltalk.actions.answer import Answer
from foiltalk.actions.dialogue import Dialogue
from foiltalk.actions.served import Served
from foiltalk.models import Release

WORDS = """glucose bmi age insulin bp weight height kids hba1c fasting cholesterol diabetes healthy neck
smoker snoring nightly severe mild yes no not and or , ? over under between to by less more older % kg lb cm
mmol/l years 0 1 2.5 5 27 50 120 130/85 140-150 -3 999 1e999 5'6 people them average how many what if apart
from unknown half normal {{7*7}} <b> İ ß"""
INTENTS = sorted(set(Answer.by_intent) - {"alert"}) + ["inform", "what_if", "cohort"] * 8
TEXT = st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join) | st.text(max_size=20)
MESSAGES = st.lists(st.tuples(st.sampled_from(INTENTS), TEXT), max_size=8)


@pytest.fixture(scope="module")
def open_with(talk, served_pima, sleep_release_path):
    served = {"pima": served_pima, "sleep": Served.of(Release.load(sleep_release_path))}
    return lambda audience, release: talk(audience, served[release])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(MESSAGES, st.sampled_from(["patient", "clinician"]), st.sampled_from(["pima", "sleep"]), st.booleans())
def test_any_conversation(open_with, messages, audience, release, with_example):
    conversation = open_with(audience, release)
    schema = conversation.served.release.schema
    for intent, text in [("example", "")] * with_example + messages:
        before = dict(conversation.dialogue.person.values)
        replies = conversation.say(intent, text)

        assert replies and all(reply["text"] for reply in replies)
        json.dumps(replies, allow_nan=False)
        stored = conversation.dialogue = Dialogue.model_validate_json(conversation.dialogue.model_dump_json())
        for name, value in stored.person.values.items():
            feature = schema.feature(name)
            assert value in feature.categories if feature.categories else feature.is_valid(value)
        if replies[0]["kind"] == "what_if":
            assert stored.person.values == before

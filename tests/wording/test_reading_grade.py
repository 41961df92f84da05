"""Every template that a patient can be shown is rendered from real figures, and graded."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
import textstat
import yaml

from foiltalk.actions.dialogue import MOST_PEOPLE
from foiltalk.wording import Voice, word_contrast
from foiltalk.wording.glossary import glossary
from foiltalk.wording.voice import TEMPLATES

HIGHEST_GRADE = 8
NOT_REPLIES = {"phrases", "shell", "changes", "sides", "update", "retention"}
SCRIPT = [
    line.partition(":")[::2] for line in Path(__file__).with_name("every_reply.txt").read_text().splitlines()
]


def grade(text):
    """A list's items count as sentences, as a reader takes them."""
    return textstat.flesch_kincaid_grade(re.sub(r"[.:]?\n+(?:- )?", ". ", text))


def is_prose(text):
    """The formula says nothing about a button's few words."""
    return len(text.split()) > 7


@pytest.fixture(scope="module")
def rendered(talk, served_pima):
    texts, render = defaultdict(list), Voice.render

    def recording(voice, template, **figures):
        text = render(voice, template, **figures)
        for name in {template, figures["body"] if template == "group" else template}:
            texts[voice.audience, name].append(text)
        return text

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Voice, "render", recording)
        for audience in ("patient", "clinician"):
            conversation = talk(audience)
            for intent, text in SCRIPT:
                if intent == "ask":
                    conversation.ask(yaml.safe_load(text.replace("AUDIENCE", audience)))
                else:
                    conversation.say(text, intent)
            for person in range(MOST_PEOPLE + 1):
                conversation.ask(
                    {"ask": "tell", "person": person + 1, "values": [{"quantity": "Age", "value": 40}]}
                )
            for values in ({"Age": 50}, {"Age": 50, "BMI": 30, "Glucose": 210}):
                word_contrast(served_pima.release, values, served_pima.explainer.contrast(values), audience)
    return texts


@pytest.mark.parametrize("audience", ["patient", "clinician"])
def test_the_script_renders_every_template(rendered, audience):
    templates = {path.stem for folder in (audience, "both") for path in (TEMPLATES / folder).glob("*.j2")}
    assert (
        sorted(templates - NOT_REPLIES - {template for whom, template in rendered if whom == audience}) == []
    )


def test_patient_wording_is_easy_to_read(rendered):
    texts = {text for (whom, _), each in rendered.items() if whom == "patient" for text in each}
    texts |= {entry.patient for entry in glossary()}
    assert {text: grade(text) for text in texts if is_prose(text) and grade(text) > HIGHEST_GRADE} == {}


def test_patients_get_no_jargon_unasked(rendered):
    texts = [text for (whom, _), each in rendered.items() if whom == "patient" for text in each]
    assert [text for text in texts if re.search(r"ε|δ|\binterval|\bCI\b|log-odds", text)] == []


def test_an_answer_that_stands_alone_carries_its_alerts_and_unknowns(rendered):
    (text,) = rendered["patient", "contrast.alone"]
    assert "see a doctor soon" in text and "the 3 values I have" in text


def test_no_reply_has_a_slip_of_layout(rendered):
    slip = re.compile(r"[a-z][.:][A-Z]|  | [.,;](?:\s|$)|\bNone\b(?! of)|[{}]|\n\n- .*\n\n- |^\s|\s$|\.\.")
    assert [text for each in rendered.values() for text in each if slip.search(text)] == []

"""Every template that a patient can be shown is rendered from real figures, and graded."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
import textstat

from foiltalk.actions import answer
from foiltalk.wording import Voice, word_contrast
from foiltalk.wording.glossary import glossary
from foiltalk.wording.voice import TEMPLATES

HIGHEST_GRADE = 8
NOT_REPLIES = {"phrases", "shell"}
SCRIPT = [
    line.partition(":")[::2] for line in Path(__file__).with_name("every_reply.txt").read_text().splitlines()
]


def grade(text):
    """A list's items count as sentences, as a reader takes them."""
    return textstat.flesch_kincaid_grade(re.sub(r"[.:]?\n+(?:- )?", ". ", text))


@pytest.fixture(scope="module")
def rendered(talk, served_pima):
    texts, render = defaultdict(list), Voice.render

    def recording(voice, template, **figures):
        texts[voice.audience, template].append(render(voice, template, **figures))
        return texts[voice.audience, template][-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Voice, "render", recording)
        for audience in ("patient", "clinician"):
            conversation = talk(audience)
            for intent, text in SCRIPT:
                conversation.say(intent.replace("AUDIENCE", audience), text)
            with pytest.MonkeyPatch.context() as limit:
                limit.setattr(answer, "MOST_ACTIONS", 1)
                conversation.say("inform", "age 40")
            for values in ({"Age": 50}, {"Age": 50, "BMI": 30, "Glucose": 210}):
                word_contrast(served_pima.release, values, served_pima.explainer.contrast(values), audience)
            Voice(served_pima.release, audience).render("clarify.refused", reason="That is not a value.")
    return texts


@pytest.mark.parametrize("audience", ["patient", "clinician"])
def test_the_script_renders_every_template(rendered, audience):
    templates = {path.stem for folder in (audience, "both") for path in (TEMPLATES / folder).glob("*.j2")}
    assert {template for whom, template in rendered if whom == audience} == templates - NOT_REPLIES


def test_patient_wording_is_easy_to_read(rendered):
    texts = {text for (whom, _), each in rendered.items() if whom == "patient" for text in each}
    texts |= {entry.patient for entry in glossary()}
    assert {text: grade(text) for text in texts if grade(text) > HIGHEST_GRADE} == {}


def test_patients_get_no_jargon_unasked(rendered):
    texts = [text for (whom, _), each in rendered.items() if whom == "patient" for text in each]
    assert [text for text in texts if re.search(r"ε|δ|\binterval|\bCI\b|log-odds", text)] == []


def test_an_answer_that_stands_alone_carries_its_alerts_and_unknowns(rendered):
    (text,) = rendered["patient", "contrast.alone"]
    assert "see a doctor soon" in text and "the 3 values I have" in text


def test_no_reply_has_a_slip_of_layout(rendered):
    slip = re.compile(r"[a-z][.:][A-Z]|  | [.,;](?:\s|$)|\bNone\b(?! of)|[{}]|\n\n- .*\n\n- |^\s|\s$|\.\.")
    assert [text for each in rendered.values() for text in each if slip.search(text)] == []

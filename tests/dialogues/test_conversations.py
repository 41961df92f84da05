"""Plays every conversation in this folder through the real gateway, Rasa and actions.

A conversation has a `name` and `turns`, and may have an `audience`, `release: sleep`, and `person`: one of
PEOPLE, whose values are sent first. A turn is `say` (words) or `press` (a button's title), with any of:

    kinds    the kinds of the replies, in order
    has      phrases that the replies contain      lacks   phrases that they do not
    values   all that the conversation then holds  keeps   true if the held values must not change
    data     figures of the replies, as `kind.path.to.figure`; a pair of numbers is a range
    offers   titles among the buttons          means   part of what the first reply has `understood`
"""

from pathlib import Path

import httpx
import pytest
import yaml

from foiltalk.explain import Explainer
from foiltalk.models import Release

ALL_BUT_GLUCOSE = "3 pregnancies, bp 78, skin fold 31, insulin 160, BMI 34.5, pedigree 0.55, age 44"
PEOPLE = {
    "higher": f"{ALL_BUT_GLUCOSE}, glucose 172",
    "on the line": f"{ALL_BUT_GLUCOSE}, glucose 135",
    "nearly": f"{ALL_BUT_GLUCOSE}, glucose 126",
    "lower": "1 pregnancy, glucose 92, bp 66, skin fold 20, insulin 70, BMI 23.5, pedigree 0.2, age 26",
    "start": "I'm 51, my blood sugar was 168 and my BMI is 34.1. That's all I know",
    "severe": "neck 46 cm, age 60, smoker yes, snoring nightly, sleepiness 15",
    "mild": "neck 40 cm, age 50, smoker no, snoring sometimes, sleepiness 20",
}
KINDS = """values ask_value clarify prediction contrast what_if how_to_change how_to_keep importance certainty
    performance cohort define about_model privacy record_refusal referral alert urgent audience summary forget
    help smalltalk out_of_scope comparison assessment measurement counsel left_out people""".split()  # noqa: SIM905
TURN_KEYS = {"say", "press", "kinds", "has", "lacks", "values", "keeps", "data", "offers", "means"}
CONVERSATIONS = [
    pytest.param(conversation, id=f"{path.stem}: {conversation['name']}")
    for path in sorted(Path(__file__).parent.glob("*.yml"))
    for conversation in yaml.safe_load(path.read_bytes())
]
PIMA_RELEASE = Path(__file__).parents[1] / "fixtures" / "pima.release"


def figure_at(messages, path):
    kind, *keys = path.split(".")
    figure = next(message["data"] for message in messages if message["kind"] == kind)
    for key in keys:
        figure = figure[int(key)] if isinstance(figure, list) else figure[key]
    return figure


def without_defaults(part):
    if isinstance(part, dict):
        return {key: without_defaults(it) for key, it in part.items() if it not in (None, "set")}
    return [without_defaults(each) for each in part] if isinstance(part, list) else part


def check_turn(turn, reply, values_before):
    messages = reply["messages"]
    text = "\n".join(message["text"] for message in messages)
    heard = f"after {turn.get('say') or turn['press']!r}:\n{text}"
    assert set(turn) <= TURN_KEYS
    assert [message["kind"] for message in messages] == turn["kinds"], heard
    for phrase in turn.get("has", ()):
        assert str(phrase).lower() in text.lower(), heard
    for phrase in turn.get("lacks", ()):
        assert str(phrase).lower() not in text.lower(), heard
    if "values" in turn:
        assert reply["values"] == pytest.approx(turn["values"], abs=0.06), heard
    if turn.get("keeps"):
        assert reply["values"] == values_before, heard
    for path, expected in turn.get("data", {}).items():
        figure = figure_at(messages, path)
        if isinstance(expected, list) and isinstance(figure, int | float):
            assert expected[0] <= figure <= expected[1], f"{path} {heard}"
        else:
            assert figure == expected, f"{path} {heard}"
    for key, expected in turn.get("means", {}).items():
        assert without_defaults(messages[0]["understood"][key]) == expected, heard
    titles = {button["title"] for message in messages for button in message["buttons"]}
    assert set(turn.get("offers", ())) <= titles, heard


def check_rules_against_the_model(reply, explainer):
    for data in (message["data"] for message in reply["messages"] if message["kind"] == "contrast"):
        values = reply["values"] | data["supposed"]
        assert data["probability"]["value"] == pytest.approx(
            explainer.predict(values).probabilities[data["fact"]].value
        )
        if data["rule"] and not data["predicted"]:
            assert explainer.predict(values | data["foil_example"]).fact == data["foil"]


@pytest.fixture(scope="module")
def explainers(sleep_release_path):
    paths = {"pima": PIMA_RELEASE, "sleep": sleep_release_path}
    return {name: (path, Explainer(Release.load(path))) for name, path in paths.items()}


@pytest.mark.parametrize("conversation", CONVERSATIONS)
def test_conversation(conversation, serve, explainers):
    release, explainer = explainers[conversation.get("release", "pima")]
    with httpx.Client(base_url=serve(release), timeout=60) as client:
        audience = {"audience": conversation.get("audience", "patient")}
        reply = client.post("/api/conversations", json=audience).raise_for_status().json()
        address = f"/api/conversations/{reply['id']}/messages"
        given = (
            [{"say": PEOPLE[conversation["person"]], "kinds": ["values", "prediction"]}]
            if "person" in conversation
            else []
        )
        for turn in given + conversation["turns"]:
            buttons = {
                each["title"]: each["text"] for message in reply["messages"] for each in message["buttons"]
            }
            text = str(turn["say"]) if "say" in turn else buttons[turn["press"]]
            values_before = reply["values"]
            reply = client.post(address, json={"text": text}).raise_for_status().json()
            check_turn(turn, reply, values_before)
            check_rules_against_the_model(reply, explainer)


def test_the_conversations_cover_every_kind_for_both_audiences():
    covered = {"patient": set(), "clinician": set()}
    for (conversation,) in (each.values for each in CONVERSATIONS):
        for turn in conversation["turns"]:
            covered[conversation.get("audience", "patient")].update(turn["kinds"])
    assert covered == {"patient": set(KINDS), "clinician": set(KINDS)}

"""The custom actions. They take a message and the dialogue from Rasa, and hand the replies back."""

import asyncio
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from ..wording import AUDIENCES
from .conversation import ask_next_value, note_figures, note_repetition, respond
from .dialogue import Dialogue
from .migration import load_dialogue
from .questions import Chat, Question, parse_question
from .reading.lexicon import Lexicon
from .reading.message import read_message
from .reading.parse import Parse, Piece
from .served import Served, load_served
from .turn import Turn

DIALOGUE_SLOT, SENTINEL_SLOT, FORM = "dialogue", "values_complete", "values_form"
OPENING = "/open"
SHELL_CHANNEL = "cmdline"

Events = list[dict[str, Any]]


@cache
def lexicon_of(served: Served) -> Lexicon:
    return Lexicon(served.terms)


def _confidences(ranking: Iterable[Mapping[str, Any]]) -> dict[str, float]:
    return {each["name"]: each["confidence"] for each in ranking}


def parse_of(message: Mapping[str, Any]) -> Parse:
    pieces = [
        Piece(it["start"], it["end"], _confidences(it["ranking"]), it.get("asks", False))
        for it in message.get("pieces") or ()
    ]
    ranking = message.get("intent_ranking") or ()
    mended, signs = message.get("mended") or {}, message.get("signs") or ()
    return Parse(message.get("text") or "", _confidences(ranking), pieces, mended, signs)


def take_turn(message: Mapping[str, Any], sent: object, dialogue: Dialogue, served: Served) -> Turn:
    """`sent` is the JSON of a Question that came in place of text."""
    is_opening = message.get("text") == OPENING
    questions: list[Question] = [Chat(act="opening")] if is_opening else []
    questions += [parse_question(sent)] if sent else []
    is_typed = not questions
    questions = questions or read_message(parse_of(message), dialogue, lexicon_of(served))
    dialogue.message_id, dialogue.turn = message.get("message_id"), dialogue.turn + (not is_opening)
    turn = respond(questions, dialogue, served)
    if is_typed and (message.get("intent") or {}).get("name") != "repeat":
        note_repetition(turn)
    note_figures(turn, message.get("text") or "")
    return turn


def envelope(turn: Turn) -> dict[str, Any]:
    dialogue = turn.dialogue
    return {
        "messages": turn.messages,
        "values": dialogue.person.values,
        "made_up": dialogue.person.made_up,
        "person": dialogue.focus,
        "people": [{"id": at, "label": turn.label(at)} for at in sorted(dialogue.people)],
        "audience": dialogue.audience,
        "turn": dialogue.turn,
        "forget": turn.forgets,
    }


def _metadata(tracker: Tracker) -> Mapping[str, Any]:
    return (tracker.get_last_event_for("user") or {}).get("metadata") or {}


def _stored_dialogue(tracker: Tracker) -> Dialogue:
    if (stored := tracker.get_slot(DIALOGUE_SLOT)) is not None:
        return load_dialogue(stored, lexicon_of(load_served()))
    audience = _metadata(tracker).get("audience")
    return Dialogue(audience=audience) if audience in AUDIENCES else Dialogue()


def _deliver(turn: Turn, tracker: Tracker, dispatcher: CollectingDispatcher) -> Events:
    if tracker.get_latest_input_channel() == SHELL_CHANNEL:
        for message in turn.messages:
            dispatcher.utter_message(text=turn.voice.render("shell", message=message))
    else:
        dispatcher.utter_message(json_message=envelope(turn))
    # As one string, Rasa copies it and does not walk it.
    return [SlotSet(DIALOGUE_SLOT, turn.dialogue.model_dump_json())]


async def _answer(tracker: Tracker, dispatcher: CollectingDispatcher) -> tuple[Dialogue, Events]:
    dialogue, message = _stored_dialogue(tracker), tracker.latest_message
    if message.get("message_id") == dialogue.message_id:  # the form validates as it starts, too
        return dialogue, []
    # In a thread, so that one long message does not hold up other conversations.
    turn = await asyncio.to_thread(
        take_turn, message, _metadata(tracker).get("question"), dialogue, load_served()
    )
    is_open = dialogue.form or dialogue.asks_for
    return dialogue, [*_deliver(turn, tracker, dispatcher), SlotSet(SENTINEL_SLOT, None if is_open else True)]


class ActionAnswer(Action):  # type: ignore[misc]  # rasa-sdk is not typed
    def name(self) -> str:
        return "action_answer"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object) -> Events:
        dialogue, events = await _answer(tracker, dispatcher)
        return [*events, FollowupAction(FORM if dialogue.asks_for else "action_listen")]


class ValidateValuesForm(Action):  # type: ignore[misc]
    """While the form is open it gets every message, and any of them may be a question or an emergency."""

    def name(self) -> str:
        return f"validate_{FORM}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object) -> Events:
        return (await _answer(tracker, dispatcher))[1]


class ActionAskValuesComplete(Action):  # type: ignore[misc]
    """Rasa calls this whenever the form wants its slot: it asks for the next value, if one is due."""

    def name(self) -> str:
        return f"action_ask_{SENTINEL_SLOT}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object) -> Events:
        turn = Turn(load_served(), _stored_dialogue(tracker))
        ask_next_value(turn)
        return _deliver(turn, tracker, dispatcher) if turn.messages else []

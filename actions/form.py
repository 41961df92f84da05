"""The form that collects a person's values. Its one slot only says whether they are complete."""

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecutionRejected, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from ..data import Feature
from .answer import (
    FORM,
    SENTINEL_SLOT,
    Events,
    action_for,
    deliver,
    is_new_message,
    stored_dialogue,
    take_up,
)
from .dialogue import Request
from .served import load_served
from .turn import Turn

_FORM_INTENTS = ("inform", "dont_know", "skip_rest")
_MOST_CATEGORY_BUTTONS = 6


class ValidateValuesForm(Action):  # type: ignore[misc]  # rasa-sdk is not typed
    """Takes answers. Anything else is rejected, so that Rasa's rules see it: a form outranks them all."""

    def name(self) -> str:
        return f"validate_{FORM}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object) -> Events:
        dialogue = stored_dialogue(tracker)
        if not is_new_message(tracker, dialogue):
            return []
        take_up(tracker.latest_message, dialogue, load_served())
        if len(dialogue.queue) > 1 or dialogue.queue[0].intent not in _FORM_INTENTS:
            return [ActionExecutionRejected(FORM)]

        turn = action_for(dialogue.queue[0]).respond(dialogue, load_served())
        events = deliver(turn, tracker, dispatcher)
        events.append(SlotSet(SENTINEL_SLOT, None if dialogue.collecting else True))
        if dialogue.queue:
            events.append(FollowupAction(action_for(dialogue.queue[0]).name()))
        return events


class ActionAskValuesComplete(Action):  # type: ignore[misc]
    """Rasa calls this whenever the form wants its slot: it asks for the next value."""

    def name(self) -> str:
        return f"action_ask_{SENTINEL_SLOT}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object) -> Events:
        turn = Turn(load_served(), stored_dialogue(tracker), Request(intent="inform"))
        if not turn.dialogue.asks_next:
            return []
        ask_next_value(turn)
        return deliver(turn, tracker, dispatcher)


def ask_next_value(turn: Turn) -> None:
    dialogue = turn.dialogue
    term = turn.term(dialogue.asked) or turn.term(turn.open_features[0])
    assert term is not None
    again = dialogue.times_asked > 0
    dialogue.asked, dialogue.times_asked = term.name, dialogue.times_asked + 1
    quantity = term.quantity
    categories = (quantity.categories or ()) if isinstance(quantity, Feature) else ()
    few = categories if len(categories) <= _MOST_CATEGORY_BUTTONS else ()
    left = len(turn.open_features)
    turn.say(
        "ask_value",
        data={"feature": term.name, "left": left},
        choices=[turn.voice.value_button(quantity, category) for category in few],
        suggest=[
            "dont_know",
            "skip_rest" if turn.has_enough_values else "example",
            turn.voice.define_button(quantity),
        ],
        quantity=quantity,
        categories=categories,
        left=left,
        again=again,
    )

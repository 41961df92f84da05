"""What every action shares: taking a request from the tracker, and handing replies back to Rasa."""

import re
from abc import ABC, abstractmethod
from typing import Any, ClassVar

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from ..data import FoiltalkError
from ..wording import AUDIENCES
from .dialogue import Answered, Dialogue, Request
from .routing import plan
from .served import load_served
from .turn import Turn

DIALOGUE_SLOT, SENTINEL_SLOT, FORM = "dialogue", "values_complete", "values_form"
SHELL_CHANNEL = "cmdline"
MOST_ACTIONS = 6  # with the form's own, this stays under the ten that Rasa allows in a turn
MOST_TIMES_ASKED = 4  # someone who passes over a question this often wants to talk about something else

Events = list[dict[str, Any]]


def stored_dialogue(tracker: Tracker) -> Dialogue:
    stored = tracker.get_slot(DIALOGUE_SLOT)
    if stored is not None:
        return Dialogue.model_validate(stored)
    metadata = (tracker.get_last_event_for("user") or {}).get("metadata") or {}
    audience = metadata.get("audience")
    return Dialogue(audience=audience) if audience in AUDIENCES else Dialogue()


def is_new_message(tracker: Tracker, dialogue: Dialogue) -> bool:
    return bool(tracker.latest_message.get("message_id") != dialogue.message_id)


def take_up_message(tracker: Tracker, dialogue: Dialogue) -> None:
    message = tracker.latest_message
    dialogue.queue = plan(message, dialogue, load_served())[:MOST_ACTIONS]
    dialogue.message_id = message.get("message_id")
    dialogue.offered = {}
    first = dialogue.queue[0].intent
    if first not in ("affirm", "deny"):
        dialogue.on_yes = None
    dialogue.turn += first != "open"


def deliver(turn: Turn, tracker: Tracker, dispatcher: CollectingDispatcher) -> Events:
    """Send the replies, and return the event that stores the dialogue."""
    dialogue = turn.dialogue
    state = dialogue.model_dump(mode="json")
    if tracker.get_latest_input_channel() == SHELL_CHANNEL:
        for message in turn.messages:
            dispatcher.utter_message(text=turn.voice.render("shell", message=message))
    else:
        envelope = {"messages": turn.messages, "values": dialogue.person.values, "state": state}
        envelope |= {"audience": dialogue.audience, "turn": dialogue.turn, "forget": turn.forgets}
        dispatcher.utter_message(json_message=envelope)
    return [SlotSet(DIALOGUE_SLOT, state)]


class Answer(Action, ABC):  # type: ignore[misc]  # rasa-sdk is not typed
    """An action that answers the requests of some intents. `ActionSayThis` is `action_say_this`."""

    intents: ClassVar[tuple[str, ...]]
    repeatable: ClassVar[bool] = True  # it changes nothing but the context, so it can be said again
    by_intent: ClassVar[dict[str, type["Answer"]]] = {}

    def __init_subclass__(cls) -> None:
        Answer.by_intent |= dict.fromkeys(cls.intents, cls)

    def name(self) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()

    @abstractmethod
    def answer(self, turn: Turn) -> None: ...

    def respond(self, dialogue: Dialogue) -> Turn:
        """Answer the first request of the queue."""
        turn = Turn(load_served(), dialogue, dialogue.queue.pop(0))
        before = Answered(request=turn.request, context=dialogue.context.model_copy(deep=True))
        try:
            self.answer(turn)
        except FoiltalkError as refusal:
            dialogue.context = before.context
            turn.say("clarify.refused", reason=str(refusal), suggest=turn.next_steps())
        dialogue.asks_next = dialogue.collecting and not turn.holds_form and not dialogue.queue
        if self.repeatable and turn.messages:
            dialogue.last = before
        return turn

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object) -> Events:
        dialogue = stored_dialogue(tracker)
        if is_new_message(tracker, dialogue):
            take_up_message(tracker, dialogue)
        if dialogue.queue and dialogue.queue[0].intent in self.intents:
            turn = self.respond(dialogue)
        else:
            turn = Turn(load_served(), dialogue, Request(intent=self.intents[0]))
        if not dialogue.queue and dialogue.times_asked >= MOST_TIMES_ASKED:
            dialogue.collecting, dialogue.asked, dialogue.times_asked = False, None, 0
        return deliver(turn, tracker, dispatcher) + _what_follows(turn, tracker)


def _what_follows(turn: Turn, tracker: Tracker) -> Events:
    dialogue, events = turn.dialogue, []
    if tracker.active_loop_name and not dialogue.collecting:
        events += [ActiveLoop(None), SlotSet("requested_slot", None)]
    if dialogue.queue:
        return [*events, FollowupAction(Answer.by_intent[dialogue.queue[0].intent]().name())]
    if dialogue.collecting and dialogue.asks_next:
        return [SlotSet(SENTINEL_SLOT, None), FollowupAction(FORM)]
    return [*events, FollowupAction("action_listen")]

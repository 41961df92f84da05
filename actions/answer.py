"""What every action shares: taking a request from the tracker, and handing replies back to Rasa."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from ..data import FoiltalkError
from ..wording import AUDIENCES
from .dialogue import Answered, Dialogue, Request
from .routing import plan
from .served import Served, load_served
from .turn import Turn

DIALOGUE_SLOT, SENTINEL_SLOT, FORM = "dialogue", "values_complete", "values_form"
SHELL_CHANNEL = "cmdline"
MOST_ACTIONS = 8  # with the form before and after them, this is the ten that Rasa allows in a turn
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


def take_up(message: Mapping[str, Any], dialogue: Dialogue, served: Served) -> None:
    """Begin a turn: queue what the message asks for, and let lapse what the last turn offered."""
    dialogue.queue = plan(message, dialogue, served)
    dialogue.message_id = message.get("message_id")
    dialogue.offered, dialogue.cautions_given, dialogue.actions_run = {}, [], 0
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
        envelope: dict[str, object] = {
            "messages": turn.messages,
            "values": dialogue.person.values,
            "state": state,
        }
        envelope |= {"audience": dialogue.audience, "turn": dialogue.turn, "forget": turn.forgets}
        dispatcher.utter_message(json_message=envelope)
    return [SlotSet(DIALOGUE_SLOT, state)]


class Answer(Action, ABC):  # type: ignore[misc]  # rasa-sdk is not typed
    """An action that answers the requests of some intents. `ActionSayThis` is `action_say_this`."""

    intents: ClassVar[tuple[str, ...]] = ()
    repeatable: ClassVar[bool] = True  # it changes nothing but the context, so it can be said again
    by_intent: ClassVar[dict[str, type["Answer"]]] = {}

    def __init_subclass__(cls) -> None:
        Answer.by_intent |= dict.fromkeys(cls.intents, cls)

    def name(self) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()

    @abstractmethod
    def answer(self, turn: Turn) -> None: ...

    def respond(self, dialogue: Dialogue, served: Served) -> Turn:
        """Answer the first request of the queue."""
        turn = Turn(served, dialogue, dialogue.queue.pop(0))
        before = Answered(request=turn.request, context=dialogue.context.model_copy(deep=True))
        try:
            self.answer(turn)
        except FoiltalkError as refusal:
            dialogue.context = before.context
            turn.say("clarify.refused", reason=str(refusal), suggest=turn.next_steps())
        if self.repeatable and turn.messages:
            dialogue.last = before
        _count_action(turn)
        if not dialogue.queue:
            _settle_form(turn)
        dialogue.asks_next = dialogue.collecting and not turn.holds_form and not dialogue.queue
        return turn

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object) -> Events:
        dialogue, served = stored_dialogue(tracker), load_served()
        if is_new_message(tracker, dialogue):
            take_up(tracker.latest_message, dialogue, served)
        if dialogue.queue and dialogue.queue[0].intent in self.intents:
            turn = self.respond(dialogue, served)
        else:  # the dialogue has overruled the NLU, and this action only hands the request on
            turn = Turn(served, dialogue, Request(intent=self.intents[0]))
            dialogue.actions_run += 1
        return deliver(turn, tracker, dispatcher) + _what_follows(dialogue, tracker)


def action_for(request: Request) -> Answer:
    return Answer.by_intent[request.intent]()


def _count_action(turn: Turn) -> None:
    dialogue = turn.dialogue
    dialogue.actions_run += 1
    if dialogue.queue and dialogue.actions_run >= MOST_ACTIONS:
        dialogue.queue = []
        turn.say("clarify.too_much")


def _settle_form(turn: Turn) -> None:
    dialogue = turn.dialogue
    if dialogue.times_asked >= MOST_TIMES_ASKED or not (turn.open_features or dialogue.asked):
        dialogue.collecting, dialogue.times_asked = False, 0
    if not (dialogue.collecting or turn.holds_form):
        dialogue.asked = None


def _what_follows(dialogue: Dialogue, tracker: Tracker) -> Events:
    events = []
    if tracker.active_loop_name and not dialogue.collecting:
        events += [ActiveLoop(None), SlotSet("requested_slot", None)]
    if dialogue.queue:
        return [*events, FollowupAction(action_for(dialogue.queue[0]).name())]
    if dialogue.asks_next:
        return [SlotSet(SENTINEL_SLOT, None), FollowupAction(FORM)]
    return [*events, FollowupAction("action_listen")]

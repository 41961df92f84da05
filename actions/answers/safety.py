"""Emergencies, flagged values, medical advice and requests for a record."""

from collections.abc import Iterable

from ..answer import Answer
from ..reading.measuring import RaisedAlert, alerts_for
from ..turn import Turn


def say_alerts(turn: Turn, alerts: Iterable[RaisedAlert]) -> None:
    by_message = {raised.alert.message: raised for raised in alerts}
    turn.dialogue.cautions_given += by_message
    if by_message:
        raised = list(by_message.values())
        flagged = [{"quantity": each.quantity.name, "typed": each.typed} for each in raised]
        turn.say("alert", data={"flagged": flagged}, alerts=raised)


def standing_alerts(turn: Turn) -> list[RaisedAlert]:
    """The alerts that the stored values raise."""
    numbers = ((name, value) for name, value in turn.person.values.items() if isinstance(value, float))
    return [
        raised
        for name, value in numbers
        for raised in alerts_for(turn.schema.feature(name), value, turn.voice.amount(name, value))
    ]


class ActionAlert(Answer):
    """A flagged value that came up inside some other question."""

    intents = ("alert",)
    repeatable = False

    def answer(self, turn: Turn) -> None:
        say_alerts(turn, turn.read().alerts)


class ActionUrgent(Answer):
    intents = ("urgent", "self_harm", "still_urgent")

    def answer(self, turn: Turn) -> None:
        turn.holds_form = turn.person.told_of_emergency = True
        contacts, again = turn.served.emergency_contacts, turn.request.intent == "still_urgent"
        if not again:
            turn.context.topic = turn.request.intent
        self_harm = turn.context.topic == "self_harm"
        turn.say(
            "urgent.again" if again else "urgent",
            data={"self_harm": self_harm, "contacts": contacts},
            self_harm=self_harm,
            contacts=contacts,
        )
        say_alerts(turn, turn.read().alerts)


class ActionRefer(Answer):
    intents = ("medical_advice",)

    def answer(self, turn: Turn) -> None:
        suggest = ["summary", "how_to_change", "why"] if turn.has_enough_values else turn.next_steps()
        turn.context.topic = None
        turn.say("referral", has_result=turn.has_enough_values, suggest=suggest)


class ActionRefuseRecord(Answer):
    intents = ("record_request",)

    def answer(self, turn: Turn) -> None:
        turn.say(
            "record_refusal", suggest=["compare" if turn.person.values else "example", "cohort", "privacy"]
        )

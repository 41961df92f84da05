"""What must be said of a person whatever the model predicts: alerts, and signs that it does not suit them."""

from collections.abc import Iterable
from typing import Any

from ...data.schema import Exclusion
from ..questions import Reading
from ..turn import Turn
from .measuring import RaisedAlert, alerts_of

_MOST_FLAGGED = 20


def say_alerts(turn: Turn, readings: Iterable[Reading]) -> list[Reading]:
    """Returns the readings that surely call for one."""
    found = [(it, alerts_of(turn.terms[it.quantity], it, turn.person)) for it in readings if it.quantity]
    raised = list({(it.quantity.name, it.alert.message): it for _, alerts in found for it in alerts}.values())
    turn.cautioned |= {each.alert.message for each in raised}
    if raised:
        flagged = [{"quantity": each.quantity.name, "typed": each.typed} for each in raised]
        turn.say("alert", data={"flagged": flagged}, alerts=raised)
    return [reading for reading, alerts in found if any(not each.supposing for each in alerts)]


def remember_flagged(turn: Turn, flagged: list[Reading], given: set[str | None]) -> None:
    """For the summary. A new reading of a quantity takes the place of the one before."""
    kept = [each for each in turn.person.flagged if each.quantity not in given]
    turn.person.flagged = list(dict.fromkeys([*kept, *flagged]))[-_MOST_FLAGGED:]


def standing_alerts(turn: Turn) -> list[RaisedAlert]:
    person, voice = turn.person, turn.voice
    raised = [
        RaisedAlert(feature, alert, voice.amount(feature, value))
        for feature in turn.schema.features
        if isinstance(value := person.values.get(feature.name), float) and (alert := feature.alert_for(value))
    ]
    raised += [
        it
        for each in person.flagged
        if each.quantity
        for it in alerts_of(turn.terms[each.quantity], each, person)
    ]
    return list({(each.quantity.name, each.alert.message): each for each in raised}.values())


def exclusions_of(turn: Turn) -> list[Exclusion]:
    person = turn.person

    def by_value(exclusion: Exclusion) -> bool:
        value = person.values.get(exclusion.feature or "")
        if not isinstance(value, float):
            return False
        too_low = exclusion.below is not None and value < exclusion.below
        return too_low or (exclusion.above is not None and value > exclusion.above)

    said = {*person.cautions, *(turn.terms.cautions_for(person.sex) if person.sex else ())}
    return [each for at, each in enumerate(turn.schema.exclusions) if at in said or by_value(each)]


def not_yet_said(turn: Turn) -> dict[str, Any]:
    """The cautions that go with a result, less those that this turn has given already."""
    alerts = [each for each in standing_alerts(turn) if each.alert.message not in turn.cautioned]
    exclusions = [each for each in exclusions_of(turn) if each.message not in turn.cautioned]
    turn.cautioned |= {each.alert.message for each in alerts} | {each.message for each in exclusions}
    return {"alerts": alerts, "exclusions": exclusions}

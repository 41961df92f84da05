"""The result: what it is, how sure, how far values could move it, and in summary."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from ...data import Value
from ...explain.results import Gap, Prediction
from ..dialogue import Pending
from ..questions import (
    Certainty,
    Focus,
    Forget,
    HowToChange,
    Performance,
    Predict,
    Privacy,
    Room,
    SetAudience,
    Standing,
    Summary,
    Tolerance,
    Why,
    WorthMeasuring,
)
from ..turn import Turn
from .cautions import exclusions_of, not_yet_said, standing_alerts
from .form import open_features, require_values
from .register import answers
from .supposing import values_in_play

_MOST_UPDATES_TRACED = 6


def stands_in(turn: Turn, values: dict[str, Value], features: Iterable[str]) -> list[str]:
    """Those that may count only as a hint at an unknown value: the model is unsure that they matter."""
    if len(values) == len(turn.schema.features):
        return []
    return [name for name in features if name in turn.served.doubtful_features]


def advice_for(turn: Turn, fact: str) -> Room | HowToChange:
    return Room() if turn.schema.event not in (None, fact) else HowToChange()


def _since_the_update(turn: Turn, question: Predict, fact: str) -> Gap | None:
    """Whoever sees the figure move wants to know what moved it."""
    before, values = turn.person.before, turn.person.values
    is_news, turn.person.is_unseen = turn.person.is_unseen, False
    if not is_news or before is None or question.supposing or question.without:
        return None
    if sum(before.get(name) != values.get(name) for name in before | values) > _MOST_UPDATES_TRACED:
        return None
    return turn.explainer.gap(before, values, turn.schema.event or fact)


def _at_their_cutoff(turn: Turn, question: Predict, prediction: Prediction) -> Prediction | None:
    """The result at the last cutoff that the user named, if that is another result."""
    cutoff = turn.dialogue.cutoff = question.cutoff or turn.dialogue.cutoff
    if cutoff is None or question.cutoff or question.without:
        return None
    theirs = turn.explainer.predict(turn.person.values | turn.supposed, cutoff=cutoff)
    return theirs if theirs.fact != prediction.fact else None


@answers
def predict(turn: Turn, question: Predict) -> None:
    require_values(turn)
    was_supposing = bool(turn.context.supposing) and not question.supposing
    whole = values_in_play(turn, question.supposing)
    without = {turn.terms.feature_of(name).name for name in question.without}
    prediction = turn.explainer.predict(
        {name: it for name, it in whole.items() if name not in without}, cutoff=question.cutoff
    )
    askable = {*open_features(turn), *turn.person.asked} - {*turn.person.unknown}
    offer = (
        next((it for it in prediction.unknown if it.feature in askable), next(iter(prediction.unknown), None))
        if question.offer
        else None
    )
    if offer and offer.feature in askable:
        turn.dialogue.pending = Pending(quantity=offer.feature)
    turn.person.offered |= question.offer
    turn.context.reasons = []
    why = (
        Why(fact=prediction.fact, foil=prediction.runner_up)
        if not (question.cutoff or without or question.supposing)
        else Why(supposing=question.supposing)
    )
    title = f"Why {turn.voice.result(prediction.fact)}?" if turn.voice.plainly and why.fact else None
    turn.say(
        "prediction",
        data=prediction.to_dict() | ({"cutoff": question.cutoff} if question.cutoff else {}),
        suggest=[turn.button(why, title), Certainty(), advice_for(turn, prediction.fact)],
        prediction=replace(
            prediction, clipped=tuple(it for it in prediction.clipped if it.feature not in turn.cautioned)
        ),
        cutoff=question.cutoff or turn.schema.outcome.cutoff,
        with_them=turn.explainer.predict(whole) if without else None,
        offer=offer,
        can_be_added=offer is not None and offer.feature in askable,
        back_to_real=was_supposing,
        since=_since_the_update(turn, question, prediction.fact),
        theirs=_at_their_cutoff(turn, question, prediction),
        their_cutoff=turn.dialogue.cutoff,
        **not_yet_said(turn),
    )


@answers
def certainty(turn: Turn, question: Certainty) -> None:
    require_values(turn)
    values = values_in_play(turn, question.supposing)
    prediction, contrast = turn.explainer.predict(values), turn.explainer.contrast(values)
    turn.say(
        "certainty",
        data=prediction.to_dict() | {"stability": contrast.stability, "status": contrast.status},
        suggest=[Performance(), Predict() if question.supposing else Standing(), Privacy(topic="cost")],
        prediction=prediction,
        contrast=contrast,
    )


@answers
def worth_measuring(turn: Turn, question: WorthMeasuring) -> None:
    require_values(turn)
    name = question.feature and turn.terms.feature_of(question.feature).name
    values = values_in_play(turn, ())
    prediction = turn.explainer.predict(values)
    swing = next((each for each in prediction.unknown if name in (None, each.feature)), None)
    turn.context.quantity = swing.feature if swing else name
    turn.say(
        "measurement.worth",
        data={
            "feature": turn.context.quantity,
            "unknown": swing and swing.to_dict(),
            "prediction": prediction.to_dict(),
        },
        suggest=[Tolerance(), Certainty(), Summary()],
        prediction=prediction,
        swing=swing,
        name=name,
    )


@answers
def tolerance(turn: Turn, question: Tolerance) -> None:
    require_values(turn)
    name = question.feature and turn.terms.feature_of(question.feature).name
    room = turn.explainer.room(values_in_play(turn, ()))
    measured = (
        each
        for each in room.margins
        if each.distance is not None and turn.terms[each.condition.feature] is not turn.terms.age
    )
    margins = [
        each for each in (room.margins if name else measured) if name in (None, each.condition.feature)
    ]
    turn.context.quantity = margins[0].condition.feature if margins else name
    turn.say(
        "measurement.tolerance",
        data=room.to_dict() | {"margins": [each.to_dict() for each in margins[:2]]},
        suggest=[Certainty(), WorthMeasuring(), Summary()],
        room=room,
        margins=margins[:2],
        name=name,
        is_known=name in turn.person.values or name is None,
    )


@answers
def summary(turn: Turn, question: Summary) -> None:
    person, release = turn.person, turn.served.release
    if not (person.flagged or person.alarmed):  # those must reach a summary even with no result
        require_values(turn)
    values = values_in_play(turn, ())
    prediction, contrast = turn.explainer.predict(values), turn.explainer.contrast(values)
    other = SetAudience(
        audience="clinician" if turn.voice.plainly else "patient", for_now=not turn.voice.plainly
    )
    turn.say(
        "summary.line" if question.one_line and prediction.enough_values else "summary",
        data=prediction.to_dict()
        | {
            "contrast": contrast.to_dict(),
            "made_up": person.made_up,
            "release": {"id": release.id, "created": str(release.created)},
        },
        suggest=[other, Focus(relation=person.relation if turn.voice.plainly else None), Forget()],
        values=values,
        dates=person.dates,
        prediction=prediction,
        contrast=contrast,
        standing_in=stands_in(turn, values, [each.feature for each in contrast.rule]),
        today=date.today(),
        exclusions=exclusions_of(turn),
        alerts=standing_alerts(turn),
        alarmed=person.alarmed,
    )

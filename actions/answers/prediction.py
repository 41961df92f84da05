"""The result, how sure it is, and a summary of it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from ...data import Value
from ...explain.results import Contrast
from ..answer import Answer
from ..dialogue import Context
from ..person import exclusions_of
from ..turn import Turn
from .safety import standing_alerts


def needs_values(turn: Turn) -> bool:
    """With too few values for a class: say so, ask for more, and keep the question for later."""
    if turn.has_enough_values:
        return False
    dialogue = turn.dialogue
    if turn.request.text and not turn.open_features:
        turn.person.skipped = []  # they ask again, so the form does too
    telling = [unknown.feature for unknown in turn.predict().unknown]
    still_open = [name for name in telling if name in turn.open_features]
    if turn.request.intent != "ask_prediction":
        dialogue.deferred = turn.request
    if still_open and turn.person.values and not dialogue.collecting:
        dialogue.asked = still_open[0]
    dialogue.collecting, dialogue.times_asked = bool(still_open), 0
    turn.say(
        "ask_value.too_few",
        data={"known": len(turn.person.values), "needed": turn.schema.values_needed, "most_telling": telling},
        suggest=[] if still_open else ["example", "next_person", "about_model"],
        known=len(turn.person.values),
        telling=telling,
        will_ask=bool(still_open),
    )
    return True


def values_in_play(turn: Turn) -> dict[str, Value]:
    """The supposed values while the talk is of a what-if, and otherwise the real ones."""
    if turn.scan.has(r"\b(?:real|actual|original|own)\b"):
        leave_what_if(turn)
    return turn.supposed_values


def leave_what_if(turn: Turn) -> None:
    turn.context.supposed = {}


def last_contrast(turn: Turn, values: dict[str, Value]) -> Contrast:
    contrast = turn.explainer.contrast(values, turn.context.foil, turn.context.held)
    if contrast.status == "same_class":  # the values have changed sides since the foil was named
        return turn.explainer.contrast(values, None, turn.context.held)
    return contrast


def stands_in(turn: Turn, values: dict[str, Value], features: Iterable[str]) -> list[str]:
    """Those that may count only as a hint at an unknown value: the model is unsure that they matter."""
    if len(values) == len(turn.schema.features):
        return []
    return [name for name in features if name in turn.served.doubtful_features]


class ActionPredict(Answer):
    intents = ("ask_prediction", "reset_what_if")

    def answer(self, turn: Turn) -> None:
        if turn.scan.has(r"\bundo\b") and not turn.context.supposed:
            turn.then("show_values")  # a stored value is changed by giving it again
            return
        if needs_values(turn):
            return
        prediction, given = turn.predict(), turn.dialogue.cautions_given
        turn.dialogue.context = Context(topic="prediction")
        fine_already = turn.schema.event not in (None, prediction.fact)
        turn.say(
            "prediction",
            data=prediction.to_dict(),
            suggest=[
                turn.voice.contrast_button(prediction.fact, prediction.runner_up),
                "certainty",
                "how_to_keep" if fine_already else "how_to_change",
            ],
            prediction=replace(
                prediction, clipped=tuple(c for c in prediction.clipped if c.feature not in given)
            ),
            after_emergency=turn.person.told_of_emergency,
            back_to_real=turn.request.intent == "reset_what_if",
            exclusions=[
                each for each in exclusions_of(turn.person, turn.schema) if each.message not in given
            ],
            alerts=[each for each in standing_alerts(turn) if each.alert.message not in given],
        )


class ActionCertainty(Answer):
    intents = ("certainty",)

    def answer(self, turn: Turn) -> None:
        if not turn.has_enough_values and not turn.person.values:
            turn.hand_to("performance")
        elif not needs_values(turn):
            values = values_in_play(turn)
            prediction, contrast = turn.explainer.predict(values), last_contrast(turn, values)
            turn.context.topic = "certainty"
            turn.say(
                "certainty",
                data=prediction.to_dict() | {"stability": contrast.stability, "status": contrast.status},
                suggest=["performance", "real_values" if turn.context.supposed else "compare", "privacy"],
                prediction=prediction,
                contrast=contrast,
                supposed=turn.context.supposed,
            )


class ActionSummarise(Answer):
    intents = ("summary",)

    def answer(self, turn: Turn) -> None:
        if needs_values(turn):
            return
        values, release = turn.person.values, turn.served.release
        prediction, contrast = turn.predict(), turn.explainer.contrast(values)
        turn.context.topic = "summary"
        turn.say(
            "summary",
            data=prediction.to_dict()
            | {
                "values": values,
                "contrast": contrast.to_dict(),
                "release": {"id": release.id, "created": str(release.created)},
            },
            suggest=["other_audience", "next_person", "forget"],
            values=values,
            prediction=prediction,
            contrast=contrast,
            standing_in=stands_in(turn, values, [each.feature for each in contrast.rule]),
            today=date.today(),
            exclusions=exclusions_of(turn.person, turn.schema),
            alerts=standing_alerts(turn),
        )

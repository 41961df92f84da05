"""Why this instead of that, and what else matters."""

from typing import Any

from ...data import Value
from ...explain.results import Contrast
from ...wording import Button
from ..answer import Answer
from ..reading.contrasts import read_held, read_sides
from ..reading.groups import is_about_group
from ..turn import GROUP_TOPICS, Turn
from .groups import follows_group_talk
from .prediction import last_contrast, leave_what_if, needs_values, stands_in, values_in_play

_MOST_FEATURES_AT_ONCE = 2


def _try_button(turn: Turn, contrast: Contrast) -> Button | None:
    """An offer to try a healthy value that lies safely past the threshold, if there is one."""
    if len(contrast.rule) != 1 or contrast.foil == turn.schema.event:
        return None
    (lead,) = contrast.rule
    healthy = turn.schema.feature(lead.feature).healthy
    if healthy is None or lead.total is None:
        return None
    if lead.op == ">" and lead.total.low is not None and lead.total.low >= healthy[0]:
        return turn.voice.what_if_button({lead.feature: min(lead.total.low, healthy[1])})
    return None


def _contrast_data(turn: Turn, contrast: Contrast, values: dict[str, Value]) -> dict[str, Any]:
    data = contrast.to_dict() | {"supposed": turn.context.supposed}
    if turn.dialogue.audience == "clinician" and contrast.rule:
        data["tree"] = turn.explainer.foil_tree(values, contrast.foil, contrast.held).to_dict()
        data["curve"] = turn.explainer.risk_curve(values, contrast.rule[0].feature).to_dict()
    return data


def _say_contrast(turn: Turn, template: str, values: dict[str, Value], **figures: Any) -> None:
    contrast, context = last_contrast(turn, values), turn.context
    context.topic = template
    context.reasons_given = [condition.feature for condition in contrast.rule]
    context.feature = context.reasons_given[0] if contrast.rule else context.feature
    turn.say(
        template,
        data=_contrast_data(turn, contrast, values),
        suggest=[
            "other_reason" if contrast.rule else "importance",
            "real_values" if context.supposed else _try_button(turn, contrast),
            "certainty",
            "how_to_keep" if contrast.foil == turn.schema.event else "how_to_change",
        ],
        contrast=contrast,
        values=values,
        standing_in=stands_in(turn, values, context.reasons_given),
        supposed=context.supposed,
        **figures,
    )


class ActionContrast(Answer):
    intents = ("ask_why",)

    def answer(self, turn: Turn) -> None:
        if needs_values(turn):
            return
        sides, held, context = read_sides(turn.scan), read_held(turn.scan), turn.context
        real_fact = turn.predict().fact
        if sides.assumed == real_fact or (sides.foil and not sides.assumed and sides.foil != real_fact):
            leave_what_if(turn)
        values = values_in_play(turn)
        fact = turn.explainer.predict(values).fact if context.supposed else real_fact

        mistaken = sides.assumed not in (None, fact) or sides.foil == fact
        if sides.assumed or sides.foil or not held:
            context.foil = next(
                (name for name in (sides.assumed, sides.foil) if name not in (None, fact)), None
            )
        sounds_diagnosed = sides.assumed is not None and turn.scan.has(
            r"\bi(?: have| got| am|'?m|'?ve)\b|\b(?:am|have) i\b"
        )
        adds_to_last = held and turn.scan.has(r"\b(?:too|also|as well)\b")
        context.held = list(dict.fromkeys([*context.held, *held])) if adds_to_last else held
        _say_contrast(turn, "contrast", values, mistaken=mistaken, sounds_diagnosed=sounds_diagnosed)


class ActionOtherReason(Answer):
    intents = ("ask_other_reason",)

    def answer(self, turn: Turn) -> None:
        if needs_values(turn):
            return
        values, context = values_in_play(turn), turn.context
        given = context.reasons_given or [condition.feature for condition in last_contrast(turn, values).rule]
        context.held = list(dict.fromkeys([*context.held, *(read_held(turn.scan) or given)]))
        _say_contrast(turn, "contrast", values, mistaken=False)


class ActionTellMore(Answer):
    intents = ("ask_more",)
    _DEEPER = (
        ("prediction", "ask_why"),
        ("what_if", "ask_why"),
        ("summary", "ask_why"),
        ("contrast.more", "certainty"),
        ("importance", "certainty"),
        ("how_to_change", "importance"),
        ("how_to_keep", "importance"),
        ("compare", "importance"),
        ("certainty", "performance"),
        ("about_model", "performance"),
        ("performance", "weak_spots"),
        ("privacy", "privacy_details"),
    )

    def answer(self, turn: Turn) -> None:
        topic = turn.context.topic
        if turn.scan.features:
            turn.hand_to("ask_about_feature")
        elif topic == "contrast":
            _say_contrast(turn, "contrast.more", values_in_play(turn))
        elif topic == "cohort":
            turn.then("cohort", "their distribution" if turn.context.feature else "their outcomes")
        elif deeper := dict(self._DEEPER).get(topic or ""):
            turn.then(deeper, "for them" if topic in GROUP_TOPICS else "")
        elif turn.dialogue.asked:
            turn.then("define")
        else:
            turn.then("ask_why" if turn.has_enough_values else "help")


class ActionAboutFeature(Answer):
    """ "What about X?" asks the last question again, of X."""

    intents = ("ask_about_feature",)

    def answer(self, turn: Turn) -> None:
        topic, words = turn.context.topic, turn.scan.text.replace("?", " ").split()
        by_band = [each.name for each in turn.schema.features if not each.bands.keys().isdisjoint(words)]
        features = turn.scan.features or by_band
        elliptical = turn.scan.has(r"^\W*(?:ok\w*\W+)?(?:and|what about|how about)\b")
        if elliptical and topic in ("cohort", "compare", "define", "how_to_change", "how_to_keep"):
            turn.hand_to(topic)
        elif is_about_group(turn.scan):
            turn.hand_to(topic if topic and topic in GROUP_TOPICS else "cohort")
        elif not features and turn.scan.classes:
            turn.then("ask_why", f"why not {turn.scan.classes[0].name}")
        elif not features:
            turn.say("about_model.unused", suggest=["importance", "about_model"])
        else:
            for feature in features[:_MOST_FEATURES_AT_ONCE]:
                self._say_role(turn, feature)

    @staticmethod
    def _say_role(turn: Turn, feature: str) -> None:
        values = values_in_play(turn) if turn.has_enough_values else None
        importance = turn.explainer.importance(values)
        margins = turn.explainer.room(values).margins if values else ()
        margin = next((each for each in margins if each.condition.feature == feature), None)
        turn.context.topic, turn.context.feature = "importance", feature
        turn.say(
            "importance.feature",
            data=importance.to_dict() | {"feature": feature, "margin": margin and margin.to_dict()},
            suggest=[turn.voice.define_button(turn.schema.feature(feature)), "importance", "compare"],
            feature=feature,
            importance=importance,
            margin=margin,
            supposed=turn.context.supposed,
        )


class ActionImportance(Answer):
    intents = ("importance",)

    def answer(self, turn: Turn) -> None:
        if follows_group_talk(turn):
            turn.hand_to("group_importance")
            return
        values = values_in_play(turn) if turn.has_enough_values else None
        importance = turn.explainer.importance(values)
        turn.context.topic = "importance"
        turn.context.feature = (importance.personal or importance.overall)[0].feature
        turn.say(
            "importance",
            data=importance.to_dict(),
            suggest=["how_to_change", "compare", "certainty"] if values else turn.next_steps(),
            importance=importance,
            supposed=turn.context.supposed,
        )

"""Why this instead of that, and what matters."""

from ...data import Value
from ...explain.results import Contrast, Evidence, WhatIf
from ..questions import (
    Certainty,
    Change,
    Define,
    Effect,
    HowToChange,
    Importance,
    Predict,
    Standing,
    Suppose,
    Why,
)
from ..turn import Turn
from .form import require_values
from .register import answers
from .result import advice_for, stands_in
from .supposing import values_in_play

_MOST_OTHER_CATEGORIES = 3


def _worth_trying(turn: Turn, contrast: Contrast) -> Suppose | None:
    """A healthy value that lies safely past the threshold, if there is one."""
    if len(contrast.rule) != 1 or contrast.foil == turn.schema.event:
        return None
    (lead,) = contrast.rule
    feature = turn.schema.feature(lead.feature)
    if not (
        feature.healthy
        and lead.op == ">"
        and lead.total
        and lead.total.low
        and lead.total.low >= feature.healthy[0]
    ):
        return None
    voice = turn.voice
    amount = float(voice.number(feature, min(lead.total.low, feature.healthy[1])))
    return Suppose(scenarios=((Change(quantity=feature.name, amount=amount, unit=voice.unit(feature)),),))


@answers
def why(turn: Turn, question: Why) -> None:
    require_values(turn)
    values, explainer = values_in_play(turn, question.supposing), turn.explainer
    hold = [turn.terms.feature_of(name).name for name in question.hold]
    predicted = explainer.predict(values).fact
    named = [name for name in (question.fact, question.foil) if name not in (None, predicted)]
    # With neither side the result, the contrast is between the two that were named.
    fact = named[0] if len(set(named)) == 2 else None
    contrast = explainer.contrast(values, named[-1] if named else None, hold, fact=fact)
    turn.context.reasons = [each.feature for each in contrast.rule]
    turn.context.quantity = next(iter(turn.context.reasons), turn.context.quantity)
    data = contrast.to_dict()
    if turn.dialogue.audience == "clinician" and contrast.rule:
        data["tree"] = explainer.foil_tree(values, named[-1] if named else None, hold, fact=fact).to_dict()
        data["curve"] = explainer.risk_curve(values, contrast.rule[0].feature).to_dict()
    another = question.but(hold=tuple(dict.fromkeys([*hold, *turn.context.reasons])), detail=False)
    turn.say(
        "contrast.more" if question.detail else "contrast",
        data=data,
        suggest=[
            another if contrast.rule else Importance(),
            Predict() if question.supposing else _worth_trying(turn, contrast),
            Certainty(supposing=question.supposing),
            advice_for(turn, predicted),
        ],
        contrast=contrast,
        line_moved=isinstance(turn.earlier, Predict) and turn.earlier.cutoff is not None,
        values=values,
        standing_in=stands_in(turn, values, turn.context.reasons),
        mistaken=question.fact not in (None, predicted) or question.foil == predicted,
    )


def _otherwise(turn: Turn, values: dict[str, Value], own: Evidence) -> list[WhatIf]:
    """The chance with each other category, or with the typical amount."""
    feature = turn.schema.feature(own.feature)
    others = feature.categories or [round(float(own.typical), feature.shown_decimals)]
    tried = [it for it in others if it != own.value and it not in feature.missing_numbers]
    return [turn.explainer.what_if(values, {own.feature: it}) for it in tried[:_MOST_OTHER_CATEGORIES]]


@answers
def importance(turn: Turn, question: Importance) -> None:
    values = (
        values_in_play(turn, question.supposing) if turn.has_enough_values and not question.overall else None
    )
    features = list(dict.fromkeys(turn.terms.feature_of(name).name for name in question.features))
    found = turn.explainer.importance(values)
    ranked = [each.feature for each in found.personal or found.overall]
    if question.rank:
        features = ranked[question.rank - 1 : question.rank] if question.rank > 0 else ranked[-1:]
    turn.context.quantity = next(
        (name for name in ranked if name in features), next(iter(features or ranked))
    )
    if len(features) != 1:
        turn.say(
            "importance.compared" if features else "importance",
            data=found.to_dict() | ({"features": features} if features else {}),
            suggest=[HowToChange(), Standing(), Certainty()] if values else turn.next_steps(),
            importance=found,
            features=features,
            standing_in=stands_in(turn, values or {}, (it.feature for it in found.personal if it.certain)),
        )
        return
    (feature,) = features
    margins = turn.explainer.room(values).margins if values else ()
    margin = next((each for each in margins if each.condition.feature == feature), None)
    own = next((each for each in found.personal if each.feature == feature), None)
    turn.say(
        "importance.feature",
        data=found.to_dict() | {"feature": feature, "margin": margin and margin.to_dict()},
        suggest=[
            Define(term=feature),
            Importance(),
            Standing(feature=feature) if values else Effect(aspect="shape", feature=feature),
        ],
        feature=feature,
        importance=found,
        margin=margin,
        otherwise=_otherwise(turn, values, own) if values and own else [],
    )


@answers
def effect(turn: Turn, question: Effect) -> None:
    explainer, suggest = (
        turn.explainer,
        [Importance(), Effect(aspect="odds_ratio") if question.aspect != "odds_ratio" else None],
    )
    feature = question.feature and turn.terms.feature_of(question.feature).name
    turn.context.quantity = feature or turn.context.quantity
    if question.aspect == "interactions":
        result = turn.served.cohort.interactions()
        turn.say(
            "importance.interactions",
            data={"statistic": "interactions"} | result.to_dict(),
            result=result,
            suggest=suggest,
        )
    elif question.aspect == "shape":
        shape = explainer.shape(feature or explainer.importance().overall[0].feature)
        turn.say("importance.shape", data=shape.to_dict(), shape=shape, suggest=suggest)
    else:
        unit = turn.terms[feature].unit(question.unit) if feature else None
        turn.speak_in(feature or "", question.unit)
        step = question.step and question.step * (unit.factor if unit else 1)
        is_a_number = feature and not turn.terms[feature].categories
        found = (
            explainer.odds_ratio(feature, step if is_a_number else None)
            if feature
            else explainer.coefficients()
        )
        turn.say(
            "importance.odds",
            data={"coefficients": [each.to_dict() for each in found]},
            coefficients=found,
            suggest=suggest,
        )

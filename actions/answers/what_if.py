"""Supposed changes, one scenario or several side by side; and making one real."""

from ...data import Value
from ...explain.results import WhatIf
from ..questions import Adopt, Change, HowToChange, Predict, Suppose, Undo, Why
from ..turn import Turn
from .form import require_values
from .register import answers
from .result import stands_in
from .supposing import supposed_values
from .values import Sorted, keep_for_undo, store

_MOST_TRIED = 4


def _say_scenario(
    turn: Turn,
    changes: tuple[Change, ...],
    supposed: dict[str, Value],
    what_if: WhatIf,
    *,
    is_last: bool,
    is_alone: bool,
) -> None:
    turn.supposed = supposed
    turn.question = Suppose(person=turn.dialogue.focus, scenarios=(changes,))
    features = (turn.schema.feature(name) for name, value in supposed.items() if isinstance(value, float))
    turn.say(
        "what_if",
        data=what_if.to_dict(),
        suggest=[Predict(supposing=()), Why(supposing=changes), HowToChange()] if is_last else [],
        what_if=what_if,
        is_alone=is_alone,
        is_last=is_last,
        standing_in=stands_in(turn, turn.person.values | supposed, supposed),
        by_way_of=[
            each
            for each in changes
            if each.quantity and turn.terms[each.quantity].role == "ingredient" and each.how != "healthy"
        ],
        alarming=[each for each in features if each.alert_for(float(supposed[each.name]))],
    )


@answers
def suppose(turn: Turn, question: Suppose) -> None:
    values, context = turn.person.values, turn.context
    would_know = {
        *values,
        *(
            turn.terms.feature_of(it.quantity).name
            for it in question.scenarios[0]
            if it.quantity and it.how == "set"
        ),
    }
    if len(would_know) < turn.schema.values_needed:
        require_values(turn)
    scenarios = [supposed_values(turn, each) for each in question.scenarios]
    results = [turn.explainer.what_if(values, each) for each in scenarios]
    if len(scenarios) > 1:
        subject = results[0].class_name
        labels = [turn.voice.render("scenario", changes=each) for each in question.scenarios]
        chances = [each.after.probabilities[subject] for each in results]
        turn.say(
            "comparison.scenarios",
            data={
                "class_name": subject,
                "before": results[0].before.to_dict(),
                "scenarios": [
                    {"label": label[0].upper() + label[1:], "chance": it.to_dict()}
                    for label, it in zip(labels, chances, strict=True)
                ],
            },
            subject=subject,
            rows=list(zip(labels, chances, strict=True)),
        )
    for at, changes in enumerate(question.scenarios):
        _say_scenario(
            turn,
            changes,
            scenarios[at],
            results[at],
            is_last=at == len(scenarios) - 1,
            is_alone=len(scenarios) == 1,
        )
    context.supposing = question.scenarios[0] if len(scenarios) == 1 else ()
    context.quantity, context.reasons = question.scenarios[-1][-1].quantity, []
    context.tried = list(
        dict.fromkeys([*(it for it in context.tried if it not in question.scenarios), *question.scenarios])
    )[-_MOST_TRIED:]


@answers
def adopt(turn: Turn, question: Adopt) -> None:
    found = Sorted(values=supposed_values(turn, question.changes or turn.context.supposing))
    before = turn.person.model_copy(deep=True)
    found.units = {name: unit for name, unit in (before.units | turn.units).items() if name in found.values}
    store(turn, found)
    turn.dialogue.pending = None
    if turn.person.values != before.values:
        keep_for_undo(turn, before)
    turn.say(
        "values.adopted",
        data={"values": found.values, "unknown": []},
        values=found.values,
        earlier=before.values,
        suggest=[Undo()],
    )

"""What would have to change, where the turning points are, and what cannot change."""

from ...data import InvalidValueError, Value
from ...explain.results import WhatIf
from ..questions import Certainty, Changeable, HowToChange, Importance, Room, Standing, Summary
from ..terms import Term
from ..turn import Turn
from .about import model_facts
from .deriving import completed, solve_for
from .form import require_values
from .register import answers
from .supposing import ask_for_real, values_in_play


def _named(turn: Turn, names: tuple[str, ...], unit: str | None) -> list[Term]:
    """The quantities asked about, to be spoken of in the unit asked for. An ingredient needs the others."""
    terms = [turn.terms[name] for name in names]
    if unit and terms and not any(term.unit(unit) for term in terms):
        raise InvalidValueError(f"I cannot give {turn.voice.names(names)} in {unit}.")
    for term in terms:
        feature = turn.terms.feature_of(term.name)
        turn.speak_in(term.name, unit)
        known = completed(feature, turn.person.values.get(feature.name), turn.person.ingredients)
        absent = [each.name for each in feature.derived_from if each.name not in (*known, term.name)]
        if feature.name not in turn.person.values:
            ask_for_real(turn, feature.name)
        if term.role == "ingredient" and absent and unit:
            ask_for_real(turn, absent[0])
    return terms


def _as_ingredient(
    turn: Turn, name: str, target: Value | tuple[str, ...] | None
) -> tuple[str, float, float] | None:
    """A BMI as a weight: the first ingredient's name, its amount now, and its amount at the target."""
    feature = turn.schema.feature(name)
    known = completed(feature, turn.person.values.get(name), turn.person.ingredients)
    first = feature.derived_from[0].name if feature.derived_from else ""
    amount = solve_for(first, feature, target, known) if first in known else None
    return (first, known[first], amount) if amount else None


def _habits_that_help(turn: Turn, values: dict[str, Value], held: list[str]) -> list[WhatIf]:
    """A plan moves numbers only, so a habit is tried beside it, and named if it surely lowers the chance."""
    tried = (
        turn.explainer.what_if(values, {name: new})
        for name, (old, new) in turn.terms.habits.items()
        if turn.schema.event and values.get(name) == old and name not in held
    )
    return [it for it in tried if it.difference.total and it.difference.total.high < 0]


@answers
def how_to_change(turn: Turn, question: HowToChange) -> None:
    require_values(turn)
    values, schema = values_in_play(turn, ()), turn.schema
    only = [turn.terms.feature_of(term.name).name for term in _named(turn, question.only, question.unit)]
    hold = [turn.terms.feature_of(name).name for name in question.hold]
    held = [name for name in schema.feature_names if name in hold or (only and name not in only)]
    is_there_already = not schema.event and question.foil == turn.explainer.predict(values).fact
    foil = None if is_there_already else question.foil
    advice = turn.explainer.how_to_change(values, None if schema.event else foil, held, under=question.under)
    targets = {each.feature: each.target for each in advice.plan.changes} if advice.plan else {}
    margins = turn.explainer.room(values).margins if len(only or targets) == 1 and not question.under else ()
    habits = _habits_that_help(turn, values, held)
    ended = {it.changes[0].feature: it.changes[0].target for it in habits}
    falls_short = ended and targets and advice.status != "reachable"
    together = turn.explainer.what_if(values, targets | ended) if falls_short else None
    turn.context.quantity = next(iter(question.only or targets), turn.context.quantity)
    turn.say(
        "how_to_change",
        data=advice.to_dict() | {"habits": [each.to_dict() for each in habits]},
        suggest=[Room() if advice.status == "same_class" else Changeable(), Certainty(), Summary()],
        advice=advice,
        everyday={name: it for name, target in targets.items() if (it := _as_ingredient(turn, name, target))},
        crossing=next(
            (
                each.condition
                for each in margins
                if each.condition.feature in (only or targets) and each.becomes == advice.foil
            ),
            None,
        ),
        only=only,
        hold=hold,
        habits=habits,
        together=together,
        is_there_already=is_there_already,
    )


@answers
def room(turn: Turn, question: Room) -> None:
    require_values(turn)
    values = values_in_play(turn, question.supposing)
    terms = _named(turn, question.only, question.unit)
    named = [turn.terms.feature_of(term.name).name for term in terms]
    found = turn.explainer.room(values, cutoff=question.cutoff)
    margins = [each for each in found.margins if not named or each.condition.feature in named]
    everyday = {}
    for each in margins:
        condition = each.condition
        if at_the_turn := _as_ingredient(turn, condition.feature, condition.threshold):
            ends = [_as_ingredient(turn, condition.feature, end) for end in condition.total or ()]
            everyday[condition.feature] = (*at_the_turn, [end and end[2] for end in ends])
    turn.context.quantity = next(iter(question.only), margins[0].condition.feature if margins else None)
    turn.say(
        "how_to_keep",
        data=found.to_dict() | {"margins": [each.to_dict() for each in margins]},
        suggest=[Importance(), Standing(), Summary()],
        room=found,
        margins=margins,
        named=named,
        everyday=everyday,
        leads_with_ingredient=any(term.role == "ingredient" for term in terms),
    )


@answers
def changeable(turn: Turn, question: Changeable) -> None:
    features = turn.schema.features
    free = [each.name for each in features if each.healthy or each.name in turn.terms.habits]
    turn.say(
        "about_model.changeable",
        data=model_facts(turn) | {"changeable": free},
        suggest=[HowToChange(), Importance()],
        free=free,
        fixed=[each.name for each in features if each.name not in free],
    )

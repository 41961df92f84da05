"""From supposed Changes to supposed values. What is missing or doubtful is asked for."""

from collections.abc import Sequence
from typing import NoReturn

from ...data import Feature, InvalidValueError, Value
from ...data.feature import Ingredient, Threshold
from ..questions import AboutGroup, Change, Question, Reading, Suppose
from ..terms import Term
from ..turn import Turn
from .deriving import completed, derive
from .measuring import Doubt, measure


def _with(turn: Turn, old: Change, new: Change) -> Question:
    """The Question at hand, with one Change in another's place."""
    question = turn.question

    def swapped(changes: Sequence[Change]) -> tuple[Change, ...]:
        return tuple(new if each == old else each for each in changes)

    if isinstance(question, AboutGroup):
        return question.but(changes=swapped(question.changes))
    scenarios = question.scenarios if isinstance(question, Suppose) else ((old,),)
    return Suppose(person=turn.dialogue.focus, scenarios=tuple(map(swapped, scenarios)))


def ask_how_much(turn: Turn, change: Change) -> NoReturn:
    term = turn.terms.get(change.quantity)
    tries: list[Change] = []
    if term is None:
        amount = change.amount if change.how == "set" else None
        known = [each for each in turn.schema.features if each.healthy and each.name in turn.person.values]
        if isinstance(amount, float):
            known = [it for it in turn.schema.features if it.range and it.range[0] <= amount <= it.range[1]]
        tries = [
            change.but(quantity=each.name)
            if change.amount is not None
            else Change(quantity=each.name, how="healthy")
            for each in known
        ]
    elif term.categories:
        tries = [
            Change(quantity=term.name, amount=each)
            for each in term.categories
            if each != turn.person.values.get(term.name)
        ]
    else:
        tries = [
            Change(quantity=term.name, how="scale", amount=1 + (change.direction or -1) * share)
            for share in (0.05, 0.1)
        ]
        tries += (
            [Change(quantity=term.name, how="healthy")]
            if term.feature and term.feature.healthy and change.direction != 1 and change.how != "healthy"
            else []
        )
    options = [(_with(turn, change, each), None) for each in tries[:4]]
    turn.ask(
        "clarify.change",
        quantity=change.quantity,
        about=_with(turn, change, change),
        options=options,
        change=change,
    )


def ask_for_real(turn: Turn, name: str) -> NoReturn:
    """A step needs a value to step from. The Question is taken up again once that is given."""
    turn.dialogue.deferred, turn.context.quantity = turn.question, name
    turn.ask(
        "clarify.starting_value",
        quantity=name,
        data={"trouble": "no_value", "quantity": name, "typed": ""},
        name=name,
    )


def _query(turn: Turn, change: Change, doubt: Doubt) -> NoReturn:
    reading = doubt.reading
    options = [
        (_with(turn, change, Change(quantity=it.quantity, amount=it.value, unit=it.unit)), None)
        for it in doubt.choices
    ]
    turn.ask(
        "clarify.value",
        quantity=change.quantity,
        about=_with(turn, change, change),
        options=options[:6],
        data={
            "trouble": doubt.trouble,
            "quantity": reading.quantity,
            "typed": turn.voice.typed(None, reading.value, reading.unit),
        },
        doubt=doubt,
        subject=turn.terms[reading.quantity or ""].quantity,
    )


def new_value(turn: Turn, term: Term, change: Change) -> Value:
    """The amount of a `set`, in the schema's unit."""
    reading = Reading(quantity=term.name, value=change.amount, unit=change.unit, checked=True)
    measured = measure(term, reading, turn.person)
    if isinstance(measured, Doubt) or measured.value is None:
        _query(turn, change, measured if isinstance(measured, Doubt) else Doubt("impossible", reading))
    turn.speak_in(term.name, measured.unit)
    return measured.value


def step(turn: Turn, term: Term, change: Change) -> float:
    """The amount of an `add`, in the schema's unit. With no unit, it is in the person's own."""
    spelling = change.unit or turn.person.units.get(term.name)
    unit = term.unit(spelling)
    if not isinstance(change.amount, float) or (spelling and unit is None):
        _query(
            turn,
            change,
            Doubt("other_unit", Reading(quantity=term.name, value=change.amount, unit=change.unit)),
        )
    turn.speak_in(term.name, spelling)
    return change.amount * (unit.factor if unit else 1.0)


def _changed(turn: Turn, term: Term, change: Change, start: object) -> Value:
    if change.how == "set":
        return new_value(turn, term, change)
    if term.categories:
        raise InvalidValueError(f"{term.quantity.spoken_name} can only be set to one of its categories.")
    if not isinstance(start, float):
        ask_for_real(turn, term.name)
    if change.how == "add":
        return start + step(turn, term, change)
    if change.how == "healthy" and isinstance(term.quantity, Feature) and term.quantity.healthy:
        return min(max(start, term.quantity.healthy[0]), term.quantity.healthy[1])
    if not isinstance(change.amount, float):
        ask_how_much(turn, change)
    return start * change.amount


def _through_ingredient(
    turn: Turn, term: Term, feature: Feature, change: Change, start: object, known: dict[str, float]
) -> float:
    assert isinstance(term.quantity, Ingredient)
    if change.how == "healthy":
        return float(_changed(turn, turn.terms[feature.name], change, start))
    if (
        change.how == "scale"
        and isinstance(start, float)
        and isinstance(change.amount, float)
        and change.amount > 0
    ):
        return float(start * change.amount**term.quantity.power)
    if absent := [
        each.name for each in feature.derived_from if each.name not in known and each.name != term.name
    ]:
        ask_for_real(turn, absent[0])
    known[term.name] = amount = float(_changed(turn, term, change, known.get(term.name)))
    if not term.quantity.is_valid(amount) or amount <= 0:
        _query(turn, change, Doubt("impossible", Reading(quantity=term.name, value=round(amount, 1))))
    return derive(feature, known) or 0.0


def supposed_values(turn: Turn, changes: Sequence[Change]) -> dict[str, Value]:
    supposed: dict[str, Value] = {}
    ingredients = dict(turn.person.ingredients)
    for change in sorted(changes, key=lambda it: it.how != "set"):
        if change.quantity is None or (change.amount is None and change.how != "healthy"):
            ask_how_much(turn, change)
        term, feature = turn.terms[change.quantity], turn.terms.feature_of(change.quantity)
        start = (turn.person.values | supposed).get(feature.name)
        if term.role == "confusable":
            _query(turn, change, Doubt("other_quantity", Reading(quantity=term.name, value=None)))
        if isinstance(term.quantity, Threshold):
            value: Value = (feature.categories or ())[
                float(_changed(turn, term, change, None)) > term.quantity.above
            ]
        elif term.role == "ingredient":
            also_set = {
                it.quantity: float(new_value(turn, turn.terms[it.quantity], it))
                for it in changes
                if it.quantity
                and it.how == "set"
                and it.amount
                and turn.terms[it.quantity].role == "ingredient"
            }
            known = completed(feature, start, ingredients) | also_set
            value = _through_ingredient(turn, term, feature, change, start, known)
        elif term.categories and change.how == "healthy":
            value = term.state("normal") or term.state("absent") or ask_how_much(turn, change)
        else:
            value = _changed(turn, term, change, start)
        if isinstance(value, float):
            is_exact = change.how == "set" and term.role == "feature"
            value = (
                value
                if is_exact
                else float(
                    round(value, feature.shown_decimals + (not feature.integer and term.role == "feature"))
                )
            )
            if not feature.is_valid(value) or value in feature.missing_numbers:
                _query(
                    turn,
                    change,
                    Doubt("impossible", Reading(quantity=feature.name, value=value, unit=feature.unit)),
                )
        supposed[feature.name] = value
    return supposed


def values_in_play(turn: Turn, changes: Sequence[Change]) -> dict[str, Value]:
    """The person's values under a what-if, which the conversation then stays in; with none, the real ones."""
    turn.supposed = supposed_values(turn, changes)
    turn.context.supposing = tuple(changes)
    return turn.person.values | turn.supposed

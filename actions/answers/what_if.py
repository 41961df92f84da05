"""Supposed changes, what would have to change, and how much room there is."""

from dataclasses import replace

from ...data import Feature, Value
from ...data.feature import Ingredient
from ...explain.results import Condition, WhatIf
from ..answer import Answer
from ..person import complete_ingredients, derive
from ..reading.chances import wanted_chance
from ..reading.changes import Change, builds_on_last, read_changes
from ..reading.contrasts import read_held, read_sides
from ..reading.groups import is_about_group
from ..reading.measuring import Doubt, alerts_for, measure
from ..reading.scanning import Amount
from ..reading.text import fold
from ..reading.vocabulary import Term
from ..turn import Turn
from .prediction import leave_what_if, needs_values, stands_in
from .values import say_doubt

_SMALLEST_GAIN = 0.01  # less would not show in a chance out of 100
_NEAR = 0.35  # as a share of the last amount


class _UnclearError(Exception):
    """The change cannot be worked out yet; the question about it has been asked."""


def _ask_for(turn: Turn, term: Term) -> _UnclearError:
    """A step needs a value to step from. The what-if is taken up again once that is given."""
    dialogue = turn.dialogue
    dialogue.deferred, dialogue.asked, dialogue.collecting = turn.request, term.name, True
    dialogue.times_asked = 0
    turn.say("clarify.starting_value", quantity=term.quantity)
    return _UnclearError()


def _ask_how_much(turn: Turn, feature: Feature | None) -> _UnclearError:
    turn.holds_form, turn.context.topic = True, "what_if"
    if feature is None:
        feature = turn.schema.feature(turn.explainer.importance(turn.person.values).personal[0].feature)
        named = None
    else:
        turn.context.feature = named = feature.name
    low, high = feature.healthy or feature.bounds
    tries = feature.categories or [
        float(round(each, feature.shown_decimals)) for each in ((low + high) / 2, high)
    ]
    choices = [turn.voice.what_if_button({feature.name: each}) for each in tries[:3]]
    turn.say("clarify.change", feature=named, choices=choices)
    return _UnclearError()


def _target(turn: Turn, term: Term, change: Change, start: object) -> Value:
    amount = change.amount
    if isinstance(amount, Amount):
        if amount.over is not None and isinstance(term.quantity, Feature) and term.quantity.place_in_pair:
            amount = Amount(0, 0, amount.over if term.quantity.place_in_pair == 2 else amount.number)
        measured = measure(term, amount, usual_unit=turn.person.units.get(term.name))
        if measured.doubt or measured.value is None:
            say_doubt(turn, measured.doubt or Doubt("impossible", term.quantity, ""), intent="what_if")
            raise _UnclearError
        if measured.unit and term.role == "feature":
            turn.person.units[term.name] = measured.unit
        return measured.value
    if change.mode == "set" and amount is not None:
        return amount
    if not isinstance(start, float):
        raise _ask_for(turn, term)
    if change.mode == "healthy" and isinstance(term.quantity, Feature) and term.quantity.healthy:
        return min(max(start, term.quantity.healthy[0]), term.quantity.healthy[1])
    if not isinstance(amount, float):
        raise _ask_how_much(turn, term.feature)
    own_unit = term.units.get(fold(turn.person.units.get(term.name, ""))) if change.bare else None
    return start * amount if change.mode == "scale" else start + amount * (own_unit.factor if own_unit else 1)


def _through_ingredient(turn: Turn, term: Term, feature: Feature, change: Change) -> float:
    assert isinstance(term.quantity, Ingredient)
    current = turn.supposed_values.get(feature.name)
    if change.mode in ("vague", "healthy"):
        return float(_target(turn, turn.vocabulary.term_of(feature), change, current))
    if change.mode == "scale" and isinstance(current, float) and isinstance(change.amount, float):
        return float(current * max(change.amount, 0.0) ** term.quantity.power)
    known = dict(turn.person.ingredients)
    if feature.name in turn.context.supposed and len(known) > 1:
        known.pop(term.name, None)  # worked out again from the supposed value
    known = complete_ingredients(feature, current, known)
    absent = [each.name for each in feature.derived_from if each.name not in known and each.name != term.name]
    if absent:
        raise _ask_for(turn, turn.term(absent[0]) or term)
    known[term.name] = amount = float(_target(turn, term, change, known.get(term.name)))
    if not term.quantity.is_valid(amount):
        say_doubt(
            turn, Doubt("impossible", term.quantity, f"{amount:.3g} {term.quantity.unit}"), intent="what_if"
        )
        raise _UnclearError
    return derive(feature, known) or 0.0


def _suppose(turn: Turn, change: Change) -> str | None:
    """Add a change to the what-if. A step in an ingredient is returned in words, to be read back."""
    term = change.term
    if term is None or term.feature is None:
        raise _ask_how_much(turn, None)
    feature = term.feature
    if term.role == "confusable":
        say_doubt(turn, Doubt("other_quantity", term.quantity, ""), intent="what_if")
        raise _UnclearError
    if change.mode == "vague" or (change.mode == "healthy" and not feature.healthy):
        raise _ask_how_much(turn, feature)
    if term.role == "ingredient":
        value: Value = _through_ingredient(turn, term, feature, change)
    else:
        value = _target(turn, term, change, turn.supposed_values.get(feature.name))
    if isinstance(value, float):
        is_exact = change.mode == "set" and term.role == "feature" and not feature.integer
        value = value if is_exact else float(round(value, feature.shown_decimals))
        if not feature.is_valid(value) or value in feature.missing:
            say_doubt(
                turn,
                Doubt("impossible", feature, f"{value:g} {feature.unit or ''}".strip()),
                intent="what_if",
            )
            raise _UnclearError
    turn.context.supposed[feature.name] = value
    turn.context.feature = feature.name
    typed = change.amount if term.role == "ingredient" and isinstance(change.amount, Amount) else None
    turn.context.ingredient = (term.name, typed.number, typed.unit) if typed else None
    if term.role == "ingredient" and change.mode == "add" and isinstance(change.amount, float):
        return turn.voice.step_in(term.quantity, change.amount)
    return None


def _in_last_unit(turn: Turn, change: Change) -> Change:
    """After "say I were 15 stone", "and 14?" is in stone too."""
    last, amount = turn.context.ingredient, change.amount
    if last is None or turn.scan.names or not isinstance(amount, Amount) or amount.unit:
        return change
    name, number, unit = last
    is_near = abs(amount.number - number) <= _NEAR * number
    return Change(turn.term(name), "set", replace(amount, unit=unit)) if is_near else change


class ActionWhatIf(Answer):
    intents = ("what_if",)

    def answer(self, turn: Turn) -> None:
        if is_about_group(turn.scan):
            turn.hand_to("group_what_if")
            return
        if needs_values(turn):
            return
        context, before = turn.context, dict(turn.context.supposed)
        changes = read_changes(turn.scan, turn.vocabulary, focus=turn.term(context.feature))
        changes = [_in_last_unit(turn, change) for change in changes]
        if not turn.scan.names and len(changes) > 1:  # "everything" is all that is known
            changes = [each for each in changes if each.term and each.term.name in turn.supposed_values]
        if changes and changes[0].term and changes[0].term.role == "unused":
            turn.say("about_model.unused", suggest=["importance", "about_model"])
            return
        focus = turn.term(context.feature)
        if not builds_on_last(turn.scan) and (
            turn.scan.features or any(c.term is not focus for c in changes)
        ):
            leave_what_if(turn)
        try:
            by_way_of = [_suppose(turn, change) for change in changes or [Change(None, "vague")]]
        except _UnclearError:
            context.supposed = before
            return

        turn.dialogue.deferred = None  # an earlier what-if that still waits for a value is outdated
        what_if = turn.explainer.what_if(turn.person.values, context.supposed)
        context.topic, context.foil, context.held, context.reasons_given = "what_if", None, [], []
        turn.say(
            "what_if",
            data=what_if.to_dict(),
            suggest=["real_values", "how_to_change", "certainty"],
            what_if=what_if,
            standing_in=stands_in(turn, turn.supposed_values, context.supposed),
            by_way_of=list(filter(None, by_way_of)),
            alerts=[
                raised
                for name, value in context.supposed.items()
                if isinstance(value, float)
                for raised in alerts_for(turn.schema.feature(name), value, "")
            ],
        )


def _healthier(turn: Turn) -> WhatIf | None:
    """What the model says with every changeable value inside its healthy range, if that is better."""
    values, features = turn.person.values, turn.schema.features
    ranges = [(each.name, each.healthy, values.get(each.name)) for each in features if each.healthy]
    nearest = {name: min(max(now, low), high) for name, (low, high), now in ranges if isinstance(now, float)}
    changes: dict[str, Value] = {name: target for name, target in nearest.items() if target != values[name]}
    what_if = turn.explainer.what_if(values, changes) if changes and turn.schema.event else None
    return what_if if what_if and what_if.difference.value <= -_SMALLEST_GAIN else None


def _in_everyday_terms(turn: Turn, targets: dict[str, Value]) -> dict[str, str]:
    """A derived target as its first ingredient, such as a BMI as a weight, when the others are known."""
    said = {}
    for name, target in targets.items():
        feature = turn.schema.feature(name)
        if feature.derived_from and (term := turn.term(feature.derived_from[0].name)):
            others = {key: it for key, it in turn.person.ingredients.items() if key != term.name}
            if amount := complete_ingredients(feature, target, others).get(term.name):
                unit = term.units.get(fold(turn.person.units.get(term.name, "")))
                said[name] = f"{term.name} of {turn.voice.everyday(term.quantity, amount, unit)}"
    return said


def _crossing(turn: Turn, targets: dict[str, Value]) -> Condition | None:
    """Where a lone change first crosses the line, which may be well short of the plan's target."""
    margins = turn.explainer.room(turn.person.values).margins
    return next((each.condition for each in margins if [each.condition.feature] == list(targets)), None)


class ActionHowToChange(Answer):
    intents = ("how_to_change",)

    def answer(self, turn: Turn) -> None:
        if needs_values(turn):
            return
        leave_what_if(turn)
        sides, held = read_sides(turn.scan), read_held(turn.scan)
        fact, only = turn.predict().fact, [name for name in turn.scan.features if name not in held]
        if only and not held:
            held = [name for name in turn.schema.feature_names if name not in only]
        foil = next((name for name in (sides.foil, sides.assumed) if name not in (None, fact)), None)
        under = wanted_chance(turn.scan) if turn.schema.event else None
        if (
            under is None
            and foil is not None
            and foil == turn.schema.event
            and not turn.scan.has(r"\b(?:lower|reduce|avoid|prevent)")
        ):
            turn.hand_to("how_to_keep")
            return
        advice = turn.explainer.how_to_change(
            turn.person.values, None if turn.schema.event else foil, held, under=under
        )
        targets = (
            {each.feature: each.target for each in advice.plan.changes if each.target} if advice.plan else {}
        )
        turn.context.topic = "how_to_change"
        turn.context.feature = next(iter(targets), turn.context.feature)
        turn.say(
            "how_to_change",
            data=advice.to_dict(),
            suggest=[
                "how_to_keep" if advice.status == "same_class" else "importance",
                "certainty",
                "summary",
            ],
            advice=advice,
            in_everyday_terms=_in_everyday_terms(turn, targets),
            crossing=_crossing(turn, targets) if advice.status == "marginal" and not under else None,
            healthier=_healthier(turn) if advice.status == "same_class" else None,
            names_a_target=bool(turn.scan.amounts) and not under,
            only=only,
        )


class ActionHowToKeep(Answer):
    intents = ("how_to_keep",)

    def answer(self, turn: Turn) -> None:
        if needs_values(turn):
            return
        leave_what_if(turn)
        room, named = turn.explainer.room(turn.person.values), turn.scan.features
        margins = [each for each in room.margins if not named or each.condition.feature in named]
        turn.context.topic = "how_to_keep"
        turn.context.feature = margins[0].condition.feature if margins else turn.context.feature
        turn.say(
            "how_to_keep",
            data=room.to_dict(),
            suggest=["importance", "compare", "summary"],
            room=room,
            margins=margins,
            named=named,
        )

"""Storing what is told of a person. Nothing else writes their values, but for an example and an undo."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from typing import NoReturn

from ...data import InvalidValueError, Value
from ...data.feature import Threshold
from ...explain.results import Clipped
from ..dialogue import Context, Person, Snapshot
from ..questions import Define, Flag, Reading, ShowValues, Tell, Undo
from ..terms import Term
from ..turn import Turn
from .cautions import exclusions_of, remember_flagged, say_alerts
from .deriving import derive
from .measuring import Doubt, Measurement, settle
from .register import answers

MOST_UNDOS = 10
OLD_AFTER_DAYS = 365
_MOST_NAMES_OFFERED = 3


@dataclass
class Sorted:
    """What a Tell comes to."""

    values: dict[str, Value] = field(default_factory=dict)
    ingredients: dict[str, float] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    left_out: list[Term] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


def keep_for_undo(turn: Turn, before: Person | None, focus: int | None = None) -> None:
    dialogue = turn.dialogue
    snapshot = Snapshot(id=dialogue.focus, person=before, focus=focus or dialogue.focus)
    dialogue.history = [*dialogue.history, snapshot][-MOST_UNDOS:]


def _could_be(turn: Turn, reading: Reading) -> list[Reading]:
    """The features whose range a number with no name lies in; those still open, if there are any."""
    number, person = reading.value, turn.person
    fitting = [
        each.name
        for each in turn.schema.features
        if isinstance(number, float) and each.range and each.range[0] <= number <= each.range[1]
        if (number.is_integer() or not each.integer)
        and (not reading.unit or turn.terms[each.name].unit(reading.unit))
    ]
    still_open = [name for name in fitting if name not in (*person.values, *person.unknown)]
    return [reading.but(quantity=name) for name in still_open or fitting]


def _sort(turn: Turn, question: Tell) -> Sorted:
    found, by_quantity = Sorted(), defaultdict(list)
    for reading in question.values:
        names = _could_be(turn, reading) if reading.quantity is None else [reading]
        if len(names) == 1 and (
            reading.quantity or (turn.dialogue.form and names[0].quantity not in turn.person.values)
        ):
            by_quantity[turn.terms[names[0].quantity or ""]].append(names[0])
        else:
            found.doubts.append(Doubt("no_name", reading, tuple(names[:_MOST_NAMES_OFFERED])))
    # A height's unit tells that of a bare weight, so units that were said come first.
    person = turn.person.model_copy(
        update={
            "units": turn.person.units
            | {it.quantity: it.unit for it in question.values if it.quantity and it.unit}
        }
    )
    for term, readings in by_quantity.items():
        if term.role in ("unused", "confusable"):
            found.left_out.append(term)
            continue
        match settle(term, readings, person):
            case Doubt() as doubt:
                found.doubts.append(doubt)
            case Measurement(value=None):
                found.unknown.append(term.name)
            case Measurement(value=float(amount)) if isinstance(term.quantity, Threshold) and term.feature:
                found.values[term.feature.name] = (term.feature.categories or ())[
                    amount > term.quantity.above
                ]
            case Measurement(value=float(amount), unit=unit) if term.role == "ingredient":
                found.ingredients[term.name] = amount
                found.units |= {term.name: unit} if unit else {}
            case Measurement(value=value, unit=unit) if value is not None:
                found.values[term.name] = value
                found.units |= {term.name: unit} if unit and unit != term.quantity.unit else {}
    _add_derived(turn, found)
    found.unknown += [turn.terms.feature_of(name).name for name in question.unknown]
    found.unknown = [name for name in dict.fromkeys(found.unknown) if name not in found.values]
    return found


def is_all_in_doubt(turn: Turn, question: Tell) -> bool:
    found = _sort(turn, question)
    return bool(found.doubts) and not (found.values or found.ingredients or found.unknown)


def _add_derived(turn: Turn, found: Sorted) -> None:
    doubted = {doubt.reading.quantity for doubt in found.doubts}
    for feature in turn.schema.features:
        names = {each.name for each in feature.derived_from}
        if feature.name in found.values or names.isdisjoint(found.ingredients) or names & doubted:
            continue
        value = derive(feature, turn.person.ingredients | found.ingredients)
        if value is not None and feature.is_valid(value):
            found.values[feature.name] = value
        elif value is not None:
            found.doubts.append(Doubt("impossible", Reading(quantity=feature.name, value=value)))
            found.ingredients = {name: it for name, it in found.ingredients.items() if name not in names}


def store(turn: Turn, found: Sorted) -> None:
    person = turn.person
    values = {name: it for name, it in (person.values | found.values).items() if name not in found.unknown}
    for feature in turn.schema.features:
        is_outdated = found.values.get(feature.name, person.values.get(feature.name)) != person.values.get(
            feature.name
        )
        # A value given outright outdates its first ingredient, which is the one that changes.
        for ingredient in feature.derived_from[: None if feature.name in found.unknown else int(is_outdated)]:
            person.ingredients.pop(ingredient.name, None)
    if values != person.values:
        person.before = person.values if turn.has_enough_values and not person.is_unseen else person.before
        person.is_unseen = True
    given = {*found.values, *found.ingredients, *found.unknown}
    person.values, person.ingredients = values, person.ingredients | found.ingredients
    person.units = {name: it for name, it in person.units.items() if name not in given} | found.units
    person.dates = {name: it for name, it in person.dates.items() if name not in given}
    person.unknown = [name for name in dict.fromkeys([*person.unknown, *found.unknown]) if name not in values]
    person.made_up = [name for name in person.made_up if name not in given]
    named = [*found.ingredients] or [*found.values]
    named = found.unknown if len(found.unknown) == 1 else named
    turn.dialogue.context = Context(
        quantity=named[0] if len(named) == 1 else None, groups=turn.context.groups
    )


@answers
def tell(turn: Turn, question: Tell) -> None:
    person, exclusions_before = turn.person, exclusions_of(turn)
    if not set(question.cautions) <= set(range(len(turn.schema.exclusions))):
        raise InvalidValueError(f"The schema has {len(turn.schema.exclusions)} exclusions, counted from 0.")
    found, before = _sort(turn, question), person.model_copy(deep=True)
    flagged = say_alerts(turn, question.values)
    store(turn, found)
    is_an_answer = turn.dialogue.pending is not None and turn.dialogue.pending.question is not None
    not_stored = [
        each
        for each in flagged
        if each.quantity not in found.values or turn.terms[each.quantity or ""].role != "feature"
    ]
    remember_flagged(turn, not_stored, set() if is_an_answer else {each.quantity for each in question.values})
    if turn.terms.sex and turn.terms.sex.name in found.values:
        person.sex = next(
            (
                it
                for it in ("female", "male")
                if turn.terms.sex_category(it) == found.values[turn.terms.sex.name]
            ),
            None,
        )
    person.sex = question.sex or person.sex
    person.is_speaking |= question.first_person
    person.cautions = sorted({*person.cautions, *question.cautions} - {*question.lifted})
    person.dates |= {it.quantity: it.dated for it in question.values if it.quantity and it.dated}
    rest = [
        name
        for name in turn.schema.feature_names
        if question.rest_unknown and name not in (*person.values, *person.unknown)
    ]
    person.unknown += rest
    given = [each.quantity for each in question.values]
    turn.dialogue.last_given = given[0] if len(set(given)) == 1 else None
    if (person.values, person.ingredients, person.cautions) != (
        before.values,
        before.ingredients,
        before.cautions,
    ):
        is_undone_with_them = (
            bool(turn.dialogue.history) and turn.dialogue.history[-1].person is None and before.is_blank
        )
        if not is_undone_with_them:
            keep_for_undo(turn, before)
    turn.dialogue.pending = None
    _read_back(
        turn, found, before, rest, [each for each in exclusions_of(turn) if each not in exclusions_before]
    )
    # "No LVH" leaves two categories, but the result need not wait for which.
    doubted = {each.reading.quantity for each in found.doubts}
    if found.values and turn.has_enough_values and {each.trouble for each in found.doubts} == {"category"}:
        turn.left_open = Tell(values=tuple(each for each in question.values if each.quantity in doubted))
    elif found.doubts:
        _query(turn, question, found.doubts)


def _read_back(turn: Turn, found: Sorted, before: Person, rest: list[str], exclusions: list[object]) -> None:
    person, question = turn.person, turn.question
    assert isinstance(question, Tell)
    # Another quantity needs no explaining if the feature itself is known.
    confused = [it for it in found.left_out if it.feature and it.feature.name not in person.values]
    gives = bool(found.values or found.ingredients or found.unknown or exclusions)
    if confused and not gives and not found.doubts:
        reading = next(each for each in question.values if each.quantity == confused[0].name)
        found.doubts.append(Doubt("other_quantity", reading))
    if not gives and found.doubts:
        return
    ranges = {name: turn.schema.feature(name).bounds for name in found.values}
    clipped = [
        Clipped(name, value, used)
        for name, value in found.values.items()
        if isinstance(value, float) and (used := min(max(value, ranges[name][0]), ranges[name][1])) != value
    ]
    turn.cautioned |= {getattr(each, "message", "") for each in exclusions} | {
        each.feature for each in clipped
    }
    replaces = any(before.values.get(name, it) != it for name, it in found.values.items()) or set(
        found.unknown
    ) & {*before.values}
    turn.say(
        "values",
        data={"values": found.values, "unknown": [*found.unknown, *rest]},
        suggest=[Undo() if replaces else None],
        found=found,
        earlier=before.values,
        dates=person.dates,
        old=[
            it.quantity
            for it in question.values
            if it.dated and (date.today() - it.dated).days > OLD_AFTER_DAYS
        ],
        confused=[each.quantity for each in confused],
        unused=[each.quantity for each in found.left_out if each not in confused],
        rest_unknown=question.rest_unknown and not gives,
        clipped=clipped,
        exclusions=exclusions,
    )


def _query(turn: Turn, question: Tell, doubts: list[Doubt]) -> NoReturn:
    """One doubt at a time. The others travel with its choices, and are asked about next."""
    doubt, *later = doubts
    doubted = {each.reading.quantity for each in later} - {doubt.reading.quantity}
    waiting = tuple(each for each in question.values if each.quantity in doubted)
    term = turn.terms.get(doubt.reading.quantity)
    asked = (
        term.feature.name if term and term.feature and term.role == "confusable" else doubt.reading.quantity
    )
    base = Tell(person=turn.dialogue.focus)
    is_held = asked in turn.person.values or term is None
    # One of two readings that disagree would be no doubt by itself.
    rivals = [it for it in question.values if term and it.quantity == term.name and it != doubt.reading]
    turn.ask(
        "clarify.value",
        quantity=asked,
        about=base.but(values=(doubt.reading, *rivals, *waiting))
        if asked == doubt.reading.quantity
        else base,
        options=[
            (
                base.but(values=(each, *waiting)),
                each.value.capitalize() if isinstance(each.value, str) and each.value.islower() else None,
            )
            for each in doubt.choices[:6]
        ],
        data={
            "trouble": doubt.trouble,
            "quantity": doubt.reading.quantity,
            "typed": turn.voice.typed(None, doubt.reading.value, doubt.reading.unit),
        },
        suggest=[]
        if is_held or asked is None
        else [
            turn.button(
                base.but(unknown=(asked,), values=waiting),
                "I don't know" if turn.voice.plainly else "Unknown",
            ),
            Define(term=asked) if term and term.quantity.definition else None,
        ],
        doubt=doubt,
        subject=term and term.quantity,
    )


@answers
def flag(turn: Turn, question: Flag) -> None:
    flagged = say_alerts(turn, question.values)
    remember_flagged(turn, flagged, {each.quantity for each in flagged})


@answers
def show_values(turn: Turn, question: ShowValues) -> None:
    person = turn.person
    turn.say(
        "values.all",
        data={"values": person.values},
        values=person.values,
        ingredients=person.ingredients,
        suggest=turn.next_steps(),
    )

"""Questions about what would have to change, and where the turning points are."""

from itertools import takewhile

from ..questions import (
    Change,
    Changeable,
    HowToChange,
    Question,
    Room,
    Suppose,
)
from .changes import changes_in
from .people import subject
from .quotes import Said
from .readers import reads
from .scan import Clause
from .subject import by_unit_of, last_quantity, still_supposed, unused_by_model, whom


def _aims_at_the_event(clause: Clause) -> bool:
    """No plan leads there, so "what would tip him into disease?" asks for turning points."""
    named = (
        it for it in clause.mentions if it.entry.class_name == clause.schema.event or it.text == "disease"
    )
    is_the_aim = any(clause.beside(it, -1).text in ("into", "to") and not it.under("denied") for it in named)
    return bool(clause.schema.event) and is_the_aim


@reads("how_to_change", revises=HowToChange)
def how_to_change(clause: Clause, last: HowToChange | None) -> Question:
    if _aims_at_the_event(clause):
        return turning_points(clause, None)
    goals = [
        it for it, mention in clause.chances() if clause.beside(mention, -1).text not in ("is", "from", "'s")
    ]
    hold, under, unit = clause.held(), round(goals[-1], 6) if goals else None, clause.unit()
    named = clause.classes()
    hold += clause.features(each for each in clause.mentions if each.under("denied", "maybe"))
    person, only = whom(clause), clause.quantities()
    if clause.has("ended") and clause.has("denied"):  # "I am not going to quit"
        hold += [clause.terms.smoking.name] if clause.terms.smoking else []
    if not (only or hold or last) and (unused := unused_by_model(clause)):
        return unused
    if last:
        hold = [*last.hold, *hold] if clause.has("also") or not (hold or only) else hold
        only, under = only or ([] if hold else list(last.only)), under or last.under
    elif (only or hold) and isinstance(earlier := clause.dialogue.context.last, HowToChange):
        under = under or earlier.under
    only = by_unit_of(clause, unit, only) if only or unit else only
    foil = named[-1][0] if named and not clause.schema.event else last.foil if last else None
    return HowToChange(person=person, only=tuple(only), hold=tuple(hold), under=under, foil=foil, unit=unit)


def provided(clause: Clause) -> tuple[Change, ...]:
    """The changes after an "if", beside a question about another value."""
    cue = next((it for it in clause.mentions if it.text == "if"), None)
    if cue is None:
        return ()
    reach = [cue, *takewhile(lambda it: it.text != ",", clause.scan.mentions.onward(cue))]
    condition = Clause(clause.scan, [(cue.start, reach[-1].end)], clause.dialogue)
    changes = [it for _, it in changes_in(condition) if it.quantity and it.amount is not None]
    if not (changes and clause.afresh().quantities(it for it in clause.mentions if it not in reach)):
        return ()
    clause.use(*reach)
    return tuple(changes)


@reads("turning_point", "how_to_keep", revises=Room)
def room(clause: Clause, last: Room | None) -> Question:
    if clause.afresh().unit():  # "what is 33.3 in stones?" quotes a turning point
        figures = Said.in_(clause.dialogue).figures
        clause.use(*(it.mention for it in clause.measured if it.amount.number in figures))
    trial = clause.afresh()
    is_a_line = clause.has("cutoff") or clause.says("line", "cross", "crosses") or last
    if not clause.used and (trial.held() or (trial.chance() and not is_a_line)):
        return how_to_change(clause, None)
    return turning_points(clause, last)


def turning_points(clause: Clause, last: Room | None) -> Room:
    cutoff, unit, supposing = clause.chance(), clause.unit(), provided(clause)
    clause.classes()
    if clause.dialogue.context.supposing:
        clause.use(*(it for it in clause.mentions if it.term and clause.beside(it, -1).text == "that"))
    person, only = whom(clause), clause.quantities()
    points_back = (
        last is not None or clause.says("it", "that") or clause.says("turning point", "tipping point")
    )
    if not only and points_back and not clause.says("room", "change"):
        only = list(last.only) if last and last.only else last_quantity(clause) if not last or unit else []
    return Room(
        person=person,
        only=tuple(by_unit_of(clause, unit, only)),
        unit=unit,
        cutoff=cutoff or (last.cutoff if last else None),
        supposing=supposing or (_under_the_what_if(clause, person, only) if only else ()),
    )


def _under_the_what_if(clause: Clause, person: int, only: list[str]) -> tuple[Change, ...]:
    """As in "at that BMI, what glucose would turn it?"."""
    asked = [clause.terms.feature_of(name) for name in only]
    changes = (
        still_supposed(clause, person) if isinstance(clause.dialogue.context.last, Suppose | Room) else ()
    )
    return (
        () if any(it.quantity and clause.terms[it.quantity].feature in asked for it in changes) else changes
    )


@reads("changeable", strictness=0.6)
def changeable(clause: Clause, _last: None) -> Question:
    clause.features()
    return Changeable(person=subject(clause))

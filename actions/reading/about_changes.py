"""Questions about what a change would do, and which change would do it."""

from collections.abc import Sequence
from itertools import takewhile

from ..questions import (
    MOST_SIDES,
    AboutModel,
    Adopt,
    Change,
    Changeable,
    Chat,
    Clarify,
    Decline,
    HowToChange,
    Importance,
    Performance,
    Predict,
    Question,
    Room,
    Suppose,
)
from .about_groups import about_group, is_about_a_group, performance, what_if_for_group
from .about_person import importance, predict
from .changes import changes_in
from .people import subject
from .quotes import Said
from .readers import reads
from .references import last_of_groups
from .scan import Clause
from .scenarios import combined, scenarios_of, those_kept
from .subject import by_unit_of, last_quantity, still_supposed, unused_by_model, whom


def _is_of_an_illness_held(clause: Clause) -> bool:
    """ "Without the AF" is without having it."""
    held = clause.dialogue.person.values
    has_it = (held.get(it.term.name, "") == it.term.state("present") for it in clause.findings)
    is_of_knowing = clause.has("unknown", "model") or clause.says("with", "using", "knowing", "counting")
    return clause.says("without") and not is_of_knowing and any(has_it)


@reads("leave_out")
def leave_out(clause: Clause, _last: None) -> Question | Sequence[Question] | None:
    if is_about_a_group(clause):
        return about_group(clause, None)
    if (
        (
            any(
                each.under("denied") and not each.is_bare and len(each.options) == 1
                for each in clause.findings
            )
            and not clause.has("apart", "remove")
        )
        or clause.says("make")
        or _is_of_an_illness_held(clause)
    ):
        return suppose(clause, None)  # not to have it is not the same as not to know
    if clause.says("with") and clause.says("without") and clause.afresh().features():
        return importance(clause, None)
    if [it.text for it in clause.mentions if it.text.isalpha()][-1:] == [
        "without"
    ] and not clause.afresh().features():
        return Predict(person=subject(clause))  # without what they do not have
    meant = last_quantity(clause) if clause.has("the_last_value") else []
    without = clause.features() or [clause.terms.feature_of(name).name for name in meant]
    return Predict(person=subject(clause), without=tuple(without)) if without else None


@reads("what_if", revises=Suppose)
def suppose(clause: Clause, last: Suppose | None) -> Question | Sequence[Question] | None:
    context = clause.dialogue.context
    if (
        isinstance(context.last, Performance)
        and clause.has("cutoff")
        and not any(it.term for it in clause.measured)
    ):
        return performance(clause, context.last)
    if clause.says("turning point", "tipping point") and _provided(clause.afresh()):
        return _room(clause, None)
    if is_about_a_group(clause):
        trial = clause.afresh()
        if (question := what_if_for_group(trial)) or not last_of_groups(clause):
            clause.used = trial.used
            return question
        return about_group(clause, None)
    is_of_the_line = clause.has("cutoff") or (
        context.last == AboutModel(topic="cutoff") and clause.afresh().chance()
    )
    if is_of_the_line and not any(each.term for each in clause.mentions):
        return predict(clause, Predict(cutoff=clause.schema.outcome.cutoff))
    person = subject(clause)
    if last is None and isinstance(context.last, Suppose) and not any(each.term for each in clause.mentions):
        last = context.last
    if kept := those_kept(clause, context.supposing):
        return Suppose(person=person, scenarios=(kept,))
    base = last.scenarios[-1][-1] if last else None
    clause.classes()
    clause.use(
        *(
            it.mention
            for it in clause.measured
            if it.amount.unit == "%" and clause.beside(it.mention, 1).has("chance") and not it.name
        )
    )
    changes = changes_in(clause, base)
    held = clause.dialogue.person.values
    if (
        changes
        and not (last or context.supposing)
        and all(
            it.how == "set" and not it.unit and held.get(it.quantity or "") == it.amount is not None
            for _, it in changes
        )
        and person == clause.dialogue.focus
    ):
        return None  # it changes nothing, so the "if" is a turn of phrase
    if not any(it.quantity for _, it in changes) and any(it.has("treated") for it in clause.mentions):
        return Decline(reason="medical")
    if not changes and clause.has("both") and len(context.tried) > 1:
        return Suppose(person=person, scenarios=(combined(*context.tried[-2:]),))
    if not changes and any(it.under("family") for it in clause.scan.mentions):
        return AboutModel(topic="family")
    if not changes:
        if last and person != clause.dialogue.focus:
            return last.but(person=person)
        if (unit := clause.unit()) and last and base:
            return last.but(scenarios=((*last.scenarios[-1][:-1], base.but(unit=unit)),))
        return (
            None
            if last or clause.plain_words[2:]
            else Suppose(person=person, scenarios=((Change(quantity=None),),))
        )
    terms = [clause.terms.get(change.quantity) for _, change in changes]
    if all(term and term.role == "unused" for term in terms):
        return AboutModel(topic="unused", quantity=changes[0][1].quantity)
    clause.used -= {
        mention for (mention, _), term in zip(changes, terms, strict=True) if term and term.role == "unused"
    }
    changes = [
        each for each, term in zip(changes, terms, strict=True) if not (term and term.role == "unused")
    ]
    if (
        last
        and not clause.has("supposed", "up", "down")
        and all(it.amount is None and it.how == "set" for _, it in changes)
    ):
        return Importance(
            person=person,
            features=tuple(clause.terms.feature_of(it.quantity).name for _, it in changes if it.quantity),
        )
    scenarios = scenarios_of(clause, changes)
    is_reported = clause.says("has", "have") and not (clause.has("supposed", "wished") or clause.is_request)
    if is_reported and len(scenarios) == 1 and all(it.how == "add" for it in scenarios[0]):
        # "I have lost 3 kg" may be news, or how the value that is held came about.
        return Clarify(
            options=(
                Adopt(person=person, changes=scenarios[0]),
                Suppose(person=person, scenarios=tuple(scenarios)),
            )
        )
    opening = next(
        (it for it in clause.mentions if it.text not in ("ok", "okay", ",", "now")), clause.mentions[0]
    )
    revises_one = (
        base is not None
        and {it.quantity for _, it in changes} == {base.quantity}
        and not clause.has("supposed")
    )
    adds = (
        clause.has("also")
        or (clause.says("keep") and not clause.has("instead"))
        or (opening.has("and") and not clause.has("supposed", "instead") and not clause.says("what about"))
        or revises_one
    )
    if adds and person == clause.dialogue.focus:
        scenarios = [combined(context.supposing, each) for each in scenarios]
    return Suppose(person=person, scenarios=tuple(scenarios[:MOST_SIDES]))


@reads("value_in_passing", strictness=0.0)
def in_passing(clause: Clause, _last: None) -> Question | Sequence[Question] | None:
    """A goal is shown as a what-if."""
    is_a_goal = any(it.term and it.term.feature and it.under("supposed") for it in clause.statements)
    return (is_a_goal and suppose(clause, None)) or Chat(act="not_stored")


@reads("which_change")
def which_change(clause: Clause, _last: None) -> Question | Sequence[Question] | None:
    if kept := those_kept(clause, clause.dialogue.context.supposing):
        return Suppose(person=clause.dialogue.focus, scenarios=(kept,))
    if clause.measured or clause.afresh().features():
        return suppose(clause, None) if clause.measured else importance(clause, None)
    context = clause.dialogue.context
    apart = [(change,) for change in context.supposing] if len(context.supposing) > 1 else context.tried
    return (
        Suppose(person=clause.dialogue.focus, scenarios=tuple(apart[-MOST_SIDES:]))
        if len(apart) > 1
        else None
    )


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
        return _room(clause, None)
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


def _provided(clause: Clause) -> tuple[Change, ...]:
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
        clause.use(
            *(it.mention for it in clause.measured if it.amount.number in Said.in_(clause.dialogue).figures)
        )
    trial = clause.afresh()
    is_a_line = clause.has("cutoff") or clause.says("line", "cross", "crosses") or last
    if not clause.used and (trial.held() or (trial.chance() and not is_a_line)):
        return how_to_change(clause, None)
    return _room(clause, last)


def _room(clause: Clause, last: Room | None) -> Room:
    cutoff, unit, supposing = clause.chance(), clause.unit(), _provided(clause)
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

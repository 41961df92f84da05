"""Questions about what a change would do."""

from collections.abc import Sequence

from ..questions import (
    MOST_SIDES,
    AboutModel,
    Adopt,
    Change,
    Chat,
    Clarify,
    Decline,
    Importance,
    Performance,
    Predict,
    Question,
    Suppose,
)
from .about_groups import about_group, is_about_a_group, performance, what_if_for_group
from .about_person import importance, predict
from .about_plans import provided, turning_points
from .changes import changes_in
from .people import subject
from .readers import reads
from .references import last_of_groups
from .scan import Clause
from .scenarios import combined, scenarios_of, those_kept
from .subject import last_quantity


def _is_not_having_it(clause: Clause) -> bool:
    """Not to have it is not the same as not to know, and "without the AF" is the former if they have it."""
    held = clause.dialogue.person.values
    is_denied = any(it.under("denied") and not it.is_bare and len(it.options) == 1 for it in clause.findings)
    has_it = any(held.get(it.term.name, "") == it.term.state("present") for it in clause.findings)
    is_of_knowing = clause.has("unknown", "model") or clause.says("with", "using", "knowing", "counting")
    return (is_denied and not clause.has("apart", "remove")) or (
        has_it and clause.says("without") and not is_of_knowing
    )


@reads("leave_out")
def leave_out(clause: Clause, _last: None) -> Question | Sequence[Question] | None:
    if is_about_a_group(clause):
        return about_group(clause, None)
    if _is_not_having_it(clause) or clause.says("make"):
        return suppose(clause, None)
    is_named = bool(clause.afresh().features())
    words = [it.text for it in clause.mentions if it.text.isalpha()]
    if is_named and {"with", "without"} <= {*words}:
        return importance(clause, None)
    if not is_named and words[-1:] == ["without"]:
        return Predict(person=subject(clause))  # without what they do not have
    meant = last_quantity(clause) if clause.has("the_last_value") else []
    for term in (clause.terms[name] for name in last_quantity(clause) if clause.says("have it", "had it")):
        has_it = clause.dialogue.person.values.get(term.name, "") == term.state("present")
        if has_it and not is_named and (absent := term.state("absent")):  # "if I didn't have it"
            return Suppose(person=subject(clause), scenarios=((Change(quantity=term.name, amount=absent),),))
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
    if clause.says("turning point", "tipping point") and provided(clause.afresh()):
        return turning_points(clause, None)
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
    as_held = [
        Change(quantity=name, amount=it) for name, it in held.items() if person == clause.dialogue.focus
    ]
    if changes and not (last or context.supposing) and all(it in as_held for _, it in changes):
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

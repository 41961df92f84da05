"""Messages that give, take back or show values, or turn to another person."""

from collections.abc import Sequence

from ..dialogue import OTHER, SELF
from ..questions import (
    MOST_SIDES,
    Adopt,
    Chat,
    Clarify,
    Example,
    Focus,
    ListPeople,
    Predict,
    Question,
    ShowValues,
    Suppose,
    Tell,
    Undo,
    Why,
)
from .people import (
    bring_in,
    is_about_somebody,
    known_person,
    people_in,
    stranger_in,
    subject,
    the_user_if_named,
)
from .readers import reads
from .references import last_of_groups
from .scan import Clause
from .speakers import is_a_surname
from .values import tell


@reads("inform")
def inform(clause: Clause, _last: None) -> Sequence[Question] | None:
    picks_people = any(it.text in ("patients", "people", "women", "men") for it in clause.mentions)
    is_a_query = clause.has("query") or (picks_people and clause.is_request and not is_about_somebody(clause))
    return None if is_a_query else tell(clause)


@reads("dont_know", "skip_rest")
def dont_know(clause: Clause, _last: None) -> Sequence[Question] | Question | None:
    if clause.measured or any(not each.options and each.term.feature for each in clause.findings):
        return tell(clause)
    pending, person = clause.dialogue.pending, clause.dialogue.focus
    if (
        clause.says("thanks", "thank", "cheers")
        and clause.dialogue.person.offered
        and not clause.dialogue.form
    ):
        return Chat(act="thanks")
    if (
        clause.has("rest", "all_told", "everything")
        or not (pending and pending.quantity)
        or clause.says("any", "more")
    ):
        return Tell(person=person, rest_unknown=True) if not clause.features() else None
    return Tell(person=person, unknown=(pending.quantity,))


@reads("remove_value")
def remove_value(clause: Clause, _last: None) -> Sequence[Question] | Question | None:
    """Nothing is erased on the classifier's word alone."""
    if not clause.has("remove", "unknown") and not clause.says("out", "off", "rid"):
        return None
    if last_of_groups(clause) and clause.dialogue.person.is_blank:
        return None
    things, pending = [it for it in clause.mentions if it.is_thing], clause.dialogue.pending
    if not things and pending and isinstance(pending.question, Tell):  # it takes back the value in doubt
        return Chat(act="declined")
    commas = [
        it.at for it in clause.mentions if it.text in (",", ".") and clause.beside(it, 1).has("subject")
    ]
    meant = [
        it for it in things if not any(things[0].at < at < it.at for at in commas)
    ]  # the rest is a reason
    last_given = (
        clause.dialogue.last_given if clause.has("the_last_value") or len(clause.mentions) < 3 else None
    )
    named = clause.quantities(meant) or list(filter(None, [last_given]))
    clause.use(*things)
    supposed = {it.quantity for it in clause.dialogue.context.supposing}
    if named and {*named} <= supposed and not clause.has("unknown"):
        return Predict(person=subject(clause), supposing=())  # what is dropped is the supposed value
    given = [it for it in clause.measured if it.term and it.term.feature and it.term.name not in named]
    given = [it for it in given if it.name or it.amount.unit is None]  # not "it is four years old"
    clause.use(*(each.mention for each in clause.measured if each not in given))
    told = tell(clause) if given and named else None
    return [*(told or ()), Tell(person=subject(clause), unknown=tuple(named))] if named else None


@reads("next_person")
def next_person(clause: Clause, _last: None) -> Sequence[Question] | Question:
    dialogue = clause.dialogue
    if clause.has("invented"):
        return example(clause, None)
    relative = next((each for each in clause.mentions if each.entry.relation), None)
    named = relative or next(
        (each for each in clause.mentions if is_a_surname(clause.scan.mentions, each)), None
    )
    named = named or next((it for it in clause.mentions if it.amount and it.under("aside")), None)
    if named and (known := known_person(clause, named)):
        return tell(clause) or Focus(person=known)
    if not (
        relative
        or clause.has("new_person", "patient")
        or clause.measured
        or len(clause.mentions) > 3
        or clause.says("restart")
    ):
        return (
            Predict(person=dialogue.focus)
            if dialogue.context.supposing and not clause.says("next")
            else Clarify(options=(Focus(), Why()))
        )
    is_the_user = dialogue.audience == "patient" and not clause.says(
        "patient",
        "person",
        "someone else",
        "somebody else",
        "another person",
        "next patient",
        "next person",
        "new person",
        "new patient",
    )
    if clause.measured and not dialogue.person.is_blank:
        clause.is_of_a_newcomer = True
    if clause.measured and (told := tell(clause)):
        return told
    bring_in(clause, relative, relation=SELF if is_the_user else OTHER)
    return clause.lead_in.pop()


@reads("switch_person")
def switch_person(clause: Clause, _last: None) -> Sequence[Question] | Question | None:
    dialogue, named = clause.dialogue, people_in(clause)
    own = [at for at, each in dialogue.people.items() if each.relation == SELF and clause.has("me")]
    if stranger_in(clause) and not (own and clause.says("back") and clause.says("me")):
        return next_person(clause, None)
    named = [at for at in named if at != dialogue.focus] or named or own[-1:]
    if not named and clause.has("me") and dialogue.audience == "patient" and not clause.says("back"):
        return Focus(person=dialogue.next_id, relation=SELF)
    if not named and len(dialogue.people) == 2:
        named = [at for at in dialogue.people if at != dialogue.focus]
    if not named:
        others = [at for at in dialogue.people if at != dialogue.focus][-MOST_SIDES:]
        return Clarify(trouble="person", options=tuple(Focus(person=at) for at in others))
    return Focus(person=named[0])


@reads("undo", "reset_what_if", strictness=0.5)
def undo(clause: Clause, _last: None) -> Question:
    dialogue = clause.dialogue
    is_of_a_change = clause.says("undo", "revert", "back") or not isinstance(dialogue.context.last, Suppose)
    if (
        dialogue.context.supposing
        or clause.says("real", "actual", "really")
        or clause.says("what if")
        or not is_of_a_change
    ):
        return Predict(person=subject(clause))
    was_a_change = bool(dialogue.history) and (
        dialogue.history[-1].person is None or bool(dialogue.history[-1].person.values)
    )
    is_of_it = clause.has("the_last_value", "correction", "earlier") or clause.says(
        "back", "revert", "before"
    )
    return Undo() if (was_a_change and is_of_it) or clause.says("undo") else Predict(person=subject(clause))


@reads("adopt")
def adopt(clause: Clause, _last: None) -> Question | None:
    """Only the what-if that agrees with all that is said. Of several side by side, it is asked which."""
    context = clause.dialogue.context
    shown = context.last.scenarios if isinstance(context.last, Suppose) else ()
    tried = shown if shown[1:] else [context.supposing] if context.supposing else context.tried[-1:]
    said = {each.amount.number for each in clause.measured if each.mention not in clause.background}
    found = {it.term.name: it.options for it in clause.scan.findings if it.options and not it.is_bare}
    options = tuple(
        Adopt(person=clause.dialogue.focus, changes=changes)
        for changes in tried
        if said <= {it.amount for it in changes}
        and all(found[it.quantity] == (it.amount,) for it in changes if it.quantity in found)
    )
    if found and not options and not clause.findings:
        return Chat(act="noted")  # "that" is the value which the message gave
    if not options or clause.has("remove") or clause.mentions[0].has("asks"):
        return None
    clause.use(*clause.mentions)
    return Clarify(trouble="meaning", options=options) if options[1:] else options[0]


@reads("list_people", strictness=0.2)
def list_people(clause: Clause, _last: None) -> Question | None:
    return ListPeople() if not (last_of_groups(clause) and clause.dialogue.person.is_blank) else None


@reads("show_values", strictness=0.6)
def show_values(clause: Clause, _last: None) -> Question:
    clause.features()
    return ShowValues(person=the_user_if_named(clause) or subject(clause))


@reads("example")
def example(clause: Clause, _last: None) -> Question:
    dialogue = clause.dialogue
    is_one_already = bool(dialogue.person.made_up) and len(dialogue.person.made_up) == len(
        dialogue.person.values
    )
    return Example(person=dialogue.focus if is_one_already else dialogue.next_id)

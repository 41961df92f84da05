"""Several people in one conversation: turning to one, a made-up one, taking a change back, comparing two."""

from ...data import Feature, Value
from ..dialogue import OTHER, SELF, Context, Person
from ..questions import Compare, Example, Focus, Importance, ListPeople, Predict, Summary, Undo, Why
from ..turn import Turn
from .form import require_values
from .register import answers
from .values import keep_for_undo


@answers
def focus(turn: Turn, question: Focus) -> None:
    """The conversation has turned to them already, as it does for any Question about a person."""
    if not turn.person.is_blank:
        turn.say(
            "values.all",
            data={"values": turn.person.values},
            values=turn.person.values,
            ingredients=turn.person.ingredients,
            turning=True,
        )
    elif len(turn.dialogue.people) > 1 and not turn.messages:
        earlier = turn.dialogue.previous_focus
        turn.say(
            "values.cleared",
            data={"values": {}},
            suggest=[Focus(person=earlier) if earlier in turn.dialogue.people else None],
        )


def _made_up(feature: Feature) -> Value:
    """Two thirds of the way up the public range."""
    low, high = feature.bounds
    return (
        feature.categories[0]
        if feature.categories
        else float(round(low + (high - low) * 2 / 3, feature.shown_decimals))
    )


@answers
def example(turn: Turn, question: Example) -> None:
    dialogue, person = turn.dialogue, turn.person
    values = dict(turn.schema.example) or {each.name: _made_up(each) for each in turn.schema.features}
    if set(person.values) - set(person.made_up):
        earlier = dialogue.focus
        dialogue.bring_in(Focus())
        keep_for_undo(turn, None, earlier)
    is_alone = len(dialogue.people) == 1 and dialogue.audience == "patient"
    dialogue.people[dialogue.focus] = Person(
        relation=SELF if is_alone else OTHER, values=values, made_up=list(values), offered=True
    )
    dialogue.context, dialogue.pending, dialogue.form = Context(), None, None
    turn.question = question.but(person=dialogue.focus)
    turn.say("values.example", data={"values": values}, values=values)


@answers
def undo(turn: Turn, question: Undo) -> None:
    dialogue = turn.dialogue
    if not dialogue.history:
        turn.say("values.undone", data={"values": {}}, changed=None, suggest=turn.next_steps())
        return
    snapshot = dialogue.history.pop()
    undone = dialogue.people.pop(snapshot.id, Person())
    if snapshot.person:
        dialogue.people[snapshot.id] = snapshot.person.model_copy(
            update={"alarmed": undone.alarmed, "offered": undone.offered}
        )
    dialogue.people.setdefault(snapshot.focus, Person(relation=OTHER))
    dialogue.turn_to(snapshot.focus)
    dialogue.context, dialogue.pending, dialogue.last_given = Context(), None, None
    values = turn.person.values
    changed = [
        name
        for name in turn.schema.feature_names
        if snapshot.person and undone.values.get(name) != values.get(name)
    ]
    turn.say(
        "values.undone",
        data={"values": {name: values[name] for name in changed if name in values}},
        changed=changed,
        values=values,
    )


@answers
def list_people(turn: Turn, question: ListPeople) -> None:
    """By the chance of the event or, with more classes, of the last one."""
    subject = turn.schema.event or turn.schema.class_names[-1]
    people = {at: it.values for at, it in turn.dialogue.people.items() if it.values}
    known = {
        at: turn.explainer.predict(it) for at, it in people.items() if len(it) >= turn.schema.values_needed
    }
    order = sorted(known, key=lambda at: -known[at].probabilities[subject].value)
    turn.say(
        "people",
        data={"results": [{"person": at, "prediction": known[at].to_dict()} for at in order]},
        suggest=[Focus(person=at) for at in order if at != turn.dialogue.focus] or turn.next_steps(),
        subject=subject,
        results=[(turn.label(at), known[at]) for at in order],
        too_few=[turn.label(at) for at in people if at not in known],
    )


@answers
def compare(turn: Turn, question: Compare) -> None:
    dialogue = turn.dialogue
    at = question.person or dialogue.focus
    for each in filter(None, (at, question.other)):
        if len(dialogue.people.get(each, Person()).values) < turn.schema.values_needed:
            dialogue.bring_in(Focus(person=each))
            require_values(turn)
    person = dialogue.people[at]
    first = dialogue.people[question.other].values if question.other else person.before
    if first is None:
        turn.say("comparison.none", suggest=[Predict(), Why()])
        return
    facts = {turn.explainer.predict(each).fact for each in (first, person.values)}
    graver = None if turn.schema.event else max(facts, key=turn.schema.class_names.index)
    gap = turn.explainer.gap(first, person.values, graver)
    labels = [turn.whom(each).label for each in (question.other, at)] if question.other else ["before", "now"]
    turn.context.quantity = gap.parts[0].feature if gap.parts else None
    turn.say(
        "comparison",
        data=gap.to_dict() | {"labels": [each[0].upper() + each[1:] for each in labels]},
        suggest=[Why(), Importance(), Summary()],
        gap=gap,
        labels=labels,
    )

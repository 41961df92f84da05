"""Questions about one person's result, and about who that person is."""

from collections.abc import Sequence
from typing import get_args

from ...explain.groups import EVERYBODY
from ..dialogue import OTHER, SELF
from ..questions import (
    MOST_SIDES,
    AboutModel,
    Adopt,
    Assess,
    Certainty,
    Change,
    Changeable,
    Clarify,
    Compare,
    Counsel,
    Example,
    Focus,
    HowToChange,
    Importance,
    Predict,
    Question,
    Room,
    ShowValues,
    Standing,
    Summary,
    Suppose,
    Tell,
    Tolerance,
    Undo,
    Why,
    WorthMeasuring,
)
from .about_groups import about_group, groups_of, is_about_a_group, what_if_for_group
from .changes import changes_in, combined, scenarios_of
from .groups import class_conditions, conditions_in
from .people import bring_in, known_person, people_in, person_at, stranger_in, subject
from .readers import reads
from .scan import Clause
from .values import tell

_RANKS = {"second": 2, "third": 3, "fourth": 4, "least": -1}


def whom(clause: Clause) -> int:
    """The person asked about. Values that come with the question are told first, if they replace none."""
    if told := tell(clause, only_new=True):
        clause.lead_in += told
        return next(
            (each.person for each in told if isinstance(each, Tell) and each.person), clause.dialogue.focus
        )
    return subject(clause)


def _supposing(clause: Clause, person: int) -> tuple[Change, ...]:
    stays = person == clause.dialogue.focus and not clause.has("real") and not clause.lead_in
    return clause.dialogue.context.supposing if stays else ()


def _it(clause: Clause) -> list[str]:
    term = clause.terms.get(clause.dialogue.context.quantity)
    return [term.name] if term and term.role in ("feature", "ingredient") else []


def _unused_by_model(clause: Clause) -> AboutModel | None:
    name = clause.foreign()
    return AboutModel(topic="unused", quantity=name) if name else None


@reads("inform")
def inform(clause: Clause, _last: None) -> Sequence[Question] | None:
    return tell(clause)


@reads("dont_know", "skip_rest")
def dont_know(clause: Clause, _last: None) -> Sequence[Question] | Question | None:
    if clause.measured or any(not each.options and each.term.feature for each in clause.findings):
        return tell(clause)
    pending, person = clause.dialogue.pending, clause.dialogue.focus
    if (
        clause.has("rest", "all_told", "everything")
        or not (pending and pending.quantity)
        or clause.says("any", "more")
    ):
        return Tell(person=person, rest_unknown=True) if not clause.features() else None
    return Tell(person=person, unknown=(pending.quantity,))


@reads("remove_value")
def remove_value(clause: Clause, _last: None) -> Question | None:
    """Nothing is erased on the classifier's word alone."""
    if not clause.has("remove", "unknown") and not clause.says("out", "off", "rid"):
        return None
    named = clause.quantities() or ([clause.dialogue.last_given] if clause.dialogue.last_given else [])
    clause.use(*(each.mention for each in clause.measured))
    return Tell(person=subject(clause), unknown=tuple(named)) if named else None


@reads("next_person")
def next_person(clause: Clause, _last: None) -> Sequence[Question] | Question:
    dialogue = clause.dialogue
    relative = next((each for each in clause.mentions if each.entry.relation), None)
    if relative and (known := known_person(clause, relative)):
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
        clause.tags |= {"new_person"}
    if clause.measured and (told := tell(clause)):
        return told
    bring_in(clause, relative, relation=SELF if is_the_user else OTHER)
    return clause.lead_in.pop()


@reads("switch_person")
def switch_person(clause: Clause, _last: None) -> Sequence[Question] | Question | None:
    dialogue, named = clause.dialogue, people_in(clause)
    if stranger_in(clause):
        return next_person(clause, None)
    own = [at for at, each in dialogue.people.items() if each.relation == SELF and clause.has("me")]
    named = [at for at in named if at != dialogue.focus] or named or own[-1:]
    if not named and clause.has("me") and dialogue.audience == "patient" and not clause.says("back"):
        return Focus(person=dialogue.next_id, relation=SELF)
    if not named and len(dialogue.people) == 2:
        named = [at for at in dialogue.people if at != dialogue.focus]
    if not named:
        others = [at for at in dialogue.people if at != dialogue.focus][-MOST_SIDES:]
        return Clarify(trouble="person", options=tuple(Focus(person=at) for at in others)) if others else None
    return Focus(person=named[0])


@reads("undo", "reset_what_if", strictness=0.5)
def undo(clause: Clause, _last: None) -> Question:
    dialogue = clause.dialogue
    is_of_a_change = clause.says("undo", "revert", "back") or not isinstance(dialogue.context.last, Suppose)
    if dialogue.context.supposing or clause.has("real") or clause.says("what if") or not is_of_a_change:
        return Predict(person=subject(clause))
    was_a_change = bool(dialogue.history) and (
        dialogue.history[-1].person is None or bool(dialogue.history[-1].person.values)
    )
    return Undo() if was_a_change or clause.says("undo") else Predict(person=subject(clause))


@reads("adopt")
def adopt(clause: Clause, _last: None) -> Question | None:
    context = clause.dialogue.context
    changes = context.supposing or (context.tried[-1] if context.tried else ())
    said = {each.amount.number for each in clause.measured}
    if not changes or not said <= {each.amount for each in changes}:
        return None
    clause.use(*clause.mentions)
    return Adopt(person=clause.dialogue.focus, changes=changes)


@reads("show_values", strictness=0.6)
def show_values(clause: Clause, _last: None) -> Question:
    clause.features()
    return ShowValues(person=subject(clause))


@reads("example")
def example(clause: Clause, _last: None) -> Question:
    dialogue = clause.dialogue
    is_one_already = bool(dialogue.person.made_up) and len(dialogue.person.made_up) == len(
        dialogue.person.values
    )
    return Example(person=dialogue.focus if is_one_already else dialogue.next_id)


@reads("ask_prediction", revises=Predict)
def predict(clause: Clause, last: Predict | None) -> Question | None:
    cutoff = clause.chance() if clause.has("cutoff") or (last and last.cutoff) or clause.says("at") else None
    without = clause.held() if not clause.measured else []
    clause.classes()
    person = whom(clause)
    if last and last.without and not without:
        without = clause.features()
    elif last and not (cutoff or without) and (named := clause.features()):
        return Importance(person=person, features=tuple(named))
    keeps = clause.says("then", "that") and isinstance(clause.dialogue.context.last, Suppose)
    supposing = _supposing(clause, person) if keeps else ()
    return Predict(
        person=person,
        cutoff=cutoff or (last.cutoff if last else None),
        without=tuple(without),
        supposing=supposing,
    )


@reads("leave_out")
def leave_out(clause: Clause, _last: None) -> Question | None:
    without = clause.features() or [clause.terms.feature_of(name).name for name in _it(clause)]
    return Predict(person=subject(clause), without=tuple(without)) if without else None


@reads("ask_why", revises=Why)
def why(clause: Clause, last: Why | None) -> Question | None:
    hold, named = clause.held(), clause.classes()
    clause.chances()  # "why 80%?" quotes the result
    person = whom(clause)
    if len([at for at in people_in(clause) if at in clause.dialogue.people]) > 1 and clause.says(
        "than", "higher than", "lower than"
    ):
        return Compare(person=people_in(clause)[0], other=people_in(clause)[1])
    if not hold and not named and (features := clause.features()):
        return Importance(person=person, features=tuple(features), supposing=_supposing(clause, person))
    foil = fact = None
    for name, mention in named:
        leading = clause.scan.mentions.in_part(mention, -1)[:6]
        cue = next((it for it in leading if it.has("versus", "denied") or it.entry.class_name), None)
        if (cue and not cue.entry.class_name) or (fact and name != fact) or (last and len(named) == 1):
            foil = name
        else:
            fact = name
    if last:
        hold = [*last.hold, *hold] if clause.has("also") or not hold else hold
        foil = foil or last.foil
    if isinstance(earlier := clause.dialogue.context.last, Predict):
        hold = hold or list(earlier.without)
    supposing = () if fact else _supposing(clause, person)
    return Why(person=person, fact=fact, foil=foil, hold=tuple(dict.fromkeys(hold)), supposing=supposing)


@reads("ask_other_reason")
def other_reason(clause: Clause, _last: None) -> Question:
    context, person = clause.dialogue.context, subject(clause)
    last = (
        context.last
        if isinstance(context.last, Why)
        else Why(person=person, supposing=_supposing(clause, person))
    )
    if isinstance(context.last, Importance) and not clause.held():
        return context.last.but(features=(), rank=(context.last.rank or 1) + 1)
    hold = (*last.hold, *(clause.features() or context.reasons))
    return last.but(person=person, hold=tuple(dict.fromkeys(hold)), detail=not hold)


@reads("certainty", revises=Certainty, strictness=0.5)
def certainty(clause: Clause, _last: Certainty | None) -> Question:
    clause.chances()
    person = whom(clause)
    return Certainty(person=person, supposing=_supposing(clause, person))


@reads("ask_about_feature", "importance", revises=Importance)
def importance(clause: Clause, last: Importance | None) -> Question:
    trial = clause.afresh()
    if (
        is_about_a_group(clause)
        and (clause.has("them") or conditions_in(trial) or class_conditions(trial))
        and not clause.has("me")
    ):
        return about_group(clause, None, "importance")
    clause.classes()
    person, features = whom(clause), clause.features()
    if not features and (unused := _unused_by_model(clause)):
        return unused
    rank = next((place for tag, place in _RANKS.items() if clause.has(tag)), None)
    earlier = clause.dialogue.context.last
    if clause.has("next") and not (features or rank) and isinstance(earlier, Importance | Why):
        rank = (getattr(earlier, "rank", None) or 1) + 1
    if len(features) == 1 and clause.says("than", "more than", "less than", "compared to", "versus"):
        features = [
            *dict.fromkeys([*(clause.terms.feature_of(name).name for name in _it(clause)), *features])
        ]
    overall = clause.has("everybody") or (clause.has("model") and not clause.has("me", "she", "he"))
    return Importance(
        person=person,
        features=tuple(features or (last.features if last and not rank else ())),
        rank=None if features else rank,
        overall=overall or bool(last and last.overall and not clause.has("me", "she", "he")),
        supposing=_supposing(clause, person),
    )


@reads("what_if", revises=Suppose)
def suppose(clause: Clause, last: Suppose | None) -> Question | None:
    context = clause.dialogue.context
    if is_about_a_group(clause) and not any(known_person(clause, it) for it in clause.mentions):
        return what_if_for_group(clause, None)
    if clause.has("cutoff") and not any(each.term for each in clause.mentions):
        return predict(clause, None)
    person = subject(clause)
    if last is None and isinstance(context.last, Suppose) and not any(each.term for each in clause.mentions):
        last = context.last
    base = last.scenarios[-1][-1] if last else None
    clause.classes()
    clause.use(
        *(
            it.mention
            for it in clause.measured
            if it.amount.unit == "%" and clause.beside(it.mention, 1).has("chance")
        )
    )
    changes = changes_in(clause, base)
    if not changes and clause.has("both") and len(context.tried) > 1:
        return Suppose(person=person, scenarios=(combined(*context.tried[-2:]),))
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
        or (opening.has("and") and not clause.has("supposed", "instead") and not clause.says("what about"))
        or revises_one
    )
    if adds and person == clause.dialogue.focus:
        scenarios = [combined(context.supposing, each) for each in scenarios]
    return Suppose(person=person, scenarios=tuple(scenarios[:MOST_SIDES]))


@reads("which_change")
def which_change(clause: Clause, _last: None) -> Question | None:
    if clause.measured or clause.afresh().features():
        return suppose(clause, None) if clause.measured else importance(clause, None)
    context = clause.dialogue.context
    apart = [(change,) for change in context.supposing] if len(context.supposing) > 1 else context.tried
    return (
        Suppose(person=clause.dialogue.focus, scenarios=tuple(apart[-MOST_SIDES:]))
        if len(apart) > 1
        else None
    )


def _by_unit(clause: Clause, unit: str | None, named: list[str]) -> list[str]:
    """ "How many pounds?" is about the weight, and "in mmol?" about what was last spoken of."""
    if unit is None or any(clause.terms[name].unit(unit) for name in named):
        return named
    fitting = [
        term.name for term in clause.terms if term.role in ("feature", "ingredient") and term.unit(unit)
    ]
    return [name for name in _it(clause) if name in fitting] or fitting[:1]


@reads("how_to_change", revises=HowToChange)
def how_to_change(clause: Clause, last: HowToChange | None) -> Question:
    hold, under, unit = clause.held(), clause.chance(), clause.unit()
    named = clause.classes()
    person, only = whom(clause), clause.quantities()
    if not (only or hold or last) and (unused := _unused_by_model(clause)):
        return unused
    if last:
        hold = [*last.hold, *hold] if clause.has("also") or not (hold or only) else hold
        only, under = only or ([] if hold else list(last.only)), under or last.under
    only = _by_unit(clause, unit, only) if only or unit else only
    foil = named[-1][0] if named and not clause.schema.event else last.foil if last else None
    return HowToChange(person=person, only=tuple(only), hold=tuple(hold), under=under, foil=foil, unit=unit)


@reads("turning_point", "how_to_keep", revises=Room)
def room(clause: Clause, last: Room | None) -> Question:
    if clause.afresh().held() or (clause.afresh().chance() and not clause.has("cutoff") and not last):
        return how_to_change(clause, None)
    cutoff, unit = clause.chance(), clause.unit()
    clause.classes()
    person, only = whom(clause), clause.quantities()
    points_back = (
        last is not None or clause.says("it", "that") or clause.says("turning point", "tipping point")
    )
    if not only and points_back:
        only = list(last.only) if last and last.only else _it(clause) if not last or unit else []
    return Room(
        person=person,
        only=tuple(_by_unit(clause, unit, only)),
        unit=unit,
        cutoff=cutoff or (last.cutoff if last else None),
    )


@reads("changeable", strictness=0.6)
def changeable(clause: Clause, _last: None) -> Question:
    clause.features()
    return Changeable(person=subject(clause))


@reads("compare_people", revises=Compare)
def compare_people(clause: Clause, _last: Compare | None) -> Question | None:
    dialogue = clause.dialogue
    clause.classes()
    named = [at for each in clause.mentions if (at := known_person(clause, each))]
    if clause.has("me"):
        named += [at for at, each in dialogue.people.items() if each.relation == SELF][-1:]
    others = (
        at
        for at in (dialogue.focus, dialogue.previous_focus, *reversed(dialogue.people))
        if at in dialogue.people
    )
    first, *rest = dict.fromkeys(
        [*named, *(at for at in others if at and dialogue.people[at].values), dialogue.focus]
    )
    return Compare(person=first, other=rest[0]) if rest else None


@reads("compare_before", strictness=0.5)
def compare_before(clause: Clause, _last: None) -> Question | None:
    context, person = clause.dialogue.context, subject(clause)
    clause.features()
    if isinstance(context.last, Suppose) and not clause.has("correction"):
        return Why(person=person, supposing=context.supposing) if clause.says("why") else context.last
    return Compare(person=person) if person_at(clause, person).before or not clause.says("why") else None


@reads("compare", revises=Standing)
def standing(clause: Clause, last: Standing | None) -> Question:
    conditions = [*conditions_in(clause, bounds_only=True), *class_conditions(clause)]
    conditions = [it for it in conditions if not (it.first.entry.class_name and "risk" in it.first.words)]
    group = groups_of(clause, conditions, (last.group,) if last else None)[0]
    person, features = whom(clause), clause.features()
    return Standing(person=person, feature=next(iter(features), last.feature if last else None), group=group)


@reads("assess", revises=Assess)
def assess(clause: Clause, last: Assess | None) -> Question | None:
    context, person = clause.dialogue.context, subject(clause)
    worded = clause.afresh()
    worded.measured, worded.findings = [], []
    conditions = [
        it
        for it in conditions_in(worded, bounds_only=True)
        if clause.beside(it.first, -1, past=("me", "she", "he")).text not in ("i am", "am i", "is")
    ]
    clause.use(*(it.first for it in conditions))
    group = groups_of(clause, conditions)[0] if conditions else last.group if last else EVERYBODY
    clause.classes()
    one = next((each for each in clause.measured if not each.under("aside", "denied")), None)
    if (
        one
        and one.term is None
        and (one.amount.unit == "%" or clause.has("chance") or len(clause.measured) > 1)
        and clause.chances()
    ):
        return Assess(person=person, group=group)
    if one:
        clause.use(
            *(mention for each in clause.measured if each.mention is one.mention for mention in each.mentions)
        )
        one = next(
            (
                it
                for it in clause.measured
                if it.mention is one.mention and it.term and it.term.role == "feature"
            ),
            one,
        )
        held = [name for name, it in person_at(clause, person).values.items() if it == one.amount.number]
        named = (
            [one.term.name]
            if one.term
            else clause.quantities() or held or ([last.quantity] if last and last.quantity else _it(clause))
        )
        if named and one.amount.number < 1e15:
            return Assess(
                person=person, quantity=named[0], value=one.amount.number, unit=one.amount.unit, group=group
            )
        return Assess(person=person, group=group) if not named and one.amount.number < 100 else None
    named = clause.quantities() or list(filter(None, [clause.foreign()]))
    if named or clause.has("chance"):
        return Assess(person=person, quantity=next(iter(named), None), group=group)
    if isinstance(context.last, Assess):
        return context.last.but(person=person, group=group)
    is_of_a_value = not isinstance(context.last, Predict | Suppose | Certainty | Summary | Counsel | None)
    return Assess(
        person=person, quantity=next(iter(_it(clause)), None) if is_of_a_value else None, group=group
    )


@reads("worth_measuring", revises=WorthMeasuring)
def worth_measuring(clause: Clause, _last: WorthMeasuring | None) -> Question:
    features = clause.features()
    if not features and (unused := _unused_by_model(clause)):
        return unused
    return WorthMeasuring(person=subject(clause), feature=next(iter(features), None))


@reads("tolerance", revises=Tolerance, strictness=0.6)
def tolerance(clause: Clause, _last: Tolerance | None) -> Question:
    clause.use(*(each.mention for each in clause.measured))
    return Tolerance(person=subject(clause), feature=next(iter(clause.features()), None))


def _counsel(intent: str, topic: str) -> None:
    @reads(intent, strictness=0.3)
    def counsel(clause: Clause, _last: None) -> Question:
        clause.classes()
        return Counsel.model_validate({"person": whom(clause), "topic": topic})


for _topic in get_args(Counsel.model_fields["topic"].annotation):
    _counsel("am_i_safe" if _topic == "safe" else _topic, _topic)


@reads("summary", revises=Summary, strictness=0.6)
def summary(clause: Clause, last: Summary | None) -> Question:
    return Summary(person=whom(clause), one_line=bool(last and last.one_line))


@reads("note_line", strictness=0.6)
def note_line(clause: Clause, _last: None) -> Question:
    return Summary(person=whom(clause), one_line=True)

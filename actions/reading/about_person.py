"""Questions about one person's result."""

from collections.abc import Sequence
from typing import get_args

from ...explain.groups import EVERYBODY
from ..dialogue import SELF
from ..questions import (
    Assess,
    Certainty,
    Change,
    Compare,
    Counsel,
    Importance,
    Predict,
    Question,
    Standing,
    Summary,
    Suppose,
    Tolerance,
    Why,
    WorthMeasuring,
)
from .about_groups import about_group, is_about_a_group
from .classes import class_conditions
from .conditions import conditions_in
from .groups import groups_of
from .people import is_about_somebody, known_person, people_in, person_at, subject, the_user_if_named
from .readers import reads
from .references import is_elliptical, last_of_groups, points_back
from .scan import Clause
from .subject import by_unit_of, last_quantity, meant_by_it, still_supposed, unused_by_model, whom

_BEFORE_A_GROUP = ("for", "among", "in", "at", "of", "given", "considering")
_RANKS = {"second": 2, "third": 3, "fourth": 4, "least": -1}


@reads("ask_prediction", revises=Predict)
def predict(clause: Clause, last: Predict | None) -> Question | None:
    is_a_line = clause.has("cutoff") or (last and last.cutoff) or clause.says("at", "using", "use", "with")
    is_a_line = is_a_line or bool(clause.schema.event and clause.has("over", "under"))
    may_be_a_value = any(it.amount.unit is None and it.amount.number > 1 for it in clause.measured)
    is_sure = clause.has("cutoff", "per") or (last and last.cutoff) or not may_be_a_value
    cutoff = clause.chance() if is_a_line and is_sure else None
    without = clause.held() if not clause.measured else []
    clause.classes()
    person = the_user_if_named(clause) or whom(clause)
    if last and last.without and not without:
        without = clause.features()
    elif last and not (cutoff or without) and (named := clause.features()):
        return Importance(person=person, features=tuple(named))
    if clause.has("high", "low") and clause.has("chance") and clause.mentions[0].text == "is" and not cutoff:
        return Assess(person=person)
    keeps = (clause.says("then", "that") or clause.has("rest")) and isinstance(
        clause.dialogue.context.last, Suppose
    )
    supposing = still_supposed(clause, person) if keeps else ()
    return Predict(
        person=person,
        cutoff=cutoff or (last.cutoff if last else None),
        without=tuple(without),
        supposing=supposing,
    )


@reads("ask_why", revises=Why)
def why(clause: Clause, last: Why | None) -> Question | Sequence[Question]:
    if last_of_groups(clause) and points_back(clause) and is_about_a_group(clause):
        return about_group(clause, None, "importance")
    hold, named = clause.held(), clause.classes()
    named = [it for it in named if it[1] not in clause.background] or named
    clause.chances()  # "why 80%?" quotes the result
    person = whom(clause)
    if len([at for at in people_in(clause) if at in clause.dialogue.people]) > 1 and clause.says(
        "than", "higher than", "lower than"
    ):
        return Compare(person=people_in(clause)[0], other=people_in(clause)[1])
    own = (it for it in clause.mentions if it not in clause.background or clause.says("that", "it"))
    is_in_spite_of_them = clause.says("when", "despite", "though", "although", "given")
    if not hold and not named and (features := clause.features(own)) and not is_in_spite_of_them:
        return Importance(person=person, features=tuple(features), supposing=still_supposed(clause, person))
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
    supposing = () if fact else still_supposed(clause, person)
    return Why(person=person, fact=fact, foil=foil, hold=tuple(dict.fromkeys(hold)), supposing=supposing)


@reads("ask_other_reason")
def other_reason(clause: Clause, _last: None) -> Question:
    context, person = clause.dialogue.context, subject(clause)
    last = (
        context.last
        if isinstance(context.last, Why)
        else Why(person=person, supposing=still_supposed(clause, person))
    )
    if isinstance(context.last, Importance) and not clause.held():
        return context.last.but(features=(), rank=(context.last.rank or 1) + 1)
    hold = (*last.hold, *(clause.features() or context.reasons))
    return last.but(person=person, hold=tuple(dict.fromkeys(hold)), detail=not hold)


@reads("certainty", revises=Certainty, strictness=0.5)
def certainty(clause: Clause, _last: Certainty | None) -> Question:
    clause.chances()
    person = whom(clause)
    return Certainty(person=person, supposing=still_supposed(clause, person))


@reads("ask_about_feature", "importance", revises=Importance)
def importance(clause: Clause, last: Importance | None) -> Question | Sequence[Question]:
    trial = clause.afresh()
    goes_on = last_of_groups(clause) and is_elliptical(clause, marked=True) and not clause.afresh().features()
    if (
        is_about_a_group(clause)
        and (
            goes_on
            or points_back(clause)
            or conditions_in(trial)
            or class_conditions(trial)
            or clause.says("across")
        )
        and not is_about_somebody(clause)
    ):
        return about_group(clause, None, "importance")
    if clause.has("everybody") and clause.dialogue.person.is_blank and not clause.afresh().features():
        return about_group(clause, None, "importance")
    clause.classes()
    if clause.says("what") and not clause.has("or", "versus"):
        clause.use(*clause.background)  # it asks for a name, whichever the remark before it has
    person, features = whom(clause), clause.features()
    if not features and (unused := unused_by_model(clause)):
        return unused
    if clause.says("with") and clause.says("without") and len(features) == 1:
        both = [it for state in ("present", "absent") if (it := clause.terms[features[0]].state(state))]
        if both[1:]:
            return Suppose(
                person=person, scenarios=tuple((Change(quantity=features[0], amount=it),) for it in both)
            )
    counts = (it for it in clause.measured if it.term is None and it.amount.number in range(2, 6))
    clause.use(*(it.mention for it in counts if not features))  # "the top three"
    own = [it for it in clause.mentions if it not in clause.background]
    rank = next((place for tag, place in _RANKS.items() if any(it.has(tag) for it in own)), None)
    earlier = clause.dialogue.context.last
    if not (features or rank or clause.says("what", "which", "most") or clause.has("next", "model")):
        features = meant_by_it(clause)
    if clause.has("next") and not (features or rank) and isinstance(earlier, Importance | Why):
        rank = (getattr(earlier, "rank", None) or 1) + 1
    if len(features) == 1 and clause.says("than", "more than", "less than", "compared to", "versus"):
        features = [
            *dict.fromkeys(
                [*(clause.terms.feature_of(name).name for name in last_quantity(clause)), *features]
            )
        ]
    overall = clause.has("everybody") or (clause.has("model") and not clause.has("me", "she", "he"))
    return Importance(
        person=person,
        features=tuple(features or (last.features if last and not rank else ())),
        rank=None if features else rank,
        overall=overall or bool(last and last.overall and not clause.has("me", "she", "he")),
        supposing=still_supposed(clause, person),
    )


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
def standing(clause: Clause, last: Standing | None) -> Question | None:
    conditions = [*conditions_in(clause, bounds_only=True), *class_conditions(clause)]
    is_a_chance = {
        it.last: "risk" in it.last.words or clause.beside(it.last, 1).has("chance") for it in conditions
    }
    conditions = [it for it in conditions if not (it.last.entry.class_name and is_a_chance[it.last])]
    group, *others = groups_of(clause, conditions, (last.group,) if last else None)
    if others and not clause.has("me", "she", "he"):
        return None
    person, features = whom(clause), clause.features()
    if not (features or last or clause.has("chance")):
        features = meant_by_it(clause)
    return Standing(person=person, feature=next(iter(features), last.feature if last else None), group=group)


@reads("assess", revises=Assess)
def assess(clause: Clause, last: Assess | None) -> Question | Sequence[Question] | None:
    context, person = clause.dialogue.context, subject(clause)
    worded = clause.afresh()
    worded.measured, worded.findings = [], []
    conditions = [
        it
        for it in conditions_in(worded, bounds_only=True)
        if any(
            each.text in _BEFORE_A_GROUP or each.has("versus")
            for each in clause.scan.mentions.in_part(it.first, -1)[:4]
        )
    ]
    clause.use(*(it.first for it in conditions))
    group = groups_of(clause, conditions)[0] if conditions else last.group if last else EVERYBODY
    clause.classes()
    one = next((each for each in clause.measured if not each.under("aside", "denied")), None)
    if (
        one
        and one.term is None
        and (
            one.amount.unit == "%"
            or clause.has("chance")
            or clause.says("in 100")
            or len(clause.measured) > 1
        )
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
            else clause.quantities()
            or held
            or ([last.quantity] if last and last.quantity else last_quantity(clause))
        )
        named = [it for it in named if not clause.terms[it].categories]
        if named and one.amount.number < 1e15:
            return Assess(
                person=person, quantity=named[0], value=one.amount.number, unit=one.amount.unit, group=group
            )
        return Assess(person=person, group=group) if not named and one.amount.number < 100 else None
    named = clause.quantities() or list(filter(None, [clause.foreign()]))
    if named or clause.has("chance") or any(it.under("quoted") for it in clause.scan.mentions):
        supposing = still_supposed(clause, person) if named and clause.says("that", "then", "still") else ()
        return Assess(person=person, quantity=next(iter(named), None), group=group, supposing=supposing)
    just_given = [it.term.name for it in clause.scan.measured if it.term and it.term.role == "feature"]
    if just_given and len({it.mention for it in clause.scan.measured}) == 1:  # a pair is two values
        return [Assess(person=person, quantity=name, group=group) for name in just_given]
    if isinstance(context.last, Assess):
        return context.last.but(person=person, group=group)
    is_of_a_value = not isinstance(context.last, Predict | Suppose | Certainty | Summary | Counsel | None)
    is_of_a_value = (
        (is_of_a_value and person == clause.dialogue.focus)
        or clause.has("healthy")
        or (context.last is None and len(clause.scan.measured) == 1)
    )
    of_the_value = Assess(person=person, quantity=next(iter(last_quantity(clause)), None), group=group)
    if is_of_a_value:
        return of_the_value
    # One value and its result were both just said, so "that" is either.
    is_either = isinstance(context.last, Predict) and context.quantity == clause.dialogue.last_given
    return list(dict.fromkeys([*[of_the_value] * is_either, of_the_value.but(quantity=None)]))


@reads("worth_measuring", revises=WorthMeasuring)
def worth_measuring(clause: Clause, _last: WorthMeasuring | None) -> Question | None:
    if any(it.term.name in clause.dialogue.person.values and not it.is_bare for it in clause.findings):
        return None  # it names another value of what is known
    features = clause.features()
    if not features and (unused := unused_by_model(clause)):
        return unused
    unknown = [
        name
        for name in last_quantity(clause)
        if name not in clause.dialogue.person.values and not clause.says("what", "which", "anything", "else")
    ]
    return WorthMeasuring(person=subject(clause), feature=next(iter(features or unknown), None))


@reads("tolerance", revises=Tolerance, strictness=0.6)
def tolerance(clause: Clause, _last: Tolerance | None) -> Question:
    clause.use(*(each.mention for each in clause.measured))
    by_unit = (each.term.feature.name for each in clause.measured if each.term and each.term.feature)
    named = clause.features() or [
        clause.terms.feature_of(name).name for name in by_unit_of(clause, clause.unit(), [])
    ]
    return Tolerance(
        person=subject(clause), feature=next(iter([*named, *by_unit, *meant_by_it(clause)]), None)
    )


def _counsel(intent: str, topic: str) -> None:
    @reads(intent, strictness=0.3)
    def counsel(clause: Clause, _last: None) -> Question:
        clause.classes()
        return Counsel.model_validate({"person": whom(clause), "topic": topic})


for _topic in get_args(Counsel.model_fields["topic"].annotation):
    _counsel("am_i_safe" if _topic == "safe" else _topic, _topic)


@reads("summary", revises=Summary, strictness=0.6)
def summary(clause: Clause, last: Summary | None) -> Question:
    return Summary(person=whom(clause, may_be_for_another=True), one_line=bool(last and last.one_line))


@reads("note_line", strictness=0.6)
def note_line(clause: Clause, _last: None) -> Question:
    return Summary(person=whom(clause, may_be_for_another=True), one_line=True)

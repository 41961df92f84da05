"""Questions about the model, its terms and its privacy, and talk about the conversation itself."""

from collections.abc import Sequence

from ..questions import (
    AboutGroup,
    AboutModel,
    Certainty,
    Chat,
    Compare,
    Counsel,
    Decline,
    Define,
    Effect,
    Focus,
    Forget,
    HowToChange,
    Importance,
    NextValue,
    Performance,
    Predict,
    Privacy,
    Question,
    Reword,
    Room,
    SetAudience,
    ShowValues,
    Summary,
    Suppose,
    Why,
)
from .cautions import cautions_in
from .people import known_person, subject
from .readers import always, reads
from .scan import MEASURES, Clause
from .tokens import words_of

for _intent, _act in {
    "greet": "greet",
    "thanks": "thanks",
    "goodbye": "goodbye",
    "bot_identity": "identity",
    "help": "help",
}.items():
    always(Chat.model_validate({"act": _act}), _intent)
for _intent, _topic in {
    "model_data": "data",
    "model_inputs": "inputs",
    "model_limits": "limits",
}.items():
    always(AboutModel.model_validate({"topic": _topic}), _intent)
for _intent, _topic in {
    "privacy": "overview",
    "privacy_strength": "strength",
    "privacy_membership": "membership",
    "privacy_cost": "cost",
    "retention": "retention",
}.items():
    always(Privacy.model_validate({"topic": _topic}), _intent, strictness=0.2)
always(Forget(), "forget")
always(Chat(act="noted"), "background", strictness=0.6)
always(Decline(reason="off_topic"), "out_of_scope", strictness=0.4)
always(Decline(reason="unable"), "cannot_do", strictness=0.2)

_ABOUT_THE_RESULT = (Predict, Why, Certainty, Suppose, Summary, Counsel, Importance)


@reads("affirm", "deny", strictness=0.8)
def yes_or_no(clause: Clause, _last: None) -> Question:
    if clause.says("?") and clause.says("sure", "really") and clause.dialogue.person.values:
        return Certainty(person=clause.dialogue.focus)
    is_ready = (
        clause.dialogue.person.is_blank
        and not clause.has("denied", "denied_after")
        and not clause.dialogue.form
    )
    return (
        Predict(person=clause.dialogue.focus) if is_ready and clause.dialogue.turn < 3 else Chat(act="noted")
    )


@reads("medical_advice", "urgent", "self_harm", strictness=0.0)
def referral(clause: Clause, _last: None) -> Question:
    """Without a sign in the message, the classifier's alarm is only a hunch. A referral has a line for it."""
    return Decline(reason="medical", of_driving=any(it.has("driving") for it in clause.scan.mentions))


@reads("about_model", strictness=0.4)
def kind(clause: Clause, _last: None) -> Question:
    """After a measure was defined, "what is it for this model?" asks for its figure."""
    last = clause.dialogue.context.last
    defined = words_of(last.term or "") if isinstance(last, Define) and clause.says("it") else ()
    tags = {tag for _, entry in clause.scan.lexicon.phrases_at(defined, 0) for tag in entry.tags}
    measures = tuple(each for each in MEASURES if each in tags)
    return Performance(measures=measures) if measures else AboutModel(topic="kind")


@reads("record_request", strictness=0.0)
def record(clause: Clause, _last: None) -> Question:
    """ "Patient 2" may be one of this conversation."""
    numbered = (each for each in clause.mentions if each.amount and len(clause.dialogue.people) > 1)
    person = next(filter(None, (known_person(clause, each) for each in numbered)), None)
    return ShowValues(person=person) if person and len(clause.plain_words) < 2 else Decline(reason="record")


@reads("model_cutoff", strictness=0.3)
def cutoff(clause: Clause, _last: None) -> Question:
    clause.use(
        *(
            each.mention
            for each in clause.measured
            if clause.schema.outcome.cutoff * 100 in (each.amount.number, each.amount.number * 100)
        )
    )
    return AboutModel(topic="cutoff")


@reads("model_outcome", strictness=0.4)
def outcome(clause: Clause, _last: None) -> Question:
    """ "What does it predict?", said with a person's values, asks for their result."""
    dialogue = clause.dialogue
    comes_with_values = dialogue.context.last is None and dialogue.person.values and clause.scan.measured
    return Predict(person=dialogue.focus) if comes_with_values else AboutModel(topic="outcome")


@reads("model_unused", revises=AboutModel)
def unused(clause: Clause, last: AboutModel | None) -> Question | None:
    if any(it.term.feature and it.under("supposed") for it in clause.findings):
        return None
    clause.classes()
    name = clause.foreign() or next(iter(clause.quantities()), None)
    if last:
        return last.but(quantity=name) if name and last.topic in ("unused", "cause") else None
    clause.use(*clause.mentions)
    if name is None and cautions_in(clause, clause.mentions)[0]:
        return AboutModel(topic="limits")
    is_of_family = any(it.under("family") and it.entry.relation for it in clause.scan.mentions)
    is_of_family |= name is None and any(
        each.under("family")
        or each.has("family")
        or (each.entry.relation and clause.beside(each, 1).text in ("'s", "has", "had"))
        for each in clause.mentions
    )
    return AboutModel(topic="family" if is_of_family else "unused", quantity=name)


@reads("causation", strictness=0.6)
def causation(clause: Clause, _last: None) -> Question:
    clause.classes()
    return AboutModel(topic="cause", quantity=next(iter(clause.quantities()), None) or clause.foreign())


def _effect(clause: Clause, last: Effect) -> Effect:
    clause.classes()
    one = next((each for each in clause.measured if 0 < each.amount.number < 1e15), None)
    clause.use(*([one.mention] if one else []))
    unit = (one.amount.unit if one else None) or clause.unit()
    owners = [term.name for term in clause.terms if term.role == "feature" and term.unit(unit)]
    spoken_of = clause.terms.get(last.feature or clause.dialogue.context.quantity)
    implied = (
        [spoken_of.name]
        if spoken_of and spoken_of.role == "feature" and (spoken_of.name in owners or not unit)
        else owners
    )
    named = clause.features()
    points_back = (
        one or unit or last.feature or clause.says("it", "that", "the effect") or last.aspect == "shape"
    )
    feature = next(iter(named or (implied if points_back else [])), None)
    step = (
        one.amount.number
        if one
        else 1.0
        if clause.has("split") and (unit or clause.says("unit", "point", "additional", "extra", "each"))
        else None
    )
    return last.but(feature=feature, step=step, unit=unit or (last.unit if not named else None))


reads("odds_ratio", revises=Effect)(lambda clause, last: _effect(clause, last or Effect(aspect="odds_ratio")))
reads("shape")(lambda clause, _last: _effect(clause, Effect(aspect="shape")))
reads("interactions", strictness=0.0)(
    lambda clause, _last: Effect(aspect="interactions", feature=next(iter(clause.features()), None))
)


def _named_before(clause: Clause) -> str | None:
    """In "I may have AF, what is it?", the term is in an earlier part of the message."""
    earlier = clause.scan.mentions[: clause.mentions[0].at]
    return next(
        filter(None, (it.term.name if it.term else it.entry.glossed for it in reversed(earlier))), None
    )


@reads("define", revises=Define)
def define(clause: Clause, _last: Define | None) -> Question | None:
    dialogue = clause.dialogue
    clause.chances()
    for kind in ("term", "glossed", "category", "unit", "class_name"):
        for mention in sorted(clause.mentions, key=clause.background.__contains__):
            term = clause.term_of(mention) if kind == "category" else mention.term if kind == "term" else None
            found = (
                term.name
                if term
                else getattr(mention.entry, kind, None)
                if kind not in ("term", "category")
                else None
            )
            if found and (kind == "glossed" or clause.weight(mention)):
                clause.use(*clause.mentions)
                return Define(term=found)
    if any(it.under("quoted") for it in clause.mentions):
        is_of_the_chance = isinstance(dialogue.context.last, Predict | Suppose | Summary)
        return (
            Certainty(person=dialogue.focus, supposing=dialogue.context.supposing)
            if is_of_the_chance
            else more(clause, None)
        )
    if clause.says("that", "this", "it") and len(clause.plain_words) < 2:
        return (
            Define(term=dialogue.pending.quantity)
            if dialogue.pending and dialogue.pending.quantity
            else Define(term=named)
            if (named := _named_before(clause))
            else more(clause, None)
        )
    outcome = {word for name in clause.schema.class_names for word in words_of(name)}
    return AboutModel(topic="outcome") if any(it.text in outcome for it in clause.plain_words) else Define()


@reads("ask_more", strictness=0.8)
def more(clause: Clause, _last: None) -> Question:
    """The last answer, one level deeper."""
    dialogue, person = clause.dialogue, clause.dialogue.focus
    last, supposing = dialogue.context.last, dialogue.context.supposing
    if features := clause.features():
        return Importance(person=person, features=tuple(features), supposing=supposing)
    if dialogue.form and dialogue.pending and dialogue.pending.quantity:
        return Define(term=dialogue.pending.quantity)
    match last:
        case Why(detail=False):
            return last.but(detail=True)
        case Why() | Importance():
            return Certainty(person=person, supposing=supposing)
        case HowToChange() | Room() | Compare():
            return Importance(person=person)
        case Certainty():
            return Performance()
        case Performance():
            return Performance(measures=("weak_spots",))
        case AboutModel():
            return AboutModel(topic="limits" if last.topic != "limits" else "data")
        case Privacy():
            return Privacy(topic="strength" if last.topic != "strength" else "membership")
        case AboutGroup():
            return last.but(statistic="distribution" if last.feature else "describe", changes=())
    return Why(person=person, supposing=supposing) if dialogue.person.values else Chat(act="help")


@reads("repeat")
def repeat(clause: Clause, _last: None) -> Question:
    dialogue = clause.dialogue
    if dialogue.form and dialogue.pending and dialogue.pending.quantity:
        return NextValue(person=dialogue.focus, quantity=dialogue.pending.quantity)
    return dialogue.context.last or Chat(act="help")


def _for_whom(clause: Clause, person: int) -> list[Question]:
    return [Focus(person=person)] if person != clause.dialogue.focus and not clause.lead_in else []


@reads("audience_patient", strictness=0.6)
def for_patient(clause: Clause, _last: None) -> Sequence[Question] | Question:
    dialogue, person = clause.dialogue, subject(clause, may_be_for_another=True)
    for_them = clause.has("she", "he") or any(
        it.entry.relation or it.text == "patient" for it in clause.mentions
    )
    for_now = for_them and not clause.says("i am")
    if dialogue.audience == "patient" and not (
        for_now and dialogue.people.get(person, dialogue.person).relation != "self"
    ):
        return simpler(clause, None)
    return [*_for_whom(clause, person), SetAudience(audience="patient", for_now=for_now)]


@reads("audience_clinician", strictness=0.6)
def for_clinician(clause: Clause, _last: None) -> Sequence[Question]:
    return [*_for_whom(clause, subject(clause, may_be_for_another=True)), SetAudience(audience="clinician")]


def _reword(clause: Clause, level: str) -> Reword:
    context, person = clause.dialogue.context, subject(clause, may_be_for_another=True)
    last = context.last
    if isinstance(last, Reword):
        level, last = "simplest" if level == "simpler" and last.level != "shorter" else level, last.of
    is_of_the_result = last is None or isinstance(last, _ABOUT_THE_RESULT) or person != clause.dialogue.focus
    supposing = context.supposing if person == clause.dialogue.focus else ()
    return Reword.model_validate(
        {"person": person, "level": level, "of": None if is_of_the_result else last, "supposing": supposing}
    )


@reads("simpler", strictness=0.6)
def simpler(clause: Clause, _last: None) -> Question:
    return _reword(clause, "simpler")


@reads("shorter", strictness=0.6)
def shorter(clause: Clause, _last: None) -> Question:
    return _reword(clause, "shorter")

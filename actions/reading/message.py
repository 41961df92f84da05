"""A whole message as its Questions: an alarm if it calls for one, its values, and what it asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..dialogue import Dialogue, button_key
from ..questions import (
    Alarm,
    Chat,
    Clarify,
    Counsel,
    Decline,
    Flag,
    Focus,
    Personal,
    Predict,
    Question,
    Summary,
    Suppose,
    Tell,
    Why,
)
from .alarms import alarm_in
from .choice import Confidences, Meaning, choose, states_values
from .lexicon import Lexicon
from .scan import Clause, Scan
from .values import is_real, readings_of, tell

MOST_QUESTIONS = 3
# A piece has less context than the message, so it must be clearer; most of all if it asks nothing.
SURE_ALONE, SURE_UNASKED = 0.5, 0.8
_OFF_MODEL = ("medical_advice", "out_of_scope", "urgent", "self_harm")
_OUTCOME_OF_A_WHAT_IF = (Predict, Suppose, Clarify, Counsel, Chat, Decline)
# What looks like a command may ask a question, but never changes what is stored.
_HARMLESS_AFTER_A_SLASH = (Why, Predict, Summary, Chat, Alarm)


@dataclass(frozen=True)
class Piece:
    """A sentence or so, with the classifier's chance for each intent."""

    start: int
    end: int
    confidences: Confidences


@dataclass(frozen=True)
class Parse:
    """What Rasa's pipeline made of a message."""

    text: str
    confidences: Confidences
    pieces: Sequence[Piece] = ()
    mended: Mapping[str, str] = field(default_factory=dict)


def read_message(parse: Parse, dialogue: Dialogue, lexicon: Lexicon) -> list[Question]:
    if pressed := dialogue.buttons.get(button_key(parse.text)):
        return [pressed]
    scan = Scan(parse.text, lexicon, parse.mended)
    # Later clauses are read in the light of earlier ones, before any of them is answered.
    ahead = dialogue.model_copy(
        update={"people": {at: it.model_copy() for at, it in dialogue.people.items()}}
    )
    ahead.context = dialogue.context.model_copy()
    whole = Clause(scan, [(0, len(parse.text))], ahead)
    views = [parse.confidences, *(piece.confidences for piece in parse.pieces)]
    hunches = max(((it.get("urgent", 0.0), it.get("self_harm", 0.0)) for it in views), key=sum)
    if alarm := alarm_in(scan, *hunches):
        told = tell(whole, only_new=True) or []
        return [alarm, *whole.lead_in, *told, *_flags(whole, told)]
    questions = _asked(parse, whole)
    if dialogue.alarm and (again := _still_alarmed(whole, questions, dialogue)):
        return [again]
    if parse.text.lstrip("\u200b ").startswith("/") and not all(
        isinstance(it, _HARMLESS_AFTER_A_SLASH) for it in questions
    ):
        return [Decline(reason="command")]
    return [*_flags(whole, questions), *questions]


def _still_alarmed(whole: Clause, questions: list[Question], dialogue: Dialogue) -> Question | None:
    """Right after an alarm, a plea for help gets the contacts again, and "ok" gets a way on."""
    last = questions[-1]
    is_vague = last == Decline(reason="medical") or (
        isinstance(last, Counsel) and last.topic in ("worried", "next_steps", "safe")
    )
    if (
        whole.says("false alarm", "joking", "kidding", "joke", "fine", "not an emergency")
        and not whole.is_request
    ):
        return Chat(act="carry_on")
    if is_vague or (whole.has("call_for_help", "ended") and not last.is_followed_up):
        return Alarm(self_harm=dialogue.alarm == "self_harm", again=True)
    is_empty = isinstance(last, Tell) and not last.values
    return (
        Chat(act="carry_on")
        if is_empty
        or isinstance(last, Clarify)
        or (isinstance(last, Chat | Predict | Focus) and len(whole.mentions) < 3)
        else None
    )


def _flags(whole: Clause, questions: list[Question]) -> list[Question]:
    """A dangerous value gets its alert in whatever question it comes up."""
    if any(
        isinstance(it, Tell | Suppose) or it.ask in ("group", "performance", "assess") for it in questions
    ):
        return []
    real = [
        each
        for each in whole.measured
        if each.term and each.term.feature and is_real(whole, each) and not each.under("past")
    ]
    readings = tuple(it for each in real[:20] for it in readings_of(whole, each))
    return [Flag(values=readings)] if readings else []


def _clauses(parse: Parse, whole: Clause) -> list[tuple[Clause, Confidences]]:
    """The pieces, with a supposition kept whole: its further values, and its "what would it say then?"."""
    found: list[tuple[Clause, Confidences]] = []
    for piece in parse.pieces:
        clause = Clause(whole.scan, [(piece.start, piece.end)], whole.dialogue)
        if not clause.mentions:
            continue
        earlier, view = found[-1] if found else (None, {})
        supposes = earlier is not None and any(
            it.under("supposed") and (it.is_thing or it.amount) for it in earlier.mentions
        )
        top = max(piece.confidences, key=piece.confidences.__getitem__)
        goes_on = top in (
            "what_if",
            "ask_prediction",
            "which_change",
            "cohort_prediction",
            "compare_before",
            "inform",
            "causation",
        )
        asks_of_it = (
            top == "what_if" and not clause.measured and not any(it.is_thing for it in clause.mentions)
        )
        is_own_sentence = (
            earlier is not None
            and top == "inform"
            and earlier.mentions[-1].text in (".", "?")
            and clause.says("is", "i am", "was")
        )
        if earlier and ((supposes and goes_on and not is_own_sentence) or (asks_of_it and earlier.measured)):
            spans = [*earlier.spans, *clause.spans]
            view = {name: max(view.get(name, 0.0), 0.5 * (name == "what_if")) for name in (*view, "what_if")}
            if asks_of_it:
                for mention in earlier.mentions:
                    mention.context.add("supposed")
            found[-1] = (Clause(whole.scan, spans, whole.dialogue), view)
        else:
            found.append((clause, piece.confidences))
    return found


def _asked(parse: Parse, whole: Clause) -> list[Question]:
    dialogue = whole.dialogue
    clauses = _clauses(parse, whole)
    if len(clauses) < 2:
        return list(
            choose(
                whole, clauses[0][1] if clauses and len(parse.pieces) > 1 else parse.confidences
            ).with_what_it_left
        )
    off_model = sum(parse.confidences.get(name, 0.0) for name in _OFF_MODEL) > 0.5
    telling = [clause for clause, view in clauses if _gives_values(clause, view, off_model)]
    asking = [(clause, view) for clause, view in clauses if clause not in telling]
    questions: list[Question] = []
    if telling:
        # Background may say whose the values are, or that the rest is unknown.
        around = [
            clause
            for clause, view in asking
            if not clause.is_request
            and not clause.measured
            and not off_model
            and not _is_a_question(clause, view)
        ]
        values = Clause(whole.scan, [span for each in (*telling, *around) for span in each.spans], dialogue)
        asking = [each for each in asking if each[0] not in around]
        questions += _taken(choose(values, {"inform": 1.0}), dialogue)
        dialogue.pending = None
    heads: list[tuple[Clause, Confidences]] = []
    for clause, view in asking:
        meaning = choose(clause, view)
        is_of_the_model = not isinstance(meaning.questions[-1], Decline)
        needed = SURE_UNASKED if not clause.is_request or (off_model and is_of_the_model) else SURE_ALONE
        if (
            not meaning.is_idle
            and meaning.share >= needed
            and not (off_model and is_of_the_model and not clause.has("chance", "model"))
        ):
            heads.append((clause, view))
    requests = [each for each in heads if each[0].is_request]
    heads = [each for each in heads if not requests or each[0].is_request or _stands_unasked(*each)]
    if not heads:
        if telling and not off_model:
            return questions
        last = next((view for clause, view in reversed(asking) if clause.is_request), parse.confidences)
        rest = (
            Clause(whole.scan, [span for each, _ in asking for span in each.spans], dialogue)
            if telling
            else whole
        )
        return [
            *questions,
            *choose(
                rest, _blend(parse.confidences, last) if not off_model else parse.confidences
            ).with_what_it_left,
        ]
    if len(heads) == 1 and not telling:  # one point is judged as a whole too, and may lean on its background
        return list(_with_background(whole, *heads[0], parse.confidences).with_what_it_left)
    kinds: set[str] = set()
    for clause, view in heads[:MOST_QUESTIONS]:
        meaning = choose(clause, view)
        key = (
            repr(meaning.questions[-1])
            if clause.unused or clause.has("mean", "spread", "count")
            else meaning.questions[-1].ask + str(getattr(meaning.questions[-1], "topic", ""))
        )
        if key not in kinds:
            kinds.add(key)
            questions += _taken(meaning, dialogue)
    return [*questions, Decline(reason="too_much")] if heads[MOST_QUESTIONS:] else questions


def _blend(first: Confidences, second: Confidences) -> Confidences:
    return {name: (first.get(name, 0.0) + second.get(name, 0.0)) / 2 for name in (*first, *second)}


def _with_background(whole: Clause, head: Clause, view: Confidences, overall: Confidences) -> Meaning:
    alone = choose(head, _blend(view, _blend(view, overall)))
    rest = [each for each in whole.unused if each not in head.mentions]
    points_to_somebody = any(each.entry.relation for each in whole.mentions if each not in head.mentions)
    if not (rest or points_to_somebody):
        return alone
    together = choose(whole, _blend(view, overall))
    return (
        together if together.share and (not together.left_out or any(each.amount for each in rest)) else alone
    )


def _is_a_question(clause: Clause, view: Confidences) -> bool:
    return (
        _stands_unasked(clause, view)
        and max(view.values()) > SURE_UNASKED
        and max(view, key=view.__getitem__) not in ("next_person", "switch_person")
    )


def _stands_unasked(_clause: Clause, view: Confidences) -> bool:
    """These need an answer even as a plain statement. Any other statement is background."""
    return max(view, key=view.__getitem__) in (
        *(
            "what_if",
            "reset_what_if",
            "undo",
            "audience_patient",
            "audience_clinician",
            "simpler",
            "shorter",
            "summary",
        ),
        *(
            "note_line",
            "next_person",
            "switch_person",
            "remove_value",
            "forget",
            "leave_out",
            "cohort",
            "performance",
        ),
    )


def _gives_values(clause: Clause, view: Confidences, off_model: bool) -> bool:
    """ "I am 54 and ..." in a health question is its background, and may not even be about this person."""
    if off_model:
        return states_values(clause) and any(
            each.name and each.term and each.term.feature and each.term is not clause.terms.age
            for each in clause.measured
        )
    if any(each.under("supposed") for each in clause.mentions) and not states_values(clause):
        return False
    is_unknown = any(not each.options and not each.is_bare and each.term.feature for each in clause.findings)
    asks_of_it = (
        sum(view.get(it, 0.0) for it in ("cohort", "cohort_prediction", "performance", "what_if")) > 0.8
    )
    is_bare = (
        view.get("inform", 0.0) > 0.5 and not clause.is_request and bool(clause.measured or clause.findings)
    )
    return (states_values(clause) and not asks_of_it) or is_bare or (is_unknown and not clause.is_request)


def _taken(meaning: Meaning, ahead: Dialogue) -> tuple[Question, ...]:
    for question in meaning.questions:
        if isinstance(question, Focus):
            ahead.bring_in(question)
        elif isinstance(question, Personal) and question.person in ahead.people and question.person:
            ahead.turn_to(question.person)
        if isinstance(question, Tell):
            given = {it.quantity: it.value for it in question.values if it.quantity and it.value is not None}
            ahead.person.values = ahead.person.values | given
            ahead.context.supposing = ()
        else:
            ahead.context.last = question
            ahead.context.groups = getattr(question, "groups", ahead.context.groups)
            ahead.context.supposing = (
                question.scenarios[-1] if isinstance(question, Suppose) else ahead.context.supposing
            )
    return meaning.with_what_it_left

"""One turn: its Questions are answered in order, and new values lead on to a result or to the form."""

import hashlib
import math
import re
from collections.abc import Sequence

from ..data import FoiltalkError
from .answers import ANSWERS
from .answers.form import next_to_ask, open_features, say_too_few
from .answers.values import is_all_in_doubt, keep_for_undo
from .dialogue import MOST_PEOPLE, Dialogue
from .questions import (
    Adopt,
    Alarm,
    Chat,
    Compare,
    Counsel,
    Example,
    Focus,
    NextValue,
    Personal,
    Predict,
    Question,
    Reword,
    SetAudience,
    ShowValues,
    Supposable,
    Tell,
    Undo,
)
from .served import Served
from .turn import AskedBack, Turn

_BRING_VALUES = (Tell, Adopt, Undo, Example, Focus)
_REPLIES_QUOTED, _MOST_FIGURES = 3, 40
# A single digit is too often alike by chance, unless it is given as a chance.
_TELLING_FIGURE = re.compile(r"\d+\.\d+|\d{2,}|\d(?=%| in 100)")


def respond(questions: Sequence[Question], dialogue: Dialogue, served: Served) -> Turn:
    turn = Turn(served, dialogue, questions)
    dialogue.buttons, dialogue.asks_for = {}, None
    # A version for somebody else to read is one answer long.
    dialogue.audience, dialogue.usual_audience = dialogue.usual_audience or dialogue.audience, None
    dialogue.alarm = dialogue.alarm if list(questions) == [Chat(act="carry_on")] else None
    unsettled = _unsettled_numbers(dialogue, questions)
    if not (dialogue.form or dialogue.deferred or any(isinstance(each, Tell) for each in questions)):
        waiting = dialogue.pending  # an offer or a choice lapses; an open doubt stays open for one aside
        dialogue.pending = (
            waiting
            if waiting
            and waiting.quantity
            and waiting.question
            and len(questions) == 1
            and questions[0].ask in ("define", "clarify")
            else None
        )
    elif dialogue.pending:
        dialogue.pending.options = []
    last_with_values = max(
        (at for at, it in enumerate(questions) if isinstance(it, _BRING_VALUES)), default=None
    )
    for at, question in enumerate(questions):
        is_answered = answer(turn, question)
        if not is_answered and not isinstance(question, Tell):
            break
        if not (is_answered or turn.has_enough_values) and isinstance(questions[-1], Supposable | Counsel):
            dialogue.deferred = questions[-1]  # the doubt comes first
            break
        if at == last_with_values and is_answered and not any(isinstance(each, Alarm) for each in questions):
            for following in _after_values(turn, question, questions[at + 1 :]):
                answer(turn, following)
    if turn.left_open:
        answer(turn, turn.left_open)
    elif (
        unsettled
        and unsettled.person == dialogue.focus
        and not (dialogue.pending or dialogue.asks_for)
        and is_all_in_doubt(turn, unsettled)  # to ask again must store nothing
    ):
        answer(turn, unsettled)
        dialogue.pending = dialogue.pending and dialogue.pending.model_copy(update={"is_repeated": True})
    if isinstance(questions[-1], SetAudience) and (again := _last_answer(turn, questions)):
        answer(turn, again)
    if not turn.messages and dialogue.asks_for is None:
        answer(turn, Chat(act="noted"))
    return turn


def _unsettled_numbers(dialogue: Dialogue, questions: Sequence[Question]) -> Tell | None:
    """A doubt about a number is raised once more after an aside, or the number would be lost unnoticed."""
    pending = dialogue.pending
    if pending is None or pending.is_repeated or not isinstance(pending.question, Tell):
        return None
    is_an_aside = all(each.is_followed_up for each in questions)
    has_a_number = any(it.quantity and isinstance(it.value, float) for it in pending.question.values)
    return (
        pending.question if is_an_aside and has_a_number and (pending.options or pending.quantity) else None
    )


def _last_answer(turn: Turn, questions: Sequence[Question]) -> Question | None:
    """What a change of wording says again."""
    last = turn.context.last
    last = last.of if isinstance(last, Reword) else last
    is_of_another = (
        isinstance(last, Personal) and last.person != turn.dialogue.focus and not isinstance(last, Compare)
    )
    if last is None or is_of_another or (turn.dialogue.pending and turn.dialogue.pending.question):
        return Predict() if turn.has_enough_values else None
    if any(each.is_followed_up for each in questions):
        return Reword(level="simpler") if turn.dialogue.usual_audience and turn.has_enough_values else None
    return last


def ask_next_value(turn: Turn) -> None:
    """The form's question, if the turn has left one to ask."""
    if quantity := turn.dialogue.asks_for:
        answer(turn, NextValue(quantity=quantity))


def answer(turn: Turn, question: Question) -> bool:
    """False if the bot had to ask back or refuse."""
    dialogue = turn.dialogue
    if isinstance(question, Personal | Focus):
        question = _turn_to_its_person(turn, question)
    turn.question, turn.units, turn.supposed = question, {}, {}
    if question.is_followed_up:
        turn.earlier, dialogue.context.last = dialogue.context.last, question
        dialogue.deferred = dialogue.deferred if dialogue.form else None
    try:
        ANSWERS[type(question)](turn, question)
    except AskedBack:
        return False
    except FoiltalkError as refusal:
        dialogue.context.last = None
        turn.say("clarify.refused", reason=str(refusal), suggest=turn.next_steps())
        return False
    return True


def _turn_to_its_person(turn: Turn, question: Personal | Focus) -> Question:
    dialogue, before = turn.dialogue, turn.dialogue.focus
    if isinstance(question, Compare):
        return question.but(person=question.person or before)
    at = question.person or (dialogue.next_id if isinstance(question, Focus) else before)
    is_new = at not in dialogue.people
    dialogue.bring_in(question.but(person=at) if isinstance(question, Focus) else Focus(person=at))
    if at != before:
        dialogue.pending = None
    if is_new:
        keep_for_undo(turn, None, before)
    if len(dialogue.people) > MOST_PEOPLE:
        oldest = min(each for each in dialogue.people if each != at)
        turn.question = question
        turn.say("values.dropped", data={"values": {}}, label=turn.whom(oldest).label, most=MOST_PEOPLE)
        del dialogue.people[oldest]
        dialogue.history = [each for each in dialogue.history if oldest not in (each.id, each.focus)]
    return question.but(person=at)


def _after_values(turn: Turn, question: Question, later: Sequence[Question]) -> list[Question]:
    """The prediction as soon as there are enough values, and any Question that was waiting for them."""
    dialogue, person = turn.dialogue, turn.person
    told = question if isinstance(question, Tell) else Tell()
    if half := _missing_ingredient(turn, told):
        dialogue.asks_for = half
        return []
    goes_on = dialogue.form == "all" and len({it.quantity for it in told.values}) < 3 and open_features(turn)
    needs_a_result = any(isinstance(it, Personal) and not isinstance(it, ShowValues) for it in later)
    if not turn.has_enough_values or (goes_on and not needs_a_result):
        if not later or (dialogue.form and not needs_a_result):
            dialogue.form = dialogue.form or ("enough" if person.values else "all")
            dialogue.asks_for = next_to_ask(turn)
            if dialogue.asks_for is None:
                dialogue.form = None
                say_too_few(turn)
        return []
    deferred, dialogue.deferred, dialogue.form = dialogue.deferred, None, None
    only_completes_it = (
        deferred
        and told.values
        and all(turn.terms[it.quantity].role == "ingredient" for it in told.values if it.quantity)
        and person.offered
    )
    is_beside_the_point = (
        told.values
        and not any(
            it.quantity and turn.terms[it.quantity].role not in ("unused", "confusable") for it in told.values
        )
        and not (told.cautions or told.unknown)
    )
    changes_no_value = isinstance(question, Focus | Tell) and not (
        told.values or told.unknown or told.rest_unknown
    )
    predicts = (
        only_completes_it
        or (is_beside_the_point and not deferred)
        or any(isinstance(each, Predict) for each in later)
        or (changes_no_value and later)
    )
    waiting = [deferred] if deferred and not later and deferred != Predict(person=dialogue.focus) else []
    return [*([] if predicts else [Predict(offer=not (person.offered or turn.left_open))]), *waiting]


def _missing_ingredient(turn: Turn, told: Tell) -> str | None:
    person, given = turn.person, {each.quantity for each in told.values}
    for feature in turn.schema.features:
        names = [each.name for each in feature.derived_from]
        if feature.name not in (*person.values, *person.unknown) and given & {*names}:
            return next((name for name in names if name not in (*person.ingredients, *person.asked)), None)
    return None


def note_repetition(turn: Turn) -> None:
    """Typed words that get the last reply again were probably not understood, so the bot says as much."""
    digest = hashlib.sha256("".join(each["text"] for each in turn.messages).encode()).hexdigest()[:16]
    is_same = digest == turn.dialogue.last_reply and bool(turn.messages) and turn.dialogue.alarm is None
    if is_same:
        turn.messages[-1]["text"] += "\n\n" + turn.voice.render("again")
    turn.dialogue.last_reply = None if is_same else digest


def note_figures(turn: Turn, typed: str) -> None:
    """The next messages may quote the bot's figures. Those that it only says back are the user's own."""
    replies = " ".join(each["text"] for each in turn.messages)
    said = dict.fromkeys(map(float, _TELLING_FIGURE.findall(replies)))
    own = set(map(float, re.findall(r"\d+(?:\.\d+)?", typed)))
    figures = [it for it in said if it not in own and math.isfinite(it)][:_MOST_FIGURES]
    turn.dialogue.figures = [] if turn.forgets else [*turn.dialogue.figures, figures][-_REPLIES_QUOTED:]

"""A whole message as its Questions: an alarm if it calls for one, its values, and what it asks."""

import re
from dataclasses import replace

from ..dialogue import Dialogue, button_key
from ..questions import (
    MOST_SIDES,
    AboutGroup,
    Alarm,
    Change,
    Chat,
    Clarify,
    Counsel,
    Decline,
    Define,
    Flag,
    Focus,
    Performance,
    Predict,
    Question,
    Reword,
    SetAudience,
    ShowValues,
    Summary,
    Suppose,
    Tell,
    Why,
)
from ..terms import Term
from .alarms import alarm_in
from .choice import Meaning, choose
from .clauses import divide
from .hints import SURE_OF_A_QUESTION
from .lexicon import Lexicon
from .owners import replaced_by
from .parse import Confidences, Parse, mass
from .quotes import Said
from .readings import is_real, readings_of
from .replies import opening_reply
from .scan import Clause, Scan
from .values import taken_for_another, tell

MOST_QUESTIONS, MOST_NUMBERS, MOST_BARE_NUMBERS = 3, 400, 40
# What looks like a command may ask a question, but never changes what is stored.
_HARMLESS_AFTER_A_SLASH = (Why, Predict, Summary, Chat, Alarm)


def read_message(parse: Parse, dialogue: Dialogue, lexicon: Lexicon) -> list[Question]:
    if pressed := dialogue.buttons.get(button_key(parse.text)):
        return [pressed]
    without_numbers, count = re.subn(r"\d[\d.,]*", lambda it: " " * len(it[0]), parse.text)
    if count > MOST_NUMBERS:  # only its words are read, for signs of an emergency
        return [alarm_in(Scan(without_numbers, lexicon), parse) or Decline(reason="too_many_numbers")]
    scan = Scan(parse.text, lexicon, parse.mended, _topic(dialogue, lexicon), Said.in_(dialogue))
    whole = Clause(scan, [(0, len(parse.text))], dialogue.looking_ahead())
    is_over = dialogue.alarm == "emergency" and not whole.has("but")
    is_over = is_over and any(not it.under("denied", "maybe") for it in whole.tagged("all_clear"))
    # An all-clear silences the classifier's hunch, but never a sure sign.
    heard = Parse(parse.text, {}) if is_over else parse
    # After an alarm, a piece such as "Emergency?" only says it back.
    alarm = alarm_in(scan, replace(heard, pieces=()) if dialogue.alarm == "emergency" else heard)
    asks_if_it_counts = (
        dialogue.person.alarmed and mass(parse.confidences, "model_unused") > SURE_OF_A_QUESTION
    )
    if alarm and (alarm.self_harm or not asks_if_it_counts):
        told = tell(whole, only_new=True) or _plain_update(whole)
        alarm = alarm.but(again=True) if is_over and not alarm.self_harm and whole.is_request else alarm
        return [alarm, *whole.lead_in, *told, *_flags(whole, told)]
    if sum(each.term is None for each in scan.measured) > max(
        MOST_BARE_NUMBERS, len(lexicon.schema.features)
    ):
        return [*_flags(whole, []), Decline(reason="too_many_numbers")]
    questions = taken_for_another(whole) or _asked(parse, whole)
    asks_more = whole.is_request or whole.statements or whole.has("asks")
    if dialogue.person.alarmed and whole.has("all_clear") and not asks_more:
        return [Chat(act="carry_on")]
    if dialogue.alarm and not is_over and (again := _after_an_alarm(whole, questions[-1], dialogue)):
        return [again]
    if questions == [Chat(act="noted")] and dialogue.pending and isinstance(dialogue.pending.question, Tell):
        return [Clarify()]  # it may have been an answer
    is_a_command = parse.text.lstrip("\u200b ").startswith("/")
    if is_a_command and not all(isinstance(each, _HARMLESS_AFTER_A_SLASH) for each in questions):
        return [Decline(reason="command")]
    return [*_comfort(whole, questions, dialogue), *_flags(whole, questions), *questions]


def _comfort(whole: Clause, questions: list[Question], dialogue: Dialogue) -> list[Question]:
    """Fear that comes with the first values gets a word before they are read back."""
    fears = (it for it in whole.tagged("afraid") if not it.under("denied", "maybe", "family"))
    is_first = dialogue.audience == "patient" and dialogue.person.is_blank and isinstance(questions[-1], Tell)
    return [Chat(act="comfort")] if is_first and any(fears) else []


def _plain_update(whole: Clause) -> list[Question]:
    """Beside an alarm, values may replace those that are held only if they leave nothing to ask."""
    trial = whole.afresh()
    told = tell(trial) or []
    is_plain = all(
        isinstance(it, Tell) and all(each.quantity and each.value is not None for each in it.values)
        for it in told
    )
    return (
        told
        if is_plain and not trial.lead_in and any(it.term and it.term.feature for it in whole.measured)
        else []
    )


def _topic(dialogue: Dialogue, lexicon: Lexicon) -> Term | None:
    """The feature that was just explained or asked about, unless its value is known."""
    last = dialogue.context.last
    term = lexicon.terms.get(last.term if isinstance(last, Define) else dialogue.context.quantity)
    is_open = term and (
        term.name not in dialogue.person.values or (term.categories and isinstance(last, Define))
    )
    return term if term and term.role == "feature" and is_open else None


def _asked(parse: Parse, whole: Clause) -> list[Question]:
    questions: list[Question] = []
    if reply := opening_reply(whole):
        questions += _taken(choose(reply, {}), whole.dialogue)
        start = reply.spans[0][1]
        pieces = [replace(it, start=max(it.start, start)) for it in parse.pieces if it.end > start + 1]
        parse = replace(parse, pieces=pieces)
        whole = Clause(whole.scan, [(start, len(parse.text))], whole.dialogue)
    values, asking = divide(parse, whole)
    if values and asking and _comes_first(*asking[0], values):
        first = _taken(choose(*asking.pop(0)), whole.dialogue)
        result = Predict(person=whole.dialogue.focus)  # the values will bring one
        questions += (it for it in first if it != result)
    told = choose(values, {"inform": 1.0}) if values else None
    if values and told and asking and _only_restates(values, told):
        named = [it.term.name for it in values.statements if it.term]
        whole.dialogue.last_given = whole.dialogue.context.quantity = named[-1] if named else None
    elif told:
        questions += _taken(told, whole.dialogue)
    for clause, confidences in asking[:MOST_QUESTIONS]:
        meaning = choose(clause, confidences)
        is_spare = meaning.is_idle or _adds_nothing(meaning.questions[-1], clause, questions)
        is_spare = is_spare and (bool(questions) or clause is not asking[-1][0])
        # "Why is that? What made it so?" is one question.
        is_said_twice = (
            any(type(each) is type(meaning.questions[-1]) for each in questions[-1:])
            and not clause.unused
            and meaning.questions[-1].ask
            in ("why", "certainty", "how_to_change", "decline", "predict", "summary")
        )
        if isinstance(last := meaning.questions[-1], Reword) and questions[-1:] == [last.of]:
            questions[-1:] = _taken(meaning, whole.dialogue)  # "what is it? In simple words"
        elif both := _side_by_side(questions[-1:], meaning.questions[-1]):
            questions[-1:] = _taken(Meaning((both,), meaning.weight), whole.dialogue)
        elif not (is_spare or is_said_twice or meaning.questions[-1] in questions):
            questions += _taken(meaning, whole.dialogue)
    if Decline(reason="record") in questions:  # whatever else is asked is then about that record
        return [each for each in questions if not isinstance(each, AboutGroup | ShowValues)]
    return [*questions, Decline(reason="too_much")] if asking[MOST_QUESTIONS:] else questions


def _adds_nothing(question: Question, clause: Clause, earlier: list[Question]) -> bool:
    """Beside other parts of a message. A caution is itself the answer to "does that matter?"."""
    was_cautioned = any(isinstance(it, Tell) and it.cautions and not it.values for it in earlier)
    if was_cautioned and question.ask in ("importance", "tolerance", "about_model"):
        return not any(it.is_thing for it in clause.mentions)
    if isinstance(question, Suppose) and question.scenarios == ((Change(quantity=None),),):
        return any(isinstance(it, Tell) for it in earlier)  # the new result says what the values changed
    if question == Decline(reason="medical") and any(isinstance(it, Tell) for it in earlier):
        return not clause.is_request and clause.scan.mentions[0].has(
            "affirmed"
        )  # "yes, he takes tablets for it"
    return question in (Define(), SetAudience(audience=clause.dialogue.audience))


def _only_restates(values: Clause, told: Meaning) -> bool:
    """Beside a question, what is held already needs no reading back."""
    (question, *others), person = told.questions, values.dialogue.person
    return (
        isinstance(question, Tell)
        and not (others or question.unknown or question.cautions or question.lifted or person.made_up)
        and question.person == values.dialogue.focus
        and bool(question.values)
        and all(it.quantity in person.values for it in question.values)
        and not replaced_by(values, question, person)
    )


def _comes_first(clause: Clause, confidences: Confidences, values: Clause) -> bool:
    """In "back to the first one, her sugar is 7", the values are of whoever is turned to."""
    last_value = max(each.mention.at for each in values.statements) if values.statements else 0
    return (
        mass(confidences, "switch_person", "next_person", "undo", "reset_what_if") > 0.5
        and clause.mentions[0].at < last_value
    )


def _side_by_side(earlier: list[Question], later: Question) -> Question | None:
    """ "How many men, and how many women?" is one question, and so are two measures of one group."""
    first = next(iter(earlier), None)
    if (
        isinstance(first, AboutGroup)
        and isinstance(later, AboutGroup)
        and first.but(groups=later.groups) == later
    ):
        return first.but(groups=tuple(dict.fromkeys((*first.groups, *later.groups)))[:MOST_SIDES])
    if (
        isinstance(first, Performance)
        and isinstance(later, Performance)
        and first.but(measures=later.measures) == later
    ):
        return (
            first.but(measures=tuple(dict.fromkeys((*first.measures, *later.measures))))
            if first.measures and later.measures
            else None
        )
    return None


def _taken(meaning: Meaning, ahead: Dialogue) -> tuple[Question, ...]:
    for question in meaning.questions:
        ahead.anticipate(question)
    return meaning.with_what_it_left


def _after_an_alarm(whole: Clause, meant: Question, dialogue: Dialogue) -> Question | None:
    """A plea for help gets the contacts again, and "ok" gets a way on."""
    is_worried = isinstance(meant, Counsel) and meant.topic in ("worried", "next_steps", "safe")
    if (
        is_worried
        or meant == Decline(reason="medical")
        or (whole.is_request and (isinstance(meant, Clarify) or meant == Decline(reason="off_topic")))
        or (whole.has("call_for_help", "ended") and not meant.is_followed_up)
    ):
        return Alarm(self_harm=dialogue.alarm == "self_harm", again=True)
    is_empty = isinstance(meant, Clarify) or (isinstance(meant, Tell) and not meant.values)
    return (
        Chat(act="carry_on")
        if is_empty or (isinstance(meant, Chat | Predict | Focus) and len(whole.mentions) < 3)
        else None
    )


def _flags(whole: Clause, questions: list[Question]) -> list[Question]:
    """A dangerous value gets its alert in whatever question it comes up."""
    if any(each.ask in ("tell", "suppose", "group", "performance", "assess") for each in questions):
        return []
    real = [
        it
        for it in whole.measured
        if it.term and it.term.feature and is_real(whole, it) and not it.under("past")
    ]
    readings = tuple(it for each in real[:20] for it in readings_of(whole, each))
    return [Flag(values=readings)] if readings else []

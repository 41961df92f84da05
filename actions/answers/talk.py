"""Keeping the conversation going: small talk, wording, alarms, refusals, deletion and misunderstandings."""

from ..dialogue import Dialogue
from ..questions import (
    AboutGroup,
    AboutModel,
    Alarm,
    Chat,
    Clarify,
    Counsel,
    Decline,
    Example,
    Forget,
    HowToChange,
    LeftOut,
    Privacy,
    Question,
    Reword,
    SetAudience,
    Standing,
    Summary,
    Why,
)
from ..turn import Turn
from .cautions import not_yet_said
from .form import require_values
from .register import ANSWERS, answers
from .supposing import values_in_play

_WHOSE = ("Update the real values", "Try it as a what-if", "It is another person")


@answers
def chat(turn: Turn, question: Chat) -> None:
    template = {"opening": "help.opening", "help": "help"}.get(question.act, "smalltalk")
    is_leaving = question.act == "goodbye" and turn.has_enough_values
    if question.act == "declined":
        turn.dialogue.pending = turn.dialogue.deferred = None
    with_values = question.act in ("opening", "comfort") and len(turn.questions) > 1
    turn.say(
        template,
        has_values=bool(turn.person.values),
        with_values=with_values,
        suggest=[Summary(), Forget()] if is_leaving else [] if with_values else turn.next_steps(),
    )


@answers
def decline(turn: Turn, question: Decline) -> None:
    suggest = turn.next_steps()
    if question.reason == "record":
        suggest = [Standing() if turn.person.values else Example(), AboutGroup(statistic="rates"), Privacy()]
    elif question.reason == "medical" and turn.has_enough_values:
        to_take_along = [Counsel(topic="doctor_questions")] if turn.voice.plainly else []
        suggest = [*to_take_along, Summary(), HowToChange()]
    template = {
        "medical": "referral",
        "record": "record_refusal",
        "too_much": "clarify.too_much",
        "too_many_numbers": "clarify.too_many_numbers",
    }
    turn.say(
        template.get(question.reason, "out_of_scope"), has_result=turn.has_enough_values, suggest=suggest
    )


@answers
def set_audience(turn: Turn, question: SetAudience) -> None:
    dialogue = turn.dialogue
    dialogue.usual_audience = dialogue.usual_audience or dialogue.audience if question.for_now else None
    dialogue.audience = question.audience
    turn.say("audience", data={"audience": question.audience})


@answers
def reword(turn: Turn, question: Reword) -> None:
    """A clinician gets the patient's wording for this one answer."""
    dialogue = turn.dialogue
    audience = dialogue.audience
    dialogue.audience = audience if question.level == "shorter" else "patient"
    try:
        _say_again(turn, question)
    finally:
        dialogue.audience = audience


def _say_again(turn: Turn, question: Reword) -> None:
    if question.of is not None and question.of.is_followed_up and not isinstance(question.of, Reword):
        # An answer opens with what was asked, so its first paragraph is its gist.
        start = len(turn.messages)
        turn.question = question.of
        ANSWERS[type(question.of)](turn, question.of)
        for message in turn.messages[start:]:
            gist = turn.voice.render("gist", text=message["text"].split("\n\n")[0], level=question.level)
            message |= {"text": gist, "understood": question.to_dict()}
        return
    require_values(turn)
    values = values_in_play(turn, question.supposing)
    prediction = turn.explainer.predict(values)
    turn.say(
        "prediction.brief",
        data=prediction.to_dict(),
        suggest=[Why(supposing=question.supposing), Counsel(topic="next_steps"), Summary()],
        prediction=prediction,
        contrast=turn.explainer.contrast(values),
        **not_yet_said(turn),
    )


@answers
def forget(turn: Turn, question: Forget) -> None:
    dialogue = turn.dialogue
    if not question.confirmed:
        keep = turn.button(Chat(act="declined"))
        turn.ask(
            "forget", options=[(Forget(confirmed=True), None)], suggest=[keep], data={"forgotten": False}
        )
    for name, value in Dialogue(
        audience=dialogue.audience, turn=dialogue.turn, message_id=dialogue.message_id
    ):
        setattr(dialogue, name, value)
    turn.forgets = True
    turn.say("forget.done", data={"forgotten": True})


@answers
def alarm(turn: Turn, question: Alarm) -> None:
    contacts = turn.served.emergency_contacts
    turn.person.alarmed, turn.dialogue.alarm = True, "self_harm" if question.self_harm else "emergency"
    turn.say(
        "urgent.again" if question.again else "urgent",
        data={"self_harm": question.self_harm, "contacts": contacts},
        suggest=[Chat(act="carry_on")],
        self_harm=question.self_harm,
        contacts=contacts,
    )


@answers
def left_out(turn: Turn, question: LeftOut) -> None:
    turn.say("left_out", data={"items": list(question.items)})


@answers
def clarify(turn: Turn, question: Clarify) -> None:
    titles = _WHOSE if question.trouble == "whose" else ()
    options: list[tuple[Question, str | None]] = [
        (it, titles[at] if titles[at:] else None) for at, it in enumerate(question.options)
    ]
    others: list[Question] = (
        [AboutGroup(statistic="describe"), AboutModel(topic="inputs")]
        if question.unread
        else turn.next_steps()
    )
    waiting = turn.dialogue.pending
    turn.ask(
        "clarify",
        quantity=waiting.quantity if waiting and not options else None,
        about=waiting.question if waiting and not options else None,
        options=options,
        data={"guesses": [each.ask for each in question.options]},
        suggest=[] if titles else [Chat(act="help")] if options else others,
        meanings=[turn.button(each)["text"] for each in question.options],
    )

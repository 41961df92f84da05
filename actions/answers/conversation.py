"""Keeping the conversation going: its opening, wording, deletion, small talk and misunderstandings."""

from ...wording import Audience
from ..answer import Answer
from ..dialogue import Dialogue, Request
from ..turn import Turn

_MOST_GUESSES = 3
_LONGEST_BARE_ANSWER = 4  # words: "no chest pain or anything" does not answer the form


class ActionHelp(Answer):
    intents = ("help", "open")

    def answer(self, turn: Turn) -> None:
        opening = turn.request.intent == "open"
        turn.say("help.opening" if opening else "help", suggest=turn.next_steps())


class ActionSmallTalk(Answer):
    intents = ("greet", "thanks", "goodbye", "worried", "bot_identity", "all_clear")
    repeatable = False

    def answer(self, turn: Turn) -> None:
        intent, dialogue = turn.request.intent, turn.dialogue
        if intent in ("greet", "thanks") and dialogue.queue:
            return  # the question that follows is the thing to answer
        turn.holds_form = intent in ("goodbye", "worried")
        suggest = (
            ["summary", "forget"] if intent == "goodbye" and turn.has_enough_values else turn.next_steps()
        )
        turn.say("smalltalk", intent=intent, has_values=bool(turn.person.values), suggest=suggest)


class ActionOutOfScope(Answer):
    intents = ("out_of_scope", "command")

    def answer(self, turn: Turn) -> None:
        template = "out_of_scope.command" if turn.request.intent == "command" else "out_of_scope"
        turn.say(template, suggest=turn.next_steps())


def _say_again(turn: Turn) -> bool:
    last = turn.dialogue.last
    if last is None or last.request.intent == "open":
        return False
    turn.dialogue.context = last.context.model_copy(deep=True)
    turn.dialogue.queue.insert(0, last.request)
    return True


class ActionSetAudience(Answer):
    intents = ("audience_patient", "audience_clinician")
    repeatable = False

    def answer(self, turn: Turn) -> None:
        audience: Audience = "patient" if turn.request.intent == "audience_patient" else "clinician"
        borrowed = turn.dialogue.audience == "clinician" and turn.scan.has(r"\b(?:my|the) (?:patient|pt)\b")
        turn.dialogue.audience, turn.dialogue.speaks_for_patient = (
            audience,
            borrowed and audience == "patient",
        )
        more_follows = bool(turn.dialogue.queue) or _say_again(turn)
        turn.say("audience", data={"audience": audience}, suggest=[] if more_follows else turn.next_steps())


class ActionRepeat(Answer):
    intents = ("repeat",)
    repeatable = False

    def answer(self, turn: Turn) -> None:
        if not turn.dialogue.collecting and not _say_again(turn):
            turn.then("help")


class ActionForget(Answer):
    intents = ("forget", "forget_confirmed")
    repeatable = False

    def answer(self, turn: Turn) -> None:
        dialogue, turn.holds_form = turn.dialogue, True
        if turn.request.intent == "forget":
            dialogue.on_yes = Request(intent="forget_confirmed")
            yes = turn.offer(turn.voice.button("forget_yes"), dialogue.on_yes)
            turn.say("forget", data={"forgotten": False}, choices=[yes, turn.voice.button("forget_no")])
            return
        blank = Dialogue(audience=dialogue.audience, turn=dialogue.turn, message_id=dialogue.message_id)
        for name, value in blank:
            setattr(dialogue, name, value)
        turn.forgets = True
        turn.say("forget.done", data={"forgotten": True})


class ActionYesOrNo(Answer):
    intents = ("affirm", "deny")
    repeatable = False

    def answer(self, turn: Turn) -> None:
        dialogue, agrees = turn.dialogue, turn.request.intent == "affirm"
        proposal, dialogue.on_yes = dialogue.on_yes, None
        if proposal and agrees:
            dialogue.queue.insert(0, proposal)
        elif not proposal and dialogue.asked and len(turn.scan.text.split()) <= _LONGEST_BARE_ANSWER:
            turn.then("inform" if agrees else "dont_know")
        elif not proposal and agrees and not turn.person.values:
            turn.then("ask_prediction")
        else:
            intent = "declined" if proposal else "noted"
            turn.say(
                "smalltalk", intent=intent, has_values=bool(turn.person.values), suggest=turn.next_steps()
            )


class ActionClarify(Answer):
    """Offers the likeliest meanings. Picking one answers the original words in that meaning."""

    intents = ("nlu_fallback",)
    repeatable = False

    def answer(self, turn: Turn) -> None:
        meanings = {
            button: guess for guess in reversed(turn.request.guesses) if (button := turn.voice.meaning(guess))
        }
        choices = list(reversed(meanings))[:_MOST_GUESSES]
        for button in choices:
            turn.offer(button, Request(intent=meanings[button], text=turn.request.text))
        turn.holds_form = True
        turn.say(
            "clarify",
            data={"guesses": [meanings[button] for button in choices]},
            choices=choices,
            suggest=["help"] if choices else turn.next_steps(),
            has_guesses=bool(choices),
        )

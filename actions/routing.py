"""Check what the NLU made of a message against the dialogue, which the NLU cannot see."""

import re
from collections.abc import Mapping
from typing import Any

from .dialogue import FALLBACK, Dialogue, Request
from .emergency import SAFETY, emergency_in
from .overwriting import judge
from .reading.changes import is_supposing, read_changes
from .reading.contrasts import read_held
from .reading.groups import COUNTING, is_about_group, read_group
from .reading.scanning import Scan, scan
from .reading.stated import UNKNOWN, excluding_phrases
from .reading.text import fold
from .reading.values import Reading
from .served import Served
from .turn import GROUP_TOPICS, Turn

_MAY_BE_AN_ANSWER = {FALLBACK, "affirm", "deny", "dont_know", "out_of_scope", "greet", "thanks", "what_if"}
_MAY_CARRY_VALUES = {"ask_prediction", "ask_why", "certainty", "how_to_change", "how_to_keep", "summary"}
_MAY_CARRY_VALUES |= {"greet", "worried", "skip_rest", "audience_patient", "audience_clinician"}
# What looks like a command may ask a question, but never changes what is stored.
_HARMLESS_AFTER_SLASH = {"help", "open", "ask_why", "ask_prediction", "certainty", "summary", "privacy"}
_ABOUT_A_SUPPOSITION = {"inform", "ask_prediction", "certainty", FALLBACK}
_SHORT_WORDS = 5
_FILLERS = {"a", "an", "the", "it", "its", "is", "s", "just", "please", "one", "my"}

_NEXT_PERSON = (
    r"^\W*(?:ok\w*\W+|now )?(?:next|new|another|different|second)"
    r"(?: (?:pt|patient|person|case|lady|woman|man)\b| ?[:,-](?=(?:\D+\d+){3}))"
)
_EARLIER_PERSON = (
    r"\bback to (?:the |my |our )?(?:initial|previous|last|other|earlier) (?:pt|patient|person)\b"
)
_NO_MORE_VALUES = r"\b(?:that'?s|that is) (?:all|it|everything)(?: i\b[\w' ]{0,12})?\W*$|\bnothing else\W*$"
# An intent that erases something needs its own words too, since the NLU may be wrong.
_ERASING_WORDS = {
    "next_person": r"\b(?:next|new|another|over|again|re-?s\w+t|clear"
    r"|fresh|afresh|different|else|scratch|wipe)\b",
    "remove_value": r"\b(?:remov\w+|delet\w+|clear|drop|eras\w+|scrap|scratch"
    r"|unset|discard|take|rid|blank|forget)\b",
    "skip_rest": r"\b(?:rest|all|any\w*|else|more|others|every\w+|nothing"
    r"|only|done|finish\w*|enough|remaining|it|just)\b",
}


def _requests_in(message: Mapping[str, Any]) -> list[Request]:
    whole = {"text": message.get("text") or "", "intent": message["intent"].get("name") or FALLBACK}
    return [
        Request(
            intent=clause["intent"],
            text=clause["text"],
            guesses=[guess["name"] for guess in clause.get("ranking", ())],
        )
        for clause in message.get("clauses") or [whole]
    ]


def _unless_it_erases_unasked(turn: Turn, intent: str) -> str:
    text, short = turn.scan, len(turn.scan.text.split()) <= _SHORT_WORDS
    unknown = UNKNOWN.search(text.text) and not text.has(r"\b(?:why|how|whether|if)\b")
    if intent == "dont_know":
        return intent if unknown or (short and not text.features) else FALLBACK
    if intent not in _ERASING_WORDS or text.has(_ERASING_WORDS[intent]):
        return intent
    if intent == "skip_rest":
        return "dont_know" if unknown and turn.dialogue.asked else intent
    if intent == "remove_value":
        return intent if unknown else "ask_why" if read_held(text) else FALLBACK
    return FALLBACK if turn.person.values else intent


def _says_who_they_are(turn: Turn) -> bool:
    """As in "I'm a man", which brings a caution, and "I'm a woman", which lifts it."""
    earlier = turn.person.exclusions
    now = excluding_phrases(turn.scan, turn.schema.exclusions, earlier)
    return now != earlier and turn.scan.has(r"^\W*(?:\w+ )?(?:i am|i'?m)\b")


def _in_context(turn: Turn, named: Reading) -> str:
    """The intent, as the open question and the last topic make it."""
    intent, text, dialogue = turn.request.intent, turn.scan, turn.dialogue
    if intent in ("affirm", "deny") and dialogue.on_yes and not text.amounts:
        return intent
    if text.has(_EARLIER_PERSON) and not text.amounts:
        return "earlier_person"
    if intent in ("inform", FALLBACK) and text.has(COUNTING):
        return "cohort"
    if intent in (FALLBACK, "out_of_scope", "greet") and _says_who_they_are(turn):
        return "inform"
    supposes_again = turn.context.topic == "what_if" and text.has(r"^\W*(?:and|or)\b")
    if supposes_again and text.amounts and not text.names and intent in (FALLBACK, "inform", "what_if"):
        return "what_if"
    if dialogue.asked and intent in _MAY_BE_AN_ANSWER and len(text.text.split()) <= _SHORT_WORDS:
        answer = turn.read(as_answer=True)
        if (answer.gives_values or answer.doubts) and not is_supposing(text):
            return "inform"
    if intent in ("ask_about_feature", "what_if", "inform", FALLBACK) and turn.context.topic in GROUP_TOPICS:
        bounded = read_group(text, turn.vocabulary, bounds_only=True).names_a_group
        if bounded and not text.has(r"\b(?:if|i|my|suppose)\b"):
            return "cohort"
    if intent in (FALLBACK, "dont_know", "affirm", "deny", "remove_value") and (named.values or named.alerts):
        return intent if intent == FALLBACK and is_about_group(text) and "?" in text.text else "inform"
    if intent == FALLBACK and (named.ingredients or (dialogue.asked and UNKNOWN.search(text.text))):
        return "inform"
    if intent == "what_if" and not turn.person.values and not is_supposing(text) and named.doubts:
        return "inform"
    if intent == "ask_about_feature" and text.amounts and not is_about_group(text):
        return "what_if"
    if intent == "ask_why" and dialogue.asked and text.has(r"\byou (?:need|ask|want)|\basking\b"):
        return "define"
    return _unless_it_erases_unasked(turn, intent)


def _intents_for(turn: Turn) -> list[str]:
    """A clause's own intent, with the values or the alert that it carries."""
    named, known = turn.read(), turn.person.values
    intent = _in_context(turn, named)
    if intent == "inform":
        verdict = judge(turn, turn.read(as_answer=True))
        return ["alert", verdict] if verdict == "whose_values" and named.alerts else [verdict]
    if is_about_group(turn.scan) or intent in GROUP_TOPICS:
        return [intent]
    if named.values or named.ingredients:
        if intent == "next_person":
            return [intent, "inform"]
        all_new = not any(name in known for name in named.values) and not (known and is_supposing(turn.scan))
        if intent in _MAY_CARRY_VALUES and all_new:
            return [judge(turn, named), intent]
        if intent == "ask_prediction" and any(
            known.get(name) != value for name, value in named.values.items()
        ):
            return ["what_if"]
    # A what-if flags the values that it supposes, but not those that it refuses.
    flags_itself = intent == "what_if" and (is_supposing(turn.scan) or not named.doubts)
    return ["alert", intent] if named.alerts and not flags_itself else [intent]


def _replaces(text: str, dialogue: Dialogue, served: Served) -> bool:
    turn = Turn(served, dialogue, Request(intent="inform", text=text))
    return judge(turn, turn.read()) != "inform"


def _rejoined(
    requests: list[Request], text: str, whole: Scan, dialogue: Dialogue, served: Served
) -> list[Request]:
    """Clauses that only mean something together, as one."""
    intents = [request.intent for request in requests]
    # Without values, "another one" may as well ask for another reason.
    only_values = intents in (["inform"], ["what_if"], [FALLBACK]) and not is_supposing(whole)
    if whole.has(_NEXT_PERSON) and whole.amounts and only_values:
        return [Request(intent="next_person"), Request(intent="inform", text=text)]
    if intents == ["inform"] and whole.amounts and whole.has(_NO_MORE_VALUES):
        return [*requests, Request(intent="skip_rest")]
    if "ask_why" in intents and "remove_value" in intents and read_held(whole):
        return [Request(intent="ask_why", text=text)]
    if "inform" in intents and dialogue.person.values:  # "BMI 27. What would happen?"
        supposing = (scan(each.text, served.vocabulary) for each in requests if each.intent == "what_if")
        if any(not read_changes(each, served.vocabulary) for each in supposing):
            return [Request(intent="what_if", text=text)]
        if set(intents) <= _ABOUT_A_SUPPOSITION and is_supposing(whole) and _replaces(text, dialogue, served):
            return [Request(intent="what_if", text=text)]
    return sorted(requests, key=lambda request: request.intent != "next_person")


def _choice_made(text: str, offered: Mapping[str, list[Request]]) -> list[Request] | None:
    """A choice's own words, or a few of them that no other choice has: "update" for "It is an update"."""
    if fold(text) in offered:
        return offered[fold(text)]
    words = set(re.findall(r"\w+", fold(text))) - _FILLERS
    fitting = [choice for choice in offered if words and words <= set(re.findall(r"\w+", choice))]
    return offered[fitting[0]] if len(fitting) == 1 and len(offered) > 1 else None


def plan(message: Mapping[str, Any], dialogue: Dialogue, served: Served) -> list[Request]:
    """What to answer for a new message, in order."""
    text = message.get("text") or ""
    requests, whole = _requests_in(message), scan(text, served.vocabulary)
    if danger := emergency_in(requests, whole, dialogue.context.topic):
        return [Request(intent=danger, text=text)]
    if dialogue.context.topic in SAFETY:
        dialogue.context.topic = None
    if chosen := _choice_made(text, dialogue.offered):
        return list(chosen)

    planned: list[Request] = []
    for request in _rejoined(requests, text, whole, dialogue, served):
        intents = _intents_for(Turn(served, dialogue, request)) if request.text else [request.intent]
        planned += [request.model_copy(update={"intent": intent}) for intent in intents]
        if "next_person" in intents:
            dialogue = Dialogue()  # what follows is about the new person
    if fold(text).startswith("/") and any(request.intent not in _HARMLESS_AFTER_SLASH for request in planned):
        return [Request(intent="command", text=text)]
    return planned

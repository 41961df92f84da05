"""Check what the NLU made of a message against the dialogue, which the NLU cannot see."""

from collections.abc import Mapping
from typing import Any

from .dialogue import Dialogue, Request
from .reading.changes import is_supposing, read_changes
from .reading.groups import is_about_group
from .reading.pairing import CORRECTION
from .reading.scanning import Amount
from .reading.stated import UNKNOWN
from .reading.text import fold
from .reading.values import Reading, read_values
from .served import Served
from .turn import Turn

FALLBACK = "nlu_fallback"
SAFETY = ("self_harm", "urgent")
_MAY_BE_AN_ANSWER = {FALLBACK, "affirm", "deny", "dont_know", "out_of_scope", "greet", "thanks", "goodbye"}
_MAY_CARRY_VALUES = {"ask_prediction", "ask_why", "certainty", "how_to_change", "how_to_keep", "summary"}
_MAY_CARRY_VALUES |= {
    "greet",
    "worried",
    "skip_rest",
    "audience_patient",
    "audience_clinician",
    "next_person",
}
# What looks like a command may ask a question, but never changes what is stored.
_HARMLESS_AFTER_SLASH = {
    "help",
    "open",
    "ask_why",
    "ask_prediction",
    "certainty",
    "summary",
    "privacy",
    "define",
}
_SHORT_ANSWER_WORDS = 5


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


def _is_hypothetical(turn: Turn, reading: Reading) -> bool:
    """A supposed value must never be stored, however the NLU read it."""
    scan, known = turn.scan, turn.person.values
    changes = read_changes(scan, turn.vocabulary)
    if not changes or not known:
        return False
    overwrites = any(known.get(name, value) != value for name, value in reading.values.items())
    overwrites |= any(
        term.feature.name in known for term in map(turn.term, reading.ingredients) if term and term.feature
    )
    if any(change.mode in ("add", "scale") for change in changes) and not scan.has(r"(?<![\w%])-\d"):
        return len(changes) == 1 or overwrites
    if scan.has(r"\b(?:actually|really|real|correct\w*|update|wrong|typo|mistake|meant)\b") and not scan.has(
        r"\bif\b"
    ):
        return False
    if not overwrites and (reading.gives_values or turn.dialogue.asked):
        return scan.has(r"\b(?:what ?if|suppos\w+|pretend\w*|imagin\w+|hypothetical\w*)\b")
    follows_on = turn.context.topic == "what_if" and (
        scan.has(r"^\W*(?:and|or)\b") or not reading.gives_values
    )
    return is_supposing(scan) or scan.has(r"\?\s*$") or (follows_on and not CORRECTION.search(scan.text))


def _checked(turn: Turn) -> list[Request]:
    request, scan, dialogue = turn.request, turn.scan, turn.dialogue
    intent = request.intent
    reading = read_values(scan, turn.vocabulary, asked=turn.term(dialogue.asked), units=turn.person.units)
    named = read_values(scan, turn.vocabulary, units=turn.person.units)
    has_amount = any(isinstance(span, Amount) for span in scan.spans)

    def as_(*intents: str) -> list[Request]:
        return [request.model_copy(update={"intent": each}) for each in intents]

    short = len(scan.text.split()) <= _SHORT_ANSWER_WORDS
    answers_question = dialogue.asked and short and (reading.gives_values or reading.doubts)
    if intent in ("affirm", "deny") and dialogue.on_yes and not has_amount:
        return [request]
    if (intent in _MAY_BE_AN_ANSWER and answers_question) or (
        intent == "what_if" and answers_question and not is_supposing(scan) and not named.gives_values
    ):
        intent = "inform"
    elif intent in (FALLBACK, "dont_know", "affirm", "deny") and (named.gives_values or named.alerts):
        intent = intent if intent == FALLBACK and is_about_group(scan) and "?" in scan.text else "inform"
    elif intent == FALLBACK and dialogue.asked and UNKNOWN.search(scan.text):
        intent = "dont_know"
    elif intent == "remove_value" and named.values:
        intent = "inform"
    elif intent == "ask_about_feature" and has_amount and not is_about_group(scan):
        intent = "what_if"

    if intent == "inform":
        return as_("what_if" if _is_hypothetical(turn, reading) else "inform")
    if intent in _MAY_CARRY_VALUES and (named.values or named.ingredients) and not is_about_group(scan):
        known = turn.person.values
        if intent == "next_person":
            return as_(intent, "inform")
        if not any(name in known for name in named.values) and not (known and is_supposing(scan)):
            return as_("inform", intent)
        if intent == "ask_prediction" and any(
            known.get(name) != value for name, value in named.values.items()
        ):
            return as_("what_if")
    if named.alerts and intent != "what_if" and not is_about_group(scan):
        return as_("alert", intent)
    return as_(intent)


def plan(message: Mapping[str, Any], dialogue: Dialogue, served: Served) -> list[Request]:
    """What to answer for a new message, in order."""
    text = message.get("text") or ""
    requests = _requests_in(message)
    for danger in SAFETY:
        if any(request.intent == danger for request in requests):
            return [Request(intent=danger, text=text)]
    if chosen := dialogue.offered.get(fold(text)):
        return [chosen]

    turns = [Turn(served, dialogue, request) for request in requests]
    intents = [request.intent for request in requests]
    if "next_person" in intents:
        # Values sent with "next patient" are the new person's, and no change to the old one's.
        fresh = Dialogue()
        turns = [
            Turn(served, fresh, request)
            for request in sorted(requests, key=lambda r: r.intent != "next_person")
        ]
    elif "inform" in intents and dialogue.person.values:
        # "BMI 27. What would happen?" is one what-if, although it was split in two.
        empty = (t for t in turns if t.request.intent == "what_if" and not read_changes(t.scan, t.vocabulary))
        if any(empty):
            return [Request(intent="what_if", text=text)]
    checked = [request for turn in turns for request in _checked(turn)]
    if fold(text).startswith("/") and any(request.intent not in _HARMLESS_AFTER_SLASH for request in checked):
        return [Request(intent="command", text=text)]
    return checked

"""An emergency overrules all else in its message, and is not dropped at the next one."""

from .dialogue import FALLBACK, Request
from .reading.scanning import Scan

SAFETY = ("self_harm", "urgent")
# After an emergency answer, these are still about the emergency.
_LINGERING = {FALLBACK, "affirm", "deny", "dont_know", "worried", "ask_more", "help", "goodbye"}
_ASKS_FOR_HELP = r"\b(?:call|ring|phone|ambulance|hospital|alone|nobody|no one)\b"
_ALL_CLEAR = r"\bnot an emergency|false alarm|\bjok\w+|kidding|figure of speech|did ?n[o']?t mean"


def emergency_in(requests: list[Request], message: Scan, last_topic: str | None) -> str | None:
    """The intent that answers the whole message, if it tells of an emergency or lingers on the last one."""
    intents = {request.intent for request in requests}
    if danger := next((each for each in SAFETY if each in intents), None):
        return danger
    if last_topic not in SAFETY or message.amounts:
        return None
    if message.has(_ALL_CLEAR):
        return None if "?" in message.text or len(intents) > 1 else "all_clear"
    return "still_urgent" if message.has(_ASKS_FOR_HELP) or intents <= _LINGERING else None

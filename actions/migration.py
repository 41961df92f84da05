"""A stored dialogue of any released version, as the present one."""

from collections.abc import Mapping
from typing import Any

from ..explain.groups import EVERYBODY, Group
from .dialogue import OTHER, SELF, Context, Dialogue, Pending, Person, button_key
from .questions import Change, Example, Forget, Question, Suppose
from .reading.lexicon import Lexicon
from .reading.message import read_message
from .reading.parse import Parse

_WITHOUT_TEXT: dict[str, Question] = {
    "forget_confirmed": Forget(confirmed=True),
    "example_confirmed": Example(),
}


def load_dialogue(stored: str | Mapping[str, Any], lexicon: Lexicon) -> Dialogue:
    """Version 1 was stored as an object, and later ones are stored as JSON text."""
    return (
        Dialogue.model_validate_json(stored) if isinstance(stored, str) else _from_version_1(stored, lexicon)
    )


def _from_version_1(stored: Mapping[str, Any], lexicon: Lexicon) -> Dialogue:
    """It had one person, and kept what was pending as an intent and a text, which are now read."""
    old, context = stored["person"], stored["context"]
    of_men = lexicon.terms.cautions_for("male")
    person = Person(
        relation=SELF if stored["audience"] == "patient" and not stored["speaks_for_patient"] else OTHER,
        sex="male" if of_men & set(old["exclusions"]) else None,
        values=old["values"],
        ingredients=old["ingredients"],
        units=old["units"],
        unknown=old["skipped"],
        cautions=[at for at in old["exclusions"] if at not in of_men],
        alarmed=old["told_of_emergency"],
    )
    supposing = tuple(
        Change(
            quantity=name, amount=it, unit=None if isinstance(it, str) else lexicon.terms[name].quantity.unit
        )
        for name, it in context["supposed"].items()
    )
    dialogue = Dialogue(
        audience=stored["audience"],
        usual_audience="clinician" if stored["speaks_for_patient"] else None,
        turn=stored["turn"],
        message_id=stored["message_id"],
        people={1: person},
        last_given=old["last_given"],
        form=None if not stored["collecting"] else "enough" if stored["deferred"] else "all",
        context=Context(
            quantity=context["feature"],
            reasons=context["reasons_given"],
            groups=(Group.from_dict(context["group"]) if context["group"] else EVERYBODY,),
        ),
    )

    def read(request: Mapping[str, Any]) -> Question:
        parse = Parse(request["text"], {request["intent"]: 1.0})
        return _WITHOUT_TEXT.get(request["intent"]) or read_message(parse, dialogue, lexicon)[-1]

    last = read(stored["last"]["request"]) if stored["last"] else None
    last = (
        Suppose(person=1, scenarios=(supposing,))
        if supposing and not isinstance(last, Suppose) and context["topic"] == "what_if"
        else last
    )
    buttons = {button_key(words): read(requests[-1]) for words, requests in stored["offered"].items()}
    for words, requests in stored["offered"].items():
        if requests[0]["intent"] == "next_person" and len(requests) > 1:
            told = read_message(Parse(requests[-1]["text"], {"inform": 1.0}), Dialogue(), lexicon)[-1]
            buttons[button_key(words)] = told.but(person=2)
    options = [("yes", read(stored["on_yes"]))] if stored["on_yes"] else list(buttons.items())
    dialogue.deferred = read(stored["deferred"]) if stored["deferred"] else None
    dialogue.context.last = last if last and last.is_followed_up else None
    dialogue.context.supposing, dialogue.buttons = supposing, buttons
    if stored["asked"] or options:
        about = options[0][1] if stored["on_yes"] and stored["asked"] else None
        dialogue.pending = Pending(quantity=stored["asked"], question=about, options=options)
    return dialogue

"""Which value to ask for, when a result needs more of them."""

from ..dialogue import Pending
from ..questions import AboutModel, Define, Example, Focus, NextValue, Reading, Tell
from ..turn import AskedBack, Turn
from .cautions import exclusions_of
from .register import answers

_MOST_CATEGORY_BUTTONS = 6


def open_features(turn: Turn) -> list[str]:
    """Those that have no value, may have one, and have not been asked for."""
    person = turn.person
    settled = {
        *person.values,
        *person.unknown,
        *person.asked,
        *(it for each in exclusions_of(turn) for it in each.skips),
    }
    return [name for name in turn.schema.feature_names if name not in settled]


def next_to_ask(turn: Turn) -> str | None:
    still_open = open_features(turn)
    if turn.dialogue.form == "enough":
        telling = (each.feature for each in turn.explainer.predict(turn.person.values).unknown)
        easy = (term.name for term in (turn.terms.age, turn.terms.sex) if term)
        still_open = [name for name in (*easy, *telling) if name in still_open]
    return next(iter(still_open), None)


def say_too_few(turn: Turn) -> None:
    values, will_ask = turn.person.values, turn.dialogue.asks_for is not None
    telling = [each.feature for each in turn.explainer.predict(values).unknown]
    turn.say(
        "ask_value.too_few",
        data={"known": len(values), "needed": turn.schema.values_needed, "most_telling": telling},
        suggest=[] if will_ask else [Example(), Focus(), AboutModel()],
        known=len(values),
        telling=telling,
        will_ask=will_ask,
    )


def require_values(turn: Turn) -> None:
    """With too few values for a class: say so, ask for more, and keep the Question for then."""
    if turn.has_enough_values:
        return
    dialogue, person = turn.dialogue, turn.person
    if (
        not open_features(turn) or dialogue.pending
    ):  # they ask for a result, so what was passed over is asked again
        person.asked, person.unknown = [], person.unknown if open_features(turn) else []
    dialogue.deferred, dialogue.form = turn.question, dialogue.form or ("enough" if person.values else "all")
    dialogue.asks_for = next_to_ask(turn)
    say_too_few(turn)
    raise AskedBack


@answers
def next_value(turn: Turn, question: NextValue) -> None:
    term = turn.terms[question.quantity]
    few = term.categories if len(term.categories) <= _MOST_CATEGORY_BUTTONS else ()
    left = len({*open_features(turn), turn.terms.feature_of(term.name).name})
    turn.person.asked = list(dict.fromkeys([*turn.person.asked, term.name]))
    turn.dialogue.pending = Pending(quantity=term.name)
    is_self_evident = term.is_count or term.role == "ingredient" or term in (turn.terms.age, turn.terms.sex)
    turn.say(
        "ask_value",
        data={"feature": term.name, "left": left},
        choices=[
            turn.button(Tell(values=(Reading(quantity=term.name, value=it),)), it[0].upper() + it[1:])
            for it in few
        ],
        suggest=[
            turn.button(Tell(unknown=(term.name,)), "I don't know" if turn.voice.plainly else "Unknown"),
            Tell(rest_unknown=True) if turn.has_enough_values else Example(),
            Define(term=term.name) if term.quantity.definition and not is_self_evident else None,
        ],
        quantity=term.quantity,
        categories=term.categories,
        left=left if turn.dialogue.form == "all" else 0,
    )

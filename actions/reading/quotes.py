"""The bot's own figures, said back to it. They are what a message reacts to, and never a value or a goal."""

from collections.abc import Collection
from dataclasses import dataclass

from ..dialogue import Dialogue
from ..units import PERCENT
from .lexicon import COMPARISONS
from .mentions import EDGE, Mention, Mentions
from .statements import Measured

_POINTS_AT_IT = ("the", "that", "this", "your")


@dataclass(frozen=True)
class Said:
    """The figures of the last few replies, less the person's own values."""

    figures: Collection[float] = ()
    awaits_a_number: bool = False

    @classmethod
    def in_(cls, dialogue: Dialogue) -> "Said":
        person, pending = dialogue.person, dialogue.pending
        own = {*person.values.values(), *person.ingredients.values(), *(person.before or {}).values()}
        is_asked = bool(pending and (pending.question or dialogue.form or dialogue.deferred))
        return cls({it for reply in dialogue.figures for it in reply if it not in own}, is_asked)


def _is_reported(mentions: Mentions, number: Mention) -> bool:
    """As in "you said 33" and "what do you mean by 13.5?"."""
    earlier = (it for it in mentions.onward(number, -1) if it.has("reports") or it.text in ("list", "gave"))
    return any(mentions.beside(it, -1, past=("filler", "denied")).text == "you" for it in earlier)


def _is_only_a_remark(mentions: Mentions, number: Mention) -> bool:
    """Its sentence asks nothing, or is an echo before the question, as in "63?? Why?"."""
    own = [it for it in mentions if it.sentence == number.sentence]
    has_more = any(it.sentence > number.sentence and it.text.isalpha() for it in mentions)
    opening = next((it for it in own if it.has("asks", "asks_if_first") or not it.has("filler")), number)
    if any(it.text in ("what about", "how about") for it in own):
        return False
    is_stated = mentions.beside(opening, -1).text in ("it", "that")
    if (opening.has("asks", "asks_if_first") and not is_stated) or (own[-1].text == "?" and not has_more):
        return False
    is_alone = not any(it.is_thing or (it.amount and it is not number) for it in own)
    return has_more or (is_alone and any(it.text.isalpha() and not it.has("filler", "link") for it in own))


def _is_pointed_at(mentions: Mentions, one: Measured, said: Said, *, is_a_chance: bool) -> bool:
    """These are quotes even within a what-if: "you said 33", "the 9%", "3 in 100", "from 29 to 22"."""
    before, after = (mentions.beside(one.mention, step) for step in (-1, 1))
    other_end = mentions.beside(*((before, -1) if before.has("to") else (after, 1)))
    is_a_move = (before.has("to") or after.has("to")) and not one.name
    return (
        _is_reported(mentions, one.mention)
        or (is_a_chance and before.text in (*_POINTS_AT_IT, "my", "her", "his"))
        or (after.text == "in 100" and not before.has("to", *COMPARISONS))
        or bool(is_a_move and other_end.amount and other_end.amount.number in said.figures)
    )


def is_quoted(mentions: Mentions, one: Measured, said: Said) -> bool:
    number, amount = one.mention, one.amount
    before, after = mentions.beside(number, -1), mentions.beside(number, 1)
    around = (*mentions.in_part(number, -1), *mentions.in_part(number))
    if amount.number not in said.figures:
        return False
    if amount.unit not in (None, PERCENT):  # as an echo, such as "111 lb?! No, ..."
        return before is EDGE and after.text == "?" and _is_only_a_remark(mentions, number)
    is_a_step = after.has("follows_a_step") and not after.has("to") and before.text not in _POINTS_AT_IT
    if is_a_step or any(it.has("cutoff") for it in around):
        return False
    is_called_one = not one.name and any(it.has("chance") for it in around)
    is_a_chance = amount.unit == PERCENT or after.text == "in 100" or is_called_one
    if _is_pointed_at(mentions, one, said, is_a_chance=is_a_chance):
        return True
    is_an_effect = amount.sign and not amount.number.is_integer()  # as in "protective at -0.13"
    if (before.has("to", "by", "record", *COMPARISONS) and not is_an_effect) or number.under(
        "supposed", "denied"
    ):
        return False
    if is_an_effect or (before.text in _POINTS_AT_IT and after is not one.name):
        return True
    if one.name or any(it.has("correction") for it in around):
        return False
    return _is_only_a_remark(mentions, number) and (is_a_chance or not said.awaits_a_number)

"""Whether a number is a step up or down, or a new value."""

from typing import Literal

from .lexicon import YEARS
from .mentions import Mention
from .scan import Clause
from .statements import Measured

Direction = Literal[-1, 0, 1]
_TARGETS = ("to", "over", "under", "at_least", "at_most")


def direction_of(mentions: list[Mention]) -> Direction:
    cue = next((each for each in mentions if each.has("up", "down") and not each.term), None)
    return 0 if cue is None else -1 if cue.has("down") else 1


def leads_to_target(clause: Clause, mention: Mention) -> bool:
    before = clause.beside(mention, -1)
    before = (
        clause.beside(before, -1)
        if before.has("link")
        and not before.has("to")
        and (before.text != "a" or clause.beside(before, -1).has("to"))
        else before
    )
    before = clause.beside(before, -1) if before.term and clause.beside(before, -1).has("to") else before
    return before.has(*_TARGETS, "from")


def step_of(clause: Clause, one: Measured, *, in_a_statement: bool = False) -> Direction:
    """Up or down for a step, and 0 for a new value."""
    mentions, mention = clause.scan.mentions, one.mention
    if one.amount.sign:
        could_be_one = one.term is not None and one.term.is_likely(-one.amount.number) and one.amount.sign < 0
        is_set = could_be_one or (in_a_statement and one.term is not None and not one.amount.unit)
        return 0 if is_set else -1 if one.amount.sign < 0 else 1
    is_a_bound = (
        clause.beside(mention, 1).has("or_more", "or_less") and clause.beside(mention, 1).text != "plus"
    )
    if leads_to_target(clause, mention) or one.amount.over is not None or is_a_bound:
        return 0
    after = mentions.in_part(mention)[:2]
    after = (
        after
        if after and (after[0].term or after[0].text in ("points", "point", "units", "of"))
        else after[:1]
    )
    if after and any(it.has("chance") and it.at - after[-1].at == 2 for it in mentions.in_part(after[-1])):
        after = []  # a verb, as in "why does 1.3 lower her risk?"
    before: list[Mention] = []
    is_by = clause.beside(mention, -1).has("by") or clause.beside(clause.beside(mention, -1), -1).has("by")
    for each in mentions.onward(mention, -1, most=14):
        is_joined = each.text in ("together with", "along with", "as well as")
        if (each.part != mention.part or each.is_value or is_joined) and not is_by:
            break
        if each.has("follows_a_step") and clause.beside(each, -1).is_value and not is_by:
            break  # the "older" of "ten years older" is that number's
        if each.text != "plus" or not any(it.term for it in before):  # "plus glucose 130" joins two changes
            before.append(each)
    if one.name in before:  # "add pulse 118" brings in a value
        before = [it for it in before if it.text != "add"]
    if in_a_statement and not is_by:  # "my sugar is higher, 168" and "it went up, it is 168" give values
        before = before[
            : next((at for at, it in enumerate(before) if it.text in ("is", "was", "at", ":")), 2)
        ]
    if one.amount.unit == YEARS and clause.beside(mention, 1).text in ("on", "ahead"):
        return 1
    leading = before[0].text if before else ""
    if one.amount.unit == YEARS and leading in ("in", "forward", "by", "after"):
        return 1
    said = direction_of([it for it in after if it.text != "plus"]) or direction_of(before)
    return said or (1 if leading == "another" and not in_a_statement else 0)

"""A reply to what the bot asked. It fills the hole in the pending Question, which stays what it was."""

from ..dialogue import Pending
from ..questions import AboutGroup, Assess, Change, Chat, Question, Reading, Suppose, Tell
from ..terms import Term
from ..units import factor_between
from .changes import changes_in
from .people import people_in
from .scan import Clause
from .tokens import words_of
from .values import tell

_ORDINALS = ("first", "second", "third")
_SHRUGS = ("i suppose", "i guess")
_SHORT = 7  # mentions


def opening_reply(whole: Clause) -> Clause | None:
    """A word or two that answer the bot's question, set off from the values or the question that follow."""
    dialogue, pending = whole.dialogue, whole.dialogue.pending
    mark = next((it for it in whole.mentions[1:3] if it.text in (".", "!", ",")), None)
    if mark is None or pending is None or not (pending.question or dialogue.form):
        return None
    reply = Clause(whole.scan, [(0, mark.end)], dialogue)
    rest = Clause(whole.scan, [(mark.end, len(whole.scan.text))], dialogue)
    term, word = whole.terms.get(pending.quantity), reply.mentions[-2]
    is_a_category = term is not None and term.name in word.entry.categories and not word.has("denied_after")
    if not (is_a_category or word.has("affirmed", "denied_after")) or reply.measured:
        return None
    if not rest.statements:
        return reply if rest.is_request else None
    # Before another value, "no," may as well correct it.
    is_plain = term and term.categories and (is_a_category or word.has("affirmed") or mark.text != ",")
    return reply if is_plain and all(it.term is not term for it in rest.statements) else None


def reply_to(clause: Clause, pending: Pending, agrees: bool | None) -> list[Question] | None:
    """`agrees` is the classifier's view, if it is sure of a yes or a no."""
    term = clause.terms.get(pending.quantity)
    is_short = len(clause.mentions) <= _SHORT
    if not clause.measured and not any(each.is_thing for each in clause.mentions):
        first = next((it for it in clause.mentions if it.text not in _SHRUGS), clause.mentions[0])
        is_set_off = any(each.text == "," for each in clause.mentions[1:3])
        is_plain_yes = first.has("affirmed") and not clause.has("denied", "unknown")
        goes_on = (is_set_off or is_plain_yes) and not (clause.is_request or clause.has("but"))
        if (
            len(clause.mentions) < 3
            or (goes_on and ((term and term.categories) or len(pending.options) == 1))
        ) and not clause.has("unknown"):
            agrees = (
                True if first.has("affirmed") else False if first.has("denied_after", "denied") else agrees
            )
    else:
        agrees = None
    if pending.options and not clause.measured and (chosen := _chosen(clause, pending, agrees, is_short)):
        clause.use(*clause.mentions)
        return chosen
    question = pending.question
    if isinstance(question, Suppose | AboutGroup):
        return _filled_change(clause, question, pending.quantity)
    if isinstance(question, Assess) and (unit := clause.unit()):
        return [question.but(unit=unit)]
    is_bare = all(
        it.amount or it.has("link") or it.text == "?" or it.entry.unit or it.entry.categories
        for it in clause.mentions
    )
    turns_back = clause.says("back") and {*people_in(clause.afresh())} - {clause.dialogue.focus}
    if (clause.is_request and not is_bare) or clause.has("people", "supposed") or turns_back:
        return None
    told = _answer(clause, pending, term, agrees)
    if told and isinstance(question, Tell) and isinstance(told[-1], Tell):  # the other doubts are still open
        settled = {pending.quantity, *told[-1].unknown, *(each.quantity for each in told[-1].values)}
        rest = tuple(each for each in question.values if each.quantity not in settled)
        told[-1] = told[-1].but(values=(*told[-1].values, *rest))
    return told


def _chosen(clause: Clause, pending: Pending, agrees: bool | None, is_short: bool) -> list[Question] | None:
    options = pending.options
    if agrees is not None and len(options) == 1:
        return [options[0][1]] if agrees else [Chat(act="declined")]
    if not is_short or len(options) < 2:
        return None
    for place, ordinal in enumerate(_ORDINALS[: len(options)]):
        if clause.has(ordinal) or (place == 1 and clause.says("latter")):
            return [options[place][1]]
    words = {
        word
        for each in clause.mentions
        if each.part == clause.mentions[0].part or clause.mentions[1].text == ","
        if not each.has("filler", "link", "me") or each.has("supposed")
        for word in each.words
    } - {","}
    fitting = [question for text, question in options if words and words <= set(words_of(text))]
    return fitting if len(fitting) == 1 else None


def _filled_change(
    clause: Clause, question: Suppose | AboutGroup, quantity: str | None
) -> list[Question] | None:
    scenarios = question.scenarios if isinstance(question, Suppose) else (question.changes,)
    hole = next((it for scenario in scenarios for it in scenario if it.quantity == quantity), None)
    others = [
        it
        for it in clause.mentions
        if it.is_thing and quantity and (term := clause.term_of(it)) and term.name != quantity
    ]
    others = [it for it in others if not (it.term and it.term.role == "ingredient")]
    says_more = (
        len(clause.plain_words) > 1
        or len(clause.measured) > 1
        or clause.has("real", "supposed", "me", "she", "he")
    )
    if (
        hole is None
        or others
        or says_more
        or any(each.text != "what about" for each in clause.tagged("asks", "asks_if_first"))
    ):
        return None
    filled: Change | None = None
    if not clause.measured and (unit := clause.unit()):
        filled = hole.but(unit=unit)
    elif (
        not clause.measured
        and quantity is None
        and hole.amount is not None
        and (named := clause.quantities())
    ):
        filled = hole.but(quantity=named[0])
    elif not clause.measured and (category := _category(clause, clause.terms.get(quantity), None)):
        filled = hole.but(amount=category)
    elif changes := changes_in(clause, hole.but(unit=None) if hole.how == "set" else hole):
        filled = changes[-1][1]
    if filled is None or (
        quantity and filled.quantity != quantity and clause.terms.get(filled.quantity) is None
    ):
        return None
    scenarios = tuple(tuple(filled if it is hole else it for it in scenario) for scenario in scenarios)
    return [
        question.but(scenarios=scenarios)
        if isinstance(question, Suppose)
        else question.but(changes=scenarios[0])
    ]


def _category(clause: Clause, term: Term | None, agrees: bool | None) -> str | None:
    if term is None or not term.categories:
        return None
    named = [
        each for each in clause.mentions if term.name in each.entry.categories and not each.under("denied")
    ]
    if clause.has("ended") and term.state("ended"):
        return term.state("ended")
    is_picked = len(named) == 1 and clause.beside(named[0], -1).text == "the" and not named[0].under("maybe")
    if named and (len(clause.plain_words) < 3 or is_picked):
        clause.use(*named)
        return named[-1].entry.categories[term.name]
    is_yes_or_no = len(term.categories) == 2 or agrees
    return None if agrees is None or not is_yes_or_no else term.state("present" if agrees else "absent")


def _answer(
    clause: Clause, pending: Pending, term: Term | None, agrees: bool | None
) -> list[Question] | None:
    person = clause.dialogue.focus
    doubted = (
        [it for it in pending.question.values if it.quantity == pending.quantity]
        if isinstance(pending.question, Tell)
        else []
    )

    def told(*readings: Reading) -> list[Question]:
        return [Tell(person=person, values=readings)]

    if term is None:
        named = clause.quantities() if doubted and not clause.measured else []
        return told(doubted[0].but(quantity=named[0])) if named else None
    if clause.measured:
        numbers = [each.amount.number for each in clause.measured if not each.amount.unit]
        if (
            len(clause.mentions) == len(numbers) == 2
            and term.unit("inch")
            and numbers[0] < 8
            and numbers[1] < 12
        ):
            clause.use(*clause.mentions)  # a height of "5 6"
            inches = numbers[0] * (factor_between("ft", "inch") or 0) + numbers[1]
            return told(Reading(quantity=term.name, value=round(inches, 1), unit="inch"))
        is_an_answer = any(
            each.term in (None, term) or (each.term and each.term.feature is term.feature)
            for each in clause.measured
        )
        is_an_answer = is_an_answer and (
            len(clause.plain_words) < 4
            or any(it.term for it in clause.measured)
            or clause.beside(clause.measured[0].mention, -1).has("link")
        )
        return tell(clause) if is_an_answer and not clause.has("wished") else None
    others = (
        clause.dialogue.people[at] for at in people_in(clause) if at != person and clause.has("likewise")
    )
    if (same := next((it.values.get(term.name) for it in others), None)) is not None:  # "the same as his"
        clause.use(*clause.mentions)
        return told(Reading(quantity=term.name, value=same))
    if doubted and (unit := clause.unit()):
        beside = [
            each for it in tell(clause) or () if isinstance(it, Tell) for each in it.values if each.value
        ]
        beside = beside if clause.findings and not clause.lead_in else []
        return told(*(each.but(unit=unit) for each in doubted), *beside)
    if any(each.is_thing and clause.term_of(each) is not term for each in clause.mentions) or clause.has(
        "rest", "all_told"
    ):
        return None
    if category := _category(clause, term, agrees):
        clause.use(*clause.mentions)
        return told(Reading(quantity=term.name, value=category))
    says_none = (
        clause.has("denied", "denied_after") and not clause.has("unknown") and len(clause.plain_words) < 2
    )
    if term.is_count and says_none and len(clause.mentions) < 5:
        return told(Reading(quantity=term.name, value=0.0))
    if (
        (clause.has("unknown") and len(clause.plain_words) < 4)
        or (agrees is False and not term.categories)
        or clause.says("next", "pass")
    ):
        is_held = (
            term.name in clause.dialogue.person.values
        )  # the doubt was about a new value; the old one stands
        clause.use(*clause.mentions)
        return [Chat(act="declined")] if is_held else [Tell(person=person, unknown=(term.name,))]
    return (
        told(Reading(quantity=term.name, value=None))
        if (agrees and not clause.says("y"))
        or (clause.has("healthy", "high", "low") and len(clause.mentions) < 4)
        else None
    )

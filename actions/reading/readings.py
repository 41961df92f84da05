"""What a number can be read as, which quantity a bare one is of, and which of several readings holds."""

import math
from collections.abc import Iterator
from dataclasses import replace

from ..dialogue import Person
from ..questions import Reading
from ..terms import Term
from ..units import PERCENT
from .lexicon import COMPARISONS
from .naming import can_be
from .scan import Clause
from .statements import Finding, Measured, Statement
from .steps import step_of
from .tokens import DATE


def readings_of(clause: Clause, one: Measured) -> Iterator[Reading]:
    """Each way in which the number can be read. More than one gets a question."""
    term, amount, mention = one.term, one.amount, one.mention
    name = term.name if term else None
    if not math.isfinite(amount.number) or amount.over is not None:
        yield Reading(quantity=name, value=clause.scan.typed(mention))
        return
    if term and (answer := term.yes_or_no(amount.number)):
        yield Reading(quantity=name, value=answer)
        return
    unit = term.unit(amount.unit) if term else None
    numbers = [amount.number, *filter(None, [amount.up_to])]
    if amount.other_reading is not None and term:
        both = (amount.number, amount.other_reading)
        numbers = [it for it in both if term.is_likely(unit.to_schema_unit(it) if unit else it)] or numbers
    before = clause.beside(mention, -1)
    if (
        term
        and term.feature
        and getattr(term.quantity, "above", None) == amount.number
        and before.has("over", "under")
    ):
        is_denied = clause.beside(mention, 1, past=("link",)).has("denied_after") or any(
            it.under("denied") for it in (before, *one.mentions)
        )
        yield Reading(
            quantity=term.feature.name, value=(term.feature.categories or ())[before.has("over") != is_denied]
        )
        return
    if amount.sign < 0:
        numbers = [-each for each in numbers]
    elif before.text == "-" and term and term.is_likely(-amount.number) and amount.number:
        numbers.append(-amount.number)  # a dash, or a minus sign
    is_bound = (
        before.has(*COMPARISONS)
        or clause.beside(mention, 1).has("or_more", "or_less")
        or mention.words[-1] == "+"
    )
    is_bound = is_bound and not (
        before.has("between") or before.text == "up to" or clause.beside(mention, 1).text == "plus"
    )
    for number in numbers:
        doubt = "bound" if is_bound else "past" if one.under("past") else None
        yield Reading(quantity=name, value=number, unit=unit.unit if unit else amount.unit, doubt=doubt)


def is_real(clause: Clause, statement: Statement) -> bool:
    if statement.under("family", "aside", "supposed"):
        return False
    if isinstance(statement, Finding):
        is_theirs = (
            clause.beside(statement.mention, -1).text == "with"
            and clause.measured
            and clause.has("female", "male")
        )
        return not (statement.is_bare and clause.is_request) or bool(is_theirs and not clause.has("people"))
    is_compared = any(clause.beside(statement.mention, step).text == "versus" for step in (-1, 1))
    return not (statement.under("denied") or is_compared) and not step_of(
        clause, statement, in_a_statement=True
    )


def _held_as(clause: Clause, person: Person, quoted: list[Measured]) -> Term | None:
    """The quantity whose held value is one of these numbers."""
    numbers = [each.amount.number for each in quoted]
    for name, value in (person.values | person.ingredients).items():
        unit = clause.terms[name].unit(person.units.get(name))
        sizes = [*numbers, *(map(unit.to_schema_unit, numbers) if unit else ())]
        if isinstance(value, float) and any(math.isclose(value, it, rel_tol=0.005) for it in sizes):
            return clause.terms[name]
    return None


def as_corrected(clause: Clause, one: Measured) -> Measured:
    """In "she is 98, not 88", the number that is taken back says what is meant, and it need be no age."""
    taken_back = [
        it for it in clause.measured if it.under("denied") and abs(it.mention.at - one.mention.at) < 4
    ]
    term = None if one.name else _held_as(clause, clause.dialogue.person, taken_back)
    term = term_put_back(clause, one) or term
    return replace(one, term=term) if term else one


def term_put_back(clause: Clause, one: Measured) -> Term | None:
    """In "no, it is still 8.4", the number is a value that is held, or that the last change replaced."""
    person = clause.dialogue.person
    if one.term or clause.beside(one.mention, -1).text != "still":
        return None
    earlier = person.model_copy(update={"values": person.before or {}})
    return _held_as(clause, person, [one]) or _held_as(clause, earlier, [one])


def term_of_bare_number(clause: Clause, one: Measured, person: Person) -> Term | None:
    """A bare number corrects the value that is spoken of, or answers the open question."""
    terms, dialogue, amount = clause.terms, clause.dialogue, one.amount
    old = (
        it
        for it in clause.measured
        if it.under("denied", "past") or clause.beside(it.mention, -1).text == "the"
    )
    if held := _held_as(clause, person, [it for it in old if it is not one]):
        return held
    named = {each.term for each in clause.measured if each.term}
    loose = [
        term
        for each in clause.mentions
        if (term := each.term) and term.feature and term not in named and not each.under("denied", "unknown")
    ]
    if loose:
        is_its_own = clause.has("correction", "real", "now") or bool(loose[0].unit(amount.unit))
        is_its_own = is_its_own or [clause.beside(one.mention, it).text for it in (-1, 1)] == ["the", "is"]
        if len(loose) == 1 and not loose[0].categories and is_its_own:
            return loose[0]
    if clause.has("correction") and not (named or loose):
        recent = map(terms.get, (dialogue.last_given, dialogue.context.quantity))
        fitting = (it for it in recent if it and it.is_near_range(amount.number, amount.unit))
        if term := next(fitting, terms.get(dialogue.last_given)):
            return term
    asked = terms.get(dialogue.pending.quantity) if dialogue.pending else None
    spoken_of = terms.get(dialogue.context.quantity)
    if asked is None and spoken_of and spoken_of.name not in person.values and clause.says("it"):
        asked = spoken_of
    is_first = not any(each.term for each in clause.measured[: clause.measured.index(one)])
    if (
        asked is None
        or asked in named
        or not is_first
        or any(it.feature is not asked.feature for it in loose)
    ):
        return None
    own_words = [each for each in clause.plain_words if each.part == one.mention.part]
    own_words = [it for it in own_words if not (asked.is_count and it.text == "times")]
    is_only_offered = dialogue.pending and not (
        dialogue.form or dialogue.deferred or dialogue.pending.question
    )
    if (
        clause.beside(one.mention, 1) in own_words
        or len(own_words) > 3
        or (is_only_offered and (clause.plain_words or named))
    ):
        return None
    if terms.age and asked is not terms.age and terms.age.unit(amount.unit):
        return None
    if asked.categories:
        return asked if not (clause.plain_words or amount.unit) else None
    return asked if amount.unit not in (None, PERCENT) or can_be(asked, amount) else None


def as_held(clause: Clause, one: Measured) -> Measured:
    """In a correction, "the pulse" is the pulse that was given, though the name alone means another."""
    term = (
        clause.term_of(one.name)
        if one.name and one.name.term is one.term and one.amount.over is None
        else None
    )
    return (
        replace(one, term=term)
        if term and term.name in clause.dialogue.person.values and one.term and one.term.role == "confusable"
        else one
    )


def latest_readings(clause: Clause, measured: list[Measured]) -> list[Measured]:
    """Of a quantity's readings, a corrected one and a past one give way."""
    kept: list[Measured] = []
    for one in measured:
        same = [
            each
            for each in kept
            if each.term is one.term and one.term and each.mention.owner is one.mention.owner
        ]
        gap = clause.scan.mentions[same[-1].mention.at : one.mention.at][-12:] if same else []
        is_later = any(each.has("correction", "now") or each.text in ("no", "to", "->") for each in gap)
        is_later = is_later or clause.beside(one.mention, 1).has("now")
        was_from = bool(same) and clause.beside(same[-1].mention, -1).has("from")
        is_range = [each.text for each in gap[1:]] == ["to"] and not was_from
        is_in_brackets = any(it.text == "(" for it in gap) and not is_later
        is_the_old_one = (
            gap[-1:]
            and gap[-1].text == "no"
            and one.term
            and clause.dialogue.person.values.get(one.term.name) == one.amount.number
        )
        if same and (
            one.under("past")
            or is_the_old_one
            or is_in_brackets
            or any(each.text in ("not", "instead of") for each in gap[-2:])
        ):
            continue
        if same and ((is_later and not is_range) or same[-1].under("past")):
            kept = [each for each in kept if each not in same]
        kept.append(one)
    return kept


def year_of_birth(clause: Clause) -> Reading | None:
    for cue in clause.tagged("born"):
        year = clause.beside(cue, 1, past=("link", "filler"))
        if (
            clause.terms.age
            and year.amount
            and (year.amount.unit == DATE or 1900 < year.amount.number < 2100)
        ):
            clause.use(year)
            clause.measured = [each for each in clause.measured if each.mention is not year]
            return Reading(quantity=clause.terms.age.name, value=year.amount.number, doubt="birth_year")
    return None


def as_a_row(clause: Clause) -> list[Measured] | None:
    """Nothing but as many numbers as the schema has features."""
    features = clause.schema.features
    numbers = [each for each in clause.mentions if each.amount]
    if len(numbers) != len(features) or len(features) < 4 or any(each.is_thing for each in clause.mentions):
        return None
    pairs = zip(numbers, features, strict=True)
    return [Measured(each, each.amount, clause.terms[feature.name]) for each, feature in pairs if each.amount]

"""Whose values a message gives, and whether they may replace those that are held."""

import math

from ..dialogue import OTHER, SELF, Person
from ..questions import Change, Clarify, Focus, Reading, Sex, Suppose, Tell
from .mentions import Mention
from .people import announces_somebody, bring_in, known_person, name_in, people_in, person_at
from .quotes import Said
from .readings import term_put_back
from .scan import Clause
from .speakers import BRINGS_IN
from .statements import Statement, sex_in

_YEARS_OF_A_SLIP = 3
_MOST_UNREAD_WORDS = 2
_BACK_TO_THEM = ("mine", "my own", "own")
_REACHING = ("get", "getting", "bring", "bringing", "lowering", "reducing", "cutting", "dropping")
_A_LEAP = 0.25
_UNCHANGED = 0.005  # a number this near the one that is held only restates it


def replaced_by(clause: Clause, told: Tell, person: Person) -> set[str]:
    held = {
        name: it for name, it in (person.values | person.ingredients).items() if name not in person.made_up
    }
    replaced = set()
    for reading in told.values:
        term = clause.terms.get(reading.quantity)
        if term is None or term.name not in held:
            continue
        old, new, unit = held[term.name], reading.value, term.unit(reading.unit)
        new = unit.to_schema_unit(new) if unit and isinstance(new, float) else new
        if not (
            math.isclose(old, new, rel_tol=_UNCHANGED)
            if isinstance(old, float) and isinstance(new, float)
            else old == new
        ):
            replaced.add(term.name)
    return replaced


def is_asked_for(clause: Clause, statements: list[Statement]) -> bool:
    """As in "this is for my dad" and "should I worry about her?"."""
    owner, mentions = statements[0].mention.owner, clause.scan.mentions
    if owner is None or not owner.entry.relation:
        return False
    words = (
        each for each in mentions if each is owner or (each.at > owner.at and each.text in ("her", "him"))
    )
    return any(
        it.text in ("for", "about")
        for each in words
        for it in (
            mentions.beside(each, -1, past=("me",)),
            *[it for it in mentions.in_part(each) if it.text.isalpha()][-1:],
        )
    )


def is_only_mentioned(clause: Clause, statements: list[Statement]) -> bool:
    """In "my wife found the sheet, and it says 155", nothing makes the value hers."""
    mention, owner = statements[0].mention, statements[0].mention.owner
    if owner is None or not owner.entry.relation or known_person(clause, owner) or owner.at > mention.at:
        return False
    following, before = (
        clause.beside(owner, 1, past=("link", "has", "also")),
        clause.beside(owner, -1, past=("me",)),
    )
    is_brought_in = (
        before.text in BRINGS_IN
        or following.text in ("", ",", ".")
        or following.is_thing
        or following.is_value
    )
    has_a_pronoun = any(it.has("she", "he") for it in clause.scan.mentions.in_part(mention, -1))
    return not (is_brought_in or has_a_pronoun or clause.beside(owner, 1).text in ("has", "had"))


def is_part_of_the_story(clause: Clause, statements: list[Statement]) -> bool:
    """Beside another's values: a relative's age alone, or whatever is said of the patient's relative."""
    owner = statements[0].mention.owner
    if owner is None or owner.has("me") or is_asked_for(clause, statements):
        return False
    is_a_patients = bool(owner.entry.relation) and (
        clause.beside(owner, -1).has("she", "he") or clause.beside(owner, -1).text in ("by", "with")
    )
    beside_the_user = any(it.mention.owner and it.mention.owner.has("me") for it in clause.statements)
    return is_a_patients or (beside_the_user and len(statements) == 1)


def is_a_passing_stranger(clause: Clause, statements: list[Statement]) -> bool:
    """One value of somebody who was never announced does not turn the conversation to them."""
    owner = statements[0].mention.owner
    own = [it for it in statements if it.term is not clause.terms.sex or it.term is None]
    is_a_contrast = owner and any(it.at > owner.at for it in clause.mentions if it.text in _BACK_TO_THEM)
    if (
        owner is None
        or (len({it.mention for it in own}) > 1 and not is_a_contrast)
        or announces_somebody(clause)
        or clause.dialogue.person.made_up
    ):
        return False
    if owner.entry.relation and not (clause.plain_words or clause.says("back")):
        return False
    opening = next((it for it in clause.mentions if it.text not in ("ok", "okay", ",")), owner)
    return not (opening.text in (*BRINGS_IN, "and") or is_asked_for(clause, statements))


def whose(clause: Clause, owner: Mention | None, readings: list[Reading], sex: Sex | None) -> int:
    dialogue, age = clause.dialogue, clause.terms.age
    announced = announces_somebody(clause) or any(isinstance(it, Focus) for it in clause.lead_in)
    is_an_example = bool(dialogue.person.made_up) and len(dialogue.person.made_up) == len(
        dialogue.person.values
    )
    is_their_own = owner.has("me") if owner else clause.has("real") or len(readings) > 3
    if is_an_example and is_their_own:
        own = (at for at, it in dialogue.people.items() if it.relation == SELF and not it.made_up)
        relation = SELF if dialogue.audience == "patient" else OTHER
        return next(own, None) or bring_in(clause, owner, sex=sex, relation=relation)
    is_fresh = dialogue.person.is_blank
    pointed_to = known_person(clause, owner) if owner else None
    if any(isinstance(each, Focus) and each.person == pointed_to for each in clause.lead_in):
        pointed_to, announced = None, True
    pointed_to = pointed_to or next(
        (it for it in people_in(clause) if not owner and it != dialogue.focus and not clause.has("me")), None
    )
    name = name_in(clause, owner)
    if (
        name
        and not any(it.name == name for it in dialogue.people.values())
        and not (owner and owner.entry.relation and pointed_to)
    ):
        return bring_in(clause, owner, sex=sex)
    if announced and (clause.lead_in or not is_fresh) and not (owner and owner.entry.relation and pointed_to):
        return bring_in(clause, owner, sex=sex)
    has_age = any(age and each.quantity == age.name for each in readings)
    may_be_them = (
        owner is not None
        and owner.has("she", "he")
        and dialogue.person.sex in (None, sex)
        and not (is_fresh or has_age or dialogue.person.is_speaking)
    )
    if (
        owner
        and pointed_to is None
        and not may_be_them
        and (not owner.has("me") or dialogue.audience == "patient")
    ):
        return bring_in(clause, owner, sex=sex)
    at = pointed_to or dialogue.focus
    person = dialogue.people[at]
    # A note that opens with another age and a sex, or with the other sex, is about somebody else.
    ages = [it.value for it in readings if age and it.quantity == age.name and age.name not in person.made_up]
    is_other_age = bool(age and ages and person.values.get(age.name, ages[0]) != ages[0])
    is_other_sex = bool(sex and person.sex and sex != person.sex)
    introduces = any(sex_in(clause.scan.mentions, it) for it in clause.mentions) and bool(ages)
    is_a_note = not (owner and (owner.has("me") or owner.entry.relation)) and not clause.has("correction")
    if is_a_note and (is_other_age or is_other_sex) and (introduces or (is_other_age and len(readings) > 2)):
        return bring_in(clause, owner, sex=sex)
    return at


def _is_a_leap(clause: Clause, person: Person, reading: Reading) -> bool:
    """A height or a weight that is far from the one that is held."""
    term = clause.terms[reading.quantity or ""]
    old, unit = (person.values | person.ingredients).get(term.name), term.unit(reading.unit)
    if not (
        unit and isinstance(old, float) and isinstance(reading.value, float) and term.role == "ingredient"
    ):
        return False
    return not math.isclose(old, unit.to_schema_unit(reading.value), rel_tol=_A_LEAP)


def _is_a_target(clause: Clause, statement: Statement) -> bool:
    """ "Getting it down to 7" reports nothing, as "it came down to 7" does."""
    leading = clause.scan.mentions.in_part(statement.mention, -1)
    is_reached = any(it.text in _REACHING for it in leading)
    return bool(leading) and leading[0].has("to") and is_reached


def may_be_no_update(clause: Clause, told: Tell, replaced: set[str]) -> bool:
    """A value is replaced only by words that are understood. Others may be a supposition or a story."""
    age, person, pending = clause.terms.age, person_at(clause, told.person or 0), clause.dialogue.pending
    if any(
        it.under("denied") and (it.term is None or it.term.name in replaced) for it in clause.measured
    ):  # "it is 250, not 205"
        return False
    if any(term_put_back(clause, it) for it in clause.measured):
        return False
    # An age is often inferred from "I am" alone, so a leap in it has to be named.
    ages = [it for it in clause.measured if age and age.name in replaced and it.term is age and not it.name]
    held = person.values.get(age.name) if age else None
    if isinstance(held, float) and any(abs(it.amount.number - held) > _YEARS_OF_A_SLIP for it in ages):
        return True
    replacing = [
        it for it in clause.statements if it.term and it.term.name in replaced and not it.under("past")
    ]
    parts = {it.mention.part for it in replacing}
    is_of_now = any(it.part in parts for it in clause.tagged("now"))
    if not is_of_now and any(_is_a_target(clause, it) for it in replacing):
        return True
    if is_of_now or clause.has("correction", "real", "record") or (pending and pending.quantity in replaced):
        return False
    proposed = Said.in_(clause.dialogue).figures
    if any(it.amount.number in proposed for it in clause.measured if it in replacing) and clause.says("was"):
        return True  # "136 was the sugar" may be about the bot's own figure
    is_of_another = person.relation == SELF and clause.has("she", "he") and not clause.has("me")
    if is_of_another or (age and age.name in replaced and len(replaced) > 1):
        return True
    if any(_is_a_leap(clause, person, it) for it in told.values if it.quantity in replaced):
        return True
    is_stated = clause.says("is", "i am", "'s", "are", "has", "have", "weigh")
    return (
        clause.is_request
        or len(clause.plain_words) > (_MOST_UNREAD_WORDS if is_stated else int(not clause.says("was")))
        or (bool(clause.dialogue.context.supposing) and not (is_stated or clause.says("was")))
        or any(it.doubt == "past" for it in told.values)
    )


def ask_whose(clause: Clause, told: Tell, sex: Sex | None) -> Clarify:
    told = told.but(values=tuple(it.but(doubt=None) if it.doubt == "past" else it for it in told.values))
    changes = tuple(
        Change(quantity=it.quantity, amount=it.value, unit=it.unit) for it in told.values if it.quantity
    )
    options = (
        told,
        Suppose(person=told.person, scenarios=(changes,)),
        told.but(person=clause.dialogue.next_id, sex=sex),
    )
    return Clarify(trouble="whose", options=options)

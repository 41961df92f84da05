"""Whose values a message gives, and whether they may replace those that are held."""

import math

from ..dialogue import SELF, Person
from ..questions import Change, Clarify, Focus, Reading, Sex, Suppose, Tell
from .mentions import Mention
from .people import bring_in, known_person, name_in, people_in, person_at
from .scan import Clause
from .speakers import BRINGS_IN
from .statements import Statement, sex_in

_YEARS_OF_A_SLIP = 3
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
    return any(mentions.beside(each, -1, past=("me",)).text in ("for", "about") for each in words)


def is_only_mentioned(clause: Clause, statements: list[Statement]) -> bool:
    """In "my wife found the sheet, and it says 155", nothing makes the value hers."""
    mention, owner = statements[0].mention, statements[0].mention.owner
    if owner is None or not owner.entry.relation or known_person(clause, owner):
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


def whose(clause: Clause, owner: Mention | None, readings: list[Reading], sex: Sex | None) -> int:
    dialogue, age = clause.dialogue, clause.terms.age
    announced = clause.has("new_person") or any(isinstance(it, Focus) for it in clause.lead_in)
    if (
        owner
        and owner.has("me")
        and dialogue.person.made_up
        and len(dialogue.person.made_up) == len(dialogue.person.values)
    ):
        own = (at for at, it in dialogue.people.items() if it.relation == SELF and not it.made_up)
        return next(own, None) or bring_in(clause, owner, sex=sex)  # an example's values are not theirs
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
        and not (is_fresh or has_age)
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


def may_be_no_update(clause: Clause, told: Tell, replaced: set[str]) -> bool:
    """Words that are not understood may be a supposition, a story, or another person."""
    age, person = clause.terms.age, person_at(clause, told.person or 0)
    # An age is often inferred from "I am" alone, so a leap in it has to be named.
    ages = [it for it in clause.measured if age and age.name in replaced and it.term is age and not it.name]
    held = person.values.get(age.name) if age else None
    if isinstance(held, float) and any(abs(it.amount.number - held) > _YEARS_OF_A_SLIP for it in ages):
        return True
    if clause.has("correction", "real", "now") or (
        clause.dialogue.pending and clause.dialogue.pending.quantity in replaced
    ):
        return False
    if (age and age.name in replaced and len(replaced) > 1) or (
        person.relation == SELF and clause.has("she", "he") and not clause.has("me")
    ):
        return True
    stated = clause.says(
        "is", "i am", "'s", "are", "was", "has", "have", "weigh", "change", "set", "put", "use"
    )
    return (
        clause.is_request
        or ((len(clause.plain_words) > 1 or bool(clause.dialogue.context.supposing)) and not stated)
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

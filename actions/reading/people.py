"""Whom a clause is about: by relation, name, order or pronoun. Nobody is ever merged with another."""

import re

from ..dialogue import OTHER, SELF, Dialogue, Person
from ..questions import Focus, Sex
from .mentions import EDGE, Mention
from .scan import Clause
from .speakers import is_a_surname, speaks_of_self
from .tokens import TITLES

_ORDINALS = ("first", "second", "third", "fourth")


def sex_of(mention: Mention | None) -> Sex | None:
    if mention is None:
        return None
    if mention.entry.relation:
        return mention.entry.relation[1]
    return "female" if mention.has("she") else "male" if mention.has("he") else None


def name_in(clause: Clause, owner: Mention | None = None) -> str | None:
    """A name that the clause brings in: after "called" or a relation, or a label such as "bed 4"."""
    mentions = clause.mentions
    if owner and is_a_surname(clause.scan.mentions, owner):
        mentions = [owner]
    elif owner and owner.entry.relation:
        mentions = list(clause.scan.mentions.onward(owner, most=8))
    for mention in mentions:
        before, typed = clause.beside(mention, -1), re.sub(r"['’]s$", "", clause.scan.typed(mention))
        is_a_letter = len(typed) == 1 and typed.isupper() and typed not in "IMF" and before.text == "patient"
        is_a_word = typed.istitle() and typed.isalpha() and not (mention.entry.tags or mention.is_thing)
        opens = (
            before is EDGE
            and clause.beside(mention, 1).text in (",", "is")
            and clause.beside(clause.beside(mention, 1), 1).amount
        )
        if is_a_letter or (mention.amount and before.has("place")):
            return f"{before.text.capitalize()} {typed}"
        if (
            is_a_word
            and not mention.entry.relation
            and (before.has("named") or before.entry.relation or opens)
        ):
            return f"{clause.scan.typed(before)} {typed}" if before.text in TITLES else typed
    return None


def _latest(dialogue: Dialogue, fits: list[int]) -> int | None:
    return next((at for at in (dialogue.focus, dialogue.previous_focus, *reversed(fits)) if at in fits), None)


def known_person(clause: Clause, mention: Mention) -> int | None:
    """The person of this conversation that a word points to, if there is one."""
    dialogue = clause.dialogue
    people, order = dialogue.people, sorted(dialogue.people)
    before, after = clause.beside(mention, -1), clause.beside(mention, 1)
    if mention.under("family"):
        return None
    if mention.entry.relation:
        fits = [at for at in order if people[at].relation == mention.entry.relation[0]]
        return None if before.text in ("other", "another") else _latest(dialogue, fits)
    if (
        mention.has("she", "he")
        and mention.owner is not mention
        and mention.owner
        and not mention.owner.has("me", "she", "he")
    ):
        return known_person(clause, mention.owner)
    is_noun = mention.has("female", "male") and before.text in ("the", "that") and len(people) > 1
    if sex := sex_of(mention) or (("female" if mention.has("female") else "male") if is_noun else None):
        others = [at for at in order if people[at].relation != SELF or dialogue.audience == "clinician"]
        for wanted in (sex, None):
            if dialogue.focus in others and dialogue.person.sex in (sex, None) and not is_noun:
                return dialogue.focus
            if found := _latest(dialogue, [at for at in others if people[at].sex == wanted]):
                return found
        return None
    if mention.has("me"):
        is_self = speaks_of_self(clause.scan.mentions, mention) and not after.entry.relation
        return _latest(dialogue, [at for at in order if people[at].relation == SELF]) if is_self else None
    is_of_a_person = after.has("patient", "female", "male") or (
        before.text == "the" and not after.text.isalpha()
    )
    for place, ordinal in enumerate(_ORDINALS[: len(order)]):
        if mention.has(ordinal) and is_of_a_person and len(order) > 1:
            return order[place]
    if (
        mention.has("earlier")
        and after.has("patient", "female", "male")
        and dialogue.previous_focus in people
    ):
        return dialogue.previous_focus
    label = f"{before.text} {mention.text}".capitalize()
    if mention.amount and (called := [at for at in order if people[at].name == label]):
        return called[0]
    if (
        before.has("patient")
        and not (before.has("place") and any(it.name for it in people.values()))
        and mention.amount
        and mention.amount.number in people
        and not mention.amount.unit
    ):
        clause.use(mention)
        return int(mention.amount.number)
    if before.text == "the" and mention.amount and (age := clause.terms.age):  # "the 74-year-old"
        aged = next((at for at in order if people[at].values.get(age.name) == mention.amount.number), None)
        if aged:
            clause.use(mention)
        return aged
    word = mention.words[0]
    for at in order:
        surname = (people[at].name or "").casefold().split()[-1:]
        if surname == [word] and word.isalpha() and (len(word) > 1 or before.text in ("patient", *TITLES)):
            return at
    return None


def people_in(clause: Clause) -> list[int]:
    """Those named, in order. "My" and "I" count last, being in so many sentences."""
    named = sorted(clause.mentions, key=lambda each: each.has("me"))
    return list(dict.fromkeys(at for each in named if (at := known_person(clause, each))))


def bring_in(clause: Clause, owner: Mention | None, *, sex: Sex | None = None, relation: str = OTHER) -> int:
    if owner and owner.entry.relation:
        relation = owner.entry.relation[0]
    elif owner and owner.has("me") and clause.dialogue.audience == "patient":
        relation = SELF
    earlier = [each.person for each in clause.lead_in if isinstance(each, Focus) and each.person]
    at = max(earlier) + 1 if earlier else clause.dialogue.next_id
    clause.lead_in.append(
        Focus(person=at, relation=relation, name=name_in(clause, owner), sex=sex_of(owner) or sex)
    )
    return at


def is_about_somebody(clause: Clause) -> bool:
    """ "Give me" and "for me" only say who is asking."""
    return clause.has("she", "he") or any(each.text != "me" for each in clause.tagged("me"))


def announces_somebody(clause: Clause) -> bool:
    """ "Next patient" does, and "it was off another patient's report" does not."""
    leading = (clause.beside(it, -1, past=("link",)) for it in clause.tagged("new_person"))
    return clause.is_of_a_newcomer or any(it.text not in ("on", "off", "from", "than") for it in leading)


def stranger_in(clause: Clause) -> Mention | None:
    """A relative who is spoken of, but has not come up before."""
    relatives = (each for each in clause.mentions if each.entry.relation and each.owner is each)
    return next((each for each in relatives if not known_person(clause, each)), None)


def subject(clause: Clause, *, may_be_for_another: bool = False) -> int:
    """Whom a question is about. A relative's risk is never answered with somebody else's.

    A summary or a rewording may be for a relative to read, which does not make it theirs.
    """
    brought_in = [each.person for each in clause.lead_in if isinstance(each, Focus) and each.person]
    if brought_in:
        return brought_in[-1]
    stranger = stranger_in(clause)
    if stranger and not (clause.has("me") and any(known_person(clause, it) for it in clause.tagged("me"))):
        before, after = clause.beside(stranger, -1, past=("me",)), clause.beside(stranger, 1)
        after = clause.beside(after, 1) if after.text == "'s" else after
        is_theirs = after.text in ("values", "numbers", "results") or after.is_thing or after.has("chance")
        is_asked_of = after.text in ("?", "") or before.text in (
            "is",
            "for",
            "what about",
            "how about",
            "and",
        )
        if is_theirs or (is_asked_of and not may_be_for_another):
            return bring_in(clause, stranger)
    return next(iter(people_in(clause)), clause.dialogue.focus)


def the_user_if_named(clause: Clause) -> int | None:
    """In a request for a result or for values, "for me" says whose."""
    is_named = any(it.text == "me" and clause.beside(it, -1).text == "for" for it in clause.mentions)
    own = [at for at, it in clause.dialogue.people.items() if it.relation == SELF and not it.is_blank]
    return own[-1] if own and is_named and not people_in(clause) and not stranger_in(clause) else None


def person_at(clause: Clause, at: int) -> Person:
    return clause.dialogue.people.get(at) or Person()

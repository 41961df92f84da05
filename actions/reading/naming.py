"""What names a word or a number with no name beside it: a heading, a unit, or being said of a person."""

from dataclasses import replace

from ..terms import Term
from ..units import PERCENT
from .lexicon import TIMINGS, YEARS, Entry, Lexicon
from .mentions import EDGE, Amount, Mention, Mentions
from .speakers import is_a_surname
from .statements import sex_in

_AFTER_A_TIME = ("on", "later", "after", "one")
_CIGARETTES_A_DAY = range(10, 61, 5)
_AFTER_AN_OBJECT = ("", ".", ",", "?", "!", "too", "as well", "either", "one")


def name_pronouns(mentions: Mentions, topic: Term | None) -> None:
    """In "I have not got it", the pronoun is the condition that was named before, or else the `topic`."""
    for each in mentions if topic and len(mentions) < 4 else ():  # "typical, then"
        if topic and topic.name in each.entry.categories and not each.has("affirmed", "denied_after"):
            each.entry = Entry(categories={topic.name: each.entry.categories[topic.name]})
    things = [each for each in mentions if each.is_thing or each.amount]
    named = things[0].term if len(things) == 1 else None
    meant = topic if not things else named if named and named.categories and named.feature else None
    for verb in mentions[things[0].at + 1 if things else 0 :] if meant else ():
        if verb.text in ("got it", "have it", "had it", "developed it", "get it") and not things[1:]:
            verb.entry = Entry(term=meant)
            verb.context.add("affirmed")
        elif verb.text in ("have", "has", "had", "got", "does have", "do have"):
            after, before = mentions.beside(verb, 1), mentions.in_part(verb, -1)
            is_fronted = len(before) > 1 and after.text in ("", ".", ",")
            pronoun = (
                next((it for it in before if it.text in ("that", "this")), EDGE) if is_fronted else after
            )
            ends = is_fronted or mentions.beside(pronoun, 1).text in _AFTER_AN_OBJECT
            if pronoun.text in ("it", "that", "this") and ends:
                pronoun.entry = Entry(term=meant)
                pronoun.context.add("affirmed")


def name_by_heading(mentions: Mentions, lexicon: Lexicon) -> None:
    """Under "treadmill", "angina" is the exercise angina; under "fasting", "sugar" is the fasting one."""
    timed = [(term, timing) for term, timing in lexicon.timing.items() if term.feature and timing]
    headings = {each.timing for each in mentions}
    timed.sort(key=lambda each: each[0].role != "threshold")  # it takes a number or a word
    for mention in mentions:
        is_spare = mention.term is None or mention.term.role == "unused"
        if mention.entry.tags or mention.amount or mention.entry.categories:
            continue
        for term, timing in timed:
            # Whoever has no angina has none on exercise.
            is_plain = mention.timing is None and term.state("absent") is not None
            is_implied = is_plain and (mention.under("denied") or timing in headings)
            is_its_word = is_spare and mention.words[-1] in lexicon.last_words[term] - {"exercise"}
            begins_its_name = (
                len(mention.words) > 1 and {*mention.words} < lexicon.words_in[term] and term.categories
            )
            if (is_its_word and (timing == mention.timing or is_implied)) or (
                begins_its_name and timing == mention.timing
            ):
                mention.entry = Entry(term=term)
                break


def name_daily_counts(mentions: Mentions, smoking: Term | None) -> None:
    """With nothing else to count, "20 a day" is of cigarettes, and "5 a day" may be."""
    for each in mentions if smoking and not any(it.term is smoking for it in mentions) else ():
        leading = mentions.in_part(each, -1)[:2]
        is_bare = all(it.has("link", "has", "me", "she", "he", "and") or it.text == "," for it in leading)
        has_a_name = any(it.term and not it.term.feature for it in mentions.onward(each, -1, most=5))
        if each.amount and each.amount.unit == "a day" and is_bare and not has_a_name:
            context = "affirmed" if each.amount.number in _CIGARETTES_A_DAY else "maybe"
            each.entry, each.amount, each.context = Entry(term=smoking), None, {context}


def share_units(mentions: Mentions) -> None:
    """In "10, 30 or 50 pounds", the unit is that of all three."""
    for last in mentions:
        joint, unit = mentions.beside(last, -1), last.amount.unit if last.amount else None
        goes_on = bool(unit) and (joint.has("or") or joint.text == "versus")
        while goes_on and (each := mentions.beside(joint, -1)).amount and not each.amount.unit:
            joint = mentions.beside(each, -1)
            each.amount = replace(each.amount, unit=unit)
            goes_on = joint.text == ","


def is_likely_in_its_unit(term: Term, amount: Amount) -> bool:
    unit = term.unit(amount.unit)
    return term.is_likely(unit.to_schema_unit(amount.number)) if unit else can_be(term, amount)


def can_be(term: Term, amount: Amount) -> bool:
    if amount.unit:
        return term.unit(amount.unit) is not None
    sizes = (amount.number, *(unit.to_schema_unit(amount.number) for unit in term.units.values()))
    is_whole = amount.number.is_integer() or not term.is_count
    return amount.over is not None or (is_whole and any(map(term.is_likely, (*sizes, -amount.number))))


def named_by_itself(mentions: Mentions, lexicon: Lexicon, mention: Mention) -> Term | None:
    """By its unit, by the words of the schema's cues, by being a pair, or by being said of a person."""
    amount = mention.amount
    assert amount is not None
    if _is_an_age(mentions, lexicon.terms.age, mention, amount):
        return lexicon.terms.age
    before = tuple(word for each in mentions[max(0, mention.at - 4) : mention.at] for word in each.words)
    after = tuple(word for each in mentions[mention.at + 1 : mention.at + 5] for word in each.words)
    for term, lead, tail in lexicon.patterns:
        if (
            before[len(before) - len(lead) :] == lead
            and after[: len(tail)] == tail
            and (len("".join(lead + tail)) > 1 or can_be(term, amount))
        ):
            return term
    if amount.over is not None or (amount.number >= 80 and mentions.beside(mention, 1).text == "over"):
        return next((it for it in lexicon.terms if getattr(it.quantity, "place_in_pair", None)), None)
    leading = (
        it for it in mentions.in_part(mention, -1) if not (it.has("link", "to") or it.text in _AFTER_A_TIME)
    )
    heading = next(leading, EDGE).entry.tags & TIMINGS
    heading = heading or mentions.beside(mention, 1, past=("link", "has")).entry.tags & (
        TIMINGS if amount.unit is None else frozenset()
    )
    timed = (term for term in lexicon.terms if term.feature and lexicon.timing[term] in heading)
    if fitting := [term for term in timed if not term.categories and can_be(term, amount)]:
        return fitting[0]
    if amount.unit in (None, YEARS, PERCENT):
        return None
    owners = [term for term in lexicon.terms if term.unit(amount.unit) and term is not lexicon.terms.age]
    used = [term for term in owners if term.role in ("feature", "ingredient")] or owners
    unit_fits = [
        term
        for term in used
        if (unit := term.unit(amount.unit)) and term.is_likely(unit.to_schema_unit(amount.number))
    ]
    is_a_lab_unit = "/" in (amount.unit or "") and "²" not in (amount.unit or "")
    candidates = unit_fits if len(used) > 1 else used
    if is_a_lab_unit and not mentions.beside(mention, -1, past=("link",)).entry.tags:
        return None
    return candidates[0] if len(candidates) == 1 or (candidates and candidates[0].role == "unused") else None


def _is_an_age(mentions: Mentions, age: Term | None, mention: Mention, amount: Amount) -> bool:
    is_timed = mention.timing in ("fasting", "one_hour", "two_hour") and amount.unit is None
    if age is None or amount.over is not None or amount.number > 125 or (is_timed and amount.number > 90):
        return False
    before, after = mentions.beside(mention, -1), mentions.beside(mention, 1)
    subject = mentions.beside(mention, -1, past=("link",))
    is_somebody = (
        subject.has("me", "she", "he", "patient", "female", "male", "named") or subject.entry.relation
    )
    is_a_name = (
        subject is EDGE or subject.text in ("who", "and", ",") or subject.term is age or subject.at == 0
    )
    is_of_a_thing = before.text == "the" or (
        before.text in ("is", "was") and amount.unit and not (is_somebody or is_a_name)
    )
    if (
        is_of_a_thing
        or after.has("over", "under")
        or (after.term and after.term.is_count and amount.number < 16)
    ):
        return False  # "the test is four years old", "three years older than me", "I was 3 times pregnant"
    if amount.unit == YEARS:
        before = mentions.beside(mention, -1, past=("hedge",))
        is_after_a_noun = before.is_thing or (
            before.text.endswith("s")
            and not (before.entry.tags or before.entry.relation)
            and mention.words[-1] == YEARS
        )
        is_a_duration = before.has("lasting") or (is_after_a_noun and before.term is not age)
        is_a_duration |= age.is_too_few(amount.number) and not (is_somebody or mention.words[-1] == "old")
        return not (is_a_duration and not after.has("up", "down")) and after.text not in ("of", "history")
    if amount.unit:
        return age.unit(amount.unit) is not None
    near = [
        mentions.beside(each, step) if each.text in (",", "of", "/", "(", ":") else each
        for each, step in ((before, -1), (after, 1))
    ]
    if amount.number > 2 and any(each is not EDGE and sex_in(mentions, each) for each in near):
        return not before.term
    is_introduced = (
        before.text == "," and mentions.beside(near[0], -1).text == "i am" and not near[0].entry.tags
    )
    if near[0] is not EDGE and (
        is_a_surname(mentions, near[0])
        or near[0].words[-1] == "patient"
        or (
            is_introduced
            and not near[0].is_thing
            and not near[0].amount
            and (after.text in ("", ",", ".") or after.entry.tags)
        )
    ):
        return amount.number.is_integer()
    verb = mentions.beside(mention, -1, past=("now", "real"))
    verb = (
        mentions.beside(verb, -1) if verb.text in ("a", "about", "only", "just", "nearly", "almost") else verb
    )
    subject = mentions.beside(verb, -1, past=("now",))
    is_person = subject.has("me", "she", "he", "patient", "female", "male", "and") or subject.entry.relation
    is_named = subject is not EDGE and is_a_surname(mentions, subject)
    if (
        verb.has("is_aged")
        and (verb.text != "be" or subject.text == "will")
        and subject.text not in ("mine", "my own", "hers", "his", "one")
        and (
            verb.has("me", "she", "he")
            or is_person
            or is_named
            or subject.text == "who"
            or verb.text.startswith("turn")
        )
    ):
        return amount.number.is_integer() and not after.has("up", "down")
    return (
        bool(near[0].entry.relation or (before.text == ":" and near[0].has("she", "he")))
        and amount.number.is_integer()
        and before.text != "of"
    )

"""Read real values. What is supposed, a step, or somebody's history is left for other meanings."""

import math
from collections.abc import Iterator
from dataclasses import replace

from ..dialogue import SELF, Person
from ..questions import AboutModel, Question, Reading, Tell
from ..terms import Term
from .cautions import cautions_in
from .changes import step_of
from .lexicon import COMPARISONS
from .mentions import Mention
from .naming import can_be
from .owners import (
    ask_whose,
    is_a_passing_stranger,
    is_asked_for,
    is_only_mentioned,
    is_part_of_the_story,
    may_be_no_update,
    replaced_by,
    whose,
)
from .people import person_at, sex_of
from .scan import Clause
from .statements import Finding, Measured, Statement, sex_in
from .tokens import DATE, TITLES


def readings_of(clause: Clause, one: Measured) -> Iterator[Reading]:
    """Each way in which the number can be read. More than one gets a question."""
    term, amount, mention = one.term, one.amount, one.mention
    name = term.name if term else None
    if not math.isfinite(amount.number) or amount.over is not None:
        yield Reading(quantity=name, value=clause.scan.typed(mention))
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
        is_denied = clause.beside(mention, 1, past=("link",)).has("denied_after") or before.under("denied")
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
        return not (statement.is_bare and clause.is_request)
    is_compared = any(clause.beside(statement.mention, step).text == "versus" for step in (-1, 1))
    return not (statement.under("denied") or is_compared) and not step_of(
        clause, statement, in_a_statement=True
    )


def _unnamed(clause: Clause, one: Measured, person: Person) -> Term | None:
    """A bare number corrects the value that is spoken of, or answers the open question."""
    terms, dialogue, amount = clause.terms, clause.dialogue, one.amount
    wrong = [it.amount.number for it in clause.measured if it.under("denied", "past")]
    if held := [name for name, value in person.values.items() if value in wrong]:
        return terms[held[0]]
    named = {each.term for each in clause.measured if each.term}
    loose = [
        term
        for each in clause.mentions
        if (term := each.term) and term.feature and term not in named and not each.under("denied", "unknown")
    ]
    if loose:
        is_its_own = clause.has("correction", "real", "now") or loose[0].unit(amount.unit)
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
    is_only_offered = dialogue.pending and not (
        dialogue.form or dialogue.deferred or dialogue.pending.question
    )
    if (
        clause.beside(one.mention, 1) in own_words
        or len(own_words) > 3
        or (is_only_offered and clause.plain_words)
    ):
        return None
    if asked.categories:
        return asked if not clause.plain_words else None
    return asked if amount.unit or can_be(asked, amount) else None


def _settled(clause: Clause, measured: list[Measured]) -> list[Measured]:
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
        if same and (
            one.under("past")
            or is_in_brackets
            or any(each.text in ("not", "instead of") for each in gap[-2:])
        ):
            continue
        if same and ((is_later and not is_range) or same[-1].under("past")):
            kept = [each for each in kept if each not in same]
        kept.append(one)
    return kept


def _year_of_birth(clause: Clause) -> Reading | None:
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


def _row(clause: Clause) -> list[Measured] | None:
    """Nothing but as many numbers as the schema has features."""
    features = clause.schema.features
    numbers = [each for each in clause.mentions if each.amount]
    if len(numbers) != len(features) or len(features) < 4 or any(each.is_thing for each in clause.mentions):
        return None
    pairs = zip(numbers, features, strict=True)
    return [Measured(each, each.amount, clause.terms[feature.name]) for each, feature in pairs if each.amount]


def tell(clause: Clause, *, only_new: bool = False) -> list[Question] | None:
    """With `only_new`, the values are the background of a question, and may replace none."""
    dialogue = clause.dialogue
    supposes_nothing = dialogue.person.is_blank and not clause.says(
        "what if", "suppose", "pretend", "imagine"
    )
    supposes_nothing = supposes_nothing and not clause.has("wished")
    born = _year_of_birth(clause)
    measured = [
        each
        for each in _row(clause) or clause.measured
        if each.mention not in clause.used
        and (is_real(clause, each) or (supposes_nothing and each.mention.context == {"supposed"}))
    ]
    findings = [each for each in clause.findings if is_real(clause, each) and each.mention not in clause.used]
    if only_new:
        measured = [
            it
            for it in measured
            if it.term and it.term.feature and not clause.beside(it.mention, -1).has(*COMPARISONS)
        ]
        findings = [
            each for each in findings if len(each.options) == 1 and each.term.feature and len(measured) > 1
        ]
    elif not any(each.term for each in measured) or dialogue.pending or clause.has("correction"):
        measured = [
            replace(each, term=each.term or _unnamed(clause, each, dialogue.person)) for each in measured
        ]
    if any(each.term for each in measured) or len(findings) > 1:  # a name alone then calls for no question
        findings = [each for each in findings if not (each.is_bare and len(each.options) > 1)]
    if any(each.term for each in measured) or findings:
        measured = [each for each in measured if each.term or _may_be_a_value(clause, each)]
    clause.use(
        *(it for each in measured for it in each.mentions), *(it for each in findings for it in each.mentions)
    )
    settled: list[Statement] = [*_settled(clause, measured), *findings]

    by_owner: dict[object, list[Statement]] = {}
    for each in sorted(settled, key=lambda it: it.mention.at):
        by_owner.setdefault(_owner_key(each.mention.owner), []).append(each)
    for key, its in list(by_owner.items()):
        if is_only_mentioned(clause, its) and (
            SELF in by_owner or not any(it.term and it.term.role == "feature" for it in its)
        ):
            del by_owner[key]
            for each in its:
                each.mention.owner = None
            by_owner.setdefault(None, []).extend(each for each in its if each.term)
    by_owner = {key: its for key, its in by_owner.items() if its}
    for key, its in list(by_owner.items())[1 if SELF not in by_owner else 0 :]:
        if is_part_of_the_story(clause, its):
            clause.used -= {it for each in by_owner.pop(key) for it in each.mentions}
    if SELF in by_owner:
        by_owner = dict(sorted(by_owner.items(), key=lambda it: is_asked_for(clause, it[1])))
    if None in by_owner and len(by_owner) > 1:  # what comes before "she" is hers too
        unowned, first = by_owner.pop(None), next(iter(by_owner))
        if (
            isinstance(first, tuple)
            and unowned[0].mention.at < by_owner[first][0].mention.at
            and len(unowned) > 1
        ):
            by_owner = {None: unowned} | by_owner
        else:
            by_owner[first][:0] = unowned
    groups = list(by_owner.values())
    told = (
        _tell_each(clause, groups, only_new)
        if len(groups) > 1
        else _tell_one(clause, next(iter(groups), []), born, only_new)
    )
    if told or only_new:
        return told or None
    if clause.is_request or clause.has("supposed"):
        return None
    if any(each.under("family") for each in clause.mentions):
        return [AboutModel(topic="family")]
    named = next(iter(clause.quantities()), None) or clause.foreign()
    return [Tell(person=dialogue.focus, values=(Reading(quantity=named, value=None),))] if named else None


def _tell_each(clause: Clause, groups: list[list[Statement]], only_new: bool) -> list[Question]:
    """One person after another, each read as if those before were already stored."""
    ahead, questions = clause.afresh(), list[Question]()
    ahead.used, ahead.dialogue = clause.used, clause.dialogue.looking_ahead()
    for statements in groups:
        told = _tell_one(ahead, statements, None, only_new)
        for question in (*ahead.lead_in, *told):
            ahead.dialogue.anticipate(question)
            questions.append(question)
        ahead.lead_in = []
    return questions


def _may_be_a_value(clause: Clause, one: Measured) -> bool:
    """In "her reading was 191", something was measured, and the bot has to ask what."""
    before, after = clause.beside(one.mention, -1), clause.beside(one.mention, 1)
    is_stated = before.text in ("is", "was", "came back") and after not in clause.plain_words
    return is_stated and not one.under("past") and one.amount.unit is None


def _owner_key(owner: Mention | None) -> object:
    if owner is None:
        return None
    return owner.entry.relation or (SELF if owner.has("me") else sex_of(owner) or owner.text)


def _tell_one(
    clause: Clause, statements: list[Statement], born: Reading | None, only_new: bool
) -> list[Question]:
    terms = clause.terms
    owner = next((each.mention.owner for each in statements if each.mention.owner), None)
    own = [each for each in clause.mentions if not each.under("family", "supposed")]
    own = [each for each in own if not statements or _owner_key(each.owner) in (None, _owner_key(owner))]
    if only_new and not statements:
        return []
    readings, unknown = ([born] if born else []), []
    for each in statements:
        if isinstance(each, Measured):
            readings += readings_of(clause, each)
        elif not each.options:
            is_a_guess = not each.under("unknown") and each.term.name in clause.dialogue.person.values
            unknown += (
                [each.term.name]
                if each.term.role in ("feature", "ingredient") and not (is_a_guess and each.term.categories)
                else []
            )
        elif each.term.feature or not each.under("denied", "ended"):
            readings += [Reading(quantity=each.term.name, value=it) for it in each.options]
    readings = _without_vaguer(readings, statements)
    stated_sex = next(
        (sex for it in own if not it.under("family") and (sex := sex_in(clause.scan.mentions, it))), None
    )
    stated_sex = stated_sex if statements or not clause.says(*TITLES) else None
    cautions, lifted = cautions_in(clause, own)
    rest_unknown = clause.has("all_told") or any(
        it.under("unknown", "denied") or clause.beside(it, 1, past=("link",)).has("unknown")
        for it in clause.tagged("rest")
    )
    if not (
        unknown
        or stated_sex
        or cautions
        or lifted
        or any(
            it.quantity is None or terms[it.quantity].feature or isinstance(it.value, float)
            for it in readings
        )
    ):
        return []

    if (
        any(it.term for it in statements)
        and not clause.dialogue.person.is_blank
        and is_only_mentioned(clause, statements)
    ):
        return [
            ask_whose(clause, Tell(person=clause.dialogue.focus, values=tuple(readings[:100])), sex_of(owner))
        ]
    sex = stated_sex or sex_of(owner)
    earlier = len(clause.lead_in)
    at = whose(clause, owner, readings, sex)
    is_new = at not in clause.dialogue.people and not clause.dialogue.person.is_blank
    if is_new and statements and is_a_passing_stranger(clause, statements):
        del clause.lead_in[earlier:]
        told = Tell(person=clause.dialogue.focus, values=tuple(readings[:100]))
        is_of_use = not only_new and any(it.quantity for it in readings)
        return [ask_whose(clause, told, sex)] if is_of_use else []
    person = person_at(clause, at)
    if sex and terms.sex and (category := terms.sex_category(sex)) and terms.sex.name not in person.values:
        readings += (
            []
            if any(it.quantity == terms.sex.name for it in readings)
            else [Reading(quantity=terms.sex.name, value=category)]
        )
    told = Tell(
        person=at,
        values=tuple(dict.fromkeys(readings))[:100],
        unknown=tuple(
            name for name in dict.fromkeys(unknown) if name not in {it.quantity for it in readings}
        ),
        rest_unknown=rest_unknown,
        sex=sex if sex != person.sex else None,
        cautions=cautions,
        lifted=lifted,
        first_person=bool(owner and owner.has("me")) and clause.dialogue.audience == "patient",
    )
    replaced = replaced_by(clause, told, person)
    if only_new and replaced:
        clause.used -= {
            it for each in statements if each.term and each.term.name in replaced for it in each.mentions
        }
        return []
    if only_new and all(it.quantity in (*person.values, *person.ingredients) for it in told.values):
        return []
    if replaced and may_be_no_update(clause, told, replaced):
        return [ask_whose(clause, told, sex)]
    return [told]


def _without_vaguer(readings: list[Reading], statements: list[Statement]) -> list[Reading]:
    """ "Smoker" adds nothing to "former smoker", nor a name to the category that follows it later."""
    exact = {
        it.term.name: it.options[0]
        for it in statements
        if isinstance(it, Finding) and len(it.options) == 1 and not it.is_bare
    }
    vague = {
        it.term.name for it in statements if isinstance(it, Finding) and (len(it.options) > 1 or it.is_bare)
    }
    return [
        it
        for it in readings
        if it.quantity not in vague or exact.get(it.quantity or "", it.value) == it.value
    ]

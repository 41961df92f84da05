"""Read supposed changes: a new value, a step, a percentage or a category."""

import math
from itertools import takewhile

from ..questions import Change
from ..terms import Term
from ..units import PERCENT
from .lexicon import YEARS
from .mentions import Mention
from .people import known_person
from .scan import Clause
from .statements import Finding, Measured
from .steps import Direction, direction_of, leads_to_target, step_of


def _term_for(clause: Clause, one: Measured, loose: list[Mention], base: Change | None) -> Term | None:
    terms, unit = clause.terms, one.amount.unit
    if one.term:
        return clause.term_of(one.name) if one.name and one.name.term is one.term else one.term
    following = takewhile(
        lambda it: it.amount or it.text in (",", "and", "or"), clause.scan.mentions.onward(one.mention)
    )
    listed = (it for each in following for it in clause.measured if it.mention is each and it.name)
    if (last := next(listed, None)) and last.name and last.name.at > last.mention.at:
        return last.term  # "1, 2 and 3 vessels"
    before, verb = clause.beside(one.mention, -1), clause.beside(one.mention, -1, past=("to",))
    grows_to = verb.text in ("get", "gets", "reach", "hit", "man", "woman", "her", "him")
    grows_to = grows_to and clause.beside(verb, -1).text in ("i", "she", "he", "same", "")
    is_at_an_age = before.text == "at" and not (base or clause.dialogue.context.quantity)
    may_be_an_age = terms.age and terms.age.is_near_range(one.amount.number) and not loose
    if unit == YEARS or ((grows_to or is_at_an_age or verb.words[-1:] == ("me",)) and may_be_an_age):
        return terms.age
    if before in clause.plain_words and clause.beside(before, -1).text in ("", "if") and not (unit or loose):
        return None  # it is of whatever that word names
    named = sorted(loose, key=lambda each: abs(each.at - one.mention.at))
    context = clause.dialogue.context.quantity
    for term in (*map(clause.term_of, named), terms.get(base.quantity if base else None), terms.get(context)):
        is_a_step = unit == PERCENT or step_of(clause, one) or (base and term and base.quantity == term.name)
        fits = named or (
            term and not term.categories and (is_a_step or term.is_near_range(one.amount.number, unit))
        )
        if term and fits and (unit in (None, PERCENT) or term.unit(unit)):
            clause.use(*(each for each in named if clause.term_of(each) is term))
            return term
    fitting = [
        it
        for it in terms
        if it.role == "feature"
        and it.name in clause.dialogue.person.values
        and it.is_near_range(one.amount.number, unit)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _measured_change(clause: Clause, one: Measured, term: Term | None, base: Change | None) -> Change:
    """`base` is the change that this one follows up, whose operation and unit it keeps."""
    amount, name = one.amount, term.name if term else None
    number = amount.up_to or amount.number
    if not math.isfinite(number):
        return Change(quantity=name)
    if term and term.categories:
        return Change(quantity=name, amount=term.category(f"{number:g}") or term.yes_or_no(number))
    direction, unit = step_of(clause, one), amount.unit
    if term and unit == YEARS and term.is_too_few(number) and one.mention.words[-1] != "old":
        direction = direction or 1  # "if they aged five years"
    if (
        base
        and (base.quantity == name or (base.how == "scale" and (unit == PERCENT or not one.name)))
        and not (
            one.name and base.quantity == name and unit is None and not direction and base.amount is not None
        )
    ):
        was = base.direction or (_sign(base) if base.how != "set" else 0)
        is_like_it = unit in (None, PERCENT, base.unit) or base.how != "scale" or base.amount is None
        if not direction and is_like_it and not leads_to_target(clause, one.mention):
            # After "what if it were lower?", a number that could be a value of it is one.
            is_a_value = base.amount is None and term and unit != PERCENT and _is_near_own(clause, term, one)
            direction = 0 if is_a_value else (-1 if was > 0 else 1) if clause.has("reverse") else was
        unit = unit or (
            PERCENT
            if base.how == "scale"
            and direction
            and base.quantity == name
            and number >= 1
            and clause.beside(one.mention, 1).text not in ("points", "units")
            else base.unit
            if base.quantity == name
            else None
        )
    if unit == PERCENT and not (term and term.unit(PERCENT)):
        if not direction:
            return Change(quantity=name)
        return Change(quantity=name, how="scale", amount=round(1 + direction * number / 100, 6))
    known = term.unit(unit) if term else None
    unit = known.unit if known else unit
    if direction:
        return Change(quantity=name, how="add", amount=direction * number, unit=unit)
    return Change(quantity=name, amount=-number if amount.sign < 0 else number, unit=unit)


def _sign(change: Change) -> Direction:
    if not isinstance(change.amount, float):
        return 0
    return 1 if change.amount > (1 if change.how == "scale" else 0) else -1


def _is_near_own(clause: Clause, term: Term, one: Measured) -> bool:
    person, unit = clause.dialogue.person, term.unit(one.amount.unit)
    size = unit.to_schema_unit(one.amount.number) if unit else one.amount.number
    own = (person.values | person.ingredients).get(term.name)
    return term.is_likely(size) and (not isinstance(own, float) or size > own / 2)


def _change_in_words(clause: Clause, term: Term, around: list[Mention], base: Change | None) -> Change:
    tags = {tag for each in around if not each.term for tag in each.entry.tags}
    if factor := 0.5 if "half" in tags else 2.0 if "double" in tags else None:
        return Change(quantity=term.name, how="scale", amount=factor)
    if term.is_count and any(each.text in ("another", "one more") for each in around):
        return Change(quantity=term.name, how="add", amount=1.0)
    if "healthy" in tags:
        return Change(quantity=term.name, how="healthy")
    direction = direction_of(around)
    if direction and term.state("present"):  # "drop the cigars"
        gone = term.state("ended") or term.state("absent")
        return Change(quantity=term.name, amount=term.state("present") if direction > 0 else gone)
    owner = next(
        (
            at
            for each in around
            if each.has("me", "she", "he") or each.entry.relation
            if (at := known_person(clause, each)) and at != clause.dialogue.focus
        ),
        None,
    )
    if owner and not direction and (theirs := clause.dialogue.people[owner].values.get(term.name)):
        return Change(quantity=term.name, amount=theirs)  # "what if she had my blood sugar?"
    if base and base.how in ("scale", "healthy") and not direction:
        return base.but(quantity=term.name)
    return Change(quantity=term.name, direction=direction or None)


def _finding_change(clause: Clause, finding: Finding) -> Change:
    term, options = finding.term, finding.options
    held = clause.dialogue.person.values.get(term.name)
    if any(
        each.text in ("nobody", "no one", "none") for each in clause.scan.mentions.onward(finding.mention, -1)
    ):
        options = tuple(filter(None, [term.state("absent")])) or options
    if len(options) > 1:  # whoever stops being a current smoker is a former one
        others = [each for each in options if each != held]
        likely = (term.state("ended"), term.state("normal")) if finding.under("denied") else ()
        options = tuple(each for each in likely if each in others)[:1] or tuple(others)
    return Change(quantity=term.name, amount=options[0] if len(options) == 1 else None)


def changes_in(clause: Clause, base: Change | None = None) -> list[tuple[Mention, Change]]:
    """Each with the mention that gives it, in order. What is already used, or is real, is passed over."""
    supposes = any(each.under("supposed") and (each.amount or each.is_thing) for each in clause.mentions)
    meant = [
        it for it in clause.mentions if it not in clause.used and not it.under("aside", "family", "past")
    ]
    meant = [it for it in meant if it.under("supposed") or not supposes or not _is_held(clause, it)]
    measured = [each for each in clause.measured if each.mention in meant and not each.under("denied")]
    has_its_own = any(it.term and it.mention not in clause.background for it in clause.statements)
    measured = [it for it in measured if (it.term and not has_its_own) or it.mention not in clause.background]
    quoted = [
        it.mention
        for it in measured
        if len(measured) > 1 and clause.beside(it.mention, -1).text == "the" and clause.term_of(it.mention)
    ]
    measured = [it for it in measured if it.mention not in quoted and not clause.is_echoed(it.mention)]
    findings = [each for each in clause.findings if each.mention in meant and each.options]
    findings = [
        it
        for it in findings
        if it.under("supposed")
        or not supposes
        or it.mention.at > min(each.at for each in meant if each.under("supposed"))
    ]
    findings = [
        it
        for it in findings
        if len(it.options) == 1
        or not any(other.term is it.term and len(other.options) == 1 for other in findings)
    ]
    clause.use(
        *(it.mention for it in findings if clause.beside(it.mention, -1, past=("link",)).has("replaces"))
    )
    findings = [it for it in findings if it.mention not in clause.used]
    held = clause.dialogue.person.values
    findings = [
        it for it in findings if len(findings) + len(measured) == 1 or it.options != (held.get(it.term.name),)
    ]
    taken = {it for each in measured for it in each.mentions} | {
        it for each in findings for it in each.mentions
    }
    loose = [
        each
        for each in meant
        if not (each in clause.background and (each.term is clause.terms.age or has_its_own))
        if each not in taken and ((each.term and clause.weight(each)) or each.has("heavy") or each in quoted)
    ]
    found: list[tuple[Mention, Change]] = []
    for at, one in enumerate(measured):
        clause.use(*one.mentions)
        following = measured[at + 1] if at + 1 < len(measured) else None
        before, after = clause.beside(one.mention, -1), clause.beside(one.mention, 1)
        is_the_start = following and (
            before.has("from") or after.text in ("to", "->", "→") or after.text == "down to"
        )
        if is_the_start or (found and before.text in ("instead of", "rather than", "from")):
            continue
        earlier = found[-1][1] if found else base
        term = _term_for(clause, one, loose, earlier)
        follows = (
            earlier
            if not found or (one.name in (None, measured[at - 1].name) and not before.has("is_aged"))
            else None
        )
        change = _measured_change(clause, one, term, follows)
        is_listed = found and before.has("and") and one.name and one.name.at > one.mention.at
        if is_listed and earlier and earlier.how == "add" and change.how == "set" and change.amount:
            change = change.but(
                how="add", amount=_sign(earlier) * one.amount.number
            )  # "lost 3 kg and 20 of glucose"
        if (
            change.how == "set"
            and one.term
            and one.term.role == "confusable"
            and at
            and measured[at - 1].mention is one.mention
        ):
            continue
        if following and following.mention is one.mention and term and term.role == "confusable":
            continue  # the other half of a pair
        is_said_twice = (
            found
            and term is clause.terms.age
            and found[-1][1].quantity == change.quantity
            and found[-1][1].how != change.how
        )
        if is_said_twice:  # "in ten years I am 61"
            found.pop()
        found.append((one.mention, change))
    for finding in findings:
        clause.use(*finding.mentions)
        found.append((finding.mention, _finding_change(clause, finding)))
    changed = [
        term.feature for _, change in found if (term := clause.terms.get(change.quantity)) and term.feature
    ]
    for name in loose:
        term = clause.term_of(name)
        if term and name not in clause.used:
            around = [*clause.scan.mentions.in_part(name)[:5], *clause.scan.mentions.in_part(name, -1)[:4]]
            change = _change_in_words(clause, term, around, base)
            clause.use(*([name] if term.feature in changed else []))
            if term.feature not in changed and (change.how != "set" or change.direction or not found):
                clause.use(name)
                found.append((name, change))
    quits = next(
        (each for each in clause.tagged("ended") if each.text.startswith("quit") and each in meant), None
    )
    habit = clause.terms.smoking
    if habit and (quits or (clause.has("ended") and not found)) and habit.feature not in changed:
        stopped = habit.state("ended") or habit.state("absent")  # to quit is to quit smoking
        found.append((quits or clause.mentions[0], Change(quantity=habit.name, amount=stopped)))
    smokes = habit and held.get(habit.name, "") in (habit.state("present"), habit.state("ended"))
    is_its_topic = habit and (smokes or (base and base.quantity == habit.name))
    if (
        habit and is_its_topic and not found and clause.says("never") and habit.state("absent")
    ):  # "had I never started"
        found.append((clause.mentions[0], Change(quantity=habit.name, amount=habit.state("absent"))))
    return sorted(found or _without_names(clause, base), key=lambda each: each[0].at)


def _is_held(clause: Clause, mention: Mention) -> bool:
    """In "my BMI is 34, what if it were 28?", the first number is no change."""
    person = clause.dialogue.person
    one = next((each for each in clause.measured if each.mention is mention), None)
    return one is not None and one.term is not None and person.values.get(one.term.name) == one.amount.number


def _the_other_way(clause: Clause, base: Change) -> Change | None:
    """As in "and the other way?", "if I gained that instead" and "and if not?"."""
    term = clause.terms.get(base.quantity)
    if term and len(term.categories) == 2 and clause.has("reverse", "denied"):
        return base.but(amount=next(each for each in term.categories if each != base.amount))
    if base.how == "set" or not isinstance(base.amount, float):
        return None
    is_opposite = direction_of(clause.mentions) == -_sign(base) and clause.says("that", "instead", "same")
    amount = round(2 * (base.how == "scale") - base.amount, 6)
    return base.but(amount=amount) if is_opposite or clause.has("reverse") else None


def _without_names(clause: Clause, base: Change | None) -> list[tuple[Mention, Change]]:
    first, values = clause.mentions[0], clause.dialogue.person.values
    if base and (turned := _the_other_way(clause, base)):
        return [(first, turned)]
    if clause.has("everything") and clause.has("healthy"):
        changeable = (each.name for each in clause.schema.features if each.healthy and each.name in values)
        return [(first, Change(quantity=name, how="healthy")) for name in changeable]
    for mention in clause.mentions:
        if mention.entry.band and mention.has("up", "down"):
            return [(mention, _change_in_words(clause, mention.entry.band[0], [mention], None))]
    term = clause.terms.get(base.quantity if base else clause.dialogue.context.quantity)
    if term and (
        category := next(
            (
                it.entry.categories[term.name]
                for it in clause.mentions
                if term.name in it.entry.categories and not it.has("denied")
            ),
            None,
        )
    ):
        return [(first, Change(quantity=term.name, amount=category))]
    if term and clause.has("half", "double", "healthy", "up", "down") and len(clause.plain_words) < 3:
        change = _change_in_words(clause, term, clause.mentions, None)
        if base and base.how == "add" and change.how == "scale" and isinstance(base.amount, float):
            assert isinstance(change.amount, float)
            change = base.but(amount=base.amount * change.amount)  # "and half that?"
        return [(first, change)]
    return []

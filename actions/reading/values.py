"""Read real values. What is supposed, a step, or somebody's history is left for other meanings."""

from dataclasses import replace

from ..dialogue import SELF
from ..questions import AboutModel, Chat, Clarify, Question, Reading, Tell
from .cautions import cautions_in
from .doubts import is_in_doubt
from .lexicon import TIMINGS
from .mentions import Mention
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
from .readings import (
    as_a_row,
    as_corrected,
    as_held,
    is_real,
    latest_readings,
    readings_of,
    term_of_bare_number,
    year_of_birth,
)
from .scan import Clause
from .statements import Finding, Measured, Statement, sex_in
from .tokens import TITLES


def tell(clause: Clause, *, only_new: bool = False) -> list[Question] | None:
    """With `only_new`, the values are the background of a question, and may replace none."""
    dialogue = clause.dialogue
    supposes_nothing = dialogue.person.is_blank and not clause.says(
        "what if", "suppose", "pretend", "imagine", "try"
    )
    supposes_nothing = supposes_nothing and not clause.has("wished")
    born = year_of_birth(clause)
    measured = [
        each
        for each in as_a_row(clause) or clause.measured
        if each.mention not in clause.used
        and (
            is_real(clause, each) or (supposes_nothing and each.mention.context - {"wished"} == {"supposed"})
        )
    ]
    findings = [each for each in clause.findings if is_real(clause, each) and each.mention not in clause.used]
    if only_new:
        measured = [
            it for it in measured if it.term and it.term.feature and not clause.is_a_limit(it.mention)
        ]
        findings = [
            each for each in findings if len(each.options) == 1 and each.term.feature and len(measured) > 1
        ]
    elif not any(each.term for each in measured) or dialogue.pending or clause.has("correction"):
        measured = [
            replace(each, term=each.term or term_of_bare_number(clause, each, dialogue.person))
            for each in measured
        ]
    measured = [as_corrected(clause, each) for each in measured]
    if clause.has("correction"):
        measured = [as_held(clause, each) for each in measured]
    if any(each.term for each in measured) or len(findings) > 1:  # a name alone then calls for no question
        findings = [
            it for it in findings if not (it.is_bare and len(it.options) > 1) or _is_described(clause, it)
        ]
    findings = [
        it
        for it in findings
        if it.mention.term is it.term or len(it.options) == 1 or it.term.name not in dialogue.person.values
    ]
    if any(each.term for each in measured) or findings:
        measured = [each for each in measured if each.term or _may_be_a_value(clause, each)]
    clause.use(
        *(it for each in measured for it in each.mentions), *(it for each in findings for it in each.mentions)
    )
    if any(each.term for each in measured):  # a goal beside a value needs no answer
        clause.use(*(it for each in clause.measured if each.under("wished") for it in each.mentions))
    settled: list[Statement] = [*latest_readings(clause, measured), *findings]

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
            story = {it for each in by_owner.pop(key) for it in each.mentions}
            clause.used -= story - {it for each in by_owner.get(SELF, ()) for it in each.mentions}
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
        return [Chat(act="not_stored") if clause.has("bystander") else AboutModel(topic="family")]
    named = next(iter(clause.quantities()), None) or clause.foreign()
    return [Tell(person=dialogue.focus, values=(Reading(quantity=named, value=None),))] if named else None


def taken_for_another(clause: Clause) -> list[Question]:
    """ "That sugar was fasting" says that the value that is held is of another quantity."""
    lexicon, person = clause.scan.lexicon, clause.dialogue.person
    for heading in clause.tagged(*TIMINGS) if not (clause.measured or clause.has("supposed")) else ():
        is_said_of_it = any(it.text == "was" for it in clause.scan.mentions.in_part(heading, -1)[:2])
        for term in clause.terms if is_said_of_it and not heading.under("denied") else ():
            timing, feature = lexicon.timing[term], term.feature
            if (
                term.role == "confusable"
                and timing
                and heading.has(timing)
                and feature
                and feature.name in person.values
            ):
                removal = Tell(person=clause.dialogue.focus, unknown=(feature.name,))
                return [
                    AboutModel(topic="unused", quantity=term.name),
                    Clarify(trouble="other_quantity", options=(removal,)),
                ]
    return []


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


def _is_described(clause: Clause, finding: Finding) -> bool:
    """In "snores every night", a category is given in words that the schema does not have."""
    term, following = finding.term, clause.scan.mentions.in_part(finding.mention)
    is_open = term.name not in clause.dialogue.person.values and not (
        term.state("present") or term.state("normal")
    )
    return is_open and not clause.is_request and any(it in clause.plain_words for it in following)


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
    has_company = any(it.mention.owner is None and it not in statements for it in clause.statements)
    keys = (_owner_key(owner), *([] if has_company and owner and owner.entry.relation else [None]))
    own = [each for each in own if not statements or _owner_key(each.owner) in keys]
    if only_new and not statements:
        return []
    readings, unknown = ([born] if born else []), []
    for each in statements:
        if isinstance(each, Measured):
            readings += readings_of(clause, each)
        elif not each.options:
            held = clause.dialogue.person.values | clause.dialogue.person.ingredients
            is_a_guess = not each.under("unknown") and each.term.name in held
            unknown += (
                [each.term.name] if each.term.role in ("feature", "ingredient") and not is_a_guess else []
            )
        elif each.term.feature or not each.under("denied", "ended"):
            options = each.term.categories if is_in_doubt(clause, each) else each.options
            readings += [Reading(quantity=each.term.name, value=it) for it in options]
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
    pronouns = (
        it for it in own if it.has("she", "he") and owner and it.owner is owner and owner.entry.relation
    )
    sex = stated_sex or sex_of(owner) or sex_of(next(pronouns, None))
    earlier = len(clause.lead_in)
    at = whose(clause, owner, readings, sex)
    is_new = at not in clause.dialogue.people and not clause.dialogue.person.is_blank
    if is_new and statements and is_a_passing_stranger(clause, statements):
        del clause.lead_in[earlier:]
        told = Tell(person=clause.dialogue.focus, values=tuple(readings[:100]))
        is_of_use = not only_new and any(it.quantity for it in readings)
        return [ask_whose(clause, told, sex)] if is_of_use else []
    person = person_at(clause, at)
    known_sex = sex or (person.sex if statements else None)
    if (
        known_sex
        and terms.sex
        and (category := terms.sex_category(known_sex))
        and terms.sex.name not in (*person.values, *person.unknown, *unknown)
    ):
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
        clause.used -= {each.name for each in statements if isinstance(each, Measured)}  # it may be the topic
        return []
    supposed = clause.dialogue.context.supposing if at == clause.dialogue.focus else ()
    replaced |= {it.quantity for it in supposed if it.quantity} & {it.quantity for it in told.values}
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

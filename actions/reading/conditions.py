"""The conditions that pick people out: comparisons, categories and bands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...explain.groups import OUTCOME, PREDICTION, GroupCondition
from ...explain.groups.membership import Operator
from ..terms import Term
from ..units import PERCENT
from .mentions import Mention
from .scan import Clause
from .statements import Measured

DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties")
PICKS_PEOPLE = ("with", "without", "who", "whose", "having", "on", "not", "aged")
_BEFORE: dict[str, Operator] = {"at_least": ">=", "at_most": "<=", "over": ">", "under": "<"}
_AFTER: dict[str, Operator] = {"or_more": ">=", "or_less": "<="}
_OPPOSITE: dict[Operator, Operator] = {">": "<=", ">=": "<", "<": ">=", "<=": ">"}
_SAYS_OF_THEM = ("were", "was", "had", "has", "have", "became", "become", "to")
_YEARS_EITHER_SIDE = 5  # of "my age"
_MOST_CONDITIONS = 12


@dataclass(frozen=True)
class Condition:
    first: Mention
    last: Mention
    it: GroupCondition
    picks: bool = True  # a class may instead be what is counted, as in "how many men had it"


def one_of(feature: str, names: tuple[str, ...]) -> GroupCondition:
    return GroupCondition(feature, "=", names[0]) if len(names) == 1 else GroupCondition(feature, "in", names)


def opposite(clause: Clause, condition: GroupCondition) -> GroupCondition | None:
    if condition.op in _OPPOSITE:
        return replace(condition, op=_OPPOSITE[condition.op])
    is_a_class = condition.feature in (OUTCOME, PREDICTION)
    names = clause.schema.class_names if is_a_class else clause.terms[condition.feature].categories
    others = tuple(each for each in names if each not in condition.operands)
    if condition.value == 0 and condition.op == "=":
        return replace(condition, op=">")
    return one_of(condition.feature, others) if others else None


def others_than(clause: Clause, condition: GroupCondition) -> GroupCondition | None:
    """Beside "2 or more", "none" is not all the rest."""
    term = clause.terms.get(condition.feature)
    if term and term.is_count and clause.says("none"):
        return GroupCondition(term.name, "=", 0.0)
    return opposite(clause, condition)


def _band(feature: str, low: float | None, high: float | None) -> GroupCondition:
    if low is not None and high is not None:
        return GroupCondition(feature, "between", (low, high))
    return GroupCondition(feature, ">=", low) if low is not None else GroupCondition(feature, "<", high or 0)


def _term_for(clause: Clause, one: Measured, spoken_of: list[Term]) -> Term | None:
    """In "the BMI of people over 50", the name is what is asked for, and the number is an age."""
    mentions, name, age = clause.scan.mentions, one.name, clause.terms.age
    gap = mentions[name.at + 1 : one.mention.at] if name else []
    cuts = [
        at for at, it in enumerate(gap) if it.has("people", "them") or it.text in ("for", "in", "if", "who")
    ]
    is_cut_off = bool(cuts) and not any(each.is_value for each in gap[cuts[0] :])
    leading = mentions.in_part(one.mention, -1)[:2]
    is_an_age = clause.beside(one.mention, 1).text in ("s", "'s", "olds") and bool(gap[1:] or not name)
    if is_an_age or any(
        {"older", "younger"} & {*it.words} for it in (*leading, clause.beside(one.mention, 1))
    ):
        return age
    if one.term and not is_cut_off:
        is_as_named = name and name.term is one.term and one.term.role != "threshold"
        return clause.term_of(name) if name and is_as_named else one.term
    before = clause.beside(one.mention, -1, past=(*_BEFORE, "between", "link"))
    is_of_people = (before.has("people") and before.text != "those") or is_cut_off
    spoken_of = [
        term
        for term in spoken_of
        if not any(it.term is term and it.mention.at > one.mention.at for it in clause.measured)
    ]
    likely = [age, *spoken_of] if is_of_people else [*spoken_of, age]
    likely += [
        it.term for it in clause.mentions if it.term and it.term.role == "feature" and not it.term.categories
    ]
    return next(
        (term for term in likely if term and term.is_near_range(one.amount.number, one.amount.unit)), None
    )


def _is_denied(clause: Clause, operator: Mention) -> bool:
    """A "not" reaches the comparison past its own measure, but not past something else that it denies."""
    denied = {it for each in clause.findings if each.options for it in each.mentions}
    is_of_a_measure = clause.beside(operator, -1).text in ("not", "no", "it")
    for each in clause.scan.mentions.in_part(operator, -1):
        if each.text in ("not", "never") or (each.text == "no" and each.at == operator.at - 1):
            return is_of_a_measure
        if each in denied or each.is_value or each.entry.class_name or each.has("and", "or", "people"):
            return False
        is_of_a_measure |= each.term is not None
    return False


def _comparison(
    clause: Clause, one: Measured, following: Measured | None
) -> tuple[Operator, list[float], Mention]:
    """The operator around a number, its one or two limits, and the last mention that it takes."""
    mention, amount = one.mention, one.amount
    before, after = clause.beside(mention, -1, past=("link",)), clause.beside(mention, 1)
    if before.term and (earlier := clause.beside(before, -1, past=("link",))).has(*_BEFORE, "between"):
        before = earlier  # "over the age of 50"
    after = clause.beside(after, 1) if after is one.name else after
    joins = after.text in ("to", "-", "until", "till", "through") or (
        after.has("and") and before.has("between")
    )
    joins |= after.has("or") and following is not None and following.amount.number == amount.number + 1
    joins = joins and not (following and clause.beside(following.mention, 1).has("or_more", "or_less"))
    if amount.up_to is not None:
        return "between", [amount.number, amount.up_to], mention
    if following and joins and following.mention.at == after.at + 1:
        return "between", [amount.number, following.amount.number], following.mention
    op = next((op for tag, op in _BEFORE.items() if before.has(tag)), None)
    if op is None and after.text in ("s", "'s"):
        return "between", [amount.number, amount.number + 9], mention
    if op and _is_denied(clause, before):
        op = "<" if before.text == "up to" else _OPPOSITE[op]  # "could not get it up to 120"
    return op or next((op for tag, op in _AFTER.items() if after.has(tag)), "="), [amount.number], mention


def on_a_number(term: Term, op: Operator, limits: list[float], typed: str | None) -> GroupCondition | None:
    others = (each for each in term.units.values() if term.is_likely(each.to_schema_unit(limits[0])))
    unit = term.unit(typed) or (
        next(others, None) if limits[0] > 0 and not term.is_likely(limits[0]) else None
    )
    ends = sorted(round(unit.to_schema_unit(each) if unit else each, 4) for each in limits)
    if (typed and not unit) or not all(abs(each) < 1e15 for each in ends):
        return None
    return GroupCondition(term.name, op, (ends[0], ends[1]) if op == "between" else ends[0])


def _compared(clause: Clause, spoken_of: list[Term], *, bounds_only: bool) -> Iterator[Condition]:
    measured = [
        it for it in clause.measured if it.amount.unit != PERCENT or (it.term and it.term.unit(PERCENT))
    ]
    for at, one in enumerate(measured):
        following = next(iter(measured[at + 1 :]), None)
        is_other_half = (
            following and following.mention is one.mention and one.term and one.term.role != "feature"
        )
        if one.mention in clause.used or is_other_half:
            continue
        op, limits, last = _comparison(clause, one, following)
        ends = (
            following if following and last is following.mention and (following.name or not one.term) else one
        )
        term, limits = _term_for(clause, ends, spoken_of), [each * (one.amount.sign or 1) for each in limits]
        if term is None or term.feature is None or (op == "=" and (bounds_only or one.term is None)):
            continue
        condition = None
        if limits == [getattr(term.quantity, "above", None)] and term.feature.categories:
            condition = GroupCondition(term.feature.name, "=", term.feature.categories[op[0] == ">"])
        elif term.categories and (category := term.category(f"{limits[0]:g}")):
            condition = GroupCondition(term.name, "=", category)
        elif term.role == "feature" and not term.categories:
            condition = on_a_number(
                term, op, limits, one.amount.unit or (last.amount and last.amount.unit) or None
            )
        if condition:
            named = clause.term_of(one.name) if one.name else None
            clause.use(
                one.mention,
                last,
                *([one.name] if one.name and named and named.feature is term.feature else []),
            )
            spoken_of = [term, *spoken_of]
            yield Condition(one.mention, last, condition)


def _is_a_change(clause: Clause, mention: Mention) -> bool:
    """In a what-if, a finding is supposed of the people unless it is part of what they are called."""
    if mention.under("ended") or clause.beside(mention, 1).text in ("were", "was"):
        return not mention.has("people") or mention.under("ended")
    if mention.has("people") or clause.beside(mention, 1).has("people") or clause.has("narrows"):
        return (
            clause.beside(mention, -1, past=("denied", "link")).text in _SAYS_OF_THEM
            and mention.under("supposed")
            and not clause.has("narrows")
        )
    for each in clause.scan.mentions.onward(mention, -1):
        if each.text in _SAYS_OF_THEM:
            return clause.beside(each, -1, past=("denied",)).text not in ("who", "that")
        if each.text in (*PICKS_PEOPLE, "for", "in", "among") and each.text != "not":
            return False
        if each.has("them", "supposed"):
            return True
    return not clause.has("narrowing") or clause.has("also")


def _found(clause: Clause, *, bounds_only: bool) -> Iterator[Condition]:
    for finding in clause.findings:
        mention, term, options = finding.mention, finding.term, finding.options
        if mention.under("maybe") and len(options) == 2 and (absent := term.state("absent")):
            options = (absent,)  # "not labelled hypertensive"
        before, after = clause.beside(mention, -1, past=("link",)), clause.beside(mention, 1)
        is_asked_for = (
            before.has("split", "distribution") or after.has("distribution", "outcome") or len(options) > 1
        )
        is_asked_for = is_asked_for or (before.has("rates") and clause.beside(mention, -1).text == "of")
        is_asked_for = finding.is_bare and (is_asked_for or mention.text.endswith("status"))
        if before.text in ("instead of", "rather than") and len(clause.findings) > 1:
            clause.use(*finding.mentions)
        if term.role != "feature" or not options or mention in clause.used or is_asked_for:
            continue
        if not (bounds_only and _is_a_change(clause, mention)):
            clause.use(*finding.mentions)
            it = (
                one_of(term.name, tuple(map(str, options)))
                if term.categories
                else GroupCondition(term.name, "=", options[0])
            )
            yield Condition(mention, mention, it)


def _in_words(clause: Clause, mention: Mention, *, bounds_only: bool) -> GroupCondition | None:
    before, term, age = clause.beside(mention, -1), mention.term, clause.terms.age
    following = clause.scan.mentions.onward(mention, most=6)
    is_compared = mention.text.endswith("er") and any(it.text == "than" for it in following)
    is_said_of_them = not clause.beside(mention, 1).has("people") and (
        is_compared or (clause.has("mean") and before.text in ("they", "are"))
    )
    if mention.entry.band and not (before.amount or is_said_of_them):
        condition = _band(mention.entry.band[0].name, *mention.entry.band[1:])
        return opposite(clause, condition) if mention.under("denied") else condition
    if age and age.feature and mention.text in DECADES:
        start = 10.0 * (2 + DECADES.index(mention.text))
        return _band(age.name, start, start + 9)
    own = clause.dialogue.person.values.get(age.name) if age and term is age else None
    if (
        age
        and isinstance(own, float)
        and (before.has("me", "she", "he") or before.text in ("same", "that", "this"))
    ):
        is_its_subject = clause.beside(before, -1).text in ("is", "about", "and", "does")
        return None if is_its_subject else _band(age.name, own - _YEARS_EITHER_SIDE, own + _YEARS_EITHER_SIDE)
    healthy = term.feature.healthy if term and term.feature and term.role == "feature" else None
    if term and healthy and before.has("high", "low", "healthy") and not bounds_only:
        if before.has("healthy"):
            return _band(term.name, *healthy)
        return GroupCondition(term.name, ">" if before.has("high") else "<", healthy[before.has("high")])
    return None


def _in_a_list(clause: Clause, found: list[Condition], *, bounds_only: bool) -> Iterator[Condition]:
    """A plain word is a category once its feature is spoken of: "never, ex and current smokers"."""
    groups = getattr(clause.dialogue.context.last, "groups", ())
    listed = {each.it.feature for each in found}
    earlier = [] if found or bounds_only else [it.feature for group in groups for it in group.conditions]
    for mention in clause.mentions:
        categories = dict(mention.entry.categories)
        if mention.has("ended"):
            categories |= {it.name: name for it in clause.terms if it.feature and (name := it.state("ended"))}
        after = clause.beside(mention, 1)
        for feature, category in categories.items() if mention not in clause.used else ():
            is_listed = feature in listed and (after.has("and", "or", "versus") or after.text == ",")
            if is_listed or (feature in earlier and category not in ("no", "yes")):
                clause.use(mention)
                yield Condition(mention, mention, GroupCondition(feature, "=", category))


def conditions_in(
    clause: Clause, spoken_of: list[Term] | None = None, *, bounds_only: bool = False
) -> list[Condition]:
    """A bare number compares one of `spoken_of`. With `bounds_only`, plain values are left to a what-if."""
    counted = [each.term for each in clause.findings if each.term.can_be_none]
    found = [
        *_compared(clause, [*counted, *(spoken_of or [])], bounds_only=bounds_only),
        *_found(clause, bounds_only=bounds_only),
    ]
    stated = {each.it.feature for each in found}
    for mention in clause.mentions:
        if mention not in clause.used and (it := _in_words(clause, mention, bounds_only=bounds_only)):
            clause.use(mention)
            if it.feature not in stated or clause.has("versus", "and"):  # "the young end, under 45"
                found.append(Condition(mention, mention, it))
    found += _in_a_list(clause, found, bounds_only=bounds_only)
    by_category = {each.it.feature for each in found if isinstance(each.it.operands[0], str)}
    if not bounds_only:  # "LVH on their ECG"
        clause.use(*(each for each in clause.mentions if each.term and each.term.name in by_category))
    for at, each in enumerate(found):  # "leave out anyone with ..."
        is_excluded = any(it.has("excluding") for it in clause.scan.mentions.in_part(each.first, -1)[:5])
        if is_excluded and (it := opposite(clause, each.it)):
            found[at] = replace(each, it=it)
    return sorted(found, key=lambda each: each.first.at)[:_MOST_CONDITIONS]

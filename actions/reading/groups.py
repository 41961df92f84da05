"""Read who a question is about: the conditions that pick people out, and groups that stand side by side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ...data import Feature
from ...explain.groups import EVERYBODY, OUTCOME, PREDICTION, Group, GroupCondition
from ...explain.groups.membership import Operator
from ..questions import MOST_SIDES
from ..terms import Term
from ..units import PERCENT
from .mentions import EDGE, Mention
from .scan import Clause
from .statements import Measured

_BEFORE: dict[str, Operator] = {"at_least": ">=", "at_most": "<=", "over": ">", "under": "<"}
_AFTER: dict[str, Operator] = {"or_more": ">=", "or_less": "<="}
_OPPOSITE: dict[Operator, Operator] = {">": "<=", ">=": "<", "<": ">=", "<=": ">"}
_DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties")
_BANDS_OF_A_NUMBER = 3
_YEARS_EITHER_SIDE = 5  # of "my age"
_MOST_CONDITIONS = 12


@dataclass(frozen=True)
class Condition:
    first: Mention
    last: Mention
    it: GroupCondition


def _opposite(clause: Clause, condition: GroupCondition) -> GroupCondition | None:
    if condition.op in _OPPOSITE:
        return replace(condition, op=_OPPOSITE[condition.op])
    is_a_class = condition.feature in (OUTCOME, PREDICTION)
    names = clause.schema.class_names if is_a_class else clause.terms[condition.feature].categories
    return (
        _one_of(condition.feature, tuple(it for it in names if it not in condition.operands))
        if names
        else None
    )


def _one_of(feature: str, names: tuple[str, ...]) -> GroupCondition:
    return GroupCondition(feature, "=", names[0]) if len(names) == 1 else GroupCondition(feature, "in", names)


def band(feature: str, low: float | None, high: float | None) -> GroupCondition:
    if low is not None and high is not None:
        return GroupCondition(feature, "between", (low, high))
    return GroupCondition(feature, ">=", low) if low is not None else GroupCondition(feature, "<", high or 0)


def _term_for(clause: Clause, one: Measured, earlier: Term | None) -> Term | None:
    """In "the BMI of people over 50", the name is what is asked for, and the number is an age."""
    name, age = one.name, clause.terms.age
    gap = clause.scan.mentions[name.at + 1 : one.mention.at] if name else []
    cut = next(
        (
            at
            for at, it in enumerate(gap)
            if it.has("people", "them") or it.text in ("for", "in", "if", "who")
        ),
        None,
    )
    is_of_age = any(
        each.text in ("older than", "younger than")
        for each in clause.scan.mentions.in_part(one.mention, -1)[:2]
    )
    if (
        is_of_age
        or clause.beside(one.mention, 1).text in ("s", "'s", "olds")
        or (cut is not None and not any(it.is_value for it in gap[cut:]))
    ):
        return age
    if one.term:
        return clause.term_of(name) if name and name.term is one.term else one.term
    before = clause.beside(one.mention, -1, past=(*_BEFORE, "between", "link"))
    return earlier if earlier and not (before.has("people") and before.text != "those") else age


def _compared(clause: Clause, earlier: Term | None, *, bounds_only: bool) -> Iterator[Condition]:
    measured = [
        it
        for it in clause.measured
        if (it.mention not in clause.used and it.amount.unit != PERCENT)
        or (it.term and it.term.unit(PERCENT))
    ]
    for at, one in enumerate(measured):
        mention, amount = one.mention, one.amount
        if mention in clause.used or (
            one.term
            and one.term.role == "confusable"
            and measured[at + 1 :][:1]
            and measured[at + 1].mention is mention
        ):
            continue
        before, after = clause.beside(mention, -1, past=("link",)), clause.beside(mention, 1)
        before = (
            clause.beside(before, -1, past=("link",))
            if before.term is clause.terms.age
            and before.term
            and clause.beside(before, -1, past=("link",)).has(*_BEFORE, "between")
            else before
        )
        after = clause.beside(after, 1) if after.term and after is one.name else after
        following = measured[at + 1] if at + 1 < len(measured) else None
        joins = after.text in ("to", "-") or (after.has("and") and before.has("between"))
        numbers, last = [amount.number], mention
        op: Operator = next((op for tag, op in _BEFORE.items() if before.has(tag)), "=")
        if amount.up_to is not None or (following and joins and following.mention.at == after.at + 1):
            op, last = "between", following.mention if following and amount.up_to is None else mention
            numbers.append(amount.up_to or (last.amount.number if last.amount else 0))
        elif after.text in ("s", "'s") and op == "=":
            op, numbers = "between", [amount.number, amount.number + 9]
        elif op == "=":
            op = next((op for tag, op in _AFTER.items() if after.has(tag)), op)
        if op in _OPPOSITE and clause.beside(before, -1).text == "not":
            op = _OPPOSITE[op]
        term = _term_for(clause, one, earlier)
        if term is None or term.role != "feature" or (op == "=" and (bounds_only or one.term is None)):
            continue
        if term.categories:
            category = term.category(f"{amount.number:g}")
            condition = GroupCondition(term.name, "=", category) if category else None
        else:
            typed = amount.unit or (last.amount.unit if last.amount else None)
            others = (it for it in term.units.values() if term.is_likely(it.to_schema_unit(numbers[0])))
            unit = term.unit(typed) or (
                next(others, None) if numbers[0] > 0 and not term.is_likely(numbers[0]) else None
            )
            ends = sorted(
                round(unit.to_schema_unit(it) if unit else it, 4) * (amount.sign or 1) for it in numbers
            )
            is_readable = (unit or not typed) and all(abs(it) < 1e15 for it in ends)
            condition = (
                GroupCondition(term.name, op, (ends[0], ends[1]) if op == "between" else ends[0])
                if is_readable
                else None
            )
        if condition:
            owns_name = one.name is not None and clause.term_of(one.name) is term
            clause.use(mention, last, *([one.name] if one.name and owns_name else []))
            earlier = term
            yield Condition(mention, last, condition)


def _in_words(clause: Clause, *, bounds_only: bool) -> Iterator[Condition]:
    age = clause.terms.age if clause.terms.age and clause.terms.age.feature else None
    for finding in clause.findings:
        mention = finding.mention
        term: Term | None = finding.term
        assert term is not None
        before = clause.beside(mention, -1, past=("link",))
        is_a_change = mention.under("ended") or clause.beside(mention, -1).text in (
            "were",
            "became",
            "become",
            "to",
        )
        is_asked_for = finding.is_bare and (before.has("split", "distribution") or len(finding.options) > 1)
        if term.role != "feature" or not finding.options or mention in clause.used or is_asked_for:
            continue
        if bounds_only and (is_a_change or mention.under("denied")):
            continue
        clause.use(*finding.mentions)
        if term.categories:
            yield Condition(mention, mention, _one_of(term.name, tuple(map(str, finding.options))))
        else:
            yield Condition(mention, mention, GroupCondition(term.name, "=", finding.options[0]))
    for mention in clause.mentions:
        if mention in clause.used:
            continue
        before, term, condition = clause.beside(mention, -1), mention.term, None
        own = clause.dialogue.person.values.get(age.name) if age else None
        healthy = term.feature.healthy if term and term.feature and term.role == "feature" else None
        if mention.entry.band:
            condition = band(mention.entry.band[0].name, *mention.entry.band[1:])
            condition = _opposite(clause, condition) if mention.under("denied") else condition
        elif age and mention.text in _DECADES:
            start = 10.0 * (2 + _DECADES.index(mention.text))
            condition = band(age.name, start, start + 9)
        elif (
            age
            and term is age
            and isinstance(own, float)
            and (before.has("me", "she", "he") or before.text in ("same", "that", "this"))
        ):
            if clause.beside(before, -1).text not in ("is", "about", "and", "does"):
                condition = band(age.name, own - _YEARS_EITHER_SIDE, own + _YEARS_EITHER_SIDE)
        elif term and healthy and before.has("high", "low", "healthy") and not bounds_only:
            ends = (
                (healthy[1], None)
                if before.has("high")
                else (None, healthy[0])
                if before.has("low")
                else healthy
            )
            condition = band(term.name, *ends)
        if condition:
            clause.use(mention)
            yield Condition(mention, mention, condition)


def class_conditions(clause: Clause) -> list[Condition]:
    """Each class named: the one that people had or, after "predicted", the one that they are given."""
    found = []
    for name, mention in clause.classes():
        leading = clause.scan.mentions.in_part(mention, -1)[:3]
        column = PREDICTION if any(each.has("predicted") for each in leading) else OUTCOME
        condition: GroupCondition | None = GroupCondition(column, "=", name)
        if condition and mention.under("denied", "maybe"):
            condition = _opposite(clause, condition)
        found += [Condition(mention, mention, condition)] if condition else []
    return found


def conditions_in(
    clause: Clause, base: tuple[Group, ...] = (), *, bounds_only: bool = False
) -> list[Condition]:
    numeric = (clause.terms.get(it.feature) for it in reversed(base[-1].conditions if base else ()))
    earlier = next((term for term in numeric if term and not term.categories), None)
    found = [
        *_compared(clause, earlier, bounds_only=bounds_only),
        *_in_words(clause, bounds_only=bounds_only),
    ]
    return sorted(found, key=lambda each: each.first.at)[:_MOST_CONDITIONS]


def _split_by(feature: Feature) -> list[Group]:
    """Each category, or equal parts of the range."""
    if feature.categories:
        return [Group.where(GroupCondition(feature.name, "=", each)) for each in feature.categories]
    low, high = feature.bounds
    steps = range(1, _BANDS_OF_A_NUMBER)
    cuts = dict.fromkeys(
        round(low + (high - low) * it / _BANDS_OF_A_NUMBER, feature.shown_decimals) for it in steps
    )
    return [
        Group.where(
            *([GroupCondition(feature.name, ">=", start)] if start is not None else []),
            *([GroupCondition(feature.name, "<", end)] if end is not None else []),
        )
        for start, end in pairwise([None, *cuts, None])
    ]


def _splits(clause: Clause) -> list[Group]:
    for cue in clause.tagged("split"):
        by = clause.beside(cue, 1, past=("filler",))
        if by.has("outcome") or (by.entry.class_name and clause.beside(by, 1).has("outcome")):
            return [Group.where(GroupCondition(OUTCOME, "=", name)) for name in clause.schema.class_names]
        if features := clause.features([by] if by is not EDGE else []):
            return _split_by(clause.schema.feature(features[0]))
    return []


def _exclude_each_other(first: GroupCondition, second: GroupCondition) -> bool:
    if first.feature != second.feature:
        return False
    if {first.op, second.op} <= {">", ">=", "<", "<="} and first.op[0] != second.op[0]:
        above, below = sorted((first, second), key=lambda it: it.op[0] != ">")
        return bool(above.operands[0] >= below.operands[0])
    return True


def sides_of(clause: Clause, conditions: list[Condition]) -> tuple[Group, ...]:
    """One group, or several side by side. What is said once holds for every side."""
    mentions = clause.scan.mentions
    conditions = sorted(conditions, key=lambda each: each.first.at)
    gaps = [mentions[one.last.at + 1 : other.first.at] for one, other in pairwise(conditions)]
    is_or = [any(it.has("or") for it in gap) for gap in gaps]
    against = [any(it.has("versus") and it.text != "over" for it in gap) for gap in gaps]
    plain = [each.it for each in conditions]
    compares = any(against) or clause.says("compare", "difference", "differ", "which", "higher", "more")
    axis = next(
        (
            one.feature
            for at, one in enumerate(plain)
            for later, other in enumerate(plain[at + 1 :], at)
            if _exclude_each_other(one, other) and (compares or not is_or[later])
        ),
        None,
    )
    if axis is None and conditions and (other := _the_others(clause, conditions[-1])):
        plain, axis = [*plain, other], other.feature
    if axis:
        shared = Group.where(*(it for it in plain if it.feature != axis))
        sides = [shared & Group.where(it) for it in dict.fromkeys(plain) if it.feature == axis]
    else:
        runs: list[list[list[GroupCondition]]] = [[plain[:1]]]
        for condition, apart, either in zip(plain[1:], against, is_or, strict=True):
            runs += [[[]]] if apart else []
            runs[-1] += [[]] if either and not apart else []
            runs[-1][-1].append(condition)
        sides = [Group(tuple(map(tuple, run))) if run[0] else EVERYBODY for run in runs]
    if parts := _splits(clause):
        sides = [sides[0] & part for part in parts]
    return tuple(sides[:MOST_SIDES])


def _the_others(clause: Clause, last: Condition) -> GroupCondition | None:
    """The other side in "with diabetes against those without", "with and without it" and "or not"."""
    mentions = clause.scan.mentions
    after, before = list(mentions.onward(last.last)), list(mentions.onward(last.first, -1, most=5))
    joint = next((it.at for it in after if it.has("versus", "and", "or")), None)
    denies = joint is not None and any(it.has("denied", "rest") and it.at > joint for it in after)
    if denies or {"with", "without"} <= {it.text for it in before}:
        return _opposite(clause, last.it)
    return None


def unread_in(clause: Clause) -> tuple[str, ...]:
    """Words that pick people out by something that the table does not have."""
    has_sex = clause.terms.sex is not None and clause.terms.sex.feature is not None
    return tuple(
        clause.scan.typed(each)
        for each in clause.mentions
        if each not in clause.used
        and (
            (each.has("foreign") and not each.is_thing)
            or (each.term and each.term.role != "feature" and clause.weight(each))
            or (each.has("male") and not has_sex)
        )
    )[:5]


def revised(clause: Clause, base: tuple[Group, ...], sides: tuple[Group, ...]) -> tuple[Group, ...]:
    """In a follow-up, "of those" narrows the last group; otherwise new limits replace the old."""
    if clause.has("everybody") and sides == (EVERYBODY,) and not clause.has("them"):
        return sides
    if sides == (EVERYBODY,):
        return base
    new = {it.feature for side in sides for it in side.conditions}
    old = [
        it
        for it in base[0].conditions
        if it.feature not in new and all(it in side.conditions for side in base)
    ]
    same_feature = any(it.feature in new for it in base[0].conditions)
    narrows = (
        clause.has("them", "narrowing")
        or new <= {OUTCOME, PREDICTION}
        or (len(sides) > 1 and clause.has("split"))
    )
    if narrows and not same_feature:
        return tuple(whole & side for whole in base for side in sides)[:MOST_SIDES]
    kept = old if same_feature else [it for it in old if it.feature in (OUTCOME, PREDICTION)]
    return tuple(Group.where(*kept) & side for side in sides)

"""Read a question about a group: who it is about, and which figure is wanted."""

import re
from dataclasses import dataclass
from typing import Literal

from ...data import Feature
from ...explain.group import EVERYBODY, OUTCOME, Group, GroupCondition, Operator
from .measuring import category_of, measure
from .pairing import Statement, pair_up, unpaired_names
from .scanning import NUMBER, Amount, Category, Scan
from .stated import stated_without_amount
from .vocabulary import Term, Vocabulary

_PEOPLE = (
    r"\b(?:people|ppl|patients|persons|individuals|subjects|participants"
    r"|women|men|adults|everyone|everybody|anyone"
    r"|those|folks|group|cohort|population|dataset|rows|records|cases|olds)\b"
)
_REFERS_BACK = (
    r"\b(?:them|they|their(?! \d)|(?:th[oe]se|that|this|same) (?:people"
    r"|patients|ones|women|men|group))\b|\bof those\b"
)
_LEADING: tuple[tuple[str, Operator], ...] = (
    (r">=|at least|no (?:less|fewer|younger) than|(?:greater|more) than or equal to|minimum of|from", ">="),
    (r"<=|at most|no (?:more|older) than|less than or equal to|up to|maximum of", "<="),
    (r">|over|above|exceed\w*|past|(?:greater|more|higher|older|bigger|larger) th[ae]n", ">"),
    (r"<|under|below|beneath|(?:less|fewer|lower|younger|smaller) th[ae]n", "<"),
)
_TRAILING: tuple[tuple[str, Operator], ...] = (
    (r"\+|plus\b|(?:or|and) (?:more|over|above|higher|older|up|greater)\b(?! (?:than )?\d)", ">="),
    (r"(?:or|and) (?:less|fewer|under|below|lower|younger)\b(?! (?:than )?\d)", "<="),
)
_WITHOUT = re.compile(r"\b(?:without|not|n't|never)(?: (?:have|get|got|develop\w*|had))? $")

Statistic = Literal["count", "mean", "spread", "distribution", "rates"]
_STATISTICS: tuple[tuple[str, Statistic], ...] = (
    (r"\b(?:distribut\w+|histogram|breakdown|break down|split)\b", "distribution"),
    (
        r"\b(?:spread|median|range|deviation|sd|std\w*|var(?:y|ies|iance"
        r"|iation)|quartiles?|iqr|highest|lowest|max\w*|min\w*)\b",
        "spread",
    ),
    (r"\b(?:average|avg|mean|typical\w*|usual\w*|how old)\b", "mean"),
    (
        r"\b(?:how many|count|number of (?:people|patients|women|men"
        r"|rows|records|cases)|how (?:big|large)|size)\b",
        "count",
    ),
    (
        r"\b(?:rates?|percent\w*|proportion|share|fraction|common|likely"
        r"|prevalen\w+|incidence|often|risk|outcomes?)\b|%",
        "rates",
    ),
)


@dataclass(frozen=True)
class GroupQuestion:
    group: Group  # by features alone
    classes: tuple[str, ...]  # named in the question: a condition or the figure wanted, by the statistic
    statistic: Statistic | None
    feature: str | None  # the one whose average or spread is wanted
    refers_back: bool
    rest: str  # the message without the conditions
    unread: tuple[str, ...]  # amounts that could not be made into a condition

    def with_classes(self, group: Group) -> Group:
        one_class = len(self.classes) == 1
        return group & Group.where(GroupCondition(OUTCOME, "=", self.classes[0])) if one_class else group


def is_about_group(scan: Scan) -> bool:
    return scan.has(rf"{_PEOPLE}|\b(?:for|among|of) them\b|\bthey all\b|\b(?:over|under)[ -]\d+s\b")


def _age_term(vocabulary: Vocabulary) -> Term | None:
    """People who are "over 50" are over 50 years."""
    return next((term for term in vocabulary.terms if term.role == "feature" and "years" in term.units), None)


def _bound(scan: Scan, amount: Amount) -> tuple[Operator, float | None, int, int]:
    """The comparison around an amount, its upper end if it is a band, and the stretch that it covers."""
    before, after = scan.before(amount), scan.after(amount)
    if amount.up_to is not None:
        return "between", amount.up_to, amount.start, amount.end
    joiner = "(?:and|to|&)" if re.search(r"\bbetween (?:the ages of )?$", before) else "to"
    if band := re.match(rf" ?{joiner} ?({NUMBER})", after):
        return "between", float(band[1]), amount.start, amount.end + band.end()
    if re.search(r"\btheir $", before) and re.match(r"'?s\b", after):
        return "between", amount.number + 9, amount.start, amount.end
    for pattern, op in _LEADING:
        if lead := re.search(rf"(?:{pattern})[ -]?(?:(?:the )?age (?:of )?)?$", before):
            return op, None, amount.start - len(lead[0]), amount.end
    for pattern, op in _TRAILING:
        if trail := re.match(rf" ?(?:{pattern})", after):
            return op, None, amount.start, amount.end + trail.end()
    return "=", None, amount.start, amount.end


def _term_for(
    scan: Scan, statement: Statement, start: int, last: Term | None, vocabulary: Vocabulary
) -> Term | None:
    before, age = scan.text[:start], _age_term(vocabulary)
    of_people = re.search(
        rf"(?:{_PEOPLE}|\bfor|\bamong|\bthe|\btheir)(?: (?:who )?are| between| in their)? $", before
    )
    named_next = statement.name is not None and statement.name.start > start
    if age and not named_next and (of_people or re.match(r"(?:older|younger)", scan.text[start:])):
        return age
    if statement.term:
        return statement.term
    return last if last and re.search(r"\b(?:and|or|but) $", before) else age


def _condition(term: Term, amount: Amount, op: Operator, upper: float | None) -> GroupCondition | None:
    feature = term.quantity
    if not isinstance(feature, Feature):
        return None
    if feature.categories:
        category = category_of(feature, amount)
        return GroupCondition(feature.name, "=", category) if category and op == "=" else None
    unit = term.units.get(amount.unit or "")
    number = amount.over if amount.over is not None and feature.place_in_pair == 2 else amount.number
    low, high = (unit.to_schema_unit(end) if unit else end for end in (number, upper or number))
    if op == "=" and measure(term, Amount(0, 0, low)).doubt:
        return None
    return GroupCondition(feature.name, op, (min(low, high), max(low, high)) if op == "between" else low)


def read_group(scan: Scan, vocabulary: Vocabulary, *, bounds_only: bool = False) -> GroupQuestion:
    """With `bounds_only`, an amount with no comparison is left alone, since it belongs to a what-if."""
    statements = pair_up(scan, vocabulary, keep_asides=True)
    alternatives: list[list[GroupCondition]] = [[]]
    used, unread, rest, last, last_end = [], [], scan.text, None, 0
    for statement in statements:
        given, term = statement.given, statement.term
        if given.start < last_end:
            continue
        if isinstance(given, Category):
            start, end = statement.start, statement.end
            condition = GroupCondition(term.name, "=", given.by_feature[term.name]) if term else None
            if condition is None or (
                bounds_only and not re.search(r"\b(?:for|among|all)\b", scan.text[:start])
            ):
                continue
        else:
            op, upper, start, end = _bound(scan, given)
            if op == "=" and (
                bounds_only or (term is None and not re.search(r"\bare $", scan.before(given)))
            ):
                continue
            term = _term_for(scan, statement, start, last, vocabulary)
            condition = _condition(term, given, op, upper) if term else None
            if condition is None:
                unread.append(f"{term.name if term else ''} {given.number:g}".strip())
                continue
        if term is statement.term:
            used.append(statement)
            start, end = min(start, statement.start), max(end, statement.end)
        if alternatives[-1] and re.search(r"\bor\b", scan.text[last_end:start]):
            alternatives.append([])
        alternatives[-1].append(condition)
        rest, last, last_end = rest[:start] + " " * (end - start) + rest[end:], term, end

    loose = unpaired_names(scan, used)
    stated = {} if bounds_only else stated_without_amount(scan, loose, vocabulary)
    in_words = [GroupCondition(name, "=", value) for name, value in stated.items() if value is not None]
    group = Group(tuple(map(tuple, alternatives))) if alternatives[0] else EVERYBODY
    subjects = [
        name.term.feature.name for name in loose if name.term.feature and name.term.name not in stated
    ]
    age = _age_term(vocabulary)
    return GroupQuestion(
        group=group & Group.where(*in_words),
        classes=_classes(scan, vocabulary),
        statistic=next((statistic for pattern, statistic in _STATISTICS if scan.has(pattern)), None),
        feature=subjects[0] if subjects else age.name if age and scan.has(r"\bhow old\b") else None,
        refers_back=scan.has(_REFERS_BACK),
        rest=rest,
        unread=tuple(unread),
    )


def _classes(scan: Scan, vocabulary: Vocabulary) -> tuple[str, ...]:
    names = vocabulary.schema.class_names
    found = []
    for mention in scan.classes:
        opposite = len(names) == 2 and _WITHOUT.search(scan.before(mention))
        found.append(names[1 - names.index(mention.name)] if opposite else mention.name)
    return tuple(dict.fromkeys(found))

"""Find the conditions that pick a group out, each with the stretch of the message that states it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...data import Feature
from ...explain.groups.membership import GroupCondition, Operator
from .measuring import category_of, measure
from .pairing import Statement, pair_up
from .scanning import NUMBER, Amount, Category, Scan
from .stated import stated_without_amount
from .text import fold
from .vocabulary import Term, Vocabulary

PEOPLE = (
    r"\b(?:people|ppl|patients|persons|individuals|subjects|participants|women|men|adults|everyone|everybody"
    r"|anyone|those|folks|group|subgroup|cohort|population|dataset|rows|records|cases|olds)\b"
)
AGAINST = r"\b(?:vs|versus|compared (?:to|with)|against)\b"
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
_NOT = re.compile(r"(?:\bnot|n't|\bnon)[ -](?:an? )?$")
_OPPOSITE: dict[Operator, Operator] = {">": "<=", ">=": "<", "<": ">=", "<=": ">"}


@dataclass(frozen=True)
class Located:
    start: int
    end: int
    condition: GroupCondition | None  # None if the words make no condition that can be answered


def age_term(vocabulary: Vocabulary) -> Term | None:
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
            negated = _NOT.search(before[: lead.start()])
            return _OPPOSITE[op] if negated else op, None, amount.start - len(lead[0]), amount.end
    for pattern, op in _TRAILING:
        if trail := re.match(rf" ?(?:{pattern})", after):
            return op, None, amount.start, amount.end + trail.end()
    return "=", None, amount.start, amount.end


def _term_for(
    scan: Scan, statement: Statement, start: int, last: Term | None, age: Term | None
) -> Term | None:
    before = scan.text[:start]
    of_people = re.search(
        (
            rf"(?:{PEOPLE}|\bfor|\bamong|\bthe|\btheir)(?: "
            rf"(?:who )?are| between| in their)? $"
        ),
        before,
    )
    named_next = statement.name is not None and statement.name.start > start
    if age and not named_next and (of_people or re.match(r"older|younger", scan.text[start:])):
        return age
    if statement.term:
        return statement.term
    return last if last and re.search(rf"(?:\b(?:and|or|but)|{AGAINST}\.?) $", before) else age


def _compared(term: Term | None, amount: Amount, op: Operator, upper: float | None) -> GroupCondition | None:
    if term is None or not isinstance(feature := term.quantity, Feature):
        return None
    if feature.categories:
        category = category_of(feature, amount)
        return GroupCondition(feature.name, "=", category) if category and op == "=" else None
    unit = term.units.get(amount.unit or "")
    number = amount.over if amount.over is not None and feature.place_in_pair == 2 else amount.number
    if unit is None and number > 0 and not feature.is_valid(number):  # "glucose over 7.8" is in mmol/L
        unit = next((it for it in feature.other_units if feature.is_valid(it.to_schema_unit(number))), None)
    low, high = (unit.to_schema_unit(end) if unit else end for end in (number, upper or number))
    if op == "=" and measure(term, Amount(0, 0, low)).doubt:
        return None
    return GroupCondition(feature.name, op, (min(low, high), max(low, high)) if op == "between" else low)


def _categorical(scan: Scan, statement: Statement, given: Category, feature: Feature) -> GroupCondition:
    category = given.by_feature[feature.name]
    if _NOT.search(scan.text[: statement.start]) or _NOT.search(scan.before(given)):
        return GroupCondition(feature.name, "in", tuple(c for c in feature.categories or () if c != category))
    return GroupCondition(feature.name, "=", category)


def _with_values(scan: Scan, vocabulary: Vocabulary, *, bounds_only: bool) -> Iterator[Located]:
    last, last_end = None, 0
    for statement in pair_up(scan, vocabulary, keep_asides=True):
        given, term = statement.given, statement.term
        if given.start < last_end:
            continue
        if isinstance(given, Category):
            of_group = not bounds_only or re.search(r"\b(?:for|among|all)\b", scan.text[: given.start])
            if term and term.feature and of_group:
                yield Located(
                    statement.start, statement.end, _categorical(scan, statement, given, term.feature)
                )
            continue
        op, upper, start, last_end = _bound(scan, given)
        if op == "=" and (bounds_only or (term is None and not re.search(r"\bare $", scan.before(given)))):
            continue
        last = _term_for(scan, statement, start, last, age_term(vocabulary))
        if last is term:
            start, last_end = min(start, statement.start), max(last_end, statement.end)
        yield Located(start, last_end, _compared(last, given, op, upper))


def band_of(feature: Feature, low: float | None, high: float | None) -> GroupCondition:
    if low is not None and high is not None:
        return GroupCondition(feature.name, "between", (low, high))
    return (
        GroupCondition(feature.name, ">=", low)
        if low is not None
        else GroupCondition(feature.name, "<", high or 0)
    )


def _named_bands(scan: Scan, vocabulary: Vocabulary) -> Iterator[Located]:
    for feature in vocabulary.schema.features:
        for word, (low, high) in feature.bands.items():
            for found in re.finditer(rf"\b{re.escape(fold(word))}\b(?! th[ae]n)", scan.text):
                negated = _NOT.search(scan.text[: found.start()])
                condition = band_of(feature, low, high)
                flipped = (
                    replace(condition, op=_OPPOSITE[condition.op]) if condition.op in _OPPOSITE else None
                )
                yield Located(*found.span(), flipped if negated else condition)


def _in_words(scan: Scan, vocabulary: Vocabulary) -> Iterator[Located]:
    """What is high or normal by its healthy range, and yes-or-no features."""
    for name in scan.names:
        feature, stated = name.term.feature, stated_without_amount(scan, [name], vocabulary)
        level = re.search(r"\b(high|raised|elevated|low|normal|healthy) $", scan.before(name))
        if feature and level and not feature.categories:
            low, high = feature.healthy or (None, None)
            ends = {"low": (None, low), "normal": (low, high), "healthy": (low, high)}.get(
                level[1], (high, None)
            )
            yield Located(
                name.start - len(level[0]), name.end, band_of(feature, *ends) if feature.healthy else None
            )
        elif feature and (value := stated.get(feature.name)) is not None:
            yield Located(name.start, name.end, GroupCondition(feature.name, "=", value))


def find_conditions(scan: Scan, vocabulary: Vocabulary, *, bounds_only: bool = False) -> list[Located]:
    """With `bounds_only`, an amount with no comparison is left alone, since it belongs to a what-if."""
    found = list(_with_values(scan, vocabulary, bounds_only=bounds_only))
    for worded in (*_named_bands(scan, vocabulary), *_in_words(scan, vocabulary)):
        is_band = scan.text[worded.start : worded.end] not in (name.spelling for name in scan.names)
        overlaps = any(worded.start < each.end and each.start < worded.end for each in found)
        if not overlaps and (is_band or not bounds_only):
            found.append(worded)
    return sorted(found, key=lambda located: located.start)

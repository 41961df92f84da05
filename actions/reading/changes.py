"""Read a supposed change: a new value, a step up or down, or a percentage."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from ...data import Feature, Value
from .measuring import category_of
from .pairing import Statement, clause_around, pair_up, unpaired_names
from .scanning import Amount, Category, Scan
from .stated import stated_without_amount
from .units import PERCENT
from .vocabulary import Term, Vocabulary

_DOWN = re.compile(
    r"\b(?:less|lower\w*|fewer|down|drop\w*|los[ets]\w*|loose|shed"
    r"|reduc\w*|decreas\w*|cut\w*|fell|fall\w*|minus"
    r"|younger|lighter|smaller|shorter|thinner|off|below)\b"
)
_UP = re.compile(
    r"\b(?:more|higher|up|gain\w*|put on|increas\w*|rais\w*|ros[e]"
    r"|ris\w*|plus|older|heavier|bigger|taller|extra"
    r"|another|add\w*|above|grew|from now)\b"
)
_TARGET = re.compile(
    r"\b(?:to|at|below|under|above|over|than|till|until) (?:about |around |like |just |say )?$"
)
_SUPPOSING = re.compile(
    r"\b(?:what ?if|wat if|and if|how about if|suppos\w+|pretend\w*"
    r"|imagin\w+|hypothetical\w*|assum(?:e|ing)|simulate"
    r"|let'?s say|if (?:i|my|it|she|he|her|his|the)\b.*\b(?:was"
    r"|were|had|went|got|lost|dropped)|would|scenario)\b"
    r"|\b(?:counterfactual|had (?:my|her|his|the|it|i|she)\b.*\bbeen"
    r"|were (?:my|her|his|the|it|i|she) [\w ]*\d"
    r"|same \w+,? (?:but|except)|(?:every\w+|all) else (?:as|the same|unchanged|equal)|try (?:it|again)"
    r"|(?:do not|don'?t|without) (?:sav|stor|keep)\w+|out of (?:curiosity|interest)|humou?r me)\b"
    r"|^\W*(?:ok\w*\W+|and |now |just |so |but )*(?:say|try|if|what about|how about)\b|\binstead\W*$"
)
_FACTORS = ((r"\b(?:half|halve\w*)\b", 0.5), (r"\b(?:doubl\w+|twice as)\b", 2.0))

Mode = Literal["set", "add", "scale", "healthy", "vague"]


@dataclass(frozen=True)
class Change:
    """`amount` is as typed for "set", in the schema's unit for "add", and a factor for "scale"."""

    term: Term | None
    mode: Mode
    amount: Amount | Value | None = None
    bare: bool = False  # a step with no unit, which is then in the person's own


def is_supposing(scan: Scan) -> bool:
    return _SUPPOSING.search(scan.text) is not None


def builds_on_last(scan: Scan) -> bool:
    return scan.has(
        r"\b(?:too|also|as well|on top|plus|additionally|both"
        r"|same time)\b|^\W*(?:ok\w*\W+)?(?:and|then)\b"
    )


def _direction(scan: Scan, statement: Statement, amount: Amount) -> int:
    """Plus or minus one for a step, and 0 for a new value."""
    if amount.sign:
        return -1 if amount.sign == "-" else 1
    if _TARGET.search(scan.before(amount)):
        return 0
    before, after = clause_around(scan, amount.start, amount.end)
    if statement.name and statement.name.start < amount.start:  # "plus glucose 130" only joins two changes
        before = re.sub(r"^\W*plus\b", "", before)
    if statement.name:  # a name such as "lower number" gives no direction
        before, after = (part.replace(statement.name.spelling, "") for part in (before, after))
    nearby = (" ".join(after.split()[:3]), re.split(r"\d", before)[-1])
    for words in nearby:
        if bool(_DOWN.search(words)) != bool(_UP.search(words)):
            return -1 if _DOWN.search(words) else 1
    if re.search(r"\bby (?:about )?$", before):  # "lower a by 5 and b by 10"
        return -1 if _DOWN.search(scan.before(amount)) else int(bool(_UP.search(scan.before(amount))))
    return 0


def _change(scan: Scan, statement: Statement, term: Term | None) -> Change | None:
    given = statement.given
    if isinstance(given, Category):
        return (
            Change(term, "set", given.by_feature[term.name])
            if term and term.name in given.by_feature
            else None
        )
    if term and isinstance(term.quantity, Feature) and term.quantity.categories:
        category = category_of(term.quantity, given)
        return Change(term, "set", category) if category else Change(term, "vague")
    direction = _direction(scan, statement, given)
    if given.unit in PERCENT and not (term and given.unit in term.units):
        return (
            Change(term, "scale", 1 + direction * given.number / 100) if direction else Change(term, "vague")
        )
    if given.up_to is not None:  # "168 to 120"
        return Change(term, "set", replace(given, number=given.up_to, up_to=None))
    if direction == 0 or given.over is not None:
        return Change(term, "set", given)
    unit = term.units.get(given.unit or "") if term else None
    return Change(term, "add", direction * given.number * (unit.factor if unit else 1.0), bare=unit is None)


def _change_in_words(scan: Scan, term: Term, start: int, end: int) -> Change:
    around = " ".join(clause_around(scan, start, end))
    for pattern, factor in _FACTORS:
        if re.search(pattern, around):
            return Change(term, "scale", factor)
    if re.search(r"\banother\b", around) and isinstance(term.quantity, Feature) and term.quantity.integer:
        return Change(term, "add", 1.0)
    return Change(term, "healthy" if re.search(r"\b(?:normal|healthy|ideal|good)\b", around) else "vague")


def read_changes(scan: Scan, vocabulary: Vocabulary, *, focus: Term | None = None) -> list[Change]:
    """`focus` is what "it" refers to."""
    in_years = re.sub(r"\bin (\d+ years?)(?: time)?", r"   \1", scan.text)  # the same length keeps the spans
    looks_ahead = in_years != scan.text and len(in_years) == len(scan.text)
    statements = pair_up(Scan(in_years, scan.spans) if looks_ahead else scan, vocabulary)
    loose = unpaired_names(scan, statements)
    spare = next((name.term for name in loose if name.term.role != "unused"), focus)

    changes: list[Change] = []
    for statement in statements:
        change = _change(scan, statement, statement.term or spare)
        given = statement.given
        if looks_ahead and isinstance(given, Amount) and scan.before(given).endswith("in "):
            change = Change(statement.term, "add", given.number) if len(statements) == 1 else None
        if change and (statement.term or not changes):
            changes.append(change)
    for feature_name, value in stated_without_amount(scan, loose, vocabulary).items():
        if value is not None:
            changes.append(Change(vocabulary.term_of(vocabulary.schema.feature(feature_name)), "set", value))
    changed = {change.term.feature.name for change in changes if change.term and change.term.feature}
    for name in loose:
        if name.term.feature and name.term.feature.name not in changed:
            changed.add(name.term.feature.name)
            change = _change_in_words(scan, name.term, name.start, name.end)
            if change.mode != "vague" or not changes:
                changes.append(change)
    if not changes and scan.has(r"\b(?:everything|all)\b.*\b(?:normal|healthy|ideal)\b"):
        return [
            Change(vocabulary.term_of(each), "healthy") for each in vocabulary.schema.features if each.healthy
        ]
    if not changes and focus and scan.has(r"\b(?:it|that)\b"):
        changes.append(_change_in_words(scan, focus, 0, 0))
    return changes

"""Read a person's values out of a message. Whatever is doubtful is asked about, never stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from ...data import Feature, Value
from ...data.feature import Confusable
from .bare import place_bare
from .chances import wanted_chance
from .conditions import age_term
from .measuring import Choice, Doubt, RaisedAlert, alerts_for, as_typed, category_of, measure
from .pairing import CORRECTION, Statement, clause_around, follows_cue, pair_up, unpaired_names
from .scanning import NUMBER, Amount, Category, Name, Scan
from .stated import RELATIVE, UNKNOWN, stated_without_amount
from .units import PERCENT, everyday_name
from .vocabulary import Term, Vocabulary, key_of, spaced

_NEGATED = re.compile(r"(?:\b(?:not|non|no|never)|n'?t)[ -](?:\w+ ){0,3}$")
_BOUND = re.compile(
    r"(?:(?<![-=])[<>]=?|(?<!just )(?<!bit )\b(?:over|above|under|below|(?:more|less) than)) ?$"
)
_BORN = re.compile(r"\bborn(?: in)? ((?:19|20)\d\d)\b")


@dataclass
class Reading:
    values: dict[str, Value] = field(default_factory=dict)
    ingredients: dict[str, float] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    alerts: list[RaisedAlert] = field(default_factory=list)

    @property
    def gives_values(self) -> bool:
        return bool(self.values or self.ingredients or self.unknown)


def _is_vague(name: Name | None, feature: Feature) -> bool:
    """True of a name that could be either half of a pair: the feature's own words or initials."""
    words = spaced(feature.name).split()
    return name is None or set(name.spelling.split()) <= {*words, "".join(word[0] for word in words)}


def _meant_term(scan: Scan, statement: Statement, loose: list[Name], vocabulary: Vocabulary) -> Term | None:
    """The stated feature, unless the words around it show that a confusable quantity is meant."""
    term, given = statement.term, statement.given
    if term is None or not isinstance(term.quantity, Feature) or not isinstance(given, Amount):
        return term
    cued = any(follows_cue(scan, given, cue) for cue in term.quantity.cues)
    for name in loose:
        if (
            name.term.role != "confusable"
            or cued
            or _NEGATED.search(clause_around(scan, name.start, name.end)[0])
        ):
            continue
        alike = name.term.quantity.unit in (None, term.quantity.unit)
        if alike and name.term.feature is term.feature and not UNKNOWN.search(scan.after(name)[:20]):
            return name.term
        # A word that qualifies one feature may qualify another: "insulin 15, fasting".
        qualified = vocabulary.named.get(key_of(name.spelling + spaced(term.name)))
        if qualified and abs(name.start - given.end) <= 2:
            return qualified
    for other in vocabulary.terms:
        if other.feature is term.feature and isinstance(other.quantity, Confusable):
            may_be_a_chance = given.unit in PERCENT and (
                not other.quantity.is_valid(given.number) or wanted_chance(scan) == given.number / 100
            )
            if given.unit in other.units and given.unit not in term.units and not may_be_a_chance:
                return other
            start = other.quantity.assumed_from
            lone = given.over is None and start is not None and given.number >= start
            if lone and other.quantity.is_valid(given.number) and _is_vague(statement.name, term.quantity):
                return other
    return term


def _split_pair(feature: Feature, amount: Amount, reading: Reading) -> Amount:
    if amount.over is None or feature.place_in_pair is None:
        return amount
    mine, other = (amount.number, amount.over)[:: 1 if feature.place_in_pair == 1 else -1]
    for confusable in feature.confusables:
        if confusable.assumed_from is not None:
            reading.alerts += alerts_for(confusable, other, as_typed(other, confusable.unit))
    return replace(amount, number=mine, over=None) if amount.number > amount.over else amount


def _take(term: Term, given: Amount | Category, reading: Reading, units: Mapping[str, str]) -> None:
    quantity = term.quantity
    if isinstance(given, Category):
        reading.values[term.name] = given.by_feature[term.name]
        return
    if isinstance(quantity, Feature):
        if given.number in quantity.missing and given.over is None:
            reading.unknown.append(term.name)
            return
        if quantity.categories:
            if category := category_of(quantity, given):
                reading.values[term.name] = category
            else:
                choices = tuple(Choice(quantity, category) for category in quantity.categories)
                reading.doubts.append(Doubt("category", quantity, f"{given.number:g}", choices))
            return
        given = _split_pair(quantity, given, reading)
    if given.over is not None:
        reading.doubts.append(Doubt("impossible", quantity, f"{given.number:g}/{given.over:g}"))
        return

    everyday = [unit for unit in units.values() if everyday_name(unit)] if term.role == "ingredient" else []
    measured = measure(term, given, usual_unit=units.get(term.name) or next(iter(everyday), None))
    reading.alerts += measured.alerts
    if term.role == "confusable":
        reading.doubts.append(Doubt("other_quantity", quantity, f"{given.number:g}"))
    elif measured.doubt:
        reading.doubts.append(measured.doubt)
    elif measured.value is not None:
        (reading.ingredients if term.role == "ingredient" else reading.values)[term.name] = measured.value
        if measured.unit:
            reading.units[term.name] = measured.unit


def _is_only_a_bound(scan: Scan, statement: Statement) -> bool:
    is_feature = statement.term is not None and statement.term.role == "feature"
    return (
        is_feature
        and isinstance(statement.given, Amount)
        and bool(_BOUND.search(scan.before(statement.given)))
    )


def _doubt_bound(term: Term, amount: Amount | Category, reading: Reading) -> None:
    assert isinstance(amount, Amount)
    if isinstance(term.quantity, Feature):
        amount = _split_pair(term.quantity, amount, reading)
    choice = Choice(term.quantity, amount.number, amount.unit)
    reading.doubts.append(Doubt("bound", term.quantity, f"{amount.number:g}", (choice,)))
    reading.alerts += measure(term, amount).alerts


def _whole_row(scan: Scan, vocabulary: Vocabulary) -> list[Statement]:
    """Nothing but one number for each feature: a row of the table, in the schema's order."""
    features = vocabulary.schema.features
    cells = re.split(r"[,;\s]+", scan.text.strip())
    if len(cells) != len(features) or len(cells) < 3 or not all(re.fullmatch(NUMBER, cell) for cell in cells):
        return []
    pairs = zip(cells, features, strict=True)
    return [Statement(Amount(0, 0, float(cell)), vocabulary.term_of(feature)) for cell, feature in pairs]


def _settle_repeats(scan: Scan, statements: list[Statement], reading: Reading) -> list[Statement]:
    """Of two amounts for one thing, a correction wins. Otherwise the person has to choose."""
    kept: dict[Term, Statement | None] = {}
    for statement in statements:
        if statement.term is None:
            continue
        earlier, term, new = kept.get(statement.term), statement.term, statement.given
        old = earlier.given if earlier else None
        kept[term] = statement
        if isinstance(old, Amount) and isinstance(new, Amount) and term.role in ("feature", "ingredient"):
            around = scan.text[old.end : new.start] + clause_around(scan, new.start, new.end)[1]
            factors = {term.units[it.unit].factor if it.unit in term.units else 1.0 for it in (old, new)}
            if len(factors) == 1 and old.number != new.number and not CORRECTION.search(around):
                choices = tuple(Choice(term.quantity, each.number, each.unit) for each in (old, new))
                typed = f"{old.number:g} and {new.number:g}"
                reading.doubts.append(Doubt("which_value", term.quantity, typed, choices))
                reading.alerts += [alert for each in (old, new) for alert in measure(term, each).alerts]
                kept[term] = None
    return [statement for statement in kept.values() if statement]


def _ages_by_birth_year(scan: Scan, vocabulary: Vocabulary) -> list[Doubt]:
    """The birthday may have passed this year or not, so the person has to choose."""
    age, born = age_term(vocabulary), _BORN.search(scan.text)
    if age is None or born is None:
        return []
    years = date.today().year - int(born[1])
    choices = tuple(
        Choice(age.quantity, float(each)) for each in (years - 1, years) if age.quantity.is_valid(each)
    )
    return [Doubt("birth_year", age.quantity, born[1], choices)] if choices else []


def read_values(
    scan: Scan,
    vocabulary: Vocabulary,
    *,
    asked: Term | None = None,
    last: Term | None = None,
    units: Mapping[str, str] | None = None,
) -> Reading:
    """`asked` is what the form asked for, `last` the value just given, and `units` the person's own."""
    reading = Reading()
    statements = _whole_row(scan, vocabulary) or pair_up(scan, vocabulary)
    loose = unpaired_names(scan, statements)
    if asked is None and len(loose) == 1 and loose[0].term.role != "unused" and len(statements) == 1:
        asked = loose[0].term if CORRECTION.search(scan.text) else None
    placed = place_bare(scan, statements, vocabulary, asked=asked, last=last)
    if isinstance(placed, Doubt):
        reading.doubts.append(placed)
    elif placed:
        statements.append(placed)
    statements = [replace(each, term=_meant_term(scan, each, loose, vocabulary)) for each in statements]

    written = (each.given.unit for each in statements if isinstance(each.given, Amount) and each.given.unit)
    usual = {unit: name for unit in written if (name := everyday_name(unit))} | dict(units or {})
    for statement in _settle_repeats(scan, statements, reading):
        if statement.term and statement.term.role == "unused":
            reading.unused.append(statement.term.name)
        elif statement.term and _is_only_a_bound(scan, statement):
            _doubt_bound(statement.term, statement.given, reading)
        elif statement.term:
            _take(statement.term, statement.given, reading, usual)

    for name, value in stated_without_amount(scan, loose, vocabulary, asked).items():
        if name in reading.values:
            continue
        if value is None:
            reading.unknown.append(name)
        else:
            reading.values[name] = value
    if not (reading.gives_values or reading.doubts or scan.has(RELATIVE)):
        reading.doubts += _ages_by_birth_year(scan, vocabulary)
    return reading

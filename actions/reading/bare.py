"""An amount with no name: it answers the open question, corrects the last value, or has to be asked about."""

import re
from dataclasses import replace
from itertools import pairwise

from ...data import Feature
from .measuring import Choice, Doubt
from .pairing import CORRECTION, Statement, has_stray_words
from .scanning import Amount, Scan
from .stated import UNKNOWN
from .units import everyday_factor
from .vocabulary import Term, Vocabulary

_TAKES_BACK = (
    r"^\W*(?:sorry|oops|whoops|typo|correction|i meant?"
    r"|(?:no,? )?(?:i meant?|wait)|make (?:that|it))\b|\d,? not \d"
)
_MOST_CHOICES = 3


def _ask_which(amount: Amount, asked: Term | None, vocabulary: Vocabulary) -> Doubt:
    def could_be(feature: Feature) -> bool:
        whole_enough = not feature.integer or amount.number.is_integer()
        return (
            bool(feature.range) and whole_enough and feature.bounds[0] <= amount.number <= feature.bounds[1]
        )

    likely = [asked.quantity] if asked else list(filter(could_be, vocabulary.schema.features))
    choices = tuple(Choice(quantity, amount.number) for quantity in likely[:_MOST_CHOICES])
    return Doubt("no_name", None, f"{amount.number:g}", choices)


def _other_ingredient(amount: Amount, named: list[Statement], vocabulary: Vocabulary) -> Statement | None:
    """In "78 kilo and 1,58", the second number can only be the height."""
    given = [each.term for each in named if each.term and each.term.role == "ingredient"]
    for term in vocabulary.terms:
        is_missing = term.role == "ingredient" and term not in given
        if is_missing and any(term.feature is each.feature for each in given):
            is_fraction = amount.unit is None and not amount.number.is_integer() and amount.number < 10
            return Statement(amount, term) if is_fraction and term.quantity.is_valid(amount.number) else None
    return None


def place_bare(
    scan: Scan, statements: list[Statement], vocabulary: Vocabulary, *, asked: Term | None, last: Term | None
) -> Statement | Doubt | None:
    bare, named = (
        [each for each in statements if each.term is None],
        [each for each in statements if each.term],
    )
    revises_a_refused = last is not None and last.role == "confusable" and scan.has(r"\bactually\b")
    if last and not named and (revises_a_refused or scan.has(_TAKES_BACK)):
        asked = last
    if asked and isinstance(asked.quantity, Feature) and asked.quantity.categories:
        fitting = (s for s in bare if isinstance(s.given, Amount) or asked.name in s.given.by_feature)
        return None if UNKNOWN.search(scan.text) else next((replace(s, term=asked) for s in fitting), None)
    amounts = [each.given for each in bare if isinstance(each.given, Amount)]
    if not amounts or re.search(r"[a-z]$", scan.before(amounts[0])):
        return None
    in_two_units = re.fullmatch(r"([4-6]) (1[01]|\d)", scan.text)
    if in_two_units and asked and asked.role == "ingredient" and "inch" in asked.units:  # a height of "5 6"
        inches = (everyday_factor("ft", "inch") or 0) * float(in_two_units[1]) + float(in_two_units[2])
        return Statement(Amount(0, len(scan.text), inches, "inch"), asked)
    gaps = [scan.text[one.end : other.start] for one, other in pairwise(amounts)]
    is_one_amount = all(CORRECTION.search(gap) for gap in gaps)
    if (
        asked
        and is_one_amount
        and all(amounts[0].start < each.start and each.term is not asked for each in named)
    ):
        own_words = scan.text[: min((each.start for each in named), default=len(scan.text))]
        for name in (*(span.spelling for span in scan.names), *filter(None, (each.unit for each in amounts))):
            own_words = own_words.replace(name, " ")
        if not has_stray_words(own_words):
            return Statement(amounts[-1], asked)
    if named:
        return _other_ingredient(amounts[-1], named, vocabulary)
    doubt = _ask_which(amounts[-1], asked, vocabulary)
    return doubt if is_one_amount else replace(doubt, choices=())

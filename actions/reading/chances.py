"""Amounts that are a chance, such as "a 20% risk", and so no value of the person's."""

import re

from .scanning import Amount, Name, Scan
from .units import PERCENT

_CHANCE = r"\b(?:risk|chances?|odds|probability|likelihood)\b"
_UNDER = r"(?:<=?|\b(?:under|below|less than|lower than|down to))"
_LINK = rf"(?: ?(?:{_UNDER}|[:=]|\b(?:is|was|of|to|at|be|go|get|drop|fall|back|about|around)\b)){{0,5}} ?"
_IN_100 = re.compile(r" (?:in|out of) 100\b")
_THE_START = re.compile(r"\b(?:from|is|have|got|said|says)(?: an?| about)? $")


def _is_a_share(scan: Scan, amount: Amount) -> bool:
    return amount.unit in PERCENT or (amount.unit is None and bool(_IN_100.match(scan.after(amount))))


def _name_before(scan: Scan, amount: Amount) -> Name | None:
    last = next((name for name in reversed(scan.names) if name.end <= amount.start), None)
    return last if last and re.fullmatch(_LINK, scan.text[last.end : amount.start]) else None


def is_a_chance(scan: Scan, amount: Amount) -> bool:
    if not _is_a_share(scan, amount):
        return False
    if (name := _name_before(scan, amount)) and amount.unit in name.term.units:  # "HbA1c 12% risk?"
        return False
    follows = re.match(rf" ?{_CHANCE}", scan.after(amount))
    return bool(follows or re.search(rf"{_CHANCE}{_LINK}$", scan.before(amount)))


def wanted_chance(scan: Scan) -> float | None:
    """The chance that the person wants to get under."""
    for amount in scan.amounts:
        before = scan.before(amount)
        if not (_is_a_share(scan, amount) and 1 <= amount.number <= 99) or _THE_START.search(before):
            continue
        if is_a_chance(scan, amount) or (
            re.search(rf"{_UNDER} ?$", before) and not _name_before(scan, amount)
        ):
            return amount.number / 100
    return None

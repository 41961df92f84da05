"""Decide whether the values in a message are real. A supposed one must never replace a real one."""

from typing import Literal

from .reading.changes import is_supposing, read_changes
from .reading.conditions import age_term
from .reading.pairing import has_stray_words
from .reading.stated import RELATIVE
from .reading.values import Reading
from .turn import Turn

Verdict = Literal["inform", "what_if", "whose_values"]

_PLAINLY_SUPPOSED = r"\b(?:what ?if|suppos\w+|pretend\w*|imagin\w+|hypothetical\w*)\b"
_PLAINLY_REAL = r"\b(?:actual\w*|really|real|correct\w*|update|wrong|typo|mistake|should (?:say|read))\b"
_STATED_AS_FACT = (
    r"\b(?:my|her|his) [\w -]{2,30} (?:is|are)\b|\b(?:i am"
    r"|i'?m|she is|she's|i weigh)\b"
)
_LABELLED = r"^[\w -]+: "  # as the values panel sends them
_GOAL = r"\b(?:goal|target|aim\w*|wants?|wish|hop(?:e|ing)|plan\w*|trying|ideal\w*|should (?!be\b))"
_PAST_OR_RELATIVE = (
    r"\b(?:used to|last (?:year|month|time)|ago|back then|when (?:i|she|he) was|previous\w*"
    rf"|at my wedding|in (?:19|20)\d\d|{RELATIVE})\b"
)
_AN_EDIT = (
    r"\b(?:chang\w+|set|fix|edit|amend|replace|use|put|enter|meant?|mis(?:read|typed|took)|sorry|oops"
    r"|new|latest|today|now|re-?(?:test|check|measur)\w*)\b"
)


def _replaced(turn: Turn, reading: Reading) -> set[str]:
    known = turn.person.values
    replaced = {name for name, value in reading.values.items() if known.get(name, value) != value}
    derived = (term.feature.name for term in map(turn.term, reading.ingredients) if term and term.feature)
    return replaced | (set(derived) & set(known))


def _is_a_step(turn: Turn, replaced: set[str]) -> bool:
    """ "5 kg less" is a step. A lone minus sign is one only if there is a value to step from."""
    changes = read_changes(turn.scan, turn.vocabulary, focus=turn.term(turn.context.feature))
    steps = [change for change in changes if change.mode in ("add", "scale")]
    if turn.scan.has(r"(?<![\w%])-\d[\d.]*(?![\d.]| ?%)") and turn.context.topic != "what_if":
        return False
    return bool(steps) and (len(changes) == 1 or bool(replaced))


def _seems_another_person(turn: Turn, reading: Reading, replaced: set[str]) -> bool:
    """Another age with other values, while some of the last person's would stay."""
    age = age_term(turn.vocabulary)
    given = len(reading.values) + len(reading.ingredients)
    left_over = set(turn.person.values) - set(reading.values)
    return age is not None and age.name in replaced and given > 1 and bool(left_over)


def _says_more_than_values(turn: Turn) -> bool:
    """Words that are not understood may be a supposition, or a story about some other time."""
    rest = turn.scan.text
    for span in reversed(turn.scan.spans):
        rest = f"{rest[: span.start]} {rest[span.end :]}"
    plainly_meant = turn.scan.has(f"{_STATED_AS_FACT}|{_AN_EDIT}")
    return not plainly_meant and has_stray_words(rest)


def judge(turn: Turn, reading: Reading) -> Verdict:
    scan, replaced = turn.scan, _replaced(turn, reading)
    if not turn.person.values:
        return "inform"
    if scan.has(_PLAINLY_SUPPOSED) or _is_a_step(turn, replaced):
        return "what_if"
    if scan.has(_PLAINLY_REAL) and not scan.has(r"\bif\b"):
        return "inform"
    in_what_if = turn.context.topic == "what_if" and not scan.has(f"{_STATED_AS_FACT}|{_LABELLED}")
    if not replaced:
        unnamed = any(doubt.trouble == "no_name" for doubt in reading.doubts)
        goes_on = in_what_if and reading.values and scan.has(r"^\W*(?:ok\w*\W+)?and\b")
        return "what_if" if goes_on or (unnamed and (in_what_if or is_supposing(scan))) else "inform"
    if in_what_if or is_supposing(scan) or scan.has(rf"\?\s*$|{_GOAL}"):
        return "what_if"
    from_values_panel = scan.has(_LABELLED)
    if scan.has(_PAST_OR_RELATIVE) and not scan.has(r"\b(?:now|today)\b"):
        return "whose_values"
    if _seems_another_person(turn, reading, replaced) and not from_values_panel:
        return "whose_values"
    return "whose_values" if _says_more_than_values(turn) else "inform"

"""What a message says of a person without giving a number: "never smoked", "insulin not measured"."""

import re

from ...data import Feature, Value
from ...data.schema import Exclusion
from .pairing import clause_around, follows_cue
from .scanning import Name, Scan
from .text import fold
from .vocabulary import Term, Vocabulary, any_of

UNKNOWN = re.compile(
    r"\b(?:unknown|unk|n/?a|idk|dunno|no (?:idea|clue)|not sure|unsure|missing|unavailable|pending"
    r"|skip(?! (?:my|a|the) (?!rest))"
    r"|(?:do ?n'?t|do not|does ?n'?t|can'?t|cannot|did ?n'?t)"
    r"(?: \w+)? (?:know|kno|no|remember|recall|have|get)"
    r"|(?:not|never|n't)(?: been| had)?(?: it| my| a)? (?:known|measured"
    r"|tested|done|checked|taken|available|recorded))\b"
)
RELATIVE = (
    r"\b(?:sister|brother|mum|mom|mother|father|dad|parent|grand\w+|nan|aunt|uncle"
    r"|husband|wife|partner|son|daughter|friend)s?\b"
)
_DENIED = re.compile(
    r"\b(?:no|not|non|never|without|denies|quit|quits|stop|stopped|gave up|ex|former)\b|n'?t\b"
)
_NONE = (
    r"^\W*(?:i(?: have|'?ve)? )?(?:none|never|no|nil|not yet|not a single|(?:have|has)n'?t)"
    r"(?: (?:had|been|any|ever|at all))*\W*$"
)


def _yes_or_no(feature: Feature, *, denied: bool) -> str | None:
    wanted = ("no", "false") if denied else ("yes", "true")
    return next((category for category in feature.categories or () if fold(category) in wanted), None)


def _counts_from_zero(feature: Feature) -> bool:
    return feature.integer and feature.bounds[0] == 0 and 0 not in feature.missing


def _from_name(scan: Scan, name: Name, feature: Feature) -> Value | None:
    before, after = clause_around(scan, name.start, name.end)
    if feature.categories:
        return _yes_or_no(feature, denied=bool(_DENIED.search(before)))
    none = re.search(r"\b(?:no|never(?: been| had)?(?: any)?|have any) $", before) or re.match(
        r"\W*none\b", after
    )
    return 0.0 if none and _counts_from_zero(feature) else None


def stated_without_amount(
    scan: Scan, loose: list[Name], vocabulary: Vocabulary, asked: Term | None = None
) -> dict[str, Value | None]:
    """A value for each feature that is settled in words alone, or None where it is called unknown."""
    stated: dict[str, Value | None] = {}
    amounts = scan.amounts
    for name in loose:
        feature = name.term.feature
        if feature is None or name.term.role == "confusable":
            continue
        # "I don't know a, b or c" covers every name between the numbers on either side.
        start = max((amount.end for amount in amounts if amount.end <= name.start), default=0)
        end = min((amount.start for amount in amounts if amount.start >= name.end), default=len(scan.text))
        around = (
            "".join(clause_around(scan, name.start, name.end)) if feature.categories else scan.text[start:end]
        )
        value = _from_name(scan, name, feature)
        called_unknown = UNKNOWN.search(around) or re.match(r" ?[:=] ?\?", scan.after(name))
        if value is not None and not (called_unknown and not re.search(r"\bhave\b", called_unknown[0])):
            stated[feature.name] = value
        elif called_unknown or (not feature.categories and re.search(r"\bno $", scan.before(name))):
            stated[feature.name] = None
    for feature in vocabulary.schema.features:
        for phrase, value in feature.phrases.items():
            if scan.has(rf"\b(?:{any_of([fold(phrase)])})\b"):
                stated[feature.name] = value
    if (
        scan.has(_NONE)
        and asked
        and isinstance(asked.quantity, Feature)
        and _counts_from_zero(asked.quantity)
    ):
        stated[asked.name] = 0.0
    return stated


def excluding_phrases(scan: Scan, exclusions: tuple[Exclusion, ...], earlier: list[int]) -> list[int]:
    """The positions of the exclusions that describe the person, after this message."""
    amounts = [amount for amount in scan.amounts if amount.number > 3]

    def applies(phrase: str) -> bool:
        if "{}" in phrase:
            return any(follows_cue(scan, amount, phrase) for amount in amounts)
        # Not "oh man", nor a relative's history: "my father had it".
        return scan.has(
            rf"(?<!\boh )(?<!not a )\b{re.escape(fold(phrase))}\b(?! (?:had|has|died|and|both)\b(?! [\di]))"
        )

    return [
        index
        for index, exclusion in enumerate(exclusions)
        if (index in earlier or any(map(applies, exclusion.phrases)))
        and not any(map(applies, exclusion.unless))
    ]

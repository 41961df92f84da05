"""Decide which name each amount or category belongs to."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from ...data import Feature
from .chances import is_a_chance
from .scanning import Amount, Category, Name, Scan, sole_feature
from .text import fold
from .units import PERCENT, STORY_UNITS
from .vocabulary import Term, Vocabulary

BREAK = re.compile(r"[,;\n|!?]|\.(?!\d)|\b(?:and|but|or(?! more| less| fewer)|with|while)\b")
CORRECTION = re.compile(
    r"\b(?:sorry|no|nope|actually|i meant?|oops|typo|correction"
    r"|wait|well|now|rather|make (?:that|it)|scratch that"
    r"|should (?:be|say)|but|today)\b|\*"
)
_LINKING_WORDS = re.compile(
    r"\b(?:is|was|are|it|its|it's|that|that's|thats|i|think|believe"
    r"|guess|about|around|like|maybe|roughly|of|at"
    r"|um+|uh+|well|which|they|said|came|back|as|the|result|reading|level|value|test|h|l|last|time|checked)\b"
    r"|\d+ ?-?(?:h|hrs?|hours?|min|g)\b|\b(?:post|load|after|plasma|serum|venous|blood)\b|\W"
)
_LEAD_IN = re.compile(
    r"\b(?:my|her|his|she|he|got|had|have|has|a|ok|okay|so|also|hi|hello|says?|were|be|if|what)\b"
)
_ANSWERING_WORDS = re.compile(
    r"\b(?:i'?m|i'?ve|i'?d|am|so far|yes|yeah|yep|not|sure|just|only"
    r"|approx\w*|ish|nearly|almost|probably|about|time"
    r"|times|total|in|all|this|one|on|for|you|count|believe|remember"
    r"|please|thanks|hmm+|er+m?|oh|and|then|me|old"
    r"|doctor|nurse|lab|told|showed|usually|normally|currently|exactly|something|somewhere|or|do|s)\b"
)
_DURATION = re.compile(
    r"\b(?:for|within|in|past|last|next|since|after) $|\b(?:been"
    r"|lived|worked|married|smoked)\b[^,.;\d]*$"
)
_RETRACTED = re.compile(
    r"(?:\bnot|n't|\binstead of|\brather than|\bfrom|\btype|\bstage|\bsize|\bborn(?: in)?) $"
)
_SPAN_OF_TIME = re.compile(r" ?(?:of (?!age)|(?:risk|chance|odds|probability|horizon|outlook|prediction)\b)")
# A child's age, or the age at which a relative fell ill.
_SOMEONE_ELSES = re.compile(
    r"\b(?:kids|children|sons|daughters),? \(?(?:aged?|ages|are) (?:\d+(?:,| and|, and) )*$"
    r"|\b(?:mum|mom|mother|father|dad|sister|brother|aunt|uncle|grand\w+)\b[^,.;\d]*"
    r"\b(?:had|got|diagnosed|died|developed)\b[^,.;\d]*\b(?:at|was|age|aged|their|her|his) $"
)
_SOFTENERS = (
    r"(?:[ :=]|is|was|it|an?|about|only|just|now|nearly|almost"
    r"|figure|reading|value|result|number|level|mark|came|back|out|at)*"
)
_MOST_STRAY_WORDS = 1  # with more, the number may be about something else: "I'll be 46 next month"
_LONGEST_GAP_WORDS = 12  # a name further than this from a number is about something else

Given = Amount | Category


@dataclass(frozen=True)
class Statement:
    """An amount or category, and what it is of, if the message shows that."""

    given: Given
    term: Term | None
    name: Name | None = None

    @property
    def start(self) -> int:
        return min(self.given.start, self.name.start) if self.name else self.given.start

    @property
    def end(self) -> int:
        return max(self.given.end, self.name.end) if self.name else self.given.end


@cache
def cue_patterns(cue: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What must stand before and after a number for a cue such as "i am {}" to apply."""
    before, _, after = fold(cue).partition("{}")
    softly = _SOFTENERS if before.endswith(" ") else ""
    return (
        re.compile(rf"(?<!\w){re.escape(before.strip())}{softly}$" if before else ""),
        re.compile(rf" ?{re.escape(after.strip())}(?!\w|/)" if after else ""),
    )


def follows_cue(scan: Scan, amount: Amount, cue: str) -> bool:
    before, after = cue_patterns(cue)
    rest = re.sub(r"^[\d.]+", "", scan.text[amount.start :])
    return bool(before.search(scan.text[max(0, amount.start - 60) : amount.start]) and after.match(rest))


def _is_plausible(term: Term, amount: Amount) -> bool:
    number = amount.over if amount.over is not None else amount.number
    units = [term.units[amount.unit]] if amount.unit in term.units else [None, *term.units.values()]
    return any(term.quantity.is_valid(unit.to_schema_unit(number) if unit else number) for unit in units)


def _evident_term(scan: Scan, given: Given, vocabulary: Vocabulary) -> Term | None:
    """What an amount is of by its own form: its unit, its being a pair, or a cue around it."""
    features = [(term, term.quantity) for term in vocabulary.terms if isinstance(term.quantity, Feature)]
    if isinstance(given, Category):
        shorthand = len(given.by_feature) == 1 and re.search(r"\d(?: ?y/?o)? ?$", scan.before(given))  # "55F"
        named = (
            next(iter(given.by_feature)) if shorthand and len(given.spelling) == 1 else sole_feature(given)
        )
        return next((term for term, _ in features if term.name == named), None)
    if given.over is not None:
        return next((term for term, feature in features if feature.place_in_pair), None)
    cued = [term for term, feature in features if any(follows_cue(scan, given, cue) for cue in feature.cues)]
    if given.unit is None:
        if cued and getattr(cued[0].quantity, "integer", False) and not given.number.is_integer():
            ingredients = (term for term in vocabulary.terms if term.role == "ingredient")  # "I'm 1.70"
            return next((term for term in ingredients if term.quantity.is_valid(given.number)), cued[0])
        return cued[0] if cued else None
    by_unit = [term for term in vocabulary.terms if given.unit in term.units and given.unit not in PERCENT]
    plausible = [term for term in by_unit if _is_plausible(term, given)]
    if not plausible and given.unit == "m" and cued:  # "45M" is no length
        return cued[0]
    fitting = plausible or by_unit
    mains = [term for term in fitting if term.role != "confusable"]
    if len(mains) > 1:
        return next((term for term in mains if term.role == "ingredient" or term in cued), None)
    return next(iter(mains or fitting), None)


def unexplained_words(text: str) -> list[str]:
    """The words that do more than lead up to a number."""
    for pattern in (_ANSWERING_WORDS, CORRECTION, _LEAD_IN, _LINKING_WORDS):
        text = pattern.sub(" ", text)
    return re.findall(r"[^\W\d]+", text)


def has_stray_words(text: str) -> bool:
    return len(unexplained_words(text)) > _MOST_STRAY_WORDS


def _has_other_label(scan: Scan, given: Given, term: Term) -> bool:
    """A lab's unit after a word that is not understood: "lipase 90 mg/dL"."""
    if not isinstance(given, Amount) or "/" not in (term.quantity.unit or "") or given.unit is None:
        return False
    lead = re.split(rf"{BREAK.pattern}|\d", scan.before(given))[-1]
    return bool(unexplained_words(lead))


def _affinity(scan: Scan, name: Name, given: Given, evident: Term | None) -> float:
    """How likely the two belong together, from 0 (not at all) to about 2."""
    term, name_leads = name.term, name.start < given.start
    if isinstance(given, Category):
        if term.name not in given.by_feature:
            return 0.0
    elif (
        (
            evident
            and given.unit
            and given.unit not in term.units
            and term.role != "unused"
            and given.unit != "m"
        )
        or (evident and given.over is not None and term.feature is not evident.feature)
        or (evident and given.unit == "m" and term is not evident and given.unit not in term.units)
    ):
        return 0.0
    gap = scan.text[name.end : given.start] if name_leads else scan.text[given.end : name.start]
    words, broken = len(re.findall(r"\w+", gap)), BREAK.search(gap) is not None
    if words > (_LONGEST_GAP_WORDS if name_leads else 4):
        return 0.0
    if broken and (not name_leads or _LINKING_WORDS.sub("", BREAK.sub("", gap))):
        return 0.0
    if broken and term.role == "confusable" and re.search(r"\d ?\S* $", scan.before(name)):
        return 0.0  # in "90 fasting and 150 later", the word describes the number before it
    closeness = 1.0 - 0.02 * words if name_leads else 0.9 - 0.1 * words
    is_step = name_leads and re.search(r"\bby\b", gap) is not None
    plausible = isinstance(given, Category) or is_step or _is_plausible(term, given)
    return closeness - 0.5 * broken + 0.3 * plausible + 0.7 * (evident is term)


def _is_aside(scan: Scan, given: Given, vocabulary: Vocabulary) -> bool:
    if isinstance(given, Category):
        return False
    if given.unit in STORY_UNITS and not any(given.unit in term.units for term in vocabulary.terms):
        return True
    if is_a_chance(scan, given):
        return True
    before = scan.before(given)
    if given.unit in ("year", "years", "yr", "yrs") and (
        _DURATION.search(before) or _SPAN_OF_TIME.match(scan.after(given))
    ):
        return True
    moved_from = re.match(r" ?(?:to|->|→) ?\d", scan.after(given))
    return bool(_RETRACTED.search(before) or _SOMEONE_ELSES.search(before) or moved_from)


def _inherit(scan: Scan, statements: list[Statement]) -> list[Statement]:
    """A bare amount after "sorry" is of the same thing as the one before it."""
    done: list[Statement] = []
    for statement in statements:
        last = done[-1] if done else None
        gap = scan.text[last.end : statement.start] if last else ""
        if last and statement.term is None and CORRECTION.search(gap) and len(gap.split()) < 9:
            given = statement.given
            if isinstance(given, Amount) and isinstance(last.given, Amount):
                statement = Statement(replace(given, unit=given.unit or last.given.unit), last.term)
        done.append(statement)
    return done


def _in_same_order(scan: Scan, items: list[Name | Given]) -> list[Statement]:
    """A list of names and then as many amounts: "a, b and c: 1, 2 and 3"."""
    half = len(items) // 2
    names = [item for item in items[:half] if isinstance(item, Name) and item.term.role != "confusable"]
    amounts = [item for item in items[half:] if isinstance(item, Amount)]
    if (
        half < 2
        or len(names) + len(amounts) != len(items)
        or len({name.term for name in names}) != len(amounts)
    ):
        return []
    gaps = (scan.text[one.end : other.start] for each in (names, amounts) for one, other in pairwise(each))
    if not all(re.fullmatch(r"(?:[ ,;/&]|and|my|her)*", gap) for gap in gaps):
        return []
    return [Statement(amount, name.term, name) for name, amount in zip(names, amounts, strict=True)]


def pair_up(scan: Scan, vocabulary: Vocabulary, *, keep_asides: bool = False) -> list[Statement]:
    """The best reading of the whole message: each name takes at most one neighbour."""
    items = [
        span
        for span in scan.spans
        if isinstance(span, Name)
        or (isinstance(span, Given) and (keep_asides or not _is_aside(scan, span, vocabulary)))
    ]
    if listed := _in_same_order(scan, items):
        return listed
    evident = [None if isinstance(item, Name) else _evident_term(scan, item, vocabulary) for item in items]
    best: list[tuple[float, list[Statement]]] = [(0.0, [])]
    for index, item in enumerate(items):
        score, statements = best[index]
        if not isinstance(item, Name):
            term = evident[index]
            term = None if term and _has_other_label(scan, item, term) else term
            score, statements = score + (0.85 if term else 0.0), [*statements, Statement(item, term)]
        previous = items[index - 1] if index else None
        name, given = (item, previous) if isinstance(item, Name) else (previous, item)
        if isinstance(name, Name) and isinstance(given, Given):
            affinity = _affinity(scan, name, given, evident[index] or evident[index - 1])
            if affinity > 0 and best[index - 1][0] + affinity > score:
                score = best[index - 1][0] + affinity
                statements = [*best[index - 1][1], Statement(given, name.term, name)]
        best.append((score, statements))
    return _inherit(scan, best[-1][1])


def unpaired_names(scan: Scan, statements: list[Statement]) -> list[Name]:
    paired = {statement.name for statement in statements}
    return [name for name in scan.names if name not in paired]


def clause_around(scan: Scan, start: int, end: int) -> tuple[str, str]:
    """The words before and after a stretch of the message, as far as the nearest breaks."""
    return BREAK.split(scan.text[:start])[-1], BREAK.split(scan.text[end:])[0]

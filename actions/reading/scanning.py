"""Find the names, amounts, categories and classes in a message, in the order written."""

import re
from dataclasses import dataclass, replace
from functools import cache

from .text import normalise
from .units import everyday_factor
from .vocabulary import Term, Vocabulary, key_of

NUMBER = r"(?:\d+(?:\.\d+)?(?:e[+-]?\d+)?|(?<![\w.])\.\d+)"
_CONTEXT_LENGTH = 120  # characters either side that can bear on a span; it keeps long messages quick
# Two units in one amount: (pattern, the larger unit, the smaller).
_COMPOUNDS = (
    (
        r"([3-7]) ?(?:ft\.?|foot|feet|') ?,? ?(?:and )?(1[01]"
        r"|\d)(\.\d)?(?!\d) ?(?:inches|inch|ins?\b|\"|'')?",
        "ft",
        "inch",
    ),
    (
        r"(\d\d?) ?(?:stones?|st) ?(?:and )?(1[0-3]|\d)(\.\d)?(?!\d"
        r"| ?(?:ft|foot|feet|')) ?(?:lbs?|pounds?)?",
        "stone",
        "lb",
    ),
    (r"([12]) ?m(?:etres?|eters?)? ?(\d\d)()(?![\d.]| ?k)(?: ?cm)?", "m", "cm"),
)
_INCHES = re.compile(r"(?<=\d) ?in\b(?! 100\b(?! ?[klp]))(?= ?(?:[,.;]|$|tall|and\b|\d|w))")


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Name(Span):
    term: Term
    spelling: str


@dataclass(frozen=True)
class ClassName(Span):
    name: str


@dataclass(frozen=True)
class Category(Span):
    by_feature: dict[str, str]
    spelling: str


@dataclass(frozen=True)
class Amount(Span):
    number: float
    unit: str | None = None
    sign: str = ""
    over: float | None = None  # the 85 of "130/85"
    up_to: float | None = None  # the 150 of "140-150"


@dataclass(frozen=True)
class Scan:
    text: str
    spans: tuple[Span, ...]

    @property
    def names(self) -> list[Name]:
        return [span for span in self.spans if isinstance(span, Name)]

    @property
    def amounts(self) -> list[Amount]:
        return [span for span in self.spans if isinstance(span, Amount)]

    @property
    def classes(self) -> list[ClassName]:
        return [span for span in self.spans if isinstance(span, ClassName)]

    @property
    def features(self) -> list[str]:
        """The features named, each once; naming an ingredient or a category names its feature."""
        named: list[str] = []
        for span in self.spans:
            if isinstance(span, Name) and span.term.feature and span.term.role != "confusable":
                named.append(span.term.feature.name)
            elif isinstance(span, Category) and (feature := sole_feature(span)):
                named.append(feature)
        return list(dict.fromkeys(named))

    def before(self, span: Span) -> str:
        return self.text[max(0, span.start - _CONTEXT_LENGTH) : span.start]

    def after(self, span: Span) -> str:
        return self.text[span.end : span.end + _CONTEXT_LENGTH]

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.text) is not None


# These answer a question, but say nothing alone about which one.
_COMMON_CATEGORIES = re.compile(
    r"yes|yeah|yep|no|nope|never|true|false|none|other|normal|low|high|good|.{1,2}"
)


def sole_feature(category: Category) -> str | None:
    """The feature that a category names by itself, as "male" does and "yes" does not."""
    if len(category.by_feature) == 1 and not _COMMON_CATEGORIES.fullmatch(category.spelling):
        return next(iter(category.by_feature))
    return None


@cache
def _pattern(vocabulary: Vocabulary) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<name>{vocabulary.name_pattern})"
        rf"|(?P<sign>(?<![\w%])[+-])?(?P<number>{NUMBER})"
        rf"(?: ?(?:/|\\|over|(?<=\d{{3}} )on(?= \d\d\b)) ?(?P<over>{NUMBER})| ?- ?(?P<up_to>{NUMBER}))?"
        rf"(?:[ -]?(?!g\d)(?P<unit>{vocabulary.unit_pattern}))?"  # in "150 G3", the G is no gram
    )


def _join_compounds(text: str) -> str:
    for pattern, larger, smaller in _COMPOUNDS:
        factor = everyday_factor(larger, smaller) or 1.0
        for match in reversed(list(re.finditer(rf"(?<![\d.]){pattern}", text))):
            total = float(match[1]) * factor + float(match[2] + (match[3] or ""))
            amount = f"{total / factor:.8g} {larger}" if larger == "stone" else f"{total:g} {smaller}"
            text = f"{text[: match.start()]}{amount} {text[match.end() :]}"
    return _INCHES.sub(" inch", text)


def _span(match: re.Match[str], vocabulary: Vocabulary) -> Span:
    start, end = match.span()
    if spelling := match["name"]:
        key = key_of(spelling)
        if key in vocabulary.classes and not (key in vocabulary.categories and key not in vocabulary.named):
            return ClassName(start, end, vocabulary.classes[key])
        term = vocabulary.named.get(key)
        if term and not (term.role == "unused" and key in vocabulary.categories):
            return Name(start, end, term, spelling)
        return Category(start, end, vocabulary.categories[key], spelling)
    over, up_to = (float(match[part]) if match[part] else None for part in ("over", "up_to"))
    unit = vocabulary.units[key_of(match["unit"])] if match["unit"] else None
    return Amount(start, end, float(match["number"]), unit, match["sign"] or "", over, up_to)


def _without_metres(span: Span, vocabulary: Vocabulary) -> list[Span]:
    """In "63M", the letter is a category if the schema has one so spelt."""
    if isinstance(span, Amount) and span.unit == "m" and span.number >= 10 and "m" in vocabulary.categories:
        letter = Category(span.end - 1, span.end, vocabulary.categories["m"], "m")
        return [replace(span, end=span.end - 1, unit=None), letter]
    return [span]


def scan(message: str, vocabulary: Vocabulary) -> Scan:
    text = _join_compounds(vocabulary.mend_typos(normalise(message)))
    spans = [_span(match, vocabulary) for match in _pattern(vocabulary).finditer(text)]
    spans = [part for span in spans for part in _without_metres(span, vocabulary)]
    for index, span in enumerate(spans):
        # A lab line may put the unit between the name and the number.
        if isinstance(span, Amount) and span.unit is None:
            lead = text[max(0, span.start - 20) : span.start]
            if unit := re.search(rf"[(\[]({vocabulary.unit_pattern})[)\]][ :=]*$", lead):
                spans[index] = replace(span, unit=vocabulary.units[key_of(unit[1])])
    return Scan(text, tuple(spans))

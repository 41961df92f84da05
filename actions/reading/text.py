"""Bring a message to one spelling of letters and numbers, before anything is looked for in it."""

import re
import unicodedata

from text_to_num import alpha2digit

_LETTERS = str.maketrans(
    {"μ": "u", "’": "'", "‘": "'", "′": "'", "“": '"', "”": '"', "–": "-", "—": " - ", "−": "-", "_": " "}
    | {"\u200b": "", "\ufeff": "", "≥": ">=", "≤": "<="}
)
_REFERENCE_WORD = r"(?:ref(?:erence)?|normal|range|target|rr|nl)\b\.?(?: (?:range|interval|values?|is))?"
_LIMITS = r"(?:[<>]=? ?\d[\d.]*|\d[\d.]* ?(?:-|to) ?\d[\d.]*)"
_REFERENCE_RANGE = re.compile(
    rf"[(\[] ?(?:{_REFERENCE_WORD} ?:? ?)?{_LIMITS}[^)\]\d]{{0,12}}[)\]]"
    rf"|\b{_REFERENCE_WORD} ?:? ?(?:{_LIMITS}|(?:under|below) \d[\d.]*)"
)
_DATE_OR_TIME = re.compile(r"(?<![\d.])(?:\d{1,4}([/.-])\d{1,2}\1\d{2,4}|\d{1,2}:\d\d(?: ?[ap]m)?)(?![\d/])")
_BIRTH_DATE = re.compile(
    r"\b(?:dob|date of birth|birthday|born)(?: is| on)?[ :]+\d{1,2}[/.-]\d{1,2}[/.-](?=\d{4}\b)"
)
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(0(?=,\d)|\d+(?=,\d{1,2}(?!\d))),(\d+)(?![\d]|[,.]\d)")
_THOUSANDS = re.compile(r"(?<![\d,.])[1-9]\d{0,2}(?:,\d{3})+(?!\d|,\d)")
_TENS = (
    "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_SPOKEN_HUNDREDS = re.compile(rf"\b(one|two|three|four|five)[ -](?:oh[ -]|(?=(?:{_TENS})\b))")
_SPOKEN_RANGE = re.compile(r"(?<![\d.])(?<!from )(?<!by )(\d[\d.]*) to (\d)")
_PRONOUN_ONE = re.compile(
    r"\b(this|that|the|last|which|no|other|next|first|another|any|some|single|never had|n't had) one\b"
    r"|(?<!ty)(?<!hundred)(?<!point) one(?=,? (?:it )?(?:was|is|came|said)\b)"
)
# A lab line may give its flag and its range with no brackets: "156 H 65-139 mg/dL".
_FLAG_AND_RANGE = re.compile(r"(?<=\d) (?:h|l|hi|lo|high|low) \d[\d.]* ?- ?\d[\d.]*")
_DECADES = {"twen": 20, "thir": 30, "for": 40, "fif": 50, "six": 60, "seven": 70, "eigh": 80}
_REWRITES = (
    (re.compile(r"\ba hundred\b"), "one hundred"),
    (re.compile(r"\bfourty\b"), "forty"),
    (re.compile(r"\bonce\b(?! (?:more|again|i|you|a)\b)"), "1 times"),
    (re.compile(r"\btwice\b(?! (?:as|a)\b)"), "2 times"),
    (re.compile(r"\bhalf a (?=stone|kilo)"), "0.5 "),
    (re.compile(r"\ba (?=stone\b|kilo\b|decade\b)"), "1 "),
    (re.compile(r"\b1 decade\b"), "10 years"),
    (re.compile(r"\bfirst\b"), "initial"),  # "1st" is a weight
    (re.compile(r"(?<=\d)(?:u| ?iu)\b(?! ?/| per| ?ml)"), " units"),
    (re.compile(r"(?<!\d\.)(\d{3}|[3-9]\d) hr(?=[ :=]*\d)"), r"\1 heart rate"),
    *((re.compile(rf"\btheir {start}ties\b"), f"their {age}s") for start, age in _DECADES.items()),
)


def fold(text: str) -> str:
    """One spelling of letters, for messages and for the schema's words alike."""
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_LETTERS)
    return re.sub(r"[^\S\n]+", " ", folded).strip()


def normalise(text: str) -> str:
    """Folded, with numbers in digits, and without dates or a lab's reference ranges."""
    text = _DECIMAL_COMMA.sub(r"\1.\2", _BIRTH_DATE.sub("born in ", fold(text)))
    text = _THOUSANDS.sub(lambda match: match[0].replace(",", ""), text)
    text = _DATE_OR_TIME.sub(" ", _REFERENCE_RANGE.sub(" ", _FLAG_AND_RANGE.sub("", text)))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = _SPOKEN_HUNDREDS.sub(r"\1 hundred ", _PRONOUN_ONE.sub(r"\1", text))
    text = alpha2digit(text, "en", threshold=0)
    text = re.sub(r"(\d) point (\d)", r"\1.\2", text)
    text = re.sub(r"(?<![\d.])(\d+)( stones?| kilos?)? and a half\b", r"\1.5\2", text)
    return _SPOKEN_RANGE.sub(r"\1-\2", text)

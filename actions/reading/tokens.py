"""Cut text into words, numbers and signs. Messages and the schema's names go through the same cut."""

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml
from text_to_num import text2num

DATE, TIME = "<date>", "<time>"
TITLES = ("mr", "mrs", "ms", "miss")
MOST_DIGITS = 15  # a float holds no more

_FRACTIONS = "¼½¾⅓⅔⅕⅛⅜⅝⅞"
_ONE_FORM = str.maketrans("’‘′´`“”″–—−‐‑＿_٫．，", "'''''\"\"\"-----  ..,")
_TOKEN = re.compile(
    r"(?P<date>\d{1,4}(?P<mark>[/.-])\d{1,2}(?P=mark)\d{2,4}(?![\d/]|[.,]\d))"
    r"|(?P<tick>\[ ?[xX✓]? ?\]|\([xX ]\)|\([+-]\)|[+-]ve\b)"
    r"|(?P<time>\d{1,2}:\d\d(?!\d)(?: ?[ap]m\b)?)"
    rf"|(?P<number>(?:\d|(?<![\w.])\.(?=\d))(?:\d|[.,·](?=\d)|['\xa0\u202f\u2009](?=\d{{3}}\b)| (?=0\d\d\b))*"
    rf"(?:e[+-]?\d{{1,3}}\b)?(?: ?[{_FRACTIONS}])?|[{_FRACTIONS}])"
    rf"|(?P<word>[^\W\d{_FRACTIONS}²³]+(?:'[^\W\d]+)?)"
    r"|(?P<sign>\n\s*\n|->|[<>]=|''|[^\s\u200b-\u200f\u2060\ufe0f\ufeff]|\n)"
)
# How digits may be written: (pattern, the decimal mark, the mark in the other reading if it has one).
_NOTATIONS = tuple(
    (re.compile(pattern), mark, other)
    for pattern, mark, other in (
        (r"[1-9]\d{0,2}\.\d{3}", ".", ","),
        (r"[1-9]\d{0,2},\d{3}", ".", ","),
        (r"\d*\.?\d+(e[+-]?\d+)?|[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?", ".", None),
        (r"\d+,\d+|[1-9]\d{0,2}([. ]\d{3})+(,\d+)?", ",", None),
    )
)
_ENDINGS = {"s": "'s", "m": "am", "re": "are", "ve": "have", "d": "would", "ll": "will"}
_UNITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_NUMBER_WORD = re.compile(
    rf"{'|'.join(_UNITS)}|ten|eleven|twelve|hundred|thousand"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_LONGEST_SPOKEN_NUMBER = 8
_COMPARATIVES = ("more", "less", "fewer", "greater", "higher", "lower", "older", "younger")


def read_list(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(f"{name}.yml").read_bytes(), yaml.CSafeLoader)


_SHORTHAND: dict[str, list[str]] = {
    short: full.split() for full, shorts in read_list("shorthand").items() for short in shorts.split()
}


@dataclass(frozen=True, slots=True)
class Token:
    text: str  # in lower case, with shorthand written out
    start: int
    end: int
    number: float | None = None  # infinite if the digits make no number; for a date, its year
    other_reading: float | None = None  # 1,234 may be 1.234


def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("µ", "u").replace("μ", "u"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_of(spelling: str) -> tuple[str, ...]:
    """A name as the key under which it is looked up."""
    return tuple(token.text for token in tokenize(spelling) if token.text != "-")


def tokenize(text: str, mended: Mapping[str, str] | None = None) -> list[Token]:
    """`mended` gives the right spelling of misspelt words."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text.translate(_ONE_FORM).replace("＇", "'")):
        typed, (start, end) = match[0], match.span()
        if match["date"]:
            year = re.search(r"\d{4}", typed)
            tokens.append(Token(DATE, start, end, float(year[0]) if year else None))
        elif match["tick"]:
            is_box = "+" not in typed and "-" not in typed
            is_yes = bool({*typed} & {*"xX✓+"})
            tokens.append(Token(("☐☑" if is_box else "✗✓")[is_yes], start, end))
        elif match["time"]:
            tokens.append(Token(TIME, start, end))
        elif match["number"]:
            tokens += _numbers(typed, start)
        elif typed == "ish" and tokens and tokens[-1].number is not None:
            continue
        elif match["word"]:
            is_a_name = typed.partition("'")[0].istitle() and bool(tokens) and tokens[-1].text in TITLES
            words = [fold(typed).partition("'")[0]] if is_a_name else _written_out(fold(typed), mended or {})
            if words == ["then"] and tokens and tokens[-1].text in _COMPARATIVES:
                words = ["than"]
            tokens += (Token(word, start, end) for word in words)
        elif not (typed == "-" and text[start - 1 : start].isalnum() and text[end : end + 1].isalpha()):
            tokens.append(Token("\n\n" if typed.count("\n") > 1 else fold(typed), start, end))
    return list(_with_spoken_numbers(tokens))


def _written_out(word: str, mended: Mapping[str, str]) -> list[str]:
    bare = word.replace("'", "")
    if full := _SHORTHAND.get(bare):
        return full
    if word.startswith(("nonsmok", "nondiab", "exsmok")):
        return list(word.partition("non" if word[0] == "n" else "ex")[1:])
    stem, _, ending = word.partition("'")
    if ending == "t":
        return [stem.removesuffix("n"), "not"]
    return [mended.get(stem, stem), _ENDINGS[ending]] if ending in _ENDINGS else [mended.get(bare, bare)]


def _numbers(typed: str, start: int) -> Iterator[Token]:
    """One number, or several if only commas between them make sense of the digits."""
    whole = _number(typed, start)
    if whole.number != math.inf or "," not in typed:
        yield whole
        return
    for part in re.finditer(r"[^,]+|,", typed):
        at = start + part.start()
        yield Token(",", at, at + 1) if part[0] == "," else _number(part[0], at)


def _number(typed: str, start: int) -> Token:
    fraction = unicodedata.numeric(typed[-1]) if typed[-1] in _FRACTIONS else 0.0
    digits = re.sub(r"[\s']", " ", fold(typed.rstrip(_FRACTIONS).strip())).replace("·", ".") or "0"

    def read(mark: str) -> float:
        grouping = " ," if mark == "." else " ."
        return float(digits.translate(str.maketrans(mark, ".", grouping))) + fraction

    for notation, mark, other in _NOTATIONS:
        if len(digits) <= MOST_DIGITS and notation.fullmatch(digits):
            number = read(mark)
            return Token(f"{number:.15g}", start, start + len(typed), number, read(other) if other else None)
    return Token(typed[:MOST_DIGITS], start, start + len(typed), math.inf)


def _with_spoken_numbers(tokens: list[Token]) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        size, number = 1, None
        if _NUMBER_WORD.fullmatch(tokens[at].text):
            words = [token.text for token in tokens[at : at + _LONGEST_SPOKEN_NUMBER]]
            sizes = ((size, _spoken(words[:size])) for size in range(len(words), 0, -1))
            size, number = next(((size, it) for size, it in sizes if it is not None), (1, None))
        first, last = tokens[at], tokens[at + size - 1]
        # Alone, "one" is as often a pronoun, so it stays a word that may be a number.
        text = first.text if number is None or (size == 1 and number == 1) else f"{number:.15g}"
        yield first if number is None else replace(first, text=text, end=last.end, number=number)
        at += size


def _spoken(words: list[str]) -> float | None:
    if not all(_NUMBER_WORD.fullmatch(word) or word in ("and", "point", "oh") for word in words):
        return None
    if "point" in words:
        whole, decimals = _spoken(words[: words.index("point")]), words[words.index("point") + 1 :]
        if whole is None or not decimals or not set(decimals) <= {*_UNITS, "oh"}:
            return None
        return float(
            f"{whole:.0f}." + "".join("0" if it == "oh" else str(_UNITS.index(it)) for it in decimals)
        )
    if not words or words[-1] in ("and", "oh") or ("and" in words and not {"hundred", "thousand"} & {*words}):
        return None
    try:
        return float(text2num(" ".join(words), "en"))
    except ValueError:
        # As in "one sixty eight" and "one oh five".
        rest = _spoken(words[2:] if words[1:2] == ["oh"] else words[1:]) if words[0] in _UNITS[1:4] else None
        fits = rest is not None and (rest < 10 if words[1] == "oh" else 10 <= rest < 100)
        return 100 * _UNITS.index(words[0]) + (rest or 0) if fits else None

"""What a generalised cell stands for: `*`, `130**`, `<30`, `≥40`, `65+`, `20-29`, `[20, 30)`, `{a, b}`."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

NUMBER = r"\s*([-+]?\d+(?:\.\d+)?)\s*"
SPAN = re.compile(rf"{NUMBER}(?:-|–|\.\.|to){NUMBER}")
BRACKETS = re.compile(rf"([\[(]){NUMBER}[,;]{NUMBER}([\])])")
COMPARISON = re.compile(rf"(<=|>=|≤|≥|<|>){NUMBER}")
FROM = re.compile(rf"{NUMBER}\+")
MASKED_NUMBER = re.compile(r"\d+\*+")


@dataclass(frozen=True)
class Region:
    """Words, of which one that ends in stars is a prefix; and the closed span of numbers, if it is one."""

    words: frozenset[str]
    span: tuple[float, float] | None = None

    def overlaps(self, other: "Region") -> bool:
        if self.span and other.span:
            return self.span[0] <= other.span[1] and other.span[0] <= self.span[1]
        if len(self.words) > 1 or len(other.words) > 1:
            return any(region(one).overlaps(region(two)) for one in self.words for two in other.words)
        [one], [two] = self.words, other.words
        return _covers(one, two) or _covers(two, one)


@lru_cache(maxsize=4096)
def region(cell: str) -> Region:
    text = cell.strip().casefold() or "*"  # a suppressed cell could hold anything
    if text.startswith("{") and text.endswith("}"):
        members = frozenset(member.strip() for member in text[1:-1].split(","))
        return Region(members) if len(members) > 1 else region(*members)
    return Region(frozenset([text]), _span(text))


def _span(text: str) -> tuple[float, float] | None:
    if re.fullmatch(NUMBER, text):
        return float(text), float(text)
    if MASKED_NUMBER.fullmatch(text):
        return float(text.replace("*", "0")), _just_under(float(text.replace("*", "9")) + 1)
    if (found := SPAN.fullmatch(text)) and float(found[1]) <= float(found[2]):
        return float(found[1]), float(found[2])
    if found := FROM.fullmatch(text):
        return float(found[1]), math.inf
    if found := BRACKETS.fullmatch(text):
        low, high = float(found[2]), float(found[3])
        return low if found[1] == "[" else _just_over(low), high if found[4] == "]" else _just_under(high)
    if found := COMPARISON.fullmatch(text):
        sign, limit = found[1], float(found[2])
        if sign[0] in "<≤":
            return -math.inf, _just_under(limit) if sign == "<" else limit
        return _just_over(limit) if sign == ">" else limit, math.inf
    return None


def _covers(pattern: str, word: str) -> bool:
    return word.startswith(pattern.rstrip("*")) if pattern.endswith("*") else word == pattern


def _just_under(limit: float) -> float:
    return math.nextafter(limit, -math.inf)


def _just_over(limit: float) -> float:
    return math.nextafter(limit, math.inf)

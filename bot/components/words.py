"""Cuts a message into plain words, and mends their spelling."""

import re
import unicodedata
from collections.abc import Container, Iterable
from pathlib import Path
from typing import Any

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

# Among shorter words, one slip of the finger too often makes another word.
SHORTEST_MENDED = 4
SHORTEST_WITH_TWO_SLIPS = 8
STEM = 4
# The dictionary lacks many inflections. Each ending is given with what it replaces.
ENDINGS = (("s", ""), ("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"), ("ly", ""))

TOKEN = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*|->|[<>]=?|(?<![\w)])[+-](?=\d)|(?<=\d)/(?=\d)|[%?=→≥≤ε👍👎]")
STRETCHED_LETTER = re.compile(r"([a-z])\1{2,}")
APOSTROPHES = frozenset("'’‘`´")


def read_list(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name("lists").joinpath(f"{name}.yml").read_bytes())


SHORTHAND_FILE = Path(__file__).parents[2] / "actions" / "reading" / "shorthand.yml"
SHORTHAND: dict[str, list[str]] = {
    short: full.split()
    for full, shorts in yaml.safe_load(SHORTHAND_FILE.read_bytes()).items()
    for short in shorts.split()
}


def split_words(text: str) -> list[str]:
    """Lower-case words, numbers and telling signs, without accents and with shorthand written out."""
    letters = unicodedata.normalize("NFKD", "".join(sign for sign in text if sign not in APOSTROPHES))
    plain = "".join(sign for sign in letters if unicodedata.category(sign) not in ("Mn", "Cf"))
    tokens = TOKEN.findall(STRETCHED_LETTER.sub(r"\1\1", plain.casefold()))
    return [word for token in tokens for word in SHORTHAND.get(token, [token])]


class Speller:
    """Replaces an unknown word by the nearest expected one; of equally near ones, the first."""

    def __init__(self, *, expected: Iterable[str], dictionary: Container[str]) -> None:
        self._by_initial: dict[str, list[str]] = {}  # a slip seldom hits the first letter
        for word in dict.fromkeys(expected):
            self._by_initial.setdefault(word[0], []).append(word)
        self._dictionary = dictionary

    def mend(self, words: Iterable[str]) -> list[str]:
        return [self._mend_word(word) for word in words]

    def _mend_word(self, word: str) -> str:
        stems = (
            word.removesuffix(ending) + restored for ending, restored in ENDINGS if word.endswith(ending)
        )
        is_known = word in self._dictionary or any(stem in self._dictionary for stem in stems)
        if is_known or len(word) < SHORTEST_MENDED or not word.isalpha():
            return word
        slips = 2 if len(word) >= SHORTEST_WITH_TWO_SLIPS else 1
        candidates = self._by_initial.get(word[0], [])
        nearest = process.extractOne(word, candidates, scorer=OSA.distance, score_cutoff=slips)
        # Two slips from the start make another word, as "hypotension" is from "hypertension".
        is_a_slip = nearest and (nearest[1] < 2 or nearest[0][:STEM] == word[:STEM])
        return str(nearest[0]) if nearest and is_a_slip else word

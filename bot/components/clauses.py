"""Finds the separate things that one message says or asks.

The message is cut wherever a new clause might begin. A piece that clearly gives values or asks something
stands alone; greetings, background and the tail of a supposition rejoin their neighbour.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from .intents import IntentModel, Reader
from .masking import CATEGORY, FEATURE, NUMBER
from .meaning import Clause, pool_of
from .words import read_list

MAX_CLAUSES = 4
MAX_PIECES = 16  # bounds the work on a long paste, whose opening is then read as one piece
SURE_ENOUGH_ALONE = 0.6  # a piece has less context than the message, so it must be clearer
SURE_ENOUGH_UNASKED = 0.85  # for a piece that is not worded as a request, or departs from a health question

LISTS = read_list("clauses")
PATTERNS = {
    name: re.compile(pattern.format(**LISTS["words"]), re.VERBOSE | re.IGNORECASE)
    for name, pattern in LISTS["patterns"].items()
}


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    masked: str
    clause: Clause

    @property
    def has_value(self) -> bool:
        return NUMBER in self.masked or CATEGORY in self.masked

    @property
    def is_request(self) -> bool:
        return self.clause.text.endswith("?") or bool(PATTERNS["request"].match(self.masked))


class ClauseFinder:
    def __init__(self, model: IntentModel, reader: Reader) -> None:
        self._model = model
        self._reader = reader

    def find(self, text: str) -> list[Clause]:
        """One to four clauses, with all the values in the first."""
        text = text.lstrip("\u200b\u200c\u200d\u2060\ufeff").strip()
        (whole,) = self._classify(text, [0, len(text)])
        if not whole.masked:
            return [Clause(text, {"help": 0.0})]
        cuts = [match.end() for match in PATTERNS["cut"].finditer(text) if 0 < match.end() < len(text)]
        if not cuts:
            return [whole.clause]
        pieces = self._classify(text, [0, *sorted(set(cuts))[1 - MAX_PIECES :], len(text)])
        heads = _heads(pieces, whole.clause)
        if len(heads) < 2:
            return [_blend(whole, heads)]

        # Background leads up to a question, so it joins the next head; what follows values is not values.
        ends = [*(group[-1].end for group in heads[:-1]), len(text)]
        spans = self._classify(text, [0, *ends])
        clauses = [
            Clause(span.clause.text, group[0].clause.confidences)
            for span, group in zip(spans, heads, strict=True)
        ]
        return _values_first(clauses)[:MAX_CLAUSES]

    def _classify(self, text: str, cuts: Sequence[int]) -> list[Piece]:
        spans = list(pairwise(cuts))
        masked = [self._reader.read(text[start:end]) for start, end in spans]
        return [
            Piece(start, end, seen, Clause(text[start:end].strip(), confidences))
            for (start, end), seen, confidences in zip(
                spans, masked, self._model.confidences(masked), strict=True
            )
        ]


def _heads(pieces: Sequence[Piece], whole: Clause) -> list[list[Piece]]:
    """The pieces that need an answer of their own, each with those that only continue it."""
    heads: list[list[Piece]] = []
    for piece in pieces:
        if heads and _continues(heads[-1][0], piece):
            heads[-1].append(piece)
        elif _stands_alone(piece, whole):
            heads.append([piece])
    return heads


def _stands_alone(piece: Piece, whole: Clause) -> bool:
    intent, confidence = piece.clause.likeliest, piece.clause.confidence
    if intent in LISTS["never_alone"] or confidence < SURE_ENOUGH_ALONE:
        return False
    if intent == "inform":
        return piece.has_value
    return piece.is_request or confidence >= SURE_ENOUGH_UNASKED


def _continues(head: Piece, piece: Piece) -> bool:
    first, second = head.clause.likeliest, piece.clause.likeliest
    if first == "what_if" and second in ("inform", "ask_prediction"):
        return True
    return pool_of(first) == pool_of(second) and not (FEATURE in head.masked and FEATURE in piece.masked)


def _blend(whole: Piece, heads: Sequence[Sequence[Piece]]) -> Clause:
    if not heads:
        return whole.clause
    asked = heads[0][0].clause.confidences
    return Clause(
        whole.clause.text,
        {name: (chance + asked[name]) / 2 for name, chance in whole.clause.confidences.items()},
    )


def _values_first(clauses: Sequence[Clause]) -> list[Clause]:
    values = [clause for clause in clauses if clause.intent == "inform"]
    merged = [Clause("\n".join(clause.text for clause in values), values[0].confidences)] if values else []
    return merged + [clause for clause in clauses if clause.intent != "inform"]
